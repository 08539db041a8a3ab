#include <queue>
#include <string>
#include <utility>
#include <vector>

using namespace std;

int solution(int m, int n, vector<string> board) {
    // A block is its letter's code, and an empty cell is 0.
    vector<vector<int>> grid(m, vector<int>(n));
    for (int y = 0; y < m; y++) {
        for (int x = 0; x < n; x++) {
            grid[y][x] = board[y][x];
        }
    }
    int removed = 0;
    while (true) {
        // Collect the top left corner of each square.
        std::queue<pair<int, int>> queue;
        for (int y = 0; y < m - 1; y++) {
            for (int x = 0; x < n - 1; x++) {
                int kind = grid[y][x];
                if (kind != 0 && kind == grid[y][x + 1]
                        && kind == grid[y + 1][x]
                        && kind == grid[y + 1][x + 1]) {
                    queue.push({y, x});
                }
            }
        }
        if (queue.empty()) {
            return removed;
        }

        // Mark their cells, and count each only once.
        while (!queue.empty()) {
            int y = queue.front().first;
            int x = queue.front().second;
            queue.pop();
            for (int row = y; row <= y + 1; row++) {
                for (int col = x; col <= x + 1; col++) {
                    if (grid[row][col] != -1) {
                        grid[row][col] = -1;
                        removed++;
                    }
                }
            }
        }

        // From the top down, shift the blocks over each mark.
        for (int y = 0; y < m; y++) {
            for (int x = 0; x < n; x++) {
                if (grid[y][x] == -1) {
                    for (int row = y; row > 0; row--) {
                        grid[row][x] = grid[row - 1][x];
                    }
                    grid[0][x] = 0;
                }
            }
        }
    }
}
