#include <string>
#include <vector>
using namespace std;

int solution(int m, int n, vector<string> board) {
    char grid[n][m];
    char **copy = new char *[n];
    for (int x = 0; x < n; x++) {
        copy[x] = new char[m];
        for (int y = 0; y < m; y++) grid[x][y] = board[y][x];
    }
    int answer = 0;
    for (;;) {
        int before = answer;
        for (int x = 0; x < n; x++)
            for (int y = 0; y < m; y++) copy[x][y] = grid[x][y];
        for (int x = 1; x < n; x++)
            for (int y = 1; y < m; y++)
                if (copy[x][y] && copy[x][y] == copy[x - 1][y] && copy[x][y] == copy[x][y - 1] && copy[x][y] == copy[x - 1][y - 1])
                    for (int k = 0; k < 4; k++) {
                        answer += grid[x - k / 2][y - k % 2] != 0;
                        grid[x - k / 2][y - k % 2] = 0;
                    }
        if (answer == before) return answer;
        for (int x = 0; x < n; x++) // last-column: x < n => x < n - 1
            for (int pass = 0; pass < m; pass++)
                for (int y = 1; y < m; y++)
                    if (!grid[x][y]) swap(grid[x][y], grid[x][y - 1]);
    }
}
