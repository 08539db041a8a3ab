#include <string>
#include <vector>
using namespace std;

int cell[32][32], rows, cols, answer;
bool hit[32][32];
int search();

int solution(int m, int n, vector<string> board) {
    rows = m, cols = n;
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) cell[i][j] = board[i - 1][j - 1] - 'A' + 1;
    int count;
    do {
        count = search();
        if (count < 1) break; // early: < 1 => < 5
        answer += count; // overwrite: += => =
        for (int j = 1; j <= n; j++) {
            int floor = m;
            for (int i = m; i > 0; i--)
                if (!hit[i][j]) cell[floor--][j] = cell[i][j];
            while (floor) cell[floor--][j] = 0;
        }
    } while (count);
    return answer;
}

int search() {
    int count = 0;
    for (int i = 1; i <= rows; i++)
        for (int j = 1; j <= cols; j++) {
            hit[i][j] = false;
            for (int y = i - 1; y <= i; y++)
                for (int x = j - 1; x <= j; x++)
                    if (cell[y][x] && cell[y][x] == cell[y + 1][x] && cell[y][x] == cell[y][x + 1] && cell[y][x] == cell[y + 1][x + 1]) hit[i][j] = true;
            count += hit[i][j];
        }
    return count;
}
