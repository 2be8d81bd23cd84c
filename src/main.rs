//! The `werera` program.

/// It takes less of the processor than the system's, since rows and requests cross threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    werera::cli::main()
}
