//! The arguments that become the check's settings.

use std::collections::BTreeSet;

use anyhow::{bail, ensure};
use formwork::Template;
use formwork::internal::nearest;
use formwork_check::Settings;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct CheckOptions {
    /// Check for this region only; repeat it for several [default: any]
    #[arg(long, value_name = "NAME", value_parser = region_name)]
    region: Vec<String>,
    /// Check with this value of a parameter, and with no other
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    param: Vec<(String, String)>,
    /// Run only this rule; repeat it for several
    #[arg(long, value_name = "RULE", value_parser = rule_name)]
    select: Vec<&'static str>,
    /// Silence this rule
    #[arg(long, value_name = "RULE", value_parser = warning_name)]
    allow: Vec<String>,
}

fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

/// AWS adds regions, so only the form of the name is checked.
fn region_name(name: &str) -> Result<String, &'static str> {
    let (words, number) = name.rsplit_once('-').unwrap_or_default();
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase());
    if words.contains('-') && words.split('-').all(is_word) && number.parse::<u8>().is_ok() {
        Ok(name.to_owned())
    } else {
        Err("a region's name looks like eu-west-1")
    }
}

fn rule_name(name: &str) -> anyhow::Result<&'static str> {
    let rule = formwork_check::rule(name)?;
    ensure!(!rule.is_about_a_change(), "it compares two versions, so only `synth diff` runs it");
    Ok(rule.name())
}

/// A name that is near no rule's may be that of a warning which a construct gives.
fn warning_name(name: &str) -> Result<String, formwork_check::UnknownRule> {
    match formwork_check::rule(name) {
        Err(unknown) if unknown.is_misspelt() => Err(unknown),
        _ => Ok(name.to_owned()),
    }
}

impl CheckOptions {
    /// Adds these to the project's settings.
    pub fn after(&self, mut settings: Settings) -> anyhow::Result<Settings> {
        for region in &self.region {
            settings = settings.region(region);
        }
        for (name, value) in &self.param {
            settings = settings.parameter(name, value);
        }
        for rule in &self.select {
            settings = settings.select(rule);
        }
        for rule in &self.allow {
            settings = settings.allow(rule);
        }
        if let Some(rule) = self.select.iter().find(|rule| !settings.reports(rule)) {
            bail!(
                "{rule} is selected, but --allow or Formwork.toml silences it; drop one of the two"
            );
        }
        Ok(settings)
    }

    /// The names of a template's parameters. It fails if one is given a value that it refuses.
    pub fn parameters_of(&self, template: &Template, called: &str) -> anyhow::Result<Vec<String>> {
        for (name, value) in &self.param {
            let Some(parameter) = template.parameter(name) else { continue };
            let allowed = parameter.allowed_values();
            let is_allowed = |value: &str| allowed.iter().any(|each| each == value);
            let is_valid = match parameter.is_list() {
                true => value.split(',').map(str::trim).all(is_allowed),
                false => is_allowed(value),
            };
            if !allowed.is_empty() && !is_valid {
                bail!("in {called}, {name} must be one of {}", allowed.join(", "));
            }
        }
        Ok(template.parameters().map(|parameter| parameter.name().to_owned()).collect())
    }

    /// Fails if a value is given for a parameter that no template has.
    pub fn require_all_among(&self, declared: &BTreeSet<String>) -> anyhow::Result<()> {
        let Some((name, _)) = self.param.iter().find(|(name, _)| !declared.contains(name)) else {
            return Ok(());
        };
        match nearest(name, declared.iter().map(String::as_str)) {
            Some(near) => bail!("no template has a parameter {name}; did you mean {near}?"),
            None => bail!("no template has a parameter {name}; leave that --param out"),
        }
    }
}
