//! The command line.

fn main() -> std::process::ExitCode {
    npieces::cli::main()
}
