//! Each mistake is reported once, with its construct path.

use std::time::Duration;

use formwork::policy::{CreationPolicy, RollingUpdate, UpdatePolicy};
use formwork::*;
use formwork_aws::cloudformation::WaitCondition;
use formwork_aws::ec2;
use formwork_aws::sqs::Queue;

#[track_caller]
fn assert_mistake(expected: &str, define: impl FnOnce(&mut App)) {
    let mut app = App::new();
    define(&mut app);
    let error = app.synth().expect_err("a mistake");
    let errors = error.diagnostics().iter().filter(|found| found.severity() == Severity::Error);
    let [found] = Vec::from_iter(errors)[..] else { panic!("not one mistake:\n{error}") };
    let text = format!("{} in {}: {}", found.rule(), found.subject().unwrap(), found.message());
    assert!(text.starts_with(expected), "{text}");
    assert_eq!(found.place().unwrap().file(), file!());
}

#[track_caller]
fn assert_stack_mistake(expected: &str, define: impl FnOnce(&mut Stack)) {
    assert_mistake(expected, |app| define(&mut app.stack("S")));
}

#[test]
fn names() {
    assert_mistake("invalid-id in ../x: ", |app| _ = app.stack("../x"));
    assert_mistake("duplicate-id in web: there is already a stack named \"Web\"", |app| {
        app.stack("Web");
        app.stack("web");
    });
    assert_stack_mistake(
        "duplicate-id in S/ab: the logical ID ab is also that of S/a-b",
        |stack| {
            stack.add("a-b", Queue::new());
            stack.add("ab", Parameter::string());
        },
    );
    assert_stack_mistake("duplicate-id in S/G: the ID \"G\" is already used", |stack| {
        stack.group("G").add("Q", Queue::new());
        stack.group("G").add("Q", Queue::new());
    });
    assert_stack_mistake("invalid-id in S/Q: \"a-b\" is not a logical ID", |stack| {
        let queue = stack.add("Q", Queue::new());
        stack.edit(queue).logical_id("a-b");
    });
}

#[test]
fn references() {
    assert_stack_mistake("dangling-reference in S/Q: this resource is reserved", |s| {
        _ = s.reserve::<Queue>("Q")
    });
    assert_stack_mistake(
        "dangling-reference in S/Q: this stack has no resource or parameter named \"Gone\"",
        |stack| {
            stack.add("Q", Queue::new().queue_name(sub!("a{}", fns::reference("Gone"))));
        },
    );
    assert_stack_mistake(
        "dangling-reference in S/Q: this handle belongs to another App",
        |stack| {
            let foreign = App::new().stack("S").add("Q", Queue::new());
            stack.add("Q", Queue::new().queue_name(foreign));
        },
    );
    assert_stack_mistake("dangling-reference in S/C: a condition cannot refer to S/Q", |stack| {
        let queue = stack.add("Q", Queue::new());
        stack.add("C", Condition::new(fns::equals(queue, "")));
    });
    assert_mistake("cross-stack-reference in B/O: exporting the NoEcho parameter A/P", |app| {
        let secret = app.stack("A").add("P", Parameter::string().no_echo());
        app.stack("B").output("O", secret);
    });
    assert_mistake("cross-stack-reference in B/O: A/Q is in another account", |app| {
        let queue = app.stack("A").account("111111111111").add("Q", Queue::new());
        app.stack("B").account("222222222222").output("O", queue);
    });
    assert_mistake("circular-dependency in A/O: these stacks wait for each other", |app| {
        let first = app.stack("A").add("Q", Queue::new());
        let second = app.stack("B").add("Q", Queue::new().queue_name(first));
        app.reopen(first).output("O", second);
    });
}

#[test]
fn limits() {
    let queue = |stack: &mut Stack| stack.add("Q", Queue::new());
    assert_stack_mistake("invalid-value in S/Q: a creation policy's timeout is 43201 s", |stack| {
        let queue = queue(stack);
        stack.edit(queue).creation_policy(CreationPolicy::signals(1, Duration::from_secs(43_201)));
    });
    assert_stack_mistake("invalid-value in S/Q: a rolling update's pause is 3660 s", |stack| {
        let queue = queue(stack);
        stack.edit(queue).update_policy(
            UpdatePolicy::new().rolling(RollingUpdate::new().pause(Duration::from_mins(61))),
        );
    });
    assert_stack_mistake(
        "value-out-of-range in S/W: Timeout is 46800, and AWS allows 0 to 43200",
        |stack| {
            stack.add("W", WaitCondition::new().timeout(Duration::from_hours(13)));
        },
    );
    assert_stack_mistake("quota-exceeded in S/O200: the stack has 201 outputs", |stack| {
        (0..201).for_each(|number| _ = stack.output(&format!("O{number}"), "x"));
    });
    assert_stack_mistake("quota-exceeded in S: the template has 1000", |stack| {
        stack.add("Big", RawResource::new("Custom::Big").set("Text", "x".repeat(1_000_000)));
    });
    let user_data = |bytes| {
        ec2::Instance::new().user_data(fns::base64(sub!(
            "{}{}",
            "x".repeat(bytes),
            pseudo::region()
        )))
    };
    assert_stack_mistake("quota-exceeded in S/Over: user data is at least 16385 bytes", |stack| {
        stack.add("Within", user_data(16_384));
        stack.add("Over", user_data(16_385));
    });
}

#[test]
fn edits() {
    assert_stack_mistake(
        "invalid-edit in S/Q: cannot change QueueName.A: `A` would be inside the result of Ref",
        |stack| {
            let queue = stack.add("Q", Queue::new().queue_name(pseudo::region()));
            stack.edit(queue).set("QueueName.A", 1);
        },
    );
    assert_stack_mistake("invalid-edit in S/G: this construct has no main resource", |stack| {
        let group = stack.group("G").node();
        stack.edit(group).logical_id("X");
    });
    assert_stack_mistake("defined-twice in S/Q: ", |stack| {
        let queue = stack.add("Q", Queue::new());
        stack.define(queue, Queue::new());
    });
}

#[test]
fn a_library_construct_blames_the_line_that_added_it() {
    assert_stack_mistake("invalid-value in S/Vpc: 10.0.0.1/16 does not start its block", |stack| {
        stack.add("Vpc", formwork_constructs::Vpc::new().cidr("10.0.0.1/16"));
    });
}

#[test]
fn a_deploy_time_value_in_format_is_a_mistake() {
    let mut app = formwork::App::new();
    let mut stack = app.stack("Demo");
    let queue = stack.add("Jobs", formwork_aws::sqs::Queue::new());
    let size = stack.add("Size", formwork::Parameter::number());
    for (id, text) in [
        ("A", format!("{:?}", queue.arn())),
        ("B", format!("{queue:?}")),
        ("C", format!("{size:?}")),
    ] {
        stack.output(id, formwork::sub!("to {}", text));
    }
    assert_eq!(app.synth().unwrap_err().to_string().matches("use `sub!`").count(), 3);
}

#[test]
fn a_values_warning_is_given_in_every_target_and_changes_nothing_else() {
    use formwork::{App, Diagnostic, Expr, RawResource};

    let synth = |value: Expr<String>| {
        let mut app = App::new();
        app.stack("A").add("R", RawResource::new("Custom::R").set("Text", &value));
        app.stack_for("B", formwork_terraform::Terraform::new())
            .add("r", RawResource::new("terraform_data").set("input", &value));
        let object = formwork_kubernetes::Object::named("v1", "Thing", "r").set("text", &value);
        app.stack_for("C", formwork_kubernetes::Kubernetes::new()).add("r", object);
        let assembly = app.synth().unwrap();
        let texts = Vec::from_iter(assembly.stacks().iter().map(|stack| stack.text().to_owned()));
        (texts, assembly.warnings().len())
    };
    let value = Expr::<String>::new("${a}");
    let (plain, doubtful) = (value.clone(), value.with_warning(Diagnostic::warning("doubt", "hm")));
    assert_eq!(synth(doubtful), (synth(plain).0, 3));
}

#[test]
fn a_function_of_another_target_is_refused() {
    let mut app = App::new();
    let index = formwork_terraform::fns::count_index();
    app.stack("A").add("R", RawResource::new("A::B::C").set("Index", index));
    assert_eq!(
        app.synth().unwrap_err().diagnostics()[0].message(),
        "`terraform:code` is for Terraform, and this is a CloudFormation stack"
    );
}

#[test]
fn a_setting_that_does_not_fit_is_named() {
    #[derive(Debug, serde::Deserialize)]
    struct Settings {
        port: String,
        zones: Vec<String>,
    }
    let given = formwork::Environment::new("dev").with_setting("port", 8080);
    let read = |environment| App::in_environment(environment).settings::<Settings>();

    let settings = read(given.clone().with_setting("zones", vec![1, 2])).unwrap();
    assert_eq!((&*settings.port, settings.zones.concat()), ("8080", "12".to_owned()));
    for (environment, problem) in [
        (given.clone(), "dev: missing field `zones`"),
        (given.clone().with_setting("zones", 2), "dev, `zones`: invalid type: integer `2`"),
        (given.with_secret("zones"), "dev, `zones`: it is a secret"),
    ] {
        let message = read(environment).unwrap_err().to_string();
        assert!(message.contains(problem), "{message}");
        assert!(message.contains("`synth config set zones VALUE`"), "{message}");
    }
}
