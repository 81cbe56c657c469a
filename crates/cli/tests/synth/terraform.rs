//! `synth` on Terraform stacks, with the real OpenTofu.

use std::fs;
use std::process::{Child, Command, Stdio};

use formwork::{App, Environment, RawResource, Secret, Stack, json};
use formwork_terraform::{Module, Provider, Terraform, Variable};

use super::{Project, run};

pub fn project(app: &str) -> Option<Project> {
    let (program, plugins) = testkit::tofu()?;
    Some(
        Project::new(app)
            .with("FORMWORK_TERRAFORM", program.to_str().unwrap())
            .with("FORMWORK_PLUGIN_DIR", plugins.to_str().unwrap()),
    )
}

fn define(project: &Project, define: impl FnOnce(&mut Stack<'_>)) {
    project.define(|app| define(&mut app.stack_for("Ops", Terraform::new())));
}

/// Two steps, each of which logs that it ran. The second then runs `command` in the project's folder.
fn steps(project: &Project, command: &str) {
    define(project, |stack| {
        let [first, second] = [("first", "true"), ("second", command)].map(|(name, then)| {
            let step = stack.add(name, RawResource::new("terraform_data"));
            let command = format!("cd {}; echo {name} >> log; {then}", project.path("").display());
            stack
                .edit(step)
                .set_attribute("provisioner", json!([{"local-exec": {"command": command}}]));
            step
        });
        stack.edit(second).depends_on(first);
    });
}

const WAIT: &str = "touch begun; until test -e go; do sleep 0.05; done";

fn begin(project: &Project) -> Child {
    let deploy = project.command("deploy").stderr(Stdio::piped()).spawn().unwrap();
    testkit::wait_until("the second step runs", || project.path("begun").exists());
    deploy
}

fn no_state_is_in_the_clear(project: &Project) {
    for (path, text) in project.files() {
        assert!(!text.contains("\"instances\"") && !text.contains("planted"), "{path:?}");
    }
}

#[test]
fn plan_deploy_diff_outputs_and_destroy_with_the_state_encrypted() {
    let Some(project) = project("app") else { return };
    project.write(
        "modules/echo/main.tf",
        "variable \"text\" {}\noutput \"text\" { value = var.text }",
    );
    project.synth("config set key planted-secret --secret").exits(0);
    let write = |length: u32| {
        let mut app = App::in_environment(Environment::new("default").with_secret("key"));
        let key = app
            .settings::<std::collections::BTreeMap<String, Secret>>()
            .unwrap()
            .remove("key")
            .unwrap();
        let mut stack = app.stack_for("Ops", Terraform::new());
        stack.add("Random", Provider::new("hashicorp/random"));
        let prefix = stack.add("prefix", Variable::string());
        let pet = stack
            .add("pet", RawResource::new("random_pet").set("length", length).set("prefix", prefix));
        let echo = stack.add("echo", Module::new("./modules/echo").set("text", pet));
        stack.add("holder", RawResource::new("terraform_data").set("input", &key));
        stack.output("name", echo.attribute("text"));
        stack.output("key", key);
        app.synth().unwrap().write(project.path("app")).unwrap();
    };
    write(1);
    project.synth("plan").exits(1).says("No value for required variable");
    project.synth("plan --param prefix=my").exits(0).prints("+ add random_pet.pet (random_pet)");
    let first = project
        .synth("deploy --param prefix=my")
        .exits(0)
        .says("CREATE_COMPLETE      Ops/random_pet.pet");
    assert!(
        first.out.starts_with("Ops.key = [secret]\nOps.name = my-")
            && !first.err.contains("planted")
    );
    let history = project.synth("env history").exits(0).prints("deploy Ops").out;
    fs::remove_dir_all(project.path(".formwork/terraform")).unwrap();
    assert_eq!(
        project.synth("deploy").exits(0).says("Ops: no changes.").out,
        project.synth("outputs").out
    );
    assert_eq!(project.synth("env history").out, history);
    project.synth("snapshot --update").exits(0);

    write(2);
    for command in ["diff", "diff --env default"] {
        project
            .synth(command)
            .exits(0)
            .prints("~ update random_pet.pet")
            .prints("Properties.length");
    }
    project
        .synth("plan")
        .exits(0)
        .prints("! replace random_pet.pet")
        .prints("length (replaces it)");
    project.synth("deploy").exits(1).says("data is at risk in Ops/random_pet.pet");
    run(project.command("deploy --yes").env("FORMWORK_PASSPHRASE", "wrong"))
        .exits(2)
        .says("wrong passphrase");
    assert_ne!(project.synth("deploy --yes").exits(0).out, first.out);
    no_state_is_in_the_clear(&project);

    fs::remove_dir_all(project.path("app")).unwrap();
    project.synth("destroy --yes").exits(0).says("DELETE_COMPLETE      Ops/random_pet.pet");
    project.synth("outputs").says("Nothing is deployed");
    no_state_is_in_the_clear(&project);
}

#[test]
fn a_failed_apply_names_its_rust_line_and_loses_no_state() {
    let Some(project) = project("app") else { return };
    let project = project.with("TF_WORKSPACE", "elsewhere");
    steps(&project, "test -e go");
    project
        .synth("deploy")
        .exits(1)
        .says("Wrote the key of the state")
        .says("error[terraform]: local-exec")
        .says(file!())
        .says("in Ops/second");
    no_state_is_in_the_clear(&project);
    project.write("go", "");
    fs::remove_dir_all(project.path(".formwork/terraform")).unwrap();
    project.synth("deploy --yes").exits(0);
    assert_eq!(project.read("log"), "first\nsecond\nsecond\n");
}

#[test]
fn an_interrupted_apply_loses_no_state() {
    let Some(project) = project("app") else { return };
    steps(&project, WAIT);
    let deploy = begin(&project);
    testkit::stdout(Command::new("sh").args(["-c", &format!("kill -INT {}", deploy.id())]));
    assert!(
        String::from_utf8(deploy.wait_with_output().unwrap().stderr)
            .unwrap()
            .contains("run the same command again")
    );
    project.write("go", "");
    no_state_is_in_the_clear(&project);
    project.synth("deploy --yes").exits(0);
    assert_eq!(project.read("log").matches("first").count(), 1);
}

#[test]
fn if_synth_is_killed_the_apply_finishes_and_the_next_run_saves_it() {
    let Some(project) = project("app") else { return };
    steps(&project, WAIT);
    let mut deploy = begin(&project);
    let _ = (deploy.kill(), deploy.wait());
    project.synth("env unlock").exits(0);
    project.synth("deploy").exits(1).says("is still working");
    project.write("go", "");
    testkit::wait_until("the apply has ended", || {
        !project.synth("plan").err.contains("is still working")
    });
    project.synth("deploy").exits(0).says("Ops: no changes.");
    assert_eq!(project.read("log"), "first\nsecond\n");
    no_state_is_in_the_clear(&project);
}

const TYPED: &str = r#"mod local;
mod random;
use formwork_terraform::{Provider, Terraform};
fn main() -> std::process::ExitCode {
    formwork::App::run(|app| {
        let mut stack = app.stack_for("Typed", Terraform::new());
        stack.add("Local", Provider::new("hashicorp/local"));
        let pet = stack.add("pet", random::Pet::new().length(2).separator("_").keepers([("a", "b")]));
        let dice = stack.add("dice", random::Integer::new().min(6).max(6));
        let text = formwork::sub!("{} rolls {}", pet.separator(), dice.result());
        let file = stack.add("file", local::File::new().filename("note.txt").content(text));
        let read = stack.add("read", local::data::File::new().filename(file.filename()));
        stack.output("note", read.content());
        let _ = aws::Instance::new().root_block_device(aws::instance::RootBlockDevice::new().volume_size(8));
        Ok(())
    })
}
mod aws;"#;

#[test]
fn generated_bindings_compile_and_apply() {
    let Some(project) = project("unused") else { return };
    let folder = testkit::scratch_project("typed", &[], TYPED);
    let synth = |arguments: &str| {
        let mut command = project.command(arguments);
        run(command
            .current_dir(&folder)
            .env("FORMWORK_BACKEND_URL", format!("file://{}", project.path("state").display())))
    };
    let _ = (
        fs::remove_dir_all(folder.join(".formwork")),
        fs::remove_file(folder.join("Formwork.default.toml")),
    );
    for arguments in ["local", "hashicorp/random --version ~>3.0", "aws --only aws_instance"] {
        synth(&format!("bindings {arguments}")).exits(0);
    }
    let first = fs::read_to_string(folder.join("src/random.rs")).unwrap();
    synth("bindings random").exits(0);
    assert_eq!(fs::read_to_string(folder.join("src/random.rs")).unwrap(), first);
    synth("bindings random --out src/main.rs").exits(2).says("did not write that file");
    synth("bindings random --only random_pets").exits(2).says("has no type random_pets");
    let deployed = synth("deploy").exits(0).prints("Typed.note = _ rolls 6");
    assert!(!deployed.err.contains("warning"), "{}", deployed.err);
}

/// An app whose stack is given the secret `key`.
fn define_with_secret(project: &Project, define: impl FnOnce(&mut Stack<'_>, Secret)) {
    let mut app = App::in_environment(Environment::new("default").with_secret("key"));
    let mut settings = app.settings::<std::collections::BTreeMap<String, Secret>>().unwrap();
    define(&mut app.stack_for("Ops", Terraform::new()), settings.remove("key").unwrap());
    app.synth().unwrap().write(project.path("app")).unwrap();
}

#[test]
fn a_secret_that_is_a_common_word_changes_only_the_outputs_that_it_reaches() {
    for word in ["admin", "null"] {
        let Some(project) = project("app") else { return };
        project.synth(&format!("config set key {word} --secret")).exits(0);
        define_with_secret(&project, |stack, key| {
            let holder = stack.add("holder", RawResource::new("terraform_data").set("input", key));
            let opened = formwork_terraform::fns::code(
                "nonsensitive(sensitive({}))",
                [holder.attribute("output")],
            );
            stack.output("leak", opened);
            stack.output("url", format!("https://{word}.example.com"));
        });
        let plan = project.synth("plan --format json").exits(0).json();
        assert!(
            plan["changes"][0]["renamed_from"].is_null() && plan["changes"][0]["action"] == "add"
        );
        let outputs = format!("Ops.leak = [secret]\nOps.url = https://{word}.example.com\n");
        assert_eq!(project.synth("deploy").exits(0).out, outputs);
        assert_eq!(project.synth("outputs").out, outputs);
    }
}

#[test]
fn the_largest_secret_reaches_the_tool() {
    let Some(project) = project("app") else { return };
    let secret = "x".repeat(formwork_state::MAX_SECRET_BYTES);
    project.synth(&format!("config set key {secret} --secret")).exits(0);
    define_with_secret(&project, |stack, key| {
        stack.add("holder", RawResource::new("terraform_data").set("input", key));
    });
    project.synth("deploy").exits(0);
}

#[test]
fn the_aws_provider_is_held_to_the_environments_account_and_region() {
    let (Some(project), Some(moto)) = (project("app"), testkit::Server::moto()) else { return };
    let project = project.with("AWS_ENDPOINT_URL", &moto.url);
    // Only the module shows that the provider is used.
    let parameter =
        "resource \"aws_ssm_parameter\" \"a\" {\nname = \"a\"\ntype = \"String\"\nvalue = \"b\"\n}";
    let output = "output \"arn\" { value = aws_ssm_parameter.a.arn }";
    project.write("modules/one/main.tf", &format!("{parameter}\n{output}"));
    define(&project, |stack| {
        let one = stack.add("one", Module::new("./modules/one"));
        stack.output("arn", one.attribute("arn"));
    });
    project.synth("env init prod --account 999999999999 --region eu-west-1").exits(0);
    project.synth("deploy").exits(1).says("123456789012");
    project.synth("outputs").says("Nothing is deployed");
    project.synth("config set account 123456789012").exits(0);
    project.synth("deploy").exits(0).prints("arn:aws:ssm:eu-west-1:123456789012:parameter/a");
    project.synth("config set region eu-west-2").exits(0);
    project.synth("deploy").exits(1).says("Ops is deployed in eu-west-1");

    // The first release recorded neither, so Terraform's own state has to tell.
    let mut as_released = project.synth("env export").json();
    as_released.as_object_mut().unwrap().remove("checksum");
    for key in ["account", "region"] {
        as_released["stacks"]["Ops"][key].take();
    }
    project.write("old.json", &as_released.to_string());
    project.synth("env import old.json --force").exits(0);
    project.synth("deploy").exits(1).says("Ops is deployed in eu-west-1");
    project.synth("config set account 999999999999").exits(0);
    project.synth("destroy --yes").exits(1).says("has resources in the account 123456789012");
    project.synth("config rm account").exits(0);
    let destroyed = project.synth("destroy --yes").exits(0).says("DELETE_COMPLETE");
    destroyed.says("Ops uses account 123456789012, region eu-west-1.");
}

/// Runs a script in which `$0` is synth, and `.formwork` is a small disk that the apply fills.
fn with_a_disk_that_fills(project: &Project, script: &str) -> Option<super::Ran> {
    steps(project, "test -e once || { touch once; cat /dev/zero > .formwork/fill; true; }");
    // So large that no room which the tool frees is enough.
    let main = project.read("app/Ops/main.tf.json");
    let mut main: serde_json::Value = serde_json::from_str(&main).unwrap();
    main["resource"]["terraform_data"]["second"]["input"] = "x".repeat(50_000).into();
    project.write("app/Ops/main.tf.json", &main.to_string());
    let mut bwrap = testkit::tool("bwrap")?;
    bwrap.args("--dev-bind / / --size 2000000 --tmpfs".split(' ')).arg(project.path(".formwork"));
    bwrap.args(["sh", "-c", script, env!("CARGO_BIN_EXE_synth")]).current_dir(project.path(""));
    bwrap.envs(project.variables.iter().cloned()).env("TMPDIR", project.path(".formwork"));
    Some(run(&mut bwrap))
}

#[test]
fn a_state_that_the_tool_prints_on_a_full_disk_is_saved_to_the_backend() {
    let Some(project) = project("app") else { return };
    let project = project.with("FORMWORK_BACKEND_URL", "file://./state");
    let Some(ran) = with_a_disk_that_fills(&project, "$0 deploy") else { return };
    assert!(!ran.exits(1).says("the state was saved all the same").err.contains("printed above"));
    project.synth("deploy").exits(0).says("Ops: no changes.");
    assert_eq!(project.read("log"), "first\nsecond\n");
}

#[test]
fn if_the_backend_is_on_the_full_disk_too_the_state_is_shown_encrypted() {
    let Some(project) = project("app") else { return };
    let script = "$0 deploy 2> said; rm .formwork/fill; sed -n '/^{/,/^}/p' said > state.json; \
                  $0 env import state.json && $0 deploy";
    let Some(ran) = with_a_disk_that_fills(&project, script) else { return };
    let said = project.read("said");
    assert!(said.contains("keep the copy that is shown above") && !said.contains("instances"));
    ran.exits(0).says("Ops: no changes.");
    assert_eq!(project.read("log"), "first\nsecond\n");
}
