//! A largest matching of a graph with two sides, a near one and a far one.
//!
//! It grows by Hopcroft and Karp's method, in O(edges · √vertices). The last search for a longer chain
//! marks as many vertices that cover every edge (König's theorem), which is the proof.

const UNREACHED: u32 = u32::MAX;

pub struct Matching<'a> {
    /// The edges of each near vertex. A far vertex has none here.
    edges: Vec<Option<&'a [usize]>>,
    /// The near end and the far end of each edge.
    ends: Vec<[usize; 2]>,
    /// The matched edge of each vertex.
    matched: Vec<Option<usize>>,
    /// For a near vertex, the length of the shortest chain to it from an unmatched one.
    depths: Vec<u32>,
    pub work: u64,
}

impl<'a> Matching<'a> {
    pub fn largest(edges: Vec<Option<&'a [usize]>>, ends: Vec<[usize; 2]>) -> Self {
        let count = edges.len();
        let mut matching = Self {
            edges,
            ends,
            matched: vec![None; count],
            depths: vec![UNREACHED; count],
            work: 0,
        };
        loop {
            matching.work += 1 + matching.ends.len() as u64 / 2;
            let starts = matching.measure_depths();
            let mut tried = vec![0; count];
            if starts.iter().filter(|&&it| matching.grow_from(it, &mut tried)).count() == 0 {
                return matching;
            }
        }
    }

    pub fn matched_edges(&self) -> impl Iterator<Item = usize> {
        self.near().filter_map(|vertex| self.matched[vertex])
    }

    /// One end of each matched edge. Every edge has an end among them.
    pub fn cover(&self) -> impl Iterator<Item = usize> {
        self.matched_edges().map(|edge| match self.ends[edge] {
            [near, _] if self.depths[near] == UNREACHED => near,
            [_, far] => far,
        })
    }

    /// For each unmatched near vertex, the near vertices that chains reach from it, and the far ends of all
    /// their edges, which are one fewer (Hall's theorem). Both are in order.
    pub fn hall_sets(&self) -> impl Iterator<Item = [Vec<usize>; 2]> {
        self.unmatched().map(|start| {
            let mut is_reached = vec![false; self.edges.len()];
            let mut pending = vec![start];
            while let Some(vertex) = pending.pop() {
                is_reached[vertex] = true;
                for &edge in self.edges_of(vertex) {
                    if !std::mem::replace(&mut is_reached[self.ends[edge][1]], true) {
                        pending.extend(self.displaced_by(edge));
                    }
                }
            }
            let reached = (0..is_reached.len()).filter(|&it| is_reached[it]);
            reached.partition(|&it| self.edges[it].is_some()).into()
        })
    }

    fn near(&self) -> impl Iterator<Item = usize> {
        (0..self.edges.len()).filter(|&it| self.edges[it].is_some())
    }

    fn unmatched(&self) -> impl Iterator<Item = usize> {
        self.near().filter(|&it| self.matched[it].is_none())
    }

    fn edges_of(&self, vertex: usize) -> &'a [usize] {
        self.edges[vertex].unwrap_or_default()
    }

    /// The near vertex that would have to give way, if the edge were matched.
    fn displaced_by(&self, edge: usize) -> Option<usize> {
        self.matched[self.ends[edge][1]].map(|it| self.ends[it][0])
    }

    /// Returns the unmatched near vertices.
    fn measure_depths(&mut self) -> Vec<usize> {
        let starts = Vec::from_iter(self.unmatched());
        self.depths.fill(UNREACHED);
        starts.iter().for_each(|&it| self.depths[it] = 0);
        let mut queue = starts.clone();
        let mut done = 0;
        while let Some(&vertex) = queue.get(done) {
            done += 1;
            for &edge in self.edges_of(vertex) {
                if let Some(next) = self.displaced_by(edge)
                    && self.depths[next] == UNREACHED
                {
                    self.depths[next] = self.depths[vertex] + 1;
                    queue.push(next);
                }
            }
        }
        starts
    }

    /// Looks for a chain that ends at an unmatched far vertex, and shifts the matching along it.
    /// `tried` counts the edges of each near vertex that lead nowhere new.
    fn grow_from(&mut self, start: usize, tried: &mut [usize]) -> bool {
        let mut chain: Vec<usize> = Vec::new();
        let mut vertex = start;
        loop {
            let Some(&edge) = self.edges_of(vertex).get(tried[vertex]) else {
                let Some(earlier) = chain.pop() else { return false };
                vertex = self.ends[earlier][0];
                continue;
            };
            tried[vertex] += 1;
            match self.displaced_by(edge) {
                Some(next) if self.depths[next] == self.depths[vertex] + 1 => {
                    chain.push(edge);
                    vertex = next;
                }
                Some(_) => {}
                None => {
                    chain.push(edge);
                    break;
                }
            }
        }
        for edge in chain {
            self.ends[edge].into_iter().for_each(|vertex| self.matched[vertex] = Some(edge));
        }
        true
    }
}
