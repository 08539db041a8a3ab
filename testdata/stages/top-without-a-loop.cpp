#include <string>
#include <vector>
#include <cstring>
using namespace std;
bool del[31][31];
bool same(vector<string>& b, int i, int j) {
    return b[i][j] == b[i][j+1] && b[i][j] == b[i+1][j] && b[i][j] == b[i+1][j+1];
}
void drop(vector<string>& b, int m, int n) {
    for (int j = 0; j < n; j++) {
        int w = m - 1;
        for (int i = m - 1; i >= 0; i--)
            if (!del[i][j]) b[w--][j] = b[i][j];
    }
}
int solution(int m, int n, vector<string> board) {
    int answer = 0;
    for (int i = 0; i < m - 1; i++)
        for (int j = 0; j < n - 1; j++)
            if (same(board, i, j)) del[i][j] = del[i+1][j] = del[i][j+1] = del[i+1][j+1] = true;
    int cnt = 0;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++) cnt += del[i][j];
    answer += cnt;
    drop(board, m, n);
    return answer;
}
