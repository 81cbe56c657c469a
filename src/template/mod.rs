//! What a CloudFormation template says, ours or anyone's: typed views of its entries and functions.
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
pub use function::Function;
pub use intrinsic::{Call, Intrinsic};
pub use section::Section;
pub use sub::{Sub, SubPart};
#[doc(no_inline)]
pub use whole::Template;
