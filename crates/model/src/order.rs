//! What is sure to finish before what.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use formwork::Template;

/// The order in which CloudFormation must create a template's resources.
pub struct Order<'a> {
    /// By logical ID: the names that the resource refers to or depends on.
    needs: HashMap<&'a str, Vec<&'a str>>,
    /// The same through any number of steps, for the resources that have been asked about.
    awaited: RefCell<HashMap<&'a str, HashSet<&'a str>>>,
}

impl<'a> Order<'a> {
    /// From references and `DependsOn`.
    pub fn of(template: &'a Template) -> Self {
        let needs = template.resources().map(|resource| (resource.logical_id(), resource.needs()));
        Self { needs: needs.collect(), awaited: RefCell::default() }
    }

    /// Whether CloudFormation starts on `later` only once `earlier` is complete.
    pub fn follows(&self, later: &str, earlier: &str) -> bool {
        let Some((&later, _)) = self.needs.get_key_value(later) else { return false };
        let mut awaited = self.awaited.borrow_mut();
        awaited.entry(later).or_insert_with(|| self.all_needs(later)).contains(earlier)
    }

    fn all_needs(&self, id: &'a str) -> HashSet<&'a str> {
        let (mut found, mut pending) = (HashSet::new(), vec![id]);
        while let Some(id) = pending.pop() {
            for &needed in self.needs.get(id).into_iter().flatten() {
                if found.insert(needed) {
                    pending.push(needed);
                }
            }
        }
        found
    }
}
