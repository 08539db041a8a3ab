import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.management.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.zip.*;

/**
 * The driver for Java and Kotlin. It loads the solution's classes afresh for each board. Its
 * arguments are their jar, the number of their last line, and a file of two lines: a class, and
 * the method of it to call.
 */
public class Driver implements Runnable {
  /** What Passes reads its limit from, and says when it is reached. */
  private static final String PASSES = "f4b.passes";

  /** Where guard.go has moved the methods that a copy may not call. */
  private static final String FORBIDDEN = "f4b.forbidden.";

  private final Map<String, byte[]> classes = new TreeMap<>();
  private final int lastLine;
  private final String className;
  private final String methodName;
  private final Writer replies =
      new BufferedWriter(new OutputStreamWriter(new FileOutputStream(System.getenv("F4B_REPLIES"), true), UTF_8));
  private final BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
  private final OutputStream stdout = new FileOutputStream(FileDescriptor.out);
  private final PrintStream stderr = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

  /** The reply, once a copy has tried to call such a method. It is kept, since a solution may catch the error. */
  private String refusal;

  private Driver(String[] args) throws IOException {
    try (ZipFile jar = new ZipFile(args[0]);
        InputStream function = new FileInputStream(args[2])) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.endsWith(".class") && !name.startsWith("kotlin/") && !name.startsWith("META-INF/")) {
          classes.put(name.substring(0, name.lastIndexOf('.')).replace('/', '.'), jar.getInputStream(entry).readAllBytes());
        }
      }
      String[] names = new String(function.readAllBytes(), UTF_8).split("\n");
      className = names[0];
      methodName = names[1];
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
      try {
        serve(echo);
      } catch (ReflectiveOperationException | RuntimeException | LinkageError e) { // those of the solution are caught sooner
        reply("failed\t" + e);
      }
    } catch (IOException e) {
      e.printStackTrace(stderr);
    }
    System.exit(0);
  }

  private void serve(boolean echo) throws IOException, ReflectiveOperationException {
    Method method = methodIn(new Loader(), className);
    if (!Modifier.isStatic(method.getModifiers()) && !canCreate(method.getDeclaringClass())) {
      reply("no-object\t" + method.getDeclaringClass().getSimpleName());
      return;
    }
    reply("ready");
    for (String request = requests.readLine(); request != null; request = requests.readLine()) {
      System.setOut(echo ? new PrintStream(stdout, true, UTF_8) : new Silence());
      System.setErr(echo ? stderr : new Silence());
      refusal = null;
      String answer = answer(request.split(" ", 8));
      F4BRecorder.writeCounts();
      reply(refusal != null ? refusal : answer);
    }
  }

  private Method methodIn(ClassLoader loader, String owner) throws ReflectiveOperationException {
    Method method = loader.loadClass(owner).getDeclaredMethod(methodName, int.class, int.class, String[].class);
    method.setAccessible(true);
    return method;
  }

  private String answer(String[] request) throws ReflectiveOperationException {
    int m = Integer.parseInt(request[0]);
    int n = Integer.parseInt(request[1]);
    String[] board = new String[m];
    for (int r = 0; r < m; r++) {
      board[r] = request[7].substring(r * n, (r + 1) * n);
    }
    ClassLoader loader = new Loader();
    String copy = request[5];
    String name = copy.equals("0") ? className : "f4b_" + copy + "." + className.substring(className.lastIndexOf('.') + 1);
    if (!classes.containsKey(name)) {
      return "crash\t0\tmissing\t0\tthis copy does not compile";
    }
    System.setProperty(PASSES, request[6]);
    Method method = methodIn(loader, name);
    Class<?> owner = method.getDeclaringClass();
    F4BRecorder.start(Integer.parseInt(request[3]), request[4], loader, replies);
    long start = threads.getCurrentThreadCpuTime();
    String word = "ok";
    String rest;
    try {
      Object value = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : create(owner), m, n, board);
      rest = value == null || value instanceof Number ? String.valueOf(value) : "\"" + value + "\""; // "4" is no number
    } catch (InvocationTargetException | Error e) { // an Error comes of setting up the class's static fields
      Throwable cause = e.getCause() != null ? e.getCause() : e;
      if (PASSES.equals(cause.getMessage())) {
        return "cut";
      }
      if (cause instanceof VerifyError || cause instanceof ClassFormatError) { // we have made the class
        throw (LinkageError) cause;
      }
      word = "crash";
      rest = describe(cause);
    }
    return F4BRecorder.isCut ? "cut" : word + "\t" + (threads.getCurrentThreadCpuTime() - start) / 1000 + "\t" + rest;
  }

  /** Returns the one that takes nothing but, in an inner class, the object around it. There may be none. */
  private static Constructor<?> plainConstructor(Class<?> type) {
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      Class<?>[] taken = constructor.getParameterTypes();
      if (taken.length == 0 || taken.length == 1 && taken[0] == type.getEnclosingClass() && canCreate(taken[0])) {
        return constructor;
      }
    }
    return null;
  }

  private static boolean canCreate(Class<?> type) {
    return !Modifier.isAbstract(type.getModifiers()) && plainConstructor(type) != null;
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = plainConstructor(type);
    constructor.setAccessible(true);
    boolean isInner = constructor.getParameterCount() > 0;
    return isInner ? constructor.newInstance(create(type.getEnclosingClass())) : constructor.newInstance();
  }

  private String describe(Throwable error) {
    if (error instanceof ExceptionInInitializerError && error.getCause() != null) {
      error = error.getCause();
    }
    String kind = error.getClass().getSimpleName();
    return kind + "\t" + lineOf(error) + "\t" + kind + (error.getMessage() == null ? "" : ": " + error.getMessage());
  }

  /** Returns the solution's innermost line that it has come through, or 0. */
  private int lineOf(Throwable error) {
    for (StackTraceElement frame : error.getStackTrace()) {
      if (classes.containsKey(frame.getClassName()) && 0 < frame.getLineNumber() && frame.getLineNumber() <= lastLine) {
        return frame.getLineNumber();
      }
    }
    return 0;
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
      if (name.startsWith(FORBIDDEN) && refusal == null) {
        refusal = "unable\t" + lineOf(new Error()) + "\t" + name.substring(FORBIDDEN.length()) + "\tforbidden";
      }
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
