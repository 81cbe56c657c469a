//! Steps that the SSM agent carries out.

use formwork::{Expr, IntoExpr, fns, sub};

use super::step::{AgentVersion, Purpose, Step, StepKind};
use crate::shell::{self, quote, replace};

/// The shell function that [`Document::command`] calls.
pub(super) const LIBRARY: &str = include_str!("document.sh");

/// A step that runs an SSM Command document, or installs a Distributor package.
///
/// ```
/// use formwork_constructs::Document;
///
/// Document::package("AmazonCloudWatchAgent");
/// Document::new("AWS-ConfigureDocker").parameter("action", "Install");
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Document {
    name: Expr<String>,
    /// Each as JSON: `"key":value`.
    parameters: Vec<Expr<String>>,
    purpose: Purpose,
}

impl Document {
    /// A document by name, ARN or handle. Append `:VERSION` to a name to pin it.
    pub fn new(name: impl IntoExpr<String>) -> Self {
        Self { name: name.into_expr(), parameters: Vec::new(), purpose: Purpose::General }
    }

    /// Installs a Distributor package. Pin it with `.parameter("version", …)`.
    pub fn package(name: impl IntoExpr<String>) -> Self {
        Self::new("AWS-ConfigureAWSPackage").parameter("action", "Install").parameter("name", name)
    }

    /// Sets a `String` parameter.
    pub fn parameter(mut self, name: &str, value: impl IntoExpr<String>) -> Self {
        let value = value.into_expr();
        match (name, value.as_str()) {
            ("name", Some("AWSCodeDeployAgent")) => {
                self.purpose = Purpose::CodeDeployAgent(AgentVersion::One);
            }
            ("name", Some("AWSCodeDeployAgentV2")) => {
                self.purpose = Purpose::CodeDeployAgent(AgentVersion::Two);
            }
            _ => {}
        }
        self.parameters.push(sub!("{}:{}", json_string(name), json_string(value)));
        self
    }

    /// Sets a `StringList` parameter.
    pub fn list_parameter(
        mut self,
        name: &str,
        items: impl IntoIterator<Item = impl IntoExpr<String>>,
    ) -> Self {
        let items = with_commas(items.into_iter().map(json_string));
        self.parameters.push(sub!("{}:[{}]", json_string(name), items));
        self
    }

    /// The line of shell that runs it.
    pub(super) fn command(self) -> Expr<String> {
        let inputs = sub!(
            r#"{"documentType":"SSMDocument","documentPath":{},"documentParameters":{{}}}"#,
            json_string(self.name),
            with_commas(self.parameters.into_iter()),
        );
        let step = sub!(r#"{"action":"aws:runDocument","name":"formwork","inputs":{}}"#, inputs);
        let document = sub!(r#"{"schemaVersion":"2.2","mainSteps":[{}]}"#, step);
        sub!("formwork_document {}", quote(document))
    }
}

impl StepKind for Document {
    fn into_step(self) -> Step {
        let purpose = self.purpose;
        Step::new(shell::library(&[LIBRARY]).line("set -e").line(self.command()))
            .for_purpose(purpose)
    }
}

fn with_commas(items: impl Iterator<Item = Expr<String>>) -> Expr<String> {
    fns::concat(items.flat_map(|item| [Expr::new(","), item]).skip(1))
}

fn json_string(value: impl IntoExpr<String>) -> Expr<String> {
    const ESCAPES: [(&str, &str); 5] =
        [("\\", r"\\"), ("\"", r#"\""#), ("\n", r"\n"), ("\r", r"\r"), ("\t", r"\t")];
    let inside =
        value.into_expr().into_pieces().into_iter().map(|piece| match piece.to_literal() {
            Some(literal) if literal.is_string() => {
                let quoted = literal.to_string();
                Expr::new(&quoted[1..quoted.len() - 1])
            }
            _ => ESCAPES.iter().fold(piece, |piece, (from, to)| replace(piece, from, to)),
        });
    sub!("\"{}\"", fns::concat(inside))
}
