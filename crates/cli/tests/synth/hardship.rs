//! Every command with a closed pipe, a read-only folder and a full disk.

use std::fs::File;
use std::process::{Command, Stdio};

use formwork::RawResource;
use formwork_terraform::Terraform;
use testkit::Server;

use super::{Project, Ran, run};

const PRINTS: &str = "--help|--print Ops|ls|tree|check bad.yaml|explain|rehearse good.yaml|diff|graph good.yaml|\
    convert good.yaml --to json|bindings null --out -|manifests --stdout|manifests drift|plan|deploy|outputs|\
    env ls|env history|env export|config get a|config ls|completions bash|snapshot";
const WRITES: &str = "emit|init new|snapshot --update|rehearse good.yaml --report r.html|import good.yaml --out new|\
    bindings null|manifests|manifests new-env qa|deploy|destroy --yes|env init qa|env select other|env export out.json|\
    env import state.json|env migrate file://./new|env change-passphrase|config set a 2|config rm a|\
    login file://./new|logout";

/// A project in which every command has something to do.
fn project(moto: &Server) -> Option<Project> {
    let (program, plugins) = testkit::tofu()?;
    let project =
        (Project::new("app").with("AWS_ENDPOINT_URL", &moto.url).with("FORMWORK_HOME", "home"))
            .with("FORMWORK_NEW_PASSPHRASE", "new")
            .with("FORMWORK_TERRAFORM", program.to_str().unwrap())
            .with("FORMWORK_PLUGIN_DIR", plugins.to_str().unwrap());
    project.define(|app| {
        app.stack("Queues").add("Jobs", RawResource::new("AWS::SQS::Queue"));
        let mut stack = app.stack_for("Ops", Terraform::new());
        let thing = stack.add("thing", RawResource::new("terraform_data"));
        stack.output("id", thing);
    });
    for (file, text) in [
        ("good.yaml", "Resources: {Jobs: {Type: 'AWS::SQS::Queue'}}"),
        ("bad.yaml", "Resources: {Jobs: {Type: 'AWS::SQS::Queu'}}"),
        ("basetemplates/set/b.yaml", "b"),
        ("environments/dev/templates/set/a.yaml", "{kind: A, metadata: {name: a}}"),
        (
            "environments/dev/generatorconfigs/a.yaml",
            "{generatorconfigversion: 1, templateset: set}",
        ),
    ] {
        project.write(file, text);
    }
    for command in [
        "env init other",
        "env init dev --select",
        "config set a 1",
        "deploy",
        "env export state.json",
    ] {
        project.synth(command).exits(0);
    }
    Some(project)
}

/// Runs `script` in a sandbox whose mounts are changed by `mounts`. `synth` is `"$0"`.
fn sandboxed(project: &Project, mounts: &[&str], script: &str) -> Option<Ran> {
    let mut sandbox: Command = testkit::tool("bwrap")?;
    sandbox.envs(project.variables.iter().cloned()).args(["--dev-bind", "/", "/"]).args(mounts);
    Some(run(sandbox.args(["sh", "-c", script, env!("CARGO_BIN_EXE_synth")])))
}

#[test]
fn a_closed_pipe_is_no_error_and_a_full_one_is_reported() {
    let Some(moto) = Server::moto() else { return };
    let Some(project) = project(&moto) else { return };
    for command in PRINTS.split('|') {
        let expected = i32::from(command.starts_with("check") || command == "snapshot");
        let (_, closed) = std::io::pipe().unwrap();
        let status =
            project.command(command).stdout(closed.try_clone().unwrap()).stderr(closed).status();
        assert_eq!(status.unwrap().code(), Some(expected), "{command}");
        let full = Stdio::from(File::options().write(true).open("/dev/full").unwrap());
        run(project.command(command).stdout(full))
            .exits(2)
            .says("cannot write to standard output: No space left");
    }
}

#[test]
fn a_read_only_folder_or_a_full_disk_gets_a_clear_message_and_loses_nothing() {
    let Some(moto) = Server::moto() else { return };
    let (Some(project), disk) = (project(&moto), tempfile::tempdir().unwrap()) else { return };
    let (own, disk) = (project.folder.path().to_str().unwrap(), disk.path().to_str().unwrap());
    let files = "find . -type f ! -name filler | sort | xargs cksum";
    for command in WRITES.split('|') {
        let script = format!("cd {own} && \"$0\" {command}");
        let Some(ran) = sandboxed(&project, &["--ro-bind", own, own], &script) else { return };
        ran.exits(2).says("Read-only file system");

        let script = format!(
            "cd {disk} && cp -a {own}/. . && before=$({files}) && {{ cat /dev/zero > filler; }} 2>/dev/null; \
             \"$0\" {command}; code=$?; test \"$before\" = \"$({files})\" || {{ {files} >&2; exit 99; }}; exit $code"
        );
        sandboxed(&project, &["--size", "4000000", "--tmpfs", disk], &script)
            .unwrap()
            .exits(2)
            .says("No space left on device");
    }
}
