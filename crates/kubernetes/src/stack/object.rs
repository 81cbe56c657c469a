//! Any Kubernetes object.

use formwork::expr::Expression;
use formwork::internal::{Catalog, Properties};
use formwork::{Expr, Json, Node, Resource, TargetKind, json};
use serde::Serialize;
use serde_json::Value;

/// An object of any kind. As a value, its handle is its name, and `attribute("namespace")` its
/// namespace.
///
/// ```
/// use formwork::json;
/// use formwork_kubernetes::{Kubernetes, Object};
///
/// let mut app = formwork::App::new();
/// let mut stack = app.stack_for("Shop", Kubernetes::new());
/// let account = stack.add("Account", Object::named("v1", "ServiceAccount", "web"));
/// let spec = json!({"serviceAccountName": account});
/// stack.add("Pod", Object::named("v1", "Pod", "web").set("spec", spec));
/// assert!(app.synth()?.stacks()[0].text().ends_with("serviceAccountName: web\n"));
/// # Ok::<(), formwork::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Object {
    kind: String,
    body: Properties,
}

impl Object {
    /// From anything that serializes to an object, such as the types of `k8s-openapi` or `kube`.
    pub fn new(object: impl Serialize) -> Self {
        let empty = Self::from_parts("", Properties::new());
        match serde_json::to_value(object) {
            Ok(Value::Object(entries)) => {
                let kind =
                    entries.get("kind").and_then(Value::as_str).unwrap_or_default().to_owned();
                entries
                    .into_iter()
                    .fold(Self { kind, ..empty }, |object, (key, value)| object.set(&key, value))
            }
            Ok(_) => empty,
            Err(cause) => empty.set("spec", unserializable(&cause)),
        }
    }

    /// One that has only a name so far.
    pub fn named(api_version: &str, kind: &str, name: &str) -> Self {
        Self::from_parts(kind, Properties::new())
            .set("apiVersion", api_version)
            .set("metadata", json!({"name": name}))
    }

    /// Sets a top-level field, such as `spec` or `data`.
    pub fn set(self, field: &str, value: impl Expression) -> Self {
        Self { body: self.body.with_any(field, value), ..self }
    }
}

pub(super) fn unserializable(cause: &serde_json::Error) -> Expr<Json> {
    Expr::invalid(format!("this cannot be serialized: {cause}"))
}

impl Resource for Object {
    const TYPE: &'static str = "";
    const TARGET: Option<TargetKind> = Some(TargetKind::Kubernetes);
    const CATALOG: Option<&'static dyn Catalog> = None;
    type Attributes = Node;

    fn attributes(node: Node) -> Node {
        node
    }

    fn from_parts(kind: &str, body: Properties) -> Self {
        Self { kind: kind.to_owned(), body }
    }

    fn into_parts(self) -> (Option<String>, Properties) {
        (Some(self.kind), self.body)
    }
}
