//! Reads an IPv4 address block as strictly as AWS does.

use std::fmt;

use ipnet::Ipv4Net;

// `Display` is written out, since every app that uses a construct would have to build a derive.
#[derive(Debug)]
pub(super) enum BlockError {
    Malformed(String),
    HasHostBits { text: String, block: Ipv4Net },
}

pub(super) fn parse(text: &str) -> Result<Ipv4Net, BlockError> {
    // The standard library refuses an address with leading zeros, which `ipnet` would accept.
    let block = text.split_once('/').and_then(|(address, prefix)| {
        Ipv4Net::new(address.parse().ok()?, prefix.parse().ok()?).ok()
    });
    match block {
        Some(block) if block == block.trunc() => Ok(block),
        Some(block) => Err(BlockError::HasHostBits { text: text.to_owned(), block: block.trunc() }),
        None => Err(BlockError::Malformed(text.to_owned())),
    }
}

impl fmt::Display for BlockError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Malformed(text) => write!(f, "{text:?} is not a block like 10.0.0.0/16"),
            Self::HasHostBits { text, block } => {
                write!(f, "{text} does not start its block, which is {block}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn only_the_start_of_a_block_is_accepted() {
        for text in ["0.0.0.0/0", "10.0.0.0/16", "255.255.255.255/32"] {
            assert_eq!(parse(text).unwrap().to_string(), text);
        }
        for text in ["10.0.0.0", "10.0.0.0/33", "010.0.0.0/8", "::/0"] {
            let expected = format!("{text:?} is not a block like 10.0.0.0/16");
            assert_eq!(parse(text).unwrap_err().to_string(), expected);
        }
        assert_eq!(
            parse("10.0.1.0/16").unwrap_err().to_string(),
            "10.0.1.0/16 does not start its block, which is 10.0.0.0/16"
        );
    }
}
