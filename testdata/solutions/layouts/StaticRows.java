class Solution {
    static char[][] map;
    static boolean[][] hit;

    static int search(int m, int n) {
        hit = new boolean[m][n];
        for (int i = 0; i < m - 1; i++)
            for (int j = 0; j < n - 1; j++) {
                switch (map[i][j]) {
                    case '-': case '*': continue;
                    default:
                }
                if (map[i][j] == map[i + 1][j] && map[i][j] == map[i][j + 1] && map[i][j] == map[i + 1][j + 1])
                    hit[i][j] = hit[i + 1][j] = hit[i][j + 1] = hit[i + 1][j + 1] = true; // corner: hit[i + 1][j + 1] = => 
            }
        int count = 0;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                if (hit[i][j]) {
                    map[i][j] = '-';
                    count++;
                }
        return count;
    }

    static void fall(int m, int n) {
        for (int j = 0; j < n; j++) // last-column: j < n => j < n - 1
            for (int i = m - 1; i > 0; i--)
                for (int k = i - 1; k >= 0 && map[i][j] == '-'; k--) {
                    map[i][j] = map[k][j];
                    map[k][j] = '-';
                }
    }

    public int solution(int m, int n, String[] board) {
        map = new char[m][];
        for (int i = 0; i < m; i++) map[i] = board[i].toCharArray();
        int answer = 0;
        while (true) {
            int count = search(m, n);
            if (count == 0) break;
            answer += count;
            fall(m, n);
        }
        return answer;
    }
}
