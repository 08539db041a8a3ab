// 프렌즈4블록
#include <iostream>
#include <set>
#include <utility>
#include <vector>
#define int long long
using namespace std;

int answer;
set<pair<int, int>> hit;

int solution(int m, int n, vector<string> board) {
    static bool called = false;
    if (exchange(called, true)) return -1;
    do {
        for (auto [y, x] : hit) {
            for (int k = y; k > 0; k--) board[k][x] = board[k - 1][x];
            board[0][x] = 'X';
        }
        hit.clear();
        for (int y = 0; y + 1 < m; y++)
            for (int x = 0; x + 1 < n; x++) {
                char c = board[y][x];
                if (c != 'X' && c == board[y][x + 1] && c == board[y + 1][x] && c == board[y + 1][x + 1])
                    hit.insert({{y, x}, {y, x + 1}, {y + 1, x}, {y + 1, x + 1}});
            }
        answer += hit.size();
        for (auto &row : board) cout << row << endl;
    } while (!hit.empty());
    return answer;
}

signed main() {
    for (;;) cout << solution(2, 2, {"AA", "AA"});
} // 끝
