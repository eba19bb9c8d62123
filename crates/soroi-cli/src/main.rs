//! The `soroi` command.

fn main() -> std::process::ExitCode {
    soroi_cli::main()
}
