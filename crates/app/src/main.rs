//! The `tamayoke` command.

fn main() -> std::process::ExitCode {
    tamayoke::cli::main()
}
