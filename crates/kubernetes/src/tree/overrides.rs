//! Merges a config's overrides into the objects that it rendered.

use std::collections::HashMap;

use formwork::Diagnostic;

use super::configs::Config;
use crate::dotted_keys;
use crate::identity::Identity;
use crate::jinja::Rendered;
use crate::yaml::Yaml;

/// An override finds its object by the name that it was first rendered with.
pub(super) fn apply(config: &Config, objects: &mut [Rendered<'_>]) -> Vec<Diagnostic> {
    let positions = objects.iter().map(|each| each.identity.clone()).zip(0..).collect();
    let mut found = Vec::new();
    for entry in config.overrides.items().unwrap_or_default() {
        match target(entry, objects, &positions) {
            Ok((at, values)) => {
                let object = &mut objects[at].object;
                for key in dotted_keys::in_override(object, values) {
                    found
                        .push(dotted_keys::warning(&key.text()).with_place(config.place(key.line)));
                }
                object.merge(values);
            }
            Err(problem) => found.push(problem.with_place(config.place(entry.line))),
        }
    }
    found
}

/// The position of an override's object, and its values.
fn target<'a>(
    entry: &'a Yaml,
    objects: &[Rendered<'_>],
    positions: &HashMap<Identity, usize>,
) -> Result<(usize, &'a Yaml), Box<Diagnostic>> {
    let values =
        entry.get("values").filter(|values| values.entries().is_some_and(|all| !all.is_empty()));
    let values = values.ok_or_else(|| {
        Diagnostic::error("invalid-config", "an override needs `values`, a map that is not empty")
    })?;
    let wanted = entry.get("manifest").map(|manifest| Identity::of(manifest, manifest));
    let at = match &wanted {
        Some(wanted) => positions.get(wanted).copied(),
        None => (objects.len() == 1).then_some(0),
    };
    let Some(at) = at else {
        let problem = match wanted {
            Some(wanted) => {
                format!("this override matches nothing: the config renders no {wanted}")
            }
            None => format!(
                "this override needs a `manifest` with `kind`, `namespace` and `name`, \
                 since the config renders {} objects",
                objects.len()
            ),
        };
        let known = Vec::from_iter(objects.iter().take(10).map(|each| each.identity.to_string()));
        return Err(Diagnostic::error("unmatched-override", problem)
            .with_help(format!("it renders: {}", known.join(", ")))
            .into());
    };
    Ok((at, values))
}
