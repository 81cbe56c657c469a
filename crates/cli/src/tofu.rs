//! OpenTofu or Terraform, as this machine has it.

use std::path::Path;
use std::sync::atomic::Ordering;

use formwork_terraform::Runner;

use crate::environment::variable;
use crate::{interrupt, passphrase};

pub fn runner(folder: &Path) -> Runner {
    let mut runner = Runner::new(folder).stop_when(|| interrupt::STOP.load(Ordering::Relaxed));
    if let Some(program) = variable("FORMWORK_TERRAFORM") {
        runner = runner.binary(program);
    }
    if let Some(plugins) = variable("FORMWORK_PLUGIN_DIR") {
        runner = runner.plugin_folder(plugins);
    }
    // Stacks that run at once must not share it.
    runner = runner.env_remove("TF_DATA_DIR");
    passphrase::variables().fold(runner, Runner::env_remove)
}
