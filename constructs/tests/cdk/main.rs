//! The same construct paths in Formwork and in the pinned AWS CDK, which runs `stacks.js`.

use std::collections::BTreeMap;

use formwork::{App, Stack, Template, pseudo};
use formwork_check::Action;
use formwork_constructs::*;

type Templates = BTreeMap<String, Template>;
type Prepare = fn(&mut Stack<'_>);

fn own_ids(_: &mut Stack<'_>) {}

fn cdk(app: &str) -> Option<Templates> {
    let (mut node, _) = (testkit::tool("node")?, testkit::tool("cdk")?);
    let out = tempfile::tempdir().unwrap();
    node.env("NODE_PATH", testkit::root().join(".tools/node_modules"))
        .env("CDK_OUTDIR", out.path())
        .args([concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cdk/stacks.js"), app]);
    testkit::stdout(&mut node);
    let mut templates = Templates::new();
    for entry in out.path().read_dir().unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        if let Some(stack) = file.strip_suffix(".template.json") {
            let json = serde_json::from_value(testkit::read_json(&out.path().join(&file)));
            templates.insert(stack.to_owned(), Template::new(json.unwrap()));
        }
    }
    Some(templates)
}

fn fleet(vpc: &VpcHandle) -> Fleet {
    Fleet::new(vpc, Image::amazon_linux_2023()).size(1..=4)
}

fn shop(prepare: Prepare) -> App {
    let mut app = App::new();
    let mut stack = app.stack("Shop");
    prepare(&mut stack);
    let vpc = stack.add("Vpc", Vpc::new());
    let web = stack.add("Web", fleet(&vpc).scale_on_cpu(60));
    let certificate = stack.add("Tls", Certificate::new("shop.example.com", "Z0123456789"));
    let front = LoadBalancer::new(&web, 8080).certificate(certificate).scale_on_requests(500);
    let front = stack.add("Front", front);
    let releases = stack.add("Releases", Bucket::new());
    stack.add("Deploy", CodeDeploy::new(&web).behind(&front).revisions(&releases).assume_agent());
    let auditor = stack.add("Auditor", Role::new(Principal::account(pseudo::account_id())));
    releases.grant_read(&mut stack, &auditor);
    app
}

fn network(prepare: Prepare) -> App {
    let mut app = App::new();
    let mut stack = app.stack("Network");
    prepare(&mut stack);
    let kinds = [Subnets::Public, Subnets::Private, Subnets::Isolated];
    let vpc = stack.add("Vpc", Vpc::new().subnets(kinds).nat_gateways(1));
    let [db, admin] = ["Db", "Admin"].map(|id| stack.add(id, SecurityGroup::new(&vpc)));
    let tcp = [5432..=5432, 1..=9, 0..=65535].map(Port::tcp);
    let udp = [53..=53, 5..=9, 0..=65535].map(Port::udp);
    for port in [&tcp[..], &udp, &[Port::icmp(), Port::all()]].concat() {
        db.allow_from(&mut stack, &admin, port);
    }
    db.allow_from(&mut stack, Peer::ipv4("10.0.0.0/8"), 22);
    db.allow_from(&mut stack, Peer::security_group_id("sg-0123456789abcdef0"), 22);

    let mut stack = app.stack("Clients");
    prepare(&mut stack);
    let client = stack.add("Client", SecurityGroup::new(&vpc));
    db.allow_from(&mut stack, &client, 5432);
    app
}

/// How the resources of a Formwork app differ from those of CDK's.
#[derive(Debug, Default, PartialEq)]
struct Differences {
    /// Types, sorted, with one entry for each resource.
    only_in_cdk: Vec<String>,
    only_in_formwork: Vec<String>,
    /// Same ID, but a property differs that CloudFormation cannot update.
    replaced: Vec<String>,
}

fn compare(cdk: &Templates, app: &App) -> Differences {
    let assembly = app.synth().unwrap();
    assert_eq!(assembly.stacks().len(), cdk.len());
    let mut found = Differences::default();
    for stack in assembly.stacks() {
        let (theirs, ours) = (&cdk[stack.name()], stack.template());
        found.only_in_cdk.extend(types_only_in(theirs, ours));
        found.only_in_formwork.extend(types_only_in(ours, theirs));
        for change in formwork_check::diff(theirs, ours) {
            if change.action == Action::Replace {
                found.replaced.push(short(&change.kind));
            }
        }
    }
    for list in [&mut found.only_in_cdk, &mut found.only_in_formwork, &mut found.replaced] {
        list.sort();
    }
    found
}

fn types_only_in(one: &Template, other: &Template) -> Vec<String> {
    let is_alone = |resource: &formwork::TemplateResource<'_>| {
        let twin = other.resource(resource.logical_id());
        twin.is_none_or(|twin| twin.type_name() != resource.type_name())
    };
    one.resources().filter(is_alone).map(|resource| short(resource.type_name())).collect()
}

fn short(type_name: &str) -> String {
    type_name.rsplit("::").next().unwrap().to_owned()
}

/// The fleet's right to signal its stack, which CDK's group lacks unless it waits for signals.
fn only_the_signal_policy() -> Differences {
    Differences { only_in_formwork: vec!["Policy".to_owned()], ..Differences::default() }
}

#[test]
fn a_service_has_cdks_ids_but_for_four_kinds_and_takes_those_when_asked() {
    let Some(cdk) = cdk("shop") else { return };
    let own = compare(&cdk, &shop(own_ids));
    let (application, policy) = ("Application", "ScalingPolicy");
    let (ingress, targets) = ("SecurityGroupIngress", "TargetGroup");
    assert_eq!(
        own.only_in_cdk,
        [application, policy, policy, "SecurityGroupEgress", ingress, targets]
    );
    assert_eq!(own.only_in_formwork, [application, "Policy", policy, policy, ingress, targets]);
    assert_eq!(own.replaced, ["DeploymentGroup", "SecurityGroup"]);

    assert_eq!(compare(&cdk, &shop(use_cdk_ids)), only_the_signal_policy());
}

#[test]
fn a_network_has_cdks_ids_but_for_its_rules_and_takes_those_when_asked() {
    let Some(cdk) = cdk("network") else { return };
    let own = compare(&cdk, &network(own_ids));
    assert_eq!(own.only_in_cdk, ["SecurityGroupIngress"; 9]);
    assert_eq!(own.only_in_formwork, ["SecurityGroupIngress"; 10]);
    assert_eq!(own.replaced, [""; 0]);

    assert_eq!(compare(&cdk, &network(use_cdk_ids)), Differences::default());
}

/// As docs/migrating.md does it.
#[test]
fn a_listener_and_targets_of_another_name_keep_their_ids() {
    let Some(cdk) = cdk("named") else { return };
    let mut app = App::new();
    let mut stack = app.stack("Shop");
    use_cdk_ids(&mut stack);
    let vpc = stack.add("Vpc", Vpc::new());
    let web = stack.add("Web", fleet(&vpc));
    let front = stack.add("Front", LoadBalancer::new(&web, 80));
    let listener = stack.find("Front/Http").unwrap();
    stack.edit(listener).logical_id("FrontPublic6532392F");
    stack.edit(front.target_group()).logical_id("FrontPublicAppGroup81436506");
    assert_eq!(compare(&cdk, &app), only_the_signal_policy());
}

/// A deployed group that loses its last outbound rule is not given the default one back.
#[test]
fn a_group_that_is_taken_over_keeps_its_outbound_rules() {
    let Some(cdk) = cdk("shop") else { return };
    let assembly = shop(use_cdk_ids).synth().unwrap();
    let groups = cdk["Shop"].resources().filter(|r| r.type_name() == "AWS::EC2::SecurityGroup");
    let groups = Vec::from_iter(groups);
    assert_eq!(groups.len(), 2);
    for theirs in groups {
        let ours = assembly.stacks()[0].template().resource(theirs.logical_id()).unwrap();
        assert_eq!(ours.property("SecurityGroupEgress"), theirs.property("SecurityGroupEgress"));
    }
}

#[test]
fn asking_for_cdks_ids_too_late_is_a_mistake_and_cfn_lint_accepts_them() {
    let mut app = App::new();
    let mut stack = app.stack("Shop");
    let vpc = stack.add("Vpc", Vpc::new());
    stack.add("Db", SecurityGroup::new(&vpc));
    use_cdk_ids(&mut stack);
    assert!(app.synth().unwrap_err().to_string().contains("call it before you add anything"));

    for app in [shop(use_cdk_ids), network(use_cdk_ids)] {
        let Some(findings) = testkit::cfn_lint(&app.synth().unwrap()) else { return };
        assert_eq!(findings, []);
    }
}
