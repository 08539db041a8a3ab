/** @type {(m: number, n: number, board: string[]) => number} */
function solution(m, n, board) {
  // A block is its letter's code, and an empty cell is 0.
  const grid = board.map((row) => [...row].map((c) => c.charCodeAt(0)));
  let removed = 0;
  while (true) {
    // Mark each square with minus signs.
    let found = false;
    for (let y = 1; y < m; y++) {
      for (let x = 1; x < n; x++) {
        const kind = grid[y][x];
        if (kind !== 0 && kind === Math.abs(grid[y][x - 1])
            && kind === Math.abs(grid[y - 1][x])
            && kind === Math.abs(grid[y - 1][x - 1])) {
          grid[y][x] = grid[y][x - 1] = -kind;
          grid[y - 1][x] = grid[y - 1][x - 1] = -kind;
          found = true;
        }
      }
    }
    if (!found) {
      return removed;
    }

    // Count the marks, and copy the rest down.
    for (let x = 0; x < n; x++) {
      let read = m - 1;
      let write = m - 1;
      for (; read >= 0 && grid[read][x] !== 0; read--) {
        if (grid[read][x] < 0) {
          removed++;
        } else {
          grid[write][x] = grid[read][x];
          write--;
        }
      }
      for (let y = write; y > read; y--) {
        grid[y][x] = 0;
      }
    }
  }
}
