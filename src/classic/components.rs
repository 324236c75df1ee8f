//! Strongly connected components.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

/// The component of each of some rows, numbered so that no arrow leads to a higher one.
pub fn strong_components(rows: usize, arrows: impl Iterator<Item = (u32, u32)>) -> Vec<u32> {
    let mut graph = DiGraph::<(), ()>::with_capacity(rows, 0);
    (0..rows).for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(arrows);
    let mut numbers = vec![0; rows];
    for (number, component) in (0..).zip(kosaraju_scc(&graph)) {
        component.iter().for_each(|row| numbers[row.index()] = number);
    }
    numbers
}
