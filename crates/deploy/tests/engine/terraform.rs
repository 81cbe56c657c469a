//! The care of a Terraform stack's state, with the real OpenTofu.

use std::fs;

use formwork::{Assembly, RawResource, Stack, json};
use formwork_deploy::{Consent, Error, Event, Refusal, Risk, StackOutcome, TerraformTool};
use formwork_terraform::{Backend, Terraform};

use super::{Fixture, app, failure, outcome};
use crate::assert_matches;

fn fixture() -> Option<Fixture> {
    let (program, plugins) = testkit::tofu()?;
    let terraform = TerraformTool { program: Some(program), plugin_folder: Some(plugins) };
    Some(Fixture { terraform, ..Fixture::new() })
}

fn ops(define: impl FnOnce(&mut Stack<'_>)) -> Assembly {
    app(|app| define(&mut app.stack_for("Ops", Terraform::new())))
}

/// Two steps that log that they ran. The second then runs `command` in the fixture's folder.
fn steps(fixture: &Fixture, command: &str) -> Assembly {
    ops(|stack| {
        let [first, second] = [("first", "true"), ("second", command)].map(|(name, then)| {
            let step = stack.add(name, RawResource::new("terraform_data"));
            let command = format!("cd {}; echo {name} >> log; {then}", fixture.path("").display());
            let provisioner = json!([{"local-exec": {"command": command}}]);
            stack.edit(step).set_attribute("provisioner", provisioner);
            step
        });
        stack.edit(second).depends_on(first);
    })
}

/// The deploy is refused, for want of consent to a state that may be incomplete.
#[track_caller]
fn assert_asks_about_state(fixture: &Fixture, app: &Assembly) {
    let said = failure(&fixture.deploy(app), "Ops").to_string();
    assert!(said.contains("did not save its state in full"), "{said}");
    assert_eq!(fixture.asked(), [Risk::IncompleteState { stack: "Ops".to_owned() }]);
}

fn deploy_with_consent(fixture: &mut Fixture, app: &Assembly) {
    fixture.user.consent = Consent::Given;
    let report = fixture.deploy(app);
    assert!(report.is_success(), "{report:?}");
    fixture.user.consent = Consent::Unavailable;
}

/// Loses the backend during an apply and brings it back. Then a colleague, who has another
/// checkout, does what `meanwhile` does.
fn lose_the_backend(meanwhile: fn(&mut Fixture, &Assembly)) -> Option<(Fixture, Assembly)> {
    let mut fixture = fixture()?;
    let folder = fixture.path("");
    let rename = |from, to| fs::rename(folder.join(from), folder.join(to)).unwrap();
    let app = steps(&fixture, "test -e once || { touch once; mv state away; touch state; }");
    let report = fixture.deploy(&app);
    let said = failure(&report, "Ops").to_string();
    assert!(said.starts_with("the new state is kept, encrypted, in this checkout"), "{said}");
    assert!(report.lock_error.is_some());
    fixture.assert_nowhere("\"instances\"");
    fs::remove_file(fixture.path("state")).unwrap();
    rename("away", "state");
    fixture.store().break_lock(&fixture.store().locked().unwrap().unwrap()).unwrap();

    rename(".formwork", "mine");
    assert_asks_about_state(&fixture, &app);
    meanwhile(&mut fixture, &app);
    fs::remove_dir_all(fixture.path(".formwork")).unwrap();
    rename("mine", ".formwork");
    Some((fixture, app))
}

#[test]
fn if_the_backend_goes_away_the_state_waits_in_the_checkout() {
    let Some((fixture, app)) = lose_the_backend(|_, _| {}) else { return };
    assert!(fixture.plan(&app)[0].changes.is_empty());
    assert_matches!(outcome(&fixture.deploy(&app), "Ops"), StackOutcome::Unchanged);
    assert_eq!(fs::read_to_string(fixture.path("log")).unwrap(), "first\nsecond\n");
}

#[test]
fn a_waiting_state_that_was_overtaken_is_set_aside() {
    let Some((fixture, app)) = lose_the_backend(deploy_with_consent) else { return };
    let report = fixture.deploy(&app);
    let conflict = fixture.path(".formwork/terraform/dev/Ops/conflict.tfstate");
    let error = failure(&report, "Ops");
    assert_matches!(error, Error::Refused(Refusal::StateConflict(path)) if *path == conflict);
    assert!(error.to_string().contains("conflict.tfstate"));
    assert!(fs::read_to_string(conflict).unwrap().contains("second"));
}

#[test]
fn a_stack_that_gets_a_backend_of_its_own_takes_its_state_along() {
    let Some(mut fixture) = fixture() else { return };
    let thing = |stack: &mut Stack<'_>| _ = stack.add("thing", RawResource::new("terraform_data"));
    assert!(fixture.deploy(&ops(thing)).is_success());
    assert!(fixture.events().iter().any(|event| matches!(event, Event::KeyringCreated { .. })));
    let own = fixture.path("own.tfstate");
    let with_backend = ops(|stack| {
        thing(stack);
        stack.add("State", Backend::new("local").set("path", own.to_str().unwrap()));
    });
    assert_matches!(outcome(&fixture.deploy(&with_backend), "Ops"), StackOutcome::Unchanged);
    assert!(fs::read_to_string(&own).unwrap().contains("thing"));

    let passphrase = fixture.user.passphrase.take();
    assert!(fixture.deploy(&with_backend).is_success());
    fixture.user.passphrase = passphrase;
    let said = failure(&fixture.deploy(&ops(thing)), "Ops").to_string();
    assert!(said.contains("backend has changed"), "{said}");
    assert_eq!(fixture.asked(), [Risk::BackendChanged { stack: "Ops".to_owned() }]);
}

#[test]
fn if_the_tool_is_killed_the_next_deploy_says_that_state_may_be_missing() {
    let Some(mut fixture) = fixture() else { return };
    // The command's parent is the tool itself.
    let app = steps(&fixture, "test -e once || { touch once; kill -KILL $PPID; }");
    assert!(!fixture.deploy(&app).is_success());
    assert_asks_about_state(&fixture, &app);
    deploy_with_consent(&mut fixture, &app);
    assert_matches!(outcome(&fixture.deploy(&app), "Ops"), StackOutcome::Unchanged);
}
