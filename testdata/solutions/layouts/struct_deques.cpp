#include <deque>
#include <set>
#include <string>
#include <vector>

struct Game {
    std::vector<std::deque<char>> columns;
    int score = 0;

    Game(int n, const std::vector<std::string> &board) : columns(n) {
        for (const auto &row : board)
            for (int x = 0; x < n; x++) columns[x].push_front(row[x]);
    }

    bool round() {
        std::set<std::pair<int, int>> gone;
        for (size_t x = 0; x + 1 < columns.size(); x++) {
            auto &a = columns[x], &b = columns[x + 1];
            for (size_t y = 0; y + 1 < a.size() && y + 1 < b.size(); y++) {
                if (a[y] != a[y + 1] || a[y] != b[y] || a[y] != b[y + 1]) continue;
                gone.insert({{x, y}, {x, y + 1}, {x + 1, y + 1}, {x + 1, y}}); // corner: , {x + 1, y}} => }
            }
        }
        for (auto at = gone.rbegin(); at != gone.rend(); ++at)
            columns[at->first].erase(columns[at->first].begin() + at->second);
        score += gone.size();
        return !gone.empty();
    }
};

int solution(int m, int n, std::vector<std::string> board) {
    Game game(n, board);
    while (game.round());
    return game.score;
}
