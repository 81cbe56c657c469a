//! The `fleet` example with a launch configuration, which accounts made since October 2024 cannot
//! create.

#[path = "fleet/stack.rs"]
mod stack;

use formwork::App;
use formwork_constructs::Fleet;

fn main() -> std::process::ExitCode {
    App::run(|app| {
        stack::define(app, Fleet::launch_configuration);
        Ok(())
    })
}
