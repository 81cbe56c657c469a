//! Which programs a script names, from its text alone. `synth check` has the real shell parser.

/// Words that stand before a command's own name.
const PREFIXES: [&str; 11] =
    ["sudo", "env", "exec", "time", "if", "then", "else", "elif", "while", "until", "do"];

/// The script without the lines that are comments.
pub(crate) fn without_comments(script: &str) -> String {
    let code = script.lines().filter(|line| !line.trim_start().starts_with('#'));
    Vec::from_iter(code).join("\n")
}

/// The first word of each command that stands outside quotes.
pub(crate) fn programs(script: &str) -> Vec<String> {
    let code = bare_code(script);
    let is_prefix =
        |word: &&str| PREFIXES.contains(word) || word.starts_with('-') || word.contains('=');
    let commands = code.split(['\n', ';', '&', '|', '(']);
    let names = commands.filter_map(|each| each.split_whitespace().find(|word| !is_prefix(word)));
    names.map(|path| path.rsplit('/').next().unwrap_or(path).to_owned()).collect()
}

/// The script without its comments and its quoted text.
fn bare_code(script: &str) -> String {
    let (mut code, mut open, mut characters) = (String::new(), None, script.chars());
    while let Some(character) = characters.next() {
        match (open, character) {
            (None | Some('"'), '\\') => _ = characters.next(),
            (None, '\'' | '"') => {
                open = Some(character);
                code.push('_');
            }
            (None, '#') if code.chars().next_back().is_none_or(char::is_whitespace) => {
                code.extend(characters.find(|&next| next == '\n'));
            }
            (None, _) => code.push(character),
            (Some(quote), _) if quote == character => open = None,
            (Some(_), _) => {}
        }
    }
    code
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::programs;

    #[test]
    fn finds_each_command_behind_what_may_stand_before_it() {
        let script = "# dnf, it's not\n  A='b c' sudo -E /usr/bin/apt-get install a # yum\n\
                      cd /tmp && if rpm -q a; then echo \"x\nyum\" \\\n dnf | tee; fi";
        assert_eq!(programs(script), ["apt-get", "cd", "rpm", "echo", "tee", "fi"]);
    }

    proptest! {
        #![proptest_config(testkit::seeded(500))]

        #[test]
        fn quoted_text_is_no_command(text in testkit::hostile_text()) {
            let word = crate::quote(format!("{text}\napt-get"));
            let script = format!("echo {}\ndate", word.as_str().unwrap());
            prop_assert_eq!(programs(&script), ["echo", "date"]);
        }
    }
}
