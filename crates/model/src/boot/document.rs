//! What an SSM document of the template does.

use formwork::internal::one_or_many;
use serde_json::Value;

use super::embedded::parse_value;
use crate::evaluate::Evaluator;
use crate::shell::Action;
use crate::text::Text;

/// A list of lines as one text, or any other value as it is.
pub(super) fn lines<'a>(evaluator: &Evaluator<'a>, value: &'a Value) -> Text<'a> {
    evaluator.unless_cut(Text::join(evaluator.texts(value), "\n"), value)
}

/// The steps of a document with this `Content`. `parameter` gives the values that it is run with.
pub(super) fn actions<'a>(
    evaluator: &Evaluator<'a>,
    content: &'a Value,
    parameter: &dyn Fn(&str) -> Option<Text<'a>>,
) -> Vec<Action<'a>> {
    // The content is an object of the template, or text to be parsed.
    let source = content.get("schemaVersion").is_none().then(|| evaluator.text(content));
    let parsed = source.as_ref().and_then(|source| parse_value(source.as_str()));
    let document = parsed.as_ref().unwrap_or(content);
    let text_at = |pointer: &str| match &source {
        Some(source) => {
            let written = one_or_many(Some(document.pointer(pointer)?)).iter();
            Some(Text::join(source.excerpts(written.filter_map(Value::as_str)), "\n"))
        }
        None => Some(lines(evaluator, content.pointer(pointer)?)),
    };
    let Some(steps) = document["mainSteps"].as_array() else {
        return vec![Action::Unknown(
            "a document with no mainSteps".to_owned(),
            evaluator.text(content),
        )];
    };
    let filled = |text: Text<'a>| {
        let filled = fill(&text, &|name| {
            parameter(name).or_else(|| text_at(&format!("/parameters/{name}/default")))
        });
        evaluator.spend(filled.as_str().len());
        evaluator.unless_cut(filled, content)
    };
    let step = |(index, step): (usize, &Value)| {
        let input =
            |key| filled(text_at(&format!("/mainSteps/{index}/inputs/{key}")).unwrap_or_default());
        match step["action"].as_str().unwrap_or_default() {
            _ if step["precondition"].to_string().contains("Windows") => {
                Action::Other("a step for Windows".to_owned())
            }
            "aws:runShellScript" => Action::Run(input("runCommand")),
            "aws:configurePackage" => Action::Distribute(input("name").as_str().to_owned()),
            action => Action::Unknown(format!("the document step {action}"), input("runCommand")),
        }
    };
    steps.iter().enumerate().take_while(|_| evaluator.spend(200)).map(step).collect()
}

/// Replaces each `{{ name }}`, as the agent does: as plain text.
fn fill<'a>(text: &Text<'a>, parameter: &dyn Fn(&str) -> Option<Text<'a>>) -> Text<'a> {
    let (source, mut filled, mut done) = (text.as_str(), Text::default(), 0);
    let mut end = 0;
    for piece in source.split_inclusive("}}") {
        end += piece.len();
        if let Some((_, name)) = piece.strip_suffix("}}").and_then(|rest| rest.rsplit_once("{{"))
            && !filled.is_cut()
            && let Some(value) = parameter(name.trim())
        {
            filled.append(&text.slice(done..end - name.len() - "{{}}".len()));
            filled.append(&value);
            done = end;
        }
    }
    filled.append(&text.slice(done..source.len()));
    filled
}
