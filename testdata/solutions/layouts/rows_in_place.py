def solution(m, n, board):
    grid = [list(row) for row in board]
    answer = 0
    while True:
        hit = set()
        for i in range(m - 1):
            for j in range(n - 1):
                if grid[i][j] != '-' and grid[i][j] == grid[i + 1][j] == grid[i][j + 1] == grid[i + 1][j + 1]:
                    hit |= {(i, j), (i + 1, j), (i, j + 1), (i + 1, j + 1)}  # corner: , (i + 1, j + 1)} => }
        if len(hit) == 0:  # early: == 0 => <= 4
            break
        answer += len(hit)  # overwrite: += => =
        for i, j in hit:
            grid[i][j] = '-'
        for j in range(n):  # last-column: (n) => (n - 1)
            for i in reversed(range(m)):
                k = i
                while k + 1 < m and grid[k + 1][j] == '-':
                    grid[k][j], grid[k + 1][j] = grid[k + 1][j], grid[k][j]
                    k += 1
    return answer
