//! Six to eight Ubuntu hosts that install PHP and then the CodeDeploy agent, never both at once.
//!
//! `fleet_as_published` is the same stack as it is usually written, faults included.

mod stack;

use std::process::ExitCode;

use formwork::App;

const NEXT: &str = "
Its source is examples/fleet/stack.rs. To try next (the first of these builds synth, in minutes):
  cargo synth check --example fleet_as_published   the faults in this stack as it is usually written
  cargo synth rehearse --example fleet             boot its hosts in sandboxes, with the real apt
  cargo synth init ../shop                         start a project of your own";

fn main() -> ExitCode {
    let status = App::run(|app| {
        stack::define(app, |fleet| fleet);
        Ok(())
    });
    let is_run_by_hand = ["FORMWORK_OUT", "CDK_OUTDIR"].map(std::env::var_os) == [None, None];
    if status == ExitCode::SUCCESS && is_run_by_hand {
        eprintln!("{NEXT}");
    }
    status
}
