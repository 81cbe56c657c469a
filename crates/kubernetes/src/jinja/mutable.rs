//! A list or a map that a template can change, as Python's can be.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use minijinja::value::{Enumerator, Object, ObjectRepr, ValueKind};
use minijinja::{Error, ErrorKind, State, Value};

pub(super) const METHODS: [&str; 4] = ["append", "extend", "update", "pop"];
const MAX_DEPTH: usize = 100;

#[derive(Debug)]
struct Mutable {
    is_map: bool,
    /// A list has no keys.
    entries: Mutex<Vec<(Value, Value)>>,
}

pub(super) fn mutable(state: &State<'_, '_>, value: Value) -> Result<Value, Error> {
    match value.kind() {
        ValueKind::Seq | ValueKind::Map => {
            let is_map = value.kind() == ValueKind::Map;
            Ok(Value::from_object(Mutable { is_map, entries: entries(state, &value, 0)?.into() }))
        }
        _ => Ok(value),
    }
}

/// Copies all the way down, so that nothing can come to hold itself.
fn entries(
    state: &State<'_, '_>,
    value: &Value,
    depth: usize,
) -> Result<Vec<(Value, Value)>, Error> {
    let entry = |item: Value| match value.kind() {
        ValueKind::Map => {
            Ok((copy(state, &item, depth + 1)?, copy(state, &value.get_item(&item)?, depth + 1)?))
        }
        _ => Ok((Value::UNDEFINED, copy(state, &item, depth + 1)?)),
    };
    value.try_iter()?.map(entry).collect()
}

fn copy(state: &State<'_, '_>, value: &Value, depth: usize) -> Result<Value, Error> {
    state.consume_fuel(1)?;
    match value.kind() {
        _ if depth > MAX_DEPTH => {
            Err(Error::new(ErrorKind::InvalidOperation, "recursion limit exceeded"))
        }
        ValueKind::Map => Ok(Value::from_pairs(entries(state, value, depth)?)),
        ValueKind::Seq | ValueKind::Iterable => {
            Ok(entries(state, value, depth)?.into_iter().map(|(_, item)| item).collect())
        }
        _ => Ok(value.clone()),
    }
}

impl Mutable {
    fn entries(&self) -> MutexGuard<'_, Vec<(Value, Value)>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn position(&self, key: &Value) -> Option<usize> {
        let entries = self.entries();
        match self.is_map {
            true => entries.iter().position(|(own, _)| own == key),
            false => key
                .as_i64()
                .and_then(|at| {
                    usize::try_from(if at < 0 { at + entries.len() as i64 } else { at }).ok()
                })
                .filter(|&at| at < entries.len()),
        }
    }
}

impl Object for Mutable {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        if self.is_map { ObjectRepr::Map } else { ObjectRepr::Seq }
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.position(key).map(|at| self.entries()[at].1.clone())
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        match self.is_map {
            true => Enumerator::Values(self.entries().iter().map(|(key, _)| key.clone()).collect()),
            false => Enumerator::Seq(self.entries().len()),
        }
    }

    fn call_method(
        self: &Arc<Self>,
        state: &mut State<'_, '_>,
        method: &str,
        arguments: &[Value],
    ) -> Result<Value, Error> {
        let new = match (method, arguments, self.is_map) {
            ("append", [item], false) => vec![(Value::UNDEFINED, copy(state, item, 0)?)],
            ("extend", [all], false) | ("update", [all], true) => entries(state, all, 0)?,
            ("pop", _, _) => {
                let found = self
                    .position(arguments.first().unwrap_or(&Value::from(-1)))
                    .map(|at| self.entries().remove(at).1);
                return found.or(arguments.get(1).cloned()).ok_or_else(|| {
                    Error::new(ErrorKind::InvalidOperation, "there is nothing to pop")
                });
            }
            _ => return Err(ErrorKind::UnknownMethod.into()),
        };
        for (key, value) in new {
            state.consume_fuel(if self.is_map { self.entries().len() as u64 / 64 } else { 0 })?;
            let existing = if self.is_map { self.position(&key) } else { None };
            match existing {
                Some(at) => self.entries()[at].1 = value,
                None => self.entries().push((key, value)),
            }
        }
        Ok(Value::from(()))
    }
}
