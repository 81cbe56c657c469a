//! Faults in how a file is written, which its values no longer show.

use formwork_aws::schema;
use serde_json::Value;

use super::Rule;
use super::report::{Report, Spot};
use crate::read::Source;
use formwork_document::{Step, SyntaxWarning};

pub(super) const RULES: &[&Rule] =
    &[&DUPLICATE_KEY, &JSON_NOT_STRICT, &ALIAS, &BOOLEAN_WORD, &LEADING_ZERO];

const DUPLICATE_KEY: Rule = Rule {
    name: "duplicate-key",
    about: "A key appears twice in one object. Only the later value counts, so the earlier one is lost without a word.",
    help: "rename or remove one of the two",
    example: "Resources:\n  Jobs: {Type: AWS::SQS::Queue}\n  Jobs: {Type: AWS::SNS::Topic}",
    mend: ("Jobs: {Type: AWS::SNS", "News: {Type: AWS::SNS"),
};

const JSON_NOT_STRICT: Rule = Rule {
    name: "json-not-strict",
    about: "A JSON template has a comment or a trailing comma. Neither is JSON, so expect it to be refused.",
    help: "remove it; notes can go in Description or Metadata",
    example: r#"{"Resources": {"Jobs": {"Type": "AWS::SQS::Queue"},}}"#,
    mend: (",}", "}"),
};

const ALIAS: Rule = Rule {
    name: "yaml-alias",
    about: "The template uses a YAML alias or merge key. CloudFormation refuses both. SAM templates are exempt, since the SAM CLI writes the values out before it deploys.",
    help: "write the value out in each place",
    example: "Resources:\n  Jobs: &queue {Type: AWS::SQS::Queue}\n  Mail: *queue",
    mend: ("*queue", "{Type: AWS::SQS::Queue}"),
};

const BOOLEAN_WORD: Rule = Rule {
    name: "yaml-boolean-word",
    about: "An unquoted `yes`, `no`, `on` or `off` stands where text is expected. YAML 1.1 reads it as a boolean, so the value becomes `true` or `false`.",
    help: "put the word in quotes",
    example: "Resources:\n  Vacuum:\n    Type: AWS::SSM::Parameter\n    Properties: {Type: String, Value: on}",
    mend: (" on}", " \"on\"}"),
};

const LEADING_ZERO: Rule = Rule {
    name: "yaml-leading-zero-account",
    about: "An account ID that starts with 0 is not quoted. YAML reads it as a number, and it loses the zero. With an 8 or a 9 in it parsers differ, so that is a warning.",
    help: "put the ID in quotes",
    example: "Resources:\n  Account:\n    Type: AWS::SSM::Parameter\n    Properties: {Type: String, Value: 012345670123}",
    mend: ("012345670123", "\"012345670123\""),
};

pub(super) fn check<'a>(source: &'a Source, report: &mut Report<'a>) {
    let root = source.template().as_map();
    let has_sam = super::Transforms::of(source.template()).has_sam;
    let mut walk = Walk { source, report, path: Vec::new(), has_sam, last_boolean: None };
    for (path, place, warning) in source.syntax_warnings() {
        walk.path.clear();
        let mut value = None::<&Value>;
        for step in path.steps() {
            let (key, next) = match step {
                Step::Key(key) => {
                    let map = value.and_then(Value::as_object).unwrap_or(root);
                    map.get_key_value(key).map(|(key, next)| (key.as_str(), next)).unzip()
                }
                Step::Index(index) => (None, value.and_then(|list| list.get(index))),
            };
            walk.path.push(key.unwrap_or_default());
            value = next;
        }
        walk.warning((place.line(), place.column()), warning);
    }
}

struct Walk<'a, 'r> {
    source: &'a Source,
    report: &'r mut Report<'a>,
    /// Keys, with `""` for an item of a list.
    path: Vec<&'a str>,
    has_sam: bool,
    /// One finding does for a parameter's default and all its allowed values.
    last_boolean: Option<&'a str>,
}

impl<'a> Walk<'a, '_> {
    fn warning(&mut self, position: (u32, u32), warning: &SyntaxWarning) {
        let subject = self.path.get(1).copied();
        let spot = Spot { subject, position: Some(position), ..Spot::default() };
        match warning {
            SyntaxWarning::DuplicateKey(key, line) => {
                self.report.error(
                    &DUPLICATE_KEY,
                    spot,
                    format!("{key} is also on line {line}, and that value is lost"),
                );
            }
            SyntaxWarning::NotJson(what) => {
                self.report.warning(&JSON_NOT_STRICT, spot, format!("JSON does not allow {what}"))
            }
            SyntaxWarning::Alias if self.has_sam => {}
            SyntaxWarning::Alias => self.report.error(
                &ALIAS,
                spot,
                "CloudFormation refuses a template with a YAML alias or merge key",
            ),
            SyntaxWarning::LeadingZero(digits) => {
                let message = format!(
                    "{digits} is read as a number, so the account ID loses its leading zero"
                );
                self.report.error_if(!digits.contains(['8', '9']), &LEADING_ZERO, spot, message);
            }
            SyntaxWarning::BooleanWord(_)
                if self.expects_boolean()
                    || (self.path.first() == Some(&"Parameters")
                        && self.last_boolean == subject) => {}
            SyntaxWarning::BooleanWord(word) => {
                self.last_boolean = subject;
                let value = word.starts_with(['y', 'Y']) || word.eq_ignore_ascii_case("on");
                self.report.warning(&BOOLEAN_WORD, spot, format!("`{word}` is read as a boolean, so the value is \"{value}\" and not \"{word}\""));
            }
        }
    }

    /// Also where it is not known what is expected.
    fn expects_boolean(&self) -> bool {
        let ["Resources", id, "Properties", below @ ..] = &self.path[..] else {
            let is_text = matches!(
                self.path[..],
                ["Mappings" | "Conditions" | "Rules" | "Outputs", ..]
                    | ["Parameters", _, "Default" | "AllowedValues", ..]
            );
            return !is_text && !self.path.contains(&"env");
        };
        let kind = self
            .source
            .template()
            .resource(id)
            .map(|resource| resource.type_name())
            .unwrap_or_default();
        let Some(schema) = schema::find(kind) else { return !below.contains(&"Variables") };
        let (mut shape, mut keys) = ("#", below.iter());
        while let Some(key) = keys.next() {
            shape = match shape.split_at(1) {
                _ if *key == "Fn::If" => keys.next().map_or(shape, |_| shape),
                ("#", object) => schema
                    .object(object)
                    .and_then(|object| object.field(key))
                    .map_or("json", |field| field.shape),
                ("[" | "{", inner) => inner,
                _ => shape,
            };
        }
        // In free-form JSON, only the maps of parameters and variables are sure to hold text.
        shape == "boolean"
            || (shape == "json"
                && !below.iter().any(|key| ["Parameters", "Variables", "Tags"].contains(key)))
    }
}
