//! The one definition of each command, from which come Discord's registration, the parser of typed
//! commands, `help` and the reference page.

mod definition;
mod invocation;
mod list;
pub mod typed;

pub use definition::{Accepts, Command, Parameter, family_description};
pub use invocation::{FileFault, Invocation, Named, Value};
pub use list::{COMMANDS, Verb};
