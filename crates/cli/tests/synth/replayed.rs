//! What moto cannot show, against prepared replies.

use std::process::{Command, Stdio};

use formwork::{App, Parameter, RawResource, json};

use super::Project;
use super::replay::*;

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

const JOBS: &str = "WorkJobsFA612FC8";

/// The stack is there with this template, and an update of it succeeds.
fn exists(aws: &Replay, json: &str, more: &str) {
    aws.on("Shop", "DescribeStacks", [stack("Shop", "UPDATE_COMPLETE", more)])
        .on("Shop", "GetTemplate", [template(json)])
        .on(
            "Shop",
            "DescribeStackEvents",
            [events("Shop", &[], None), events("Shop", &[(1, "", "UPDATE_COMPLETE", "")], None)],
        );
}

#[test]
fn a_consumer_follows_its_producer_and_outputs_are_recorded() {
    let aws = Replay::start();
    let project =
        Project::new(testkit::example_program("two_stacks")).with("AWS_ENDPOINT_URL", &aws.url);
    let output = "<Outputs><member><OutputKey>Arn</OutputKey><OutputValue>arn:q</OutputValue><ExportName>e</ExportName></member></Outputs>";
    aws.creates("Producer", output).creates("Consumer", "");
    assert_eq!(project.synth("deploy Consumer").exits(0).out, "Producer.Arn = arn:q\n");
    assert_eq!(
        aws.changes(),
        [
            "CreateChangeSet Producer",
            "ExecuteChangeSet Producer",
            "CreateChangeSet Consumer",
            "ExecuteChangeSet Consumer"
        ]
    );
    let sent = aws.calls("CreateChangeSet");
    assert!(
        sent[0]["TemplateBody"].contains("\"Export\"")
            && sent[1]["TemplateBody"].contains("Fn::ImportValue")
    );
    assert_eq!(sent[0]["Capabilities.member.2"], "CAPABILITY_NAMED_IAM");
    assert_eq!(
        project.synth("outputs --format json").json()["outputs"]["Producer"]["Arn"],
        "arn:q"
    );
    let asked = aws.calls("DescribeStacks").len();
    project.synth("diff --env default --exit-code").exits(0);
    assert_eq!(aws.calls("DescribeStacks").len(), asked);

    for name in ["Producer", "Consumer"] {
        aws.on(
            name,
            "DescribeStacks",
            [stack(name, "CREATE_COMPLETE", ""), stack(name, "DELETE_COMPLETE", "")],
        );
    }
    project.synth("destroy --yes").exits(0);
    assert_eq!(aws.changes()[4..], ["DeleteStack Consumer", "DeleteStack Producer"]);
}

#[test]
fn a_failure_gives_its_root_cause_first_with_its_rust_line_and_stops_what_needs_it() {
    let (project, aws) = setup(|app| {
        one_queue(app);
        let shop = app.stack("Base").add("Queue", queue());
        app.stack("Later").depends_on(shop).add("Queue", queue());
    });
    let failed = [
        (1, "", "CREATE_IN_PROGRESS", "User Initiated"),
        (2, "Other", "CREATE_FAILED", "Resource creation cancelled"),
        (3, JOBS, "CREATE_FAILED", "the name is taken"),
        (4, "Nested1", "CREATE_FAILED", "Embedded stack was not successfully created"),
        (5, "", "ROLLBACK_COMPLETE", ""),
    ];
    let no_export = [
        (1, "", "ROLLBACK_IN_PROGRESS", "No export named X found"),
        (2, "", "ROLLBACK_COMPLETE", ""),
    ];
    for (name, all) in [("Shop", &failed[..]), ("Base", &no_export)] {
        aws.on(name, "DescribeStacks", [absent(), stack(name, "ROLLBACK_COMPLETE", "")]).on(
            name,
            "DescribeStackEvents",
            [events(name, &[], None), events(name, all, None)],
        );
    }
    aws.on(
        "Nested1",
        "DescribeStackEvents",
        [events("Nested1", &[(1, "Inner", "CREATE_FAILED", "no capacity")], None)],
    );
    let said = (project.synth("deploy").exits(1))
        .says("CREATE_FAILED        Shop/Work/Jobs  the name is taken")
        .says("error[deploy-failed]: Inner, within it: no capacity")
        .says("error[deploy-failed]: No export named X found")
        .says("Later: not started.")
        .err;
    let first = said.split_once("error[deploy-failed]: ").unwrap().1;
    assert!(first.starts_with(&format!("the name is taken\n  --> {}:", file!())), "{first}");
    assert!(!first.contains("cancelled"));

    // CloudFormation can only delete such a stack.
    aws.on(
        "Shop",
        "DescribeStacks",
        [stack("Shop", "ROLLBACK_COMPLETE", ""), absent(), stack("Shop", "CREATE_COMPLETE", "")],
    )
    .on(
        "Shop",
        "DescribeStackEvents",
        (0..4).map(|n| events("Shop", &[(n, "", "CREATE_COMPLETE", "")], None)),
    );
    let before = aws.changes().len();
    project.synth("deploy Shop").exits(0).says("deleted and created again");
    assert_eq!(
        aws.changes()[before..],
        ["DeleteStack Shop", "CreateChangeSet Shop", "ExecuteChangeSet Shop"]
    );
    assert_eq!(aws.calls("CreateChangeSet").pop().unwrap()["ChangeSetType"], "CREATE");

    aws.on("Shop", "DescribeStacks", [stack("Shop", "UPDATE_ROLLBACK_FAILED", "")]);
    project.synth("deploy Shop").exits(1).says("continue-update-rollback");
}

#[test]
fn paged_and_throttled_events_show_once_each_with_the_signals_so_far() {
    let (project, aws) = setup(|app| {
        let mut stack = app.stack("Shop");
        let ready = stack.add("Ready", RawResource::new("AWS::CloudFormation::WaitCondition"));
        stack.edit(ready).set_attribute("CreationPolicy", json!({"ResourceSignal": {"Count": 3}}));
    });
    let signal = |host| format!("Received SUCCESS signal with UniqueId {host}");
    let (a, b) = (signal("i-a"), signal("i-b"));
    let all = [
        (0, "", "REVIEW_IN_PROGRESS", "old news"),
        (1, "", "CREATE_IN_PROGRESS", "User Initiated"),
        (2, "Ready", "CREATE_IN_PROGRESS", ""),
        (3, "Ready", "CREATE_IN_PROGRESS", &a),
        (4, "Ready", "CREATE_IN_PROGRESS", &b),
        (5, "", "CREATE_COMPLETE", ""),
    ];
    let page = |range: std::ops::Range<usize>, next| events("Shop", &all[range], next);
    let status = |status| stack("Shop", status, "");
    aws.on(
        "Shop",
        "DescribeStacks",
        [
            throttled(),
            absent(),
            status("REVIEW_IN_PROGRESS"),
            status("CREATE_IN_PROGRESS"),
            status("CREATE_COMPLETE"),
        ],
    )
    .on(
        "Shop",
        "DescribeChangeSet",
        [change_set("CREATE_PENDING", ""), change_set("CREATE_COMPLETE", "")],
    )
    .on(
        "Shop",
        "DescribeStackEvents",
        [
            page(0..1, None),
            page(0..1, None),
            page(2..4, Some("more")),
            throttled(),
            page(0..2, Some("never")),
            page(3..6, Some("never")),
        ],
    );
    let said = project.synth("deploy --no-check").exits(0).err;
    let shown = Vec::from_iter(
        said.lines().filter(|line| line.starts_with("CREATE") || line.starts_with("REVIEW")),
    );
    assert_eq!(
        shown,
        [
            "CREATE_IN_PROGRESS   Shop  User Initiated",
            "CREATE_IN_PROGRESS   Shop/Ready  waits for 3 signals",
            &format!("CREATE_IN_PROGRESS   Shop/Ready  1 of 3 signals  {a}"),
            &format!("CREATE_IN_PROGRESS   Shop/Ready  2 of 3 signals  {b}"),
            "CREATE_COMPLETE      Shop",
        ]
    );
    let tokens = Vec::from_iter(
        aws.calls("DescribeStackEvents")
            .into_iter()
            .filter_map(|mut call| call.remove("NextToken")),
    );
    assert_eq!(tokens, ["more", "more"]);
}

#[test]
fn data_loss_is_asked_about_even_if_only_a_later_page_of_the_change_set_shows_it() {
    let (project, aws) = setup(one_queue);
    let same = project.read("app/Shop.template.json");
    exists(&aws, &same.replace(JOBS, "Old"), "");
    project.synth("deploy").exits(1).says("data is at risk in Shop/").says("pass --yes");
    assert!(aws.changes().is_empty());

    exists(&aws, &same, "");
    let pages = || {
        [
            change_set(
                "CREATE_COMPLETE",
                &(modifies("Other", "AWS::SNS::Topic", "False") + "<NextToken>2</NextToken>"),
            ),
            change_set("CREATE_COMPLETE", &modifies(JOBS, "AWS::SQS::Queue", "True")),
        ]
    };
    aws.on("Shop", "DescribeChangeSet", pages());
    project.synth("plan").exits(1).prints(&format!("! replace {JOBS}")).prints("~ update Other");
    aws.on("Shop", "DescribeChangeSet", pages());
    project.synth("deploy").exits(1).says("data is at risk");
    assert_eq!(aws.changes(), ["CreateChangeSet Shop", "DeleteChangeSet Shop"].repeat(2));
    project.synth("deploy --yes").exits(0).says("Shop: deployed.");
}

#[test]
fn a_refused_change_set_names_the_resource_and_a_secret_that_aws_quotes_is_hidden() {
    let aws = Replay::start();
    let project =
        Project::new(testkit::example_program("environments")).with("AWS_ENDPOINT_URL", &aws.url);
    project.synth("config set api_key hunter2-planted --secret").exits(0);
    let echo = "<Outputs><member><OutputKey>K</OutputKey><OutputValue>is hunter2-planted</OutputValue></member></Outputs>";
    let problem = "<OperationEvents><member><LogicalResourceId>ApiKey</LogicalResourceId>\
                   <ValidationStatusReason>hunter2-planted is too short</ValidationStatusReason></member></OperationEvents>";
    aws.creates("Queues", echo)
        .on(
            "Workers",
            "DescribeChangeSet",
            [change_set(
                "FAILED",
                "<StatusReason>[AWS::EarlyValidation::PropertyValidation] failed</StatusReason>",
            )],
        )
        .on("Workers", "DescribeEvents", [Reply::Result(problem.to_owned())]);
    let ran = project
        .synth("deploy")
        .exits(1)
        .says("[secret] is too short\n  --> examples/environments.rs:");
    assert_eq!(
        aws.calls("CreateChangeSet")[1]["Parameters.member.1.ParameterValue"],
        "hunter2-planted"
    );
    assert!(
        project
            .files()
            .into_values()
            .chain([ran.out, ran.err])
            .all(|text| !text.contains("hunter2"))
    );
}

#[test]
fn a_chosen_parameter_is_kept_and_one_at_its_default_follows_the_program() {
    let define = |default: &'static str| {
        move |app: &mut App| {
            let mut stack = app.stack("Shop");
            let parameters =
                ["Chosen", "Usual"].map(|id| stack.add(id, Parameter::string().default(default)));
            let needed = stack.add("Needed", Parameter::string());
            stack.add(
                "Thing",
                RawResource::new("Custom::Thing")
                    .set("ServiceToken", needed)
                    .set("All", parameters)
                    .set("Text", "é"),
            );
        }
    };
    let (project, aws) = setup(define("old"));
    project.synth("deploy").exits(2).says("add --param Needed=VALUE");
    project.synth("deploy --param Nedded=1").exits(2).says("has the parameter Nedded");
    let member = |key, value| {
        format!(
            "<member><ParameterKey>{key}</ParameterKey><ParameterValue>{value}</ParameterValue></member>"
        )
    };
    let values =
        format!("<Parameters>{}{}</Parameters>", member("Chosen", "mine"), member("Usual", "old"));
    exists(&aws, &project.read("app/Shop.template.json").replace('é', "?"), &values);
    project.define(define("new"));
    let said = project.synth("deploy --param Shop:Needed=a=b --param Needed=c").exits(0).err;
    assert!(!said.contains('é'), "{said}");
    let sent = aws
        .calls("CreateChangeSet")
        .remove(0)
        .into_iter()
        .filter(|(key, _)| key.starts_with("Parameters"));
    assert_eq!(Vec::from_iter(sent.map(|(_, value)| value)), ["Chosen", "true", "Needed", "a=b"]);
}

#[test]
fn an_error_that_the_check_finds_stops_a_deploy_before_aws_is_called() {
    let (project, aws) = setup(|app| _ = app.stack("Shop").add("Jobs", queue().set("Dealy", 1)));
    project.synth("deploy").exits(1).says("the check found 1 error");
    assert!(aws.calls("GetCallerIdentity").is_empty());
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

    let done = [begun[0], begun[1], (3, "", "CREATE_COMPLETE", "")];
    let nothing = "<StatusReason>The submitted information didn't contain changes.</StatusReason>";
    aws.on(
        "Shop",
        "DescribeStacks",
        [stack("Shop", "CREATE_IN_PROGRESS", ""), stack("Shop", "CREATE_COMPLETE", "")],
    )
    .on("Shop", "DescribeStackEvents", [events("Shop", &begun, None), events("Shop", &done, None)])
    .on("Shop", "GetTemplate", [template(&project.read("app/Shop.template.json"))])
    .on("Shop", "DescribeChangeSet", [change_set("FAILED", nothing)]);
    project.synth("deploy").exits(0).says("picking that up").says("CREATE_COMPLETE      Shop");
    assert_eq!(aws.calls("ExecuteChangeSet").len(), 1);
    project.synth("diff --env default --exit-code").exits(0);
}

#[test]
fn a_stale_status_is_no_success_and_a_cancelled_deletion_keeps_its_record() {
    let (project, aws) = setup(|app| {
        let mut stack = app.stack("Shop");
        let hidden = stack.add("Hidden", Parameter::string().no_echo().default("a"));
        stack.add("Jobs", queue());
        stack.output("Leak", hidden);
    });
    let leak = "<Outputs><member><OutputKey>Leak</OutputKey><OutputValue>a</OutputValue></member></Outputs>";
    exists(&aws, &project.read("app/Shop.template.json"), leak);
    assert_eq!(project.synth("deploy").exits(0).out, "Shop.Leak = [secret]\n");

    let (begun, undone) =
        ((2, "", "UPDATE_IN_PROGRESS", ""), (3, "", "UPDATE_ROLLBACK_COMPLETE", ""));
    let stale = std::iter::repeat_n(stack("Shop", "UPDATE_COMPLETE", ""), 8);
    let under_way = std::iter::repeat_n(events("Shop", &[begun], None), 7);
    aws.on("Shop", "DescribeStacks", stale.chain([stack("Shop", "UPDATE_ROLLBACK_COMPLETE", "")]))
        .on(
            "Shop",
            "DescribeStackEvents",
            [events("Shop", &[], None)].into_iter().chain(under_way).chain([events(
                "Shop",
                &[begun, undone],
                None,
            )]),
        );
    project.synth("deploy").exits(1).says("the stack is UPDATE_ROLLBACK_COMPLETE");

    let back = [(4, "", "DELETE_IN_PROGRESS", ""), (5, "", "UPDATE_COMPLETE", "")];
    let in_use = stack(
        "Shop",
        "UPDATE_COMPLETE",
        "<StackStatusReason>an export is in use</StackStatusReason>",
    );
    aws.on("Shop", "DescribeStacks", [stack("Shop", "DELETE_IN_PROGRESS", ""), in_use]).on(
        "Shop",
        "DescribeStackEvents",
        [events("Shop", &back, None)],
    );
    project.synth("destroy --yes").exits(1).says("cancelled the deletion: an export is in use");
    project.synth("outputs Shop").exits(0);
}

#[test]
fn what_the_clean_up_cannot_delete_is_a_warning_at_the_end() {
    let (project, aws) = setup(one_queue);
    exists(&aws, &project.read("app/Shop.template.json"), "");
    let update = [
        (1, "", "UPDATE_COMPLETE_CLEANUP_IN_PROGRESS", ""),
        (2, "Logs", "DELETE_FAILED", "try again"),
        (3, "Group", "DELETE_FAILED", "it is in use"),
        (4, "Logs", "DELETE_FAILED", "the bucket is not empty"),
        (5, "Group", "DELETE_COMPLETE", ""),
        (6, "", "UPDATE_COMPLETE", ""),
    ];
    aws.on(
        "Shop",
        "DescribeStackEvents",
        [events("Shop", &[], None), events("Shop", &update, None)],
    );
    let said = project.synth("deploy").exits(0).err;
    assert_eq!(
        said.split_once("Shop: deployed.\n").unwrap().1,
        "warning: Shop/Logs could not be deleted, and is no longer in the stack; delete it \
         yourself: the bucket is not empty\n"
    );
}
