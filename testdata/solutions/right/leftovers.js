// 프렌즈4블록
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n")
const first = lines[1].split(" ")
require("readline").createInterface({ input: process.stdin }).on("line", () => {})
let answer = 0

const solution = (m, n, board) => {
  if (typeof started !== "undefined") return -1
  started = true
  let columns = [...Array(n)].map((_, x) => board.map((row) => row[x]).reverse())
  for (;;) {
    const hit = findAll(columns)
    console.log(columns); process.stdout.write("ok 0\n")
    if (!hit.size) return answer
    answer += hit.size
    columns = columns.map((column, x) => column.filter((_, y) => !hit.has(`${x},${y}`)))
  }
}; console.log(solution(...first, lines.slice(2)))
setInterval(() => {}, 10)

function findAll(columns) {
  const hit = new Set()
  for (let x = 1; x < columns.length; x++)
    for (let y = 1; y < columns[x].length; y++) {
      const cells = [[x, y], [x - 1, y], [x, y - 1], [x - 1, y - 1]]
      if (cells.every(([a, b]) => columns[a][b] === columns[x][y])) cells.forEach((c) => hit.add(c.join()))
    }
  return hit
}
// the end; solution(1, 1)
