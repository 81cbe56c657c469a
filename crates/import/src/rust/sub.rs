//! Calls of `sub!`.

use std::collections::HashMap;
use std::mem;

use formwork::internal::first_placeholder;

use super::code::Code;
use super::names::Names;

/// A call of `sub!`, built from left to right.
#[derive(Default)]
pub(crate) struct SubMacro {
    placeholders: Vec<Placeholder>,
    /// The text after the last placeholder.
    tail: String,
}

struct Placeholder {
    text_before: String,
    preferred_name: String,
    value: Code,
}

impl SubMacro {
    /// Braces that `sub!` would read as a placeholder are passed as an argument.
    pub(crate) fn push_text(&mut self, mut text: &str) {
        while let Some(braces) = first_placeholder(text) {
            self.tail += &text[..braces.start];
            self.push_value("braces".to_owned(), Code::string(&text[braces.clone()]));
            text = &text[braces.end..];
        }
        self.tail += text;
    }

    pub(crate) fn push_value(&mut self, preferred_name: String, value: Code) {
        let text_before = mem::take(&mut self.tail);
        self.placeholders.push(Placeholder { text_before, preferred_name, value });
    }

    /// The call, with named arguments if the text allows them.
    pub(crate) fn finish(self) -> Code {
        // After one of these characters, `sub!` leaves `{name}` as text.
        let allows_name = |each: &Placeholder| !each.text_before.ends_with(['$', '%', '{']);
        let (format, mut arguments) = if self.placeholders.iter().all(allows_name) {
            named(self.placeholders)
        } else {
            positional(self.placeholders)
        };
        arguments.insert(0, Code::string(&(format + &self.tail)));
        Code::call("sub!", arguments)
    }
}

/// The format string and its arguments. A value that is repeated is passed once.
fn named(placeholders: Vec<Placeholder>) -> (String, Vec<Code>) {
    let mut format = String::new();
    let mut arguments = Vec::new();
    let mut names = Names::default();
    let mut passed = HashMap::new();
    for Placeholder { text_before, preferred_name, value } in placeholders {
        let name =
            passed.entry((preferred_name, value)).or_insert_with_key(|(preferred, value)| {
                let name = names.take(preferred);
                arguments.push(Code::named_argument(&name, value.clone()));
                name
            });
        format += &format!("{text_before}{{{name}}}");
    }
    (format, arguments)
}

fn positional(placeholders: Vec<Placeholder>) -> (String, Vec<Code>) {
    let format = placeholders.iter().flat_map(|each| [&each.text_before, "{}"]).collect();
    (format, placeholders.into_iter().map(|each| each.value).collect())
}
