package f4b;

/** Ends an edited copy whose loops go on too long. The driver loads it afresh for each board. */
public class Passes {
  private static int left = Integer.getInteger("f4b.passes");

  private Passes() {}

  public static void count() {
    if (--left < 0) {
      throw new Error("f4b.passes");
    }
  }
}
