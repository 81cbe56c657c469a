//! Pseudo parameters: values that every stack has.

use crate::expr::{Expr, Json};
use crate::fns::reference;

macro_rules! pseudo_parameters {
    ($($function:ident $name:literal: $type:ty,)+) => {
        $(
            #[doc = concat!("`", $name, "`.")]
            pub fn $function() -> Expr<$type> {
                reference($name).cast()
            }
        )+

        /// Each one's name, its function here, and the type of its value.
        #[doc(hidden)]
        pub const PSEUDO_PARAMETERS: &[(&str, &str, &str)] =
            &[$(($name, stringify!($function), stringify!($type))),+];
    };
}

pseudo_parameters! {
    account_id "AWS::AccountId": String,
    no_value "AWS::NoValue": Json,
    notification_arns "AWS::NotificationARNs": Vec<String>,
    partition "AWS::Partition": String,
    region "AWS::Region": String,
    stack_id "AWS::StackId": String,
    stack_name "AWS::StackName": String,
    url_suffix "AWS::URLSuffix": String,
}

/// Whether a `Ref` to this name needs no declaration.
#[doc(hidden)]
pub fn is_pseudo_parameter(name: &str) -> bool {
    PSEUDO_PARAMETERS.iter().any(|(own, ..)| *own == name)
}
