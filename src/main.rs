//! The `simulate` command.

fn main() -> std::process::ExitCode {
    simulate::cli::main()
}
