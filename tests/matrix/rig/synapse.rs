//! Installs Synapse and matrix-nio, and starts one homeserver for all the tests in this process.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

const REQUIREMENTS: &str = include_str!("requirements.txt");

pub struct Synapse {
    pub address: String,
    python: PathBuf,
    /// It stops when this process ends, and so closes its standard input.
    _process: Child,
}

impl Synapse {
    /// The homeserver. Where there can be none this says so, and under CI fails the test.
    pub fn shared() -> Option<&'static Self> {
        static SHARED: LazyLock<Result<Synapse, String>> =
            LazyLock::new(|| install().map(Synapse::start));
        let found = SHARED.as_ref().inspect_err(|why| {
            let test = std::thread::current().name().unwrap_or_default().to_owned();
            let warning = format!("NOT RUN: {test} needs Synapse, and {why}");
            assert!(std::env::var_os("CI").is_none(), "{warning}");
            // Unlike `eprintln!`, this is not captured when the test passes.
            writeln!(std::io::stderr().lock(), "\n!!!!!! {warning}").unwrap();
        });
        found.ok()
    }

    fn start(python: PathBuf) -> Self {
        let mut process = script(&python, "homeserver.py").spawn().unwrap();
        let mut said = BufReader::new(process.stdout.take().unwrap()).lines();
        Self {
            address: said.next().expect("Synapse did not start").unwrap(),
            python,
            _process: process,
        }
    }

    /// Starts the players' clients.
    pub fn players(&self) -> Child {
        let mut players = script(&self.python, "players.py");
        players.arg(&self.address).spawn().unwrap()
    }
}

fn script(python: &Path, name: &str) -> Command {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/matrix/rig");
    let mut command = Command::new(python);
    command.arg(folder.join(name)).env("no_proxy", "*");
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}

/// The Python of a virtual environment under `target/`, which is made the first time.
fn install() -> Result<PathBuf, String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(folder).unwrap();
    let lock = File::create(folder.join("synapse.lock")).unwrap();
    lock.lock().unwrap();
    let venv = folder.join("synapse");
    let (python, installed) = (venv.join("bin/python"), venv.join("installed.txt"));
    if !python.exists() || fs::read_to_string(&installed).ok().as_deref() != Some(REQUIREMENTS) {
        run(Command::new("python3")
            .args(["-m", "venv", "--clear"])
            .arg(&venv))?;
        let pip = ["-m", "pip", "install", "--quiet"];
        run(Command::new(&python).args(pip).args(REQUIREMENTS.lines()))?;
        fs::write(installed, REQUIREMENTS).unwrap();
    }
    Ok(python)
}

fn run(command: &mut Command) -> Result<(), String> {
    let cause = match command.output() {
        Ok(output) if output.status.success() => return Ok(()),
        Ok(output) => String::from_utf8_lossy(&output.stderr).into_owned(),
        Err(error) => error.to_string(),
    };
    Err(format!("{command:?} failed: {cause}"))
}
