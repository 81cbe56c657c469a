//! What CloudFormation does when it creates, updates and deletes a resource.
//!
//! Set these through [`Scope::edit`](crate::Scope::edit).

use std::time::Duration;

use crate::expr::convert::whole_seconds;
use crate::expr::properties::{Properties, Property};
use crate::expr::term::Term;
use crate::expr::{Expr, Expression, Fits, IntoExpr, Json};

/// What becomes of a resource that is removed from its stack, or replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Removal {
    /// It is deleted.
    Delete,
    /// It is kept.
    Retain,
    /// It is kept, unless the deploy that made it rolls back. Only for a deletion policy.
    RetainExceptOnCreate,
    /// A snapshot is taken, and then it is deleted.
    Snapshot,
}

impl Expression for Removal {
    type Type = Self;

    fn expr(self) -> Expr<Self> {
        Expr::from_term(Term::String(format!("{self:?}")))
    }
}

impl Fits<Self> for Removal {}
impl Fits<Json> for Removal {}

/// Holds back a resource's creation until its hosts have signalled.
#[derive(Clone, Debug)]
#[must_use]
pub struct CreationPolicy(Properties);

impl CreationPolicy {
    /// Waits for `count` success signals, for at most `timeout`: 12 hours or less.
    pub fn signals(count: impl IntoExpr<i64>, timeout: Duration) -> Self {
        let timeout = iso_8601("a creation policy's timeout", timeout, 1, 12);
        let signal = Properties::new().with("Count", count).with::<String>("Timeout", timeout);
        Self(Properties::new().with_term("ResourceSignal".into(), signal.into_term()))
    }

    /// Lets an Auto Scaling group succeed with only this share of its hosts.
    pub fn min_successful_percent(self, percent: u8) -> Self {
        let policy = [("MinSuccessfulInstancesPercent", percentage(percent))];
        Self(self.0.with::<Json>("AutoScalingCreationPolicy", policy))
    }
}

/// How an update is rolled out.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct UpdatePolicy(Properties);

impl UpdatePolicy {
    /// A policy that says nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces a group's hosts in batches.
    pub fn rolling(self, update: RollingUpdate) -> Self {
        Self(self.0.with_term("AutoScalingRollingUpdate".into(), update.0.into_term()))
    }

    /// Replaces the whole group, and keeps the old one until the new one has signalled.
    pub fn replacing(self) -> Self {
        Self(self.0.with::<Json>("AutoScalingReplacingUpdate", [("WillReplace", true)]))
    }

    /// Leaves a size set by a scheduled action alone, unless the template changes the size.
    pub fn keep_scheduled_size(self) -> Self {
        let policy = [("IgnoreUnmodifiedGroupSizeProperties", true)];
        Self(self.0.with::<Json>("AutoScalingScheduledAction", policy))
    }

    /// Any other part of an update policy, such as `EnableVersionUpgrade`.
    pub fn set(self, name: &str, value: impl Expression) -> Self {
        Self(self.0.with_term(name.to_owned().into(), value.expr().term))
    }
}

/// The settings of [`UpdatePolicy::rolling`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct RollingUpdate(Properties);

impl RollingUpdate {
    /// CloudFormation's defaults: one host at a time, with no pause.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many hosts are replaced at once.
    pub fn max_batch_size(self, hosts: impl IntoExpr<i64>) -> Self {
        Self(self.0.with("MaxBatchSize", hosts))
    }

    /// How many hosts stay in service. It must be below the group's maximum size.
    pub fn min_in_service(self, hosts: impl IntoExpr<i64>) -> Self {
        Self(self.0.with("MinInstancesInService", hosts))
    }

    /// The share of new hosts that must signal success.
    pub fn min_successful_percent(self, percent: u8) -> Self {
        Self(self.0.with::<i64>("MinSuccessfulInstancesPercent", percentage(percent)))
    }

    /// Pauses after each batch, for an hour at most.
    pub fn pause(self, time: Duration) -> Self {
        Self(self.0.with::<String>("PauseTime", iso_8601("a rolling update's pause", time, 0, 1)))
    }

    /// Waits for each new host to signal, for at most `timeout`: an hour or less.
    pub fn wait_for_signals(self, timeout: Duration) -> Self {
        Self(self.pause(timeout).0.with::<bool>("WaitOnResourceSignals", true))
    }

    /// The Auto Scaling processes to suspend during the update.
    pub fn suspend(self, processes: impl IntoExpr<Vec<String>>) -> Self {
        Self(self.0.with("SuspendProcesses", processes))
    }
}

impl Property for CreationPolicy {
    fn into_properties(self) -> Properties {
        self.0
    }
}

impl Property for UpdatePolicy {
    fn into_properties(self) -> Properties {
        self.0
    }
}

fn percentage(percent: u8) -> Expr<i64> {
    match percent {
        0..=100 => percent.expr(),
        _ => Expr::invalid(format!("{percent}% is not from 0 to 100")),
    }
}

fn iso_8601(what: &str, time: Duration, min_seconds: u64, max_hours: u64) -> Expr<String> {
    let (seconds, max) = (whole_seconds(time), max_hours * 3600);
    if !(min_seconds..=max).contains(&seconds) {
        return Expr::invalid(format!(
            "{what} is {seconds} s, and CloudFormation allows \
             {min_seconds} to {max} s ({max_hours} h)"
        ));
    }
    let units = [(seconds / 3600, 'H'), (seconds / 60 % 60, 'M'), (seconds % 60, 'S')];
    let spelled = units.iter().filter(|&&(n, unit)| n > 0 || (seconds == 0 && unit == 'S'));
    Expr::new(format!("PT{}", spelled.map(|(n, unit)| format!("{n}{unit}")).collect::<String>()))
}
