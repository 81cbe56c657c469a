//! Each command at a usual size and at ten times that.
//!
//! A command has a module of shapes, which is listed in `COMMANDS`.

mod check;
mod deploy;
mod diff;
mod graph;
mod import;
mod manifests;
mod shape;
mod templates;

use std::cell::Cell;
use std::path::Path;

use anyhow::{Result, ensure};

use super::measure::{Contender, at_most, measure, verdict};
use shape::Shape;

const COMMANDS: &[(&str, &[Shape])] = &[
    ("check", check::SHAPES),
    ("diff", diff::SHAPES),
    ("graph", graph::SHAPES),
    ("import", import::SHAPES),
    ("manifests", manifests::SHAPES),
    ("deploy", deploy::SHAPES),
];

const FACTOR: usize = 10;
const MAX_RATIO: f64 = 15.0;
const RUNS: usize = 5;

/// What one run took.
struct Cost {
    seconds: f64,
    mib: f64,
    /// What it added to its folder.
    bytes: u64,
}

/// How many times as much the large run took.
struct Ratios {
    time: f64,
    memory: f64,
    storage: Option<f64>,
}

impl Ratios {
    fn between(usual: &Cost, large: &Cost) -> Self {
        Self {
            time: large.seconds / usual.seconds,
            memory: large.mib / usual.mib,
            storage: (usual.bytes > 0).then(|| large.bytes as f64 / usual.bytes as f64),
        }
    }

    fn are_met(&self) -> bool {
        [self.time, self.memory].into_iter().chain(self.storage).all(|ratio| ratio <= MAX_RATIO)
    }
}

pub fn run() -> Result<()> {
    println!("\n## Growth\n");
    println!(
        "| | sizes | median | peak memory | time ratio | memory ratio \
         | storage ratio | at most {MAX_RATIO} |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: | --- |");
    let (mut targets, mut missed) = (Vec::new(), Vec::new());
    for (command, shapes) in COMMANDS {
        for shape in *shapes {
            let name = format!("{command}: {}", shape.name);
            let [usual, large] = costs(shape)?;
            let ratios = Ratios::between(&usual, &large);
            print_row(&name, shape.usual, [&usual, &large], &ratios);
            if !ratios.are_met() || shape.max_seconds.is_some_and(|target| large.seconds > target) {
                missed.push(name.clone());
            }
            if let Some(target) = shape.max_seconds {
                targets.push((
                    format!("{name}, in seconds at {}", shape.usual * FACTOR),
                    large.seconds,
                    target,
                ));
            }
        }
    }
    println!();
    for (what, seconds, target) in targets {
        at_most(&what, seconds, target);
    }
    ensure!(missed.is_empty(), "these miss their target: {}", missed.join("; "));
    Ok(())
}

fn costs(shape: &Shape) -> Result<[Cost; 2]> {
    let input_bytes = [Cell::new(0), Cell::new(0)];
    let contender = |size: usize, index: usize| {
        let input_bytes = &input_bytes[index];
        let prepare = move |folder: &Path| {
            let mut command = (shape.prepare)(folder, size)?;
            command.current_dir(folder);
            input_bytes.set(bytes_in(folder)?);
            Ok(command)
        };
        Contender::new(shape.name, RUNS, prepare).accepting(shape.exit_codes)
    };
    let measured = measure([contender(shape.usual, 0), contender(shape.usual * FACTOR, 1)])?;
    let cost = |index: usize| -> Result<Cost> {
        let own = &measured[index];
        let bytes = bytes_in(&own.out)?.saturating_sub(input_bytes[index].get());
        Ok(Cost { seconds: own.seconds, mib: own.mib, bytes })
    };
    Ok([cost(0)?, cost(1)?])
}

fn bytes_in(folder: &Path) -> Result<u64> {
    let mut bytes = 0;
    for entry in folder.read_dir()? {
        let entry = entry?;
        let metadata = entry.metadata()?;
        bytes += if metadata.is_dir() { bytes_in(&entry.path())? } else { metadata.len() };
    }
    Ok(bytes)
}

fn print_row(name: &str, size: usize, [usual, large]: [&Cost; 2], ratios: &Ratios) {
    let Ratios { time, memory, storage } = ratios;
    let cells = [
        name.to_owned(),
        format!("{size}, {}", size * FACTOR),
        format!("{:.0}, {:.0} ms", usual.seconds * 1e3, large.seconds * 1e3),
        format!("{:.0}, {:.0} MiB", usual.mib, large.mib),
        format!("{time:.1}"),
        format!("{memory:.1}"),
        storage.map(|ratio| format!("{ratio:.1}")).unwrap_or_default(),
        verdict(ratios.are_met()).to_owned(),
    ];
    println!("| {} |", cells.join(" | "));
}
