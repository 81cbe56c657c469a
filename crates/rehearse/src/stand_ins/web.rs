//! curl and wget. They connect to nothing: signals arrive here, and all else is made up.

use serde_json::{Value, json};

use super::{Address, Caller, Effect, Signal};
use crate::compile::{HANDLE_HOST, HANDLE_QUERY};
use crate::sandbox::{quote, quote_all};

/// The handle that a URL is of. `None` for any other URL.
pub(super) fn handle(url: &str) -> Option<Result<Address, String>> {
    let rest = url.strip_prefix(HANDLE_HOST)?;
    let name = rest.split('?').next().unwrap_or_default();
    Some(match &rest[name.len()..] {
        HANDLE_QUERY => Ok(Address::Handle(name.to_owned())),
        _ => Err(format!(
            "was given the URL of {name} cut short, as a shell does at an `&` outside quotes"
        )),
    })
}

/// The value of an option with any of these names, such as `-o`, `-sSLo` or `--output`.
fn option<'w>(arguments: &'w [String], letter: char, long: &[&str]) -> Option<&'w str> {
    arguments.iter().enumerate().find_map(|(at, word)| {
        let next = arguments.get(at + 1).map(String::as_str);
        match word.strip_prefix('-')? {
            name if name.starts_with('-') => {
                let (name, attached) =
                    name.split_once('=').map_or((name, next), |(name, value)| (name, Some(value)));
                attached.filter(|_| long.contains(&&name[1..]))
            }
            letters => letters
                .split_once(letter)
                .filter(|(flags, _)| flags.chars().all(|c| "sSLfkvq".contains(c)))
                .and_then(|(_, attached)| if attached.is_empty() { next } else { Some(attached) }),
        }
    })
}

impl Caller<'_, '_> {
    /// `body` is what the program would read from a file or its input, once that has been fetched.
    pub(super) fn web(&self, program: &str, arguments: &[String], body: Option<&str>) -> Effect {
        let is_url = |word: &&String| {
            !word.contains(' ')
                && !word.starts_with('-')
                && (word.contains("://")
                    || word.starts_with("169.254.")
                    || word.starts_with("localhost"))
        };
        let url = arguments.iter().find(is_url).map_or("", String::as_str);
        let fields = arguments.join("&");
        let field = |name: &str| {
            fields.split(['&', '?']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
        };
        if let Some(address) = handle(url) {
            return address.map_or_else(
                |problem| Effect::Misfire(format!("{program} {problem}")),
                |to| put(to, program, arguments, body),
            );
        }
        if field("Action") == Some("SignalResource") {
            if body.is_none() && option(arguments, 'K', &["config"]) == Some("-") {
                return fetch_body("-", program, arguments);
            }
            let region = url.split('.').nth(1);
            let parts = ["LogicalResourceId", "UniqueId", "Status"]
                .map(|name| field(name).unwrap_or_default());
            return self.signal_resource(
                field("StackName").unwrap_or_default(),
                region,
                parts,
                refusal(arguments),
            );
        }
        let name = url
            .split(['?', '#'])
            .next()
            .unwrap_or_default()
            .rsplit('/')
            .find(|part| !part.is_empty())
            .unwrap_or("index.html");
        let saves_as_named = program == "wget"
            || arguments
                .iter()
                .any(|word| word.starts_with('-') && !word.starts_with("--") && word.contains('O'));
        let file = if program == "wget" {
            option(arguments, 'O', &["output-document"])
        } else {
            option(arguments, 'o', &["output"])
        };
        let folder = option(arguments, 'P', &["directory-prefix"])
            .map(|folder| format!("{folder}/"))
            .unwrap_or_default();
        let file = file
            .map(str::to_owned)
            .or(saves_as_named.then(|| folder + name))
            .filter(|file| file != "-");
        let content = match url.split_once("169.254.169.254") {
            Some((_, path)) => format!("printf %s {}", quote(&self.metadata(path))),
            None => self.download(url, name),
        };
        Effect::Run(
            file.map_or(content.clone(), |file| format!("{{ {content}; }} >{}", quote(&file))),
        )
    }

    /// Code that prints a harmless file of the kind that the name suggests.
    fn download(&self, url: &str, name: &str) -> String {
        self.stage.skip(format!("downloading {url}: an empty stand-in"));
        match name.rsplit_once('.').unwrap_or_default() {
            (_, "deb") => "/run/rehearsal/publish downloaded '/.machine/usr/bin/sleep 1' && cat /repo/downloaded.deb".to_owned(),
            (_, "gz" | "tgz") => "tar -cz -T /dev/null".to_owned(),
            _ => "echo '#!/bin/sh'".to_owned(),
        }
    }

    pub(super) fn metadata(&self, path: &str) -> String {
        self.stage.skip("instance metadata: made up");
        let (region, id) = (&self.stage.region, self.instance_id);
        match path.trim_end_matches('/').rsplit('/').next().unwrap_or_default() {
            "instance-id" => id.to_owned(),
            "region" => region.clone(),
            "availability-zone" => format!("{region}a"),
            "local-ipv4" | "public-ipv4" => "10.0.0.10".to_owned(),
            "document" => format!(
                "{:#}",
                json!({"instanceId": id, "region": region, "accountId": "123456789012", "availabilityZone": format!("{region}a")})
            ),
            _ if path.ends_with("security-credentials/rehearsal") => format!(
                "{:#}",
                json!({"AccessKeyId": "REHEARSAL", "SecretAccessKey": "none", "Token": "none"})
            ),
            _ => "rehearsal".to_owned(),
        }
    }
}

/// Without `-f`, curl ends well whatever the server says.
fn refusal(arguments: &[String]) -> u8 {
    let fails = |word: &String| {
        word.starts_with("--fail")
            || (word.starts_with('-') && !word.starts_with("--") && word.contains('f'))
    };
    if arguments.iter().any(fails) { 22 } else { 0 }
}

fn fetch_body(file: &str, program: &str, arguments: &[String]) -> Effect {
    let words = quote_all(arguments);
    Effect::Run(format!(
        "body=$(cat -- {}) || exit 26\nask with-body \"$body\" {program} {words}",
        quote(file)
    ))
}

fn put(to: Address, program: &str, arguments: &[String], body: Option<&str>) -> Effect {
    let data = option(arguments, 'd', &["data", "data-binary", "data-raw", "body-data"]);
    let file = option(arguments, 'T', &["upload-file", "body-file"])
        .or(data.and_then(|data| data.strip_prefix('@')));
    if let (Some(file), None) = (file, body) {
        return fetch_body(file, program, arguments);
    }
    let body: Value = serde_json::from_str(body.or(data).unwrap_or_default()).unwrap_or_default();
    let text = |key: &str| body[key].as_str().map(str::to_owned);
    match (body["Status"].as_str(), text("UniqueId")) {
        (Some(status @ ("SUCCESS" | "FAILURE")), unique_id @ Some(_)) => Effect::Signal(
            Signal {
                to,
                is_success: status == "SUCCESS",
                unique_id,
                reason: text("Reason").unwrap_or_default(),
            },
            refusal(arguments),
        ),
        _ => Effect::Misfire(format!(
            "{program} sent a body that is not JSON with a Status and a UniqueId"
        )),
    }
}
