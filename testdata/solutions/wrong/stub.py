def solution(m, n, board):
    print('\x1b[2J', m, n)
