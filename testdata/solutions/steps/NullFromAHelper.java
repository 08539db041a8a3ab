class Solution {
    Integer remove(char[][] map) {
        map[0][0] = '0';
        return null;
    }

    public int solution(int m, int n, String[] board) {
        char[][] map = new char[m][];
        for (int i = 0; i < m; i++) map[i] = board[i].toCharArray();
        int answer = 0;
        answer += remove(map);
        return answer;
    }
}
