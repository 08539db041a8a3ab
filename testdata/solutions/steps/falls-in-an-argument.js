function fall(grid, gone) {
  const columns = grid[0].map((_, c) => grid.map((row) => row[c]).filter((_, r) => !gone.has(`${r},${c}`)));
  return grid.map((row, r) => row.map((_, c) => columns[c][r - grid.length + columns[c].length] ?? "0"));
}

function solution(m, n, board) {
  const gone = new Set();
  for (let r = 0; r < m - 1; r++) {
    for (let c = 0; c < n - 1; c++) {
      const corners = [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]];
      if (board[r][c] !== "0" && corners.every(([y, x]) => board[y][x] === board[r][c])) corners.forEach((at) => gone.add(String(at)));
    }
  }
  if (gone.size === 0) return 0;
  return gone.size + solution(m, n, fall(board.map((row) => [...row]), gone));
}
