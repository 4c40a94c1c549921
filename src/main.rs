//! The `whywa` command.

fn main() -> std::process::ExitCode {
    whywa::run_command_line()
}
