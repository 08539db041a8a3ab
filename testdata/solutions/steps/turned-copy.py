def drop(board):
    columns = [list(column) for column in zip(*board)]
    for j in range(len(columns)):
        kept = [block for block in columns[j] if block != '0']
        columns[j] = ['0'] * (len(board) - len(kept)) + kept
    return [list(row) for row in zip(*columns)]


def solution(m, n, board):
    board = [list(row) for row in board]
    answer = 0
    while True:
        gone = set()
        for i in range(m - 1):
            for j in range(n - 1):
                if board[i][j] != '0' and board[i][j] == board[i][j + 1] == board[i + 1][j] == board[i + 1][j + 1]:
                    gone |= {(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)}
        if not gone:
            return answer
        answer += len(gone)
        for i, j in gone:
            board[i][j] = '0'
        board = drop(board)
