//! The whole template language, and the ways out of it.

use std::time::Duration;

use formwork::policy::{CreationPolicy, Removal, RollingUpdate, UpdatePolicy};
use formwork::*;
use formwork_aws::sqs::Queue;
use formwork_aws::{Tag, autoscaling, cloudformation, ec2, ssm};

fn text(value: impl IntoExpr<String>) -> ssm::Parameter {
    ssm::Parameter::new().r#type("String").value(value)
}

fn everything() -> Assembly {
    let mut app = App::new();
    let mut stack = app.stack("Language");
    // Added out of order, to show that the sections are not.
    let queue = stack.reserve::<Queue>("Jobs");
    stack.add(
        "Url",
        Output::new(queue)
            .description("Where to send jobs")
            .export(sub!("{}-jobs", pseudo::stack_name())),
    );
    stack
        .transform("AWS::LanguageExtensions")
        .description("Every section and function")
        .metadata("Owner", "web");
    let stage =
        stack.add("Stage", Parameter::string().default("dev").allowed_values(["dev", "prod"]));
    let size = stack.add("Size", Parameter::number().default(1).range(1, 9));
    let zones = stack.add("Zones", Parameter::list().default(["a", "b"]));
    stack.add(
        "ProdZones",
        Rule::new()
            .when(fns::equals(stage, "prod"))
            .assert(fns::contains(zones, "a"), "prod needs a"),
    );
    let delays =
        stack.add("Delays", Mapping::new().entry("dev", "Jobs", 0).entry("prod", "Jobs", 60));
    let is_prod = stack.add("IsProd", Condition::new(fns::equals(stage, "prod")));
    let test = fns::and(list![
        is_prod,
        fns::or([fns::not(fns::equals(size, 1)), fns::equals(pseudo::region(), "eu-west-1")])
    ]);
    let is_big = stack.add("IsBig", Condition::new(test));

    let key = stack.add("Key", text(fns::import_value("shared-key")));
    stack.define(
        queue,
        Queue::new()
            .queue_name(fns::only_if(is_prod, "jobs"))
            .delay_seconds(delays.find(stage, "Jobs"))
            .kms_master_key_id(key.value()),
    );
    stack
        .edit(queue)
        .deletion_policy(Removal::RetainExceptOnCreate)
        .update_replace_policy(fns::if_else(is_big, Removal::Retain, Removal::Delete));
    stack.add("Block", text(fns::select(1, fns::cidr("10.0.0.0/16", 4, 8))));
    stack.add("Zone", text(fns::join("+", fns::split(",", fns::select(0, fns::get_azs())))));
    stack.add("Remote", text(fns::get_stack_output("Other", "Name").region("eu-west-1")));
    stack.add("Stored", text(sub!("{}/{}", dynamic::ssm("/app/host"), fns::base64(stage))));
    stack.add("Json", text(fns::call("Fn::ToJsonString", json!({"queue": queue.arn()}))));

    let launch = autoscaling::auto_scaling_group::LaunchTemplateSpecification::new()
        .launch_template_name("web")
        .version(1);
    let group =
        autoscaling::AutoScalingGroup::new().min_size(size).max_size(9).launch_template(launch);
    let group = stack.add("Group", group.availability_zones(fns::get_azs()));
    let rolling = RollingUpdate::new()
        .max_batch_size(2)
        .min_in_service(size)
        .wait_for_signals(Duration::from_secs(90));
    stack
        .edit(group)
        .condition(is_big)
        .depends_on(queue)
        .metadata("Note", "beside the properties")
        .creation_policy(
            CreationPolicy::signals(size, Duration::from_hours(12)).min_successful_percent(50),
        )
        .update_policy(UpdatePolicy::new().rolling(rolling));
    let handle = stack.add("Handle", cloudformation::WaitConditionHandle::new());
    stack.add(
        "Wait",
        cloudformation::WaitCondition::new().handle(handle).timeout(Duration::from_millis(59_001)),
    );
    app.synth().unwrap()
}

#[test]
fn every_section_and_function() {
    assert_snapshot!(everything().stacks()[0], "snapshots/language");
}

#[test]
fn cfn_lint_accepts_every_section_and_function() {
    let Some(errors) = testkit::cfn_lint_errors(&everything()) else { return };
    assert!(errors.is_empty(), "{errors:#?}");
}

#[test]
fn tags_flow_down_in_each_types_shape_and_the_nearest_wins() {
    let mut app = App::new();
    let mut stack = app.stack("Tags");
    let mut inner = stack.group("Inner");
    inner.add("Queue", Queue::new().tags([Tag::new("own", "mine")]));
    inner.tag("team", "inner");
    let group = stack.add("Group", autoscaling::AutoScalingGroup::new().min_size(0).max_size(1));
    stack.edit(group).untag("own");
    stack.add("Map", text("x"));
    stack.add("Untaggable", cloudformation::WaitConditionHandle::new());
    app.tag("team", "app").tag("own", "app");
    let assembly = app.synth().unwrap();
    let stack = &assembly.stacks()[0];
    stack
        .assert_has_resource(
            "AWS::SQS::Queue",
            json!({"Tags": [{"Key": "own", "Value": "mine"}, {"Key": "team", "Value": "inner"}]}),
        )
        .assert_has_resource(
            "AWS::AutoScaling::AutoScalingGroup",
            json!({"Tags": [{"Key": "team", "PropagateAtLaunch": true}]}),
        )
        .assert_has_resource("AWS::SSM::Parameter", json!({"Tags": {"team": "app", "own": "app"}}));
    assert_eq!(stack.template().resource("Untaggable").unwrap().as_map().len(), 1);
}

#[test]
fn a_construct_can_depend_on_a_construct() {
    let stack = testing::synth_stack(|stack| {
        let [first, second] = ["First", "Second"].map(|id| stack.group(id).node());
        stack.edit(first).depends_on(second);
        // These come after the dependency, and are covered all the same.
        for (group, id) in [(first, "A"), (first, "B"), (second, "C"), (second, "D")] {
            stack.scope_of(group).add(id, Queue::new());
        }
        let last = stack.add("Last", Queue::new());
        let all = stack.node();
        stack.edit(last).depends_on(all);
    });
    stack.assert_waits_for("First", "Second").assert_waits_for("Last", "First");
}

#[test]
fn overrides_apply_last_and_pass_the_schema() {
    let stack = testing::synth_stack(|stack| {
        let queue = stack.tag("a", "b").add("Jobs", Queue::new().queue_name("x").delay_seconds(1));
        stack
            .edit(queue)
            .set("DelaySeconds", 5000)
            .set(r"New.dotted\.key.0", true)
            .set("Tags.0.Value", "c")
            .unset("QueueName");
    });
    let properties = &stack.template().resource("Jobs").unwrap().as_map()["Properties"];
    assert_eq!(
        properties.to_string(),
        r#"{"DelaySeconds":5000,"Tags":[{"Key":"a","Value":"c"}],"New":{"dotted.key":[true]}}"#
    );
}

#[test]
fn lists_conditions_and_regions_cross_stacks() {
    let mut app = App::new();
    let consumer = app.stack("Consumer").region("eu-west-1").node();
    let mut producer = app.stack("Producer");
    let vpc = producer.region("eu-west-1").add("Vpc", ec2::Vpc::new());
    let always = producer.add("Always", Condition::new(fns::equals(1, 1)));
    producer.edit(vpc).condition(always);
    app.reopen(consumer).add("Blocks", text(fns::select(0, vpc.ipv6_cidr_blocks())));
    app.stack("Far").region("us-east-1").add("Id", text(vpc));
    let assembly = app.synth().unwrap();
    assert_eq!(
        Vec::from_iter(assembly.stacks().iter().map(StackArtifact::name)),
        ["Producer", "Consumer", "Far"]
    );
    for stack in assembly.stacks() {
        assert_snapshot!(stack, "snapshots/language");
    }
}

#[test]
fn a_kept_export_leaves_the_producer_as_it_was() {
    let producer = |is_used: bool| {
        let mut app = App::new();
        let mut stack = app.stack("Producer");
        let queue = stack.add("Queue", Queue::new());
        if is_used {
            app.stack("Consumer").add("Arn", text(queue.arn()));
        } else {
            stack.keep_export(queue.arn());
        }
        app.synth().unwrap().stacks()[0].text().to_owned()
    };
    assert!(producer(true).contains("Export"));
    assert_eq!(producer(true), producer(false));
}

#[test]
fn a_chain_ten_thousand_long_overflows_no_stack() {
    let chain = |per_stack: usize| {
        let mut app = App::new();
        let mut previous = Expr::<String>::new("start");
        for number in 0..10_000 / per_stack {
            let mut stack = app.stack(&format!("S{number}"));
            for link in 0..per_stack {
                previous = stack.add(&format!("R{link}"), text(previous)).value();
            }
        }
        app.synth()
    };
    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    let checks = move || {
        assert_eq!(chain(500).unwrap().stacks().len(), 20);
        assert_eq!(chain(1).unwrap().stacks().len(), 10_000);
        assert!(
            chain(10_000).unwrap_err().diagnostics().iter().all(|d| d.rule() == "quota-exceeded")
        );
    };
    small_stack.spawn(checks).unwrap().join().unwrap();
}

#[test]
fn failed_assertions_show_the_nearest_miss() {
    let stack = testing::synth_stack(|stack| {
        let far = stack.add("Far", Queue::new());
        stack.add("Near", Queue::new().delay_seconds(5).queue_name(far));
    });
    let failure = |assertion: &dyn Fn()| {
        let panic = std::panic::catch_unwind(std::panic::AssertUnwindSafe(assertion)).unwrap_err();
        *panic.downcast::<String>().unwrap()
    };
    let wanted = json!({"DelaySeconds": 5, "QueueName": "jobs"});
    assert_eq!(
        [
            failure(&|| _ = stack.assert_has_resource("AWS::SQS::Queue", &wanted)),
            failure(&|| _ = stack.assert_resource_count("AWS::SQS::Queu", 2)),
            failure(&|| _ = stack.assert_waits_for("Far", "Near")),
            failure(&|| _ = stack.assert_waits_for("Naer", "Far")),
        ],
        [
            "no AWS::SQS::Queue has these properties; the nearest is Near:\n  \
             Properties.QueueName: expected \"jobs\", found {\"Ref\":\"Far\"}",
            "expected 2 of AWS::SQS::Queu, found 0; did you mean AWS::SQS::Queue?",
            "Far does not wait for Near, which waits for it instead; it waits for {}",
            "no resource is at \"Naer\"; did you mean Near?",
        ]
    );
}

#[test]
fn allowed_rules_add_up_in_the_metadata_of_every_resource_below() {
    let stack = testing::synth_stack(|stack| {
        let queue = stack.add("Jobs", Queue::new());
        let all = stack.node();
        stack.edit(queue).allow("one", "first");
        stack.edit(all).allow("two", "second");
    });
    let metadata = &stack.template().resource("Jobs").unwrap().as_map()["Metadata"];
    assert_eq!(metadata.to_string(), r#"{"Formwork":{"Allow":{"one":"first","two":"second"}}}"#);
}

#[test]
fn a_secret_becomes_a_no_echo_parameter_and_never_an_output() {
    #[derive(serde::Deserialize)]
    struct Settings {
        port: String,
        key: formwork::Secret,
    }
    let environment = formwork::Environment::new("dev").with_setting("port", 80).with_secret("key");
    let mut app = formwork::App::in_environment(environment);
    let Settings { port, key } = app.settings().unwrap();
    let thing = formwork::RawResource::new("Custom::Thing")
        .set("Url", formwork::sub!("{}@host:{}", &key, port));
    let thing = app.stack("Demo").add("Thing", thing);
    let stack = app.synth().unwrap().stacks()[0].clone();
    assert_eq!(Vec::from_iter(stack.secrets()), [("SecretskeyFE261C09", "key")]);
    assert_eq!(stack.template().as_map()["Parameters"]["SecretskeyFE261C09"]["NoEcho"], true);
    assert!(stack.text().contains("${SecretskeyFE261C09}@host:80"));
    app.reopen(thing).output("Leak", key);
    assert!(app.synth().unwrap_err().to_string().contains("would reveal the secret `key`"));
}

#[test]
fn depends_on_a_construct_leaves_out_only_what_a_sure_reference_waits_for() {
    use formwork_aws::sqs::Queue;

    let stack = formwork::testing::synth_stack(|stack| {
        let flag = stack.add("Flag", formwork::Parameter::string());
        let is_on = stack.add("IsOn", formwork::Condition::new(fns::equals(flag, "on")));
        let mut group = stack.group("G");
        let [sure, maybe, _] = ["Sure", "Maybe", "Other"].map(|id| group.add(id, Queue::new()));
        let group = group.node();
        let uses = json!({"a": sure.arn(), "b": fns::if_else(is_on, maybe.arn(), "none")});
        let user = stack.add("User", Queue::new().redrive_policy(uses));
        stack.edit(user).depends_on(group);
        let explicit = stack.add("Explicit", Queue::new().queue_name(sure));
        stack.edit(explicit).depends_on(sure);
    });
    let waits = |id| {
        let names = stack.template().resource(id).unwrap().depends_on();
        Vec::from_iter(names.map(|name| stack.construct(name).unwrap().path()))
    };
    assert_eq!(waits("User"), ["G/Maybe", "G/Other"]);
    assert_eq!(waits("Explicit"), ["G/Sure"]);
    stack.assert_waits_for("User", "G");
}
