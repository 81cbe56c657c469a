//! Kubernetes stacks for Formwork.
//!
//! ```
//! use formwork::{App, json};
//! use formwork_kubernetes::{HelmRelease, HelmRepository, Kubernetes, Object};
//!
//! let mut app = App::new();
//! let target = Kubernetes::new().namespace("shop").label("team", "retail");
//! let mut stack = app.stack_for("Shop", target);
//! let charts = stack.add("Charts", HelmRepository::new("charts", "https://charts.example.com"));
//! let shop = stack.add("Shop", HelmRelease::new("shop", charts, "shop").version("1.10"));
//! stack.edit(shop).merge(json!({"spec": {"values": {"country": "NO"}}}));
//! stack.add("Space", Object::named("v1", "Namespace", "shop"));
//!
//! let assembly = app.synth()?;
//! assert!(assembly.stacks()[0].text().starts_with("---\napiVersion: v1\nkind: Namespace"));
//! assert!(assembly.stacks()[0].text().contains("country: \"NO\""));
//! # Ok::<(), formwork::Error>(())
//! ```

mod dotted_keys;
mod files;
mod identity;
mod jinja;
mod stack;
mod suggestions;
mod yaml;

/// The nmanifest tree behind `synth manifests`. It may change in any release.
#[doc(hidden)]
pub mod tree;

#[doc(hidden)]
pub use stack::outline;
pub use stack::{HelmRelease, HelmRepository, Kubernetes, Object, TemplateSet};
