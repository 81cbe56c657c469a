use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use formwork::{ErrorKind, RawResource, StackArtifact, json, sub};
use formwork_terraform::{Action, Backend, Event, Output, Provider, Runner, Variable};

use super::{addresses, apply, runner, stack};

fn files(text: &str) -> StackArtifact {
    stack(|stack| {
        for name in ["local", "null", "random"] {
            stack.add(name, Provider::new(&format!("hashicorp/{name}")));
        }
        let token = stack.add("token", Variable::string().sensitive());
        let words = stack.add("words", Variable::list().default(["none"]));
        let pet = stack.add("pet", RawResource::new("random_pet"));
        for name in ["a", "b"] {
            let file = RawResource::new("local_file").set("filename", name);
            stack.add(name, file.set("content", sub!("{} {}", text, pet)));
        }
        stack.add("mark", RawResource::new("null_resource").set("triggers", [("token", &token)]));
        stack.output("secret", token);
        stack.add("listed", Output::new(words));
    })
}

fn provisioned(command: &str) -> StackArtifact {
    stack(|stack| {
        let first = stack.add("first", RawResource::new("terraform_data"));
        let second = stack.add("second", RawResource::new("terraform_data"));
        stack
            .edit(second)
            .depends_on(first)
            .set_attribute("provisioner", json!([{"local-exec": {"command": command}}]));
    })
}

#[test]
fn init_plan_apply_update_target_and_destroy() {
    let Some(runner) = runner() else { return };
    let events = Arc::new(Mutex::new(Vec::new()));
    let seen = events.clone();
    let runner =
        (runner.variable("token", "hunter2").variable("words", ["${a}", "b"]).parallelism(2))
            .on_event(move |event| seen.lock().unwrap().push(event.clone()));
    let read = |name| fs::read_to_string(runner.folder().join(name)).unwrap();
    runner.write(&files("one")).unwrap();
    runner.init().unwrap();
    assert_eq!(runner.validate().unwrap(), []);
    let plan = runner.plan().unwrap();
    assert!(
        plan.has_changes() && plan.changes().iter().all(|change| change.action == Action::Create)
    );
    assert_eq!(plan.changes().len(), 6);
    assert!(!format!("{plan:?}").contains("hunter2"));
    let kept = runner.folder().join("kept.plan");
    plan.save_as(&kept).unwrap();
    drop(plan);
    runner.apply(&kept).unwrap();
    assert!(runner.apply(&kept).unwrap_err().to_string().contains("stale"));
    assert!(!runner.plan().unwrap().has_changes());
    let outputs = runner.outputs().unwrap();
    assert!(outputs["secret"].is_sensitive && outputs["secret"].value == "hunter2");
    assert_eq!(outputs["listed"].value, serde_json::json!(["${a}", "b"]));

    runner.write(&files("two")).unwrap();
    let only_a = runner.clone().target("local_file.a");
    let plan = only_a.plan().unwrap();
    let [change] = plan.changes() else { panic!("{plan:?}") };
    assert_eq!((&*change.address, change.action), ("local_file.a", Action::Replace));
    assert_eq!(
        Vec::from_iter(
            change.attributes.iter().filter(|each| each.replaces).map(|each| &each.name)
        ),
        ["content"]
    );
    only_a.apply(&plan).unwrap();
    assert!(read("a").starts_with("two ") && read("b").starts_with("one "));
    runner.apply(runner.plan().unwrap()).unwrap();
    assert_eq!(read("a"), read("b"));
    assert!(runner.run(&["state", "list"]).unwrap().contains("random_pet.pet"));

    runner.destroy().unwrap();
    assert!(addresses(&runner).is_empty() && !runner.folder().join("a").exists());
    let events = events.lock().unwrap();
    assert!(events.iter().any(|event| match event {
        Event::Completed { address, action: Action::Delete, .. } => address == "random_pet.pet",
        _ => false,
    }));
    assert!(events.iter().any(|e| matches!(e, Event::Planned { action: Action::Replace, .. })));
    assert!(events.iter().any(|e| matches!(e, Event::Summary { add: 4, .. })));
    assert!(!format!("{events:?}").contains("hunter2"));
}

#[test]
fn tasks_run_side_by_side_with_their_own_state_files_and_variables() {
    let (Some(left), Some(right)) = (runner(), runner()) else { return };
    let kept = tempfile::tempdir().unwrap();
    let task = |runner: Runner, name: &str| {
        let (state, variables) =
            (kept.path().join(name), kept.path().join(format!("{name}.tfvars")));
        fs::write(&variables, format!("token = {name:?}")).unwrap();
        apply(&runner.state_path(&state).var_file(variables), &files(name));
        assert_eq!(testkit::read_json(&state)["outputs"]["secret"]["value"], name);
    };
    std::thread::scope(|scope| {
        scope.spawn(|| task(left, "left"));
        scope.spawn(|| task(right, "right"));
    });
}

#[test]
fn no_secret_is_among_the_arguments_and_a_backend_and_an_import_work() {
    let (Some(runner), Some((program, _))) = (runner(), testkit::tofu()) else { return };
    let (wrapper, folder) = (runner.folder().join("wrapper"), runner.folder().to_owned());
    // Written by another process, since a file that we hold open for writing cannot be run.
    let script = format!("#!/bin/sh\necho \"$@\" >> arguments\nexec {} \"$@\"", program.display());
    testkit::stdout(
        std::process::Command::new("sh")
            .args(["-c", "printf %s \"$1\" > $0; chmod +x $0"])
            .arg(&wrapper)
            .arg(script),
    );
    let runner =
        runner.binary(wrapper).variable("token", "hunter2").backend_config("path", "hunter2-${x}");
    let imported = stack(|stack| {
        stack.add("State", Backend::new("local"));
        stack.add("Random", Provider::new("hashicorp/random"));
        stack.add("token", Variable::string());
        stack.add("n", RawResource::new("random_integer").set("min", 1).set("max", 9));
    });
    runner.write(&imported).unwrap();
    runner.init().unwrap();
    runner.import("random_integer.n", "7,1,9").unwrap();
    assert_eq!(runner.state().unwrap()[0].attributes["result"], 7);
    assert!(folder.join("hunter2-${x}").exists());
    assert!(!fs::read_to_string(folder.join("arguments")).unwrap().contains("hunter2"));
}

#[test]
fn errors_are_typed_and_a_failed_apply_keeps_what_it_made() {
    let Some(runner) = runner() else { return };
    runner
        .write(&stack(|stack| {
            _ = stack.add("odd", RawResource::new("terraform_data").set("nonsense", 1))
        }))
        .unwrap();
    runner.init().unwrap();
    for error in [runner.validate().unwrap_err(), runner.plan().unwrap_err()] {
        assert_eq!(
            (error.kind(), error.diagnostics()[0].subject()),
            (ErrorKind::Tool, Some("terraform_data.odd"))
        );
    }
    runner.write(&provisioned("exit 3")).unwrap();
    assert!(
        runner.apply(runner.plan().unwrap()).unwrap_err().to_string().contains("exit status 3")
    );
    assert!(addresses(&runner).contains(&"terraform_data.first".to_owned()));
    assert!(
        runner
            .binary("no-such-program")
            .init()
            .unwrap_err()
            .to_string()
            .contains("install OpenTofu")
    );
}

#[test]
fn an_apply_that_is_stopped_or_late_keeps_what_it_made() {
    let Some(runner) = runner() else { return };
    runner.write(&provisioned("touch begun; exec sleep 600")).unwrap();
    runner.init().unwrap();
    let (other, was_busy) = (runner.clone(), Arc::new(AtomicBool::new(false)));
    let noted = was_busy.clone();
    let stopping = runner.clone().stop_when(move || {
        let has_begun = other.folder().join("begun").exists();
        noted.store(has_begun && other.is_busy(), Ordering::Relaxed);
        has_begun
    });
    assert_eq!(stopping.apply(runner.plan().unwrap()).unwrap_err().kind(), ErrorKind::Interrupted);
    assert!(
        was_busy.load(Ordering::Relaxed)
            && addresses(&runner).contains(&"terraform_data.first".to_owned())
    );
    let late = runner.clone().timeout(Duration::from_secs(2)).apply(runner.plan().unwrap());
    assert!(late.unwrap_err().to_string().contains("ran out of time"));
}
