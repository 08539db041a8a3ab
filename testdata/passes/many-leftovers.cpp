#include <string>
#include <vector>
using namespace std;

bool visit[30][30];
int count, array[30][30], read, y1, index;

int solution(int m, int n, vector<string> board) {
    for (read = -1; read != count;) {
        read = count;
        for (int y = 0; y + 1 < m; y++)
            for (int x = 0; x + 1 < n; x++)
                if (board[y][x] != ' ' && board[y].substr(x, 2) + board[y + 1].substr(x, 2) == string(4, board[y][x]))
                    visit[y][x] = visit[y + 1][x] = visit[y][x + 1] = visit[y + 1][x + 1] = true;
        for (int y = 0; y < m; y++)
            for (int x = 0; x < n; x++) {
                if (!visit[y][x]) continue;
                visit[y][x] = false, count++, array[y][x]++;
                for (int k = y; k > 0; k--) board[k][x] = board[k - 1][x];
                board[0][x] = ' ';
            }
    }
    return count;
}

int tested = solution(2, 2, {"AA", "AA"});
void test() { printf_s("%d", solution(2, 2, {"AA", "AA"})); }
int _tmain() { test(); }
