//! CloudFormation's limits on one template.
//!
//! <https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/cloudformation-limits.html>

use serde_json::Value;

use super::whole::Template;
use crate::diagnostic::Diagnostic;

/// The most that CloudFormation reads from S3.
pub(crate) const MAX_BYTES: usize = 1_000_000;

/// The most resources that a stack may have.
pub const MAX_RESOURCES: usize = 500;

const MAX_ENTRIES: [(&str, usize); 4] =
    [("Resources", MAX_RESOURCES), ("Parameters", 200), ("Outputs", 200), ("Mappings", 200)];

/// Something past a limit.
#[derive(Debug)]
pub struct Excess<'a> {
    /// The section and, if one entry is to blame, its name. Empty for the whole template.
    pub path: Vec<&'a str>,
    /// Which limit, and by how much.
    pub diagnostic: Diagnostic,
}

/// The limits that a template of `bytes` bytes passes.
pub fn exceeded_quotas(template: &Template, bytes: usize) -> Vec<Excess<'_>> {
    let mut found = Vec::new();
    let mut limit = |path: &[_], what: &str, count: usize, max: usize, unit: &str, help: &str| {
        if count > max {
            let message = format!("{what} has {count} {unit}, and CloudFormation allows {max}");
            let diagnostic = Diagnostic::error("quota-exceeded", message).with_help(help);
            found.push(Excess { path: path.to_vec(), diagnostic });
        }
    };
    let length = |value: Option<&Value>| value.and_then(Value::as_str).map_or(0, str::len);
    let (split, shorten) = ("move some of them to another stack", "shorten it");

    limit(&[], "the template", bytes, MAX_BYTES, "bytes", "move resources to another stack");
    let description = length(template.as_map().get("Description"));
    limit(&["Description"], "the description", description, 1024, "bytes", shorten);
    for (section, max) in MAX_ENTRIES {
        let Some(entries) = template.section(section) else { continue };
        if let Some(first_over) = entries.keys().nth(max) {
            let unit = section.to_lowercase();
            limit(&[section, first_over], "the stack", entries.len(), max, &unit, split);
        }
        for (name, entry) in entries {
            let path = [section, name.as_str()];
            limit(&path, "this name", name.len(), 255, "characters", shorten);
            match section {
                "Parameters" => {
                    let default = length(entry.get("Default"));
                    limit(&path, "the default value", default, 4096, "bytes", shorten);
                }
                "Outputs" => {
                    let description = length(entry.get("Description"));
                    limit(&path, "the description", description, 1024, "bytes", shorten);
                }
                "Mappings" => {
                    let rows = entry.as_object().map_or(0, serde_json::Map::len);
                    limit(&path, "this mapping", rows, 200, "keys", "split it in two");
                }
                _ => {}
            }
        }
    }
    found
}
