//! What a difference is.

use std::fmt;

use formwork::template::Section;
use indexmap::IndexSet;

/// The kind of a top-level key that is not a map of named entries.
pub(crate) const TOP_LEVEL_KIND: &str = "Section";

/// A resource type that holds one of these controls access.
const ACCESS_TYPES: [&str; 5] =
    ["AWS::IAM::", "SecurityGroup", "NetworkAcl", "Permission", "AWS::KMS::Key"];

/// What a deploy does to an entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Action {
    /// It is changed in place.
    #[default]
    Update,
    /// It is replaced or not, depending on the values.
    MayReplace,
    /// A new resource is made, and the old one deleted.
    Replace,
    /// It is new.
    Add,
    /// It is gone.
    Remove,
    /// Only its logical ID changes, which replaces it.
    Rename,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Update => "update",
            Self::MayReplace => "may-replace",
            Self::Replace => "replace",
            Self::Add => "add",
            Self::Remove => "remove",
            Self::Rename => "rename",
        })
    }
}

/// One value that differs.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Detail {
    /// Keys and list indexes, from the entry down.
    pub keys: Vec<String>,
    /// The old value as readable text, with scripts decoded.
    pub old: Option<String>,
    /// The new value.
    pub new: Option<String>,
    /// What this difference alone would do.
    pub effect: Action,
    /// If the value is written the same: the changed entry that it refers to.
    pub cause: Option<String>,
}

/// One entry that differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Change {
    /// The logical ID.
    pub name: String,
    /// A resource's type; or `Parameter`, `Rule`, `Mapping`, `Condition`, `Output` or `Section`.
    pub kind: String,
    /// What happens to it.
    pub action: Action,
    /// For a rename, the logical ID that it had.
    pub old_name: Option<String>,
    /// The differences. An entry that is added or removed has one, with no keys.
    pub details: Vec<Detail>,
}

impl Change {
    /// A change with no details, such as one that only a deploy can tell.
    #[doc(hidden)]
    pub fn new(name: &str, kind: &str, action: Action) -> Self {
        Self {
            name: name.to_owned(),
            kind: kind.to_owned(),
            action,
            old_name: None,
            details: Vec::new(),
        }
    }

    /// Whether it is of a CloudFormation resource, rather than of another entry.
    pub(crate) fn is_resource(&self) -> bool {
        self.kind.contains("::")
    }

    /// Whether it is of an entry of `Resources`, even one that has no type.
    #[doc(hidden)]
    pub fn is_in_resources(&self) -> bool {
        self.kind != TOP_LEVEL_KIND && self.section().is_none_or(|own| own == Section::Resources)
    }

    /// The section whose noun is its kind. `None` for a resource with a type, or a top-level key.
    pub(crate) fn section(&self) -> Option<Section> {
        Section::ALL.iter().copied().find(|section| section.noun() == self.kind)
    }

    /// The paths that differ, such as `Properties.Tags.0.Value`.
    pub fn paths(&self) -> Vec<String> {
        let nested = self.details.iter().filter(|detail| !detail.keys.is_empty());
        let paths: IndexSet<String> = nested.map(|detail| detail.keys.join(".")).collect();
        paths.into_iter().collect()
    }

    /// Whether it changes who may do or reach what.
    pub fn is_about_access(&self) -> bool {
        let is_policy = self.kind.ends_with("Policy")
            && !self.kind.contains("Scaling")
            && !self.kind.contains("CloudFront");
        is_policy || ACCESS_TYPES.iter().any(|part| self.kind.contains(part))
    }
}
