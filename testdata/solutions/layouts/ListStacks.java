import java.util.*;

class Solution {
    private final List<List<Character>> stacks = new ArrayList<>();
    private int answer;

    public int solution(int m, int n, String[] board) {
        for (int x = 0; x < n; x++) {
            stacks.add(new LinkedList<>());
            for (String row : board) stacks.get(x).add(0, row.charAt(x));
        }
        play();
        return answer;
    }

    private void play() {
        TreeSet<Integer> gone = new TreeSet<>(Comparator.reverseOrder());
        for (int x = 0; x + 1 < stacks.size(); x++) {
            List<Character> a = stacks.get(x), b = stacks.get(x + 1);
            for (int y = 0; y + 1 < Math.min(a.size(), b.size()); y++) {
                if (new HashSet<>(List.of(a.get(y), a.get(y + 1), b.get(y), b.get(y + 1))).size() > 1) continue;
                for (int d : new int[] {0, 1, 101, 100}) gone.add(x * 100 + y + d);
            }
        }
        if (gone.isEmpty()) return; // early: gone.isEmpty() => gone.size() < 5
        answer += gone.size(); // overwrite: += => =
        gone.forEach(at -> stacks.get(at / 100).remove(at % 100));
        play();
    }
}
