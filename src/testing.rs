//! Tests of an app, with no account and no files.
//!
//! ```
//! use formwork::{json, testing};
//! use formwork_aws::sqs::Queue;
//!
//! let stack = testing::synth_stack(|stack| {
//!     let dead = stack.add("Dead", Queue::new());
//!     stack.add("Jobs", Queue::new().redrive_policy(json!({"deadLetterTargetArn": dead.arn()})));
//! });
//! stack
//!     .assert_resource_count("AWS::SQS::Queue", 2)
//!     .assert_has_resource("AWS::SQS::Queue", json!({"RedrivePolicy": {}}))
//!     .assert_waits_for("Jobs", "Dead");
//! ```
//!
//! [`assert_snapshot!`](crate::assert_snapshot) compares a whole template with an accepted one.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::app::App;
use crate::assembly::StackArtifact;
use crate::expr::Expression;
use crate::nearest::nearest;
use crate::stack::Stack;

/// In the header of every snapshot, so that `synth snapshot` knows which files are its own.
#[doc(hidden)]
pub const SNAPSHOT_FORMAT: &str = "Formwork template snapshot version 1";

/// What a snapshot holds. A template is indented even if it is too large to be written so.
#[doc(hidden)]
pub fn snapshot_text(stack: &StackArtifact) -> String {
    match stack.target() {
        crate::TargetKind::CloudFormation => format!("{}\n", stack.template()),
        _ => stack.text().to_owned(),
    }
}

/// Compares a stack's template with `snapshots/STACK.snap`, using `insta`.
///
/// `insta` must be among your dev-dependencies. `cargo insta review` and `synth snapshot --update`
/// both accept a change. A second argument names another folder, relative to the package.
///
/// ```no_run
/// # let app = formwork::App::new();
/// formwork::assert_snapshot!(app.synth().unwrap().stack("Demo").unwrap());
/// ```
#[macro_export]
macro_rules! assert_snapshot {
    ($stack:expr $(,)?) => {
        $crate::assert_snapshot!($stack, "snapshots")
    };
    ($stack:expr, $folder:expr $(,)?) => {
        match &$stack {
            stack => ::insta::with_settings!({
                snapshot_path => ::std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join($folder),
                prepend_module_to_snapshot => false,
                omit_expression => true,
                description => $crate::internal::SNAPSHOT_FORMAT,
            }, {
                ::insta::assert_snapshot!(stack.name(), $crate::internal::snapshot_text(&stack));
            }),
        }
    };
}

/// Synthesizes one stack, named `Test`.
///
/// # Panics
///
/// If the stack has mistakes, listing them.
#[track_caller]
pub fn synth_stack(define: impl FnOnce(&mut Stack<'_>)) -> StackArtifact {
    let mut app = App::new();
    define(&mut app.stack("Test"));
    match app.synth() {
        Ok(assembly) => assembly.stacks()[0].clone(),
        Err(error) => panic!("{error}"),
    }
}

/// Assertions for tests. Each panics with the nearest miss.
impl StackArtifact {
    /// Some resource of this type has these properties.
    ///
    /// An object matches if it has at least the given keys. A list must match item for item.
    #[track_caller]
    pub fn assert_has_resource(&self, type_name: &str, properties: impl Expression) -> &Self {
        let Some(wanted) = properties.expr().to_literal() else {
            panic!(r#"expected properties must be literal; write a handle as {{"Ref": "Id"}}"#);
        };
        let empty = Value::Object(serde_json::Map::new());
        let candidates = self.template().resources().filter(|r| r.type_name() == type_name);
        let misses = candidates.map(|resource| {
            let mut found = Vec::new();
            let actual = resource.as_map().get("Properties").unwrap_or(&empty);
            differences("Properties", &wanted, Some(actual), &mut found);
            (resource.logical_id(), found)
        });
        match misses.min_by_key(|(_, found)| found.len()) {
            Some((_, found)) if found.is_empty() => self,
            Some((id, found)) => panic!(
                "no {type_name} has these properties; the nearest is {id}:\n  {}",
                found.join("\n  ")
            ),
            None => panic!("the stack has no {type_name}{}", self.type_hint(type_name)),
        }
    }

    /// The stack has exactly `count` resources of this type.
    #[track_caller]
    pub fn assert_resource_count(&self, type_name: &str, count: usize) -> &Self {
        let found = self.template().resources().filter(|r| r.type_name() == type_name);
        let found: Vec<&str> = found.map(|resource| resource.logical_id()).collect();
        let detail =
            if found.is_empty() { self.type_hint(type_name) } else { format!(": {found:?}") };
        assert!(
            found.len() == count,
            "expected {count} of {type_name}, found {}{detail}",
            found.len()
        );
        self
    }

    /// CloudFormation creates every resource of `later` after every resource of `earlier`, because
    /// of references or `DependsOn`, direct or not.
    ///
    /// Each is a construct path below the stack, or a logical ID.
    #[track_caller]
    pub fn assert_waits_for(&self, later: &str, earlier: &str) -> &Self {
        let needed = self.resources_at(earlier);
        for user in self.resources_at(later) {
            let awaited = self.awaited_by(user);
            let Some(missed) = needed.iter().find(|id| !awaited.contains(*id)) else { continue };
            let reversed = self.awaited_by(missed).contains(user);
            let hint = if reversed { ", which waits for it instead" } else { "" };
            panic!("{user} does not wait for {missed}{hint}; it waits for {awaited:?}");
        }
        self
    }

    #[track_caller]
    fn resources_at(&self, name: &str) -> Vec<&str> {
        let below = self.constructs().iter().filter(|construct| {
            let rest = construct.path().strip_prefix(name);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        });
        let resource = |id| self.template().resource(id).map(|resource| resource.logical_id());
        let mut ids: Vec<&str> = below.filter_map(|c| resource(c.logical_id()?)).collect();
        if ids.is_empty() {
            ids.extend(resource(name));
        }
        let known = self.constructs().iter().flat_map(|c| [Some(c.path()), c.logical_id()]);
        assert!(!ids.is_empty(), "no resource is at {name:?}{}", hint(name, known.flatten()));
        ids
    }

    fn awaited_by<'a>(&'a self, id: &'a str) -> BTreeSet<&'a str> {
        let (mut awaited, mut pending) = (BTreeSet::new(), vec![id]);
        while let Some(id) = pending.pop() {
            let needs = self.template().resource(id).map(|r| r.needs()).unwrap_or_default();
            let is_resource = |id: &&str| self.template().resource(id).is_some();
            pending.extend(needs.into_iter().filter(is_resource).filter(|id| awaited.insert(*id)));
        }
        awaited
    }

    fn type_hint(&self, type_name: &str) -> String {
        hint(type_name, self.template().resources().map(|resource| resource.type_name()))
    }
}

fn hint<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    nearest(name, known).map(|near| format!("; did you mean {near}?")).unwrap_or_default()
}

fn differences(path: &str, wanted: &Value, actual: Option<&Value>, found: &mut Vec<String>) {
    match (wanted, actual) {
        (Value::Object(wanted), Some(Value::Object(actual))) => {
            for (key, value) in wanted {
                differences(&format!("{path}.{key}"), value, actual.get(key), found);
            }
        }
        (Value::Array(wanted), Some(Value::Array(actual))) if wanted.len() == actual.len() => {
            for (index, value) in wanted.iter().enumerate() {
                differences(&format!("{path}.{index}"), value, actual.get(index), found);
            }
        }
        (_, Some(actual)) if wanted == actual => {}
        (_, Some(actual)) => found.push(format!("{path}: expected {wanted}, found {actual}")),
        (_, None) => found.push(format!("{path}: expected {wanted}, found nothing")),
    }
}
