//! CloudFormation's sections, references between stacks, and the rules that make a logical ID.

use std::path::Path;

use formwork::expr::{Expression, Fits};
use formwork::policy::Removal;
use formwork::{
    App, Condition, Construct, Expr, Include, IntoExpr, Mapping, Output, Parameter, RawResource,
    Rule, Scope, Template, dynamic, fns, json, list, pseudo, sub,
};
use formwork_aws::*;

use super::Settings;

pub fn define(app: &mut App, settings: &Settings, folder: &Path) {
    sections(app, settings);
    names(app);
    included(app, folder);
}

fn setting(value: impl IntoExpr<String>) -> ssm::Parameter {
    ssm::Parameter::new().r#type("String").value(value)
}

fn sections(app: &mut App, settings: &Settings) {
    let mut stack = app.stack("Queues");
    stack.description("Every section").termination_protection(true).metadata("Owner", "web");
    let stage = Parameter::string().default("prod").allowed_values(["dev", "prod"]);
    let stage = stack.add("Stage", stage.description("Where this runs"));
    let days = stack.add("Days", Parameter::number().range(1, 14).default(4));
    let teams = stack.add("Teams", Parameter::list().default(["web", "ops"]));
    let token = stack.group("Access").add("Token", Parameter::string().length(8, 64).no_echo());
    let is_prod = stack.add("IsProd", Condition::new(fns::equals(stage, "prod")));
    let is_dev = stack.group("Stages").add("Is dev", Condition::new(fns::not(is_prod)));
    let sizes = Mapping::new().entry("prod", "Bytes", 262_144).entry("dev", "Bytes", 1024);
    let sizes = stack.add("Sizes", sizes);
    let rule = Rule::new().when(fns::equals(stage, "prod"));
    stack.add("ProdHasOps", rule.assert(fns::contains(teams, "ops"), "prod needs ops"));

    let dead = stack.reserve::<sqs::Queue>("Dead");
    let jobs = sqs::Queue::new()
        .delay_seconds(Seconds(settings.delay))
        .maximum_message_size(sizes.find(stage, "Bytes"))
        .visibility_timeout(fns::if_else(is_dev, 30, 300))
        .redrive_policy(json!({"deadLetterTargetArn": dead.arn(), "maxReceiveCount": days}));
    let jobs = stack.add("Jobs", jobs);
    stack.define(dead, sqs::Queue::new());
    stack.update(dead, |queue| queue.message_retention_period(1_209_600));
    stack.edit(jobs).deletion_policy(Removal::Retain).update_replace_policy(Removal::Retain);
    let audit = stack.add("Audit", sqs::Queue::new());
    stack.edit(audit).condition(is_prod);
    let network = stack.add("Network", ec2::Vpc::new().cidr_block("10.9.0.0/16"));

    stack.add("ApiKey", setting(&settings.api_key));
    stack.add("TokenCopy", setting(token));
    stack.add("Shared", setting(dynamic::ssm("/shared/value")));
    stack.add("Joined", setting(fns::join(",", list![jobs.arn(), pseudo::region()])));
    stack.output("JobsUrl", jobs);
    stack.add("JobsArn", Output::new(jobs.arn()).description("The queue").export("jobs-arn"));
    let export_name = sub!("{}-audit", pseudo::stack_name());
    stack.group("Reports").add("Audit", Output::new(audit).condition(is_prod).export(export_name));
    stack.keep_export(dead).keep_export(dead.arn());

    let mut near = app.stack("Near");
    near.add("Url", setting(jobs));
    near.add("Arn", setting(jobs.arn()));
    near.add("Untyped", setting(jobs.attribute("QueueName")));
    near.add("List", setting(fns::join(",", network.cidr_block_associations())));
    near.add("Parameter", setting(stage));
    near.add("ByName", setting(fns::import_value("jobs-arn")));
    near.add("ApiKey", setting(&settings.api_key));

    let mut far = app.stack("Far");
    far.region("us-east-1").depends_on(jobs);
    far.add("Url", setting(jobs));
    far.add("Arn", setting(jobs.arn()));
    far.add("List", setting(fns::join(",", network.cidr_block_associations())));

    app.reopen(jobs).add("Late", sqs::Queue::new());
}

fn names(app: &mut App) {
    let mut stack = app.stack("Names");
    stack.add("with-punctuation_and spaces", sqs::Queue::new());
    stack.add("Café", sqs::Queue::new());
    stack.group("Outer").group("Middle").add("Inner", sqs::Queue::new());
    stack.group("Hidden").add("Resource", sqs::Queue::new());
    stack.group("Wrapped").add("Default", sqs::Queue::new());
    stack.group("JobQueue").add("Queue", sqs::Queue::new());
    stack.group("a/b").add("c", sqs::Queue::new());
    let long = stack.group(&"Long".repeat(70)).add("Queue", sqs::Queue::new());
    stack.keep_export(long.arn());
    let kept = stack.group("Moved").add("Queue", sqs::Queue::new());
    stack.edit(kept).logical_id("KeptFromBefore");
    stack.add("Raw", RawResource::new("AWS::SNS::Topic").set("DisplayName", "raw"));
    let value = json!([null, true, 1, 1.5, "text", {"key": kept.arn()}, kept.logical_id()]);
    stack.add("Literal", Versioned(value));
    stack.add("Computed", Versioned(sub!("{}-{}", dynamic::ssm("/a"), fns::base64(kept))));
}

fn included(app: &mut App, folder: &Path) {
    let mut stack = app.stack("Included");
    let file = stack.add("File", formwork_check::include(folder.join("template.yaml")).unwrap());
    let inbox = file.resource::<sqs::Queue>(&mut stack, "Inbox");
    stack.update(inbox, |queue| queue.delay_seconds(5));
    stack.add("Label", setting(file.parameter("Prefix")));
    let text = r#"{"Resources": {"Outbox": {"Type": "AWS::SQS::Queue"}}}"#;
    let template = Template::new(serde_json::from_str(text).unwrap());
    stack.group("Deep").add("Inline", Include::new(template));
    app.stack("AfterIncluded").add("Arn", setting(inbox.arn()));
}

/// A construct whose ID changes with a value.
struct Versioned<T>(Expr<T>);

impl<T> Construct for Versioned<T> {
    type Output = ();
    const BLAME_CALLER: bool = true;

    fn build(self, scope: &mut Scope<'_>) {
        let id = format!("Queue{}", scope.fingerprint(&self.0));
        scope.add(&id, sqs::Queue::new());
    }
}

/// A value, and a type of value, of the user's own.
struct Seconds(u32);

impl Expression for Seconds {
    type Type = Seconds;

    fn expr(self) -> Expr<Seconds> {
        Expr::<i64>::new(self.0).cast()
    }
}

impl Fits<i64> for Seconds {}
