//! AWS's services: their modules, their pages, and the Cargo features that turn them on.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::{Context, Result};
use formwork_codegen::bind::Dialect;
use formwork_codegen::model::Shape;

pub const NOTICE: &str = "// Written by `cargo xtask generate`. Do not edit.\n";

/// How AWS's schemas become Rust.
pub const AWS: Dialect = Dialect {
    module: service,
    short_name: |type_name| type_name.rsplit("::").next().unwrap_or_default(),
    page,
    is_duration: |type_name, key| {
        (type_name, key) == ("AWS::CloudFormation::WaitCondition", "Timeout")
    },
    // `Fn::GetAtt` gives only scalars and lists of them.
    is_readable: |shape| {
        shape.is_scalar() || matches!(shape, Shape::List(item) if item.is_scalar())
    },
};

/// The services with a feature of their own. A crate may have only 300 features, so the rest share.
///
/// Never take one off this list. To add one, note that its `more-` feature must go on enabling it.
#[rustfmt::skip]
const COMMON: &[&str] = &[
    "accessanalyzer", "acmpca", "amazonmq", "amplify", "apigateway", "apigatewayv2", "appconfig",
    "appflow", "applicationautoscaling", "appmesh", "apprunner", "appstream", "appsync", "aps",
    "athena", "autoscaling", "backup", "batch", "bedrock", "bedrockagentcore", "budgets",
    "certificatemanager", "chatbot", "cloudformation", "cloudfront", "cloudtrail", "cloudwatch",
    "codeartifact", "codebuild", "codecommit", "codeconnections", "codedeploy", "codepipeline",
    "codestarconnections", "codestarnotifications", "cognito", "config", "connect", "datasync",
    "datazone", "dax", "directoryservice", "dlm", "dms", "docdb", "dsql", "dynamodb", "ec2", "ecr",
    "ecs", "efs", "eks", "elasticache", "elasticbeanstalk", "elasticloadbalancing",
    "elasticloadbalancingv2", "elasticsearch", "emr", "emrserverless", "events", "eventschemas",
    "fis", "fsx", "gamelift", "globalaccelerator", "glue", "grafana", "greengrass", "guardduty",
    "iam", "identitystore", "imagebuilder", "inspectorv2", "iot", "kendra", "kinesis",
    "kinesisanalyticsv2", "kinesisfirehose", "kms", "lakeformation", "lambda", "lex", "lightsail",
    "logs", "macie", "medialive", "memorydb", "msk", "mwaa", "neptune", "networkfirewall",
    "networkmanager", "opensearchserverless", "opensearchservice", "organizations", "pinpoint",
    "pipes", "quicksight", "ram", "rds", "redshift", "redshiftserverless", "resourcegroups",
    "route53", "route53resolver", "s3", "s3express", "s3tables", "sagemaker", "scheduler",
    "secretsmanager", "securityhub", "servicecatalog", "servicediscovery", "ses", "shield", "sns",
    "sqs", "ssm", "sso", "stepfunctions", "synthetics", "timestream", "transfer",
    "verifiedpermissions", "vpclattice", "wafv2", "workspaces", "xray",
];

/// The module of a type such as `AWS::SQS::Queue`.
pub fn service(type_name: &str) -> String {
    type_name.split("::").nth(1).unwrap_or_default().to_lowercase()
}

fn page(type_name: &str, object: &str) -> String {
    let name = type_name.to_lowercase().replace("::", "-");
    let (vendor, rest) = name.split_once('-').unwrap_or_default();
    match object {
        "" => format!("{vendor}-resource-{rest}"),
        _ => format!("{vendor}-properties-{rest}-{}", object.to_lowercase()),
    }
}

pub fn feature(service: &str) -> String {
    if COMMON.contains(&service) { service.to_owned() } else { format!("more-{}", &service[..1]) }
}

pub fn modules(services: &[&str]) -> String {
    let mut text = format!(
        "{NOTICE}#![allow(deprecated, clippy::new_without_default, clippy::module_inception)]\n\
         #![allow(clippy::wrong_self_convention, clippy::should_implement_trait)]\n\
         // Members get their links only under rustdoc, which saves every other build the work.\n\
         #![cfg_attr(not(doc), allow(missing_docs))]\n\n\
         #[allow(unused_imports)]\n\
         use crate::macros::dialect;\n"
    );
    for service in services {
        let feature = feature(service);
        let _ = write!(
            text,
            "\n/// Needs the feature `{feature}`.\n\
             #[cfg(feature = \"{feature}\")]\n\
             pub mod {service};\n"
        );
    }
    text
}

/// The crate's manifest, with its `[features]` rewritten.
pub fn manifest(old: &str, services: &[&str]) -> Result<String> {
    let (head, _) = old.split_once("[features]\n").context("Cargo.toml has no [features]")?;
    let features: BTreeSet<String> = services.iter().map(|service| feature(service)).collect();
    let each: String = features.iter().map(|feature| format!("{feature} = []\n")).collect();
    let all: String = features.iter().map(|feature| format!("    \"{feature}\",\n")).collect();
    Ok(format!("{head}[features]\n{each}all = [\n{all}]\n"))
}
