//! Writes YAML that PyYAML and Kubernetes both read back as the same values.

use formwork_document::write::{block, float, push_inline};

use super::{Kind, Yaml};

/// Where the first line of a list or a map goes.
#[derive(Clone, Copy)]
enum Start {
    /// Right here, as after a dash.
    SameLine,
    NextLine,
}

impl Yaml {
    /// One document, with no `---` before it.
    pub(crate) fn to_document(&self) -> String {
        let mut text = String::with_capacity(512);
        self.write(0, Start::SameLine, &mut text);
        text
    }

    /// From where a value starts to the end of its last line.
    fn write(&self, depth: usize, start: Start, text: &mut String) {
        let mut is_first = true;
        let mut start_line = |text: &mut String| match (std::mem::take(&mut is_first), start) {
            (true, Start::SameLine) if depth == 0 => {}
            (true, Start::SameLine) => text.push(' '),
            (is_first, _) => text.extend(
                is_first.then_some("\n").into_iter().chain(std::iter::repeat_n("  ", depth)),
            ),
        };
        match &self.kind {
            Kind::List(items) if !items.is_empty() => {
                for item in items.iter() {
                    start_line(text);
                    text.push('-');
                    item.write(depth + 1, Start::SameLine, text);
                }
            }
            Kind::Map(entries) if !entries.is_empty() => {
                for (key, value) in entries.iter() {
                    start_line(text);
                    let key_start = text.len();
                    key.write_scalar(text);
                    // A plain key may have at most 1,024 characters.
                    if text.len() - key_start > 1000 {
                        text.insert_str(key_start, "? ");
                        text.extend(["\n", &"  ".repeat(depth)]);
                    }
                    text.push(':');
                    value.write(depth + 1, Start::NextLine, text);
                }
            }
            _ => match self.as_str().and_then(|own| block(own, depth)) {
                Some(lines) => text.push_str(&lines),
                None => {
                    text.push(' ');
                    self.write_scalar(text);
                    text.push('\n');
                }
            },
        }
    }

    fn write_scalar(&self, text: &mut String) {
        match &self.kind {
            Kind::Text(own) => push_inline(own, text),
            Kind::Verbatim(own) if &**own == "<<" => push_inline(own, text),
            Kind::Verbatim(own) => text.push_str(own),
            Kind::Number(number) if number.is_f64() => text.push_str(&float(&number.to_string())),
            _ => text.push_str(&self.to_json().to_string()),
        }
    }
}
