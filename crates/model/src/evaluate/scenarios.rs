//! Enough scenarios of a whole template that each value that is read is seen in all its forms.

use std::rc::Rc;

use formwork::internal::{Target, each_reference};
use formwork::template::{Call, Function};
use formwork::{Template, TemplateResource};
use serde_json::Value;

use super::cases::{Case, TooMany};
use super::evaluator::{Evaluator, Given};
use super::scenario::Scenario;
use crate::budget::Budget;
use crate::limit::Gap;

/// What all the readings of one template may cost together.
const MAX_SPENT: usize = 2 * Budget::LIMIT;

/// Chooses the scenarios in which to read a template.
///
/// Trying every combination of all its conditions would take for ever. So after each reading, this
/// takes the conditional values that were read, and lists the satisfiable combinations of each one's
/// own conditions. Combinations that do not contradict each other then share a scenario.
///
/// ```
/// use formwork_model::{Given, Scenarios};
///
/// let text = "
/// Parameters: {Env: {Type: String, AllowedValues: [dev, staging, prod]}}
/// Conditions: {IsStaging: !Equals [!Ref Env, staging]}
/// Resources: {Jobs: {Type: AWS::SQS::Queue, Properties: {QueueName: !If [IsStaging, a, b]}}}";
/// let source = formwork_document::Source::parse("queue.yaml", text.to_owned())?;
/// let name = source.template().resource("Jobs").unwrap().property("QueueName").unwrap();
///
/// let (mut scenarios, mut names) = (Scenarios::new(source.template(), Given::new()), Vec::new());
/// while let Some(evaluator) = scenarios.next_evaluator() {
///     names.extend(evaluator.string(name));
///     scenarios.record(&evaluator);
/// }
/// assert_eq!(names, ["b", "a"]);
/// # Ok::<(), formwork::Error>(())
/// ```
pub struct Scenarios<'a> {
    /// Lists the combinations.
    planner: Evaluator<'a>,
    /// What no reading has looked at so far.
    unread: Vec<Conditional<'a>>,
    /// The combinations that no reading has had, each with what it is for.
    pending: Vec<(Case<'a>, Conditional<'a>)>,
    /// One for each reading.
    tried: Vec<Evaluator<'a>>,
    spent: usize,
    incomplete: Vec<Conditional<'a>>,
    /// Those of the readings so far.
    gaps: Vec<Gap<'a>>,
}

/// A conditional resource, or a function call within a resource that has an `Fn::If` in it.
#[derive(Clone, Copy)]
struct Conditional<'a> {
    resource: TemplateResource<'a>,
    /// `None` for the resource's own existence.
    value: Option<&'a Value>,
}

impl<'a> Scenarios<'a> {
    /// Starts with the [usual scenario](Evaluator::new).
    pub fn new(template: &'a Template, given: Given) -> Self {
        let mut unread = Vec::new();
        if template.section("Conditions").is_some() {
            for resource in template.resources() {
                let mut calls = Vec::new();
                resource.as_map().values().for_each(|value| outermost_calls(value, &mut calls));
                calls.retain(|call| any_if(call, &|_| true));
                unread.extend(resource.condition().map(|_| Conditional { resource, value: None }));
                unread.extend(
                    calls.into_iter().map(|call| Conditional { resource, value: Some(call) }),
                );
            }
        }
        Self {
            planner: Evaluator::new(template, given),
            unread,
            pending: Vec::new(),
            tried: Vec::new(),
            spent: 0,
            incomplete: Vec::new(),
            gaps: Vec::new(),
        }
    }

    /// An evaluator for the next reading, if one is needed. Pass it to [`record`](Self::record) after.
    pub fn next_evaluator(&mut self) -> Option<Evaluator<'a>> {
        if self.spent + self.planner.budget.spent() > MAX_SPENT {
            self.incomplete.extend(self.pending.drain(..).map(|(_, conditional)| conditional));
        }
        let scenario = if self.tried.is_empty() { Scenario::default() } else { self.merged()? };
        self.tried.push(self.planner.supposing(scenario.clone()));
        let Evaluator { template, given, .. } = &self.planner;
        Some(Evaluator::with(template, Rc::clone(given), scenario, Rc::default()))
    }

    /// Takes note of what a reading looked at.
    pub fn record(&mut self, reading: &Evaluator<'a>) {
        // Setting a reading up costs about as much for each resource, whatever is read of it.
        self.spent += reading.budget.spent()
            + reading.script_budget.spent()
            + 500 * reading.template.resources().count();
        self.gaps.extend(reading.gaps());
        let (followed, asked_about) = (reading.followed.borrow(), reading.asked_about.borrow());
        let was_read = |conditional: &mut Conditional<'a>| match conditional.value {
            Some(value) => any_if(value, &|call| followed.contains(&std::ptr::from_ref(call))),
            None => asked_about.contains(conditional.resource.logical_id()),
        };
        for conditional in Vec::from_iter(self.unread.extract_if(.., was_read)) {
            let cases = self.cases(conditional).unwrap_or_else(|TooMany| {
                self.incomplete.push(conditional);
                self.single_conditions(conditional)
            });
            self.pending.extend(cases.into_iter().map(|case| (case, conditional)));
        }
        self.pending.retain(|(case, _)| !self.tried.iter().any(|tried| covers(tried, case)));
    }

    /// What was read, and not in every combination of its conditions since there are too many: a
    /// resource, and the value within it.
    pub fn incomplete(&self) -> impl Iterator<Item = (TemplateResource<'a>, Option<&'a Value>)> {
        self.incomplete.iter().map(|conditional| (conditional.resource, conditional.value))
    }

    /// The values that some reading gave up on.
    pub fn gaps(&self) -> Vec<Gap<'a>> {
        [self.gaps.clone(), self.planner.gaps()].concat()
    }

    fn cases(&self, conditional: Conditional<'a>) -> Result<Vec<Case<'a>>, TooMany> {
        let (created, not_created) = match conditional.resource.condition() {
            Some(condition) => self.planner.divide_by(condition, vec![Case::default()])?,
            None => (vec![Case::default()], Vec::new()),
        };
        match conditional.value {
            Some(value) => self.planner.cases(value, created),
            None => self.planner.cases(&Value::Null, [created, not_created].concat()),
        }
    }

    /// Each of its conditions both ways, in place of all their combinations.
    fn single_conditions(&self, conditional: Conditional<'a>) -> Vec<Case<'a>> {
        let mut cases = Vec::new();
        each_reference(conditional.value.unwrap_or(&Value::Null), &mut |reference| {
            if reference.target == Target::Condition
                && let Ok((holding, failing)) =
                    self.planner.divide_by(reference.name, vec![Case::default()])
            {
                cases.extend(holding.into_iter().take(1).chain(failing.into_iter().take(1)));
            }
        });
        cases
    }

    /// A scenario for as many pending combinations as agree with each other.
    ///
    /// Those that keep every default come first and stay apart, so that a fault in one of them is
    /// not put down to a parameter that someone would have to override.
    fn merged(&mut self) -> Option<Scenario> {
        let cases = self.pending.iter().map(|(case, _)| case).enumerate();
        let (first, _) = cases.min_by_key(|(_, case)| case.scenario.overrides_default)?;
        let mut merged = self.pending.remove(first).0.scenario;
        for (Case { scenario, .. }, _) in &self.pending {
            if scenario.overrides_default == merged.overrides_default
                && self.planner.spend(200)
                && let Some(both) = merged.restricted_to(scenario).and(scenario)
                && scenario.variables().all(|variable| self.planner.can_be(variable, &both))
            {
                merged.update(both);
            }
        }
        Some(merged)
    }
}

fn covers(reading: &Evaluator<'_>, case: &Case<'_>) -> bool {
    (case.scenario.overrides_default || !reading.overrides_a_default())
        && case.outcomes.iter().all(|(condition, &holds)| reading.holds(condition) == holds)
}

fn outermost_calls<'a>(value: &'a Value, found: &mut Vec<&'a Value>) {
    match value {
        _ if Call::of(value).is_some() => found.push(value),
        Value::Array(items) => items.iter().for_each(|item| outermost_calls(item, found)),
        Value::Object(entries) => entries.values().for_each(|item| outermost_calls(item, found)),
        _ => {}
    }
}

/// Whether the value has an `Fn::If` that passes the test.
fn any_if(value: &Value, test: &dyn Fn(&Value) -> bool) -> bool {
    if Call::of(value).is_some_and(|call| call.function == Function::If) && test(value) {
        return true;
    }
    match value {
        Value::Array(items) => items.iter().any(|item| any_if(item, test)),
        Value::Object(entries) => entries.values().any(|item| any_if(item, test)),
        _ => false,
    }
}
