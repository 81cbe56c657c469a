//! A run says where it goes, and notices a state that a changed setting has left behind.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Command, Stdio};

use formwork::RawResource;
use testkit::bucket::{Bucket, Fault};
use testkit::replay::{Replay, absent};

use super::{Project, run};

fn with_stacks(count: usize) -> (Project, Replay) {
    let aws = Replay::start();
    let project =
        Project::new("app").with("AWS_ENDPOINT_URL", &aws.url).with("FORMWORK_HOME", "home");
    define(&project, &aws, count, 0);
    (project, aws)
}

/// Also has CloudFormation ready to create them.
fn define(project: &Project, aws: &Replay, count: usize, delay: u32) {
    project.define(|app| {
        for name in (0..count).map(|number| format!("S{number}")) {
            let mut stack = app.stack(&name);
            for id in ["A", "B", "C"] {
                stack.add(id, RawResource::new("AWS::SQS::Queue").set("DelaySeconds", delay));
            }
            aws.creates(&name, "");
        }
    });
}

fn deployed() -> (Project, Replay) {
    let (project, aws) = with_stacks(1);
    project.synth("deploy").exits(0);
    (project, aws)
}

/// Runs the command that an error gives in backquotes.
fn follow_advice(project: &Project, error: &str) {
    let advice = error.split("`synth ").nth(1).unwrap().split('`').next().unwrap();
    project.synth(&advice.replace('\'', "")).exits(0);
}

fn has_the_stack(project: &Project) -> bool {
    project.synth("env export").exits(0).json()["stacks"].get("S0").is_some()
}

#[test]
fn every_way_to_change_the_backend_is_noticed_and_the_advice_works() {
    for change in
        ["login file://./new", "config set backend file://./new", "config set project mall"]
    {
        let (project, aws) = deployed();
        project.synth(change).exits(0);
        let calls = aws.changes();
        for command in ["plan", "destroy --yes", "outputs", "env rm default --yes"] {
            project.synth(command).exits(1).says("with S0");
        }
        let refused = project.synth("deploy --yes").exits(1);
        assert_eq!(aws.changes(), calls);
        follow_advice(&project, &refused.err);
        assert!(has_the_stack(&project), "{change}");
    }
}

#[test]
fn a_logout_a_variable_and_a_renamed_package_are_noticed() {
    let (project, _aws) = with_stacks(1);
    project.synth("login file://./new").exits(0);
    project.synth("deploy").exits(0);
    run(project.command("plan").env("FORMWORK_BACKEND_URL", "file://./other"))
        .exits(1)
        .says("/new");
    project.write("Cargo.toml", "package.name = 'mall'\n");
    project.synth("plan").exits(1).says("synth config set project shop");
    project.write("Cargo.toml", "package.name = 'shop'\n");
    project.synth("logout").exits(0);
    follow_advice(&project, &project.synth("plan").exits(1).err);
    assert!(has_the_stack(&project));
    assert!(project.read("Formwork.default.toml").contains("/new\""));
}

#[test]
fn a_state_that_has_vanished_or_gone_to_a_colleagues_folder_is_noticed() {
    let (project, _aws) = with_stacks(1);
    project.synth("login file://./shared").exits(0);
    project.synth("deploy").exits(0);
    std::fs::rename(project.path("shared"), project.path("unmounted")).unwrap();
    project.synth("deploy").exits(1).says("mount or restore");
    std::fs::rename(project.path("unmounted"), project.path("shared")).unwrap();

    let shared = format!("file://{}", project.path("shared").display());
    let colleague = Project::new("app").with("FORMWORK_BACKEND_URL", &shared);
    colleague.synth("env migrate file://./mine").exits(0);
    project.write("Formwork.default.toml", &colleague.read("Formwork.default.toml"));
    project.synth("deploy").exits(1).says("another machine's");
}

#[test]
fn a_migration_moves_the_state_that_has_stacks_and_a_newcomer_joins_it() {
    let (project, aws) = deployed();
    aws.on("S0", "DescribeStacks", [absent()]);
    project.synth("destroy --yes").exits(0);
    project.synth("login file://./first").exits(0);
    aws.creates("S0", "");
    project.synth("deploy").exits(0);
    std::fs::remove_dir_all(project.path(".formwork/last-seen")).unwrap();
    project.synth("login file://./second").exits(0);
    project.synth("env migrate file://./second").exits(0).says("/first, and read each back");
    assert!(has_the_stack(&project));

    let newcomer = Project::new("app");
    newcomer.synth(&format!("env migrate file://{}", project.path("second").display())).exits(0);
    assert!(has_the_stack(&newcomer));
}

#[test]
fn a_checkout_with_no_memory_searches_its_own_folder_and_the_last_login() {
    for first_login in ["logout", "login file://./first"] {
        let (project, _aws) = with_stacks(1);
        project.synth(first_login).exits(0);
        project.synth("deploy").exits(0);
        std::fs::remove_dir_all(project.path(".formwork/last-seen")).unwrap();
        project.synth("login file://./second").exits(0);
        project.synth("deploy").exits(1).says("with S0");
    }
}

#[test]
fn starting_afresh_takes_a_word_and_so_does_leaving_a_backend_that_is_down() {
    let (project, _aws) = deployed();
    project.synth("login file://./new").exits(0);
    project.synth("env migrate file://./new --no-copy").exits(0).says("Nothing was copied");
    assert!(!has_the_stack(&project));

    let ((project, _aws), bucket) = (with_stacks(1), Bucket::start());
    project.synth(&format!("login {}", bucket.url("old"))).exits(0);
    project.synth("deploy").exits(0);
    bucket.fail_write(0, Fault::Outage);
    project.synth("deploy").exits(2);
    project.synth("logout").exits(0);
    let refused = project.synth("deploy").exits(2).says("cannot tell whether");
    follow_advice(&project, &refused.err);
    assert!(!has_the_stack(&project));
    std::fs::remove_dir_all(project.path(".formwork")).unwrap();
    project.synth("outputs").exits(0).says("was not searched");
}

#[test]
fn a_further_environment_is_not_selected_and_each_run_first_names_its_own() {
    let (project, _aws) = with_stacks(1);
    project.synth("env init dev").exits(0).says("Selected dev");
    let first_lines =
        |command| Vec::from_iter(project.synth(command).err.lines().map(str::to_owned));
    assert_eq!(
        first_lines("plan"),
        [
            "Environment dev: account not set, region not set.",
            "CloudFormation uses account 123456789012, region us-east-1."
        ]
    );
    project.synth("env init prod --account 999999999999 --region eu-west-1").exits(0);
    project.synth("deploy").exits(2).says("choose an environment");
    for command in ["plan --env prod", "deploy --env prod", "destroy --env prod"] {
        assert_eq!(
            first_lines(command)[0],
            "Environment prod: account 999999999999, region eu-west-1."
        );
    }

    let (project, _aws) = deployed();
    project.synth("env init prod").exits(0).says("No environment is selected");
    project.synth("deploy").exits(2).says("choose an environment");
}

#[test]
fn a_renamed_environment_is_noticed() {
    let (project, _aws) = with_stacks(1);
    project.synth("env init prod").exits(0);
    project.synth("deploy").exits(0);
    std::fs::rename(project.path("Formwork.prod.toml"), project.path("Formwork.live.toml"))
        .unwrap();
    let refused =
        project.synth("deploy --env live").exits(1).says("prod has S0, and its file is gone");
    follow_advice(&project, &refused.err);
    project.synth("outputs --env live").exits(0);
}

#[test]
fn an_account_among_the_apps_settings_is_not_passed_over_in_silence() {
    let (project, _aws) = with_stacks(1);
    project.write("Formwork.prod.toml", "[settings]\nhosts = 2\naccount = '999999999999'\n");
    let warning = "`account` is below the line `[settings]`";
    project.synth("plan --env prod").exits(0).says(warning);
    project.synth("config ls --env prod").exits(0).prints("hosts = 2").says(warning);
    project.synth("config get account --env prod").exits(2).says(warning);
    project.synth("config set account 999999999999 --env prod").exits(0);
    assert!(!project.synth("plan --env prod").exits(1).err.contains(warning));
}

#[test]
fn a_lock_that_a_killed_migration_left_in_its_target_is_named() {
    let (project, _aws) = deployed();
    project.write("new/shop/default/lock.json", "{}");
    (project.synth("env migrate file://./new").exits(1))
        .says("`FORMWORK_BACKEND_URL='file://./new' synth env unlock --env default`");
    run(project.command("env unlock --env default").env("FORMWORK_BACKEND_URL", "file://./new"))
        .exits(0);
    project.synth("env migrate file://./new").exits(0);
    assert!(has_the_stack(&project));
}

#[test]
fn a_stack_that_something_else_deleted_is_reported() {
    let (project, aws) = deployed();
    aws.on("S0", "DescribeStacks", [absent()]);
    project.synth("plan").exits(0).says("S0 was deleted outside synth");
}

#[test]
fn a_redeploy_stores_each_template_a_fixed_number_of_times() {
    let stored_by_a_redeploy = |count| {
        let ((project, aws), bucket) = (with_stacks(count), Bucket::start());
        let project = project.with("FORMWORK_BACKEND_URL", &bucket.url("state"));
        let size = || bucket.objects().values().map(String::len).sum::<usize>();
        project.synth("deploy").exits(0);
        let before = size();
        define(&project, &aws, count, 1);
        project.synth("deploy").exits(0);
        size() - before
    };
    assert!(stored_by_a_redeploy(40) <= 10 * stored_by_a_redeploy(4));
}

#[test]
fn every_version_opens_and_the_history_reads_only_what_it_shows() {
    let ((project, _aws), bucket) = (with_stacks(15), Bucket::start());
    let project = project.with("FORMWORK_BACKEND_URL", &bucket.url("state"));
    project.synth("deploy").exits(0);
    let history = project.synth("env history --format json").exits(0).json();
    let history = history["history"].as_array().unwrap();
    assert_eq!((history.len(), &history[0]["operation"]), (31, &"end of deploy".into()));
    for entry in history.iter().step_by(7) {
        let state = project.synth(&format!("env export --serial {}", entry["serial"])).json();
        let names = Vec::from_iter(state["stacks"].as_object().unwrap().keys().cloned());
        assert_eq!((&state["operation"], &names.into()), (&entry["operation"], &entry["stacks"]));
    }
    bucket.take_reads();
    project.synth("env history --limit 1").exits(0).says("30 older are left out");
    assert_eq!(bucket.take_reads(), ["state/shop/default/states/00000031.json"]);
    assert_eq!(project.synth("env history").out.lines().count(), 20);

    let mut objects = bucket.objects();
    objects.retain(|key, _| key.ends_with("30.json") || key.ends_with("31.json"));
    bucket.restore(objects);
    assert!(has_the_stack(&project));
    project.synth("env export --serial 30").exits(2).says("the one before it, which is missing");
}

#[test]
fn a_server_that_never_answers_is_reported_and_a_signal_releases_the_lock() {
    let (project, _aws) = with_stacks(1);
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut deploy = project.command("deploy");
    deploy.env("AWS_ENDPOINT_URL", format!("http://{}", silent.local_addr().unwrap()));
    let mut deploy = deploy.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(deploy.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Still trying to tell which AWS account this is")));
    assert!(project.path(".formwork/state/shop/default/lock.json").exists());
    testkit::stdout(Command::new("kill").arg(deploy.id().to_string()));
    assert!(lines.any(|line| line.contains("interrupted; run the same command again")));
    assert_eq!(deploy.wait().unwrap().code(), Some(1));
    project.synth("env unlock").says("is not locked");
}
