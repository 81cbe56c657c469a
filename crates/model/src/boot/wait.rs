//! What CloudFormation waits for.

use formwork::TemplateResource;
use serde_json::Value;

use super::host::{GROUP, INSTANCE};
use crate::evaluate::Evaluator;

/// The type of a wait condition handle.
pub const HANDLE: &str = "AWS::CloudFormation::WaitConditionHandle";
/// The type of a wait condition.
pub const WAIT_CONDITION: &str = "AWS::CloudFormation::WaitCondition";

/// How signals reach a resource, and when it waits for them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Channel<'a> {
    /// By its logical ID, while it is created.
    Creation,
    /// By its logical ID, during a rolling update.
    Rolling,
    /// Through the handle with this logical ID.
    Handle(&'a str),
}

/// A resource that waits for signals.
#[derive(Debug)]
pub struct Wait<'a> {
    /// The resource.
    pub resource: TemplateResource<'a>,
    /// How it is signalled.
    pub channel: Channel<'a>,
    /// How many successes it needs, if that is known.
    pub count: Option<u32>,
    /// Its `Count`, unless that is left out.
    pub written_count: Option<&'a Value>,
    /// How many seconds it waits, if that is known.
    pub timeout: Option<u32>,
    /// Where the template says so.
    pub value: &'a Value,
}

impl<'a> Wait<'a> {
    /// The logical ID.
    pub fn id(&self) -> &'a str {
        self.resource.logical_id()
    }

    /// What a signal may name to reach it: its logical ID, and its handle's.
    pub(super) fn names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let handle = match self.channel {
            Channel::Handle(handle) => Some(handle),
            Channel::Creation | Channel::Rolling => None,
        };
        [self.id()].into_iter().chain(handle)
    }

    /// Whether it is a wait condition, rather than a host.
    pub fn is_wait_condition(&self) -> bool {
        self.resource.type_name() == WAIT_CONDITION
    }
}

/// What a creation policy waits unless it says otherwise.
const DEFAULT_TIMEOUT_SECONDS: u32 = 300;

pub(super) fn all<'a>(evaluator: &Evaluator<'a>) -> Vec<Wait<'a>> {
    let mut waits = Vec::new();
    for resource in evaluator.template().resources() {
        let own = [during_creation(evaluator, resource), during_update(evaluator, resource)];
        let own = own.into_iter().flatten().filter(|wait| wait.count != Some(0));
        waits.extend(own.filter(|_| evaluator.exists(resource)));
    }
    waits
}

/// Whether the resource may wait for signals in some scenario.
pub fn may_wait(resource: TemplateResource<'_>) -> bool {
    resource.type_name() == WAIT_CONDITION
        || resource.creation_policy().or(resource.update_policy()).is_some()
}

/// How the resource waits while it is created, if it does.
pub fn during_creation<'a>(
    evaluator: &Evaluator<'a>,
    resource: TemplateResource<'a>,
) -> Option<Wait<'a>> {
    match resource.type_name() {
        GROUP | INSTANCE => by_policy(evaluator, resource),
        WAIT_CONDITION => by_policy(evaluator, resource).or_else(|| by_handle(evaluator, resource)),
        _ => None,
    }
}

fn count<'a>(evaluator: &Evaluator<'a>, given: Option<&'a Value>) -> Option<u32> {
    given.map_or(Some(1), |count| evaluator.number(count))
}

fn by_policy<'a>(evaluator: &Evaluator<'a>, resource: TemplateResource<'a>) -> Option<Wait<'a>> {
    let policy = resource.creation_policy()?;
    let signal = evaluator.get(policy, &["ResourceSignal"])?;
    let given = evaluator.get(signal, &["Count"]);
    let share = ["AutoScalingCreationPolicy", "MinSuccessfulInstancesPercent"];
    let percent = evaluator.get(policy, &share).map_or(Some(100), |own| evaluator.number(own));
    let rounded =
        |(count, percent): (u32, u32)| count.saturating_mul(percent).saturating_add(50) / 100;
    let timeout = match evaluator.get(signal, &["Timeout"]) {
        Some(time) => evaluator.string(time).and_then(|time| seconds(&time)),
        None => Some(DEFAULT_TIMEOUT_SECONDS),
    };
    Some(Wait {
        resource,
        channel: Channel::Creation,
        count: count(evaluator, given).zip(percent).map(rounded),
        written_count: given,
        timeout,
        value: given.unwrap_or(signal),
    })
}

fn by_handle<'a>(evaluator: &Evaluator<'a>, resource: TemplateResource<'a>) -> Option<Wait<'a>> {
    let get = |key| evaluator.get(resource.properties()?, &[key]);
    let (handle, given) = (get("Handle")?, get("Count"));
    Some(Wait {
        resource,
        channel: Channel::Handle(evaluator.referent(handle)?.logical_id()),
        count: count(evaluator, given),
        written_count: given,
        timeout: get("Timeout").and_then(|time| evaluator.number(time)),
        value: given.unwrap_or(handle),
    })
}

fn during_update<'a>(
    evaluator: &Evaluator<'a>,
    resource: TemplateResource<'a>,
) -> Option<Wait<'a>> {
    let policy = resource.update_policy()?;
    let value = evaluator.get(policy, &["AutoScalingRollingUpdate", "WaitOnResourceSignals"])?;
    let replaces = evaluator.get(policy, &["AutoScalingReplacingUpdate", "WillReplace"]);
    let wait = Wait {
        resource,
        channel: Channel::Rolling,
        count: None,
        written_count: None,
        timeout: None,
        value,
    };
    (evaluator.is_true(Some(value)) && !evaluator.is_true(replaces)).then_some(wait)
}

/// Of a duration such as `PT1H30M`.
pub fn seconds(text: &str) -> Option<u32> {
    text.strip_prefix("PT")?.split_inclusive(['H', 'M', 'S']).try_fold(0_u32, |total, part| {
        let (unit, size) = [('H', 3600), ('M', 60), ('S', 1)]
            .into_iter()
            .find(|&(unit, _)| part.ends_with(unit))?;
        total.checked_add(part.trim_end_matches(unit).parse::<u32>().ok()?.checked_mul(size)?)
    })
}
