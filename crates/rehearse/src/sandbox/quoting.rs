//! Puts text into shell code.

/// Text as one shell word. A word cannot hold a NUL, so those are dropped.
pub fn quote(text: &str) -> String {
    let text = text.replace('\0', "");
    // A NUL is all that `shlex` refuses.
    shlex::try_quote(&text).unwrap_or_default().into_owned()
}

/// Each text as one shell word, with spaces between them.
pub(crate) fn quote_all(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let words: Vec<String> = texts.into_iter().map(|text| quote(text.as_ref())).collect();
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(testkit::seeded(64))]

        #[test]
        fn a_shell_reads_back_the_text_without_its_nuls(text in testkit::hostile_text()) {
            let code = format!("printf '<%s>' {}", quote_all([&format!("{text}\0"), ""]));
            let printed = Command::new("sh").args(["-c", &code]).output().unwrap().stdout;
            let expected = format!("<{}><>", text.replace('\0', ""));
            prop_assert_eq!(String::from_utf8(printed).unwrap(), expected);
        }
    }
}
