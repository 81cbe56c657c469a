//! Dynamic references: values that CloudFormation fetches at deploy time and keeps out of the
//! template.

use crate::expr::term::Term;
use crate::expr::{Expr, Expression, IntoExpr};
use crate::sub;

fn dynamic(text: Expr<String>) -> Expr<String> {
    Expr::from_term(Term::Dynamic(Box::new(text.term)))
}

/// A Parameter Store value. Append `:VERSION` to the name to pin it.
pub fn ssm(name: impl IntoExpr<String>) -> Expr<String> {
    dynamic(sub!("{{resolve:ssm:{}}}", name))
}

/// A Parameter Store secure string. Only a few properties accept one.
pub fn ssm_secure(name: impl IntoExpr<String>) -> Expr<String> {
    dynamic(sub!("{{resolve:ssm-secure:{}}}", name))
}

/// A Secrets Manager secret, by name or ARN.
///
/// ```
/// use formwork::{RawResource, dynamic};
///
/// let stack = formwork::testing::synth_stack(|stack| {
///     let password = dynamic::secret("db").key("password");
///     stack.add("Seed", RawResource::new("Custom::Seed").set("Password", password));
/// });
/// assert!(stack.text().contains("{{resolve:secretsmanager:db:SecretString:password::}}"));
/// ```
pub fn secret(id: impl IntoExpr<String>) -> SecretReference {
    let empty = Expr::new("");
    SecretReference { id: id.into_expr(), key: empty.clone(), stage: empty.clone(), version: empty }
}

/// A string expression made by [`secret`].
#[derive(Clone, Debug)]
#[must_use]
pub struct SecretReference {
    id: Expr<String>,
    key: Expr<String>,
    stage: Expr<String>,
    version: Expr<String>,
}

impl SecretReference {
    /// Takes one key of a secret that is a JSON object.
    pub fn key(self, key: impl IntoExpr<String>) -> Self {
        Self { key: key.into_expr(), ..self }
    }

    /// Takes the version with this staging label, in place of any version ID.
    pub fn version_stage(self, stage: impl IntoExpr<String>) -> Self {
        Self { stage: stage.into_expr(), version: Expr::new(""), ..self }
    }

    /// Takes the version with this ID, in place of any staging label.
    pub fn version_id(self, id: impl IntoExpr<String>) -> Self {
        Self { version: id.into_expr(), stage: Expr::new(""), ..self }
    }
}

impl Expression for SecretReference {
    type Type = String;

    fn expr(self) -> Expr<String> {
        let Self { id, key, stage, version } = self;
        dynamic(sub!(
            "{{resolve:secretsmanager:{}:SecretString:{}:{}:{}}}",
            id,
            key,
            stage,
            version
        ))
    }
}
