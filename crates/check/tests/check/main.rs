//! The reader and the rules.

mod changes;
mod corpus;
mod findings;
mod include;
mod near_misses;
mod reader;
mod rules;
mod templates;
mod variants;
