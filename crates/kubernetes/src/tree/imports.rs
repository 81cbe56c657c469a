//! Each config's parameters: those of its imports in order, then its own.

use std::collections::{HashMap, HashSet};

use formwork::Diagnostic;
use formwork::internal::order;

use super::configs::Config;
use crate::jinja::Parameters;
use crate::suggestions::Suggestions;
use crate::yaml::Yaml;

/// One environment's imports. It holds only what configs share, so memory follows the input.
pub(super) struct Imports<'a> {
    configs: &'a [Config],
    /// By config: the positions of those that it imports.
    needs: Vec<Vec<usize>>,
    is_broken: Vec<bool>,
    /// The parameters of each config that is imported.
    imported: HashMap<usize, Parameters>,
    /// What a list of imports gives, if several configs have that list.
    merged: HashMap<Vec<usize>, Parameters>,
}

impl Imports<'_> {
    /// `None` for a config that has an error, or that imports one.
    pub(super) fn parameters(&self, at: usize) -> Option<Parameters> {
        if self.is_broken[at] {
            return None;
        }
        if let Some(known) = self.imported.get(&at) {
            return Some(known.clone());
        }
        let mut all = self.merge(&self.needs[at])?;
        all.merge(&Parameters::new(&self.configs[at].parameters));
        Some(all)
    }

    fn merge(&self, imports: &[usize]) -> Option<Parameters> {
        if let Some(known) = self.merged.get(imports) {
            return Some(known.clone());
        }
        let mut all = Parameters::default();
        for import in imports {
            all.merge(self.imported.get(import)?);
        }
        Some(all)
    }

    /// `order` has each config after those that it imports.
    fn keep_what_is_shared(&mut self, order: &[usize]) {
        let is_imported = HashSet::<usize>::from_iter(self.needs.iter().flatten().copied());
        let mut seen = HashSet::new();
        for &at in order {
            let imports = &self.needs[at];
            if !seen.insert(imports)
                && let Some(all) = self.merge(imports)
            {
                self.merged.insert(imports.clone(), all);
            }
            if is_imported.contains(&at)
                && let Some(all) = self.parameters(at)
            {
                self.imported.insert(at, all);
            }
        }
    }
}

pub(super) fn resolve<'a>(
    configs: &'a [Config],
    suggestions: &mut Suggestions,
    found: &mut Vec<Diagnostic>,
) -> Imports<'a> {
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
                    let help = hints.entry(id).or_insert_with(|| {
                        suggestions
                            .help(&id.text(), configs.iter().filter_map(|each| each.id.as_str()))
                    });
                    let problem = format!(
                        "no config of this environment has the ID {:?}, so nothing is imported",
                        id.text()
                    );
                    let problem = Diagnostic::warning("unknown-import", problem);
                    match help {
                        Some(help) => problem.with_help(&*help),
                        None => problem,
                    }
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
    let mut imports =
        Imports { configs, needs, is_broken, imported: HashMap::new(), merged: HashMap::new() };
    imports.keep_what_is_shared(&ordered.order);
    imports
}
