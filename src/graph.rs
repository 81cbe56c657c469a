//! Ordering by dependency, without recursion.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// The result of [`order`].
#[derive(Debug)]
pub struct Ordered {
    /// Every vertex once. Each follows all that it needs, unless it is on a cycle.
    pub order: Vec<usize>,
    /// Cycles that share no vertex. Each member needs the next, and the last needs the first.
    pub cycles: Vec<Vec<usize>>,
}

/// Orders the vertices `0..needs.len()`, taking the lowest ready vertex each time.
pub fn order(needs: &[Vec<usize>]) -> Ordered {
    let mut users = vec![Vec::new(); needs.len()];
    for (user, needed) in needs.iter().enumerate() {
        for &vertex in needed {
            users[vertex].push(user);
        }
    }
    let mut unmet: Vec<usize> = needs.iter().map(Vec::len).collect();
    let mut queued: Vec<bool> = unmet.iter().map(|&count| count == 0).collect();
    let mut ready: BinaryHeap<_> = (0..needs.len()).filter(|&v| queued[v]).map(Reverse).collect();
    let mut result = Ordered { order: Vec::with_capacity(needs.len()), cycles: Vec::new() };
    let mut first_stuck = 0;
    loop {
        while let Some(Reverse(vertex)) = ready.pop() {
            result.order.push(vertex);
            for &user in &users[vertex] {
                unmet[user] -= 1;
                if unmet[user] == 0 && !std::mem::replace(&mut queued[user], true) {
                    ready.push(Reverse(user));
                }
            }
        }
        let Some(start) = (first_stuck..needs.len()).find(|&v| !queued[v]) else {
            return result;
        };
        first_stuck = start;
        // Releasing the cycle lets the others, if there are any, be found in the same run.
        let cycle = cycle_from(start, needs, &queued);
        for &vertex in &cycle {
            queued[vertex] = true;
            ready.push(Reverse(vertex));
        }
        result.cycles.push(cycle);
    }
}

/// Every stuck vertex needs another stuck one, so a walk along them must come round.
fn cycle_from(start: usize, needs: &[Vec<usize>], queued: &[bool]) -> Vec<usize> {
    let (mut walk, mut seen, mut vertex) = (Vec::new(), HashMap::new(), start);
    while !seen.contains_key(&vertex) {
        seen.insert(vertex, walk.len());
        walk.push(vertex);
        vertex = needs[vertex].iter().copied().find(|&next| !queued[next]).unwrap_or(vertex);
    }
    let mut cycle = walk.split_off(seen[&vertex]);
    let lowest = (0..cycle.len()).min_by_key(|&i| cycle[i]).unwrap_or(0);
    cycle.rotate_left(lowest);
    cycle
}
