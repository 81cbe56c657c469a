//! Deploys to moto, an emulator of AWS.

use formwork::RawResource;
use testkit::Server;

use super::{Project, Ran};

const SECRET: &str = "planted-4f9c1e";

/// Asks moto itself. `call` is such as `ssm.get_parameter(Name='a')`.
pub fn aws(moto: &Server, call: &str) -> String {
    let (service, call) = call.split_once('.').unwrap();
    let script = format!("import boto3; print(boto3.client('{service}').{call})");
    let mut python = testkit::tool("python").unwrap();
    testkit::stdout(python.env("AWS_ENDPOINT_URL", &moto.url).args(["-c", &script]))
}

fn stacks(moto: &Server) -> String {
    aws(moto, "cloudformation.describe_stacks()['Stacks']")
}

#[test]
fn two_stacks_are_created_updated_left_alone_and_destroyed_and_no_secret_shows() {
    let Some(moto) = Server::moto() else { return };
    let project =
        Project::new(testkit::example_program("environments")).with("AWS_ENDPOINT_URL", &moto.url);
    // The wrapper records what the app is given.
    let app = format!(
        "(env; cat $FORMWORK_ENVIRONMENT_FILE) >> seen; {}",
        testkit::example_program("environments").display()
    );
    project.write("Formwork.toml", &format!("app = {app:?}"));
    let mut printed = String::new();
    let mut synth = |arguments: &str| -> Ran {
        let ran = project.synth(arguments).exits(0);
        printed += &format!("{}{}", ran.out, ran.err);
        ran
    };
    synth("env init dev --account 123456789012 --region us-east-1");
    let (stdin, mut pipe) = std::io::pipe().unwrap();
    std::io::Write::write_all(&mut pipe, format!("{SECRET}\n").as_bytes()).unwrap();
    drop(pipe);
    super::run(project.command("config set api_key --secret").stdin(stdin)).exits(0);

    synth("plan").prints("+ add Jobs (AWS::SQS::Queue)");
    assert_eq!(stacks(&moto), "[]\n");
    let created = synth("deploy").says("Queues: deployed.\nWorkers: deployed.");
    let position = |line| created.err.find(line).unwrap_or_else(|| panic!("{}", created.err));
    assert!(position("CREATE_COMPLETE      Queues") < position("CREATE_IN_PROGRESS   Workers"));
    let value = |key| {
        aws(&moto, &format!("ssm.get_parameter(Name='/workers/dev/{key}')['Parameter']['Value']"))
    };
    assert_eq!(value("api-key").trim(), SECRET);

    synth("config set delay 7");
    synth("diff --env dev").prints("Properties.DelaySeconds");
    assert_eq!(synth("plan --format json").json()["changes"][0]["action"], "update");
    synth("deploy").says("Queues: deployed.\nWorkers: deployed.");
    assert_eq!(value("delay").trim(), "7");

    synth("config set api_key rotated --secret");
    for command in ["plan", "diff --env dev"] {
        synth(command).prints("~ update api_key (Secret)");
    }
    synth(&format!("config set api_key {SECRET} --secret"));
    synth("deploy").says("Workers: no changes.");

    let history = synth("env history").prints("deploy Workers").out;
    synth("deploy").says("Queues: no changes.\nWorkers: no changes.");
    assert_eq!(synth("env history").out, history);
    synth("diff --env dev --exit-code").prints("No changes.");
    for command in
        ["emit --print Workers", "outputs", "config ls", "env export", "tree", "snapshot --update"]
    {
        synth(command);
    }

    project.synth("destroy").exits(1).says("Workers (2 resources); pass --yes");
    project.synth("destroy Queues --yes").exits(1).says("Workers needs Queues");
    project.synth("env rm dev --yes").exits(1).says("still has Queues, Workers");
    synth("destroy --yes").says("Queues: destroyed.\nWorkers: destroyed.");
    assert_eq!(stacks(&moto), "[]\n");
    synth("destroy").says("Nothing is deployed");

    assert_eq!(project.synth("config get api_key").exits(0).out.trim(), SECRET);
    assert!(project.read("seen").contains(r#""api_key":{"$secret":"api_key"}"#));
    assert!(!printed.contains(SECRET));
    for (path, text) in project.files() {
        assert!(!text.contains(SECRET) && !text.contains("=open sesame"), "{path:?}");
    }
}

#[test]
fn another_account_or_another_environments_stack_is_refused() {
    let Some(moto) = Server::moto() else { return };
    let project =
        Project::new(testkit::example_program("environments")).with("AWS_ENDPOINT_URL", &moto.url);
    project.synth("env init prod --account 999999999999").exits(0);
    project
        .synth("deploy")
        .exits(1)
        .says("are for the account 123456789012, and the environment prod is for 999999999999");
    assert_eq!(stacks(&moto), "[]\n");

    project.synth("env init dev --select").exits(0);
    project.synth("deploy Queues").exits(0);
    project.synth("env init qa --select").exits(0);
    project.synth("deploy").exits(1).says("belongs to shop/dev");
    project.synth("destroy Queues --yes").exits(1).says("belongs to shop/dev");
    project.synth("config set stack_prefix qa-").exits(0);
    project.synth("deploy Workers").exits(0).says("qa-Workers: deployed");
    project.synth("config set region eu-west-1").exits(0);
    project.synth("deploy").exits(1).says("is deployed in us-east-1");
}

#[test]
fn a_large_template_goes_through_s3() {
    let Some(moto) = Server::moto() else { return };
    let project = Project::new("app").with("AWS_ENDPOINT_URL", &moto.url);
    project.define(|app| {
        let mut stack = app.stack("Large");
        for n in 0..20 {
            let parameter = RawResource::new("AWS::SSM::Parameter").set("Type", "String");
            stack.add(
                &format!("P{n}"),
                parameter.set("Name", format!("p{n}")).set("Value", "x".repeat(3000)),
            );
        }
    });
    project.synth("deploy").exits(0).says("Large: deployed.");
    assert_eq!(aws(&moto, "ssm.get_parameter(Name='p19')['Parameter']['Value']").len(), 3001);
    assert!(stacks(&moto).contains("formwork-templates"));
}

#[test]
fn the_cdk_cli_deploys_our_assembly_and_synth_takes_it_over() {
    let (Some(moto), Some(mut cdk)) = (Server::moto(), testkit::tool("cdk")) else { return };
    let project =
        Project::new(testkit::example_program("environments")).with("AWS_ENDPOINT_URL", &moto.url);
    project.synth("emit").exits(0);
    cdk.current_dir(project.path(""))
        .env("AWS_ENDPOINT_URL", &moto.url)
        .env("CDK_HOME", project.path("cdk"));
    cdk.env("CDK_DISABLE_VERSION_CHECK", "true");
    testkit::stdout(
        cdk.args("deploy --app synth.out --all --no-notices --require-approval never".split(' ')),
    );
    assert_eq!(
        aws(&moto, "ssm.get_parameter(Name='/workers/default/delay')['Parameter']['Value']"),
        "0\n"
    );
    project.synth("deploy").exits(0).says("Queues exists already").says("Workers: no changes.");
    project.synth("env init qa --select").exits(0);
    for command in ["deploy", "destroy Queues --yes"] {
        project.synth(command).exits(1).says("belongs to shop/default");
    }
}

#[test]
fn the_fleet_is_clean_and_deploys() {
    let Some(moto) = Server::moto() else { return };
    let project =
        Project::new(testkit::example_program("fleet")).with("AWS_ENDPOINT_URL", &moto.url);
    project.synth("check --deny warnings").exits(0).says("0 errors, 0 warnings");
    project.synth("deploy").exits(0).says("Fleet: deployed.");
    let group = "autoscaling.describe_auto_scaling_groups()['AutoScalingGroups'][0]";
    assert_eq!(aws(&moto, &format!("{group}['Instances'].__len__()")), "6\n");
    assert!(aws(&moto, &format!("{group}['LaunchTemplate']")).contains("LaunchTemplateId"));
}
