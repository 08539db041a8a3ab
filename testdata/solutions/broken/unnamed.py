def solve(m, n):
    return 0
