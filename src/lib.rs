//! Seega, Senterej and Kaseh, and the chat bot that hosts them.
//!
//! Each module uses only those listed before it: [`games`], [`engine`], [`picture`], [`catalog`],
//! [`table`], [`club`], [`study`], [`view`], [`store`], [`delivery`], [`bot`], [`chat`], [`cli`].

pub mod bot;
pub mod catalog;
pub mod chat;
pub mod cli;
pub mod club;
pub mod delivery;
pub mod engine;
pub mod games;
pub mod picture;
pub mod store;
pub mod study;
pub mod table;
pub mod view;
