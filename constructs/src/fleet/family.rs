//! The operating systems that an image can hold, and what each of them runs.

use std::fmt;

use formwork::Diagnostic;

use crate::shell::{Script, programs};

const APT_PROGRAMS: [&str; 4] = ["apt", "apt-get", "add-apt-repository", "dpkg"];
const DNF_PROGRAMS: [&str; 3] = ["dnf", "yum", "rpm"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Ubuntu2204,
    Ubuntu2404,
    Debian12,
    AmazonLinux2023,
}

impl Family {
    pub(crate) fn uses_apt(self) -> bool {
        self != Self::AmazonLinux2023
    }

    pub(crate) fn has_ssm_agent(self) -> bool {
        self != Self::Debian12
    }

    /// A warning, if the script runs the other kind of package manager.
    ///
    /// A script that also runs this family's own is taken to choose between them.
    pub(crate) fn check_package_manager(self, script: &Script) -> Option<Diagnostic> {
        let (own, foreign, name): (&[&str], &[&str], _) = match self.uses_apt() {
            true => (&APT_PROGRAMS, &DNF_PROGRAMS, "apt-get"),
            false => (&DNF_PROGRAMS, &APT_PROGRAMS, "dnf"),
        };
        let programs = programs(&script.literal_text());
        if programs.iter().any(|program| own.contains(&program.as_str())) {
            return None;
        }
        let program = programs.iter().find(|program| foreign.contains(&program.as_str()))?;
        let problem = format!("this script runs {program}, which {self} does not have");
        let warning = Diagnostic::warning("wrong-package-manager", problem);
        Some(warning.with_help(format!("use {name}, or a `Packages` step, which works with both")))
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Ubuntu2204 => "Ubuntu 22.04",
            Self::Ubuntu2404 => "Ubuntu 24.04",
            Self::Debian12 => "Debian 12",
            Self::AmazonLinux2023 => "Amazon Linux 2023",
        })
    }
}
