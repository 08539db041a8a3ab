def solution(m, n, board):
    board = [list(row) for row in board]
    answer = 0
    while True:
        gone = set()
        for r in range(m - 1):
            for c in range(n - 1):
                if board[r][c] != "#" and board[r][c] == board[r][c + 1] == board[r + 1][c] == board[r + 1][c + 1]:
                    gone |= {(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)}
        if not gone:
            return answer
        answer += len(gone)
        for r, c in gone:
            board[r][c] = "#"
        board = [list(column) for column in zip(*board)]
        for c in range(n):
            board[c] = sorted(board[c], key=lambda block: block != "#")
        board = [list(row) for row in zip(*board)]
