//! The reader and the rules.

mod convert;
mod corpus;
mod diff;
mod findings;
mod graph;
mod import;
mod near_misses;
mod reader;
mod rules;
mod templates;
mod variants;
