//! Settings that the AWS CLI obeys and the SDK ignores, and what to do when they cause a failure.

use std::error::Error;

use aws_config::profile::{Profile, ProfileSet};
use aws_credential_types::provider::error::CredentialsError;
use aws_types::os_shim_internal::{Env, Fs};

use crate::error::causes;
use crate::runtime::block_on;
use crate::variable::variable;

/// The ignored settings that this machine has.
#[derive(Clone, Default)]
pub(crate) struct Ignored {
    /// The chosen profile, if it or one of its source profiles has `mfa_serial`.
    mfa_profile: Option<String>,
    /// The name of the setting that gives a CA bundle, and its value.
    ca_bundle: Option<(&'static str, String)>,
}

impl Ignored {
    pub(crate) fn find(profile: Option<&str>) -> Self {
        let (files, variables, usual_files) = (Fs::real(), Env::real(), Default::default());
        let chosen = profile.map(|name| name.to_owned().into());
        let loading = aws_config::profile::load(&files, &variables, &usual_files, chosen);
        // The SDK itself reports a file that cannot be read.
        let profiles = block_on(loading).unwrap_or_default();
        let in_profile = profiles.get("ca_bundle").map(|path| ("`ca_bundle`", path.to_owned()));
        let in_variable = variable("AWS_CA_BUNDLE").map(|path| ("AWS_CA_BUNDLE", path));
        Self {
            mfa_profile: needs_mfa(&profiles).then(|| profiles.selected_profile().to_owned()),
            ca_bundle: in_variable.or(in_profile),
        }
    }
}

fn needs_mfa(profiles: &ProfileSet) -> bool {
    let source = |profile: &&Profile| profiles.get_profile(profile.get("source_profile")?);
    let chain = std::iter::successors(profiles.get_profile(profiles.selected_profile()), source);
    // Profiles may name each other in a circle.
    chain.take(profiles.profiles().count()).any(|profile| profile.get("mfa_serial").is_some())
}

pub(crate) fn about(error: &(dyn Error + 'static), ignored: &Ignored) -> Option<String> {
    // A refused certificate reaches us as an I/O error, as any other failed connection does.
    if let Some((setting, path)) = &ignored.ca_bundle
        && causes(error).any(|cause| cause.is::<std::io::Error>())
    {
        return Some(format!(
            "the connection failed, and synth does not read {setting}; set SSL_CERT_FILE={path}, \
             which replaces the system's root certificates"
        ));
    }
    if !causes(error).any(|cause| cause.is::<CredentialsError>()) {
        return None;
    }
    Some(match &ignored.mfa_profile {
        Some(profile) => format!(
            "the profile {profile} has `mfa_serial`, and synth cannot ask for a code; run `eval \
             \"$(aws configure export-credentials --profile {profile} --format env)\"` first"
        ),
        None => "no usable AWS credentials; sign in as for the AWS CLI".to_owned(),
    })
}
