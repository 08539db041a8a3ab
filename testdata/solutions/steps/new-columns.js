function solution(m, n, board) {
  let grid = board.map((row) => [...row]);
  let answer = 0;
  while (true) {
    const hit = grid.map((row) => row.map(() => false));
    for (let i = 0; i < m - 1; i++) {
      for (let j = 0; j < n - 1; j++) {
        const kind = grid[i][j];
        if (kind !== "0" && kind === grid[i][j + 1] && kind === grid[i + 1][j] && kind === grid[i + 1][j + 1]) {
          hit[i][j] = hit[i][j + 1] = hit[i + 1][j] = hit[i + 1][j + 1] = true;
        }
      }
    }
    const count = hit.flat().filter(Boolean).length;
    if (count === 0) return answer;
    answer += count;
    const columns = Array.from({ length: n }, () => Array(m).fill("0"));
    for (let j = 0; j < n; j++) {
      let floor = m;
      for (let i = m - 1; i >= 0; i--) {
        if (!hit[i][j]) {
          floor--;
          columns[j][floor] = grid[i][j];
        }
      }
    }
    grid = grid.map((row, i) => row.map((_, j) => columns[j][i]));
  }
}
