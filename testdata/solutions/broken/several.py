def first(m, n, board):
    return 0


def second(m, n, board):
    return 0
