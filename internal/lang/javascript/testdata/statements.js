#!/usr/bin/env node
"use strict";
const SIZE = 2, { a, b: [c] } = settings(); // (
(function () {})();
class Game {
  constructor() { this.rows = []; }
  static fall(board) { return board; }
}
const play = (m, n, board) => {
  let answer = 0;
  outer: for (let y = 0; y < m; y++) for (const kind of board[y]) if (kind) continue outer; else answer++;
  for (const y in board) {}
  for (;;) break;
  while ((answer) > 9) answer--;
  do answer++; while (false);
  switch (m) { case 1: { const one = 1; } default: answer = Game.fall(board).map((row) => row.length); }
  try { answer++; } catch (error) { return 0; }
  return answer;
};
console.log(play(2, 2, ["AA", "AA"]));
