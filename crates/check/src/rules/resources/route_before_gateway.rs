use formwork::{Severity, TemplateResource};
use formwork_model::{Model, Symbol};

use crate::context::ScenarioContext;
use crate::finding::{Finding, Report};
use crate::rule::{Check, Rule};

pub(super) const RULE: Rule = Rule {
    name: "route-before-gateway",
    severity: Severity::Warning,
    about: "A route to a gateway does not wait for the gateway's attachment. Depending on timing \
            it is created first, and fails.",
    help: "give the route a DependsOn on the attachment",
    example: EXAMPLE,
    edit: ("::Route\n", "::Route\n    DependsOn: Attached\n"),
    checks: &[Check::Scenario(check)],
};

const EXAMPLE: &str = "\
Resources:
  Gateway: {Type: AWS::EC2::InternetGateway}
  Attached:
    Type: AWS::EC2::VPCGatewayAttachment
    Properties: {VpcId: vpc-1, InternetGatewayId: !Ref Gateway}
  Out:
    Type: AWS::EC2::Route
    Properties: {RouteTableId: rtb-1, DestinationCidrBlock: 0.0.0.0/0, GatewayId: !Ref Gateway}";

const ROUTE_KEYS: &[&str] = &["GatewayId", "TransitGatewayId"];
const ATTACHMENT_KEYS: &[&str] = &["InternetGatewayId", "VpnGatewayId", "TransitGatewayId"];

fn check<'a>(context: &ScenarioContext<'a>, report: &mut Report<'a>) {
    let model = &context.model;
    for route in model.template.resources().filter(|each| each.type_name() == "AWS::EC2::Route") {
        let (id, attachments) = (route.logical_id(), attachments(model, route));
        if let Some(first) = attachments.first()
            && !attachments.iter().any(|each| model.order.follows(id, each))
        {
            let message = format!(
                "depending on timing, this route is created before {first} has attached its \
                 gateway, and fails"
            );
            report.add(Finding::about(id, message).help(format!("add `DependsOn: {first}`")));
        }
    }
}

/// The logical IDs of what attaches the route's gateway, and is created when the route is.
fn attachments<'a>(model: &Model<'a>, route: TemplateResource<'a>) -> Vec<&'a str> {
    let Some(own) = gateway(model, route, ROUTE_KEYS) else { return Vec::new() };
    let attaches = |other: &TemplateResource<'a>| {
        other.type_name().starts_with("AWS::EC2::")
            && other.type_name().ends_with("Attachment")
            && gateway(model, *other, ATTACHMENT_KEYS).as_ref() == Some(&own)
            && model.evaluator.exists(*other) == model.evaluator.exists(route)
    };
    model.template.resources().filter(attaches).map(|each| each.logical_id()).collect()
}

/// The first of these properties that has a value which can be told from another.
fn gateway<'a>(model: &Model<'a>, resource: TemplateResource<'a>, keys: &[&str]) -> Option<String> {
    let values = keys.iter().filter_map(|key| resource.property(key));
    let mut texts = values.map(|value| model.evaluator.text(value).as_str().to_owned());
    texts.find(|text| !text.is_empty() && Symbol::of_word(text) != Some(Symbol::UNKNOWN))
}
