//! What the table says of one resource type.

use super::shape::Shape;

/// One resource type.
#[derive(Debug, Default)]
pub struct Schema {
    /// Such as `AWS::SQS::Queue`.
    pub type_name: &'static str,
    /// The path of its builder, such as `sqs::Queue`.
    pub rust_type: &'static str,
    /// The module of its nested types, such as `sqs::queue`.
    pub rust_module: &'static str,
    /// The Cargo feature that has the builder.
    pub feature: &'static str,
    /// `Attribute=method` for each getter that gives text.
    pub getters: Vec<&'static str>,
    /// Whether replacing or deleting the resource loses data.
    pub holds_data: bool,
    /// The property that takes tags, and its shape.
    pub tags: Option<(&'static str, TagShape)>,
    /// What `Fn::GetAtt` can read.
    pub attributes: Vec<&'static str>,
    /// Paths, joined by `/` with `*` for any list item, whose change replaces the resource.
    pub replaced_by: Vec<&'static str>,
    /// Paths whose change replaces the resource in some cases.
    pub maybe_replaced_by: Vec<&'static str>,
    /// The resource's own properties, then its nested types.
    pub objects: Vec<Object>,
}

/// How a type spells its tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TagShape {
    /// `[{"Key": …, "Value": …}]`
    List,
    /// The same, with `PropagateAtLaunch`.
    Propagated,
    /// `{key: value}`
    Map,
}

/// A set of named properties.
#[derive(Debug)]
pub struct Object {
    /// Empty for the resource's own.
    pub name: &'static str,
    /// Its builder's name; empty for the resource's own, and for the shared `Tag`.
    pub rust_name: &'static str,
    /// Whether it takes properties that are not listed.
    pub is_open: bool,
    /// Sorted by name.
    pub fields: Vec<Field>,
}

/// One property.
#[derive(Clone, Copy, Debug, Default)]
pub struct Field {
    /// Its key in a template.
    pub name: &'static str,
    /// `string`, `integer`, `number`, `boolean`, `json` or `#` and an object's name, after a `[`
    /// for each list and a `{` for each map that holds it.
    pub shape: &'static str,
    /// Its setter, unless that is its name in snake case. Empty if it has none.
    pub setter: Option<&'static str>,
    /// Whether it must be set.
    pub is_required: bool,
    /// The known values of the innermost scalar, joined by `|`.
    pub values: Option<&'static str>,
    /// Whether those are matched without regard to case.
    pub any_case: bool,
    /// The innermost number's bounds.
    pub range: Option<Bounds>,
    /// The innermost string's bounds, in characters.
    pub length: Option<Bounds>,
    /// The outermost list's bounds.
    pub items: Option<Bounds>,
}

/// The least and the most, both allowed. Either may be infinite.
pub type Bounds = (f64, f64);

impl Schema {
    /// The object with this name; `""` for the resource's own properties.
    pub fn object(&self, name: &str) -> Option<&Object> {
        self.objects
            .binary_search_by(|object| object.name.cmp(name))
            .ok()
            .map(|at| &self.objects[at])
    }
}

impl Object {
    /// The property with this key.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.binary_search_by(|field| field.name.cmp(name)).ok().map(|at| &self.fields[at])
    }
}

impl Field {
    /// What the property takes: [`shape`](Self::shape) as a type.
    pub fn value_shape(&self) -> Shape {
        Shape(self.shape)
    }
}
