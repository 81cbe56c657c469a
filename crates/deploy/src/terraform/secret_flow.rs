//! Which outputs of a configuration a secret can reach.

use serde_json::Value;

use super::configuration::Configuration;

/// Whether the output names a sensitive variable or a data source, directly or through any number of blocks.
///
/// A block counts as named wherever its address is written, so the answer errs towards yes.
pub(super) fn secret_can_reach(configuration: &Configuration, output: &str) -> bool {
    let Some(output) = configuration.get("output").and_then(|all| all.get(output)) else {
        return true;
    };
    let (mut pending, mut unvisited) = (vec![output], blocks(configuration));
    while let Some(block) = pending.pop() {
        let text = block.to_string();
        for (address, block) in unvisited.extract_if(.., |(address, _)| text.contains(&*address)) {
            if address.starts_with("data.")
                || (address.starts_with("var.") && block["sensitive"] == true)
            {
                return true;
            }
            pending.push(block);
        }
    }
    false
}

/// Everything that can be referred to, with its address.
fn blocks(configuration: &Configuration) -> Vec<(String, &Value)> {
    let mut blocks = Vec::new();
    for (section, prefix) in [("variable", "var"), ("locals", "local"), ("module", "module")] {
        let all = entries(configuration.get(section));
        blocks.extend(all.map(|(name, block)| (format!("{prefix}.{name}"), block)));
    }
    for (section, prefix) in [("resource", ""), ("data", "data."), ("ephemeral", "ephemeral.")] {
        for (kind, all) in entries(configuration.get(section)) {
            blocks.extend(
                entries(Some(all)).map(|(name, block)| (format!("{prefix}{kind}.{name}"), block)),
            );
        }
    }
    blocks
}

fn entries(value: Option<&Value>) -> impl Iterator<Item = (&String, &Value)> {
    value.and_then(Value::as_object).into_iter().flatten()
}
