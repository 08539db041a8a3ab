from __future__ import annotations


def solution(m: int, n: int, board: list[str]) -> int:
    # Each column is a list, bottom block first.
    columns = [[row[x] for row in reversed(board)] for x in range(n)]
    removed = 0
    while True:
        # Mark each square in a new mask.
        mask = [[False] * m for _ in range(n)]
        found = False
        for x in range(1, n):
            left, right = columns[x - 1], columns[x]
            height = min(len(left), len(right))
            for y in range(1, height):
                if left[y] == left[y - 1] == right[y] == right[y - 1]:
                    mask[x][y] = mask[x][y - 1] = True
                    mask[x - 1][y] = mask[x - 1][y - 1] = True
                    found = True
        if not found:
            return removed

        # Keep only the blocks that are not marked.
        for x in range(n):
            kept = []
            for y, block in enumerate(columns[x]):
                if not mask[x][y]:
                    kept.append(block)
            removed += len(columns[x]) - len(kept)
            columns[x] = kept
