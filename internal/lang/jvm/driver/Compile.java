import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.zip.*;
import javax.tools.*;

/**
 * Compiles files into a jar, so that no Hangul name has to pass through the file system. The
 * arguments are the jar and the files. Beside solution.jar, it compiles the driver, and any
 * Companion.java into a jar of its own.
 */
public class Compile {
  // Plain string joins link faster, which counts when classes load for every board.
  private static final String PLAIN_JOINS = "-XDstringConcat=inline";
  // By itself the compiler looks for no more errors once one of its stages has found some.
  private static final String GO_ON = "-XDshould-stop.ifError=FLOW";

  private static final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private static final StandardJavaFileManager library = compiler.getStandardFileManager(null, null, null);
  private static final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

  public static void main(String[] args) throws Exception {
    List<JavaFileObject> files = new ArrayList<>();
    for (String name : Arrays.copyOfRange(args, 1, args.length)) {
      files.add(sourceFile(name));
    }
    if (!(args[0].equals("solution.jar") ? compileSolution(files) : compileCopies(files))) {
      System.exit(1);
    }
    writeJar(args[0]);
    boolean wantsACompanion = Files.exists(Path.of("Companion.java")) && !Files.exists(Path.of("companion.jar"));
    if (wantsACompanion && compile(List.of(sourceFile("Companion.java")), null)) {
      writeJar("companion.jar");
    }
  }

  private static void writeJar(String name) throws IOException {
    try (ZipOutputStream jar = new ZipOutputStream(new BufferedOutputStream(new FileOutputStream(name)))) {
      for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
        jar.putNextEntry(new ZipEntry(entry.getKey().replace('.', '/') + ".class"));
        entry.getValue().writeTo(jar);
      }
    }
  }

  private static boolean compileSolution(List<JavaFileObject> files) {
    new Thread(() -> compiler.run(null, null, null, "-proc:none", PLAIN_JOINS, "Driver.java", "F4BRecorder.java")).start();
    return compile(files, null);
  }

  /** Leaves out each copy that does not compile. Its files are named alike up to a "_". */
  private static boolean compileCopies(List<JavaFileObject> files) {
    Set<String> broken = new HashSet<>();
    DiagnosticListener<JavaFileObject> note =
        complaint -> {
          if (complaint.getKind() == Diagnostic.Kind.ERROR && complaint.getSource() != null) {
            broken.add(complaint.getSource().getName().split("_")[0]);
          }
        };
    while (!compile(files, note, GO_ON, "-Xmaxerrs", "100000")) {
      if (!files.removeIf(file -> broken.contains(file.getName().split("_")[0]))) {
        return false;
      }
    }
    return true;
  }

  /** Without a listener, complaints go to stderr. */
  private static boolean compile(List<JavaFileObject> files, DiagnosticListener<JavaFileObject> listener, String... more) {
    classes.clear();
    JavaFileManager memory =
        new ForwardingJavaFileManager<>(library) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
              @Override
              public OutputStream openOutputStream() {
                return classes.computeIfAbsent(className, key -> new ByteArrayOutputStream());
              }
            };
          }
        };
    List<String> options = new ArrayList<>(List.of("-g", "-nowarn", "-proc:none", "-cp", "none", PLAIN_JOINS));
    options.addAll(List.of(more));
    PrintWriter errors = new PrintWriter(System.err, false, StandardCharsets.UTF_8);
    boolean ok = compiler.getTask(errors, memory, listener, options, null, files).call();
    errors.flush();
    return ok;
  }

  private static JavaFileObject sourceFile(String name) throws IOException {
    String source = Files.readString(Path.of(name));
    return new SimpleJavaFileObject(URI.create("memory:/" + name), JavaFileObject.Kind.SOURCE) {
      @Override
      public String getName() {
        return name;
      }

      @Override
      public CharSequence getCharContent(boolean ignoreErrors) {
        return source;
      }

      @Override
      public boolean isNameCompatible(String className, Kind kind) {
        return !className.endsWith("-info"); // a public class need not be named after the file
      }
    };
  }
}
