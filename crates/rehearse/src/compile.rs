//! Turns the boot model's actions into shell, with made-up values for what only AWS would know.

use std::cell::RefCell;

use base64::Engine;
use formwork_model::boot::Action;
use formwork_model::{Meaning, Model, Text};
use indexmap::IndexSet;

use crate::sandbox::quote;

pub(crate) const STACK: &str = "rehearsal";
pub(crate) const HANDLE_HOST: &str = "https://cloudformation-waitcondition.s3.amazonaws.com/";
/// Like a real one, it is spoilt if a shell cuts it at the `&`.
pub(crate) const HANDLE_QUERY: &str = "?AWSAccessKeyId=REHEARSAL&Expires=1&Signature=rehearsal";

/// The template, and the running list of what is not rehearsed.
pub(crate) struct Stage<'a> {
    pub(crate) model: Model<'a>,
    pub(crate) region: String,
    pub(crate) skipped: RefCell<IndexSet<String>>,
}

/// What follows when one action fails.
#[derive(Clone, Copy)]
pub(crate) enum OnFailure {
    /// As in cfn-init.
    Stop,
    /// As in cloud-init and SSM documents: the rest run, and the whole has failed.
    GoOn,
}

impl Stage<'_> {
    pub(crate) fn skip(&self, what: impl AsRef<str>) {
        let what: String = what.as_ref().chars().filter(|c| !c.is_control()).take(200).collect();
        let mut skipped = self.skipped.borrow_mut();
        if skipped.len() < 500 {
            skipped.insert(what);
        }
    }

    /// The text with a value for each symbol.
    pub(crate) fn fill(&self, text: &str) -> String {
        let value = |character: char| match self.model.evaluator.meaning(character) {
            None => character.to_string(),
            Some(Meaning::Encoded(inner)) => {
                base64::prelude::BASE64_STANDARD.encode(self.fill(&inner))
            }
            Some(Meaning::Ref(name)) => self.reference(&name),
            Some(Meaning::Attribute(name, attribute)) => {
                format!("{name}-{attribute}").to_lowercase()
            }
            Some(Meaning::Unknown) => {
                self.skip("a deploy-time value, such as an import: made up");
                "unknown".to_owned()
            }
        };
        text.chars().map(value).collect()
    }

    fn reference(&self, name: &str) -> String {
        match (name, self.model.template.resource(name)) {
            ("AWS::StackName", _) => STACK.to_owned(),
            ("AWS::StackId", _) => {
                format!("arn:aws:cloudformation:{}:123456789012:stack/{STACK}/1", self.region)
            }
            ("AWS::AccountId", _) => "123456789012".to_owned(),
            ("AWS::Partition", _) => "aws".to_owned(),
            ("AWS::URLSuffix", _) => "amazonaws.com".to_owned(),
            (_, Some(own)) if own.type_name().ends_with("::WaitConditionHandle") => {
                format!("{HANDLE_HOST}{name}{HANDLE_QUERY}")
            }
            (_, Some(_)) => format!("{STACK}-{name}"),
            (_, None) => {
                match self.model.template.section("Parameters").and_then(|all| all.get(name)) {
                    Some(parameter) if parameter["Default"] == "" => String::new(),
                    parameter => {
                        self.skip(format!("the parameter {name}: made up; give it with --param"));
                        let allowed = parameter.and_then(|parameter| {
                            self.model.evaluator.string(parameter["AllowedValues"].get(0)?)
                        });
                        allowed.unwrap_or_else(|| {
                            if parameter.is_some_and(|p| p["Type"] == "Number") {
                                "1".to_owned()
                            } else {
                                name.to_lowercase()
                            }
                        })
                    }
                }
            }
        }
    }

    /// Code for `sh` that carries the actions out.
    pub(crate) fn compile(&self, actions: &[Action<'_>], on_failure: OnFailure) -> String {
        let failed = match on_failure {
            OnFailure::Stop => "exit",
            OnFailure::GoOn => "status=$?; [ $status != 194 ] || exit 194",
        };
        let steps = actions
            .iter()
            .filter_map(|action| self.action(action))
            .map(|code| format!("(\n{code}\n) || {{ {failed}; }}\n"));
        format!("status=0\n{}exit $status\n", steps.collect::<String>())
    }

    /// A file with no `#!` is run by `sh`, as SSM and cfn-init would.
    fn script(&self, text: &Text<'_>) -> String {
        let script = quote(&self.fill(text.as_str()).replace("\r\n", "\n"));
        format!(
            "{{ script=$(mktemp /run/rehearsal/script.XXXX) && printf '%s\\n' {script} >$script && chmod +x $script && $script; }}"
        )
    }

    fn action(&self, action: &Action<'_>) -> Option<String> {
        let words = |names: &[String]| {
            Vec::from_iter(names.iter().map(|name| quote(&self.fill(name)))).join(" ")
        };
        Some(match action {
            Action::Run(text) => self.script(text),
            Action::Command { test, script, setting, may_fail } => {
                let test = test.as_ref().map(|test| format!("{} || exit 0\n", self.script(test)));
                format!(
                    "{}{}{}{}",
                    self.fill(setting),
                    test.unwrap_or_default(),
                    self.script(script),
                    if *may_fail { " || :" } else { "" }
                )
            }
            Action::Write { path, content, mode } => {
                let (path, content) = (quote(&self.fill(path)), self.fill(content.as_str()));
                // cfn-init's modes have six digits, of which the first three say whether it is a link.
                let mode = mode.as_deref().unwrap_or("644");
                let write = match mode.strip_prefix("120").filter(|_| mode.len() == 6) {
                    Some(_) => format!("ln -sf {} {path}", quote(&content)),
                    None => format!(
                        "rm -f {path} && printf %s {} >{path} && chmod {} {path}",
                        quote(&content),
                        quote(&mode[mode.floor_char_boundary(mode.len().saturating_sub(3))..])
                    ),
                };
                format!("mkdir -p \"$(dirname {path})\" && {write}")
            }
            Action::Install(manager, names)
                if !names.is_empty() && ["", "apt", "yum"].contains(&manager.as_str()) =>
            {
                format!("/run/rehearsal/install {}", words(names))
            }
            Action::Install(manager, names) => {
                self.skip(format!("installing with {manager}: {}", names.join(", ")));
                return None;
            }
            Action::Distribute(name) => self.distribute(name),
            Action::Unknown(what, _) | Action::Other(what) => {
                self.skip(self.fill(what));
                return None;
            }
        })
    }

    /// The installers of these packages call the package manager, and wait for no lock.
    pub(crate) fn distribute(&self, name: &str) -> String {
        let name = self.fill(name);
        self.skip(format!("the installer of {name}: a stand-in package"));
        let package: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
        format!("/run/rehearsal/install {}", quote(&package.to_lowercase()))
    }
}
