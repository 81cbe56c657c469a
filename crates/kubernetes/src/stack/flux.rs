//! The two objects with which Flux 2 installs a Helm chart.

use std::time::Duration;

use formwork::{Construct, Expr, Handle, Json, Scope, json};
use serde::Serialize;

use super::object::{Object, unserializable};

/// An object, and what is to be merged into it.
#[derive(Clone, Debug)]
struct Layers(Object, Vec<Expr<Json>>);

impl Layers {
    fn with(mut self, layer: Expr<Json>) -> Self {
        self.1.push(layer);
        self
    }
}

macro_rules! flux_objects {
    ($($name:ident)+) => { $(
        impl $name {
            /// Its namespace, in place of the stack's.
            pub fn namespace(self, name: &str) -> Self {
                Self(self.0.with(json!({"metadata": {"namespace": name}})))
            }

            /// How often Flux looks at it. By default, every ten minutes.
            pub fn interval(self, every: Duration) -> Self {
                let interval = format!("{}s", every.as_secs().max(1));
                Self(self.0.with(json!({"spec": {"interval": interval}})))
            }
        }

        impl Construct for $name {
            type Output = Handle<Object>;

            fn build(self, scope: &mut Scope<'_>) -> Handle<Object> {
                let Layers(object, layers) = self.0;
                let handle = object.build(scope);
                for layer in layers {
                    scope.edit(handle).merge(layer);
                }
                handle
            }
        }
    )+ };
}

flux_objects!(HelmRepository HelmRelease);

/// A source of charts: `source.toolkit.fluxcd.io/v1`.
#[derive(Clone, Debug)]
#[must_use]
pub struct HelmRepository(Layers);

impl HelmRepository {
    /// One at an `https://` or an `oci://` URL.
    pub fn new(name: &str, url: &str) -> Self {
        let object = Object::named("source.toolkit.fluxcd.io/v1", "HelmRepository", name);
        let registry = url.starts_with("oci://").then(|| json!({"spec": {"type": "oci"}}));
        Self(Layers(
            object.set("spec", json!({"interval": "10m", "url": url})),
            Vec::from_iter(registry),
        ))
    }
}

/// A chart that Flux keeps installed: `helm.toolkit.fluxcd.io/v2`. Set any other field with
/// [`Edit::merge`](formwork::Edit::merge).
#[derive(Clone, Debug)]
#[must_use]
pub struct HelmRelease(Layers);

impl HelmRelease {
    /// The release `name` of the chart `chart`, from a [`HelmRepository`] of the same stack.
    pub fn new(name: &str, repository: Handle<Object>, chart: &str) -> Self {
        let namespace = repository.attribute("namespace");
        let source = json!({"kind": "HelmRepository", "name": repository, "namespace": namespace});
        let spec =
            json!({"interval": "10m", "chart": {"spec": {"chart": chart, "sourceRef": source}}});
        Self(Layers(
            Object::named("helm.toolkit.fluxcd.io/v2", "HelmRelease", name).set("spec", spec),
            Vec::new(),
        ))
    }

    /// The chart's version, or a range of them. By default, the newest.
    pub fn version(self, version: &str) -> Self {
        Self(self.0.with(json!({"spec": {"chart": {"spec": {"version": version}}}})))
    }

    /// Merges these into the chart's values.
    pub fn values(self, values: impl Serialize) -> Self {
        let values = serde_json::to_value(values)
            .map_or_else(|cause| unserializable(&cause), |value| json!(value));
        Self(self.0.with(json!({"spec": {"values": values}})))
    }
}
