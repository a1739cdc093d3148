// A plain backtracker, so that the page is not checked by its own engine.

export const peersOf = (cell) =>
  [...Array(81).keys()].filter((other) => {
    const box = (index) => Math.floor(index / 27) * 3 + Math.floor((index % 9) / 3);
    return other !== cell && (Math.floor(other / 9) === Math.floor(cell / 9) || other % 9 === cell % 9 || box(other) === box(cell));
  });

const PEERS = [...Array(81).keys()].map(peersOf);

export const candidates = (grid, cell) => [..."123456789"].filter((digit) => PEERS[cell].every((peer) => grid[peer] !== digit));

export const emptyCells = (grid) => [...grid].flatMap((symbol, cell) => (symbol === "." ? [cell] : []));

/** Every solution of a line, up to two. */
export function solutions(line) {
  const grid = [...line];
  const found = [];
  (function search() {
    const open = emptyCells(grid).map((cell) => ({ cell, digits: candidates(grid, cell) }));
    if (open.length === 0) return void found.push(grid.join(""));
    const { cell, digits } = open.reduce((best, next) => (next.digits.length < best.digits.length ? next : best));
    for (const digit of digits) {
      grid[cell] = digit;
      if (found.length < 2) search();
    }
    grid[cell] = ".";
  })();
  return found;
}
