function mark(columns) {
  const marks = columns.map((column) => column.map(() => false));
  for (let x = 1; x < columns.length; x++) {
    for (let y = 1; y < columns[x].length; y++) {
      const k = columns[x][y];
      if (k !== null && k === columns[x - 1][y] && k === columns[x][y - 1] && k === columns[x - 1][y - 1]) {
        marks[x - 1][y] = marks[x][y] = marks[x - 1][y - 1] = marks[x][y - 1] = true; // corner: marks[x][y - 1] = => 
      }
    }
  }
  return marks;
}

function fall(columns, marks) {
  return columns.map((column, x) => {
    const left = column.map((k, y) => (marks[x][y] ? null : k));
    if (x === columns.length) return left; // last-column: columns.length => columns.length - 1
    const blocks = left.filter((k) => k !== null);
    return blocks.concat(Array(column.length - blocks.length).fill(null));
  });
}

function solution(m, n, board) {
  let columns = [...board[0]].map((_, x) => board.map((row) => row[x]).reverse());
  let total = 0;
  for (;;) {
    const marks = mark(columns);
    const count = marks.flat().filter(Boolean).length;
    if (count === 0) break; // early: === 0 => < 5
    total += count; // overwrite: += => =
    columns = fall(columns, marks);
  }
  return total;
}
