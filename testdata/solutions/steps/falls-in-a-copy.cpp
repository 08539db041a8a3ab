#include <iostream>
#include <string>
#include <vector>
using namespace std;
void drop(vector<string> board, int answer) {
    for (int j = 0; j < (int)board[0].size(); j++) {
        for (int pass = 0; pass < (int)board.size(); pass++) {
            for (int i = 1; i < (int)board.size(); i++) {
                if (board[i][j] == '0' && board[i - 1][j] != '0') {
                    swap(board[i][j], board[i - 1][j]);
                    answer++;
                }
            }
        }
    }
}
int solution(int m, int n, vector<string> board) {
    int answer = 0;
    while (true) {
        vector<pair<int, int>> gone;
        for (int i = 0; i < m - 1; i++) {
            for (int j = 0; j < n - 1; j++) {
                char c = board[i][j];
                if (c != '0' && c == board[i][j + 1] && c == board[i + 1][j] && c == board[i + 1][j + 1]) {
                    gone.insert(gone.end(), {{i, j}, {i, j + 1}, {i + 1, j}, {i + 1, j + 1}});
                }
            }
        }
        if (gone.empty()) {
            return answer;
        }
        for (auto cell : gone) {
            int i = cell.first, j = cell.second;
            answer += board[i][j] != '0';
            board[i][j] = '0';
        }
        drop(board, answer);
    }
}
