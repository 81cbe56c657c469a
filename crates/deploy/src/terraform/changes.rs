//! A Terraform plan, as the changes that every target reports.

use formwork_diff::{Action, Change, Detail};
use formwork_terraform::{self as tf, AttributeChange, Plan, PlannedChange};

use crate::text::shown;

pub(super) fn changes(plan: &Plan) -> Vec<Change> {
    plan.changes().iter().filter_map(change).collect()
}

/// No provider's schema says which of its types hold data, so every resource may.
pub(super) fn may_lose_data(change: &Change) -> bool {
    matches!(change.action, Action::Remove | Action::Replace) && change.kind != "Output"
}

fn change(planned: &PlannedChange) -> Option<Change> {
    let action = match planned.action {
        tf::Action::Read => return None,
        tf::Action::Create => Action::Add,
        tf::Action::Delete => Action::Remove,
        tf::Action::Replace => Action::Replace,
        _ => Action::Update,
    };
    let mut change = Change::new(&planned.address, &planned.kind, action);
    if matches!(action, Action::Update | Action::Replace) {
        change.details = planned.attributes.iter().filter_map(detail).collect();
    }
    Some(change)
}

/// A value that is not known yet is worth showing only if it causes a replacement.
fn detail(attribute: &AttributeChange) -> Option<Detail> {
    let new = match &attribute.after {
        Some(value) => shown(value),
        None if attribute.replaces => "(known after the apply)".to_owned(),
        None => return None,
    };
    let mut detail = Detail::default();
    detail.keys = vec![attribute.name.clone()];
    detail.old = Some(shown(&attribute.before));
    detail.new = Some(new);
    detail.effect = if attribute.replaces { Action::Replace } else { Action::Update };
    Some(detail)
}
