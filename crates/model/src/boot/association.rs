//! SSM associations: which hosts each one targets, and what its document does there.

use formwork::TemplateResource;

use super::document;
use super::host::Host;
use crate::evaluate::Evaluator;
use crate::shell::Action;
use crate::text::{Symbol, Text};

/// AWS's documents that use the package manager.
const INSTALLERS: [&str; 4] = [
    "AWS-ConfigureAWSPackage",
    "AWS-ConfigureDocker",
    "AmazonInspector-ManageAWSAgent",
    "AWSEC2-ConfigureSTIG",
];

/// An `AWS::SSM::Association`.
#[derive(Debug)]
pub struct Association<'a> {
    /// The resource.
    pub resource: TemplateResource<'a>,
    /// The positions of the template's hosts that it targets.
    pub hosts: Vec<usize>,
    /// What it does on each.
    pub actions: Vec<Action<'a>>,
    /// Whether it runs as soon as it exists, rather than only on a schedule.
    pub runs_at_once: bool,
    /// A host must match all of these.
    pub targets: Vec<HostTarget>,
}

/// One of an association's `Targets`.
#[derive(Debug)]
pub struct HostTarget {
    /// Such as `tag:Name`.
    pub key: String,
    /// A host must have one of these. Those that are not worked out are left out, since two such
    /// may differ.
    pub values: Vec<String>,
}

impl Association<'_> {
    /// Whether both run on some host, in this template or not.
    pub fn shares_a_host_with(&self, other: &Self) -> bool {
        let overlaps = |own: &HostTarget| {
            let mut theirs = other.targets.iter().filter(|theirs| theirs.key == own.key);
            theirs.any(|theirs| own.values.iter().any(|value| theirs.values.contains(value)))
        };
        let has_same_targets = !self.targets.is_empty()
            && self.targets.len() == other.targets.len()
            && self.targets.iter().all(overlaps);
        has_same_targets || self.hosts.iter().any(|host| other.hosts.contains(host))
    }
}

pub(super) fn all<'a>(evaluator: &Evaluator<'a>, hosts: &[Host<'a>]) -> Vec<Association<'a>> {
    let association = |resource: TemplateResource<'a>| {
        let targets = targets(evaluator, resource);
        let is_targeted = |host: &Host<'a>| {
            let is_match = |HostTarget { key, values }: &HostTarget| {
                values.iter().any(|value| matches(evaluator, host, key, value))
            };
            host.is_launched() && !targets.is_empty() && targets.iter().all(is_match)
        };
        Association {
            resource,
            hosts: (0..hosts.len()).filter(|&at| is_targeted(&hosts[at])).collect(),
            actions: actions(evaluator, resource),
            runs_at_once: !evaluator.is_true(resource.property("ApplyOnlyAtCronInterval")),
            targets,
        }
    };
    let resources = evaluator.template().resources();
    resources.filter(|each| each.type_name() == "AWS::SSM::Association").map(association).collect()
}

fn targets<'a>(evaluator: &Evaluator<'a>, association: TemplateResource<'a>) -> Vec<HostTarget> {
    let target = |key: &str, values| {
        let values = evaluator.texts(values).into_iter().map(|text| text.as_str().to_owned());
        let values = values.filter(|value| !Symbol::UNKNOWN.is_in(value)).collect();
        HostTarget { key: key.to_owned(), values }
    };
    let mut targets = Vec::new();
    for each in evaluator.items(association.property("Targets")) {
        targets.push(target(evaluator.text(&each["Key"]).as_str(), &each["Values"]));
    }
    targets.extend(association.property("InstanceId").map(|id| target("InstanceIds", id)));
    targets
}

fn matches<'a>(evaluator: &Evaluator<'a>, host: &Host<'a>, key: &str, value: &str) -> bool {
    let names = |name: &str| evaluator.names_in(value) == [name];
    let is_its_name = || {
        let name = host.resource.property("AutoScalingGroupName");
        name.is_some_and(|name| evaluator.text(name).as_str() == value)
    };
    match key.strip_prefix("tag:").unwrap_or(key) {
        "InstanceIds" | "instanceids" | "ParameterValues" => value == "*" || names(host.id()),
        "tag-key" => host.tags.iter().any(|(own, _)| own == value),
        "aws:autoscaling:groupName" => names(host.id()) || is_its_name(),
        "aws:cloudformation:logical-id" => value == host.id(),
        "aws:cloudformation:stack-name" => names("AWS::StackName"),
        "aws:cloudformation:stack-id" => names("AWS::StackId"),
        key => host.tags.iter().any(|tag| (tag.0.as_str(), tag.1.as_str()) == (key, value)),
    }
}

fn actions<'a>(evaluator: &Evaluator<'a>, association: TemplateResource<'a>) -> Vec<Action<'a>> {
    let Some(name) = association.property("Name") else { return Vec::new() };
    let parameter = |key: &str| {
        let value = evaluator.get(association.property("Parameters")?, &[key])?;
        Some(document::lines(evaluator, value))
    };
    let text = evaluator.text(name);
    let is_named = |document: &TemplateResource<'a>| {
        document.type_name() == "AWS::SSM::Document"
            && document
                .property("Name")
                .is_some_and(|own| evaluator.text(own).as_str() == text.as_str())
    };
    let own = evaluator.referent(name).or_else(|| evaluator.template().resources().find(is_named));
    if let Some(content) = own.and_then(|document| evaluator.resolve(document.property("Content")?))
    {
        return document::actions(evaluator, content, &parameter);
    }
    let said = |key| parameter(key).map(|value| value.as_str().to_owned());
    vec![match text.as_str().rsplit('/').next().unwrap_or_default() {
        "AWS-RunShellScript" => Action::Run(parameter("commands").unwrap_or_default()),
        "AWS-RunPatchBaseline" if said("Operation").as_deref() == Some("Install") => {
            Action::Distribute("patches".to_owned())
        }
        name if INSTALLERS.contains(&name) => {
            Action::Distribute(said("name").unwrap_or(name.to_owned()))
        }
        name @ ("AWS-UpdateSSMAgent"
        | "AWS-GatherSoftwareInventory"
        | "AmazonCloudWatch-ManageAgent") => Action::Other(name.to_owned()),
        name => Action::Unknown(format!("the document {}", evaluator.show(name)), Text::default()),
    }]
}

/// The template's own documents that none of its associations runs, with what each does by default.
pub(super) fn unused_documents<'a>(
    evaluator: &Evaluator<'a>,
    associations: &[Association<'a>],
) -> Vec<(TemplateResource<'a>, Vec<Action<'a>>)> {
    let is_unused = |document: &TemplateResource<'a>| {
        document.type_name() == "AWS::SSM::Document"
            && !associations
                .iter()
                .any(|each| each.resource.needs().contains(&document.logical_id()))
    };
    let read = |document: TemplateResource<'a>| {
        Some((
            document,
            document::actions(
                evaluator,
                evaluator.resolve(document.property("Content")?)?,
                &|_| None,
            ),
        ))
    };
    evaluator.template().resources().filter(is_unused).filter_map(read).collect()
}
