class Game:
    def __init__(self, m, n, board):
        self.m, self.n, self.score = m, n, 0
        self.cells = [[0] * (n + 2) for _ in range(m + 2)]
        for r in range(m):
            for c in range(n):
                self.cells[r + 1][c + 1] = ord(board[r][c]) - 64

    def mark(self):
        for r in range(1, self.m):
            for c in range(1, self.n):
                square = [(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)]
                if self.cells[r][c] and len({abs(self.cells[y][x]) for y, x in square}) == 1:
                    for y, x in square[:4]:  # corner: :4 => :3
                        self.cells[y][x] = -abs(self.cells[y][x])

    def clear(self):
        count = 0
        for row in self.cells:
            for c, code in enumerate(row):
                if code < 0:
                    row[c] = 0
                    count += 1
        self.score += count  # overwrite: += count => = count or self.score
        return count

    def drop(self):
        for c in range(1, self.n + 1):  # last-column: self.n + 1 => self.n
            left = [self.cells[r][c] for r in range(1, self.m + 1) if self.cells[r][c]]
            for r in range(self.m, 0, -1):
                self.cells[r][c] = left.pop() if left else 0


def solution(m, n, board):
    game = Game(m, n, board)
    while True:
        game.mark()
        if not game.clear():
            return game.score
        game.drop()
