//! Which construct each resource is drawn within.

use std::collections::HashMap;

use formwork::{ConstructInfo, Template, TemplateResource};

/// The path of each resource's construct, or else its logical ID, in the template's order.
pub(crate) fn construct_paths<'a>(
    template: &'a Template,
    constructs: &'a [ConstructInfo],
) -> Vec<&'a str> {
    // An output may have the same logical ID as a resource.
    let known: HashMap<&str, &str> = constructs
        .iter()
        .filter(|construct| construct.kind() != Some("Output"))
        .filter_map(|construct| Some((construct.logical_id()?, construct.path())))
        .collect();
    let mut paths = Vec::new();
    for resource in template.resources() {
        let logical_id = resource.logical_id();
        let path = known.get(logical_id).copied().or(cdk_path(resource)).unwrap_or(logical_id);
        paths.push(path.trim_end_matches("/Resource"));
    }
    paths
}

fn cdk_path(resource: TemplateResource<'_>) -> Option<&str> {
    let (_stack, path) = resource.metadata("aws:cdk:path")?.as_str()?.split_once('/')?;
    Some(path)
}

/// The outermost construct around a path that holds several resources, and not most of the stack.
pub(crate) fn group_of<'p>(path: &'p str, all: &[&str]) -> Option<&'p str> {
    let ancestors = path.match_indices('/').map(|(slash, _)| &path[..slash]);
    for group in ancestors.chain([path]) {
        let is_member = |other: &str| other == group || path_within(group, other).is_some();
        let size = all.iter().filter(|other| is_member(other)).count();
        let holds_most = size * 3 > all.len() * 2;
        if size > 1 && !holds_most {
            return Some(group);
        }
    }
    None
}

/// The rest of a path that is below the group's.
pub(crate) fn path_within<'p>(group: &str, path: &'p str) -> Option<&'p str> {
    path.strip_prefix(group)?.strip_prefix('/')
}
