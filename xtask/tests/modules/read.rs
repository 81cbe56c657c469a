//! Reads what each module of a crate defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, ItemMod, UseTree, Visibility};

/// The segments of a path. That of a module starts with `crate`.
pub type Segments = Vec<String>;
pub type Modules = BTreeMap<Segments, Module>;

#[derive(Default)]
pub struct Module {
    /// The names of its items, apart from modules.
    pub defined: BTreeSet<String>,
    pub imports: Vec<Import>,
    /// What it imports everything from.
    pub globs: Vec<Segments>,
    /// Every path in its code.
    pub mentions: BTreeSet<Segments>,
}

pub struct Import {
    pub name: String,
    pub path: Segments,
    pub is_export: bool,
}

/// Every module of the crate with this root, apart from tests and generated code.
pub fn modules(root_file: &Path) -> Modules {
    let mut modules = Modules::new();
    let folder = root_file.parent().unwrap();
    read_module(&parse(root_file), vec!["crate".to_owned()], folder, &mut modules);
    modules
}

fn parse(file: &Path) -> Vec<Item> {
    let parsed = std::fs::read_to_string(file).map(|text| syn::parse_file(&text));
    match parsed {
        Ok(Ok(parsed)) => parsed.items,
        Ok(Err(error)) => panic!("{}: {error}", file.display()),
        Err(error) => panic!("{}: {error}", file.display()),
    }
}

/// `folder` holds the files of the module's children.
fn read_module(items: &[Item], path: Segments, folder: &Path, modules: &mut Modules) {
    let mut module = Module::default();
    for item in items {
        match item {
            Item::Mod(child) => read_child(child, &path, folder, modules),
            item => {
                module.defined.extend(header(item).1.map(Ident::to_string));
                module.visit_item(item);
            }
        }
    }
    modules.insert(path, module);
}

fn read_child(child: &ItemMod, parent: &[String], folder: &Path, modules: &mut Modules) {
    let name = child.ident.to_string();
    if is_for_tests(&child.attrs) || name == "generated" {
        return;
    }
    let folder = folder.join(name.trim_start_matches("r#"));
    let items = match &child.content {
        Some((_, items)) => items,
        None if folder.join("mod.rs").exists() => &parse(&folder.join("mod.rs")),
        None => &parse(&folder.with_extension("rs")),
    };
    read_module(items, [parent, &[name]].concat(), &folder, modules);
}

/// An item's attributes, and the name that it defines.
fn header(item: &Item) -> (&[Attribute], Option<&Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        attribute.path().is_ident("cfg")
            && attribute.parse_args::<Ident>().is_ok_and(|condition| condition == "test")
    })
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, prefix: &[String], visibility: &Visibility) {
        let extended = |ident: &Ident| [prefix, &[ident.to_string()]].concat();
        let (ident, rename) = match tree {
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
            UseTree::Glob(_) => return self.globs.push(prefix.to_vec()),
            UseTree::Path(path) => {
                return self.add_use(&path.tree, &extended(&path.ident), visibility);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(tree, prefix, visibility);
                }
                return;
            }
        };
        let path = if ident == "self" { prefix.to_vec() } else { extended(ident) };
        let name = rename.unwrap_or_else(|| path[path.len() - 1].clone());
        let is_export = !matches!(visibility, Visibility::Inherited);
        self.imports.push(Import { name, path, is_export });
    }

    /// Finds the paths among a macro's tokens, which have no syntax tree.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut path = Segments::new();
        // The punctuation since the last token of any other kind.
        let mut before = String::new();
        for token in tokens {
            match token {
                TokenTree::Punct(punct) => {
                    before.push(punct.as_char());
                    continue;
                }
                TokenTree::Ident(ident) if before == "::" => path.push(ident.to_string()),
                TokenTree::Ident(ident) if before != "." => {
                    self.mentions.insert(std::mem::replace(&mut path, vec![ident.to_string()]));
                }
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                TokenTree::Ident(_) | TokenTree::Literal(_) => {}
            }
            before.clear();
        }
        self.mentions.insert(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let attributes = header(item).0;
        // The paths in an exported macro are those of whoever calls it.
        let is_exported = attributes.iter().any(|each| each.path().is_ident("macro_export"));
        if !is_for_tests(attributes) && !is_exported {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        if !is_for_tests(&function.attrs) {
            visit::visit_impl_item_fn(self, function);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&item.tree, &[], &item.vis);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.insert(path.segments.iter().map(|each| each.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }

    fn visit_attribute(&mut self, _: &Attribute) {}
}
