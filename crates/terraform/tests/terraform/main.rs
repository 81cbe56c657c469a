//! Terraform stacks, against the real OpenTofu and real providers, offline.

mod hosts;
mod language;
mod runner;

use formwork::{App, Error, Stack, StackArtifact};
use formwork_terraform::{Runner, Terraform};

fn try_stack(define: impl FnOnce(&mut Stack<'_>)) -> Result<StackArtifact, Error> {
    let mut app = App::new();
    define(&mut app.stack_for("Test", Terraform::new()));
    Ok(app.synth()?.stacks()[0].clone())
}

fn stack(define: impl FnOnce(&mut Stack<'_>)) -> StackArtifact {
    try_stack(define).unwrap()
}

fn runner() -> Option<Runner> {
    let (program, plugins) = testkit::tofu()?;
    Some(
        Runner::temporary()
            .unwrap()
            .binary(program)
            .plugin_folder(plugins)
            .env("AWS_EC2_METADATA_DISABLED", "true"),
    )
}

fn apply(runner: &Runner, stack: &StackArtifact) {
    runner.write(stack).unwrap();
    runner.init().unwrap();
    runner.apply(runner.plan().unwrap()).unwrap();
}

fn addresses(runner: &Runner) -> Vec<String> {
    runner.state().unwrap().into_iter().map(|instance| instance.address).collect()
}
