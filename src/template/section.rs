//! The sections of a template whose entries have names.

/// A section that maps names to entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has the name of its key")]
pub enum Section {
    Parameters,
    Rules,
    Mappings,
    Conditions,
    Resources,
    Outputs,
}

impl Section {
    /// In the order of CloudFormation's template anatomy.
    pub const ALL: &[Self] = &[
        Self::Parameters,
        Self::Rules,
        Self::Mappings,
        Self::Conditions,
        Self::Resources,
        Self::Outputs,
    ];

    /// The section that a top-level key names.
    pub fn with_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|section| section.key() == key)
    }

    /// Its top-level key.
    pub fn key(self) -> &'static str {
        match self {
            Self::Parameters => "Parameters",
            Self::Rules => "Rules",
            Self::Mappings => "Mappings",
            Self::Conditions => "Conditions",
            Self::Resources => "Resources",
            Self::Outputs => "Outputs",
        }
    }

    /// What one entry is called, such as `Parameter`.
    pub fn noun(self) -> &'static str {
        self.key().trim_end_matches('s')
    }

    /// Names must differ within this section. `Ref` sees parameters and resources as one.
    pub(crate) fn namespace(self) -> Self {
        if self == Self::Parameters { Self::Resources } else { self }
    }
}
