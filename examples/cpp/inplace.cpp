#include <cstdlib>
#include <string>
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
        // Mark each square with minus signs.
        bool found = false;
        for (int y = 1; y < m; y++) {
            for (int x = 1; x < n; x++) {
                int kind = grid[y][x];
                if (kind != 0 && kind == abs(grid[y][x - 1])
                        && kind == abs(grid[y - 1][x])
                        && kind == abs(grid[y - 1][x - 1])) {
                    grid[y][x] = grid[y][x - 1] = -kind;
                    grid[y - 1][x] = grid[y - 1][x - 1] = -kind;
                    found = true;
                }
            }
        }
        if (!found) {
            return removed;
        }

        // Count the marks, and copy the rest down.
        for (int x = 0; x < n; x++) {
            int read = m - 1;
            int write = m - 1;
            for (; read >= 0 && grid[read][x] != 0; read--) {
                if (grid[read][x] < 0) {
                    removed++;
                } else {
                    grid[write][x] = grid[read][x];
                    write--;
                }
            }
            for (int y = write; y > read; y--) {
                grid[y][x] = 0;
            }
        }
    }
}
