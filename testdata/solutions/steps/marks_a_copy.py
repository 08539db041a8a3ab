def solution(m, n, board):
    grid = [list(row) for row in board]
    answer = 0
    while True:
        copy = [row[:] for row in grid]
        for r in range(m - 1):
            for c in range(n - 1):
                if grid[r][c] != "x" and grid[r][c] == grid[r][c + 1] == grid[r + 1][c] == grid[r + 1][c + 1]:
                    copy[r][c] = copy[r][c + 1] = copy[r + 1][c] = copy[r + 1][c + 1] = "gone"
        count = sum(row.count("gone") for row in copy)
        if count == 0:
            return answer
        answer += count
        for c in range(n):
            left = [row[c] for row in copy if row[c] != "gone"]
            for r in range(m - 1, -1, -1):
                grid[r][c] = left.pop() if left else "x"
