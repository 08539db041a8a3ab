import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** The Java driver. It loads the solution's classes afresh for each board. */
public class Driver implements Runnable {
  private final Map<?, ?> classes;
  private final OutputStream replies = new FileOutputStream(System.getenv("F4B_REPLIES"), true);
  private final BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
  private final OutputStream stdout = new FileOutputStream(FileDescriptor.out);
  private final PrintStream stderr = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);

  private Driver() throws IOException, ClassNotFoundException {
    try (ObjectInputStream in = new ObjectInputStream(new FileInputStream("classes"))) {
      classes = (Map<?, ?>) in.readObject();
    }
  }

  public static void main(String[] args) throws Exception {
    new Thread(null, new Driver(), "main", 16 << 20).start(); // room for a recursive solution
  }

  @Override
  public void run() {
    boolean echo = !System.getenv().getOrDefault("F4B_ECHO", "").isEmpty();
    System.setIn(InputStream.nullInputStream());
    try {
      String owner = findOwner();
      if (owner == null) {
        stderr.println("there is no method solution(int m, int n, String[] board)");
        System.exit(1);
      }
      reply("ready");
      for (String request; (request = requests.readLine()) != null; ) {
        System.setOut(echo ? new PrintStream(stdout, true, UTF_8) : new Silence());
        System.setErr(echo ? stderr : new Silence());
        try {
          reply("ok " + call(new Loader().loadClass(owner), request.split(",", 3)));
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
          show(e.getCause());
          reply("crash " + e.getCause().getClass().getSimpleName());
        }
      }
    } catch (IOException | ReflectiveOperationException e) {
      e.printStackTrace(stderr);
    }
    System.exit(0);
  }

  /** Returns the class with the method, and of several the one called Solution. */
  private String findOwner() throws ClassNotFoundException {
    String owner = null;
    ClassLoader loader = new Loader();
    for (Object name : classes.keySet()) {
      Class<?> candidate = loader.loadClass((String) name);
      Method method = solutionOf(candidate);
      if (method != null
          && !Modifier.isAbstract(method.getModifiers())
          && (owner == null || candidate.getSimpleName().equals("Solution"))) {
        owner = candidate.getName();
      }
    }
    return owner;
  }

  private static Method solutionOf(Class<?> owner) {
    try {
      return owner.getDeclaredMethod("solution", int.class, int.class, String[].class);
    } catch (NoSuchMethodException e) {
      return null;
    }
  }

  private static Object call(Class<?> owner, String[] request) throws ReflectiveOperationException {
    int m = Integer.parseInt(request[0]);
    int n = Integer.parseInt(request[1]);
    String[] board = new String[m];
    for (int r = 0; r < m; r++) {
      board[r] = request[2].substring(r * n, (r + 1) * n);
    }
    Method method = solutionOf(owner);
    method.setAccessible(true);
    return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : create(owner), m, n, board);
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    Constructor<?> constructor =
        outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
  }

  /** Prints a stack trace without the driver's frames. */
  private void show(Throwable error) {
    StackTraceElement[] frames = error.getStackTrace();
    int end = frames.length;
    while (end > 0 && !classes.containsKey(frames[end - 1].getClassName())) {
      end--;
    }
    error.setStackTrace(Arrays.copyOf(frames, Math.min(end, 30)));
    error.printStackTrace(stderr);
  }

  private void reply(String line) throws IOException {
    replies.write((line.replace('\n', ' ') + "\n").getBytes(UTF_8));
    stdout.write(0);
  }

  private final class Loader extends ClassLoader {
    Loader() {
      super(ClassLoader.getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] code = (byte[]) classes.get(name);
      if (code == null) {
        throw new ClassNotFoundException(name);
      }
      return defineClass(name, code, 0, code.length);
    }
  }

  /** Some solutions print so much that encoding it would time out. */
  private static final class Silence extends PrintStream {
    Silence() {
      super(OutputStream.nullOutputStream());
    }

    @Override
    public void print(String text) {}

    @Override
    public void print(char c) {}

    @Override
    public void print(int i) {}
  }
}
