// Commands for boards that are too long to write out.

function command(piece, size, squares) {
  return `${piece} ${size} ${squares.length} ${squares.flat().join(" ")}`;
}

function seeded(seed) {
  return (below) => (seed = (seed * 48271) % 2147483647) % below;
}

/** About `count` squares blocked at random. */
export function scattered(piece, size, count) {
  const random = seeded(1);
  return command(piece, size, Array.from({ length: count }, () => [random(size) + 1, random(size) + 1]));
}

/** Queens, with the squares blocked that `isBlocked` picks by their row and column. */
export function drawn(size, isBlocked) {
  const lines = Array.from({ length: size }, (_, index) => index + 1);
  const squares = lines.flatMap((row) => lines.map((column) => [row, column]));
  return command("nqueen", size, squares.filter(([row, column]) => isBlocked(row, column)));
}

/** Open only where `count` random placements of rooks stand, so that no line is tighter than another. */
function evenlyOpen(size, count) {
  const random = seeded(2);
  const open = new Set();
  for (let placement = 0; placement < count; placement++) {
    const columns = Array.from({ length: size }, (_, index) => index + 1);
    for (let row = 1; row <= size; row++) open.add(`${row} ${columns.splice(random(columns.length), 1)}`);
  }
  return drawn(size, (row, column) => !open.has(`${row} ${column}`));
}

/** At the edge of solvability, and far too large for a search to finish. */
export const endless = () => evenlyOpen(120, 7);

/** It takes seconds, and is small enough to be a grid. */
export const hard = () => evenlyOpen(64, 7);

/** As many queens as fit among so many walls that the proof is out of reach. */
export const unproven = () => `${scattered("nqueen", 50, 600)} --pieces max --walls`;
