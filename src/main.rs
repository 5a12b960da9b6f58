//! The `doukaku` command.

fn main() -> std::process::ExitCode {
    doukaku_oracle::cli::main()
}
