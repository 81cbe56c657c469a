//! Why no rehearsal took place.

use std::error::Error as _;
use std::io;

use formwork::ErrorKind;

/// Why a rehearsal, or a sandbox, could not start.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// This machine runs another system.
    #[error("it needs Linux; use a Debian or Ubuntu machine, virtual machine or WSL 2")]
    NotLinux,
    /// `bwrap` is not on the `PATH`.
    #[error("bubblewrap is not installed; run `apt install bubblewrap`")]
    BubblewrapMissing,
    /// A program that every sandbox borrows from this machine is absent.
    #[error("{0} is not in /usr/bin; it needs Debian 12, Ubuntu 24.04 or later")]
    ProgramMissing(&'static str),
    /// `bwrap` could not be run.
    #[error("bubblewrap does not start")]
    Spawn(#[source] io::Error),
    /// `bwrap` was started without its standard streams.
    #[error("bubblewrap has no pipes")]
    NoPipes,
    /// A thread for one of those streams could not be started.
    #[error("no thread can be started")]
    Thread(#[source] io::Error),
    /// `bwrap` refused an option, with this message.
    #[error("no sandbox can be made ({0}); it needs bubblewrap 0.8 or later")]
    BubblewrapTooOld(String),
    /// `bwrap` ended at once, with this message.
    #[error(
        "no sandbox can be made ({0}); it needs unprivileged user namespaces, which Docker's \
         default profile, AppArmor on Ubuntu 24.04 (kernel.apparmor_restrict_unprivileged_userns) \
         or user.max_user_namespaces may forbid"
    )]
    NoUserNamespaces(String),
    /// apt or dpkg failed in a new sandbox, with this output.
    #[error("apt does not work in the sandbox: {0}")]
    AptFailed(String),
    /// The template and the settings call for too many hosts.
    #[error("it would take {count} hosts, and the most is {limit}; use --hosts")]
    TooManyHosts {
        /// How many they call for.
        count: u64,
        /// How many a rehearsal may have.
        limit: u64,
    },
    /// The template has more resources than this quota.
    #[error("the template has over {0} resources, which CloudFormation refuses")]
    TooManyResources(usize),
    /// A part of the template cannot be worked out, for this reason.
    #[error("{0}; `synth check` shows where")]
    GaveUp(String),
    /// The scripts have sent more signals than this.
    #[error("the scripts sent over {0} signals, the most that it keeps; look for one in a loop")]
    TooManySignals(usize),
    /// A value was given for a parameter that the template lacks.
    #[error("the template has no parameter {name}{}", did_you_mean(.nearest.as_deref()))]
    UnknownParameter {
        /// The name that was given.
        name: String,
        /// A parameter with a similar name.
        nearest: Option<String>,
    },
}

fn did_you_mean(name: Option<&str>) -> String {
    name.map(|name| format!("; did you mean {name}?")).unwrap_or_default()
}

impl Error {
    /// The library's error holds no cause, so each cause joins its message.
    pub(crate) fn into_library_error(self) -> formwork::Error {
        let mut message = format!("cannot rehearse: {self}");
        let mut source = self.source();
        while let Some(cause) = source {
            message += &format!(": {cause}");
            source = cause.source();
        }
        formwork::internal::error(ErrorKind::Tool, message, Vec::new())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cause_is_the_source_and_reaches_the_user_once() {
        let error = Error::Spawn(io::Error::other("no memory"));
        assert_eq!(error.source().unwrap().to_string(), "no memory");
        assert_eq!(
            error.into_library_error().to_string(),
            "cannot rehearse: bubblewrap does not start: no memory"
        );
    }
}
