//! What the programs do that would reach outside a host. Each answer is shell code for it to run.

mod helpers;
mod web;

use formwork_model::{Image, is_symbol};

use crate::Rehearsal;
use crate::compile::Stage;
use crate::sandbox::quote;

/// On every image, and never real here.
const ALWAYS: &str = "curl wget cloud-init systemctl service chkconfig reboot shutdown chown chgrp useradd usermod groupadd \
    hostnamectl mount umount logger sysctl python python3 pip pip3 easy_install unzip git fuser lsof add-apt-repository";
const HELPERS: [&str; 4] = ["cfn-signal", "cfn-init", "cfn-hup", "cfn-get-metadata"];

/// A signal, as it left a host.
#[derive(Debug)]
pub(crate) struct Signal {
    pub(crate) to: Address,
    pub(crate) is_success: bool,
    /// If it is not the instance's ID.
    pub(crate) unique_id: Option<String>,
    pub(crate) reason: String,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Address {
    Resource(String),
    Handle(String),
}

/// What a stand-in's call comes to.
pub(crate) enum Effect {
    /// It runs this code.
    Run(String),
    /// It sends a signal, and then fails with this status if that is refused.
    Signal(Signal, u8),
    /// It meant to signal, and fails with this message instead.
    Misfire(String),
    Reboot,
}

/// Who is asking.
pub(crate) struct Caller<'c, 'a> {
    pub(crate) stage: &'c Stage<'a>,
    pub(crate) instance_id: &'c str,
    pub(crate) failing: &'c [String],
}

/// The code that makes a sandbox into a host with this image.
pub(crate) fn setup(stage: &Stage<'_>, options: &Rehearsal, image: Image) -> String {
    let words = |words: &mut dyn Iterator<Item = String>| {
        Vec::from_iter(words.map(|word| quote(&word))).join(" ")
    };
    let mut code = format!(
        "failing=({})\n{}",
        words(&mut options.failing.iter().cloned()),
        include_str!("host.sh")
    );
    let has_apt = image != Image::AmazonLinux;
    let has_helpers = !matches!(image, Image::Ubuntu | Image::Debian);
    // Whatever else the scripts call is taken to come from a package or a download.
    let called = stage.model.boot.programs().into_iter().filter(|path| {
        let name = path.rsplit('/').next().unwrap_or_default();
        let is_foreign_manager = if has_apt {
            !has_helpers && ["yum", "dnf", "rpm"].contains(&name)
        } else {
            name.starts_with("apt") || name.starts_with("dpkg")
        };
        let is_installed =
            path == name || path.contains("bin/") || path.starts_with("/etc/init.d/");
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && is_installed
            && !path.contains(is_symbol)
            && !is_foreign_manager
            && !HELPERS.contains(&name)
    });
    let mut programs: Vec<String> =
        ALWAYS.split_whitespace().map(str::to_owned).chain(called).collect();
    if has_helpers {
        programs.extend(["yum", "dnf", "rpm", "aws", "ec2-metadata"].map(str::to_owned));
        programs.extend(
            HELPERS.iter().flat_map(|name| [name.to_string(), format!("/opt/aws/bin/{name}")]),
        );
    }
    let path = |name: String| if name.starts_with('/') { name } else { format!("/usr/bin/{name}") };
    code += &format!("stand_in {}\n", words(&mut programs.into_iter().map(path)));
    let (id, version) = match image {
        Image::Ubuntu => ("ubuntu", "24.04"),
        Image::Debian => ("debian", "12"),
        _ => ("amzn", "2023"),
    };
    code += &format!("printf 'NAME={id}\\nID={id}\\nVERSION_ID={version}\\n' >/etc/os-release\n");
    if has_helpers {
        // As on Amazon Linux. A script for an unknown image gets the more forgiving shell too.
        code += "ln -s bash /usr/bin/sh.new && mv /usr/bin/sh.new /usr/bin/sh\n";
    }
    if !has_apt {
        code += "rm /usr/bin/apt* /usr/bin/dpkg*\n";
    }
    if stage.model.boot.mentions("localcommands") {
        code += "take_local_commands </dev/null >/dev/null 2>&1 &\n";
    }
    if let Some(time) = options.held_lock.filter(|_| has_apt) {
        let hold =
            format!("touch /run/rehearsal/held; /.machine/usr/bin/sleep {}", time.as_secs_f64());
        code += &format!(
            "/run/rehearsal/publish unattended-upgrades {}\napt-get install -y unattended-upgrades </dev/null >/dev/null 2>&1 &\n\
             until [ -e /run/rehearsal/held ] || ! kill -0 $! 2>/dev/null; do sleep 0.05; done\n",
            quote(&hold)
        );
    }
    code
}

impl Caller<'_, '_> {
    pub(crate) fn answer(&self, words: &[String]) -> Effect {
        let Some((name, arguments)) = words.split_first() else {
            return Effect::Run(String::new());
        };
        let has = |word: &str| arguments.iter().any(|own| own == word);
        let skipped = |what: &str, code: &str| {
            self.stage.skip(what);
            Effect::Run(code.to_owned())
        };
        match name.as_str() {
            "cfn-signal" => self.cfn_signal(arguments),
            "cfn-init" => self.cfn_init(arguments),
            "aws" if has("signal-resource") => self.aws_cli(arguments),
            "curl" | "wget" => self.web(name, arguments, None),
            "with-body" if arguments.len() > 1 => {
                self.web(&arguments[1], &arguments[2..], Some(&arguments[0]))
            }
            "local-command" => self.local_command(arguments),
            "ec2-metadata" | "ec2metadata" => Effect::Run(self.metadata_tool(name, arguments)),
            "cloud-init" if has("--wait") => Effect::Run(
                "until [ -e /var/lib/cloud/instance/boot-finished ]; do sleep 0.1; done".to_owned(),
            ),
            "sleep" => skipped("sleeps: each cut to a second", "sleep 1"),
            "reboot" => Effect::Reboot,
            "shutdown" if has("now") => Effect::Reboot,
            "systemctl" if has("reboot") => Effect::Reboot,
            "yum" | "dnf" => self.dnf(name, arguments),
            "fuser" | "lsof" if arguments.iter().any(|word| word.contains("/lock")) => {
                Effect::Run("grep -q POSIX /proc/locks".to_owned())
            }
            _ if arguments
                .iter()
                .any(|word| word.contains("cfn-bootstrap") || word.contains("cfn_bootstrap")) =>
            {
                self.install_helpers()
            }
            "logger" => {
                Effect::Run(if arguments.last().is_none_or(|_| has("-t") && arguments.len() <= 3) {
                    "cat".to_owned()
                } else {
                    String::new()
                })
            }
            _ if has("venv") || name == "virtualenv" => {
                let folder = quote(arguments.last().map_or("", String::as_str));
                let tools = format!(
                    "for tool in pip pip3 python python3; do ln -sf /run/rehearsal/stand-in {folder}/bin/$tool; done"
                );
                skipped(
                    &format!("{name}: a stand-in that does nothing"),
                    &format!("mkdir -p {folder}/bin && touch {folder}/bin/activate && {tools}"),
                )
            }
            // What is piped in must be taken, or the writer fails.
            _ => skipped(
                &format!("{name}: a stand-in that does nothing"),
                "[ ! -p /dev/stdin ] || timeout 1 cat >/dev/null; true",
            ),
        }
    }

    fn dnf(&self, name: &str, arguments: &[String]) -> Effect {
        self.stage.skip(format!("{name}: a stand-in that installs nothing and takes no lock"));
        let changes = arguments.iter().any(|word| word.ends_with("install"));
        let is_confirmed = arguments.iter().any(|word| {
            word == "--assumeyes"
                || (word.starts_with('-') && !word.starts_with("--") && word.contains('y'))
        });
        Effect::Run(match arguments.iter().find(|word| self.failing.contains(word)) {
            Some(package) => {
                format!("echo {} >&2; exit 1", quote(&format!("Error: {package} was made to fail")))
            }
            None if changes && !is_confirmed => {
                "read -r answer || { echo 'Is this ok [y/N]: Operation aborted.' >&2; exit 1; }"
                    .to_owned()
            }
            None => "sleep 0.2".to_owned(),
        })
    }
}
