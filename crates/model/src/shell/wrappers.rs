//! Commands that only run another: `sudo`, `env`, `timeout` and their like.

/// Each wrapper, its options that take a value, and how many more words stand before the command.
const WRAPPERS: [(&str, &[&str], usize); 13] = [
    ("xargs", &["-a", "-d", "-I", "-L", "-n", "-P"], 0),
    ("sudo", &["-u", "-g", "-h", "-p", "-C", "-D", "--user", "--group"], 0),
    ("env", &["-u", "-C"], 0),
    ("command", &[], 0),
    ("exec", &["-a"], 0),
    ("nohup", &[], 0),
    ("setsid", &[], 0),
    ("time", &["-f", "-o"], 0),
    ("nice", &["-n"], 0),
    ("ionice", &["-c", "-n"], 0),
    ("stdbuf", &["-i", "-o", "-e"], 0),
    ("timeout", &["-k", "-s"], 1),
    ("flock", &["-w", "-E", "--wait", "--timeout"], 1),
];

pub(super) struct Unwrapped<'w> {
    pub(super) words: &'w [String],
    /// The wrappers that were taken off.
    pub(super) names: Vec<&'static str>,
    /// The variables that they set.
    pub(super) variables: Vec<&'w str>,
    /// Whether one of them drops the variables that it was given.
    pub(super) resets_environment: bool,
}

pub(super) fn unwrap(words: &[String]) -> Unwrapped<'_> {
    let mut result =
        Unwrapped { words, names: Vec::new(), variables: Vec::new(), resets_environment: false };
    while let [first, rest @ ..] = result.words {
        let Some(&(name, with_value, mut operands)) =
            WRAPPERS.iter().find(|(name, ..)| first.rsplit('/').next() == Some(name))
        else {
            break;
        };
        let (mut at, mut variables) = (0, Vec::new());
        while let Some(word) = rest.get(at) {
            match word.split_once('=') {
                _ if word.starts_with('-') => {
                    at += usize::from(with_value.contains(&word.as_str()))
                }
                Some((variable, _)) if name == "sudo" || name == "env" => variables.push(variable),
                _ if operands > 0 => operands -= 1,
                _ => break,
            }
            at += 1;
        }
        let has_option = |start: &str| rest.iter().take(at).any(|word| word.starts_with(start));
        if at >= rest.len()
            || (name == "command" && has_option("-"))
            || (name == "flock" && has_option("-c"))
        {
            break;
        }
        if (name == "sudo" && !has_option("-E") && !has_option("--preserve-env"))
            || (name == "env" && has_option("-i"))
        {
            (result.resets_environment, result.variables) = (true, Vec::new());
        }
        result.variables.extend(variables);
        result.names.push(name);
        result.words = &rest[at..];
    }
    result
}
