//! What a node contributes to its template.

use super::catalog::Catalog;
use crate::expr::properties::Properties;
use crate::expr::term::{Key, Term};
use crate::node::Location;
use crate::target_kind::TargetKind;
use crate::template::Section;

pub(crate) enum Element {
    /// A construct that only holds others.
    Group,
    Stack(Box<StackBody>),
    Resource(ResourceBody),
    /// A parameter, rule, mapping, condition or output.
    Entry(Section, Term),
}

impl Element {
    pub(crate) fn section(&self) -> Option<Section> {
        match self {
            Self::Group | Self::Stack(_) => None,
            Self::Resource(_) => Some(Section::Resources),
            Self::Entry(section, _) => Some(*section),
        }
    }
}

#[derive(Default)]
pub(crate) struct StackBody {
    pub(crate) target: TargetKind,
    pub(crate) description: Option<String>,
    pub(crate) account: Option<String>,
    pub(crate) region: Option<String>,
    pub(crate) termination_protection: bool,
    pub(crate) transforms: Vec<Term>,
    pub(crate) metadata: Properties,
    /// Entries to write as they are, by section and key.
    pub(crate) raw: Vec<(String, String, Term)>,
    /// Values to export whether or not another stack uses them.
    pub(crate) kept_exports: Vec<(Term, Location)>,
}

pub(crate) struct ResourceBody {
    pub(crate) type_name: Key,
    /// `None` if it fits any stack.
    pub(crate) target: Option<TargetKind>,
    pub(crate) catalog: Option<&'static dyn Catalog>,
    /// `None` while the resource is only reserved.
    pub(crate) properties: Option<Properties>,
    /// What stands beside `Properties`: the policies and `Condition`.
    pub(crate) attributes: Properties,
    pub(crate) metadata: Properties,
    pub(crate) patches: Vec<Patch>,
}

impl ResourceBody {
    pub(crate) fn new(
        type_name: Key,
        (target, catalog): (Option<TargetKind>, Option<&'static dyn Catalog>),
        properties: Option<Properties>,
    ) -> Self {
        let (attributes, metadata) = (Properties::new(), Properties::new());
        Self { type_name, target, catalog, properties, attributes, metadata, patches: Vec::new() }
    }
}

/// A raw change to the properties, made after everything else.
pub(crate) struct Patch {
    pub(crate) path: Vec<String>,
    pub(crate) change: Change,
    pub(crate) location: Location,
}

pub(crate) enum Change {
    Set(Term),
    Push(Term),
    Merge(Term),
    Unset,
}
