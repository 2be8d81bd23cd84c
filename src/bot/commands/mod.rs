//! The one definition of each command, from which come Discord's registration, the parser of typed
//! commands, `help` and the reference page.

mod invocation;
mod list;
mod parameter;
pub mod typed;

pub use invocation::{FileError, Invocation, Named, Value};
pub use list::{COMMANDS, Command, Verb, family_description};
pub use parameter::{Accepts, Parameter};
