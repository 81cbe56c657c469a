//! Hands a stack that is not CloudFormation to its target.

use super::context::Synthesis;
use super::links::Links;
use super::mistakes::misplaced;
use super::stack::describe;
use super::target::Target;
use super::view::{Notes, View};
use crate::assembly::layout::path_in_folder;
use crate::assembly::{File, StackArtifact, StackInfo};
use crate::target_kind::TargetKind;

impl Synthesis<'_> {
    pub(super) fn emit(
        &mut self,
        stack: usize,
        target: &dyn Target,
        links: &Links,
    ) -> Option<StackArtifact> {
        let tree = self.tree;
        let body = tree.settings(stack)?;
        for (is_set, what) in [
            (body.termination_protection, "termination_protection"),
            (!body.transforms.is_empty(), "transform"),
            (!body.metadata.0.is_empty(), "metadata"),
            (!body.kept_exports.is_empty(), "keep_export"),
        ] {
            if is_set {
                self.report(stack, misplaced(what, TargetKind::CloudFormation, body.target));
            }
        }
        let view = View::new(tree, stack, body, self.depends_on);
        let emitted = target.emit(&view);
        let Notes { found, names, secrets } = view.into_notes();
        self.found.extend(found);
        let described = describe(tree, &tree.subtree(stack), links, |at| names.get(&at).cloned());
        let info = StackInfo { target: body.target, secrets, ..described };
        let file = |(name, text)| File { path: path_in_folder(&info.name, name), text };
        let files = emitted.files.into_iter().map(file).collect();
        Some(StackArtifact::new(info, emitted.outline, files))
    }
}
