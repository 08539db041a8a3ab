def solution(m, n, board):
    answer = 0
    board = [list(x) for x in board]
    for i in range(m - 1):
        for j in range(n - 1):
            if board[i][j] == board[i+1][j] == board[i][j+1] == board[i+1][j+1]:
                print(i, j)
    return answer
