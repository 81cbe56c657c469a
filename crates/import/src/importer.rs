//! From a template to a program.

use std::collections::BTreeSet;

use formwork::Template;

use crate::order::{self, Entry};
use crate::rust::{Code, Names, Program, Statement};
use crate::scope::{Scope, Variable};
use crate::sections::{self, Declaration};
use crate::settings;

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

/// The program that emits this template, with the same logical IDs, as a stack named `stack`.
pub fn import(template: &Template, stack: &str) -> Imported {
    let mut importer = Importer::default();
    importer.statements.extend(settings::stack_settings(template).into_iter().map(Statement::from));
    for entry in order::entries(template) {
        match sections::declare(template, &importer.scope, &entry) {
            Some(declaration) => importer.add_construct(&entry, declaration),
            None => importer.add_raw(&entry),
        }
    }
    importer.finish(stack)
}

#[derive(Default)]
struct Importer {
    statements: Vec<Statement>,
    names: Names,
    scope: Scope,
    features: BTreeSet<&'static str>,
    typed: usize,
}

impl Importer {
    fn add_construct(&mut self, entry: &Entry<'_>, declaration: Declaration) {
        let Declaration { construct, value_type, schema, edits } = declaration;
        let variable = Variable { name: self.names.allocate(entry.logical_id), value_type, schema };
        self.statements.push(Statement {
            variable: Some(variable.name.clone()),
            code: Code::call("stack.add", [Code::string(entry.logical_id), construct]),
        });
        if !edits.is_empty() {
            let edit = Code::inline_call("stack.edit", variable.code());
            self.statements.push(edit.chain(edits).into());
        }
        if let Some(schema) = schema {
            self.features.insert(schema.feature);
            self.typed += 1;
        }
        self.scope.bind(entry.section, entry.logical_id, variable);
    }

    fn add_raw(&mut self, entry: &Entry<'_>) {
        let code = settings::raw_entry(entry.section.key(), entry.logical_id, entry.body);
        self.statements.push(code.into());
    }

    fn finish(self, stack_name: &str) -> Imported {
        let crates: &[&str] =
            if self.features.is_empty() { &["formwork"] } else { &["formwork", "formwork_aws"] };
        Imported {
            program: Program { stack_name, crates, statements: &self.statements }.render(),
            features: self.features.into_iter().collect(),
            typed: self.typed,
        }
    }
}
