//! Names the model's parts in Rust, keeping every name and type that has been published.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::bindings::{Binding, Block, Item};
use super::model::{Object, Resource, Shape};
use super::names::{self, Namespace};

/// Types that the expansion of `resource!` uses, or that a glob import would hide.
const RESERVED_TYPES: &str = "Attributes AttributeType Catalog Clone Copy Duration Expr HasNode \
    IntoExpr Json Map Node None Option Properties Property Resource Self Some String Tag Vec";

/// The methods of `Handle` itself, which would hide an attribute.
const RESERVED_GETTERS: [&str; 8] =
    ["reference", "attribute", "list_attribute", "logical_id", "node", "expr", "clone", "deref"];

/// What differs from one kind of schema to another. Each function takes a resource's type first.
pub struct Dialect {
    /// The module that it is in.
    pub module: fn(&str) -> String,
    /// The part of it that names the Rust type.
    pub short_name: fn(&str) -> &str,
    /// The page that describes it, or one of its objects.
    pub page: fn(&str, &str) -> String,
    /// Whether this property takes a number of seconds as a string, and so can take a `Duration`.
    pub is_duration: fn(&str, &str) -> bool,
    /// Whether an attribute of this shape can be read.
    pub is_readable: fn(&Shape) -> bool,
}

/// A binding for every current and every published type, sorted by type.
pub fn all(resources: &[Resource], published: Vec<Binding>, dialect: &Dialect) -> Vec<Binding> {
    let mut services: HashMap<String, Namespace> = HashMap::new();
    let mut old: BTreeMap<String, Binding> = BTreeMap::new();
    let mut claim = |type_name: &str, name: &str| {
        let service = services.entry((dialect.module)(type_name));
        service
            .or_insert_with(|| Namespace::new(["formwork", "data", "dialect", "resources"]))
            .claim(name, "", "V")
    };
    for binding in published {
        claim(&binding.resource.key, &binding.resource.rust);
        claim(&binding.resource.key, &binding.module);
        old.insert(binding.resource.key.clone(), binding);
    }
    let mut bindings = Vec::new();
    for resource in resources {
        let old = old.remove(&resource.name).unwrap_or_else(|| {
            let rust = claim(&resource.name, &names::camel((dialect.short_name)(&resource.name)));
            let module = claim(&resource.name, &names::snake(&rust));
            Binding { module, resource: Block { rust, ..Block::default() }, ..Binding::default() }
        });
        bindings.push(bind(resource, &old, dialect));
    }
    bindings.extend(old.into_values().map(|mut dropped| {
        dropped.resource.deprecated = true;
        dropped
    }));
    bindings.sort_by(|a, b| a.resource.key.cmp(&b.resource.key));
    bindings
}

struct Binder<'a> {
    dialect: &'a Dialect,
    resource: &'a Resource,
    old: &'a Binding,
    types: Namespace,
    /// By AWS's name. A struct is named when it is first used, and filled afterwards.
    structs: BTreeMap<String, Block>,
    unfilled: Vec<String>,
    enums: BTreeMap<String, Block>,
}

fn bind(resource: &Resource, old: &Binding, dialect: &Dialect) -> Binding {
    let published = old.structs.iter().chain(&old.enums).map(|block| block.rust.as_str());
    let types = Namespace::new(RESERVED_TYPES.split(' ').chain(published));
    let (structs, unfilled, enums) = Default::default();
    let mut binder = Binder { dialect, resource, old, types, structs, unfilled, enums };
    // Structs are named before any set of values, since users write them far more often.
    binder.name_structs("");
    while let Some(name) = binder.unfilled.pop() {
        binder.name_structs(&name);
    }
    let own = binder.setters("", &old.resource.items);
    for name in Vec::from_iter(binder.structs.keys().cloned()) {
        let items = binder.setters(&name, items_of(&old.structs, &name));
        binder.structs.entry(name).and_modify(|block| block.items = items);
    }
    for block in binder.enums.values_mut() {
        let published = items_of(&old.enums, &block.key);
        block.items = merge(std::mem::take(&mut block.items), published, &[], "_");
    }
    Binding {
        module: old.module.clone(),
        attributes: merge(binder.getters(), &old.attributes, &RESERVED_GETTERS, "_v"),
        resource: Block {
            rust: old.resource.rust.clone(),
            key: resource.name.clone(),
            page: binder.page(""),
            deprecated: false,
            items: own,
        },
        structs: with_dropped(binder.structs, &old.structs),
        enums: with_dropped(binder.enums, &old.enums),
    }
}

impl Binder<'_> {
    fn page(&self, object: &str) -> String {
        (self.dialect.page)(&self.resource.name, object)
    }

    fn block(&mut self, published: &[Block], key: &str, suffix: &str, page: String) -> Block {
        let rust = match published.iter().find(|block| block.key == key) {
            Some(block) => block.rust.clone(),
            None => self.types.claim(&names::camel(key), suffix, "V"),
        };
        Block { rust, key: key.to_owned(), page, ..Block::default() }
    }

    fn name_structs(&mut self, owner: &str) {
        let resource = self.resource;
        for field in resource.objects[owner].fields.values().filter(|field| !field.is_read_only) {
            if let Shape::Object(name) = field.shape.innermost()
                && !self.structs.contains_key(name)
                && !is_plain_tag(name, &resource.objects[name])
            {
                let block = self.block(&self.old.structs, name, "Property", self.page(name));
                self.structs.insert(name.clone(), block);
                self.unfilled.push(name.clone());
            }
        }
    }

    fn rust_type(&self, shape: &Shape) -> String {
        match shape {
            Shape::String => "String".to_owned(),
            Shape::Integer => "i64".to_owned(),
            Shape::Number => "f64".to_owned(),
            Shape::Boolean => "bool".to_owned(),
            Shape::Json => "Json".to_owned(),
            Shape::List(inner) => format!("Vec<{}>", self.rust_type(inner)),
            Shape::Map(inner) => format!("Map<{}>", self.rust_type(inner)),
            Shape::Object(name) => self.structs.get(name).map_or("Tag", |b| &b.rust).to_owned(),
        }
    }

    fn setters(&mut self, owner: &str, published: &[Item]) -> Vec<Item> {
        let resource = self.resource;
        let mut items = Vec::new();
        for (key, field) in resource.objects[owner].fields.iter().filter(|(_, f)| !f.is_read_only) {
            let is_duration = owner.is_empty() && (self.dialect.is_duration)(&resource.name, key);
            let rust_type =
                if is_duration { "Duration".to_owned() } else { self.rust_type(&field.shape) };
            let values =
                field.values.as_ref().filter(|_| *field.shape.innermost() == Shape::String);
            let values = values.map(|values| self.constants(&values.name, &values.known, owner));
            items.push(Item {
                rust: names::snake(key),
                key: key.clone(),
                rust_type,
                values,
                deprecated: false,
            });
        }
        merge(items, published, &["new", "expr"], "_v")
    }

    /// Adds the values to the set of that name, and gives the set's Rust name.
    fn constants(&mut self, name: &str, known: &[String], owner: &str) -> String {
        let mut block = match self.enums.remove(name) {
            Some(block) => block,
            None => self.block(&self.old.enums, name, "Value", self.page(owner)),
        };
        let mut seen: HashSet<String> = block.items.iter().map(|item| item.key.clone()).collect();
        for value in known.iter().filter(|value| seen.insert((*value).clone())) {
            block.items.push(Item {
                rust: names::constant(value),
                key: value.clone(),
                ..Item::default()
            });
        }
        self.enums.entry(name.to_owned()).or_insert(block).rust.clone()
    }

    fn getters(&self) -> Vec<Item> {
        let getter = |(name, shape): (&String, &Shape)| {
            let rust_type = self.rust_type(shape);
            Item { rust: names::snake(name), key: name.clone(), rust_type, ..Item::default() }
        };
        let all = self.resource.attributes.iter();
        all.filter(|(_, shape)| (self.dialect.is_readable)(shape)).map(getter).collect()
    }
}

/// Most types define the same `Tag`, and all of those share one Rust type.
fn is_plain_tag(name: &str, object: &Object) -> bool {
    name.contains("Tag")
        && object.fields.keys().eq(["Key", "Value"])
        && object.fields.values().all(|field| field.shape == Shape::String)
}

fn items_of<'a>(blocks: &'a [Block], key: &str) -> &'a [Item] {
    blocks.iter().find(|block| block.key == key).map_or(&[], |block| &block.items)
}

/// The current items under their published names, with those that are gone or retyped deprecated.
fn merge(mut items: Vec<Item>, published: &[Item], reserved: &[&str], numbered: &str) -> Vec<Item> {
    let mut names = Namespace::new(
        published.iter().map(|item| item.rust.as_str()).chain(reserved.iter().copied()),
    );
    let mut unmatched: HashMap<_, _> =
        published.iter().map(|old| ((&*old.key, &*old.rust_type), old)).collect();
    for item in &mut items {
        let key = unmatched.get(&(&*item.key, &*item.rust_type)).copied();
        item.rust = match key.and_then(|old| unmatched.remove(&(&*old.key, &*old.rust_type))) {
            Some(old) => old.rust.clone(),
            None => {
                let suffix = if reserved.contains(&&*item.rust) { "_" } else { "" };
                names.claim(&item.rust, suffix, numbered)
            }
        };
    }
    items.extend(unmatched.into_values().map(|old| Item { deprecated: true, ..old.clone() }));
    items.sort_by(|a, b| a.rust.trim_start_matches("r#").cmp(b.rust.trim_start_matches("r#")));
    items
}

fn with_dropped(mut blocks: BTreeMap<String, Block>, published: &[Block]) -> Vec<Block> {
    for old in published {
        blocks.entry(old.key.clone()).or_insert_with(|| Block { deprecated: true, ..old.clone() });
    }
    blocks.into_values().collect()
}
