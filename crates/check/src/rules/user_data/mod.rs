//! User data and cfn-init metadata that never run.

mod init_never_run;
mod init_wrong_resource;
mod userdata_no_shebang;
mod userdata_not_base64;

use crate::rule::Rule;

pub(super) const RULES: &[&Rule] = &[
    &init_never_run::RULE,
    &init_wrong_resource::RULE,
    &userdata_no_shebang::RULE,
    &userdata_not_base64::RULE,
];
