import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.management.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.zip.*;

/**
 * The driver for Java and Kotlin. It loads the solution's classes afresh for each board. Its
 * arguments are their jar and the number of their last line; the file "function" names a method.
 */
public class Driver implements Runnable {
  private final Map<String, byte[]> classes = new TreeMap<>();
  private final int lastLine;
  private final String wanted;
  private final Writer replies =
      new BufferedWriter(new OutputStreamWriter(new FileOutputStream(System.getenv("F4B_REPLIES"), true), UTF_8));
  private final BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
  private final OutputStream stdout = new FileOutputStream(FileDescriptor.out);
  private final PrintStream stderr = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

  private Driver(String[] args) throws IOException {
    try (ZipFile jar = new ZipFile(args[0]);
        InputStream function = new FileInputStream("function")) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.endsWith(".class") && !name.startsWith("kotlin/") && !name.startsWith("META-INF/")) {
          classes.put(name.substring(0, name.length() - 6).replace('/', '.'), jar.getInputStream(entry).readAllBytes());
        }
      }
      wanted = new String(function.readAllBytes(), UTF_8);
    }
    lastLine = Integer.parseInt(args[1]);
  }

  public static void main(String[] args) throws Exception {
    new Thread(null, new Driver(args), "main", 16 << 20).start(); // room for a recursive solution
  }

  @Override
  public void run() {
    boolean echo = !System.getenv().getOrDefault("F4B_ECHO", "").isEmpty();
    System.setIn(InputStream.nullInputStream());
    try {
      Method chosen = choose();
      for (String request; chosen != null && (request = requests.readLine()) != null; ) {
        System.setOut(echo ? new PrintStream(stdout, true, UTF_8) : new Silence());
        System.setErr(echo ? stderr : new Silence());
        reply(answer(chosen, request.split(" ", 6)));
      }
    } catch (IOException | ReflectiveOperationException e) {
      e.printStackTrace(stderr);
    }
    System.exit(0);
  }

  /** Of several methods of one name, it takes the one in Solution. */
  private Method choose() throws ClassNotFoundException, IOException {
    Map<String, Method> fitting = new TreeMap<>();
    ClassLoader loader = new Loader();
    for (String name : classes.keySet()) {
      for (Method method : loader.loadClass(name).getDeclaredMethods()) {
        boolean counts = List.of(int.class, long.class, Integer.class, Long.class).contains(method.getReturnType());
        if (Arrays.equals(method.getParameterTypes(), new Class<?>[] {int.class, int.class, String[].class})
            && (counts || method.getName().equals("solution"))
            && !Modifier.isAbstract(method.getModifiers())
            && !method.isSynthetic()
            && (!fitting.containsKey(method.getName()) || ("." + name).replace('$', '.').endsWith(".Solution"))) {
          fitting.put(method.getName(), method);
        }
      }
    }
    Method chosen = fitting.get(wanted.isEmpty() ? "solution" : wanted);
    if (chosen == null && wanted.isEmpty() && fitting.size() == 1) {
      chosen = fitting.values().iterator().next();
    }
    reply(chosen == null ? "unchosen\t" + String.join("\t", fitting.keySet()) : "ready\t" + chosen.getName());
    return chosen;
  }

  private String answer(Method chosen, String[] request) throws ReflectiveOperationException {
    int m = Integer.parseInt(request[0]);
    int n = Integer.parseInt(request[1]);
    String[] board = new String[m];
    for (int r = 0; r < m; r++) {
      board[r] = request[5].substring(r * n, (r + 1) * n);
    }
    ClassLoader loader = new Loader();
    Class<?> owner = loader.loadClass(chosen.getDeclaringClass().getName());
    Method method = owner.getDeclaredMethod(chosen.getName(), chosen.getParameterTypes());
    method.setAccessible(true);
    F4BRecorder.start(Integer.parseInt(request[3]), request[4], loader, replies);
    long start = threads.getCurrentThreadCpuTime();
    String word = "ok";
    String rest;
    try {
      rest = String.valueOf(method.invoke(Modifier.isStatic(method.getModifiers()) ? null : create(owner), m, n, board));
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      word = "crash";
      rest = describe(e.getCause());
    }
    return F4BRecorder.isCut ? "cut" : word + "\t" + (threads.getCurrentThreadCpuTime() - start) / 1000 + "\t" + rest;
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    Constructor<?> constructor =
        outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
  }

  private String describe(Throwable error) {
    if (error instanceof ExceptionInInitializerError && error.getCause() != null) {
      error = error.getCause();
    }
    int line = 0;
    for (StackTraceElement frame : error.getStackTrace()) {
      if (line == 0 && classes.containsKey(frame.getClassName()) && frame.getLineNumber() <= lastLine) {
        line = Math.max(0, frame.getLineNumber());
      }
    }
    String kind = error.getClass().getSimpleName();
    return kind + "\t" + line + "\t" + kind + (error.getMessage() == null ? "" : ": " + error.getMessage());
  }

  private void reply(String line) throws IOException {
    replies.write(line.replace('\n', ' ') + "\n");
    replies.flush();
    stdout.write(0);
  }

  /** Looks among the solution's classes first, since one may be called Driver. */
  private final class Loader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] code = classes.get(name);
      if (code == null) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, code, 0, code.length);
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
