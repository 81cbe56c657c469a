//! What the constructs put in a template.

use std::collections::BTreeSet;
use std::time::Duration;

use formwork::testing::synth_stack;
use formwork::{App, Stack, StackArtifact, dynamic, json, pseudo};
use formwork_aws::ec2;
use formwork_constructs::*;

fn fleet(stack: &mut Stack, change: impl FnOnce(Fleet) -> Fleet) -> FleetHandle {
    let vpc = stack.add("Vpc", Vpc::new());
    stack.add("Web", change(Fleet::new(&vpc, Image::ubuntu_24_04())))
}

fn problems(define: impl FnOnce(&mut Stack)) -> String {
    let mut app = App::new();
    define(&mut app.stack("S"));
    match app.synth() {
        Ok(assembly) => assembly.warnings().iter().map(ToString::to_string).collect(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_default_vpc_is_cdks_but_for_its_own_tags() {
    let Some(file) = testkit::shared("cdk/vpc-default.template.json") else { return };
    let mut cdk = testkit::read_json(&file)["Resources"].take();
    for resource in cdk.as_object_mut().unwrap().values_mut() {
        if let Some(tags) = resource["Properties"].get_mut("Tags") {
            tags.as_array_mut().unwrap().retain(|tag| tag["Key"] == "Name");
        }
    }
    let mut app = App::new();
    app.stack("Stack").add("Vpc", Vpc::new());
    assert_eq!(app.synth().unwrap().stacks()[0].template().as_map()["Resources"], cdk);
}

#[test]
fn cfn_lint_accepts_what_the_examples_do_not_show() {
    let mut app = App::new();
    let mut network = app.stack("Network");
    let vpc = Vpc::new().max_azs(3).subnets([Subnets::Public, Subnets::Private, Subnets::Isolated]);
    let vpc = network.add("Vpc", vpc.nat_gateways(2).subnet_prefix(24));
    let database = network
        .add("Db", SecurityGroup::new(&vpc).allow_from(Peer::ipv6("::/0"), Port::udp(5..=9)));
    let role = network.add(
        "Role",
        Role::new(Principal::service("ec2"))
            .also_assumed_by(Principal::account(pseudo::account_id())),
    );

    let mut stack = app.stack("Hosts");
    let old = stack
        .add("Old", Vpc::existing("vpc-0123456789abcdef0"))
        .with_subnets(Subnets::Private, ["subnet-0123456789abcdef0"]);
    let init = Init::new()
        .packages(["nginx"])
        .file("/etc/a", pseudo::region(), 0o600)
        .file("/etc/empty", "", 0o644)
        .private_archive("/srv", "releases", "app.tgz")
        .command("nginx -t")
        .service("nginx");
    let images = [Image::ubuntu_22_04(), Image::debian_12(), Image::amazon_linux_2023()];
    for (number, image) in images.into_iter().enumerate() {
        let fleet = Fleet::new(&vpc, image)
            .size(0..=3)
            .role(&role)
            .init(init.clone())
            .instance_type("t4g.small");
        let fleet = stack
            .add(&format!("Fleet{number}"), fleet.user_data(Script::new().env("VPC", vpc.id())));
        database.allow_from(&mut stack, &fleet, 5432);
    }
    let own =
        stack.add("Own", Fleet::new(&old, Image::debian_12().pinned("ami-0123456789abcdef0")));
    let web = stack.add("Web", Fleet::new(&vpc, Image::debian_12()).size(1..=2));
    let certificate = stack.add("Tls", Certificate::new("a.example.com", "Z0123456789"));
    let front = LoadBalancer::new(&web, 80)
        .internal(Subnets::Private)
        .allow_from(&own)
        .certificate(certificate);
    stack.add("Front", front.scale_on_requests(500));
    let bucket = stack.add("Logs", Bucket::new().expire_after_days(30).delete_with_stack());
    bucket.grant_write(&mut stack, &web);
    bucket.grant_delete(&mut stack, &web);
    own.role().grant_assume(&mut stack, &web);
    let host = stack.add("Host", ec2::Instance::new().image_id("ami-0123456789abcdef0"));
    let steps = InstallSequence::on(host)
        .step(
            "repo",
            Repository::dnf("extra", "https://example.com/rpm", "https://example.com/key"),
        )
        .step("doc", Document::new("Mine").parameter("bucket", bucket.resource()))
        .step("reboot", Reboot::new());
    stack.add("Installs", steps);
    let Some(findings) = testkit::cfn_lint(&app.synth().unwrap()) else { return };
    assert_eq!(findings, []);
}

#[test]
fn a_fleets_policies_follow_from_its_size() {
    for (size, count, batch, in_service) in
        [(6..=8, Some(6), 2, 6), (1..=1, Some(1), 1, 0), (0..=4, None, 1, 0)]
    {
        let stack = synth_stack(|stack| _ = fleet(stack, |fleet| fleet.size(size)));
        let group = stack
            .template()
            .resources()
            .find(|r| r.type_name().ends_with("::AutoScalingGroup"))
            .unwrap();
        let group = serde_json::Value::from(group.as_map().clone());
        assert_eq!(group["CreationPolicy"]["ResourceSignal"]["Count"].as_i64(), count);
        let rolling = &group["UpdatePolicy"]["AutoScalingRollingUpdate"];
        assert_eq!(
            [&rolling["MaxBatchSize"], &rolling["MinInstancesInService"]],
            [batch, in_service]
        );
        stack
            .assert_waits_for("Web/ASG", "Web/SignalPolicy")
            .assert_waits_for("Web/ASG", "Vpc/PrivateSubnet2");
        let data = json!({"MetadataOptions": {"HttpTokens": "required"}, "BlockDeviceMappings": [{"Ebs": {"Encrypted": true}}]});
        stack.assert_has_resource("AWS::EC2::LaunchTemplate", json!({"LaunchTemplateData": data}));
    }
}

fn three_steps(hosts: u32, second: Step) -> StackArtifact {
    synth_stack(|stack| {
        let fleet = fleet(stack, |fleet| fleet.size(hosts..=9));
        let steps = InstallSequence::on(&fleet).step("a", Packages::new(["a"])).step("b", second);
        stack.add("Installs", steps.step("c", Packages::new(["c"])));
    })
}

/// The paths, less their fingerprints, of the resources that are new or different in `new`.
fn changes(old: &StackArtifact, new: &StackArtifact) -> Vec<String> {
    let changed = new.constructs().iter().filter_map(|construct| {
        let resource = new.template().resource(construct.logical_id()?)?;
        match old.template().resource(resource.logical_id()) {
            None => Some(format!("new {}", &construct.path()[..construct.path().len() - 8])),
            Some(before) => {
                (before.as_map() != resource.as_map()).then(|| construct.path().to_owned())
            }
        }
    });
    Vec::from_iter(BTreeSet::from_iter(changed))
}

#[test]
fn editing_a_step_renames_its_handle_and_wait_and_changes_nothing_before_it() {
    let step = || Packages::new(["b"]).into_step();
    let old = three_steps(2, step());
    assert_eq!(old.text(), three_steps(2, step()).text());
    for edited in [
        Packages::new(["b2"]).into_step(),
        step().timeout(Duration::from_mins(11)),
        step().retries(1),
    ] {
        assert_eq!(
            changes(&old, &three_steps(2, edited)),
            [
                "Installs/b/Association",
                "Installs/c/Association",
                "new Installs/b/Done",
                "new Installs/b/Handle",
                "new Installs/c/Done",
                "new Installs/c/Handle",
            ]
        );
    }
    let resized = changes(&old, &three_steps(3, step()));
    assert_eq!(resized.iter().filter(|change| change.starts_with("new ")).count(), 6);
}

#[test]
fn the_chain_counts_every_host_and_a_second_sequence_follows_the_first() {
    let stack = synth_stack(|stack| {
        let fleet = fleet(stack, |fleet| fleet.size(6..=8));
        stack.add(
            "First",
            InstallSequence::on(&fleet)
                .step("a", Packages::new(["a"]))
                .step("b", CodeDeployAgent::new()),
        );
        stack.add(
            "Other",
            InstallSequence::on(Hosts::tagged("Team", "x", 6)).step("a", Reboot::new()),
        );
        stack.add("Second", InstallSequence::on(&fleet).step("a", Packages::new(["c"])));
    });
    stack
        .assert_waits_for("First/a/Association", "Web/ASG")
        .assert_waits_for("First/b/Association", "First/a")
        .assert_waits_for("Second/a/Association", "First");
    let of_type = |name| {
        stack.template().resources().filter(move |resource| resource.type_name().ends_with(name))
    };
    assert_eq!(
        Vec::from_iter(of_type("::WaitCondition").map(|wait| wait.property("Count").unwrap())),
        [6; 4]
    );
    assert_eq!(of_type("::Association").filter(|each| each.depends_on().count() == 0).count(), 1);
    let actions = of_type("IAM::Policy").flat_map(|policy| {
        policy.property("PolicyDocument").unwrap()["Statement"].as_array().unwrap()
    });
    assert_eq!(
        Vec::from_iter(actions.map(|statement| &statement["Action"])),
        ["cloudformation:SignalResource", "s3:GetObject"]
    );
}

#[test]
fn a_managed_policys_path_is_supplied_or_corrected() {
    let with = |name: &str| {
        problems(|stack| {
            _ = stack.add("R", Role::new(Principal::service("ec2")).managed_policy(name))
        })
    };
    assert_eq!(with("DatabaseAdministrator") + &with("job-function/DatabaseAdministrator"), "");
    for wrong in
        ["service-role/PowerUserAccess", "arn:aws:iam::aws:policy/job-function/PowerUserAccess"]
    {
        assert!(
            with(wrong).starts_with("error")
                && with(wrong).contains("the right path is PowerUserAccess")
        );
    }
    let unknown = with("AWSCodeDeployRoel");
    assert!(
        unknown.starts_with("warning")
            && unknown.contains("did you mean service-role/AWSCodeDeployRole?")
    );
}

#[test]
fn settings_that_cannot_work_are_mistakes() {
    let step = |step: Step| {
        problems(|stack| {
            _ = stack.add("I", InstallSequence::on(Hosts::instance("i-1")).step("s", step))
        })
    };
    let vpc = |vpc: Vpc| problems(|stack| _ = stack.add("V", vpc));
    let fleet = |change: fn(Fleet) -> Fleet| problems(|stack| _ = fleet(stack, change));
    for (found, expected) in [
        (
            step(Reboot::new().timeout(Duration::MAX).retries(u32::MAX)),
            "a wait condition allows 43200 s",
        ),
        (step(Packages::new([""; 0]).into_step()), "names no package"),
        (step(Script::from(&*"x".repeat(70_000)).into_step()), "the limit is 64000"),
        (
            step(Script::new().env("A", dynamic::secret("db")).into_step()),
            "a dynamic reference cannot be quoted",
        ),
        (step(Script::new().env("A B", "").into_step()), "is no shell variable's name"),
        (step(Script::from("\0").into_step()), "cannot hold a NUL"),
        (step(Repository::apt("../a", "b", "c").into_step()), "is no repository name"),
        (vpc(Vpc::new().cidr("10.0.0.0/27")), "4 subnets of /29 do not fit"),
        (vpc(Vpc::new().subnets([Subnets::Private])), "private subnets need public ones"),
        (step(CodeDeployAgent::new().into_step()), "so they are not granted"),
        (
            problems(|stack| _ = stack.tag("AWS:x", "y").add("V", Vpc::new())),
            "cannot be a tag's key",
        ),
        (fleet(|fleet| fleet.disk_gib(1)), "smaller than the image"),
        (fleet(|fleet| fleet.instance_type("")), "is not an instance type"),
        (fleet(|fleet| fleet.subnets(Subnets::Isolated)), "the VPC has no isolated subnets"),
        (fleet(|fleet| fleet.boot_timeout(Duration::from_hours(2))), "allows 0 to 3600 s"),
        (fleet(|fleet| fleet.user_data(&*"x".repeat(15_000))), "EC2 allows 16384"),
    ] {
        assert!(found.contains(expected), "{expected:?} is not in {found:?}");
    }
}

#[test]
fn a_step_may_name_its_own_fleet_and_follows_its_parameters_default() {
    let with_default = |version: u32| {
        synth_stack(|stack| {
            let fleet = fleet(stack, |fleet| fleet.size(6..=6));
            let version = stack.add("Version", formwork::Parameter::number().default(version));
            let own_group =
                Statement::allow(["autoscaling:SetInstanceHealth"]).on(fleet.resource());
            let steps = InstallSequence::on(&fleet)
                .step("long", Reboot::new().timeout(Duration::from_hours(1)));
            stack.add(
                "Installs",
                steps
                    .step("own", Script::new().env("V", version).needs(own_group))
                    .hosts_at_once(4),
            );
        })
    };
    let stack = with_default(1);
    assert!(changes(&stack, &with_default(2)).contains(&"new Installs/own/Done".to_owned()));
    // The agent's delay and a lock wait, then two waves of both steps.
    let timeout = (600 + 600 + 2 * ((3600 + 720) + (600 + 720))).to_string();
    stack
        .assert_has_resource("AWS::CloudFormation::WaitCondition", json!({"Timeout": timeout}))
        .assert_has_resource(
            "AWS::SSM::Association",
            json!({"MaxConcurrency": "4", "MaxErrors": "0"}),
        );
}

#[test]
fn an_internal_load_balancer_is_internal_in_any_subnets() {
    let stack = synth_stack(|stack| {
        let fleet = fleet(stack, |fleet| fleet);
        stack.add("Front", LoadBalancer::new(&fleet, 80).internal(Subnets::Public));
    });
    stack.assert_has_resource(
        "AWS::ElasticLoadBalancingV2::LoadBalancer",
        json!({"Scheme": "internal"}),
    );
}

#[test]
fn a_secret_in_a_script_gets_a_warning_and_too_many_steps_an_error() {
    let mut app =
        formwork::App::in_environment(formwork::Environment::new("dev").with_secret("key"));
    let settings: std::collections::BTreeMap<String, formwork::Secret> = app.settings().unwrap();
    let script = || Script::new().env("KEY", &settings["key"]);
    let mut stack = app.stack("Test");
    let vpc = stack.add("Vpc", Vpc::new());
    let fleet =
        stack.add("Web", Fleet::new(&vpc, Image::ubuntu_24_04()).size(2).user_data(script()));
    let steps =
        (0..20).fold(InstallSequence::on(&fleet), |all, n| all.step(&n.to_string(), "true"));
    stack.add("Installs", steps.step("last", script()));
    let said = app.synth().unwrap_err().to_string();
    assert!(
        said.matches("[secret-in-script]").count() == 2 && said.contains("has 21 steps"),
        "{said}"
    );
}
