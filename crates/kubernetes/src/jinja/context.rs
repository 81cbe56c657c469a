//! Parameters as the engine sees them. It notes what a template reads, and what it does not find.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use minijinja::Value;
use minijinja::value::{Enumerator, Object, ObjectRepr};

use super::parameters::{Awkward, Parameter, Parameters, path};

/// The parameters of one render, with its notes.
pub(super) struct Context {
    pub(super) value: Value,
    notes: SharedNotes,
}

#[derive(Debug, Default)]
pub(super) struct Notes {
    /// The texts that were read and that mean something to YAML, each once.
    pub(super) awkward: Vec<Arc<Awkward>>,
    awkward_addresses: HashSet<usize>,
    pub(super) last_miss: Option<Miss>,
    /// The paths of parameters that are not there, and that read as empty.
    pub(super) filled: HashSet<String>,
    /// Functions such as `range` are first looked for among the parameters, and that is no miss.
    pub(super) globals: HashSet<String>,
}

/// A key that a map does not have.
#[derive(Debug)]
pub(super) struct Miss {
    pub(super) map: Arc<Parameters>,
    pub(super) key: String,
    pub(super) path: String,
}

impl Context {
    pub(super) fn new(parameters: &Parameters) -> Self {
        let notes = SharedNotes::default();
        Self { value: notes.read(&Parameter::Map(Arc::new(parameters.clone()))), notes }
    }

    pub(super) fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock()
    }
}

#[derive(Clone, Debug, Default)]
struct SharedNotes(Arc<Mutex<Notes>>);

impl SharedNotes {
    fn lock(&self) -> MutexGuard<'_, Notes> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(&self, parameter: &Parameter) -> Value {
        match parameter {
            Parameter::Scalar(value) => value.clone(),
            Parameter::Awkward(awkward) => {
                let mut notes = self.lock();
                if notes.awkward_addresses.insert(Arc::as_ptr(awkward).addr()) {
                    notes.awkward.push(awkward.clone());
                }
                Value::from(awkward.text.clone())
            }
            Parameter::List(items) => {
                Value::from_object(List { items: items.clone(), notes: self.clone() })
            }
            Parameter::Map(map) => {
                Value::from_object(Map { map: map.clone(), notes: self.clone() })
            }
        }
    }
}

#[derive(Debug)]
struct Map {
    map: Arc<Parameters>,
    notes: SharedNotes,
}

impl Object for Map {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        if let Some(parameter) = self.map.get(key) {
            return Some(self.notes.read(parameter));
        }
        let key = key.to_string();
        let (path, mut notes) = (path(&self.map.path, &key), self.notes.lock());
        if notes.filled.contains(&path) {
            return Some(Value::from(""));
        }
        if !notes.globals.contains(&path) {
            notes.last_miss = Some(Miss { map: self.map.clone(), key, path });
        }
        None
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(self.map.keys().cloned().collect())
    }

    fn enumerator_len(self: &Arc<Self>) -> Option<usize> {
        Some(self.map.len())
    }
}

#[derive(Debug)]
struct List {
    items: Arc<[Parameter]>,
    notes: SharedNotes,
}

impl Object for List {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Seq
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.items.get(key.as_usize()?).map(|item| self.notes.read(item))
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Seq(self.items.len())
    }
}
