// Game.class is this file after javac -g --release 11 Game.java.
import java.util.*;
import java.util.function.*;

class Game {
  static final long BIG = 1L << 40;

  int play(int m, int n, String[] board) {
    long total = BIG;
    IntSupplier counted = () -> count(m, n, board);
    for (int y = 0; y < m; y += 1000) {
      switch (y) { case 1: case 2: case 3: total++; break; default: total--; }
      switch (n) { case 10: case 1000: total = 0; }
    }
    try {
      return board == null ? 0 : counted.getAsInt();
    } catch (RuntimeException e) {
      return -1;
    }
  }

  static int count(int m, int n, String[] board) { return 0; }

  void fall(int m, int n, String[] board) {}
}
