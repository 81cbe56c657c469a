//! AWS's own programs on a host: the CloudFormation helpers, the CLI and the SSM agent.

use base64::Engine;
use formwork_model::boot::init;
use formwork_model::shell::options::{self, Options};
use serde_json::Value;

use super::{Address, Caller, Effect, HELPERS, Signal};
use crate::compile::{OnFailure, STACK};
use crate::sandbox::quote;

impl Caller<'_, '_> {
    /// Whether these options reach this stack. If not, what AWS would say.
    pub(super) fn reach(&self, stack: &str, region: Option<&str>) -> Result<(), String> {
        let region = region.unwrap_or("us-east-1");
        let is_ours = stack == STACK || stack.contains(&format!(":stack/{STACK}/"));
        (is_ours && region == self.stage.region)
            .then_some(())
            .ok_or(format!("there is no stack {stack} in {region}"))
    }

    pub(super) fn cfn_signal(&self, arguments: &[String]) -> Effect {
        let options = options::parse(arguments, options::CFN_SIGNAL);
        let is_success = options.get("exit-code").map_or(
            options.get("success").is_none_or(|word| word.eq_ignore_ascii_case("true")),
            |code| code == "0",
        );
        let signal = |to| Signal {
            to,
            is_success,
            unique_id: options.get("id").map(str::to_owned),
            reason: options.get("reason").map_or_else(
                || format!("exit code {}", options.get("exit-code").unwrap_or("1")),
                str::to_owned,
            ),
        };
        self.cfn_signal_address(&options).map_or_else(
            |problem| Effect::Misfire(format!("cfn-signal {problem}")),
            |to| Effect::Signal(signal(to), 1),
        )
    }

    fn cfn_signal_address(&self, options: &Options<'_>) -> Result<Address, String> {
        match (
            &options.problem,
            options.positional.first(),
            options.get("stack").zip(options.get("resource")),
        ) {
            (Some(problem), ..) => Err(problem.clone()),
            (_, Some(url), _) => {
                let decoded = base64::prelude::BASE64_STANDARD
                    .decode(url)
                    .ok()
                    .and_then(|bytes| String::from_utf8(bytes).ok());
                super::web::handle(decoded.as_deref().unwrap_or(url))
                    .unwrap_or(Err(format!("was given {url}, which is no handle's URL")))
            }
            (_, _, Some((stack, resource))) => {
                self.reach(stack, options.get("region"))
                    .map_err(|problem| format!("failed: {problem}"))?;
                Ok(Address::Resource(resource.to_owned()))
            }
            _ => Err("needs a handle's URL, or both --stack and --resource".to_owned()),
        }
    }

    pub(super) fn aws_cli(&self, arguments: &[String]) -> Effect {
        let options = options::parse(arguments, options::SIGNAL_RESOURCE);
        let given = ["stack-name", "logical-resource-id", "unique-id", "status"]
            .map(|name| options.get(name));
        let ([Some(stack), Some(resource), Some(id), Some(status)], None) =
            (given, &options.problem)
        else {
            return Effect::Misfire(format!(
                "aws cloudformation signal-resource {}",
                options.problem.unwrap_or("lacks a required option".to_owned())
            ));
        };
        self.signal_resource(
            stack,
            options.get("region").or(Some(&self.stage.region)),
            [resource, id, status],
            254,
        )
    }

    pub(super) fn signal_resource(
        &self,
        stack: &str,
        region: Option<&str>,
        [resource, id, status]: [&str; 3],
        refusal: u8,
    ) -> Effect {
        let (to, unique_id) = (Address::Resource(resource.to_owned()), Some(id.to_owned()));
        let signal =
            Signal { to, is_success: status == "SUCCESS", unique_id, reason: String::new() };
        self.reach(stack, region).map_or_else(Effect::Misfire, |()| Effect::Signal(signal, refusal))
    }

    pub(super) fn cfn_init(&self, arguments: &[String]) -> Effect {
        let (options, model) = (options::parse(arguments, options::CFN_INIT), &self.stage.model);
        let actions = || {
            let (stack, name) = options
                .get("stack")
                .zip(options.get("resource"))
                .ok_or("it needs --stack and --resource")?;
            self.reach(stack, options.get("region"))?;
            let metadata = model
                .template
                .resource(name)
                .and_then(init::metadata)
                .ok_or(format!("{name} has no AWS::CloudFormation::Init"))?;
            let sets = options.get("configsets").unwrap_or(init::DEFAULT_SET);
            init::actions(&model.evaluator, metadata, sets)
                .map_err(|init::MissingSet(set)| format!("{name} has no config set {set}"))
        };
        Effect::Run(match actions() {
            Ok(actions) => {
                format!("exec </dev/null\n{}", self.stage.compile(&actions, OnFailure::Stop))
            }
            Err(problem) => format!("echo {} >&2; exit 1", quote(&format!("cfn-init: {problem}"))),
        })
    }

    /// Where they land depends on the installer, so they go everywhere that the scripts look.
    pub(super) fn install_helpers(&self) -> Effect {
        self.stage.skip("installing the CloudFormation helpers: stand-ins");
        let called = self
            .stage
            .model
            .boot
            .programs()
            .into_iter()
            .filter(|path| path.starts_with('/') && path.contains("/cfn-"));
        let paths = HELPERS.iter().map(|name| format!("/usr/local/bin/{name}")).chain(called);
        let link = |path: String| {
            format!(
                "p={}; mkdir -p \"${{p%/*}}\"; [ -e \"$p\" ] || ln -sf /run/rehearsal/stand-in \"$p\"\n",
                quote(&path)
            )
        };
        Effect::Run(paths.map(link).collect())
    }

    pub(super) fn local_command(&self, arguments: &[String]) -> Effect {
        let document: Value =
            arguments.first().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
        let inputs = &document["mainSteps"][0]["inputs"];
        Effect::Run(
            match (inputs["documentPath"].as_str(), inputs["documentParameters"]["name"].as_str()) {
                (Some("AWS-ConfigureAWSPackage"), Some(name)) => self.stage.distribute(name),
                (name, _) => {
                    self.stage
                        .skip(format!("the document {}", name.unwrap_or("of a local command")));
                    String::new()
                }
            },
        )
    }

    pub(super) fn metadata_tool(&self, name: &str, arguments: &[String]) -> String {
        if arguments.is_empty() || arguments[0] == "--all" {
            let keys = ["instance-id", "local-ipv4", "public-ipv4", "availability-zone", "region"];
            return keys.map(|key| self.metadata_tool("all", &[key.to_owned()])).join("\n");
        }
        let key = match arguments.first().map_or("", |option| option.trim_start_matches('-')) {
            "i" => "instance-id",
            "z" => "availability-zone",
            "o" => "local-ipv4",
            long => long,
        };
        let label = if name == "ec2metadata" || arguments.iter().any(|word| word == "--quiet") {
            String::new()
        } else {
            format!("{key}: ")
        };
        format!("echo {}", quote(&(label + &self.metadata(key))))
    }
}
