//! What a property takes.

/// The type of a property, or of an item within one. Match on its [`kind`](Self::kind).
///
/// It holds the table's spelling, such as `[#Tag` for a list of `Tag`, and reads it level by level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(pub(super) &'static str);

/// The outermost level of a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeKind {
    /// A list of these.
    List(Shape),
    /// A map from any keys to these.
    Map(Shape),
    /// The schema's object with this name.
    Object(&'static str),
    /// A single value.
    Scalar(Scalar),
    /// Anything at all.
    Json,
}

/// The type of a single value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    /// Text.
    String,
    /// A whole number.
    Integer,
    /// Any number.
    Number,
    /// True or false.
    Boolean,
}

impl Shape {
    /// A resource's own `Properties`.
    pub const PROPERTIES: Self = Self("#");
    /// Anything at all.
    pub const JSON: Self = Self("json");

    /// The outermost level.
    pub fn kind(self) -> ShapeKind {
        match self.0.split_at_checked(1) {
            Some(("[", item)) => ShapeKind::List(Self(item)),
            Some(("{", item)) => ShapeKind::Map(Self(item)),
            Some(("#", name)) => ShapeKind::Object(name),
            _ => match self.0 {
                "string" => ShapeKind::Scalar(Scalar::String),
                "integer" => ShapeKind::Scalar(Scalar::Integer),
                "number" => ShapeKind::Scalar(Scalar::Number),
                "boolean" => ShapeKind::Scalar(Scalar::Boolean),
                _ => ShapeKind::Json,
            },
        }
    }

    /// What is within all the lists and maps.
    pub fn innermost(self) -> Self {
        Self(self.0.trim_start_matches(['[', '{']))
    }
}

impl From<Scalar> for Shape {
    fn from(scalar: Scalar) -> Self {
        Self(match scalar {
            Scalar::String => "string",
            Scalar::Integer => "integer",
            Scalar::Number => "number",
            Scalar::Boolean => "boolean",
        })
    }
}
