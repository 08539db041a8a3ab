import numpy as np


def solution(m, n, board):
    a = np.array([[ord(c) for c in row] for row in board])
    while True:
        top = a[:-1, :-1]
        found = (top > 0) & (top == a[1:, :-1]) & (top == a[:-1, 1:]) & (top == a[1:, 1:])
        if not found.any():
            return (a == 0).sum()
        for part in (a[:-1, :-1], a[1:, :-1], a[:-1, 1:], a[1:, 1:]):
            part[found] = 0
        a = np.take_along_axis(a, np.argsort(a > 0, axis=0, kind="stable"), axis=0)
