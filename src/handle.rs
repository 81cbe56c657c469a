//! Typed references to resources.

use std::fmt;
use std::ops::Deref;

use crate::expr::term::{Key, NOT_TEXT, Term};
use crate::expr::{Expr, Expression};
use crate::node::{HasNode, Node};
use crate::resource::Resource;

/// Stands for a resource of type `R`. It is `Copy`, and works in any stack of its app.
///
/// As a value it is the resource's `Ref`. Its attributes are methods, as in `queue.arn()`.
pub struct Handle<R: Resource>(R::Attributes);

impl<R: Resource> Handle<R> {
    pub(crate) fn new(node: Node) -> Self {
        Self(R::attributes(node))
    }

    /// `Ref`: usually the resource's name or ID.
    pub fn reference(&self) -> Expr<String> {
        Expr::from_term(Term::Reference { node: self.node(), attribute: None, is_list: false })
    }

    /// `Fn::GetAtt` of a string attribute that has no method.
    pub fn attribute(&self, name: &str) -> Expr<String> {
        get_att(self.node(), name.to_owned().into(), false)
    }

    /// `Fn::GetAtt` of a list attribute that has no method.
    pub fn list_attribute(&self, name: &str) -> Expr<Vec<String>> {
        get_att(self.node(), name.to_owned().into(), true)
    }

    /// The logical ID as text, such as `cfn-signal --resource` takes. It adds no dependency.
    pub fn logical_id(&self) -> Expr<String> {
        Expr::from_term(Term::Name(self.node()))
    }
}

/// What generated attribute methods call.
pub fn attribute<T>(node: Node, name: &'static str, is_list: bool) -> Expr<T> {
    get_att(node, name.into(), is_list)
}

fn get_att<T>(node: Node, name: Key, is_list: bool) -> Expr<T> {
    Expr::from_term(Term::Reference { node, attribute: Some(name), is_list })
}

impl<R: Resource> Deref for Handle<R> {
    type Target = R::Attributes;

    fn deref(&self) -> &R::Attributes {
        &self.0
    }
}

impl<R: Resource> HasNode for Handle<R> {
    fn node(&self) -> Node {
        self.0.node()
    }
}

impl<R: Resource> Expression for Handle<R> {
    type Type = String;

    fn expr(self) -> Expr<String> {
        self.reference()
    }
}

impl<R: Resource> Expression for &Handle<R> {
    type Type = String;

    fn expr(self) -> Expr<String> {
        self.reference()
    }
}

impl<R: Resource> Copy for Handle<R> {}

impl<R: Resource> Clone for Handle<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Resource> PartialEq for Handle<R> {
    fn eq(&self, other: &Self) -> bool {
        self.node() == other.node()
    }
}

impl<R: Resource> fmt::Debug for Handle<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{NOT_TEXT}Handle<{}>({})", R::TYPE, self.node().index)
    }
}
