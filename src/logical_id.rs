//! Logical IDs, made as AWS CDK makes them. A change here replaces users' live resources.

const MAX_LENGTH: usize = 255;
const MAX_READABLE: usize = 240;

/// The logical ID for the construct IDs below a stack, if they give one.
pub(crate) fn logical_id(ids: &[&str]) -> Option<String> {
    let ids: Vec<&str> = ids.iter().copied().filter(|&id| id != "Default").collect();
    let alphanumeric = |id: &str| id.chars().filter(char::is_ascii_alphanumeric).collect();
    match ids[..] {
        [] => return None,
        [only] => {
            let plain: String = alphanumeric(only);
            if plain.len() <= MAX_LENGTH {
                return Some(plain).filter(|plain| !plain.is_empty());
            }
        }
        _ => {}
    }
    let (mut readable, mut last) = (String::new(), None::<&str>);
    for &id in &ids {
        if last.is_some_and(|last| last.ends_with(id)) {
            continue;
        }
        last = Some(id);
        if id != "Resource" {
            readable += &alphanumeric(id);
        }
    }
    readable.truncate(MAX_READABLE);
    Some(readable + &path_hash(&ids))
}

/// Eight hexadecimal digits that tell one path from another.
pub fn path_hash(ids: &[&str]) -> String {
    let [a, b, c, d, ..] = md5::compute(ids.join("/")).0;
    format!("{:08X}", u32::from_be_bytes([a, b, c, d]))
}

/// Whether CloudFormation accepts this logical ID.
pub fn is_valid(id: &str) -> bool {
    (1..=MAX_LENGTH).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
