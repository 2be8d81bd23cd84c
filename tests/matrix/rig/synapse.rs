//! One homeserver for all the tests in this process.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

pub struct Synapse {
    pub address: String,
    /// It stops when this process ends, and so closes its standard input.
    _process: Child,
}

impl Synapse {
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Synapse> = LazyLock::new(|| {
            let mut process = script("homeserver.py").spawn().unwrap();
            let mut said = BufReader::new(process.stdout.take().unwrap()).lines();
            Synapse {
                address: said.next().expect("Synapse did not start").unwrap(),
                _process: process,
            }
        });
        &SHARED
    }

    /// Starts the players' clients.
    pub fn players(&self) -> Child {
        script("players.py").arg(&self.address).spawn().unwrap()
    }
}

fn script(name: &str) -> Command {
    let python = std::env::var_os("SYNAPSE_PYTHON");
    let mut command = Command::new(python.expect("run this test through tests/with-servers"));
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/matrix/rig");
    command.arg(folder.join(name)).env("no_proxy", "*");
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}
