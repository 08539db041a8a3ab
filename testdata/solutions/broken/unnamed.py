def solve(m, n, board):
    return 0
