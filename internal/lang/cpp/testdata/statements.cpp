#include <bits/stdc++.h>
#define FOR(i, n) for (int i = 0; i < n; i++)
using namespace std;

char grid[30][30], *cursor;
int helper(int);

namespace game {
struct Cell { char kind; static int made; } spare;
class Board {
 public:
  vector<vector<Cell>> cells;
  Board(int m) : cells(m) {}
  static int zero() { return 0; }
  int fall(int m, int n, vector<string> &rows);
};
}

int play(int m, int n, vector<string> board) {
  std::map<int, vector<int>> seen, other;
  int answer = 0, marks[30];
  auto same = [&](int y, int x) { return board[y][x] == board[y][x + 1]; };
  FOR(y, m) answer += same(y, 0);
  for (;;) break;
  for (int y = 0; y < m; y++)
    for (char &c : board[y]) c = ' ';
  do answer++; while (answer < 3);
  while (int left = answer--) continue;
  while (answer) answer--;
  switch (m) { case 1: answer = 1; break; default: ; }
  try { if (n) answer++; else if (m) answer--; else { return 0; } } catch (...) {}
done:
  return answer;
}

int expected = play(2, 2, {"AA", "AA"});
void test() { assert(play(2, 2, {"AA", "AA"}) == 4); }
int main() {
  test();
}
