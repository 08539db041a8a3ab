

int solution(int m, int n) { return x; }
