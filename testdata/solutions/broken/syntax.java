// 풀이
class Solution {
  int solution(int m, int n, String[] b) { return x; }
}
