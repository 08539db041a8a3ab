def solution(m, n, board):
    board = [list(row) for row in board]
    answer = 0
    while True:
        hit = set()
        for i in range(m - 1):
            for j in range(n - 1):
                if board[i][j] != " " and board[i][j] == board[i + 1][j] == board[i][j + 1] == board[i + 1][j + 1]:
                    hit.update([(i, j), (i + 1, j), (i, j + 1), (i + 1, j + 1)])
        if not hit:
            return answer
        answer += len(hit)
        for i, j in hit:
            board[i][j] = " "
        moved = True
        if moved:
            moved = False
            for i in range(m - 1):
                for j in range(n):
                    if board[i][j] != " " and board[i + 1][j] == " ":
                        board[i + 1][j], board[i][j] = board[i][j], " "
                        moved = True
