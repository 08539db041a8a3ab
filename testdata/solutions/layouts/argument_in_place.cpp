#include <string>
#include <vector>
#define FOR(i, n) for (int i = 0; i < (n); i++)
using namespace std;

void fall(vector<string> &board, int m, int n) {
    FOR(j, n) { // last-column: (j, n) => (j, n - 1)
        for (int i = m - 2; i >= 0; i--)
            for (int k = i; k + 1 < m && board[k + 1][j] == '.'; k++) swap(board[k][j], board[k + 1][j]);
    }
}

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    auto same = [&](int i, int j) {
        return board[i][j] != '.' && board[i][j] == board[i + 1][j] && board[i][j] == board[i][j + 1] && board[i][j] == board[i + 1][j + 1];
    };
    while (1) {
        vector<vector<bool>> hit(m, vector<bool>(n));
        FOR(i, m - 1) FOR(j, n - 1)
            if (same(i, j))
                hit[i][j] = hit[i + 1][j] = hit[i][j + 1] = hit[i + 1][j + 1] = true; // corner: hit[i + 1][j + 1] = => 
        int count = 0;
        FOR(i, m) FOR(j, n) if (hit[i][j]) board[i][j] = '.', count++;
        if (!count) return answer;
        answer += count;
        fall(board, m, n);
    }
}
