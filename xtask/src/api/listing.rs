//! Writes the lines of the listing, most of them through public-api.

use std::collections::HashMap;

use anyhow::Result;
use rustdoc_types::{
    Attribute, Crate, GenericBound, Id, Impl, Item, ItemEnum, Module, Struct, StructKind, Trait,
    Use, Variant, VariantKind,
};

use super::link::Linked;
use super::paths::{Listing, PublicPaths, outside_name, public_paths};

/// Traits that the compiler implements, and that programs do not rely on.
const UNLISTED_TRAITS: [&str; 7] = [
    "Freeze",
    "RefUnwindSafe",
    "StructuralPartialEq",
    "TrivialClone",
    "Unpin",
    "UnsafeUnpin",
    "UnwindSafe",
];

pub fn list(linked: &Linked, released: &Listing) -> Result<Listing> {
    let paths = public_paths(linked, released);
    let flat = flatten(linked, &paths);
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, serde_json::to_vec(&flat)?)?;
    let api = public_api::Builder::from_rustdoc_json(file.path())
        .omit_blanket_impls(true)
        .include_function_parameter_names(false)
        .build()?;
    let texts: HashMap<Id, String> =
        api.items().map(|item| (item.id(), item.to_string())).collect();

    let mut lines = Listing::new();
    for public in api.items() {
        let Some(parent) = public.parent_id() else { continue };
        let (item, text) = (&flat.index[&public.id()], public.to_string());
        match (&flat.index[&parent].inner, &item.inner) {
            (_, ItemEnum::Impl(block)) if !is_listed_trait_impl(block) => {}
            // The trait says which methods and constants there are.
            (
                ItemEnum::Impl(Impl { trait_: Some(_), .. }),
                ItemEnum::Function(_) | ItemEnum::AssocConst { .. },
            ) => {}
            (ItemEnum::Impl(block), _) if block.trait_.is_some() || has_bounds(&texts[&parent]) => {
                lines.insert(format!("{text} in {}", texts[&parent]));
            }
            _ => {
                if let Some(members) = fixed_members(&flat, &paths, item) {
                    lines.insert(format!("{text} {members}"));
                }
                if matches!(item.inner, ItemEnum::Trait(Trait { is_dyn_compatible: true, .. })) {
                    lines.insert(format!("{text} is dyn compatible"));
                }
                lines.insert(text);
            }
        }
    }
    for (id, own) in &paths {
        match flat.index.get(id) {
            Some(_) => lines.extend(own[1..].iter().map(|path| alias(path, &own[0]))),
            None => {
                let name = flat.paths.get(id).map(|item| item.path.join("::")).unwrap_or_default();
                lines.extend(own.iter().map(|path| alias(path, &name)));
            }
        }
    }
    Ok(lines)
}

fn alias(path: &str, name: &str) -> String {
    format!("pub use {path} = {name}")
}

/// A crate whose nameless root imports each public item once, with its whole path as its name.
///
/// public-api then writes that path wherever the item is mentioned.
fn flatten(linked: &Linked, paths: &PublicPaths) -> Crate {
    let mut flat = linked.all.clone();
    for summary in flat.paths.values_mut() {
        summary.path = vec![outside_name(linked, &summary.path)];
    }
    for item in flat.index.values_mut() {
        hide_private_detail(item);
    }
    let blank = Item { name: None, attrs: Vec::new(), ..flat.index[&linked.roots[0]].clone() };
    let mut imports = Vec::new();
    let mut unused_id = u32::MAX;
    for (id, own) in paths {
        if !flat.index.contains_key(id) {
            continue;
        }
        let import =
            Use { source: String::new(), name: own[0].clone(), id: Some(*id), is_glob: false };
        let item = Item { id: Id(unused_id), inner: ItemEnum::Use(import), ..blank.clone() };
        imports.push(item.id);
        flat.index.insert(item.id, item);
        unused_id -= 1;
    }
    let root = Module { is_crate: true, items: imports, is_stripped: false };
    flat.root = Id(unused_id);
    flat.index.insert(flat.root, Item { id: flat.root, inner: ItemEnum::Module(root), ..blank });
    flat
}

/// Empties a module, and makes all structs with private fields look alike.
fn hide_private_detail(item: &mut Item) {
    match &mut item.inner {
        ItemEnum::Module(module) => module.items.clear(),
        ItemEnum::Struct(Struct { kind, .. }) => {
            let is_non_exhaustive = item.attrs.contains(&Attribute::NonExhaustive);
            item.attrs.retain(|attribute| *attribute != Attribute::NonExhaustive);
            let opaque = StructKind::Plain { fields: Vec::new(), has_stripped_fields: true };
            match kind {
                StructKind::Plain { has_stripped_fields, .. } => {
                    *has_stripped_fields |= is_non_exhaustive;
                }
                StructKind::Unit if is_non_exhaustive => *kind = opaque,
                StructKind::Tuple(fields) if fields.iter().all(Option::is_none) => *kind = opaque,
                StructKind::Tuple(_) if is_non_exhaustive => {
                    item.attrs.push(Attribute::NonExhaustive);
                }
                StructKind::Unit | StructKind::Tuple(_) => {}
            }
        }
        _ => {}
    }
}

fn is_listed_trait_impl(block: &Impl) -> bool {
    let Some(implemented) = &block.trait_ else { return false };
    let name = implemented.path.rsplit("::").next().unwrap_or_default();
    !block.is_negative && !UNLISTED_TRAITS.contains(&name)
}

/// Whether the header of an `impl` limits the types that have its members.
fn has_bounds(header: &str) -> bool {
    header.contains(": ")
}

/// The members that a program may have spelled out in full, so that one more would break it.
fn fixed_members(flat: &Crate, paths: &PublicPaths, item: &Item) -> Option<String> {
    if item.attrs.contains(&Attribute::NonExhaustive) {
        return None;
    }
    let (verb, members) = match &item.inner {
        ItemEnum::Enum(own) if !own.has_stripped_variants => ("has only", own.variants.clone()),
        ItemEnum::Struct(Struct { kind: StructKind::Unit, .. })
        | ItemEnum::Variant(Variant { kind: VariantKind::Plain, .. }) => {
            return Some("has no fields".to_owned());
        }
        ItemEnum::Struct(Struct {
            kind: StructKind::Plain { fields, has_stripped_fields: false },
            ..
        })
        | ItemEnum::Variant(Variant {
            kind: VariantKind::Struct { fields, has_stripped_fields: false },
            ..
        }) => ("has only", fields.clone()),
        ItemEnum::Trait(own) if !is_sealed(flat, paths, own) => {
            let required = own.items.iter().filter(|id| is_required(&flat.index[id]));
            ("requires only", required.copied().collect())
        }
        _ => return None,
    };
    let mut names = Vec::from_iter(members.iter().filter_map(|id| flat.index[id].name.as_deref()));
    names.sort_unstable();
    Some(format!("{verb} {{{}}}", names.join(", ")))
}

/// Whether it has a supertrait that programs cannot name, which is one with no crate in its name.
fn is_sealed(flat: &Crate, paths: &PublicPaths, own: &Trait) -> bool {
    own.bounds.iter().any(|bound| {
        let GenericBound::TraitBound { trait_, .. } = bound else { return false };
        let is_foreign = flat.paths.get(&trait_.id).is_some_and(|item| item.path[0].contains("::"));
        !is_foreign && !paths.contains_key(&trait_.id)
    })
}

fn is_required(member: &Item) -> bool {
    match &member.inner {
        ItemEnum::Function(function) => !function.has_body,
        ItemEnum::AssocType { type_, .. } => type_.is_none(),
        ItemEnum::AssocConst { value, .. } => value.is_none(),
        _ => false,
    }
}
