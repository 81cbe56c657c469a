//! When associations run: after what, and beside what.

use fixedbitset::FixedBitSet;
use formwork_model::Model;
use formwork_model::boot::{Association, Channel, Script};
use formwork_model::shell::Call;

/// The associations that are created, each with the position of its script.
pub(crate) fn created<'m, 'a>(model: &'m Model<'a>) -> Vec<(&'m Association<'a>, usize)> {
    let all = model.boot.associations.iter().filter(|each| model.evaluator.exists(each.resource));
    all.filter_map(|each| Some((each, model.boot.script_position(each.resource.logical_id())?)))
        .collect()
}

/// What a script's commands do about the package lock.
#[derive(Clone, Copy)]
pub(crate) struct LockUse {
    pub(crate) installs: bool,
    /// Each of its package commands outlasts a lock.
    pub(crate) waits_for_locks: bool,
    /// It takes a lock of its own.
    takes_turns: bool,
    /// It waits for user data to end.
    pub(crate) waits_for_boot: bool,
    /// It signals, and only before its last install.
    pub(crate) signals_too_soon: bool,
}

impl LockUse {
    fn of(Script { run, signals, .. }: &Script<'_>) -> Self {
        let operations = Vec::from_iter(run.operations());
        let first_hasty = operations.iter().find(|(_, operation)| !operation.waits_for_lock());
        let waits_for_boot = |call: &Call| {
            (call.program() == "cloud-init" && call.has("--wait")) || call.mentions("boot-finished")
        };
        let last = signals.last().zip(operations.last());
        Self {
            installs: !operations.is_empty(),
            waits_for_locks: first_hasty.is_none_or(|&(index, _)| run.minds_locks_before(index)),
            takes_turns: run.calls.iter().any(|call| call.program() == "flock"),
            waits_for_boot: run.calls.iter().any(waits_for_boot),
            signals_too_soon: last.is_some_and(|(signal, &(install, _))| signal.call < install),
        }
    }
}

/// When one script runs. Resources are known by their positions in the model's order.
pub(crate) struct Timing {
    pub(crate) locks: LockUse,
    /// The resource whose creation starts it.
    starter: usize,
    /// The resources in that one's `DependsOn`.
    depends_on: FixedBitSet,
    /// The resources that are complete before it starts.
    awaited: FixedBitSet,
    /// The resources that are complete only once it has run.
    held_up: FixedBitSet,
}

impl Timing {
    /// Whether it starts only once `earlier` has run.
    pub(crate) fn starts_after_run_of(&self, earlier: &Self) -> bool {
        !self.awaited.is_disjoint(&earlier.held_up)
    }

    /// Whether it starts only once the starter of `earlier` is complete.
    fn follows(&self, earlier: &Self) -> bool {
        self.awaited.contains(earlier.starter)
    }
}

/// One for each script.
pub(crate) fn timings(model: &Model<'_>) -> Vec<Timing> {
    let (boot, order) = (&model.boot, &model.order);
    let waits = boot.waits.iter().filter(|wait| wait.channel != Channel::Rolling);
    let waits = Vec::from_iter(waits.filter_map(|wait| order.position(wait.id())));
    let facts = boot.map_scripts(|script| {
        let reached =
            script.signals.iter().flat_map(|signal| boot.waits_reached_by(&signal.target));
        let reached = reached.filter(|wait| wait.channel != Channel::Rolling);
        let signalled =
            FixedBitSet::from_iter(reached.filter_map(|wait| order.position(wait.id())));
        (LockUse::of(script), script.run.is_opaque(), signalled)
    });
    let mut timings = Vec::new();
    for (script, (locks, is_opaque, mut held_up)) in boot.scripts.iter().zip(facts) {
        let starter = order.position(script.starter.logical_id()).unwrap_or_default();
        if script.starter.property("WaitForSuccessTimeoutSeconds").is_some() {
            held_up.grow_and_insert(starter);
        }
        if is_opaque {
            // A later wait may be signalled in a way that was not followed.
            let is_later =
                |&wait: &usize| wait == starter || order.awaited_by(wait).contains(starter);
            held_up.extend(waits.iter().copied().filter(is_later));
        }
        let depends_on = script.starter.depends_on().filter_map(|id| order.position(id)).collect();
        let awaited = order.awaited_by(starter).clone();
        timings.push(Timing { locks, starter, depends_on, awaited, held_up });
    }
    timings
}

/// Two associations that may run on one host at once.
pub(crate) struct Clash<'a> {
    pub(crate) first: &'a str,
    pub(crate) second: &'a str,
    /// Whether the template tries to order them, with what does not wait for a run.
    pub(crate) relies_on_depends_on: bool,
}

/// An association that runs as soon as it exists.
type Runner<'m, 'a> = (&'m Association<'a>, &'m Timing);

/// One clash at most for each association, however many rivals it has.
pub(crate) fn clashes<'a>(model: &Model<'a>, timings: &[Timing]) -> Vec<Clash<'a>> {
    let all = created(model).into_iter().filter(|(association, _)| association.runs_at_once);
    let all = Vec::from_iter(all.map(|(association, script)| (association, &timings[script])));
    let first_clash = |at: usize| all[..at].iter().find_map(|&rival| clash(rival, all[at]));
    (0..all.len()).filter_map(first_clash).collect()
}

fn clash<'a>(one: Runner<'_, 'a>, other: Runner<'_, 'a>) -> Option<Clash<'a>> {
    let ((earlier, first), (later, second)) =
        if one.1.follows(other.1) { (other, one) } else { (one, other) };
    let both_install = first.locks.installs && second.locks.installs;
    let relies_on_depends_on =
        second.depends_on.contains(first.starter) || (both_install && second.follows(first));
    let fight_for_lock =
        both_install && !(first.locks.waits_for_locks && second.locks.waits_for_locks);
    let is_clash = (relies_on_depends_on || fight_for_lock)
        && !(first.locks.takes_turns && second.locks.takes_turns)
        && !second.starts_after_run_of(first)
        && !first.starts_after_run_of(second)
        && other.0.shares_a_host_with(one.0);
    is_clash.then(|| {
        let (first, second) = (earlier.resource.logical_id(), later.resource.logical_id());
        Clash { first, second, relies_on_depends_on }
    })
}
