//! The `werera` program.

fn main() -> std::process::ExitCode {
    werera::cli::main()
}
