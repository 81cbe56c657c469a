//! Writes a template as the Rust program that emits it.

mod code;
mod entries;
mod values;

use std::collections::{BTreeSet, HashMap, HashSet};

use formwork::Template;
use formwork::internal::{Target, each_reference, one_or_many, order};
use serde_json::Value;

use code::{call, chain, string};

/// In an order in which each refers only to those before it.
const SECTIONS: [&str; 6] =
    ["Parameters", "Mappings", "Conditions", "Rules", "Resources", "Outputs"];

/// A program made by [`import`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The text of `main.rs`.
    pub program: String,
    /// The features of `formwork-aws` that it needs.
    pub features: Vec<&'static str>,
    /// How many resources have a typed builder.
    pub typed: usize,
}

/// The type of an expression, as far as the code must know it.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Text,
    Integer,
    Boolean,
    List,
    Json,
}

impl Kind {
    const SCALARS: &[Self] = &[Self::Text, Self::Integer, Self::Boolean];
}

struct Importer<'t> {
    template: &'t Template,
    typed: HashSet<&'t str>,
    /// By section and name. Parameters are under `Resources`, as for `Ref`.
    variables: HashMap<(&'t str, &'t str), (String, Kind)>,
}

/// The program that emits this template, with the same logical IDs, as a stack named `stack`.
pub fn import(template: &Template, stack: &str) -> Imported {
    let resources = template.section("Resources").into_iter().flatten();
    let builders: HashMap<&str, _> = resources
        .filter_map(|(id, body)| Some((id.as_str(), entries::builder_for(body)?)))
        .collect();
    let mut importer =
        Importer { template, typed: builders.keys().copied().collect(), variables: HashMap::new() };
    // Each statement, with the variable that it would bind.
    let mut statements: Vec<(Option<String>, String)> = Vec::new();
    let mut names = HashSet::new();
    for (key, value) in
        template.as_map().iter().filter(|(key, _)| !SECTIONS.contains(&key.as_str()))
    {
        statements.extend(importer.stack_settings(key, value).into_iter().map(|code| (None, code)));
    }
    for section in SECTIONS {
        for (id, body, is_sound) in importer.ordered(section) {
            let Some(entry) = is_sound.then(|| importer.entry(section, id, body)).flatten() else {
                importer.typed.retain(|typed| section != "Resources" || *typed != id);
                statements.push((None, importer.verbatim(section, id, body)));
                continue;
            };
            let wish = code::variable(id);
            let name = [wish.clone()]
                .into_iter()
                .chain((2..).map(|number| format!("{wish}_{number}")))
                .find(|name| names.insert(name.clone()))
                .unwrap_or_default();
            statements
                .push((Some(name.clone()), call("stack.add", &[string(id), entry.construct])));
            if !entry.edits.is_empty() {
                statements.push((None, chain(&format!("stack.edit({name})"), &entry.edits)));
            }
            importer.variables.insert(
                (if section == "Parameters" { "Resources" } else { section }, id),
                (name, entry.kind),
            );
        }
    }
    let features = BTreeSet::from_iter(importer.typed.iter().map(|id| builders[id].feature));
    Imported {
        program: program(stack, &statements, !features.is_empty()),
        features: features.into_iter().collect(),
        typed: importer.typed.len(),
    }
}

/// The variables that code uses: the words outside its strings that are not calls or paths.
fn mentions(code: &str) -> HashSet<&str> {
    let (mut words, mut rest) = (HashSet::new(), code);
    while let Some(start) = rest.find(|c: char| c.is_ascii_alphabetic() || c == '"') {
        let is_member = rest[..start].ends_with(['.', ':']);
        rest = &rest[start..];
        let fence = rest
            .strip_prefix('r')
            .map_or(0, |after| after.len() - after.trim_start_matches('#').len());
        let end = if fence > 0 && rest[1 + fence..].starts_with('"') {
            rest[2 + fence..].find(&format!("\"{}", "#".repeat(fence))).map(|at| at + 3 + 2 * fence)
        } else if let Some(inside) = rest.strip_prefix('"') {
            let mut is_escaped = false;
            inside
                .find(|c| {
                    !std::mem::replace(&mut is_escaped, false) && {
                        is_escaped = c == '\\';
                        c == '"'
                    }
                })
                .map(|at| at + 2)
        } else {
            let end =
                rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(rest.len());
            if !is_member
                && !rest[end..].starts_with(['(', '!', ':'])
                && !rest[end..].starts_with(" =")
            {
                words.insert(&rest[..end]);
            }
            Some(end)
        };
        rest = &rest[end.unwrap_or(rest.len())..];
    }
    words
}

fn program(stack: &str, statements: &[(Option<String>, String)], uses_builders: bool) -> String {
    let used: HashSet<&str> = statements.iter().flat_map(|(_, code)| mentions(code)).collect();
    let mut body = String::new();
    for (at, (name, code)) in statements.iter().enumerate() {
        let binding = name
            .as_ref()
            .filter(|name| used.contains(name.as_str()))
            .map(|name| format!("let {name} = "));
        let stands_apart = name.is_some()
            && (code.contains('\n')
                || statements[..at].last().is_some_and(|(_, last)| last.contains('\n')));
        body += &format!(
            "{}\n{}{code};",
            if stands_apart { "\n" } else { "" },
            binding.unwrap_or_default()
        );
    }
    // `json!` takes one step of macro recursion for each entry.
    let is_long =
        statements.iter().any(|(_, code)| code.contains("json!") && code.lines().count() > 60);
    let text = format!(
        "{}use formwork::*;\n{}\nfn main() -> std::process::ExitCode {{\n    App::run(|app| {{\n        define(&mut app.stack({stack:?}));\n        Ok(())\n    }})\n}}\n\nfn define({}stack: &mut Stack) {{{}\n}}\n",
        if is_long { "#![recursion_limit = \"2048\"]\n\n" } else { "" },
        if uses_builders { "use formwork_aws::*;\n" } else { "" },
        if statements.is_empty() { "_" } else { "" },
        code::indent(&body).replace("\n    \n", "\n\n"),
    );
    text.replace(code::BREAK, "\n")
}

impl<'t> Importer<'t> {
    fn variable(&self, section: &str, name: &str) -> Option<(String, Kind)> {
        self.variables.get(&(section, name)).cloned()
    }

    fn verbatim(&self, section: &str, key: &str, value: &Value) -> String {
        let plain =
            Importer { template: self.template, typed: HashSet::new(), variables: HashMap::new() };
        call("stack.set_entry", &[string(section), string(key), plain.any(value)])
    }

    fn stack_settings(&self, key: &str, value: &Value) -> Vec<String> {
        match (key, value) {
            ("Description", Value::String(text)) => {
                vec![call("stack.description", &[string(text)])]
            }
            ("Transform", _) => {
                let all = one_or_many(Some(value));
                all.iter().map(|each| call("stack.transform", &[self.any(each)])).collect()
            }
            ("Metadata", Value::Object(entries)) => entries
                .iter()
                .map(|(key, value)| call("stack.metadata", &[string(key), self.any(value)]))
                .collect(),
            _ => value
                .as_object()
                .into_iter()
                .flatten()
                .map(|(name, entry)| self.verbatim(key, name, entry))
                .collect(),
        }
    }

    /// A section's entries, each after those that it needs, and whether synthesis would accept it.
    fn ordered(&self, section: &str) -> Vec<(&'t str, &'t Value, bool)> {
        let template = self.template;
        let entries = Vec::from_iter(template.section(section).into_iter().flatten());
        let position: HashMap<&str, usize> =
            entries.iter().map(|(id, _)| id.as_str()).zip(0..).collect();
        let has = |section: &str, name: &str| {
            template.section(section).is_some_and(|all| all.contains_key(name))
        };
        let (mut needs, mut is_sound) = (Vec::new(), Vec::new());
        for (id, body) in &entries {
            let mut names = Vec::from_iter(
                template
                    .resource(id)
                    .filter(|_| section == "Resources")
                    .into_iter()
                    .flat_map(|own| own.depends_on())
                    .map(|name| ("Resources", name)),
            );
            names.extend(body["Condition"].as_str().map(|name| ("Conditions", name)));
            each_reference(body, &mut |reference| {
                let section = match reference.target {
                    Target::Value(_) => "Resources",
                    Target::Condition => "Conditions",
                    Target::Mapping => "Mappings",
                };
                names.push((section, reference.name));
            });
            let is_known = |(section, name): &(&str, &str)| {
                has(section, name)
                    || has("Parameters", name)
                    || formwork::pseudo::is_pseudo_parameter(name)
            };
            let is_named_well = *id != "Default" && formwork::internal::is_logical_id(id);
            is_sound.push(
                is_named_well
                    && (template.as_map().contains_key("Transform") || names.iter().all(is_known)),
            );
            needs.push(
                names
                    .iter()
                    .filter(|(own, _)| *own == section)
                    .filter_map(|(_, name)| position.get(name).copied())
                    .collect(),
            );
        }
        let ordered = order(&needs);
        ordered.cycles.iter().flatten().for_each(|&at| is_sound[at] = false);
        ordered
            .order
            .into_iter()
            .map(|at| (entries[at].0.as_str(), entries[at].1, is_sound[at]))
            .collect()
    }
}
