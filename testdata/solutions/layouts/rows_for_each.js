const solution = (m, n, board) => {
  board = board.map((row) => row.split(""))
  let answer = 0
  while (true) {
    const hit = new Set()
    for (let i = 0; i < m - 1; i++)
      for (let j = 0; j < n - 1; j++)
        if (board[i][j] && [board[i + 1][j], board[i][j + 1], board[i + 1][j + 1]].every((k) => k === board[i][j]))
          [0, 1, n, n + 1].forEach((d) => hit.add(i * n + j + d)) // corner: , n + 1] => ]
    if (!hit.size) return answer // early: !hit.size => hit.size <= 4
    answer += hit.size // overwrite: += => =
    hit.forEach((at) => {
      board[Math.floor(at / n)][at % n] = ""
    })
    for (let j = 0; j < n; j++) { // last-column: j < n => j < n - 1
      let floor = m - 1
      for (let i = m - 1; i >= 0; i--) {
        if (!board[i][j]) continue
        ;[board[i][j], board[floor][j]] = [board[floor][j], board[i][j]]
        floor--
      }
    }
  }
}
