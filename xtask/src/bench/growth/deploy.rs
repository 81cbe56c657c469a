//! `synth deploy` and `synth env history`, against prepared replies. The size is the number of stacks.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;
use formwork::internal::write_file;
use formwork::{App, RawResource};
use testkit::replay::Replay;

use super::shape::Shape;
use crate::bench::programs::{succeed, synth};

pub const SHAPES: &[Shape] = &[
    Shape::new("new stacks", 4, first_deploy),
    Shape::new("every stack changed", 4, redeploy),
    Shape::new("the history after that", 4, history),
];

const QUEUES_IN_A_STACK: usize = 10;

static AWS: LazyLock<Replay> = LazyLock::new(Replay::start);

fn first_deploy(folder: &Path, size: usize) -> Result<Command> {
    write_app(folder, size, 0)?;
    (0..size).for_each(|at| _ = AWS.creates(&name(at), ""));
    Ok(command(folder, &["deploy"]))
}

fn redeploy(folder: &Path, size: usize) -> Result<Command> {
    succeed(&mut first_deploy(folder, size)?)?;
    for name in (0..size).map(name) {
        let deployed = std::fs::read_to_string(folder.join(format!("app/{name}.template.json")))?;
        AWS.exists(&name, &deployed, "");
    }
    write_app(folder, size, 1)?;
    Ok(command(folder, &["deploy"]))
}

fn history(folder: &Path, size: usize) -> Result<Command> {
    succeed(&mut redeploy(folder, size)?)?;
    Ok(command(folder, &["env", "history"]))
}

fn name(at: usize) -> String {
    format!("Stack{at}")
}

fn write_app(folder: &Path, size: usize, delay: u32) -> Result<()> {
    let mut app = App::new();
    for name in (0..size).map(name) {
        let mut stack = app.stack(&name);
        for at in 0..QUEUES_IN_A_STACK {
            let queue = RawResource::new("AWS::SQS::Queue").set("DelaySeconds", delay);
            stack.add(&format!("Queue{at}"), queue);
        }
    }
    app.synth()?.write(folder.join("app"))?;
    Ok(write_file(&folder.join("Formwork.toml"), b"app = 'app'\n")?)
}

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = synth();
    testkit::isolate(&mut command).env("AWS_ENDPOINT_URL", &AWS.url);
    command.current_dir(folder).args(arguments);
    command
}
