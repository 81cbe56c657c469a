//! Gives each member of a stack its kind and its address.

use formwork::Diagnostic;
use formwork::internal::{Member, View};

use super::names;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind<'a> {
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
pub(super) struct Named<'a> {
    pub(super) member: Member<'a>,
    pub(super) kind: Kind<'a>,
    pub(super) name: String,
    pub(super) address: String,
}

impl<'a> Named<'a> {
    pub(super) fn new(member: Member<'a>, view: &View<'_>) -> Self {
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
    pub(super) fn setting(&self, key: &str) -> Option<String> {
        let (_, value) = self.member.attributes.iter().find(|(own, _)| own == key)?;
        Some(value.to_literal()?.as_str()?.to_owned())
    }

    pub(super) fn repeated_by(&self) -> Option<&'static str> {
        let mut arguments = self.member.attributes.iter().chain(self.member.properties);
        arguments.find_map(|(key, _)| ["count", "for_each"].into_iter().find(|meta| meta == key))
    }
}
