//! The groups, and other sets of squares that hold one piece at most, such as a 2×2 of queens.
//!
//! Only those others that the fractions overfill are worth having. One is grown from a square and a
//! neighbour by adding, the largest fraction first, every square that clashes with all so far.

use std::collections::BTreeSet;

use crate::general::Model;

/// Less than this may be the error of the fractions.
const OVERFULL: f32 = 1.05;

/// How many neighbours of a square get a turn as the first to join it.
const MOST_SECONDS: usize = 16;

pub struct Cliques {
    /// The groups under their own numbers, and then the others. Each is sorted.
    pub list: Vec<Vec<usize>>,
    known: BTreeSet<Vec<usize>>,
}

impl Cliques {
    pub fn new(model: &Model) -> Self {
        let groups = model.groups.iter().map(|group| &group.members);
        Self { list: groups.cloned().collect(), known: BTreeSet::new() }
    }

    /// Adds the most overfilled clique that is found through the square, if any. Returns the work.
    pub fn look_around(&mut self, model: &Model, fractions: &[f32], square: usize) -> u64 {
        let mut neighbours = Vec::from_iter(model.clashing(square));
        neighbours.sort_unstable();
        neighbours.dedup();
        neighbours.sort_by(|&a, &b| fractions[b].total_cmp(&fractions[a]));
        let loaded = Vec::from_iter(neighbours.iter().copied().filter(|&it| fractions[it] > 0.0));
        let seconds = &loaded[..loaded.len().min(MOST_SECONDS)];

        let load = |clique: &Vec<usize>| clique.iter().map(|&it| fractions[it]).sum::<f32>();
        let cliques = Vec::from_iter(
            seconds.iter().map(|&second| grown(model, vec![square, second], &loaded)),
        );
        let comparisons: usize = cliques.iter().map(|it| loaded.len() + it.len().pow(2) / 2).sum();
        let fullest = cliques.into_iter().max_by(|a, b| load(a).total_cmp(&load(b)));
        if let Some(clique) = fullest.filter(|it| load(it) > OVERFULL) {
            let mut clique = grown(model, clique, &neighbours);
            clique.sort_unstable();
            if self.known.insert(clique.clone()) {
                self.list.push(clique);
            }
        }
        (10 + neighbours.len() + comparisons) as u64
    }
}

fn grown(model: &Model, mut clique: Vec<usize>, candidates: &[usize]) -> Vec<usize> {
    for &candidate in candidates {
        if clique.iter().all(|&it| it != candidate && model.clash(it, candidate)) {
            clique.push(candidate);
        }
    }
    clique
}
