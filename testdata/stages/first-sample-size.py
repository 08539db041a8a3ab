def solution(m, n, board):
    grid = [list(row) for row in board]
    answer = 0
    while True:
        found = set()
        for r in range(3):
            for c in range(4):
                if grid[r][c] != ' ' and grid[r][c] == grid[r + 1][c] == grid[r][c + 1] == grid[r + 1][c + 1]:
                    found |= {(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)}
        if not found:
            return answer
        answer += len(found)
        for c in range(n):
            left = [grid[r][c] for r in range(m) if (r, c) not in found]
            for r, block in enumerate([' '] * (m - len(left)) + left):
                grid[r][c] = block
