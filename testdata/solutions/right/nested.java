package 카카오.블라인드2018;

import java.util.*;

public class 프렌즈4블록 {
    static int answer = 0;

    public static void main(String[] args) {
        while (true) System.out.println(new 프렌즈4블록().new 풀이().solution(2, 2, null));
    }

    class 풀이 {
        int solution(int m, int n, String[] board) {
            List<StringBuilder> columns = new ArrayList<>();
            for (int x = 0; x < n; x++) {
                columns.add(new StringBuilder());
                for (int y = m - 1; y >= 0; y--) columns.get(x).append(board[y].charAt(x));
            }
            while (true) {
                TreeSet<int[]> hit = new TreeSet<>((a, b) -> a[0] != b[0] ? a[0] - b[0] : b[1] - a[1]);
                for (int x = 1; x < n; x++) {
                    StringBuilder l = columns.get(x - 1), r = columns.get(x);
                    for (int y = 1; y < Math.min(l.length(), r.length()); y++) {
                        char c = l.charAt(y);
                        if (c != l.charAt(y - 1) || c != r.charAt(y) || c != r.charAt(y - 1)) continue;
                        for (int k = 0; k < 4; k++) hit.add(new int[] {x - k / 2, y - k % 2});
                    }
                }
                System.out.println("지운 블록: " + hit.size());
                if (hit.isEmpty()) return answer;
                answer += hit.size();
                hit.forEach(p -> columns.get(p[0]).deleteCharAt(p[1]));
            }
        }
    }
}
