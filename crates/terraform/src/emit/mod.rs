//! Writes a stack as `.tf.json`.

mod document;
mod expression;
mod named;
mod names;
pub(crate) mod quote;

use std::collections::HashMap;

use formwork::internal::{Emitted, View};
use formwork::{Target, TargetKind};
use serde_json::json;

use document::Document;
pub use document::outline;
use expression::Renderer;
use named::{Kind, Named};

pub(crate) const MAIN_FILE: &str = "main.tf.json";

/// The target of a stack that is written as Terraform JSON. Pass it to
/// [`App::stack_for`](formwork::App::stack_for).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Terraform {
    required_version: Option<String>,
}

impl Terraform {
    /// For any version of OpenTofu or Terraform.
    pub fn new() -> Self {
        Self::default()
    }

    /// A version constraint on the program itself, such as `>= 1.6`.
    pub fn required_version(self, constraint: &str) -> Self {
        Self { required_version: Some(constraint.to_owned()) }
    }
}

impl Target for Terraform {
    fn kind(&self) -> TargetKind {
        TargetKind::Terraform
    }

    fn emit(&self, view: &View<'_>) -> Emitted {
        let blocks =
            &Vec::from_iter(view.members().into_iter().map(|member| Named::new(member, view)));
        let nodes = Vec::from_iter(blocks.iter().map(|block| block.member.node));
        let positions = &HashMap::from_iter(nodes.iter().copied().zip(0..));
        let renderer = |user| Renderer {
            view,
            blocks,
            positions,
            user,
            needs: Vec::new(),
            secrets: Default::default(),
        };
        let mut document = Document::new(view.description(), self.required_version.as_deref());
        let mut rendered = Vec::new();
        for block in blocks {
            let mut renderer = renderer(block.member.node);
            document.add(block, &mut renderer);
            rendered.push(renderer);
        }
        let mut own = renderer(view.stack());
        for (section, key, value) in view.raw_entries() {
            document.put(&[section, key], own.value(value));
        }
        for (variable, key) in rendered.iter().chain([&own]).flat_map(|each| &each.secrets) {
            view.use_secret(variable, key);
            let description = format!("The secret `{key}`, which synth deploy fills in");
            document.put(
                &["variable", variable],
                json!({"type": "string", "sensitive": true, "description": description}),
            );
        }
        for (block, _) in blocks
            .iter()
            .zip(0..)
            .filter(|&(block, at)| block.kind == Kind::Output && is_sensitive(at, &rendered))
        {
            document.put(&["output", &block.name, "sensitive"], true.into());
        }
        // A variable's validation refers to the variable itself.
        let needs = blocks.iter().zip(rendered).map(|(block, each)| {
            if block.kind == Kind::Variable { Vec::new() } else { each.needs }
        });
        view.check_cycles(&nodes, &Vec::from_iter(needs));
        let root = document.finish();
        Emitted {
            outline: outline(&root),
            files: vec![(MAIN_FILE, format!("{:#}\n", serde_json::Value::Object(root)))],
        }
    }
}

/// Whether a block is made, directly or through locals, from a secret or a sensitive variable.
fn is_sensitive(start: usize, rendered: &[Renderer<'_>]) -> bool {
    let (mut pending, mut seen) = (vec![start], std::collections::HashSet::new());
    while let Some(at) = pending.pop() {
        let block = &rendered[at].blocks[at];
        let is_marked = block
            .member
            .properties
            .iter()
            .any(|(key, value)| key == "sensitive" && value.to_literal() == Some(true.into()));
        match block.kind {
            Kind::Variable if is_marked => return true,
            Kind::Local | Kind::Output if !rendered[at].secrets.is_empty() => return true,
            Kind::Local | Kind::Output => {
                pending.extend(rendered[at].needs.iter().filter(|&&next| seen.insert(next)))
            }
            _ => {}
        }
    }
    false
}
