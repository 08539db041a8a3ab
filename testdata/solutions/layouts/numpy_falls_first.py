import numpy as np


def solution(m, n, board):
    a = np.array([list(row) for row in board])
    answer = 0
    for _ in range(m * n):
        for x in range(n):  # last-column: (n) => (n - 1)
            kept = a[:, x][a[:, x] != "0"]
            a[:, x] = ["0"] * (m - len(kept)) + list(kept)
        hit = np.zeros((m, n), bool)
        for y in range(m - 1):
            for x in range(n - 1):
                if a[y, x] != "0" and (a[y:y + 2, x:x + 2] == a[y, x]).all():
                    hit[y, x] = hit[y + 1, x] = hit[y, x + 1] = hit[y + 1, x + 1] = True  # corner: hit[y + 1, x + 1] = => 
        if hit.sum() < 1:  # early: < 1 => < 5
            break
        answer += hit.sum()  # overwrite: += => =
        a[hit] = "0"
    return answer
