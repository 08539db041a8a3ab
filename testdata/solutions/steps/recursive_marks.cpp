#include <set>
#include <string>
#include <vector>
using namespace std;

set<pair<int, int>> gone;

// It marks on the way back, when y and x must be those of the outer call again.
void search(int y, int x, vector<string>& grid) {
    if (y + 1 >= (int)grid.size()) return;
    if (x + 2 < (int)grid[0].size()) search(y, x + 1, grid);
    else search(y + 1, 0, grid);
    char kind = grid[y][x];
    if (kind != ' ' && kind == grid[y][x + 1] && kind == grid[y + 1][x] && kind == grid[y + 1][x + 1])
        gone.insert({{y, x}, {y, x + 1}, {y + 1, x}, {y + 1, x + 1}});
}

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    while (true) {
        gone.clear();
        search(0, 0, board);
        if (gone.empty()) return answer;
        answer += gone.size();
        for (auto [row, column] : gone) {
            for (int y = row; y > 0; y--) board[y][column] = board[y - 1][column];
            board[0][column] = ' ';
        }
    }
}
