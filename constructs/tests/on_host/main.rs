//! The generated scripts, run with the real apt and dpkg in throwaway roots.

mod agent;
mod host;
mod sequence;
mod text;
mod user_data;

use formwork::StackArtifact;
use formwork_constructs::{Hosts, InstallSequence};
use serde_json::Value;

/// What CloudFormation would make of `value`. The parameter `Value` is `given`.
fn deployed(value: &Value, given: &str) -> String {
    testkit::resolve(value, &|name| match name {
        "Value" => given.to_owned(),
        "AWS::Region" => "eu-west-1".to_owned(),
        "AWS::URLSuffix" => "amazonaws.com".to_owned(),
        "AWS::StackName" => "Test".to_owned(),
        handle => format!("https://handle.invalid/{handle}?a=1&b=%2F"),
    })
}

/// Each association's script, as the agent writes it.
fn association_scripts(stack: &StackArtifact, given: &str) -> Vec<String> {
    let commands = stack
        .template()
        .resources()
        .filter_map(|r| r.property("Parameters")?["commands"].as_array());
    commands
        .map(|lines| Vec::from_iter(lines.iter().map(|line| deployed(line, given))).join("\n"))
        .collect()
}

fn sequence() -> InstallSequence {
    InstallSequence::on(Hosts::instance("i-1"))
}

fn scripts(sequence: InstallSequence) -> Vec<String> {
    association_scripts(
        &formwork::testing::synth_stack(|stack| _ = stack.add("Installs", sequence)),
        "",
    )
}
