class Solution {
    static final char EMPTY = "0".charAt(0);

    int remove(char[][] map, int answer) {
        char[][] next = new char[map.length][map[0].length];
        for (int i = 0; i < map.length; i++) {
            for (int j = 0; j < map[0].length; j++) {
                next[i][j] = map[i][j];
            }
        }
        for (int i = 0; i + 1 < map.length; i++) {
            for (int j = 0; j + 1 < map[0].length; j++) {
                char kind = map[i][j];
                if (kind != EMPTY && kind == map[i][j + 1] && kind == map[i + 1][j] && kind == map[i + 1][j + 1]) {
                    next[i][j] = next[i][j + 1] = next[i + 1][j] = next[i + 1][j + 1] = EMPTY;
                }
            }
        }
        for (int j = 0; j < map[0].length; j++) {
            int floor = map.length - 1;
            for (int i = map.length - 1; i >= 0; i--) {
                if (next[i][j] != EMPTY) {
                    map[floor][j] = next[i][j];
                    floor--;
                } else if (map[i][j] != EMPTY) {
                    answer++;
                }
            }
            for (int i = floor; i >= 0; i--) {
                map[i][j] = EMPTY;
            }
        }
        return answer;
    }

    public int solution(int m, int n, String[] board) {
        char[][] map = new char[m][];
        for (int i = 0; i < m; i++) {
            map[i] = board[i].toCharArray();
        }
        int answer = 0;
        int before = -1;
        while (answer != before) {
            before = answer;
            answer = remove(map, answer);
        }
        return answer;
    }
}
