function solution(m, n, board) {
  return board[m].length;
}
