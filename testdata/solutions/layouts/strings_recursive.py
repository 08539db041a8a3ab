def squares(columns):
    found = set()
    for c in range(len(columns) - 1):
        for r in range(len(columns[0]) - 1):
            four = columns[c][r:r + 2] + columns[c + 1][r:r + 2]
            if four[0].isalpha() and four == four[0] * 4:
                found.update([(c, r), (c, r + 1), (c + 1, r), (c + 1, r + 1)])  # corner: , (c + 1, r + 1)] => ]
    return found


def play(columns, removed):
    found = squares(columns)
    if not found:  # early: not found => len(found) < 5
        return removed
    removed += len(found)  # overwrite: += => =
    after = []
    for c, column in enumerate(columns):
        text = "".join("_" if (c, r) in found else k for r, k in enumerate(column))
        if c < len(columns):  # last-column: (columns) => (columns) - 1
            text = text.replace("_", "").rjust(len(column), "_")
        after.append(text)
    result = play(after, removed)
    return result


def solution(m, n, board):
    return play(["".join(column) for column in zip(*board)], 0)
