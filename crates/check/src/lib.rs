//! Finds, in any CloudFormation template, the faults that roll a deploy back.
//!
//! ```
//! use formwork_check::{Source, check};
//!
//! let yaml = "Resources:\n  Jobs:\n    Type: AWS::SQS::Queu\n";
//! let findings = check(&Source::parse("queue.yaml", yaml.to_owned())?);
//! assert_eq!(findings[0].rule(), "unknown-type");
//! assert_eq!(findings[0].help(), Some("did you mean AWS::SQS::Queue?"));
//! # Ok::<(), formwork::Error>(())
//! ```

#[doc(hidden)]
pub mod boot;
mod convert;
mod diff;
mod graph;
mod import;
#[doc(hidden)]
pub mod markup;
mod meaning;
mod read;
mod rules;
mod shell;

pub use diff::{Action, Change, Detail, diff};
pub use read::{Source, include};
pub use rules::check;

/// What only `synth` needs. It may change in any release.
#[doc(hidden)]
pub use self::{
    convert::to_yaml,
    graph::Graph,
    import::{Imported, import},
    rules::{Rule, check_changes, rule, rules},
};
