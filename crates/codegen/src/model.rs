//! A resource type, reduced to what builders and the schema table need.

use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct Resource {
    pub name: String,
    pub holds_data: bool,
    /// The table's word for the shape of tags, and the property.
    pub tags: Option<(&'static str, String)>,
    pub attributes: BTreeMap<String, Shape>,
    pub replaced_by: Vec<String>,
    pub maybe_replaced_by: Vec<String>,
    /// By name. The resource's own properties have the empty one.
    pub objects: BTreeMap<String, Object>,
}

#[derive(Debug, Default)]
pub struct Object {
    pub is_open: bool,
    pub fields: BTreeMap<String, Field>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Field {
    pub shape: Shape,
    pub is_required: bool,
    pub is_read_only: bool,
    pub values: Option<Values>,
    pub range: Option<String>,
    pub length: Option<String>,
    pub items: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Values {
    /// The schema's name for this set, or one made from the property's.
    pub name: String,
    pub known: Vec<String>,
    pub any_case: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    String,
    Integer,
    Number,
    Boolean,
    #[default]
    Json,
    List(Box<Shape>),
    Map(Box<Shape>),
    Object(String),
}

impl Shape {
    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::String | Self::Integer | Self::Number | Self::Boolean)
    }

    /// What is inside all the lists and maps.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::List(inner) | Self::Map(inner) => inner.innermost(),
            other => other,
        }
    }
}
