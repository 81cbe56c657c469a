//! The top-level blocks other than resources and variables.

use formwork::expr::Expression;
use formwork::internal::{Catalog, Properties};
use formwork::{
    Construct, Expr, Handle, HasNode, IntoExpr, Json, Node, Resource, Scope, TargetKind,
};

/// What the handle of a data source, a module or a provider stands for.
pub struct Block {
    kind: String,
    properties: Properties,
}

impl Block {
    pub(crate) fn new(kind: &str) -> Self {
        Self::from_parts(kind, Properties::new())
    }

    pub(crate) fn set(self, key: &str, value: impl Expression) -> Self {
        Self { properties: self.properties.with_any(key, value), ..self }
    }
}

impl Resource for Block {
    const TYPE: &'static str = "";
    const TARGET: Option<TargetKind> = Some(TargetKind::Terraform);
    const CATALOG: Option<&'static dyn Catalog> = None;
    type Attributes = Node;

    fn attributes(node: Node) -> Node {
        node
    }

    fn from_parts(kind: &str, properties: Properties) -> Self {
        Self { kind: kind.to_owned(), properties }
    }

    fn into_parts(self) -> (Option<String>, Properties) {
        (Some(self.kind), self.properties)
    }
}

macro_rules! constructs {
    ($($name:ident => $output:ty, $finish:expr;)+) => { $(impl Construct for $name {
        type Output = $output;

        fn build(self, scope: &mut Scope<'_>) -> $output {
            let finish: fn(Handle<Block>) -> $output = $finish;
            finish(self.0.build(scope))
        }
    })+ };
}

constructs! {
    DataSource => Handle<Block>, |handle| handle;
    Module => Handle<Block>, |handle| handle;
    Backend => Node, |handle| handle.node();
    Output => Node, |handle| handle.node();
    Moved => Node, |handle| handle.node();
    Import => Node, |handle| handle.node();
}

/// A provider: where it comes from, and how it is set up.
#[must_use]
pub struct Provider {
    block: Block,
    settings: Vec<(&'static str, String)>,
}

impl Provider {
    /// A source such as `hashicorp/aws`. Its last part is the provider's name in the stack.
    pub fn new(source: &str) -> Self {
        let name = source.rsplit('/').next().unwrap_or(source).to_lowercase();
        Self {
            block: Block::new(&format!("provider.{name}")),
            settings: vec![("source", source.to_owned())],
        }
    }

    /// A version constraint, such as `~> 6.0`.
    pub fn version(mut self, constraint: &str) -> Self {
        self.settings.push(("version", constraint.to_owned()));
        self
    }

    /// Makes this a further set-up of the provider, which only what
    /// [chooses it](crate::TerraformEdit::provider) uses.
    pub fn alias(mut self, name: &str) -> Self {
        self.settings.push(("alias", name.to_owned()));
        self
    }

    /// Sets an argument, such as `region`.
    pub fn set(self, name: &str, value: impl Expression) -> Self {
        Self { block: self.block.set(name, value), ..self }
    }
}

impl Construct for Provider {
    type Output = Handle<Block>;

    fn build(self, scope: &mut Scope<'_>) -> Handle<Block> {
        let handle = self.block.build(scope);
        for (key, value) in self.settings {
            scope.edit(handle).set_attribute(key, value);
        }
        handle
    }
}

/// A data source of any type. Read it with its handle's `attribute`.
#[must_use]
pub struct DataSource(Block);

impl DataSource {
    /// One of a type such as `aws_ami`.
    pub fn new(type_name: &str) -> Self {
        Self(Block::new(&format!("data.{type_name}")))
    }

    /// Sets an argument.
    pub fn set(self, name: &str, value: impl Expression) -> Self {
        Self(self.0.set(name, value))
    }
}

/// A call of a module. Read its outputs with its handle's `attribute`.
#[must_use]
pub struct Module(Block);

impl Module {
    /// Under `synth deploy`, a source that starts with `./` or `../` starts at the project's
    /// folder.
    pub fn new(source: &str) -> Self {
        Self(Block::new("module").set("source", source))
    }

    /// A version constraint, for a module from a registry.
    pub fn version(self, constraint: &str) -> Self {
        self.set("version", constraint)
    }

    /// Sets an input.
    pub fn set(self, name: &str, value: impl Expression) -> Self {
        Self(self.0.set(name, value))
    }
}

/// Where Terraform itself keeps the stack's state. Without one, `synth` keeps it in the
/// environment's.
#[must_use]
pub struct Backend(Block);

impl Backend {
    /// One of a type such as `s3` or `oss`.
    pub fn new(type_name: &str) -> Self {
        Self(Block::new(&format!("backend.{type_name}")))
    }

    /// Sets an argument. It must be a literal.
    pub fn set(self, name: &str, value: impl Expression) -> Self {
        Self(self.0.set(name, value))
    }
}

/// A local value. Adding it gives the expression that reads it.
#[must_use]
pub struct Local<T>(Expr<T>);

impl<T> Local<T> {
    /// Names this value.
    pub fn new(value: impl Expression<Type = T>) -> Self {
        Self(value.expr())
    }
}

impl<T> Construct for Local<T> {
    type Output = Expr<T>;

    fn build(self, scope: &mut Scope<'_>) -> Expr<T> {
        Block::new("local").set("value", self.0).build(scope).reference().cast()
    }
}

/// An output of any type. [`Scope::output`] adds one that is a string.
#[must_use]
pub struct Output(Block);

impl Output {
    /// An output with this value.
    pub fn new(value: impl Expression) -> Self {
        Self(Block::new("output").set("value", value))
    }

    /// Says what the value is.
    pub fn description(self, text: &str) -> Self {
        Self(self.0.set("description", text))
    }

    /// Hides the value. One made from a secret or a sensitive variable is hidden without this.
    pub fn sensitive(self) -> Self {
        Self(self.0.set("sensitive", true))
    }
}

/// Says that a resource had another address, so that it is kept rather than made again.
#[must_use]
pub struct Moved(Block);

impl Moved {
    /// `to` is a handle, an [`instance`](crate::fns::instance) of one, or an address as text.
    pub fn new(from: &str, to: impl IntoExpr<Json>) -> Self {
        Self(Block::new("moved").set("from", from).set("to", to.into_expr()))
    }
}

/// Takes over something that exists already.
#[must_use]
pub struct Import(Block);

impl Import {
    /// `to` is as for [`Moved`], and `id` is the provider's ID of the thing.
    pub fn new(to: impl IntoExpr<Json>, id: impl IntoExpr<String>) -> Self {
        Self(Block::new("import").set("to", to.into_expr()).set("id", id.into_expr()))
    }
}
