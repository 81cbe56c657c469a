//! Meta-arguments, which are the same for every resource.

use formwork::expr::Expression;
use formwork::{Edit, Expr, Handle, IntoExpr, Json, json};

use crate::blocks::Block;
use crate::fns::call;

/// Terraform's meta-arguments, for [`Scope::edit`](formwork::Scope::edit). `depends_on` is there
/// already.
///
/// ```
/// use formwork::{App, RawResource};
/// use formwork_terraform::{Lifecycle, Output, Terraform, TerraformEdit, fns};
///
/// let mut app = App::new();
/// let mut stack = app.stack_for("Pets", Terraform::new());
/// let pets = stack.add("pet", RawResource::new("random_pet").set("prefix", fns::each_key()));
/// stack.edit(pets).for_each(["cat", "dog"]).lifecycle(Lifecycle::new().prevent_destroy());
/// stack.output("cat", fns::instance(pets, "cat"));
/// stack.add("all", Output::new(fns::every(pets)));
/// assert!(app.synth()?.stacks()[0].text().contains("values(random_pet.pet)[*].id"));
/// # Ok::<(), formwork::Error>(())
/// ```
pub trait TerraformEdit: sealed::Sealed {
    /// Makes this many, each with its [`count_index`](crate::fns::count_index).
    fn count(&mut self, count: impl IntoExpr<i64>) -> &mut Self;

    /// Makes one for each entry of a map or each string of a list, with its
    /// [`each_key`](crate::fns::each_key).
    fn for_each<T: Collection>(&mut self, items: impl Expression<Type = T>) -> &mut Self;

    /// Uses this set-up of the provider, rather than the one with no alias.
    fn provider(&mut self, provider: Handle<Block>) -> &mut Self;

    /// Gives a module these providers, each under the name that the module knows it by.
    fn providers<'a>(
        &mut self,
        providers: impl IntoIterator<Item = (&'a str, Handle<Block>)>,
    ) -> &mut Self;

    /// Sets the `lifecycle` block.
    fn lifecycle(&mut self, lifecycle: Lifecycle) -> &mut Self;
}

use sealed::Collection;

mod sealed {
    pub trait Sealed {}
    impl Sealed for formwork::Edit<'_> {}

    pub trait Collection {
        const IS_LIST: bool = false;
    }
    impl Collection for formwork::Json {}
    impl<T> Collection for formwork::expr::Map<T> {}
    impl Collection for Vec<String> {
        const IS_LIST: bool = true;
    }
}

impl TerraformEdit for Edit<'_> {
    fn count(&mut self, count: impl IntoExpr<i64>) -> &mut Self {
        self.set_attribute("count", count.into_expr())
    }

    fn for_each<T: Collection>(&mut self, items: impl Expression<Type = T>) -> &mut Self {
        let items = json!(items);
        let is_list = T::IS_LIST || items.to_literal().is_some_and(|literal| literal.is_array());
        self.set_attribute("for_each", if is_list { call("toset", [items]) } else { items })
    }

    fn provider(&mut self, provider: Handle<Block>) -> &mut Self {
        self.set_attribute("provider", provider)
    }

    fn providers<'a>(
        &mut self,
        providers: impl IntoIterator<Item = (&'a str, Handle<Block>)>,
    ) -> &mut Self {
        self.set_attribute("providers", Vec::from_iter(providers))
    }

    fn lifecycle(&mut self, Lifecycle(arguments): Lifecycle) -> &mut Self {
        self.set_attribute("lifecycle", arguments)
    }
}

/// How a resource may be replaced, and which changes count.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Lifecycle(Vec<(&'static str, Expr<Json>)>);

impl Lifecycle {
    /// Terraform's defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the new one before the old one goes.
    pub fn create_before_destroy(self) -> Self {
        self.set("create_before_destroy", true)
    }

    /// Makes any plan that would destroy it fail.
    pub fn prevent_destroy(self) -> Self {
        self.set("prevent_destroy", true)
    }

    /// Leaves these arguments as they are once it exists.
    pub fn ignore_changes<'a>(self, arguments: impl IntoIterator<Item = &'a str>) -> Self {
        self.set("ignore_changes", Vec::from_iter(arguments))
    }

    /// Replaces it when one of these changes: each a handle, or an attribute of one.
    pub fn replace_triggered_by(self, triggers: impl IntoExpr<Vec<Json>>) -> Self {
        self.set("replace_triggered_by", triggers.into_expr())
    }

    /// Sets any other argument, such as `precondition`.
    pub fn set(mut self, name: &'static str, value: impl Expression) -> Self {
        self.0.push((name, json!(value)));
        self
    }
}
