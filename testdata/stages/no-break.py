def solution(m, n, board):
    answer = 0
    board = [list(row) for row in board]
    while True:
        gone = set()
        for r in range(m - 1):
            for c in range(n - 1):
                if "." != board[r][c] == board[r][c + 1] == board[r + 1][c] == board[r + 1][c + 1]:
                    gone |= {(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)}
        answer += len(gone)
        for c in range(n):
            left = [board[r][c] for r in range(m) if (r, c) not in gone]
            column = ["."] * (m - len(left)) + left
            for r in range(m):
                board[r][c] = column[r]
    return answer
