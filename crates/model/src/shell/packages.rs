//! Reads the commands that use the system's package manager.

use super::run::{Call, Run};

/// Stands as the program for packages that a template declares, rather than installs by a command.
pub(crate) const DECLARED: &str = "(packages)";

const CHANGES: &[&str] = &[
    "install",
    "reinstall",
    "localinstall",
    "groupinstall",
    "upgrade",
    "dist-upgrade",
    "full-upgrade",
    "remove",
    "erase",
    "purge",
    "autoremove",
    "build-dep",
];
const TAKES_VALUE: &[&str] = &[
    "-o",
    "-c",
    "-t",
    "-x",
    "--option",
    "--target-release",
    "--enablerepo",
    "--disablerepo",
    "--exclude",
    "--releasever",
    "--setopt",
];
const LOCK_HINTS: [&str; 8] = [
    "/var/lib/dpkg/lock",
    "/var/lib/apt/lists/lock",
    "/var/run/yum.pid",
    ".rpm.lock",
    "apt-daily",
    "unattended-upgr",
    "boot-finished",
    "Lock::Timeout ",
];

/// A command that takes a package lock.
pub struct Operation<'c> {
    /// The command.
    pub call: &'c Call,
    /// Such as `install`.
    pub verb: &'c str,
    /// What follows the verb, less the options.
    pub packages: Vec<&'c str>,
}

impl<'c> Operation<'c> {
    /// The operation that a call is, if it is one.
    pub fn of(call: &'c Call) -> Option<Self> {
        let mut operands = Vec::new();
        let mut words = call.arguments().iter().map(String::as_str);
        while let Some(word) = words.next() {
            match word {
                _ if TAKES_VALUE.contains(&word) => drop(words.next()),
                _ if word.starts_with('-') => {}
                _ => operands.push(word),
            }
        }
        let has_flag = |letters: &[char]| {
            call.arguments()
                .iter()
                .any(|word| word.starts_with('-') && word[1..].starts_with(letters))
        };
        let verb = match call.program() {
            DECLARED => "install",
            "dpkg"
                if has_flag(&['i', 'r', 'P'])
                    || call.has("--install")
                    || call.has("--configure") =>
            {
                "install"
            }
            "rpm" if has_flag(&['i', 'U', 'e']) || call.has("--install") => "install",
            "apt" | "apt-get" | "yum" | "dnf" | "zypper" | "amazon-linux-extras"
                if !operands.is_empty() =>
            {
                operands.remove(0)
            }
            _ => return None,
        };
        (verb == "update" || CHANGES.contains(&verb)).then_some(Self {
            call,
            verb,
            packages: operands,
        })
    }

    /// Whether it stands for packages that the template declares, and not for a command.
    pub fn is_declared(&self) -> bool {
        self.call.program() == DECLARED
    }

    /// Whether the program is apt or apt-get.
    pub fn is_apt(&self) -> bool {
        self.call.program().starts_with("apt")
    }

    /// Whether it changes packages, as `apt-get update` does not.
    pub fn is_change(&self) -> bool {
        self.verb != "update" || !self.is_apt()
    }

    /// Whether it outlasts a lock that another process holds.
    pub fn waits_for_lock(&self) -> bool {
        let has_timeout =
            self.call.words.iter().any(|word| word.to_ascii_lowercase().contains("lock::timeout"));
        self.call.context.is_retried
            || self.call.may_be_wrapped
            || (has_timeout && self.is_change())
    }
}

impl Run<'_> {
    /// Each operation, with its call's position.
    pub fn operations(&self) -> impl Iterator<Item = (usize, Operation<'_>)> {
        self.calls
            .iter()
            .enumerate()
            .filter_map(|(index, call)| Some((index, Operation::of(call)?)))
    }

    /// Whether the script has seen to the package locks, in some way of its own, by this call.
    pub fn minds_locks_before(&self, index: usize) -> bool {
        let minds = |call: &Call| {
            let watches = call.context.is_retried
                && matches!(call.program(), "pgrep" | "pidof" | "fuser" | "lsof" | "ps");
            watches || LOCK_HINTS.iter().any(|hint| call.mentions(hint))
        };
        self.calls[..index].iter().any(minds)
            || self.data.iter().any(|text| text.contains("Lock::Timeout"))
    }
}
