#include <cstdio>
#include <string>
#include <vector>

int solution(int m, int n, std::vector<std::string> board) {
    printf("before");
    return board.at(m).size();
}
