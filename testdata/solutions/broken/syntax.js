

function solution(m, n, board) { return 0 0 }
