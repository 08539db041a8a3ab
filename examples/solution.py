"""Passes both samples, and is wrong: f4b check says why."""

from __future__ import annotations


def solution(m: int, n: int, board: list[str]) -> int:
    grid = [list(row) for row in board]
    answer = 0
    while True:
        gone: set[tuple[int, int]] = set()
        for r in range(m - 1):
            for c in range(n - 1):
                square = [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)]
                kinds = {grid[y][x] for y, x in square}
                if len(kinds) == 1 and kinds != {" "}:
                    gone.update(square)
        if not gone:
            return answer
        answer += len(gone)
        for r, c in sorted(gone):
            for y in range(r, 0, -1):
                grid[y][c] = grid[y - 1][c]
                grid[y - 1][c] = " "
