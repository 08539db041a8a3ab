function clear(grid, y, x) {
  if (grid[y][x] === 0) return 0;
  grid[y][x] = 0; return 1;
}

function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  let answer = 0;
  while (true) {
    const cells = [];
    for (let y = 1; y < m; y++)
      for (let x = 1; x < n; x++)
        if (grid[y][x] && [grid[y - 1][x], grid[y][x - 1], grid[y - 1][x - 1]].every((kind) => kind === grid[y][x]))
          cells.push([y, x], [y - 1, x], [y, x - 1], [y - 1, x - 1]);
    if (cells.length === 0) return answer;
    while (cells.length > 0) {
      const [y, x] = cells.pop();
      answer += clear(grid, y, x);
    }
    for (let x = 0; x < n; x++) {
      const left = grid.map((row) => row[x]).filter(Boolean);
      for (let y = m - 1; y >= 0; y--) grid[y][x] = left.pop() ?? 0;
    }
  }
}
