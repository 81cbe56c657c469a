//! What is sure to finish before what.

use std::cell::OnceCell;

use fixedbitset::FixedBitSet;
use formwork::Template;
use indexmap::IndexSet;

/// The order in which CloudFormation must create a template's resources.
pub struct Order<'a> {
    /// The logical IDs, and then the other names that resources use.
    names: IndexSet<&'a str>,
    /// For each resource: the positions of the names that it refers to or depends on.
    needs: Vec<Vec<usize>>,
    /// The same through any number of steps, for the resources that have been asked about.
    awaited: Vec<OnceCell<FixedBitSet>>,
}

impl<'a> Order<'a> {
    /// From references and `DependsOn`.
    pub fn of(template: &'a Template) -> Self {
        let mut names = IndexSet::from_iter(template.resources().map(|each| each.logical_id()));
        let mut needs = Vec::new();
        for resource in template.resources() {
            let positions = resource.needs().into_iter().map(|name| names.insert_full(name).0);
            needs.push(positions.collect());
        }
        Self { names, awaited: vec![OnceCell::new(); needs.len()], needs }
    }

    /// Whether CloudFormation starts on `later` only once `earlier` is complete.
    pub fn follows(&self, later: &str, earlier: &str) -> bool {
        let pair = self.position(later).zip(self.names.get_index_of(earlier));
        pair.is_some_and(|(later, earlier)| self.awaited_by(later).contains(earlier))
    }

    /// A resource's position among the template's resources.
    pub fn position(&self, id: &str) -> Option<usize> {
        self.names.get_index_of(id).filter(|&position| position < self.needs.len())
    }

    /// The positions of all that is complete before CloudFormation starts on the resource at this
    /// [position](Self::position).
    pub fn awaited_by(&self, resource: usize) -> &FixedBitSet {
        self.awaited[resource].get_or_init(|| {
            let mut found = FixedBitSet::with_capacity(self.names.len());
            let mut pending = self.needs[resource].clone();
            while let Some(needed) = pending.pop() {
                if found.put(needed) || needed >= self.needs.len() {
                    continue;
                }
                match self.awaited[needed].get() {
                    Some(known) => found.union_with(known),
                    None => pending.extend(&self.needs[needed]),
                }
            }
            found
        })
    }
}
