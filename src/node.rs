//! A place in the tree.

/// A line of the Rust program.
pub(crate) type Location = &'static std::panic::Location<'static>;

/// Identifies a stack, construct or resource in its [`App`](crate::App).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    /// Tells one app's nodes from another's.
    pub(crate) app: u32,
    pub(crate) index: u32,
}

/// Anything that stands for a node: a handle, a scope, or what a construct returned.
///
/// Implement it for the output of your own construct, with [`Scope::node`](crate::Scope::node),
/// so that users can tag it and depend on it.
pub trait HasNode {
    /// The node.
    fn node(&self) -> Node;
}

impl HasNode for Node {
    fn node(&self) -> Node {
        *self
    }
}

impl<T: HasNode + ?Sized> HasNode for &T {
    fn node(&self) -> Node {
        (**self).node()
    }
}
