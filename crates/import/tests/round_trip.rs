//! Imported programs, compiled and run.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;

use formwork::Assembly;
use formwork_diff::diff;
use formwork_document::Source;
use formwork_import::import;
use serde_json::{Value, json};

fn parsed(text: &str) -> Source {
    Source::parse("test", text.to_owned()).unwrap()
}

/// Builds the programs as modules of one binary, which is far quicker than one each. Gives the
/// percentage of resources that are typed.
fn round_trip(name: &str, sources: &[Source]) -> usize {
    const LIMIT: &str = "#![recursion_limit = \"2048\"]\n";
    let all = Vec::from_iter(sources.iter().map(|source| import(source.template(), "Imported")));
    let features =
        Vec::from_iter(BTreeSet::from_iter(all.iter().flat_map(|each| each.features.clone())));
    let mut wrong = Vec::new();
    for is_long in [false, true] {
        let indexes = Vec::from_iter(
            (0..all.len()).filter(|&index| all[index].program.starts_with(LIMIT) == is_long),
        );
        if indexes.is_empty() {
            continue;
        }
        let module = |&index: &usize| {
            format!(
                "mod t{index} {{\n{}}}\n",
                all[index].program.trim_start_matches(LIMIT).replacen("fn main", "pub fn main", 1)
            )
        };
        let arms = String::from_iter(
            indexes.iter().map(|index| format!("\"{index}\" => t{index}::main(),\n")),
        );
        let limit = if is_long { LIMIT } else { "" };
        let modules = String::from_iter(indexes.iter().map(module));
        let program = format!(
            r#"{limit}#![deny(warnings)]
{modules}
fn main() -> std::process::ExitCode {{
    match &*std::env::var("WHICH").unwrap() {{ {arms} _ => panic!() }}
}}"#
        );
        let name = format!("{name}-{is_long}");
        let project = testkit::scratch_project(&name, &features, &program);
        testkit::stdout(
            Command::new(env!("CARGO"))
                .args(["build", "--offline", "--quiet"])
                .current_dir(&project),
        );
        for index in indexes {
            let mut app = Command::new(project.join("../target/debug").join(&name));
            let ran = app
                .env("WHICH", index.to_string())
                .env("CDK_OUTDIR", "out")
                .current_dir(&project)
                .output()
                .unwrap();
            if !ran.status.success() {
                wrong.push(format!(
                    "{}: {}",
                    sources[index].name(),
                    String::from_utf8_lossy(&ran.stderr)
                ));
                continue;
            }
            let changes = diff(
                sources[index].template(),
                Assembly::read(project.join("out")).unwrap().stacks()[0].template(),
            );
            wrong.extend(
                changes.first().map(|change| format!("{}: {change:?}", sources[index].name())),
            );
        }
    }
    let resources: usize = sources.iter().map(|source| source.template().resources().count()).sum();
    let typed: usize = all.iter().map(|each| each.typed).sum();
    println!("{} templates; {typed} of {resources} resources are typed", sources.len());
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    typed * 100 / resources
}

fn public_templates(count: usize, least_typed: usize) {
    let Some(folder) = testkit::shared("templates") else { return };
    let twins = folder.join("expected").read_dir().unwrap();
    let paths: BTreeSet<PathBuf> =
        twins.map(|twin| folder.join(twin.unwrap().path().file_stem().unwrap())).collect();
    let chosen = paths.iter().step_by((paths.len() / count).max(1)).take(count);
    let sources = Vec::from_iter(chosen.map(|path| Source::read(path).unwrap()));
    assert!(round_trip(&format!("imported-{}", sources.len()), &sources) >= least_typed);
}

#[test]
fn fifteen_public_templates_come_back_the_same() {
    // The target of 95% is for the whole set; a sample may hold more custom resources.
    public_templates(15, 90);
}

#[test]
#[ignore = "takes minutes"]
fn all_public_templates_come_back_the_same() {
    public_templates(usize::MAX, 95);
}

#[test]
fn awkward_names_text_and_sections_come_back_the_same() {
    let awkward = r##"
Transform: AWS::Serverless-2016-10-31
Globals: {Function: {Timeout: 3}}
Parameters:
  Type: {Type: String, Default: 5}
  Stack: {Type: Number, Default: "7"}
Resources:
  Default: {Type: AWS::SQS::Queue}
  "Null": {Type: AWS::SQS::Queue}
  UsesNull: {Type: Custom::Thing, Properties: {Queues: [{Name: !Ref "Null"}]}}
  Self:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: !Ref Stack
      QueueName: !Sub "{} {name} ${!X} \"# \\ é\r\n${Type}${Default.Arn}"
  Mistyped: {Type: AWS::SQS::Queue, Properties: {Dleay: 1}, DependsOn: Self}
"##;
    let fleet = testkit::example("fleet");
    let deep = (0..20).fold(json!("a"), |inner, _| json!({"Fn::Base64": inner}));
    let deep =
        json!({"Resources": {"Deep": {"Type": "Custom::Thing", "Properties": {"Text": deep}}}});
    round_trip(
        "own",
        &[parsed(awkward), parsed(&deep.to_string()), Source::of_stack(&fleet.stacks()[0])],
    );
}

#[test]
fn a_script_keeps_its_lines_and_only_used_handles_are_bound() {
    let source = parsed(
        r#"
Parameters:
  Unused: {Type: String}
  Name: {Type: String}
Resources:
  Jobs: {Type: AWS::SQS::Queue}
Outputs:
  Script: {Value: !Sub "echo unused\n\n  echo ${Name}\n"}
"#,
    );
    let program = import(source.template(), "Imported").program;
    assert!(program.contains("let name = ") && !program.contains("let unused"), "{program}");
    assert!(program.contains("\"echo unused\n\n  echo {name}\n\""), "{program}");
}

fn program_with_output(value: Value) -> String {
    let template = json!({
        "Conditions": {"Yes": {"Fn::Equals": ["a", "a"]}},
        "Resources": {},
        "Outputs": {"Result": {"Value": value}},
    });
    import(parsed(&template.to_string()).template(), "Imported").program
}

#[test]
fn each_value_of_a_long_join_is_passed_once() {
    let items = (0..20_000).map(|at| json!({"Fn::ImportValue": format!("e{}", at % 10_000)}));
    let program = program_with_output(json!({"Fn::Join": ["", Value::from_iter(items)]}));
    assert_eq!(program.matches("fns::import_value").count(), 10_000);
    assert_eq!(program.matches("{value_10000}").count(), 2);
    assert!(program.contains("value_10000 = fns::import_value(\"e9999\")"));
}

/// If each level doubled the work, this would not end.
#[test]
fn deeply_nested_calls_are_imported() {
    let nested = |wrap: fn(Value) -> Value| {
        program_with_output((0..40).fold(json!("a"), |inner, _| wrap(inner)))
    };
    assert_eq!(
        nested(|inner| json!({"Fn::If": ["Yes", [inner], []]})).matches("fns::if_else").count(),
        40
    );
    assert_eq!(nested(|inner| json!({"Fn::Select": [0, inner]})).matches("Fn::Select").count(), 40);
    let joins = nested(|inner| json!({"Fn::Join": ["", [inner, {"Ref": "AWS::NoValue"}]]}));
    assert_eq!(joins.matches("fns::join").count(), 40);
}

#[test]
fn text_that_no_raw_string_can_hold_is_escaped() {
    let text = |count: usize| format!("\"{}", "#".repeat(count));
    assert!(program_with_output(text(2).into()).contains("r###\"\"##\"###"));
    assert!(program_with_output(text(255).into()).contains(&format!("({:?})", text(255))));
}

#[test]
fn only_what_rustfmt_would_stall_on_is_kept_from_it() {
    let is_skipped = |program: String| program.contains("#[rustfmt::skip]");
    let nested = |depth| (0..depth).fold(json!("a"), |inner, _| json!({"Fn::Base64": inner}));
    assert!(
        is_skipped(program_with_output(nested(20))) && !is_skipped(program_with_output(nested(5)))
    );
    let mapping = |rows| {
        let rows = Value::from_iter((0..rows).map(|at| (format!("r{at}"), json!({"a": "b"}))));
        let template = json!({"Mappings": {"Large": rows}, "Resources": {}});
        import(parsed(&template.to_string()).template(), "Imported").program
    };
    assert!(is_skipped(mapping(300)) && !is_skipped(mapping(30)));
}
