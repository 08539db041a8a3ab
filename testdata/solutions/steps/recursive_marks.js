function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  let answer = 0;
  for (;;) {
    const gone = grid.map((row) => row.map(() => false));
    // It marks on the way back, when y and x must be those of the outer call again.
    const search = (y, x) => {
      if (y + 1 >= m) return;
      if (x + 2 < n) search(y, x + 1);
      else search(y + 1, 0);
      const kind = grid[y][x];
      if (kind && kind === grid[y][x + 1] && kind === grid[y + 1][x] && kind === grid[y + 1][x + 1]) {
        gone[y][x] = gone[y][x + 1] = gone[y + 1][x] = gone[y + 1][x + 1] = true;
      }
    };
    search(0, 0);
    const count = gone.flat().filter(Boolean).length;
    if (count === 0) return answer;
    answer += count;
    for (let x = 0; x < n; x++) {
      const left = grid.map((row) => row[x]).filter((_, y) => !gone[y][x]);
      for (let y = m - 1; y >= 0; y--) grid[y][x] = left.pop();
    }
  }
}
