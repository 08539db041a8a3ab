class Solution {
    public static int solution(int m, int n, String[] board) {
        char[][] map = new char[m][];
        for (int i = 0; i < m; i++) map[i] = board[i].toCharArray();
        for (int answer = 0, before = -1; ; ) {
            if (answer == before) return answer;
            before = answer;
            boolean[][] hit = new boolean[m][n];
            for (int i = 1; i < m; i++)
                for (int j = 1; j < n; j++)
                    if (map[i][j] != 0 && map[i][j] == map[i - 1][j] && map[i][j] == map[i][j - 1] && map[i][j] == map[i - 1][j - 1])
                        hit[i][j] = hit[i - 1][j] = hit[i][j - 1] = hit[i - 1][j - 1] = true;
            for (int i = 0; i < m; i++)
                for (int j = 0; j < n; j++) {
                    if (!hit[i][j]) continue;
                    answer++;
                    for (int k = i; k > 0; k--) map[k][j] = map[k - 1][j];
                    map[0][j] = 0;
                }
        }
    }
}
