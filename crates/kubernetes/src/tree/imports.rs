//! Each config's parameters: those of its imports in order, then its own.

use std::collections::HashMap;

use formwork::Diagnostic;
use formwork::internal::{nearest, order};

use super::configs::Config;
use crate::yaml::Yaml;

/// `None` for a config that has an error, or that imports one.
pub(super) fn resolve(configs: &[Config], found: &mut Vec<Diagnostic>) -> Vec<Option<Yaml>> {
    let mut by_id = HashMap::<&Yaml, Vec<usize>>::new();
    for (at, config) in configs.iter().enumerate().filter(|(_, config)| !config.id.is_null()) {
        by_id.entry(&config.id).or_default().push(at);
    }
    let mut is_broken = Vec::from_iter(configs.iter().map(|config| config.is_broken));
    let (mut needs, mut hints) = (vec![Vec::new(); configs.len()], HashMap::new());
    for (at, config) in configs.iter().enumerate() {
        for id in config.imports.items().unwrap_or_default() {
            let problem = match by_id.get(id).map(Vec::as_slice) {
                Some(&[only]) => {
                    needs[at].push(only);
                    continue;
                }
                Some(&[first, second, ..]) => {
                    is_broken[at] = true;
                    let both = [first, second].map(|at| configs[at].label()).join(" and ");
                    Diagnostic::error(
                        "duplicate-id",
                        format!("the ID {:?} is that of both {both}", id.text()),
                    )
                    .with_help("rename one")
                }
                _ => {
                    let near = *hints.entry(id).or_insert_with(|| {
                        nearest(&id.text(), configs.iter().filter_map(|each| each.id.as_str()))
                    });
                    let problem = format!(
                        "no config of this environment has the ID {:?}, so nothing is imported",
                        id.text()
                    );
                    near.into_iter()
                        .fold(Diagnostic::warning("unknown-import", problem), |all, near| {
                            all.with_help(format!("did you mean `{near}`?"))
                        })
                }
            };
            found.push(problem.with_place(config.place(id.line)));
        }
    }
    let ordered = order(&needs);
    for cycle in &ordered.cycles {
        let ids = Vec::from_iter(
            cycle.iter().take(20).chain(&cycle[..1]).map(|&at| configs[at].id.text()),
        );
        let (first, problem) =
            (&configs[cycle[0]], format!("these configs import each other: {}", ids.join(" → ")));
        found.push(
            Diagnostic::error("import-cycle", problem)
                .with_place(first.place(first.imports.line))
                .with_help("remove one import"),
        );
        for &at in cycle {
            is_broken[at] = true;
        }
    }
    let mut resolved: Vec<Option<Yaml>> = vec![None; configs.len()];
    for at in ordered.order.into_iter().filter(|&at| !is_broken[at]) {
        let own = Some(&configs[at].parameters).filter(|own| !own.is_null());
        let mut layers =
            needs[at].iter().map(|&needed| resolved[needed].as_ref()).chain(own.map(Some));
        resolved[at] = layers.try_fold(Yaml::from(&serde_json::json!({})), |mut all, layer| {
            all.merge(layer?);
            Some(all)
        });
    }
    resolved
}
