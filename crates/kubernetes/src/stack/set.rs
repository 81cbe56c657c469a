//! A folder of Jinja templates, as a construct.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use formwork::{Construct, Diagnostic, Error, Handle, Scope};
use serde::Serialize;

use super::object::Object;
use crate::files::unreadable;
use crate::jinja::{Parameters, Templates};
use crate::suggestions::Suggestions;
use crate::yaml::Yaml;

/// The templates of one set, as `synth manifests` renders them. Clone it for each instance.
///
/// Adding it gives each object's handle, by a key such as `ConfigMap shop/web`, or `Namespace
/// shop`.
///
/// ```
/// use formwork_kubernetes::{Kubernetes, TemplateSet};
///
/// let space = "{apiVersion: v1, kind: Namespace, metadata: {name: {{ name }} } }";
/// let set = TemplateSet::new([("space.yaml", space)]);
/// let mut app = formwork::App::new();
/// let mut stack = app.stack_for("Spaces", Kubernetes::new());
/// let objects = stack.add("North", set.parameters(serde_json::json!({"name": "north"})));
/// stack.edit(objects["Namespace north"]).set("metadata.labels.tier", "gold");
/// assert!(app.synth()?.stacks()[0].text().contains("tier: gold"));
/// # Ok::<(), formwork::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct TemplateSet {
    templates: Arc<Templates>,
    parameters: Result<Parameters, String>,
}

impl TemplateSet {
    /// From each template's name and text, such as `include_str!` gives.
    pub fn new<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let files =
            files.into_iter().map(|(name, text)| (name.to_owned(), text.replace("\r\n", "\n")));
        Self::of(Templates::new("templates", files.collect()))
    }

    /// From all the files in a folder.
    ///
    /// # Errors
    ///
    /// If one cannot be read, or is a link that leads out of the folder.
    pub fn read(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let folder = folder.as_ref();
        Templates::read(folder, &folder.canonicalize().map_err(|cause| unreadable(folder, cause))?)
            .map(Self::of)
    }

    fn of(templates: Templates) -> Self {
        Self { templates: templates.into(), parameters: Ok(Parameters::default()) }
    }

    /// Merges a struct or a map into the parameters, as an import would be.
    pub fn parameters(self, more: impl Serialize) -> Self {
        let parameters = self.parameters.and_then(|mut all| match serde_json::to_value(more) {
            Ok(more) if more.is_object() => {
                all.merge(&Parameters::new(&Yaml::from(&more)));
                Ok(all)
            }
            Ok(_) => Err("parameters must be a struct or a map".to_owned()),
            Err(cause) => Err(format!("the parameters cannot be serialized: {cause}")),
        });
        Self { parameters, ..self }
    }
}

impl Construct for TemplateSet {
    type Output = BTreeMap<String, Handle<Object>>;
    const BLAME_CALLER: bool = true;

    fn build(self, scope: &mut Scope<'_>) -> Self::Output {
        let mut found = Vec::new();
        let objects = match &self.parameters {
            Ok(parameters) => self.templates.render(parameters, &mut found),
            Err(problem) => {
                found.push(Diagnostic::error("invalid-value", problem).into());
                None
            }
        };
        let mut suggestions = Suggestions::default();
        for finding in found {
            scope.report(finding.with_suggestion(&mut suggestions));
        }
        let add = |each: crate::jinja::Rendered<'_>| {
            let key = each.identity.to_string();
            (key.clone(), scope.add(&key, Object::new(each.object.to_json())))
        };
        objects.into_iter().flatten().map(add).collect()
    }
}
