//! Scalars as YAML that every version of it, and every common reader, reads back the same.

use crate::scalar;

fn is_printable(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// Several lines as a literal block, from the space after the `:`, if one can hold them.
pub fn block(text: &str, depth: usize) -> Option<String> {
    let body = text.strip_suffix('\n').unwrap_or(text);
    let is_regular = body.contains('\n')
        && !body.starts_with(char::is_whitespace)
        && !body.ends_with(char::is_whitespace);
    if !is_regular || !body.chars().all(|c| is_printable(c) || c == '\n' || c == '\t') {
        return None;
    }
    let line = |line: &str| {
        if line.is_empty() { "\n".to_owned() } else { format!("{}{line}\n", "  ".repeat(depth)) }
    };
    Some(format!(
        " |{}\n{}",
        if body == text { "-" } else { "" },
        String::from_iter(body.split('\n').map(line))
    ))
}

/// Plain only where every version of YAML would read it as this text.
pub fn inline(text: &str) -> String {
    let mut yaml = String::new();
    push_inline(text, &mut yaml);
    yaml
}

/// The same, at the end of `yaml`.
pub fn push_inline(text: &str, yaml: &mut String) {
    let is_simple = text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/')
        && !text.ends_with([' ', ':'])
        && !text.contains(": ")
        && !text.contains(" #")
        && text.chars().all(is_printable);
    if is_simple && scalar::typed(text).is_none() && !["y", "Y", "n", "N"].contains(&text) {
        return yaml.push_str(text);
    }
    yaml.push('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => yaml.extend(['\\', character]),
            '\n' => yaml.push_str("\\n"),
            _ if is_printable(character) => yaml.push(character),
            _ => yaml.push_str(&format!("\\u{:04x}", character as u32)),
        }
    }
    yaml.push('"');
}

/// A float as JSON spells it. YAML 1.1 needs a point in it, and a sign in its exponent.
pub fn float(json: &str) -> String {
    let (digits, exponent) = json.split_once('e').unwrap_or((json, ""));
    let point = if digits.contains('.') { "" } else { ".0" };
    let exponent = exponent.parse::<i32>().map(|exponent| format!("e{exponent:+}"));
    format!("{digits}{point}{}", exponent.unwrap_or_default())
}
