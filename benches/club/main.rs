//! What seeking costs with many people waiting, and what pairing a Swiss round does.
//!
//! Run it with `cargo bench --bench club`. py4swiss is left out unless it is on the path.

#[path = "../../tests/bot/chat.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod chat;
mod seeks;
mod swiss;
#[path = "../../tests/bot/who.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod who;

#[tokio::main]
async fn main() {
    seeks::measure().await;
    swiss::measure();
    swiss::compare();
}
