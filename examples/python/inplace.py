from __future__ import annotations


def solution(m: int, n: int, board: list[str]) -> int:
    # A block is its letter's code, and an empty cell is 0.
    grid = [[ord(letter) for letter in row] for row in board]
    removed = 0
    while True:
        # Mark each square with minus signs.
        found = False
        for y in range(1, m):
            for x in range(1, n):
                kind = grid[y][x]
                if (kind != 0 and kind == abs(grid[y][x - 1])
                        and kind == abs(grid[y - 1][x])
                        and kind == abs(grid[y - 1][x - 1])):
                    grid[y][x] = grid[y][x - 1] = -kind
                    grid[y - 1][x] = grid[y - 1][x - 1] = -kind
                    found = True
        if not found:
            return removed

        # Count the marks, and copy the rest down.
        for x in range(n):
            read = write = m - 1
            while read >= 0 and grid[read][x] != 0:
                if grid[read][x] < 0:
                    removed += 1
                else:
                    grid[write][x] = grid[read][x]
                    write -= 1
                read -= 1
            for y in range(write, read, -1):
                grid[y][x] = 0
