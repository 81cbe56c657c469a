//! A CloudFormation that gives prepared replies, shaped as its API reference shows them.
#![allow(missing_docs, reason = "each reply is named after what CloudFormation sends")]

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::{Arc, Mutex};

/// An event's ID, resource, status and reason. The resource is empty for the stack itself, and
/// `Nested…` for a nested one.
pub type Step<'a> = (u32, &'a str, &'a str, &'a str);

pub type Call = BTreeMap<String, String>;

#[derive(Clone)]
pub enum Reply {
    Result(String),
    Error(&'static str, String),
}

#[derive(Default)]
struct Script {
    /// By stack and action. The last reply is given for ever.
    replies: HashMap<(String, String), VecDeque<Reply>>,
    calls: Vec<Call>,
}

pub struct Replay {
    script: Arc<Mutex<Script>>,
    pub url: String,
}

fn arn(stack: &str) -> String {
    format!("arn:aws:cloudformation:us-east-1:123456789012:stack/{stack}/1")
}

/// The stack that a call is about, from its name or from an ARN.
pub fn stack_of(call: &Call) -> &str {
    let name = call.get("StackName").or(call.get("ChangeSetName")).map_or("", String::as_str);
    name.split('/').nth(1).unwrap_or(name)
}

impl Replay {
    pub fn start() -> Self {
        let script = Arc::new(Mutex::new(Script::default()));
        let shared = script.clone();
        let url = crate::serve(move |request| {
            let call =
                Call::from_iter(form_urlencoded::parse(request.body.as_bytes()).into_owned());
            let (stack, action) = (stack_of(&call).to_owned(), call["Action"].clone());
            let mut script = shared.lock().unwrap();
            script.calls.push(call);
            let reply = match script.replies.get_mut(&(stack.clone(), action.clone())) {
                Some(replies) if replies.len() > 1 => replies.pop_front().unwrap(),
                Some(replies) => replies[0].clone(),
                None => usual(&stack, &action),
            };
            match reply {
                Reply::Result(body) => (
                    200,
                    format!(
                        "<{action}Response><{action}Result>{body}</{action}Result>\
                         </{action}Response>"
                    ),
                ),
                Reply::Error(code, message) => (
                    400,
                    format!(
                        "<ErrorResponse><Error><Type>Sender</Type><Code>{code}</Code>\
                         <Message>{message}</Message></Error></ErrorResponse>"
                    ),
                ),
            }
        });
        Self { script, url }
    }

    pub fn on(&self, stack: &str, action: &str, replies: impl IntoIterator<Item = Reply>) -> &Self {
        let key = (stack.to_owned(), action.to_owned());
        self.script.lock().unwrap().replies.insert(key, replies.into_iter().collect());
        self
    }

    /// The stack has no events before its next operation, and then these.
    pub fn reports(&self, name: &str, steps: &[Step<'_>]) -> &Self {
        self.on(name, "DescribeStackEvents", [events(name, &[], None), events(name, steps, None)])
    }

    /// A stack that is not there, and is then created with no fuss.
    pub fn creates(&self, name: &str, more: &str) -> &Self {
        self.on(name, "DescribeStacks", [absent(), stack(name, "CREATE_COMPLETE", more)])
            .reports(name, &[(1, "", "CREATE_COMPLETE", "")])
    }

    /// A stack that is there with this template, and whose update succeeds.
    pub fn exists(&self, name: &str, json: &str, more: &str) -> &Self {
        self.on(name, "DescribeStacks", [stack(name, "UPDATE_COMPLETE", more)])
            .on(name, "GetTemplate", [template(json)])
            .reports(name, &[(1, "", "UPDATE_COMPLETE", "")])
    }

    /// A stack that is not there, and whose creation is rolled back.
    pub fn fails_to_create(&self, name: &str, steps: &[Step<'_>]) -> &Self {
        self.on(name, "DescribeStacks", [absent(), stack(name, "ROLLBACK_COMPLETE", "")])
            .reports(name, steps)
    }

    /// A stack that failed to create, and is then deleted and created.
    pub fn recreates(&self, name: &str) -> &Self {
        let failed = stack(name, "ROLLBACK_COMPLETE", "");
        let pages = (0..4).map(|id| events(name, &[(id, "", "CREATE_COMPLETE", "")], None));
        self.on(name, "DescribeStacks", [failed, absent(), stack(name, "CREATE_COMPLETE", "")]).on(
            name,
            "DescribeStackEvents",
            pages,
        )
    }

    /// A stack whose creation has `begun` and then ends, after which there is nothing to change.
    pub fn finishes_creating(&self, name: &str, begun: &[Step<'_>], json: &str) -> &Self {
        let done = [begun, &[(99, "", "CREATE_COMPLETE", "")]].concat();
        let statuses = ["CREATE_IN_PROGRESS", "CREATE_COMPLETE"].map(|now| stack(name, now, ""));
        let same = "<StatusReason>The submitted information didn't contain changes.</StatusReason>";
        self.on(name, "DescribeStacks", statuses)
            .on(name, "DescribeStackEvents", [events(name, begun, None), events(name, &done, None)])
            .on(name, "GetTemplate", [template(json)])
            .on(name, "DescribeChangeSet", [change_set("FAILED", same)])
    }

    /// A stack whose change set fails early validation at this resource.
    pub fn fails_validation(&self, name: &str, resource: &str, reason: &str) -> &Self {
        let why = "<StatusReason>[AWS::EarlyValidation::PropertyValidation] failed</StatusReason>";
        let problem = format!(
            "<OperationEvents><member><LogicalResourceId>{resource}</LogicalResourceId>\
             <ValidationStatusReason>{reason}</ValidationStatusReason></member></OperationEvents>"
        );
        self.on(name, "DescribeChangeSet", [change_set("FAILED", why)]).on(
            name,
            "DescribeEvents",
            [Reply::Result(problem)],
        )
    }

    pub fn calls(&self, action: &str) -> Vec<Call> {
        let calls = self.script.lock().unwrap().calls.clone();
        calls.into_iter().filter(|call| call["Action"] == action).collect()
    }

    /// Each call that changes something, as `Action Stack`.
    pub fn changes(&self) -> Vec<String> {
        let calls = self.script.lock().unwrap().calls.clone();
        let writes = calls.iter().filter(|call| {
            !call["Action"].starts_with("Describe") && !call["Action"].starts_with("Get")
        });
        writes.map(|call| format!("{} {}", call["Action"], stack_of(call))).collect()
    }
}

fn usual(stack: &str, action: &str) -> Reply {
    match action {
        "GetCallerIdentity" => Reply::Result("<Account>123456789012</Account>".to_owned()),
        "DescribeStacks" => absent(),
        "CreateChangeSet" => Reply::Result(format!(
            "<Id>arn:changeSet/{stack}/1</Id><StackId>{}</StackId>",
            arn(stack)
        )),
        "DescribeChangeSet" => change_set("CREATE_COMPLETE", ""),
        _ => Reply::Result(String::new()),
    }
}

pub fn absent() -> Reply {
    Reply::Error("ValidationError", "Stack with id x does not exist".to_owned())
}

pub fn throttled() -> Reply {
    Reply::Error("Throttling", "Rate exceeded".to_owned())
}

pub fn stack(name: &str, status: &str, more: &str) -> Reply {
    Reply::Result(format!(
        "<Stacks><member><StackName>{name}</StackName><StackId>{}</StackId>\
         <StackStatus>{status}</StackStatus>\
         <CreationTime>2026-01-01T00:00:00Z</CreationTime>{more}</member></Stacks>",
        arn(name)
    ))
}

/// A part of a [`stack`].
pub fn output(key: &str, value: &str) -> String {
    format!(
        "<Outputs><member><OutputKey>{key}</OutputKey><OutputValue>{value}</OutputValue></member>\
         </Outputs>"
    )
}

/// A part of a [`stack`].
pub fn parameters(values: &[(&str, &str)]) -> String {
    let member = |(key, value): &(&str, &str)| {
        format!(
            "<member><ParameterKey>{key}</ParameterKey><ParameterValue>{value}</ParameterValue>\
             </member>"
        )
    };
    format!("<Parameters>{}</Parameters>", String::from_iter(values.iter().map(member)))
}

pub fn template(json: &str) -> Reply {
    Reply::Result(format!(
        "<TemplateBody>{}</TemplateBody>",
        json.replace('&', "&amp;").replace('<', "&lt;")
    ))
}

pub fn change_set(status: &str, more: &str) -> Reply {
    Reply::Result(format!("<Status>{status}</Status>{more}"))
}

pub fn modifies(id: &str, kind: &str, replacement: &str) -> String {
    format!(
        "<Changes><member><Type>Resource</Type><ResourceChange><Action>Modify</Action>\
         <LogicalResourceId>{id}</LogicalResourceId>\
         <ResourceType>{kind}</ResourceType><Replacement>{replacement}</Replacement>\
         </ResourceChange></member></Changes>"
    )
}

/// One page, given oldest first.
pub fn events(name: &str, events: &[Step<'_>], next: Option<&str>) -> Reply {
    let member = |&(id, resource, status, reason): &Step<'_>| {
        let logical = if resource.is_empty() { name } else { resource };
        let is_stack = resource.is_empty() || resource.starts_with("Nested");
        let (kind, physical) = if is_stack {
            ("AWS::CloudFormation::Stack", arn(logical))
        } else {
            ("AWS::Any::Thing", "id".into())
        };
        format!(
            "<member><EventId>{id}</EventId><StackId>{}</StackId><StackName>{name}</StackName>\
             <Timestamp>2026-01-01T00:00:00Z</Timestamp>\
             <LogicalResourceId>{logical}</LogicalResourceId>\
             <PhysicalResourceId>{physical}</PhysicalResourceId><ResourceType>{kind}</ResourceType>\
             <ResourceStatus>{status}</ResourceStatus>\
             <ResourceStatusReason>{reason}</ResourceStatusReason></member>",
            arn(name)
        )
    };
    let next = next.map(|token| format!("<NextToken>{token}</NextToken>")).unwrap_or_default();
    Reply::Result(format!(
        "<StackEvents>{}</StackEvents>{next}",
        String::from_iter(events.iter().rev().map(member))
    ))
}
