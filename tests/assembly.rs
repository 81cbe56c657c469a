//! What writing an assembly may and may not do to a folder.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::Path;

use formwork::internal::describe_error;
use formwork::{App, Assembly, RawResource};

fn assembly(stacks: &[&str], content: &str) -> Assembly {
    let mut app = App::new();
    for name in stacks {
        app.stack(name).add("../../x", RawResource::new("Custom::Thing").set("Content", content));
    }
    app.synth().unwrap()
}

fn listing(folder: &Path) -> String {
    let names =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    Vec::from_iter(BTreeSet::from_iter(names)).join(" ")
}

#[test]
fn only_our_own_stale_files_are_removed() {
    let root = tempfile::tempdir().unwrap();
    let out = root.path().join("a/out");
    assembly(&["Old", "kept"], "").write(&out).unwrap();
    fs::write(out.join("Theirs.template.json"), "{}").unwrap();
    assembly(&["Kept"], "").write(&out).unwrap();
    assert_eq!(
        listing(&out),
        "Kept.template.json Theirs.template.json formwork.json manifest.json"
    );
    assert_eq!([listing(root.path()), listing(&root.path().join("a"))], ["a", "out"]);
    assert_eq!(
        Assembly::read(&out).unwrap().stacks()[0].text(),
        assembly(&["Kept"], "").stacks()[0].text()
    );
}

#[test]
fn a_file_of_the_same_name_that_is_not_ours_is_never_replaced() {
    for name in ["manifest.json", "Web.template.json", "formwork.json"] {
        let out = tempfile::tempdir().unwrap();
        fs::write(out.path().join(name), "precious").unwrap();
        let error = assembly(&["Web"], "").write(&out).unwrap_err();
        assert!(error.to_string().contains(name), "{error}");
        assert_eq!(fs::read_to_string(out.path().join(name)).unwrap(), "precious");
        assert_eq!(listing(out.path()), name);
    }
}

#[test]
fn an_index_that_names_a_path_deletes_nothing() {
    let root = tempfile::tempdir().unwrap();
    let out = root.path().join("out");
    fs::create_dir(&out).unwrap();
    fs::write(root.path().join("x.template.json"), "precious").unwrap();
    fs::write(out.join("formwork.json"), r#"{"version": 1, "stacks": [{"name": "../x"}]}"#)
        .unwrap();
    assert!(
        assembly(&["Web"], "").write(&out).unwrap_err().to_string().contains("not a stack name")
    );
    assert_eq!(listing(root.path()), "out x.template.json");
}

#[test]
fn a_write_that_fails_part_way_changes_nothing() {
    let out = tempfile::tempdir().unwrap();
    assembly(&["First"], "old").write(&out).unwrap();
    fs::create_dir(out.path().join("Second.template.json")).unwrap();
    let before = listing(out.path());
    assert!(assembly(&["First", "Second"], "new").write(&out).is_err());
    assert_eq!(listing(out.path()), before);
    assert!(Assembly::read(&out).unwrap().stacks()[0].text().contains("old"));
}

#[test]
fn a_newer_format_is_named_as_such() {
    let out = tempfile::tempdir().unwrap();
    fs::write(out.path().join("formwork.json"), r#"{"version": 2}"#).unwrap();
    assert!(Assembly::read(&out).unwrap_err().to_string().contains("format version 2"));
}

#[test]
fn what_each_target_writes_is_read_back_and_removed_with_its_stack() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::new();
    app.stack_for("A", formwork_terraform::Terraform::new()).add("a", RawResource::new("a_b"));
    app.stack_for("B", formwork_kubernetes::Kubernetes::new())
        .add("b", formwork_kubernetes::Object::named("v1", "Namespace", "b"));
    let written = app.synth().unwrap();
    written.write(&folder).unwrap();
    let main_files = |assembly: &Assembly| {
        Vec::from_iter(assembly.stacks().iter().map(|each| each.file_name() + each.text()))
    };
    assert_eq!(main_files(&Assembly::read(&folder).unwrap()), main_files(&written));

    App::new().synth().unwrap().write(&folder).unwrap();
    assert!(!folder.path().join("A").exists() && !folder.path().join("B").exists());
}

#[test]
fn an_error_keeps_its_cause_and_is_described_with_it_once() {
    let folder = tempfile::tempdir().unwrap();
    let absent = Assembly::read(&folder).unwrap_err();
    let cause = absent.source().unwrap().downcast_ref::<std::io::Error>().unwrap();
    assert_eq!(cause.kind(), std::io::ErrorKind::NotFound);

    fs::write(folder.path().join("formwork.json"), "{").unwrap();
    let damaged = Assembly::read(&folder).unwrap_err();
    assert!(damaged.source().unwrap().is::<serde_json::Error>());

    for error in [absent, damaged] {
        assert!(error.to_string().contains(&error.source().unwrap().to_string()));
        assert_eq!(describe_error(&error), error.to_string());
    }
}
