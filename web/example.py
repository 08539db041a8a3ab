# %s
def solution(m, n, board):
    answer = 0
    board = [list(row) for row in board]

    while True:
        # %s
        remove = set()
        for i in range(m - 1):
            for j in range(n - 1):
                block = board[i][j]
                if block == ' ':
                    continue
                if block == board[i][j + 1] == board[i + 1][j] == board[i + 1][j + 1]:
                    remove.add((i, j))
                    remove.add((i, j + 1))
                    remove.add((i + 1, j))
                    remove.add((i + 1, j + 1))

        if len(remove) == 0:
            break
        answer += len(remove)

        # %s
        for i, j in sorted(remove):
            for k in range(i, 0, -1):
                board[k][j] = board[k - 1][j]
                board[k - 1][j] = ' '

    return answer
