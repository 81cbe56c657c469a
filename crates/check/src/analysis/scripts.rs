//! Which scripts and package commands are really run.

use std::cell::LazyCell;

use formwork_model::Image;
use formwork_model::boot::{Boot, Script, ScriptKind, UserDataFault};
use formwork_model::shell::{At, Operation, SyntaxFault};

use crate::finding::Finding;

/// Commands that are hardly ever an argument of another.
#[rustfmt::skip]
pub(crate) const NEVER_ARGUMENTS: &[&str] = &[
    "amazon-linux-extras", "apt", "apt-get", "cat", "cd", "cfn-hup", "cfn-init", "cfn-signal",
    "chkconfig", "chmod", "chown", "cp", "dnf", "echo", "export", "ln", "mkdir", "mv", "rm", "set",
    "systemctl", "touch", "useradd", "usermod", "yum",
];
/// Commands that are as common, and are also the names of packages, folders or subcommands.
#[rustfmt::skip]
const OTHER_COMMANDS: &[&str] = &[
    "aws", "bash", "curl", "docker", "dpkg", "for", "function", "git", "if", "mount", "nohup", "npm",
    "pip", "pip3", "printf", "python", "python3", "reboot", "rpm", "sed", "service", "sh", "sleep",
    "snap", "source", "su", "sudo", "tar", "tee", "trap", "unzip", "wget", "while",
];

pub(crate) fn is_common_command(name: &str) -> bool {
    NEVER_ARGUMENTS.contains(&name) || OTHER_COMMANDS.contains(&name)
}

/// The distinct scripts, but for user data that has no header, which may not be meant for a shell at all.
pub(crate) fn for_a_shell<'b, 'a>(boot: &'b Boot<'a>) -> impl Iterator<Item = &'b Script<'a>> {
    let has_no_header = |at: usize| {
        let data = boot.hosts[at].user_data.as_ref();
        data.is_some_and(|data| data.fault == Some(UserDataFault::NoHeader))
    };
    boot.distinct_scripts().filter(move |script| {
        script.kind != ScriptKind::UserData || !script.hosts.ones().any(has_no_header)
    })
}

/// A place in a script that the shell cannot parse.
pub(crate) struct Unparsed<'b, 'a> {
    script: &'b Script<'a>,
    at: At,
    pub(crate) fault: &'b SyntaxFault,
}

impl<'a> Unparsed<'_, 'a> {
    /// A value that is not worked out could hold what the script seems to lack.
    pub(crate) fn is_sure(&self) -> bool {
        let text = self.script.run.texts.get(self.at.text);
        text.is_some_and(|text| !formwork_model::Symbol::UNKNOWN.is_in(text.as_str()))
    }

    pub(crate) fn finding(&self, message: String) -> Finding<'a> {
        let origin = self.script.run.origin_of_line(self.at);
        Finding::about_script(self.script, message)
            .at_if_known(origin)
            .warning_unless(self.is_sure())
    }
}

pub(crate) fn syntax_faults<'b, 'a>(boot: &'b Boot<'a>) -> impl Iterator<Item = Unparsed<'b, 'a>> {
    for_a_shell(boot).flat_map(|script| {
        script.run.syntax_faults.iter().map(move |(at, fault)| Unparsed { script, at: *at, fault })
    })
}

/// A script's package commands, each with its position, less those for another system than its own.
pub(crate) fn package_operations<'s>(script: &'s Script<'_>) -> Vec<(usize, Operation<'s>)> {
    let run = &script.run;
    let is_for_both = LazyCell::new(|| run.mentions("yum") && run.mentions("apt"));
    let is_reached = |operation: &Operation<'_>| match script.image {
        Image::AmazonLinux => !operation.is_apt(),
        Image::Ubuntu | Image::Debian => operation.is_apt(),
        Image::Windows | Image::Unknown => !(operation.call.context.is_conditional && *is_for_both),
    };
    run.operations().filter(|(_, operation)| is_reached(operation)).collect()
}

/// Such as `apt-get install`.
pub(crate) fn name_of(operation: &Operation<'_>) -> String {
    format!("{} {}", operation.call.program(), operation.verb)
}
