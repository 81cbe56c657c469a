//! A finding with the source that it points at.

use std::path::Path;

use formwork::{Diagnostic, StackArtifact};
use formwork_document::{Source, read_text};

use super::excerpt::Excerpt;

/// A finding that is ready to be shown.
#[derive(Clone, Debug)]
pub struct Placed {
    pub(super) diagnostic: Diagnostic,
    /// In an app: the path of the construct, from its stack.
    pub(super) construct: Option<String>,
    pub(super) excerpt: Option<Excerpt>,
}

impl Placed {
    /// A finding about a template file.
    pub fn in_source(diagnostic: Diagnostic, source: &Source) -> Self {
        let excerpt = diagnostic.place().and_then(|place| Excerpt::around(place, source.text()));
        Self { diagnostic, construct: None, excerpt }
    }

    /// A finding about a stack's template, moved to the Rust line that made its resource.
    pub fn in_stack(diagnostic: Diagnostic, stack: &StackArtifact, project: &Path) -> Self {
        let made = diagnostic.subject().and_then(|id| stack.construct(id));
        let place = made.map_or(stack.place(), |construct| construct.place()).clone();
        let construct = made.map(|construct| format!("{}/{}", stack.name(), construct.path()));
        Self { construct, ..Self::in_folder(diagnostic.with_place(place), project) }
    }

    /// A finding whose file is named from `folder`, or from a folder above it, as Cargo names
    /// files from the workspace.
    pub fn in_folder(diagnostic: Diagnostic, folder: &Path) -> Self {
        let excerpt = diagnostic.place().and_then(|place| {
            let read = |folder: &Path| read_text(&folder.join(place.file())).ok();
            Excerpt::around(place, &folder.ancestors().find_map(read)?)
        });
        Self { diagnostic, construct: None, excerpt }
    }

    /// The finding itself.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.diagnostic
    }

    /// Its subject, message and help, for a format that has one field for all three.
    pub(super) fn full_message(&self) -> String {
        let diagnostic = &self.diagnostic;
        let subject = diagnostic.subject().map(|name| format!("{name}: ")).unwrap_or_default();
        let help = diagnostic.help().unwrap_or_default();
        format!("{subject}{}\nhelp: {help}", diagnostic.message())
    }
}
