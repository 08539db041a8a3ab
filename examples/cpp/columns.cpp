#include <algorithm>
#include <string>
#include <vector>

using namespace std;

int solution(int m, int n, vector<string> board) {
    // Each column is a list, bottom block first.
    vector<vector<char>> columns(n);
    for (int x = 0; x < n; x++) {
        for (int row = m - 1; row >= 0; row--) {
            columns[x].push_back(board[row][x]);
        }
    }
    int removed = 0;
    while (true) {
        // Mark each square in a new mask.
        vector<vector<int>> mask(n, vector<int>(m));
        bool found = false;
        for (int x = 1; x < n; x++) {
            const vector<char> &left = columns[x - 1];
            const vector<char> &right = columns[x];
            int height = min(left.size(), right.size());
            for (int y = 1; y < height; y++) {
                char kind = left[y];
                if (kind == left[y - 1] && kind == right[y]
                        && kind == right[y - 1]) {
                    mask[x][y] = mask[x][y - 1] = 1;
                    mask[x - 1][y] = mask[x - 1][y - 1] = 1;
                    found = true;
                }
            }
        }
        if (!found) {
            return removed;
        }

        // Keep only the blocks that are not marked.
        for (int x = 0; x < n; x++) {
            vector<char> kept;
            for (size_t y = 0; y < columns[x].size(); y++) {
                if (!mask[x][y]) {
                    kept.push_back(columns[x][y]);
                }
            }
            removed += columns[x].size() - kept.size();
            columns[x] = kept;
        }
    }
}
