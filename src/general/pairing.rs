//! Splits the free squares of knights into as many pairs as can be, each a knight's move apart.
//!
//! A knight attacks only the other colour, so the pairs are a matching of light squares with dark ones.
//! Each pair holds one knight at most. The squares outside the matching's cover are safe from each other,
//! and there is one in every pair and on every single square. So that many knights are the most.

use super::matching::Matching;
use crate::puzzle::{Group, Square, Unit};

pub struct Pairing {
    /// Family 0 has the pairs and the single squares, and family 1 every other knight's move.
    pub groups: Vec<Group>,
    pub knights: Vec<usize>,
}

impl Pairing {
    /// Each knight's move between free squares must be among the groups.
    pub fn new(squares: &[Square], mut moves: Vec<Group>) -> Self {
        moves.retain(|it| it.members.len() == 2);
        let is_light =
            |square: usize| (squares[square].row + squares[square].column).is_multiple_of(2);
        let light_first =
            |it: &Group| [0, 1].map(|end| it.members[end ^ usize::from(!is_light(it.members[0]))]);
        let ends = Vec::from_iter(moves.iter().map(light_first));
        let mut edges = vec![Vec::new(); squares.len()];
        ends.iter().enumerate().for_each(|(edge, &[light, _])| edges[light].push(edge));
        let edges =
            edges.iter().enumerate().map(|(square, it)| is_light(square).then_some(&it[..]));
        let matching = Matching::largest(edges.collect(), ends);

        let [mut is_single, mut has_knight] = [(); 2].map(|()| vec![true; squares.len()]);
        matching.cover().for_each(|square| has_knight[square] = false);
        moves.iter_mut().for_each(|it| it.family = 1);
        for edge in matching.matched_edges() {
            moves[edge].family = 0;
            moves[edge].members.iter().for_each(|&it| is_single[it] = false);
        }
        let single = |it: usize| Group::of_one(Unit::Pair([squares[it]; 2]), 0, vec![it]);
        moves.extend((0..squares.len()).filter(|&it| is_single[it]).map(single));
        moves.sort_by_key(|it| (it.family, it.unit));
        Self { groups: moves, knights: (0..squares.len()).filter(|&it| has_knight[it]).collect() }
    }
}
