class Solution {
    static class Block {
        char kind;
        boolean hit;

        Block(char kind) { this.kind = kind; }
    }

    public int solution(int m, int n, String[] board) {
        Block[][] grid = new Block[m + 2][n + 2];
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) grid[i + 1][j + 1] = new Block(board[i].charAt(j));
        int answer = 0;
        boolean again;
        do {
            again = false;
            for (int i = 1; i < m; i++)
                for (int j = 1; j < n; j++) {
                    try {
                        char k = grid[i][j].kind;
                        if (k != grid[i + 1][j].kind || k != grid[i][j + 1].kind || k != grid[i + 1][j + 1].kind) continue;
                        again = grid[i][j].hit = grid[i + 1][j].hit = grid[i][j + 1].hit = grid[i + 1][j + 1].hit = true; // corner: grid[i + 1][j + 1].hit = => 
                    } catch (NullPointerException empty) {
                    }
                }
            for (Block[] row : grid)
                for (int j = 1; j <= n; j++)
                    if (row[j] != null && row[j].hit) {
                        row[j] = null;
                        answer++;
                    }
            for (int j = 1; j <= n; j++) // last-column: <= n => < n
                for (int i = m, floor = m; i > 0; i--) {
                    Block block = grid[i][j];
                    grid[i][j] = null;
                    if (block != null) grid[floor--][j] = block;
                }
        } while (again);
        return answer;
    }
}
