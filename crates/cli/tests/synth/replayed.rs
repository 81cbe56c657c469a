//! What a deploy prints, and how it takes signals, against prepared replies of CloudFormation.

use std::process::{Command, Stdio};

use formwork::{App, RawResource, json};
use testkit::replay::*;

use super::Project;

const JOBS: &str = "WorkJobsFA612FC8";

fn setup(define: impl FnOnce(&mut App)) -> (Project, Replay) {
    let aws = Replay::start();
    let project = Project::new("app").with("AWS_ENDPOINT_URL", &aws.url);
    project.define(define);
    (project, aws)
}

fn queue() -> RawResource {
    RawResource::new("AWS::SQS::Queue")
}

fn one_queue(app: &mut App) {
    app.stack("Shop").group("Work").add("Jobs", queue());
}

#[test]
fn events_go_to_stderr_and_outputs_to_stdout_and_the_state_is_read_without_aws() {
    let (project, aws) = setup(|app| {
        let mut stack = app.stack("Shop");
        let ready = stack.add("Ready", RawResource::new("AWS::CloudFormation::WaitCondition"));
        stack.edit(ready).set_attribute("CreationPolicy", json!({"ResourceSignal": {"Count": 3}}));
    });
    let signal = "Received SUCCESS signal with UniqueId i-a";
    let steps = [
        (1, "", "CREATE_IN_PROGRESS", "User Initiated"),
        (2, "Ready", "CREATE_IN_PROGRESS", ""),
        (3, "Ready", "CREATE_IN_PROGRESS", signal),
        (4, "", "CREATE_COMPLETE", ""),
    ];
    aws.creates("Shop", &output("Arn", "arn:q")).reports("Shop", &steps);
    let ran = project.synth("deploy --no-check").exits(0);
    assert_eq!(
        Vec::from_iter(ran.err.lines().filter(|line| line.starts_with("CREATE"))),
        [
            "CREATE_IN_PROGRESS   Shop  User Initiated",
            "CREATE_IN_PROGRESS   Shop/Ready  waits for 3 signals",
            &format!("CREATE_IN_PROGRESS   Shop/Ready  1 of 3 signals  {signal}"),
            "CREATE_COMPLETE      Shop",
        ]
    );
    assert_eq!(ran.out, "Shop.Arn = arn:q\n");
    let asked = aws.calls("DescribeStacks").len();
    assert_eq!(project.synth("outputs --format json").json()["outputs"]["Shop"]["Arn"], "arn:q");
    project.synth("diff --env default --exit-code").exits(0);
    assert_eq!(aws.calls("DescribeStacks").len(), asked);
}

#[test]
fn a_failure_is_shown_at_its_rust_line() {
    let (project, aws) = setup(|app| {
        let jobs = app.stack("Shop").group("Work").add("Jobs", queue());
        app.stack("Later").depends_on(jobs).add("Queue", queue());
    });
    let failed =
        [(1, JOBS, "CREATE_FAILED", "the name is taken"), (2, "", "ROLLBACK_COMPLETE", "")];
    aws.fails_to_create("Shop", &failed);
    (project.synth("deploy").exits(1))
        .says("CREATE_FAILED        Shop/Work/Jobs  the name is taken")
        .says(&format!("error[deploy-failed]: the name is taken\n--> {}:", file!()))
        .says("Shop failed: the stack is ROLLBACK_COMPLETE.")
        .says("Later: not started.");
    aws.recreates("Shop");
    project.synth("deploy Shop").exits(0).says("deleted and created again");
    aws.on("Shop", "DescribeStacks", [stack("Shop", "UPDATE_ROLLBACK_FAILED", "")]);
    project.synth("deploy Shop").exits(1).says("continue-update-rollback");
}

#[test]
fn a_refusal_exits_with_1_and_bad_usage_with_2() {
    let (project, aws) = setup(one_queue);
    aws.exists("Shop", &project.read("app/Shop.template.json"), "");
    let replaces = change_set("CREATE_COMPLETE", &modifies(JOBS, "AWS::SQS::Queue", "True"));
    aws.on("Shop", "DescribeChangeSet", [replaces]);
    project.synth("plan").exits(1).prints(&format!("! replace {JOBS}"));
    let refused = project.synth("deploy").exits(1).says("The change set has more.");
    refused.says("data is at risk in Shop/").says("pass --yes");
    project.synth("deploy --yes").exits(0).says("Shop: deployed.");
    project.synth("deploy --param Nedded=1").exits(2).says("has the parameter Nedded");
    project.define(|app| _ = app.stack("Shop").add("Jobs", queue().set("Dealy", 1)));
    project.synth("deploy").exits(1).says("[unknown-property]").says("the check found 1 error");
}

#[test]
fn a_secret_that_aws_quotes_is_hidden() {
    let aws = Replay::start();
    let project =
        Project::new(testkit::example_program("environments")).with("AWS_ENDPOINT_URL", &aws.url);
    project.synth("config set api_key hunter2-planted --secret").exits(0);
    aws.creates("Queues", &output("K", "is hunter2-planted"));
    aws.fails_validation("Workers", "ApiKey", "hunter2-planted is too short");
    let ran = project.synth("deploy").exits(1);
    let ran = ran.says("[secret] is too short\n--> examples/environments.rs:");
    for text in project.files().into_values().chain([ran.out, ran.err]) {
        assert!(!text.contains("hunter2"), "{text}");
    }
}

#[test]
fn what_the_clean_up_cannot_delete_is_a_warning_at_the_end() {
    let (project, aws) = setup(one_queue);
    let update = [(1, "Logs", "DELETE_FAILED", "it is not empty"), (2, "", "UPDATE_COMPLETE", "")];
    aws.exists("Shop", &project.read("app/Shop.template.json"), "").reports("Shop", &update);
    let said = project.synth("deploy").exits(0).err;
    assert_eq!(
        said.split_once("Shop: deployed.\n").unwrap().1,
        "warning: Shop/Logs could not be deleted, and is no longer in the stack; delete it \
         yourself: it is not empty\n"
    );
}

#[test]
fn of_twenty_deploys_one_wins_and_after_ctrl_c_the_next_picks_it_up() {
    let (project, aws) = setup(one_queue);
    let begun =
        [(1, "", "CREATE_IN_PROGRESS", "User Initiated"), (2, JOBS, "CREATE_IN_PROGRESS", "")];
    aws.on("Shop", "DescribeStacks", [absent(), stack("Shop", "CREATE_IN_PROGRESS", "")]).on(
        "Shop",
        "DescribeStackEvents",
        [events("Shop", &[], None), events("Shop", &begun, None)],
    );
    let start = |_| project.command("deploy").stderr(Stdio::piped()).spawn().unwrap();
    let (mut runs, mut losers) = (Vec::from_iter((0..20).map(start)), Vec::new());
    testkit::wait_until("nineteen have lost", || {
        losers.extend(runs.extract_if(.., |run| run.try_wait().unwrap().is_some()));
        runs.len() <= 1 && aws.calls("DescribeStackEvents").len() > 1
    });
    let winner = runs.pop().expect("one wins");
    for loser in losers {
        let said = String::from_utf8(loser.wait_with_output().unwrap().stderr).unwrap();
        assert!(said.contains(&format!("(process {}, `deploy`) since 20", winner.id())), "{said}");
    }
    testkit::stdout(Command::new("sh").args(["-c", &format!("kill -INT {}", winner.id())]));
    let ended = winner.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&ended.stderr).contains("run the same command again"));

    aws.finishes_creating("Shop", &begun, &project.read("app/Shop.template.json"));
    project.synth("deploy").exits(0).says("picking that up").says("CREATE_COMPLETE      Shop");
    assert_eq!(aws.calls("ExecuteChangeSet").len(), 1);
    project.synth("diff --env default --exit-code").exits(0);
}
