//! An existing template, inside a stack.

use std::collections::HashMap;

use serde_json::Value;

use crate::diagnostic::Diagnostic;
use crate::expr::Expr;
use crate::expr::properties::Properties;
use crate::expr::term::Term;
use crate::handle::Handle;
use crate::nearest::nearest;
use crate::resource::Resource;
use crate::scope::{Construct, Scope};
use crate::stack::Stack;
use crate::target::TargetKind;
use crate::template::Template;
use crate::template::references::{as_call, one_or_many};
use crate::tree::element::{Element, ResourceBody, Section};
use crate::tree::{HasNode, Node};

/// Puts a template's entries into a stack, under their own logical IDs.
///
/// Its resources are written as they are: synthesis neither checks nor tags them.
/// `formwork_check::include` makes one from a JSON or YAML file.
///
/// ```
/// use formwork::{Include, Template, json};
/// use formwork_aws::sqs::Queue;
///
/// let text = r#"{"Resources": {"Jobs": {"Type": "AWS::SQS::Queue"}}}"#;
/// let template = Template::new(serde_json::from_str(text).unwrap());
/// formwork::testing::synth_stack(|stack| {
///     let old = stack.add("Old", Include::new(template));
///     let jobs = old.resource::<Queue>(stack, "Jobs");
///     stack.update(jobs, |queue| queue.delay_seconds(5));
///     stack.output("Arn", jobs.arn());
/// })
/// .assert_has_resource("AWS::SQS::Queue", json!({"DelaySeconds": 5}));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Include(Template);

impl Include {
    /// Includes this template.
    pub fn new(template: Template) -> Self {
        Self(template)
    }
}

impl Construct for Include {
    type Output = IncludeHandle;
    const BLAME_CALLER: bool = true;

    fn build(self, scope: &mut Scope<'_>) -> IncludeHandle {
        use Section::*;
        let mut handle = IncludeHandle {
            node: scope.node(),
            resources: HashMap::new(),
            parameters: HashMap::new(),
        };
        for (key, value) in self.0.as_map() {
            let section = Section::with_key(key);
            let mut stack = Stack(scope.stack_scope());
            match (key.as_str(), value) {
                ("Description", Value::String(text)) => _ = stack.description(text),
                ("Transform", _) => one_or_many(Some(value))
                    .iter()
                    .for_each(|each| _ = stack.transform(each.clone())),
                _ => {}
            }
            for (id, body) in value.as_object().into_iter().flatten().filter(|_| key != "Transform")
            {
                let Some((section, element)) =
                    section.and_then(|section| Some((section, self.element(section, id, body)?)))
                else {
                    let mut stack = Stack(scope.stack_scope());
                    _ = if key == "Metadata" {
                        stack.metadata(id, body.clone())
                    } else {
                        stack.set_entry(key, id, body.clone())
                    };
                    continue;
                };
                let node = scope.group(id).declare(element);
                scope.edit(node).logical_id(id);
                match section {
                    Resources => {
                        _ = handle.resources.insert(
                            id.clone(),
                            (node, body["Type"].as_str().unwrap_or_default().to_owned()),
                        )
                    }
                    Parameters => _ = handle.parameters.insert(id.clone(), node),
                    _ => {}
                }
            }
        }
        // As dependencies of the tree, so that Rust can add to them.
        for resource in self.0.resources() {
            let Some(&(user, _)) = handle
                .resources
                .get(resource.logical_id())
                .filter(|_| self.is_self_contained(resource.as_map().get("DependsOn")))
            else {
                continue;
            };
            resource
                .depends_on()
                .filter_map(|id| handle.resources.get(id))
                .for_each(|(needed, _)| _ = scope.edit(user).depends_on(needed));
        }
        handle
    }
}

impl Include {
    fn is_self_contained(&self, depends_on: Option<&Value>) -> bool {
        one_or_many(depends_on)
            .iter()
            .all(|id| id.as_str().is_some_and(|id| self.0.resource(id).is_some()))
    }

    /// `None` for what only a transform understands, such as a loop, and for a name that
    /// a construct may not have.
    fn element(&self, section: Section, id: &str, body: &Value) -> Option<Element> {
        if !crate::logical_id::is_valid(id) {
            return None;
        }
        if section != Section::Resources {
            return Some(Element::Entry(section, body.clone().into()));
        }
        let bag = |value: &Value| match Term::from(value.clone()) {
            Term::Map(entries) if as_call(value).is_none() => Some(Properties(entries)),
            Term::Null => Some(Properties::new()),
            _ => None,
        };
        let mut resource = ResourceBody::new(
            body["Type"].as_str()?.to_owned().into(),
            (Some(TargetKind::CloudFormation), None),
            Some(bag(&body["Properties"])?),
        );
        resource.metadata = bag(&body["Metadata"])?;
        for (key, value) in body
            .as_object()?
            .iter()
            .filter(|(key, _)| !["Type", "Properties", "Metadata"].contains(&key.as_str()))
        {
            if key != "DependsOn" || !self.is_self_contained(Some(value)) {
                resource.attributes.set(key.clone().into(), value.clone().into());
            }
        }
        Some(Element::Resource(resource))
    }
}

/// Stands for an [`Include`].
#[derive(Clone, Debug)]
pub struct IncludeHandle {
    node: Node,
    /// With their types.
    resources: HashMap<String, (Node, String)>,
    parameters: HashMap<String, Node>,
}

impl IncludeHandle {
    /// The resource with this logical ID. If there is none of type `R`, synthesis says so.
    #[track_caller]
    pub fn resource<R: Resource>(&self, scope: &mut Scope<'_>, logical_id: &str) -> Handle<R> {
        let problem = match self.resources.get(logical_id) {
            Some((node, kind)) if R::TYPE.is_empty() || kind == R::TYPE => {
                return Handle::new(*node);
            }
            Some((_, kind)) => format!("{logical_id} is an {kind}, not an {}", R::TYPE),
            None => missing("resource", logical_id, self.resources.keys()),
        };
        let caller = std::panic::Location::caller();
        scope.tree.report(scope.index, caller, Diagnostic::error("dangling-reference", problem));
        // A stand-in, so that the rest of the program's mistakes are found too.
        let stand_in = ResourceBody::new(
            R::TYPE.into(),
            (Some(TargetKind::CloudFormation), None),
            Some(Properties::new()),
        );
        let id = format!("Missing{}", scope.tree.nodes.len());
        Handle::new(scope.group(&id).declare(Element::Resource(stand_in)))
    }

    /// The value of the parameter with this name.
    pub fn parameter(&self, name: &str) -> Expr<String> {
        match self.parameters.get(name) {
            Some(&node) => {
                Expr::from_term(Term::Reference { node, attribute: None, is_list: false })
            }
            None => Expr::invalid(missing("parameter", name, self.parameters.keys())),
        }
    }
}

fn missing<'a>(noun: &str, name: &str, known: impl Iterator<Item = &'a String>) -> String {
    let mut known = Vec::from_iter(known.map(String::as_str));
    known.sort_unstable();
    let hint = nearest(name, known).map(|near| format!("; did you mean {near}?"));
    format!("the included template has no {noun} {name}{}", hint.unwrap_or_default())
}

impl HasNode for IncludeHandle {
    fn node(&self) -> Node {
        self.node
    }
}
