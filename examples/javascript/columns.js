/** @type {(m: number, n: number, board: string[]) => number} */
function solution(m, n, board) {
  // Each column is a list, bottom block first.
  const columns = Array.from({ length: n }, (_, x) =>
    board.map((row) => row[x]).reverse());
  let removed = 0;
  while (true) {
    // Mark each square in a new mask.
    const mask = Array.from({ length: n }, () => Array(m).fill(false));
    let found = false;
    for (let x = 1; x < n; x++) {
      const left = columns[x - 1];
      const right = columns[x];
      const height = Math.min(left.length, right.length);
      for (let y = 1; y < height; y++) {
        const kind = left[y];
        if (kind === left[y - 1] && kind === right[y]
            && kind === right[y - 1]) {
          mask[x][y] = mask[x][y - 1] = true;
          mask[x - 1][y] = mask[x - 1][y - 1] = true;
          found = true;
        }
      }
    }
    if (!found) {
      return removed;
    }

    // Keep only the blocks that are not marked.
    for (let x = 0; x < n; x++) {
      const kept = columns[x].filter((_, y) => !mask[x][y]);
      removed += columns[x].length - kept.length;
      columns[x] = kept;
    }
  }
}
