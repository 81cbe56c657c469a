//! The text of `main.rs`.

use std::collections::HashSet;

use super::code::Code;
use super::layout::{INDENT, Lines};

/// `json!` takes one step of macro recursion for each entry, so a longer one needs a higher limit.
const MAX_JSON_LINES: usize = 60;

/// rustfmt's time and memory grow with the square of a chain's length: 10,000 calls take 20 GiB.
const MAX_FORMATTED_CHAIN: usize = 200;
/// Its time doubles with each level of calls that do not fit on a line.
const MAX_FORMATTED_DEPTH: usize = 16;

/// One statement of the function that defines the stack.
pub(crate) struct Statement {
    /// The name of its result, which is bound only if another statement uses it.
    pub(crate) variable: Option<String>,
    pub(crate) code: Code,
}

impl From<Code> for Statement {
    fn from(code: Code) -> Self {
        Self { variable: None, code }
    }
}

/// An app with one stack.
pub(crate) struct Program<'a> {
    pub(crate) stack_name: &'a str,
    /// The crates that it imports everything from.
    pub(crate) crates: &'a [&'a str],
    pub(crate) statements: &'a [Statement],
}

impl Program<'_> {
    pub(crate) fn render(&self) -> String {
        let mut text = String::new();
        if self.statements.iter().any(|statement| has_long_json(&statement.code)) {
            text += "#![recursion_limit = \"2048\"]\n\n";
        }
        for name in self.crates {
            text += &format!("use {name}::*;\n");
        }
        let stack_name = self.stack_name;
        let parameter = if self.statements.is_empty() { "_stack" } else { "stack" };
        let body = self.body();
        text += &format!(
            "
fn main() -> std::process::ExitCode {{
    App::run(|app| {{
        define(&mut app.stack({stack_name:?}));
        Ok(())
    }})
}}

fn define({parameter}: &mut Stack) {{
{body}}}
"
        );
        text
    }

    fn body(&self) -> String {
        let used: HashSet<&str> =
            self.statements.iter().flat_map(|statement| statement.code.variables()).collect();
        let mut body = String::new();
        let mut previous_is_multiline = false;
        for Statement { variable, code } in self.statements {
            let binding = match variable {
                Some(name) if used.contains(name.as_str()) => format!("let {name} = "),
                _ => String::new(),
            };
            let lines = Lines::of(code).between(&binding, ";");
            let is_multiline = lines.as_slice().len() > 1;
            if variable.is_some() && (is_multiline || previous_is_multiline) {
                body.push('\n');
            }
            if code.longest_chain() > MAX_FORMATTED_CHAIN || code.depth() > MAX_FORMATTED_DEPTH {
                body.extend([INDENT, "#[rustfmt::skip]\n"]);
            }
            for line in lines.as_slice() {
                body.extend([INDENT, line, "\n"]);
            }
            previous_is_multiline = is_multiline;
        }
        body
    }
}

fn has_long_json(code: &Code) -> bool {
    code.uses_json_macro() && Lines::of(code).as_slice().len() > MAX_JSON_LINES
}
