//! Writes a stack as `.tf.json`.

mod document;
mod expression;
mod names;
pub(crate) mod quote;

use std::collections::HashMap;

use formwork::internal::{Emitted, Member, View};
use formwork::{Diagnostic, Target, TargetKind};
use serde_json::json;

use document::Document;
pub use document::outline;
use expression::Renderer;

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

#[derive(Clone, Copy, PartialEq)]
enum Kind<'a> {
    Resource(&'a str),
    Data(&'a str),
    Provider(&'a str),
    Backend(&'a str),
    Module,
    Variable,
    Local,
    Output,
    /// `moved` or `import`.
    Listed(&'a str),
}

/// A member of the stack, with its place in Terraform's namespaces.
struct Named<'a> {
    member: Member<'a>,
    kind: Kind<'a>,
    name: String,
    address: String,
}

impl<'a> Named<'a> {
    fn new(member: Member<'a>, view: &View<'_>) -> Self {
        let kind = match (member.kind, member.kind.split_once('.')) {
            (_, Some(("data", kind))) => Kind::Data(kind),
            (_, Some(("provider", name))) => Kind::Provider(name),
            (_, Some(("backend", kind))) => Kind::Backend(kind),
            ("module", _) => Kind::Module,
            ("variable", _) => Kind::Variable,
            ("local", _) => Kind::Local,
            ("output" | "Output", _) => Kind::Output,
            (kind @ ("moved" | "import"), _) => Kind::Listed(kind),
            (kind, _) => Kind::Resource(kind),
        };
        let name =
            member.chosen_name.map_or_else(|| names::name(&view.ids(member.node)), str::to_owned);
        let mut named = Self { member, kind, name, address: String::new() };
        let (name, alias) = (&named.name, named.setting("alias"));
        named.address = match kind {
            Kind::Variable => format!("var.{name}"),
            Kind::Output => format!("output.{name}"),
            Kind::Backend(_) => "backend".to_owned(),
            Kind::Provider(_) => {
                Vec::from_iter([member.kind].into_iter().chain(alias.as_deref())).join(".")
            }
            _ => format!("{}.{name}", member.kind),
        };
        match named
            .address
            .split('.')
            .chain([&*named.name])
            .find(|part| !names::is_identifier(part))
        {
            Some(part) => view.report(
                member.node,
                Diagnostic::error("invalid-id", format!("Terraform cannot have the name {part:?}"))
                    .with_help("use letters, digits, `_` and `-`, and no digit first"),
            ),
            None if named.name.contains('.') => view
                .report(member.node, Diagnostic::error("invalid-id", "a name cannot have a dot")),
            None => view.name(member.node, &named.address),
        }
        named
    }

    /// A provider's source, version or alias.
    fn setting(&self, key: &str) -> Option<String> {
        let (_, value) = self.member.attributes.iter().find(|(own, _)| own == key)?;
        Some(value.to_literal()?.as_str()?.to_owned())
    }

    fn repeated_by(&self) -> Option<&'static str> {
        let mut arguments = self.member.attributes.iter().chain(self.member.properties);
        arguments.find_map(|(key, _)| ["count", "for_each"].into_iter().find(|meta| meta == key))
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
            texts: vec![format!("{:#}\n", serde_json::Value::Object(root))],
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
