import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.zip.*;
import javax.tools.*;

/**
 * Compiles the driver, and the files named in the arguments. Their classes go into a jar, so that
 * no Hangul name has to pass through the file system.
 */
public class Compile {
  // Plain string joins link faster, which counts when classes load for every board.
  private static final String PLAIN_JOINS = "-XDstringConcat=inline";

  public static void main(String[] names) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    Thread driver =
        new Thread(() -> compiler.run(null, null, null, "-proc:none", PLAIN_JOINS, "Driver.java", "F4BRecorder.java"));
    driver.start();
    List<JavaFileObject> files = new ArrayList<>();
    for (String name : names) {
      String source = Files.readString(Path.of(name));
      files.add(
          new SimpleJavaFileObject(URI.create("memory:/" + name), JavaFileObject.Kind.SOURCE) {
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
          });
    }

    Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
    JavaFileManager memory =
        new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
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
    List<String> options = List.of("-g", "-nowarn", "-proc:none", "-cp", "none", PLAIN_JOINS);
    Writer errors = new OutputStreamWriter(System.err, StandardCharsets.UTF_8);
    boolean ok = compiler.getTask(errors, memory, null, options, null, files).call();
    errors.flush();
    if (!ok) {
      System.exit(1);
    }
    try (ZipOutputStream jar = new ZipOutputStream(new FileOutputStream("solution.jar"))) {
      for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
        jar.putNextEntry(new ZipEntry(entry.getKey().replace('.', '/') + ".class"));
        entry.getValue().writeTo(jar);
      }
    }
    driver.join();
  }
}
