//! Names that lead nowhere, or in a circle.

use std::collections::HashMap;

use formwork::internal::{Reference, Target, each_reference, nearest, one_or_many, order};
use formwork::pseudo::is_pseudo_parameter;
use formwork::{Template, TemplateResource};
use formwork_aws::schema;

use super::report::{Report, Spot};
use super::transforms::has_inner_transform;
use super::{Rule, Transforms, substitution};

pub(super) const RULES: &[&Rule] = &[&DANGLING, &UNKNOWN_ATTRIBUTE, &CIRCULAR];

const DANGLING: Rule = Rule {
    name: "dangling-reference",
    about: "A `Ref`, `Fn::GetAtt`, `Fn::Sub`, `DependsOn`, condition or mapping names something that the template does not have. CloudFormation refuses it.",
    help: "correct the name, or add what it names",
    example: "Resources:\n  Jobs: {Type: AWS::SQS::Queue}\nOutputs:\n  Url: {Value: !Ref Job}",
    mend: ("Ref Job", "Ref Jobs"),
};

const UNKNOWN_ATTRIBUTE: Rule = Rule {
    name: "unknown-attribute",
    about: "`Fn::GetAtt` asks for an attribute that the resource's type does not have. CloudFormation refuses it.",
    help: "use one of the type's attributes, or `Ref`",
    example: "Resources:\n  Jobs: {Type: AWS::SQS::Queue}\nOutputs:\n  Arn: {Value: !GetAtt Jobs.ARN}",
    mend: ("ARN", "Arn"),
};

const CIRCULAR: Rule = Rule {
    name: "circular-dependency",
    about: "Resources wait for each other in a circle, so CloudFormation refuses the template.",
    help: "remove one reference, or move it to a resource of its own, such as a SecurityGroupIngress",
    example: "Resources:\n  Jobs: {Type: AWS::SQS::Queue, DependsOn: Mail}\n  Mail: {Type: AWS::SQS::Queue, DependsOn: Jobs}",
    mend: (", DependsOn: Jobs", ""),
};

pub(super) fn check<'a>(
    template: &'a Template,
    transforms: &Transforms<'a>,
    report: &mut Report<'a>,
) {
    for (id, entry) in transforms.entries().filter(|(_, entry)| !has_inner_transform(entry)) {
        let mut names = Names { template, transforms, report };
        each_reference(entry, &mut |reference| names.reference(id, reference));
        if let Some(condition) = entry["Condition"].as_str() {
            names.require(&["Conditions"], condition, Spot::at(id, &entry["Condition"]));
        }
        let depends_on = &entry["DependsOn"];
        for needed in one_or_many(Some(depends_on)) {
            needed
                .as_str()
                .iter()
                .for_each(|name| names.require(&["Resources"], name, Spot::at(id, needed)));
        }
    }
    cycles(template, report);
}

struct Names<'a, 'r> {
    template: &'a Template,
    transforms: &'r Transforms<'a>,
    report: &'r mut Report<'a>,
}

impl<'a> Names<'a, '_> {
    fn has(&self, sections: &[&str], name: &str) -> bool {
        sections
            .iter()
            .filter_map(|section| self.template.section(section))
            .any(|all| all.contains_key(name))
            || (sections.contains(&"Parameters") && is_pseudo_parameter(name))
            || self.report.is_full()
            || self.transforms.may_make(name)
    }

    fn nearest(&self, sections: &[&str], name: &str) -> Option<&'a str> {
        let pseudo = formwork::internal::PSEUDO_PARAMETERS.iter().map(|(name, ..)| *name);
        let known = sections
            .iter()
            .filter_map(|section| self.template.section(section))
            .flat_map(|all| all.keys());
        nearest(name, known.map(String::as_str).chain(pseudo))
    }

    fn require(&mut self, sections: &[&str], name: &str, spot: Spot<'a>) {
        if !self.has(sections, name) {
            let message = format!(
                "{name} is not in {}, so CloudFormation refuses the template",
                sections.join(" or ")
            );
            self.report.error(&DANGLING, spot, message);
            self.report.suggest(self.nearest(sections, name));
        }
    }

    fn reference(
        &mut self,
        id: &'a str,
        Reference { name, target, function, argument }: Reference<'a>,
    ) {
        let text = if argument.is_array() { &argument[0] } else { argument };
        let format = text.as_str().filter(|_| function == "Fn::Sub");
        let offset =
            format.and_then(|format| name.as_ptr().addr().checked_sub(format.as_ptr().addr() + 2));
        let spot = Spot { offset, ..Spot::at(id, text) };
        let attribute = match target {
            Target::Condition => return self.require(&["Conditions"], name, spot),
            Target::Mapping => return self.require(&["Mappings"], name, spot),
            Target::Value(attribute) => attribute,
        };
        let sections: &[&str] = if function == "Fn::GetAtt" || attribute.is_some() {
            &["Resources"]
        } else {
            &["Resources", "Parameters"]
        };
        match format {
            Some(format)
                if !self.has(sections, name)
                    && substitution::is_for_a_shell(format, name, self.nearest(sections, name)) =>
            {
                let message = format!(
                    "Fn::Sub takes ${{{name}}} for a name in the template, finds none, and CloudFormation refuses it"
                );
                self.report.error(&substitution::SHELL_VARIABLE, spot, message);
            }
            _ => self.require(sections, name, spot),
        }
        if let Some((resource, attribute)) = self.template.resource(name).zip(attribute) {
            self.attribute(resource, attribute, spot);
        }
    }

    fn attribute(&mut self, resource: TemplateResource<'_>, name: &str, spot: Spot<'a>) {
        let kind = resource.type_name();
        let Some(schema) =
            schema::find(kind).filter(|_| kind != "AWS::CloudFormation::CustomResource")
        else {
            return;
        };
        let first = name.split('.').next().unwrap_or_default();
        // Many older types let their properties be read too, and no schema says which.
        let is_property = schema.object("").and_then(|own| own.field(first)).is_some()
            && !schema.attributes.iter().any(|known| known.starts_with(&format!("{first}.")));
        if !schema.attributes.contains(&name) && !is_property && first != "Outputs" {
            self.report.error(
                &UNKNOWN_ATTRIBUTE,
                spot,
                format!("{kind} has no attribute {name}, so CloudFormation refuses the template"),
            );
            self.report.suggest(nearest(name, schema.attributes.iter().copied()));
        }
    }
}

fn cycles<'a>(template: &'a Template, report: &mut Report<'a>) {
    let ids: Vec<&str> = template.resources().map(|resource| resource.logical_id()).collect();
    let position: HashMap<&str, usize> = ids.iter().copied().zip(0..).collect();
    let needs = |resource: TemplateResource<'_>| {
        resource.needs().iter().filter_map(|id| position.get(id).copied()).collect()
    };
    for cycle in order(&template.resources().map(needs).collect::<Vec<_>>()).cycles {
        let route =
            Vec::from_iter(cycle.iter().chain(&cycle[..1]).take(20).map(|&at| ids[at])).join(" → ");
        let message = format!(
            "each of these needs the next, so CloudFormation refuses the template: {route}"
        );
        report.error(&CIRCULAR, Spot::resource(template, ids[cycle[0]]), message);
    }
}
