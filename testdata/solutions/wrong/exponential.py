def solution(m, n, board):
    grid = [list(row) for row in board]

    def spread(y, x, hit):
        if y + 1 < m and x + 1 < n and grid[y][x] and grid[y][x] == grid[y + 1][x] == grid[y][x + 1] == grid[y + 1][x + 1]:
            hit.update([(y, x), (y + 1, x), (y, x + 1), (y + 1, x + 1)])
            spread(y + 1, x, hit)
            spread(y, x + 1, hit)
            spread(y + 1, x + 1, hit)

    answer = 0
    while True:
        hit = set()
        for y in range(m):
            for x in range(n):
                spread(y, x, hit)
        if not hit:
            return answer
        answer += len(hit)
        for y, x in sorted(hit):
            for k in range(y, 0, -1):
                grid[k][x] = grid[k - 1][x]
            grid[0][x] = 0
