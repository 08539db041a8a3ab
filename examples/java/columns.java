import java.util.ArrayList;
import java.util.List;

class Solution {
    public int solution(int m, int n, String[] board) {
        // Each column is a list, bottom block first.
        List<List<Character>> columns = new ArrayList<>();
        for (int x = 0; x < n; x++) {
            columns.add(new ArrayList<>());
            for (int row = m - 1; row >= 0; row--) {
                columns.get(x).add(board[row].charAt(x));
            }
        }
        int removed = 0;
        while (true) {
            // Mark each square in a new mask.
            boolean[][] mask = new boolean[n][m];
            boolean found = false;
            for (int x = 1; x < n; x++) {
                List<Character> left = columns.get(x - 1);
                List<Character> right = columns.get(x);
                int height = Math.min(left.size(), right.size());
                for (int y = 1; y < height; y++) {
                    char kind = left.get(y);
                    if (kind == left.get(y - 1) && kind == right.get(y)
                            && kind == right.get(y - 1)) {
                        mask[x][y] = mask[x][y - 1] = true;
                        mask[x - 1][y] = mask[x - 1][y - 1] = true;
                        found = true;
                    }
                }
            }
            if (!found) {
                return removed;
            }

            // Keep only the blocks that are not marked.
            for (int x = 0; x < n; x++) {
                List<Character> column = columns.get(x);
                List<Character> kept = new ArrayList<>();
                for (int y = 0; y < column.size(); y++) {
                    if (!mask[x][y]) {
                        kept.add(column.get(y));
                    }
                }
                removed += column.size() - kept.size();
                columns.set(x, kept);
            }
        }
    }
}
