/** @type {(m: number, n: number, board: string[]) => number} */
function solution(m, n, board) {
  // A block is its letter's code, and an empty cell is 0.
  const grid = board.map((row) => [...row].map((c) => c.charCodeAt(0)));
  let removed = 0;
  while (true) {
    // Collect the top left corner of each square.
    const queue = [];
    for (let y = 0; y < m - 1; y++) {
      for (let x = 0; x < n - 1; x++) {
        const kind = grid[y][x];
        if (kind !== 0 && kind === grid[y][x + 1]
            && kind === grid[y + 1][x]
            && kind === grid[y + 1][x + 1]) {
          queue.push([y, x]);
        }
      }
    }
    if (queue.length === 0) {
      return removed;
    }

    // Mark their cells, and count each only once.
    for (const [y, x] of queue) {
      for (let row = y; row <= y + 1; row++) {
        for (let col = x; col <= x + 1; col++) {
          if (grid[row][col] !== -1) {
            grid[row][col] = -1;
            removed++;
          }
        }
      }
    }

    // From the top down, shift the blocks over each mark.
    for (let y = 0; y < m; y++) {
      for (let x = 0; x < n; x++) {
        if (grid[y][x] === -1) {
          for (let row = y; row > 0; row--) {
            grid[row][x] = grid[row - 1][x];
          }
          grid[0][x] = 0;
        }
      }
    }
  }
}
