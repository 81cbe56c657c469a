//! Rust names for a schema's names.

use std::collections::HashSet;

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return static struct trait true try type typeof unsafe unsized use virtual where while \
    yield";

/// Words whose capitals would otherwise split them in the wrong place.
const WORDS: [(&str, &str); 9] = [
    ("IPv", "Ipv"),
    ("OAuth", "Oauth"),
    ("MySQL", "Mysql"),
    ("PostgreSQL", "Postgresql"),
    ("GraphQL", "Graphql"),
    ("IoT", "Iot"),
    ("FSx", "Fsx"),
    ("GiB", "Gib"),
    ("MiB", "Mib"),
];

/// Keeps plurals such as `ARNs` and the words above in one piece.
fn regular(name: &str) -> String {
    let name = WORDS.iter().fold(name.to_owned(), |name, (from, to)| name.replace(from, to));
    let mut bytes = name.into_bytes();
    for at in 2..bytes.len() {
        let ends_word = !bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
        if bytes[at] == b's' && ends_word && bytes[at - 2..at].iter().all(u8::is_ascii_uppercase) {
            bytes[at] = b'S';
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn identifier(name: String, prefix: &str) -> String {
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        name
    } else {
        format!("{prefix}{name}")
    }
}

pub fn snake(name: &str) -> String {
    match identifier(regular(name).to_snake_case(), "n") {
        name if ["self", "super", "crate"].contains(&&*name) => name + "_",
        name if KEYWORDS.split(' ').any(|keyword| keyword == name) => format!("r#{name}"),
        name => name,
    }
}

pub fn camel(name: &str) -> String {
    identifier(regular(name).to_upper_camel_case(), "N")
}

pub fn constant(value: &str) -> String {
    match regular(value).to_shouty_snake_case() {
        _ if value == "*" => "ALL".to_owned(),
        name if name.is_empty() => "VALUE".to_owned(),
        name => identifier(name, "_"),
    }
}

/// The names in use in one Rust namespace.
pub struct Namespace(HashSet<String>);

impl Namespace {
    pub fn new<'a>(taken: impl IntoIterator<Item = &'a str>) -> Self {
        Self(taken.into_iter().map(str::to_owned).collect())
    }

    /// Takes `name`, or else `name` with `suffix`, or else with `numbered` and a number from 2.
    pub fn claim(&mut self, name: &str, suffix: &str, numbered: &str) -> String {
        let bare = name.trim_start_matches("r#");
        let plain =
            [name.to_owned(), format!("{}{suffix}", if suffix.is_empty() { name } else { bare })];
        let mut candidates = plain.into_iter().chain((2..).map(|n| format!("{bare}{numbered}{n}")));
        candidates.find(|candidate| self.0.insert(candidate.clone())).unwrap_or_default()
    }
}
