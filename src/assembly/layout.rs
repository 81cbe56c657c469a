//! Where the files of an assembly are.

use crate::target_kind::TargetKind;

/// Our own list of the stacks.
pub(super) const INDEX: &str = "formwork.json";
/// The CDK CLI's.
pub(super) const MANIFEST: &str = "manifest.json";
/// There only while a run writes, or after one was interrupted.
pub(super) const JOURNAL: &str = ".formwork-journal.json";

pub(crate) fn template_path(stack: &str) -> String {
    format!("{stack}.template.json")
}

/// A stack of any other target has a folder, and its target names the files in it.
pub(crate) fn path_in_folder(stack: &str, file: &str) -> String {
    format!("{stack}/{file}")
}

/// The files of a stack in a stored assembly, the main one first.
///
/// An index of version 1 gives a stack's target and not its files, and whoever reads one has no
/// target to ask. So these names are part of that format.
pub(super) fn version_1_paths(target: TargetKind, stack: &str) -> Vec<String> {
    let files: &[&str] = match target {
        TargetKind::CloudFormation => return vec![template_path(stack)],
        TargetKind::Terraform => &["main.tf.json"],
        TargetKind::Kubernetes => &["manifests.yaml", "kustomization.yaml"],
    };
    files.iter().map(|file| path_in_folder(stack, file)).collect()
}
