//! Text as one shell word.

/// The text, quoted if it needs to be. A NUL, which no shell word can hold, is left out.
pub fn quote(text: &str) -> String {
    shlex::try_quote(&text.replace('\0', "")).map(String::from).unwrap_or_default()
}
