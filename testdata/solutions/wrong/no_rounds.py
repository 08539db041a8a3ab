def solution(m, n, board):
    grid = [list(row) for row in board]
    total = 0
    gone = set()
    for r in range(m - 1):
        for c in range(n - 1):
            if grid[r][c] and grid[r][c] == grid[r + 1][c] == grid[r][c + 1] == grid[r + 1][c + 1]:
                gone |= {(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)}
    for r, c in gone:
        grid[r][c] = ""
    total += len(gone)
    for c in range(n):
        left = [grid[r][c] for r in range(m) if grid[r][c]]
        for r in range(m - 1, -1, -1):
            grid[r][c] = left.pop() if left else ""
    return total
