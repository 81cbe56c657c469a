//! Which driver serves which target.

use std::sync::Arc;

use formwork::TargetKind;

use crate::cloudformation::{Accounts, CloudFormationDriver};
use crate::driver::Driver;
use crate::terraform::TerraformDriver;

/// Makes the drivers of one run, and holds what they share.
#[derive(Default)]
pub(crate) struct Drivers {
    accounts: Arc<Accounts>,
}

impl Drivers {
    /// `None` for a target whose files are deployed by other tools.
    pub fn for_stack(&self, name: &str, target: TargetKind) -> Option<Box<dyn Driver>> {
        match target {
            TargetKind::CloudFormation => {
                Some(Box::new(CloudFormationDriver::new(name, self.accounts.clone())))
            }
            TargetKind::Terraform => Some(Box::new(TerraformDriver::new(name))),
            _ => None,
        }
    }
}
