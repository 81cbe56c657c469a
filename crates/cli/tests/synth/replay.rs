//! A CloudFormation that gives prepared replies, shaped as its API reference shows them.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::{Arc, Mutex};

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
        let url = testkit::serve(move |request| {
            let call =
                Call::from_iter(url::form_urlencoded::parse(request.body.as_bytes()).into_owned());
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
                        "<{action}Response><{action}Result>{body}</{action}Result></{action}Response>"
                    ),
                ),
                Reply::Error(code, message) => (
                    400,
                    format!(
                        "<ErrorResponse><Error><Type>Sender</Type><Code>{code}</Code><Message>{message}</Message></Error></ErrorResponse>"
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

    /// A stack that is not there, and is then created with no fuss.
    pub fn creates(&self, name: &str, more: &str) -> &Self {
        self.on(name, "DescribeStacks", [absent(), stack(name, "CREATE_COMPLETE", more)]).on(
            name,
            "DescribeStackEvents",
            [events(name, &[], None), events(name, &[(1, "", "CREATE_COMPLETE", "")], None)],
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
        "<Stacks><member><StackName>{name}</StackName><StackId>{}</StackId><StackStatus>{status}</StackStatus>\
         <CreationTime>2026-01-01T00:00:00Z</CreationTime>{more}</member></Stacks>",
        arn(name)
    ))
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
        "<Changes><member><Type>Resource</Type><ResourceChange><Action>Modify</Action><LogicalResourceId>{id}</LogicalResourceId>\
         <ResourceType>{kind}</ResourceType><Replacement>{replacement}</Replacement></ResourceChange></member></Changes>"
    )
}

/// One page, given oldest first. Each event is its ID, its resource (empty for the stack itself, and
/// `Nested…` for a nested one), its status and its reason.
pub fn events(name: &str, events: &[(u32, &str, &str, &str)], next: Option<&str>) -> Reply {
    let member = |&(id, resource, status, reason): &(u32, &str, &str, &str)| {
        let logical = if resource.is_empty() { name } else { resource };
        let is_stack = resource.is_empty() || resource.starts_with("Nested");
        let (kind, physical) = if is_stack {
            ("AWS::CloudFormation::Stack", arn(logical))
        } else {
            ("AWS::Any::Thing", "id".into())
        };
        format!(
            "<member><EventId>{id}</EventId><StackId>{}</StackId><StackName>{name}</StackName><Timestamp>2026-01-01T00:00:00Z</Timestamp>\
             <LogicalResourceId>{logical}</LogicalResourceId><PhysicalResourceId>{physical}</PhysicalResourceId><ResourceType>{kind}</ResourceType>\
             <ResourceStatus>{status}</ResourceStatus><ResourceStatusReason>{reason}</ResourceStatusReason></member>",
            arn(name)
        )
    };
    let next = next.map(|token| format!("<NextToken>{token}</NextToken>")).unwrap_or_default();
    Reply::Result(format!(
        "<StackEvents>{}</StackEvents>{next}",
        String::from_iter(events.iter().rev().map(member))
    ))
}
