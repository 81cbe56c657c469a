//! Each write to the backend fails in turn, and the same command, run again, reaches the right state.

use std::collections::BTreeMap;
use std::process::{Command, Stdio};

use formwork::{RawResource, json};
use formwork_state::{EnvironmentFile, State};
use formwork_terraform::Terraform;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use testkit::bucket::{Bucket, Fault};
use testkit::replay::Replay;

use super::{Project, run};

const FAULTS: [Fault; 4] =
    [Fault::Refused, Fault::ReplyLost, Fault::Outage, Fault::ReplyLostInOutage];
const FILE: &str = "Formwork.default.toml";

/// A CloudFormation stack and a Terraform stack, with their state in a bucket.
struct World {
    bucket: Bucket,
    aws: Replay,
    /// What each round starts from.
    objects: BTreeMap<String, String>,
    file: String,
}

impl World {
    fn new() -> Option<Self> {
        testkit::tofu()?;
        let bucket = Bucket::start();
        let file = format!("project = 'shop'\nbackend = '{}'\n", bucket.url("old"));
        Some(Self { bucket, aws: Replay::start(), objects: BTreeMap::new(), file })
    }

    fn deployed() -> Option<Self> {
        let world = Self::new()?;
        let project = world.checkout();
        world.synth(&project, "deploy").exits(0);
        Some(Self { objects: world.bucket.objects(), file: project.read(FILE), ..world })
    }

    fn checkout(&self) -> Project {
        let project = super::terraform::project("app").unwrap();
        project.write(FILE, &self.file);
        project.define(|app| {
            let queue = app.stack("Queues").add("Jobs", RawResource::new("AWS::SQS::Queue"));
            let mut stack = app.stack_for("Ops", Terraform::new());
            stack.depends_on(queue);
            let step = stack.add("step", RawResource::new("terraform_data"));
            let command = format!("echo made >> {}", project.path("log").display());
            let provisioner = json!([{"local-exec": {"command": command}}]);
            stack.edit(step).set_attribute("provisioner", provisioner);
        });
        project.with("AWS_ENDPOINT_URL", &self.aws.url).with("FORMWORK_NEW_PASSPHRASE", "new")
    }

    fn synth(&self, project: &Project, arguments: &str) -> super::Ran {
        self.aws.exists("Queues", &project.read("app/Queues.template.json"), "");
        project.synth(arguments)
    }

    /// Gives the number of writes. The fault for each is drawn from a seed; `ALL_FAULTS=1` tries all.
    fn fail_each_write(
        &self,
        arguments: &str,
        prepare: impl Fn(&Project),
        verify: impl Fn(&Project),
    ) -> usize {
        let mut seeded = TestRunner::new(testkit::seeded(1));
        for number in 0.. {
            let drawn = proptest::sample::select(&FAULTS).new_tree(&mut seeded).unwrap().current();
            let tries_all = std::env::var_os("ALL_FAULTS").is_some();
            for fault in FAULTS.into_iter().filter(|fault| tries_all || *fault == drawn) {
                self.bucket.restore(self.objects.clone());
                let project = self.checkout();
                prepare(&project);
                self.bucket.fail_write(number, fault);
                let first = self.synth(&project, arguments);
                let Some(struck) = self.bucket.recover() else {
                    first.exits(0);
                    return number;
                };
                println!("{fault:?} at {struck}:\n{}", first.err);
                assert!(first.code != 0 || fault == Fault::ReplyLost, "it went unnoticed");
                self.synth(&project, arguments).exits(0);
                verify(&project);
                assert!(!self.bucket.objects().keys().any(|key| key.ends_with("/lock.json")));
            }
        }
        unreachable!()
    }
}

fn export(project: &Project) -> State {
    State::parse(&project.synth("env export").exits(0).out).unwrap()
}

#[test]
fn in_a_deploy() {
    let Some(world) = World::new() else { return };
    let verify = |project: &Project| {
        assert_eq!(project.read("log"), "made\n");
        let newest = world.bucket.objects().into_iter().rfind(|(key, _)| key.contains("/states/"));
        let state = State::parse(&newest.unwrap().1).expect("the last version is whole");
        assert!(
            state.stacks["Queues"].template.is_some() && state.stacks["Ops"].template.is_some()
        );
        assert!(!state.stacks["Ops"].terraform.as_ref().unwrap().is_unsaved);
        std::fs::remove_dir_all(project.path(".formwork")).unwrap();
        project.synth("diff --env default --exit-code").exits(0);
        world.synth(project, "plan Ops --exit-code").exits(0);
    };
    assert!(world.fail_each_write("deploy", |_| {}, verify) >= 10);
}

#[test]
fn in_a_migration() {
    let Some(world) = World::deployed() else { return };
    let stale = world.checkout();
    let [state, history] = ["env export", "env history"].map(|each| stale.synth(each).exits(0).out);
    let verify = |project: &Project| {
        assert!(project.read(FILE).contains("s3://new"));
        assert_eq!(project.synth("env export").exits(0).out, state);
        assert_eq!(project.synth("env history").exits(0).out, history);
        stale.synth("deploy").exits(2).says("has moved");
    };
    let arguments = format!("env migrate {}", world.bucket.url("new"));
    assert!(world.fail_each_write(&arguments, |_| {}, verify) >= 15);
}

#[test]
fn a_copy_that_is_unfinished_is_never_taken_for_the_state() {
    let Some(world) = World::deployed() else { return };
    let (project, new) = (world.checkout(), world.bucket.url("new"));
    world.bucket.fail_write(11, Fault::Outage);
    project.synth(&format!("env migrate {new}")).exits(2);
    assert!(world.bucket.recover().unwrap().contains("/new/shop/default/states/"));
    project.synth("outputs").exits(0);
    project.synth("env unlock").exits(0);
    // Another checkout knows only the new backend, and learns of the old from the copy.
    let project = Project::new("app");
    project.write(FILE, &world.file.replace("s3://old", "s3://new"));
    project.synth("outputs").exits(2).says("has not finished moving").says("env migrate");
    project.synth("env unlock").exits(0);
    project.synth(&format!("env migrate {new}")).exits(0);
    assert_eq!(export(&project).stacks.len(), 2);
}

#[test]
fn in_an_import() {
    let Some(mut world) = World::deployed() else { return };
    let text = world.checkout().synth("env export").exits(0).out;
    world.objects.clear();
    let stacks = State::parse(&text).unwrap().stacks;
    let prepare = |project: &Project| project.write("state.json", &text);
    let verify = |project: &Project| assert_eq!(export(project).stacks, stacks);
    assert!(world.fail_each_write("env import state.json", prepare, verify) >= 5);
}

#[test]
fn in_a_change_of_passphrase_which_shuts_the_old_one_out_of_the_state() {
    let Some(world) = World::deployed() else { return };
    let keyring = |project: &Project, passphrase| {
        let file = EnvironmentFile::read(project.folder.path(), "default").unwrap();
        file.unlock(passphrase).unwrap()
    };
    let before = world.checkout();
    let old = keyring(&before, "open sesame");
    export(&before).check_opens(&old).unwrap();
    let verify = |project: &Project| {
        let state = export(project);
        state.check_opens(&keyring(project, "new")).unwrap();
        assert!(state.check_opens(&old).is_err());
    };
    assert!(world.fail_each_write("env change-passphrase", |_| {}, verify) >= 5);
}

#[test]
fn an_import_that_the_environment_has_no_key_for_is_refused() {
    let Some(world) = World::deployed() else { return };
    let project = world.checkout();
    project.synth("env export state.json").exits(0);
    // The current state shows that the key is the environment's.
    run(project.command("env import state.json").env_remove("FORMWORK_PASSPHRASE")).exits(0);

    let other = Project::new("app");
    other.write("state.json", &project.read("state.json"));
    other.synth("env import state.json --force").exits(2).says("has no key");
    other.synth("config set a b --secret").exits(0);
    let refused = other.synth("env import state.json --force").exits(2);
    refused
        .says("cannot open the terraform state Ops")
        .says("a key that this environment's file lacks");
    assert_eq!(other.synth("env history").exits(0).out, "");
}

#[test]
fn a_signal_ends_a_deploy_whose_backend_has_gone_silent_and_the_next_takes_the_lock_over() {
    let Some(world) = World::new() else { return };
    let project = world.checkout();
    world.aws.exists("Queues", &project.read("app/Queues.template.json"), "");
    world.bucket.fail_write(4, Fault::Silence);
    let deploy = project.command("deploy").stderr(Stdio::piped()).spawn().unwrap();
    testkit::wait_until("a save hangs", || world.bucket.struck().is_some());
    testkit::stdout(Command::new("kill").arg(deploy.id().to_string()));
    let said = String::from_utf8(deploy.wait_with_output().unwrap().stderr).unwrap();
    assert!(said.contains("stopped, with no answer from s3://old"), "{said}");
    assert!(world.bucket.recover().unwrap().contains("/states/"));
    world.synth(&world.checkout(), "deploy").exits(1).says("is locked by");
    world.synth(&project, "deploy").exits(0);
}
