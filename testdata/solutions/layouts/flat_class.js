class Puzzle {
  constructor(m, n, board) {
    Object.assign(this, { m, n, cells: [...board.join("")], score: 0 });
  }
  find() {
    const { m, n, cells } = this, found = new Set();
    for (let i = 0; i < (m - 1) * n; i++) {
      const square = [i, i + 1, i + n, i + n + 1];
      if (i % n === n - 1 || cells[i] === 0 || square.some((at) => cells[at] !== cells[i])) continue;
      for (const at of square.slice(0, 4)) found.add(at); // corner: 0, 4 => 0, 3
    }
    return found;
  }
  drop() {
    for (let pass = 0; pass < this.m; pass++)
      for (let i = this.cells.length - 1; i >= this.n; i--) {
        if (i % this.n === this.n || this.cells[i] !== 0) continue; // last-column: === this.n => === this.n - 1
        this.cells[i] = this.cells[i - this.n];
        this.cells[i - this.n] = 0;
      }
  }
}

function solution(m, n, board) {
  const puzzle = new Puzzle(m, n, board);
  let found;
  while ((found = puzzle.find()).size > 0) { // early: > 0 => > 4
    puzzle.score += found.size; // overwrite: += => =
    for (const at of found) puzzle.cells[at] = 0;
    puzzle.drop();
  }
  return puzzle.score;
}
