import java.awt.Point;
import java.util.*;

class Solution {
    public int solution(int m, int n, String[] board) {
        int[][] grid = new int[m][n];
        for (int i = 0; i < m; i++) for (int j = 0; j < n; j++) grid[i][j] = board[i].charAt(j);
        int answer = 0;
        while (true) {
            List<Point> corners = new ArrayList<>();
            for (int i = 1; i < m; i++)
                for (int j = 1; j < n; j++)
                    if (grid[i][j] != 0 && grid[i][j] == grid[i - 1][j] && grid[i][j] == grid[i][j - 1] && grid[i][j] == grid[i - 1][j - 1])
                        corners.add(new Point(j, i));
            if (corners.isEmpty()) return answer;
            for (Point p : corners)
                for (int i = p.y - 1; i <= p.y; i++)
                    for (int j = p.x - 1; j <= p.x; j++)
                        grid[i][j] = -Math.abs(grid[i][j]);
            for (int j = 0; j < n; j++) {
                int p2 = m - 1;
                for (int p1 = m - 1; p1 >= 0; p1--) {
                    if (grid[p1][j] < 0) answer++;
                    else grid[p2--][j] = grid[p1][j];
                }
                while (p2 >= 0) grid[p2--][j] = 0;
            }
        }
    }
}
