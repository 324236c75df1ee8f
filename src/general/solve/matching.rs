//! A largest matching of one family's groups with another's, where the edges are the free squares.
//!
//! Where each group holds one piece, no more fit than it has squares. With only two families, its
//! squares are a placement.
//! It grows by Hopcroft and Karp's method, in O(squares · √groups). The last search for a longer
//! chain marks as many groups that cover every square (König's theorem), which is the proof.

use crate::general::Model;
use crate::puzzle::Group;

const UNREACHED: u32 = u32::MAX;

pub struct Matching<'a> {
    model: &'a Model,
    /// The near family and the far one.
    families: [usize; 2],
    near_groups: Vec<usize>,
    /// The matched square of each group.
    matched: Vec<Option<usize>>,
    /// For a near group, the length of the shortest chain to it from an unmatched one.
    depths: Vec<u32>,
    pub work: u64,
}

impl<'a> Matching<'a> {
    pub fn largest(model: &'a Model, families: [usize; 2]) -> Self {
        let count = model.groups.len();
        let is_near = |&group: &usize| model.groups[group].family == families[0];
        let mut matching = Self {
            model,
            families,
            near_groups: (0..count).filter(is_near).collect(),
            matched: vec![None; count],
            depths: vec![UNREACHED; count],
            work: 0,
        };
        loop {
            matching.work += 1 + model.squares.len() as u64 / 2;
            let starts = matching.measure_depths();
            let mut tried = vec![0; count];
            let grown = starts.iter().filter(|&&it| matching.grow_from(it, &mut tried)).count();
            if grown == 0 {
                return matching;
            }
        }
    }

    pub fn squares(&self) -> Vec<usize> {
        self.near_groups.iter().filter_map(|&group| self.matched[group]).collect()
    }

    /// One group of each matched square. Every free square lies in one of them.
    pub fn cover(&self) -> Vec<&'a Group> {
        let covering = |square| match self.ends(square) {
            [near, _] if self.depths[near] == UNREACHED => near,
            [_, far] => far,
        };
        self.squares().into_iter().map(|it| &self.model.groups[covering(it)]).collect()
    }

    /// For each unmatched near group, the near groups that chains reach from it, and the far groups that
    /// hold all their squares, which are one fewer (Hall's theorem). Both are in order.
    pub fn hall_sets(&self) -> impl Iterator<Item = [Vec<&'a Group>; 2]> + '_ {
        let groups = &self.model.groups;
        self.near_groups.iter().filter(|&&it| self.matched[it].is_none()).map(move |&start| {
            let mut is_reached = vec![false; groups.len()];
            let mut pending = vec![start];
            while let Some(group) = pending.pop() {
                is_reached[group] = true;
                for &square in &groups[group].members {
                    if !std::mem::replace(&mut is_reached[self.ends(square)[1]], true) {
                        pending.extend(self.displaced_by(square));
                    }
                }
            }
            self.families.map(|family| {
                let reached = groups.iter().zip(&is_reached).filter(|&(_, &is_reached)| is_reached);
                reached.map(|(group, _)| group).filter(|it| it.family == family).collect()
            })
        })
    }

    fn ends(&self, square: usize) -> [usize; 2] {
        self.families.map(|family| self.model.groups_of(square)[family])
    }

    /// The near group that would have to give way, if the square were matched.
    fn displaced_by(&self, square: usize) -> Option<usize> {
        self.matched[self.ends(square)[1]].map(|it| self.ends(it)[0])
    }

    /// Returns the unmatched near groups.
    fn measure_depths(&mut self) -> Vec<usize> {
        let unmatched = self.near_groups.iter().copied().filter(|&it| self.matched[it].is_none());
        let starts = Vec::from_iter(unmatched);
        self.depths.fill(UNREACHED);
        starts.iter().for_each(|&it| self.depths[it] = 0);
        let mut queue = starts.clone();
        let mut done = 0;
        while let Some(&group) = queue.get(done) {
            done += 1;
            for &square in &self.model.groups[group].members {
                if let Some(next) = self.displaced_by(square)
                    && self.depths[next] == UNREACHED
                {
                    self.depths[next] = self.depths[group] + 1;
                    queue.push(next);
                }
            }
        }
        starts
    }

    /// Looks for a chain that ends at an unmatched far group, and shifts the matching along it.
    /// `tried` counts the squares of each near group that lead nowhere new.
    fn grow_from(&mut self, start: usize, tried: &mut [usize]) -> bool {
        let mut chain = Vec::new();
        let mut group = start;
        loop {
            let Some(&square) = self.model.groups[group].members.get(tried[group]) else {
                let Some(earlier) = chain.pop() else { return false };
                group = self.ends(earlier)[0];
                continue;
            };
            tried[group] += 1;
            match self.displaced_by(square) {
                Some(next) if self.depths[next] == self.depths[group] + 1 => {
                    chain.push(square);
                    group = next;
                }
                Some(_) => {}
                None => {
                    chain.push(square);
                    break;
                }
            }
        }
        for square in chain {
            self.ends(square).into_iter().for_each(|group| self.matched[group] = Some(square));
        }
        true
    }
}
