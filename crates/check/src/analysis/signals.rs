//! The commands that signal, and the work that comes before them.

use formwork_model::boot::Script;
use formwork_model::boot::signal::{Signal, Target, handle_in};
use formwork_model::shell::{Call, Operation};
use formwork_model::{Model, Symbol};
use indexmap::IndexMap;

/// How many calls one line is taken to have at most.
const MAX_CALLS_ON_A_LINE: usize = 5;

/// A signal command, or a call of cfn-init, which names its stack in the same way.
pub(crate) struct HelperCall<'m, 'a> {
    pub(crate) script: &'m Script<'a>,
    pub(crate) call: &'m Call,
    /// `None` for cfn-init.
    pub(crate) target: Option<&'m Target>,
    /// If it is, whatever else is wrong with its options follows from that.
    pub(crate) is_cut_short: bool,
}

pub(crate) fn helper_calls<'m, 'a>(model: &'m Model<'a>) -> Vec<HelperCall<'m, 'a>> {
    let mut found = Vec::new();
    for script in model.boot.distinct_scripts() {
        let mut signals = script.signals.iter().peekable();
        for (index, call) in script.run.calls.iter().enumerate() {
            let target = signals.next_if(|signal| signal.call == index).map(|own| &own.target);
            if target.is_some() || call.program() == "cfn-init" {
                let is_cut_short = is_cut_short(model, script, index);
                found.push(HelperCall { script, call, target, is_cut_short });
            }
        }
    }
    found
}

/// The rest of the command has become a command of its own, or the backslash has escaped a space.
pub(crate) fn is_cut_short(model: &Model<'_>, script: &Script<'_>, index: usize) -> bool {
    let (call, following) = (&script.run.calls[index], &script.run.calls[index + 1..]);
    let is_argument = |word: &String| {
        word.starts_with('-')
            || (Symbol::of_word(word).is_some() && handle_in(&model.evaluator, word).is_some())
    };
    // What the next line substitutes is run before it.
    let mut next_line = following
        .iter()
        .take(MAX_CALLS_ON_A_LINE)
        .take_while(|next| next.at.text == call.at.text && next.at.line == following[0].at.line);
    call.words.last().is_some_and(|word| word == " ")
        || next_line.any(|next| next.words.first().is_some_and(is_argument))
}

/// The signals that one script sends to one wait, in order. There is at least one.
pub(crate) struct Flow<'m, 'a> {
    pub(crate) script: &'m Script<'a>,
    pub(crate) signals: Vec<&'m Signal>,
}

/// A signal that nothing waits for can do no harm, and is left out.
pub(crate) fn flows<'m, 'a>(model: &'m Model<'a>) -> Vec<Flow<'m, 'a>> {
    let mut flows = Vec::new();
    for script in model.boot.distinct_scripts() {
        let mut by_target: IndexMap<Option<&str>, Vec<&Signal>> = IndexMap::new();
        for signal in script.signals.iter() {
            if model.boot.waits_reached_by(&signal.target).next().is_some() {
                by_target.entry(signal.target.name()).or_default().push(signal);
            }
        }
        flows.extend(by_target.into_values().map(|signals| Flow { script, signals }));
    }
    flows
}

impl<'m> Flow<'m, '_> {
    pub(crate) fn call_of(&self, signal: &Signal) -> &'m Call {
        &self.script.run.calls[signal.call]
    }

    /// What the signal's own shell has done before it.
    pub(crate) fn work_before(&self, signal: &Signal) -> Vec<&'m Call> {
        let process = self.call_of(signal).context.process;
        let is_work = |&(index, call): &(usize, &Call)| {
            call.context.process == process
                && !call.context.is_trap
                && self.script.signals.binary_search_by_key(&index, |signal| signal.call).is_err()
        };
        let before = self.script.run.calls[..signal.call].iter().enumerate();
        before.filter(is_work).map(|(_, call)| call).collect()
    }
}

/// Whether it is what a script exists for: cfn-init, or an install.
pub(crate) fn is_main_work(call: &Call) -> bool {
    call.program() == "cfn-init"
        || Operation::of(call).is_some_and(|operation| operation.verb.ends_with("install"))
}
