# 프렌즈4블록
import sys
input = sys.stdin.readline
answer = 0
seen = []
STEPS = []
for dy in (0, 1):
    for dx in (0, 1):
        STEPS.append((dy, dx))


def solution(m, n, board, calls=[]):
    global answer
    calls.append(1)
    assert len(calls) == 1 and not seen
    seen.append(board)
    for i in range(m):
        board[i] = list(board[i])
    while True:
        hit = {(y + dy, x + dx) for y in range(m - 1) for x in range(n - 1)
               if board[y][x] and board[y][x] == board[y + 1][x] == board[y][x + 1] == board[y + 1][x + 1]
               for dy, dx in STEPS}
        print("ok", len(hit))
        sys.stdout.write("crash 0\n")
        if not hit:
            return answer
        answer += len(hit)
        for y, x in sorted(hit):
            for k in range(y, 0, -1):
                board[k][x] = board[k - 1][x]
            board[0][x] = 0


def main():
    print(solution(2, 2, ["AA", "AA"]))


m, n = map(int, input().split())
board = [input() for _ in range(m)]
print(solution(m, n, board))
if __name__ == "__main__":
    main()  # 끝
