

def solution(m, n, board)
    return 0
