import java.util.*;

public class Print {
    static char[][] grid(String board, char marker) {
        return Arrays.stream(board.replace('.', marker).split("/")).map(String::toCharArray).toArray(char[][]::new);
    }

    public static void main(String[] args) {
        for (String board : args[1].split(" ")) {
            for (char marker : " \0#-0".toCharArray()) System.out.print(Arrays.deepToString(grid(board, marker)) + "\n\f");
            for (char[] row : grid(board, '#')) System.out.println(Arrays.toString(row));
            System.out.print("\f");
            for (char[] row : grid(board, '*')) System.out.println(row);
            System.out.print("\f" + Arrays.toString(board.split("/")) + "\n\f");
        }
    }
}
