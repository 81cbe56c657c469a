//! What a CloudFormation template says, ours or anyone's: typed views of its entries.
//!
//! A [`Template`] keeps its JSON, valid or not, and every view borrows from it.

mod entries;
mod function;
mod intrinsic;
pub(crate) mod quotas;
pub(crate) mod references;
pub(crate) mod scalar;
mod section;
pub(crate) mod sub;
mod whole;

#[doc(no_inline)]
pub use entries::TemplateResource;
pub use entries::{TemplateOutput, TemplateParameter};
pub use section::Section;
#[doc(no_inline)]
pub use whole::Template;

/// Shared with Formwork's other crates. It may change in any release.
#[doc(hidden)]
pub use {
    function::Function,
    intrinsic::{Call, Intrinsic},
    sub::{Sub, SubPart},
};
