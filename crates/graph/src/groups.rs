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

/// For each path, the outermost construct around it that holds several resources, and not most of
/// the stack.
pub(crate) fn groups_of<'p>(paths: &[&'p str]) -> Vec<Option<&'p str>> {
    let mut sizes = HashMap::<&str, usize>::new();
    for construct in paths.iter().flat_map(|path| constructs_around(path)) {
        *sizes.entry(construct).or_default() += 1;
    }
    let is_group =
        |construct: &&str| sizes[construct] > 1 && sizes[construct] * 3 <= paths.len() * 2;
    paths.iter().map(|path| constructs_around(path).find(is_group)).collect()
}

/// From the outermost to the path itself.
fn constructs_around(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(slash, _)| &path[..slash]).chain([path])
}

/// The rest of a path that is below the group's.
pub(crate) fn path_within<'p>(group: &str, path: &'p str) -> Option<&'p str> {
    path.strip_prefix(group)?.strip_prefix('/')
}
