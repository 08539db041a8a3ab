function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  for (let answer = 0; ; ) {
    const hit = new Set();
    for (let y = 1; y < m; y++)
      for (let x = 1; x < n; x++)
        if (grid[y][x] && [grid[y - 1][x], grid[y][x - 1], grid[y - 1][x - 1]].every((k) => k === grid[y][x]))
          for (const d of [0, 1, n, n + 1]) hit.add(y * n + x - d);
    if (hit.size === 0) return answer;
    for (let x = 0; x < n; x++) {
      let floor = m - 1;
      for (let y = m - 1; y > 0; y--) {
        if (hit.has(y * n + x)) answer++;
        else grid[floor--][x] = grid[y][x];
      }
      while (floor >= 0) grid[floor--][x] = 0;
    }
  }
}
