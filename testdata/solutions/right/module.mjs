import assert from "node:assert";

export function solution(m, n, board) {
  board = board.map((row) => row.split(""));
  for (let total = 0; ; ) {
    const hit = [];
    for (let i = 0; i < m - 1; i++)
      for (let j = 0; j < n - 1; j++) {
        const k = board[i][j];
        if (k && k === board[i][j + 1] && k === board[i + 1][j] && k === board[i + 1][j + 1]) hit.push([i, j]);
      }
    if (hit.length === 0) return board.flat().filter((k) => !k).length + total;
    for (const [i, j] of hit) board[i][j] = board[i][j + 1] = board[i + 1][j] = board[i + 1][j + 1] = 0;
    for (let j = 0; j < n; j++) {
      const left = board.map((row) => row[j]).filter(Boolean);
      for (let i = m - 1; i >= 0; i--) board[i][j] = left.pop() ?? 0;
    }
  }
}

assert.equal(solution(2, 2, ["AA", "AA"]), 4);
