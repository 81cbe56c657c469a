//! When associations run: after what, beside what, and whether at all.

use formwork_model::boot::{Association, Channel, Host, Script};
use formwork_model::permissions::{Permission, permission};
use formwork_model::{Image, Model};

/// How many earlier associations each one is compared with.
const MAX_RIVALS: usize = 50;

/// What the agent calls first. Without the right to, a host never registers.
const REGISTER: &str = "ssm:UpdateInstanceInformation";
/// What the names of the AWS managed policies that allow it have in them.
const REGISTERING_POLICIES: [&str; 7] = [
    "AdministratorAccess",
    "Cloud9SSM",
    "ImageBuilder",
    "PowerUser",
    "RoleforSSM",
    "SSMFullAccess",
    "SSMManaged",
];

/// The associations that are created, each with what it runs.
pub(crate) fn created<'m, 'a>(model: &'m Model<'a>) -> Vec<(&'m Association<'a>, &'m Script<'a>)> {
    let all = model.boot.associations.iter().filter(|each| model.evaluator.exists(each.resource));
    all.filter_map(|each| Some((each, model.boot.script_of(each.resource.logical_id())?))).collect()
}

/// The hosts that an association targets, and that are created.
pub(crate) fn hosts_of<'m, 'a>(
    model: &'m Model<'a>,
    association: &'m Association<'a>,
) -> impl Iterator<Item = &'m Host<'a>> {
    let hosts = association.hosts.iter().map(|&at| &model.boot.hosts[at]);
    hosts.filter(|host| model.evaluator.exists(host.resource))
}

/// Two associations that may run on one host at once.
pub(crate) struct Clash<'a> {
    pub(crate) first: &'a str,
    pub(crate) second: &'a str,
    /// Whether the template tries to order them, with what does not wait for a run.
    pub(crate) relies_on_depends_on: bool,
}

/// One clash at most for each association, however many rivals it has.
pub(crate) fn clashes<'a>(model: &Model<'a>) -> Vec<Clash<'a>> {
    let mut all = created(model);
    all.retain(|(association, _)| association.runs_at_once);
    let mut clashes = Vec::new();
    for (position, &(association, script)) in all.iter().enumerate() {
        let rivals =
            all[..position].iter().filter(|(other, _)| association.shares_a_host_with(other));
        clashes.extend(rivals.take(MAX_RIVALS).find_map(|(_, other)| clash(model, other, script)));
    }
    clashes
}

fn clash<'a>(model: &Model<'a>, one: &Script<'a>, other: &Script<'a>) -> Option<Clash<'a>> {
    let (first, second) =
        if model.order.follows(one.owner, other.owner) { (other, one) } else { (one, other) };
    let takes_turns = |own: &Script<'_>| own.run.calls.iter().any(|call| call.program() == "flock");
    if starts_after_run_of(model, second.owner, first)
        || starts_after_run_of(model, first.owner, second)
        || (takes_turns(first) && takes_turns(second))
    {
        return None;
    }
    let both_install = installs(first) && installs(second);
    let relies_on_depends_on = second.starter.depends_on().any(|id| id == first.owner)
        || (both_install && model.order.follows(second.owner, first.owner));
    let fight_for_lock = both_install && !(waits_for_locks(first) && waits_for_locks(second));
    let clash = Clash { first: first.owner, second: second.owner, relies_on_depends_on };
    (relies_on_depends_on || fight_for_lock).then_some(clash)
}

/// Whether the resource `later` is created only once `earlier` has run.
pub(crate) fn starts_after_run_of(model: &Model<'_>, later: &str, earlier: &Script<'_>) -> bool {
    let (order, starter) = (&model.order, earlier.starter.logical_id());
    if earlier.starter.property("WaitForSuccessTimeoutSeconds").is_some()
        && order.follows(later, starter)
    {
        return true;
    }
    // A wait that stands between the two may be signalled in a way that was not followed.
    let may_signal = |id| earlier.run.is_opaque() && (id == starter || order.follows(id, starter));
    let waits = model.boot.waits.iter().filter(|wait| wait.channel != Channel::Rolling);
    let mut awaited = waits.filter(|wait| order.follows(later, wait.id()));
    awaited.any(|wait| earlier.signals_to(wait).next().is_some() || may_signal(wait.id()))
}

pub(crate) fn installs(script: &Script<'_>) -> bool {
    script.run.operations().next().is_some()
}

/// Whether each of its package commands outlasts a lock.
pub(crate) fn waits_for_locks(script: &Script<'_>) -> bool {
    let mut operations = script.run.operations();
    operations.all(|(index, each)| each.waits_for_lock() || script.run.minds_locks_before(index))
}

/// Why a host does not register with Systems Manager.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unmanaged {
    AgentMissing,
    WithoutProfile,
    RoleLacksRights,
}

pub(crate) fn why_unmanaged<'a>(model: &Model<'a>, host: &Host<'a>) -> Option<Unmanaged> {
    let installs_agent = |own: &Script<'_>| own.run.is_opaque() || own.run.mentions("ssm-agent");
    if host.image == Image::Debian && !model.boot.script_of(host.id()).is_some_and(installs_agent) {
        return Some(Unmanaged::AgentMissing);
    }
    if host.profile.is_none() {
        return (!host.is_partly_unknown).then_some(Unmanaged::WithoutProfile);
    }
    let registers = |policy: &str| REGISTERING_POLICIES.iter().any(|part| policy.contains(part));
    let found = permission(&model.evaluator, host.role(&model.evaluator)?, REGISTER, registers);
    (found == Permission::Denied).then_some(Unmanaged::RoleLacksRights)
}
