//! What generated bindings expand to: newtypes over one property bag.
//!
//! Every setter is generic and every other function is inline, so no machine code is compiled for a
//! type that an app does not use.
//!
//! Users commit what `synth bindings` writes, so these macros must go on accepting it. That code
//! provides a macro `linked!`, and beside its modules a module `dialect` with `TARGET` and
//! `CATALOG`.

use crate::expr::{Json, Map};

/// The type of a resource's attribute.
pub trait AttributeType {
    /// A list must be joined to pass between stacks.
    const IS_LIST: bool = false;
}

impl AttributeType for String {}
impl AttributeType for i64 {}
impl AttributeType for f64 {}
impl AttributeType for bool {}
impl AttributeType for Json {}
impl<T> AttributeType for Map<T> {}
impl<T> AttributeType for Vec<T> {
    const IS_LIST: bool = true;
}

#[doc(hidden)]
#[macro_export]
macro_rules! __setters {
    (
        $page:literal
        $($setter:ident($key:literal, $type:ty) $([$values:ident])? $($old:ident)?;)*
    ) => {
        /// A builder with nothing set.
        #[inline]
        pub const fn new() -> Self {
            Self(Properties::new())
        }

        $(
            #[cfg_attr(doc, doc = linked!($key, $page))]
            $(#[cfg_attr(doc, doc = concat!(
                "takes the values in [`", stringify!($values), "`]."
            ))])?
            $(#[$old = "the schema has dropped this property or changed its type"])?
            pub fn $setter(self, value: impl IntoExpr<$type>) -> Self {
                Self(self.0.with($key, value))
            }
        )*
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __resource {
    (
        mod $module:ident;
        type $name:ident($type_name:literal, $page:literal) $($old:ident)? { $($setters:tt)* }
        attributes {
            $($getter:ident($attribute:literal, $attribute_type:ty) $($old_getter:ident)?;)*
        }
        $(struct $struct:ident($struct_name:literal, $struct_page:literal) $($old_struct:ident)? {
            $($struct_setters:tt)*
        })*
        $(enum $enum:ident($enum_name:literal, $enum_page:literal) $($old_enum:ident)? {
            $($constant:ident($value:literal) $($old_constant:ident)?;)*
        })*
    ) => {
        #[doc = linked!($type_name, $page)]
        $(#[$old = "the schema has dropped this resource type"])?
        #[must_use]
        pub struct $name($crate::internal::Properties);

        #[doc = concat!("What goes with [`", stringify!($name), "`].")]
        #[allow(unused_imports)]
        pub mod $module {
            use ::std::time::Duration;

            use $crate::expr::Map;
            use $crate::internal::{AttributeType, Catalog, Properties, Property, attribute};
            use $crate::{Expr, HasNode, IntoExpr, Json, Node, Resource};

            use super::super::dialect::*;

            impl super::$name {
                $crate::__setters!($page $($setters)*);
            }

            impl Resource for super::$name {
                const TYPE: &'static str = $type_name;
                const TARGET: Option<$crate::TargetKind> = Some(TARGET);
                const CATALOG: Option<&'static dyn Catalog> = CATALOG;
                type Attributes = Attributes;

                #[inline]
                fn attributes(node: Node) -> Attributes {
                    Attributes(node)
                }

                #[inline]
                fn from_parts(_: &str, properties: Properties) -> Self {
                    Self(properties)
                }

                #[inline]
                fn into_parts(self) -> (Option<String>, Properties) {
                    (None, self.0)
                }
            }

            /// What can be read of the resource. Call these on the resource's handle.
            #[derive(Clone, Copy)]
            pub struct Attributes(Node);

            impl HasNode for Attributes {
                #[inline]
                fn node(&self) -> Node {
                    self.0
                }
            }

            impl Attributes {$(
                #[cfg_attr(doc, doc = linked!($attribute, $page))]
                $(#[$old_getter = "the schema has dropped this attribute or changed its type"])?
                #[inline]
                pub fn $getter(&self) -> Expr<$attribute_type> {
                    attribute(self.0, $attribute, <$attribute_type>::IS_LIST)
                }
            )*}

            $(
                #[cfg_attr(doc, doc = linked!($struct_name, $struct_page))]
                $(#[$old_struct = "the schema has dropped this type"])?
                #[must_use]
                pub struct $struct(Properties);

                impl $struct {
                    $crate::__setters!($struct_page $($struct_setters)*);
                }

                impl Property for $struct {
                    #[inline]
                    fn into_properties(self) -> Properties {
                        self.0
                    }
                }
            )*

            $(
                #[cfg_attr(doc, doc = concat!(
                    "The known values of ", linked!($enum_name, $enum_page)
                ))]
                $(#[$old_enum = "the schema has dropped these values"])?
                pub enum $enum {}

                impl $enum {$(
                    #[cfg_attr(doc, doc = concat!("`", $value, "`"))]
                    $(#[$old_constant = "the schema has dropped this value"])?
                    pub const $constant: &'static str = $value;
                )*}
            )*
        }
    };
}
