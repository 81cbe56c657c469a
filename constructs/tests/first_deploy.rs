//! What would fail, or go wrong, in a first deploy to a real account.

use formwork::testing::synth_stack;
use formwork::{App, Parameter, Severity, Stack, StackArtifact, json, pseudo, sub};
use formwork_aws::iam::{OidcProvider, SamlProvider};
use formwork_constructs::*;
use serde_json::Value;

/// Each mistake and warning, as `SEVERITY RULE SUBJECT`.
fn reports(define: impl FnOnce(&mut Stack)) -> Vec<String> {
    let mut app = App::new();
    define(&mut app.stack("S"));
    let found = match app.synth() {
        Ok(assembly) => assembly.warnings().to_vec(),
        Err(error) => error.diagnostics().to_vec(),
    };
    let lines =
        found.iter().map(|d| format!("{} {} {}", d.severity(), d.rule(), d.subject().unwrap()));
    lines.collect()
}

fn add_fleet(stack: &mut Stack, image: Image, change: impl FnOnce(Fleet) -> Fleet) -> FleetHandle {
    let vpc = stack.add("Vpc", Vpc::new());
    stack.add("Web", change(Fleet::new(&vpc, image)))
}

fn ubuntu(stack: &mut Stack) -> FleetHandle {
    add_fleet(stack, Image::ubuntu_24_04(), |fleet| fleet)
}

fn only(stack: &StackArtifact, type_name: &str) -> Value {
    let found = Vec::from_iter(stack.template().resources().filter(|r| r.type_name() == type_name));
    assert_eq!(found.len(), 1, "{type_name}");
    found[0].as_map().clone().into()
}

const NONE: [&str; 0] = [];

#[test]
fn a_bucket_goes_with_its_failed_create_and_stays_after_that() {
    let stack = synth_stack(|stack| _ = stack.add("B", Bucket::new().name("shop-releases")));
    let bucket = only(&stack, "AWS::S3::Bucket");
    assert_eq!(bucket["DeletionPolicy"], "RetainExceptOnCreate");
    assert_eq!(bucket["UpdateReplacePolicy"], "Retain");
}

#[test]
fn a_rolling_update_keeps_within_cloudformations_limits() {
    let policy = |size: u32| {
        let stack = synth_stack(|stack| _ = add_fleet(stack, Image::debian_12(), |f| f.size(size)));
        only(&stack, "AWS::AutoScaling::AutoScalingGroup")["UpdatePolicy"].take()
    };
    assert_eq!(policy(0).get("AutoScalingRollingUpdate"), None);
    assert_eq!(policy(299)["AutoScalingRollingUpdate"]["MaxBatchSize"], 99);
    assert_eq!(policy(900)["AutoScalingRollingUpdate"]["MaxBatchSize"], 100);
}

#[test]
fn code_deploy_wants_an_agent_wherever_in_the_program_that_is_installed() {
    let with = |after: fn(&mut Stack, &FleetHandle)| {
        reports(|stack| {
            let fleet = ubuntu(stack);
            stack.add("Deploy", CodeDeploy::new(&fleet));
            after(stack, &fleet);
        })
    };
    let missing = ["warning agent-missing S/Deploy"];
    assert_eq!(with(|_, _| {}), missing);
    assert_eq!(
        with(|stack, fleet| _ =
            stack.add("I", InstallSequence::on(fleet).step("a", "# codedeploy-agent"))),
        missing
    );
    let on_another_fleet: fn(&mut Stack, &FleetHandle) = |stack, _| {
        let vpc = stack.add("Vpc2", Vpc::new());
        let other = stack.add("Other", Fleet::new(&vpc, Image::debian_12()));
        stack.add("I", InstallSequence::on(&other).step("a", CodeDeployAgent::new()));
    };
    assert_eq!(with(on_another_fleet), missing);

    let installs: [fn(&mut Stack, &FleetHandle); 3] = [
        |stack, fleet| {
            _ = stack.add("I", InstallSequence::on(fleet).step("a", CodeDeployAgent::new()))
        },
        |stack, fleet| {
            let package = Document::package("AWSCodeDeployAgentV2");
            stack.add("I", InstallSequence::on(fleet).step("a", package));
        },
        |stack, fleet| {
            let tagged = Hosts::tagged("Name", "S/Web", 1).role(&fleet.role());
            stack.add("I", InstallSequence::on(tagged).step("a", CodeDeployAgent::new()));
        },
    ];
    for install in installs {
        assert_eq!(with(install), NONE);
    }
    let from_user_data = reports(|stack| {
        let script = "curl -O https://aws-codedeploy-eu-west-1.s3.amazonaws.com/latest/install";
        let fleet = add_fleet(stack, Image::debian_12(), |fleet| fleet.user_data(script));
        stack.add("Deploy", CodeDeploy::new(&fleet));
    });
    let from_the_image = reports(|stack| {
        let fleet = ubuntu(stack);
        stack.add("Deploy", CodeDeploy::new(&fleet).assume_agent());
    });
    assert_eq!([from_user_data, from_the_image], [NONE, NONE]);
}

#[test]
fn the_agent_must_be_the_last_step_of_the_only_sequence() {
    let with = |sequences: &[&[&str]]| {
        reports(|stack| {
            let fleet = ubuntu(stack);
            for (number, names) in sequences.iter().enumerate() {
                let mut sequence = InstallSequence::on(&fleet);
                for &name in *names {
                    sequence = match name {
                        "agent" => sequence.step(name, CodeDeployAgent::new()),
                        _ => sequence.step(name, Reboot::new()),
                    };
                }
                stack.add(&format!("I{number}"), sequence);
            }
            stack.add("Others", InstallSequence::on(Hosts::instance("i-1")).step("a", "true"));
        })
    };
    assert_eq!(with(&[&["a", "b", "agent"]]), NONE);
    assert_eq!(with(&[&["agent", "a", "b"]]), ["warning agent-not-last S/I0/a"]);
    assert_eq!(with(&[&["agent"], &["a"]]), ["warning agent-not-last S/I1/a"]);
    assert_eq!(with(&[&["a"], &["agent"]]), ["warning agent-not-last S/I1/agent"]);
}

#[test]
fn a_step_for_another_system_is_an_error_only_if_the_deploy_is_sure_to_fail() {
    let amazon = Image::amazon_linux_2023;
    let ppa = || Repository::ppa("ondrej/php").into_step();
    let apt = || Repository::apt("a", "https://a.example stable main", "https://a.example/key");
    let dnf = || Repository::dnf("a", "https://a.example", "https://a.example/key").into_step();
    let either = "if command -v dnf; then\ndnf install -y a\nelse\napt-get install -y a\nfi";
    let (error, warning) = (Some(Severity::Error), Some(Severity::Warning));
    for (image, hosts, step, severity) in [
        (amazon(), 1, ppa(), error),
        (amazon(), 1, apt().retries(1), error),
        (amazon(), 0, ppa(), warning),
        (amazon().pinned("ami-0123456789abcdef0"), 1, ppa(), warning),
        (amazon(), 1, "sudo apt-get install -y nginx".into_step(), warning),
        (Image::debian_12(), 1, ppa(), warning),
        (Image::debian_12(), 1, dnf(), warning),
        (Image::ubuntu_22_04(), 1, "set -x\nyum install -y nginx".into_step(), warning),
        (amazon(), 1, "# not dnf\ncd /tmp && A=b apt-get install -y a".into_step(), warning),
        (amazon(), 1, dnf(), None),
        (amazon(), 1, Script::new().file("/a.sh", "date\napt-get update").into_step(), None),
        (amazon(), 1, Packages::new(["nginx"]).into_step(), None),
        (amazon(), 1, either.into_step(), None),
        (amazon(), 1, "docker run debian apt-get --version".into_step(), None),
        (Image::debian_12(), 1, apt().into_step(), None),
    ] {
        let case = format!("{image:?} {step:?}");
        let found = reports(|stack| {
            let fleet = add_fleet(stack, image, |fleet| fleet.size(hosts..=2));
            stack.add("I", InstallSequence::on(&fleet).step("a", step));
        });
        let expected = severity.map(|severity| format!("{severity} wrong-package-manager S/I/a"));
        assert_eq!(found, expected.as_slice(), "{case}");
    }
    let user_data = reports(|stack| _ = add_fleet(stack, amazon(), |f| f.user_data("apt update")));
    assert_eq!(user_data, ["warning wrong-package-manager S/Web"]);
}

#[test]
fn version_1_of_the_agent_gets_a_warning_where_it_has_no_package() {
    let with = |image, instance_type: &str, step: Step| {
        reports(|stack| {
            let fleet = add_fleet(stack, image, |fleet| fleet.instance_type(instance_type));
            stack.add("I", InstallSequence::on(&fleet).step("a", step));
        })
    };
    let old = || CodeDeployAgent::new().version_1().into_step();
    let package = Document::package("AWSCodeDeployAgent").into_step();
    let warning = ["warning unsupported-agent S/I/a"];
    assert_eq!(with(Image::ubuntu_24_04(), "t3.micro", old()), warning);
    assert_eq!(with(Image::debian_12(), "t3.micro", package), warning);
    assert_eq!(with(Image::ubuntu_22_04(), "t4g.micro", old()), warning);
    assert_eq!(with(Image::ubuntu_22_04(), "t3.micro", old()), NONE);
    assert_eq!(with(Image::amazon_linux_2023(), "t4g.micro", old()), NONE);
}

/// A change to user data replaces every host, so only the image that needs one gets it.
#[test]
fn only_ubuntu_22_04_shows_the_reason_for_a_refused_signal() {
    let shows = |image| {
        let stack = synth_stack(|stack| _ = add_fleet(stack, image, |fleet| fleet));
        (stack.text().contains("--fail-with-body"), stack.text().contains("as is usual"))
    };
    assert_eq!(shows(Image::ubuntu_22_04()), (true, false));
    for image in [Image::ubuntu_24_04(), Image::debian_12(), Image::amazon_linux_2023()] {
        assert_eq!(shows(image), (false, true));
    }
}

/// Releases of the helpers from 2.0-31 run on Python 3.12, and those before 2.0-39 need setuptools.
#[test]
fn ubuntu_24_04_gets_the_latest_cfn_init_with_setuptools_in_a_virtual_environment() {
    let init = Init::new().command("true");
    let stack = synth_stack(|stack| _ = add_fleet(stack, Image::ubuntu_24_04(), |f| f.init(init)));
    let install = stack.text().lines().find(|line| line.contains("/opt/aws/bin/pip")).unwrap();
    assert!(
        install.contains("setuptools<81") && install.contains("py3-latest.tar.gz"),
        "{install}"
    );
}

#[test]
fn code_deploys_role_has_what_a_deployment_in_place_needs_and_no_more() {
    let stack = synth_stack(|stack| {
        let fleet = ubuntu(stack);
        stack.add("Deploy", CodeDeploy::new(&fleet).assume_agent());
    });
    assert!(stack.text().contains("policy/service-role/AWSCodeDeployRole"));
    assert!(!stack.text().contains("iam:PassRole") && !stack.text().contains("BLUE_GREEN"));
}

#[test]
fn cfn_init_can_make_an_empty_file_and_fetch_a_private_archive() {
    let stack = synth_stack(|stack| {
        let init = Init::new().file("/etc/app/it's on", "", 0o600).private_archive(
            "/srv/app",
            "shop.releases",
            "v 1+2/app.tgz",
        );
        add_fleet(stack, Image::amazon_linux_2023(), |fleet| fleet.init(init));
    });
    let metadata = only(&stack, "AWS::EC2::LaunchTemplate")["Metadata"].take();
    let init = &metadata["AWS::CloudFormation::Init"];
    assert_eq!(
        init["step1"]["commands"]["run"]["command"],
        r"install -D -m 000600 -- /dev/null '/etc/app/it'\''s on'"
    );
    assert_eq!(
        init["step2"]["sources"]["/srv/app"]["Fn::Sub"],
        "https://s3.${AWS::Region}.${AWS::URLSuffix}/shop.releases/v%201%2B2/app.tgz"
    );
    assert_eq!(
        metadata["AWS::CloudFormation::Authentication"]["Hosts"],
        serde_json::json!({
            "type": "S3",
            "roleName": {"Ref": "WebInstanceRole1878C71A"},
            "buckets": ["shop.releases"],
        })
    );
    stack.assert_waits_for("Web/ASG", "Web/InitPolicy");
    let mut policies =
        stack.template().resources().filter(|r| r.logical_id().contains("InitPolicy"));
    let read = &policies.next().unwrap().property("PolicyDocument").unwrap()["Statement"][0];
    assert_eq!(read["Action"], "s3:GetObject");
    assert_eq!(
        read["Resource"]["Fn::Sub"],
        "arn:${AWS::Partition}:s3:::shop.releases/v 1+2/app.tgz"
    );
}

#[test]
fn a_federated_principal_gets_the_action_of_its_provider() {
    let action = |principal: fn(&mut Stack) -> Principal| {
        let stack = synth_stack(|stack| {
            let principal = principal(stack);
            stack.add("R", Role::new(principal));
        });
        let role = only(&stack, "AWS::IAM::Role");
        role["Properties"]["AssumeRolePolicyDocument"]["Statement"][0]["Action"].clone()
    };
    let saml: [fn(&mut Stack) -> Principal; 5] = [
        |_| Principal::federated("arn:aws:iam::123456789012:saml-provider/Okta"),
        |_| Principal::federated(sub!("arn:aws:iam::{}:saml-provider/A", pseudo::account_id())),
        |stack| Principal::federated(stack.add("P", SamlProvider::new())),
        |stack| Principal::federated(stack.add("P", SamlProvider::new()).arn()),
        |stack| Principal::saml(stack.add("P", Parameter::string())),
    ];
    for principal in saml {
        assert_eq!(action(principal), "sts:AssumeRoleWithSAML");
    }
    let oidc: [fn(&mut Stack) -> Principal; 4] = [
        |_| Principal::federated("arn:aws:iam::123456789012:oidc-provider/ci.example.com"),
        |_| Principal::federated("cognito-identity.amazonaws.com"),
        |stack| Principal::federated(stack.add("P", OidcProvider::new())),
        |stack| Principal::federated(stack.add("P", Parameter::string())),
    ];
    for principal in oidc {
        assert_eq!(action(principal), "sts:AssumeRoleWithWebIdentity");
    }
}

fn statement(conditions: &[(&str, &str, &str)]) -> Statement {
    let mut statement = Statement::deny(["s3:*"]).on("*");
    for (operator, key, value) in conditions {
        statement = statement.when(operator, key, *value);
    }
    statement
}

#[test]
fn a_second_condition_on_a_key_holds_as_well_as_the_first() {
    let (not, like, any_not) = ("StringNotEquals", "StringLike", "ForAnyValue:StringNotEquals");
    for (conditions, expected) in [
        (
            &[(not, "k", "a"), (not, "K", "b"), (not, "k", "c")][..],
            json!({not: {"k": ["a", "b", "c"]}}),
        ),
        (&[(like, "k", "a*"), (like, "k", "a*")], json!({like: {"k": "a*"}})),
        (&[(like, "k", "a*"), (like, "j", "*b")], json!({like: {"j": "*b", "k": "a*"}})),
        (
            &[(like, "k", "a*"), (like, "k", "*b")],
            json!({like: {"k": "a*"}, "StringLikeIfExists": {"k": "*b"}}),
        ),
        (
            &[(any_not, "k", "a"), (any_not, "k", "b")],
            json!({any_not: {"k": "a"}, "ForAnyValue:StringNotEqualsIfExists": {"k": "b"}}),
        ),
    ] {
        let written = json!(statement(conditions)).to_literal().unwrap();
        assert_eq!(written["Condition"], expected.to_literal().unwrap());
    }
}

#[test]
fn conditions_that_cannot_both_hold_are_a_mistake_and_doubtful_ones_get_a_warning() {
    let with = |operator: &str, values: &[&str]| {
        let conditions = Vec::from_iter(values.iter().map(|&value| (operator, "k", value)));
        let role = Role::new(Principal::service("ec2")).statement(statement(&conditions));
        reports(|stack| _ = stack.add("R", role))
    };
    let (warning, mistake) = (
        "warning repeated-condition S/R/DefaultPolicy/Resource",
        "error invalid-value S/R/DefaultPolicy/Resource",
    );
    assert_eq!(with("StringNotLike", &["a", "b", "c"]), NONE);
    assert_eq!(with("IpAddress", &["10.0.0.0/8", "192.0.2.0/24"]), [warning]);
    assert_eq!(with("StringEquals", &["a", "b"]), [mistake]);
    assert_eq!(with("Null", &["true", "false"]), [mistake]);
    assert_eq!(with("StringLike", &["a*", "*b", "*c*"]), [mistake, warning]);
    assert_eq!(with("StringLike", &["a*", "*b", "*b"]), [warning]);
    assert_eq!(with("StringEquals", &["${aws:PrincipalTag/team}", "blue"]), [warning]);
}

#[test]
fn deploy_time_values_join_a_negated_list_and_a_warning_follows_its_statement_anywhere() {
    let stack = synth_stack(|stack| {
        let mut deny = Statement::deny(["s3:*"]).on("*");
        for name in ["A", "B", "C"] {
            deny = deny.when("StringNotEquals", "k", stack.add(name, Parameter::string()));
        }
        stack.add("R", Role::new(Principal::service("ec2")).statement(deny));
    });
    let policy = only(&stack, "AWS::IAM::Policy");
    assert_eq!(
        policy["Properties"]["PolicyDocument"]["Statement"][0]["Condition"]["StringNotEquals"]["k"],
        serde_json::json!([{"Ref": "A"}, {"Ref": "B"}, {"Ref": "C"}])
    );
    let both = statement(&[("StringLike", "k", "a*"), ("StringLike", "k", "b*")]);
    let raw = formwork::RawResource::new("Custom::Policy").set("Statement", both);
    assert_eq!(reports(|stack| _ = stack.add("P", raw)), ["warning repeated-condition S/P"]);
}
