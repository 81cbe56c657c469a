//! Reads the template that CloudFormation gives back.

use formwork::Template;
use formwork_check::Source;
use serde_json::{Map, Value};

use crate::error::Result;

/// `GetTemplate` gives `?` for every character that is not ASCII, though the stack has the real
/// one. Each text that is the same as in a `known` template but for that is put back.
pub(super) fn parse_deployed<'a>(
    body: String,
    known: impl IntoIterator<Item = &'a Map<String, Value>>,
) -> Result<Template> {
    let mut fetched = Source::parse("the deployed template", body)?.template().as_map().clone();
    for template in known {
        restore_entries(&mut fetched, template);
    }
    Ok(Template::new(fetched))
}

fn restore_entries(fetched: &mut Map<String, Value>, known: &Map<String, Value>) {
    for (key, value) in fetched {
        if let Some(known) = known.get(key) {
            restore(value, known);
        }
    }
}

fn restore(fetched: &mut Value, known: &Value) {
    match (fetched, known) {
        (Value::String(text), Value::String(known))
            if *text == known.replace(|c: char| !c.is_ascii(), "?") =>
        {
            known.clone_into(text);
        }
        (Value::Array(items), Value::Array(known)) => {
            for (item, known) in items.iter_mut().zip(known) {
                restore(item, known);
            }
        }
        (Value::Object(entries), Value::Object(known)) => restore_entries(entries, known),
        _ => {}
    }
}
