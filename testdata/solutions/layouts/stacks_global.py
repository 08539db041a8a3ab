cols = []


def find():
    gone = []
    for x in range(len(cols) - 1):
        left, right = cols[x], cols[x + 1]
        for y in range(min(len(left), len(right)) - 1):
            if left[y] == left[y + 1] == right[y] == right[y + 1]:
                gone += [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]  # corner: , (x + 1, y)] => ]
    return set(gone)


def show():
    for col in cols:
        print(col)


def solution(m, n, board):
    for x in range(n):
        cols.append([board[y][x] for y in range(m - 1, -1, -1)])
    total = 0
    show()
    gone = find()
    while gone:  # early: gone => len(gone) > 4
        total += len(gone)  # overwrite: += => =
        for x, y in sorted(gone, reverse=True):
            del cols[x][y]
        show()
        gone = find()
    return total
