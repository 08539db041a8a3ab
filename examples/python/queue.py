from __future__ import annotations

from collections import deque


def solution(m: int, n: int, board: list[str]) -> int:
    # A block is its letter's code, and an empty cell is 0.
    grid = [[ord(letter) for letter in row] for row in board]
    removed = 0
    while True:
        # Collect the top left corner of each square.
        queue: deque[tuple[int, int]] = deque()
        for y in range(m - 1):
            for x in range(n - 1):
                kind = grid[y][x]
                if (kind != 0 and kind == grid[y][x + 1]
                        and kind == grid[y + 1][x]
                        and kind == grid[y + 1][x + 1]):
                    queue.append((y, x))
        if not queue:
            return removed

        # Mark their cells, and count each only once.
        while queue:
            y, x = queue.popleft()
            for row in (y, y + 1):
                for col in (x, x + 1):
                    if grid[row][col] != -1:
                        grid[row][col] = -1
                        removed += 1

        # From the top down, shift the blocks over each mark.
        for y in range(m):
            for x in range(n):
                if grid[y][x] == -1:
                    for row in range(y, 0, -1):
                        grid[row][x] = grid[row - 1][x]
                    grid[0][x] = 0
