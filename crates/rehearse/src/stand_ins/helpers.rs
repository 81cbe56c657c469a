//! AWS's own programs on a host: the CloudFormation helpers, the CLI and the SSM agent.

use base64::Engine;
use formwork_model::boot::init;
use formwork_model::shell::options::{self, Options};
use serde_json::Value;

use super::aws::{Caller, HandleUrl, SignalResource};
use super::effect::{Address, Effect, Signal, fail_with};
use crate::compile::{OnFailure, compile, distribute};
use crate::event::SignalStatus;
use crate::sandbox::quote;

pub(super) const HELPERS: [&str; 4] = ["cfn-signal", "cfn-init", "cfn-hup", "cfn-get-metadata"];

/// The AWS CLI's exit status when a service returns an error.
const CLI_SERVICE_ERROR: u8 = 254;

impl Caller<'_, '_> {
    pub(super) fn cfn_signal(&self, arguments: &[String]) -> Effect {
        let options = options::parse(arguments, options::CFN_SIGNAL);
        let to = match self.cfn_signal_address(&options) {
            Ok(address) => address,
            Err(problem) => return Effect::SignalFault(format!("cfn-signal {problem}")),
        };
        let is_success = match options.get("exit-code") {
            Some(code) => code == "0",
            None => options.get("success").is_none_or(|word| word.eq_ignore_ascii_case("true")),
        };
        let reason = match options.get("reason") {
            Some(reason) => reason.to_owned(),
            None => format!("exit code {}", options.get("exit-code").unwrap_or("1")),
        };
        let unique_id = options.get("id").map(str::to_owned);
        let status = if is_success { SignalStatus::Success } else { SignalStatus::Failure };
        let signal = Signal { to, status, unique_id, reason };
        Effect::Signal { signal, status_if_refused: 1 }
    }

    fn cfn_signal_address(&self, options: &Options<'_>) -> Result<Address, String> {
        if let Some(problem) = &options.problem {
            return Err(problem.clone());
        }
        if let Some(url) = options.positional.first() {
            // It takes a URL in base64 too.
            let bytes = base64::prelude::BASE64_STANDARD.decode(url).ok();
            let decoded = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
            return match HandleUrl::parse(decoded.as_deref().unwrap_or(url)) {
                HandleUrl::Whole(address) => Ok(address),
                HandleUrl::CutShort(problem) => Err(problem),
                HandleUrl::Other => Err(format!("was given {url}, which is no handle's URL")),
            };
        }
        let (Some(stack), Some(resource)) = (options.get("stack"), options.get("resource")) else {
            return Err("needs a handle's URL, or both --stack and --resource".to_owned());
        };
        self.check_stack(stack, options.get("region"))
            .map_err(|problem| format!("failed: {problem}"))?;
        Ok(Address::Resource(resource.to_owned()))
    }

    pub(super) fn aws_signal_resource(&self, arguments: &[String]) -> Effect {
        let fault = |problem: &str| {
            Effect::SignalFault(format!("aws cloudformation signal-resource {problem}"))
        };
        let options = options::parse(arguments, options::SIGNAL_RESOURCE);
        if let Some(problem) = &options.problem {
            return fault(problem);
        }
        let required = ["stack-name", "logical-resource-id", "unique-id", "status"];
        let [Some(stack), Some(resource), Some(unique_id), Some(status)] =
            required.map(|name| options.get(name))
        else {
            return fault("lacks a required option");
        };
        let region = Some(options.get("region").unwrap_or(self.context.region()));
        let call = SignalResource { stack, region, resource, unique_id, status };
        self.signal_resource(&call, CLI_SERVICE_ERROR)
    }

    pub(super) fn cfn_init(&self, arguments: &[String]) -> Effect {
        match self.compile_init(&options::parse(arguments, options::CFN_INIT)) {
            Ok(code) => Effect::Run(format!("exec </dev/null\n{code}")),
            Err(problem) => Effect::Run(fail_with(&format!("cfn-init: {problem}"), 1)),
        }
    }

    /// The code of the config sets that the options choose, or what cfn-init would say.
    fn compile_init(&self, options: &Options<'_>) -> Result<String, String> {
        let model = &self.context.model;
        let (Some(stack), Some(name)) = (options.get("stack"), options.get("resource")) else {
            return Err("it needs --stack and --resource".to_owned());
        };
        self.check_stack(stack, options.get("region"))?;
        let Some(metadata) = model.template.resource(name).and_then(init::metadata) else {
            return Err(format!("{name} has no AWS::CloudFormation::Init"));
        };
        let sets = options.get("configsets").unwrap_or(init::DEFAULT_SET);
        let actions = init::actions(&model.evaluator, metadata, sets)
            .map_err(|init::MissingSet(set)| format!("{name} has no config set {set}"))?;
        Ok(compile(self.context, &actions, OnFailure::Stop))
    }

    /// Where they land depends on the installer, so they go everywhere that the scripts look.
    pub(super) fn install_helpers(&self) -> Effect {
        self.context.skip("installing the CloudFormation helpers: stand-ins");
        let mut called = self.context.model.boot.programs();
        called.retain(|path| path.starts_with('/') && path.contains("/cfn-"));
        let mut code = String::new();
        for path in HELPERS.iter().map(|name| format!("/usr/local/bin/{name}")).chain(called) {
            code += &format!("p={}; ", quote(&path));
            code += r#"mkdir -p "${p%/*}"; [ -e "$p" ] || ln -sf /run/rehearsal/stand-in "$p""#;
            code += "\n";
        }
        Effect::Run(code)
    }

    /// Runs a document that a script has left in the SSM agent's folder of local commands.
    pub(super) fn local_command(&self, arguments: &[String]) -> Effect {
        let document: Value =
            arguments.first().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
        let inputs = &document["mainSteps"][0]["inputs"];
        let name = inputs["documentPath"].as_str();
        if name == Some("AWS-ConfigureAWSPackage")
            && let Some(package) = inputs["documentParameters"]["name"].as_str()
        {
            return Effect::Run(distribute(self.context, package));
        }
        self.context.skip(format!("the document {}", name.unwrap_or("of a local command")));
        Effect::Run(String::new())
    }

    /// `ec2-metadata`, which labels each value, or `ec2metadata`, which labels only a full list.
    pub(super) fn metadata_tool(&self, program: &str, arguments: &[String]) -> Effect {
        let labelled =
            |key: &str| format!("echo {}", quote(&format!("{key}: {}", self.metadata(key))));
        let option = arguments.first().map_or("--all", String::as_str);
        if option == "--all" {
            let keys = ["instance-id", "local-ipv4", "public-ipv4", "availability-zone", "region"];
            return Effect::Run(keys.map(labelled).join("\n"));
        }
        let key = match option.trim_start_matches('-') {
            "i" => "instance-id",
            "z" => "availability-zone",
            "o" => "local-ipv4",
            long => long,
        };
        if program == "ec2metadata" || arguments.iter().any(|word| word == "--quiet") {
            return Effect::Run(format!("echo {}", quote(&self.metadata(key))));
        }
        Effect::Run(labelled(key))
    }
}
