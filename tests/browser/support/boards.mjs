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

/** Excluded diagonals at the edge of solvability, on a board far too large for a search to finish. */
export function endless() {
  const [size, random] = [60, seeded(1)];
  const excluded = new Set();
  while (excluded.size < size) excluded.add(random(4 * size));
  const lines = Array.from({ length: size }, (_, index) => index + 1);
  const squares = lines.flatMap((row) => lines.map((column) => [row, column]));
  const isBlocked = ([row, column]) => excluded.has(row + column) || excluded.has(3 * size + row - column);
  return command("nqueen", size, squares.filter(isBlocked));
}
