//! This process's environment variables.

/// A variable's value. An empty one counts as unset, since CI systems set absent secrets that way.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}
