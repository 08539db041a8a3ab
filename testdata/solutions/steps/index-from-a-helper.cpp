#include <string>
#include <vector>
using namespace std;
int lowest(vector<string> &board) {
    // one too many
    return board.size();
}
int solution(int m, int n, vector<string> board) {
    int answer = 0;
    answer += board.at(lowest(board)).size();
    return answer;
}
