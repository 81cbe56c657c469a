//! Finds a key that was meant as a path, such as `spec.replicas`.
//!
//! Many keys have dots by right: annotations, labels, the files of a ConfigMap. So a key counts
//! only where Kubernetes has fields, or where its first part names a map or a list beside it.

use formwork::Diagnostic;

use crate::yaml::{Kind, Yaml};

/// The keys that merging `values` would add to `object` in place of what they seem to name.
pub(crate) fn in_override<'a>(object: &Yaml, values: &'a Yaml) -> Vec<&'a Yaml> {
    let mut found = Vec::new();
    let mut pending = vec![(Some(object), values, Level::Root)];
    while let Some((old, new, level)) = pending.pop() {
        let existing = |name: &str| old.and_then(|old| old.get(name));
        for (key, value) in new.entries().unwrap_or_default() {
            let Some(name) = key.as_str() else { continue };
            if let Some((first, _)) = name.split_once(['.', '[']) {
                let is_nested = |own: &Yaml| matches!(own.kind, Kind::Map(_) | Kind::List(_));
                let is_path = level != Level::Other || existing(first).is_some_and(is_nested);
                if is_path && existing(name).is_none() {
                    found.push(key);
                }
            }
            if value.entries().is_some() {
                let has_fields = name == "metadata" || (name == "spec" && is_built_in(object));
                let inner =
                    if level == Level::Root && has_fields { Level::Fields } else { Level::Other };
                pending.push((existing(name), value, inner));
            }
        }
    }
    found.sort_by_key(|key| key.line);
    found
}

/// What the keys of a map are.
#[derive(Clone, Copy, PartialEq)]
enum Level {
    /// An object's own fields.
    Root,
    /// Fields that Kubernetes defines.
    Fields,
    /// Fields, or keys of the user's choice.
    Other,
}

/// The `spec` of a custom kind may have any keys.
fn is_built_in(object: &Yaml) -> bool {
    let version = object.get("apiVersion").and_then(Yaml::as_str).unwrap_or_default();
    !version.contains('.') || version.contains(".k8s.io/")
}

pub(crate) fn warning(key: &str) -> Diagnostic {
    let help = match key.split_once('.') {
        Some((first, rest)) if !key.contains('[') => {
            format!(
                "nest it, as in `{first}: {{{}: …{}`",
                rest.replace('.', ": {"),
                "}".repeat(key.matches('.').count())
            )
        }
        _ => "nest the keys, and give a list whole".to_owned(),
    };
    Diagnostic::warning(
        "dotted-key",
        format!("`{key}` is added as one key, and is not read as a path"),
    )
    .with_help(help)
}
