import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Compiles the driver and the solution. The solution's classes go into one file, so that no Hangul
 * name has to pass through the file system.
 */
public class Compile {
  public static void main(String[] args) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    String name = Files.readString(Path.of("name"));
    String source = Files.readString(Path.of("source"));
    JavaFileObject file =
        new SimpleJavaFileObject(new URI("file", null, "/" + name, null), JavaFileObject.Kind.SOURCE) {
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

    Map<String, ByteArrayOutputStream> outputs = new TreeMap<>();
    JavaFileManager memory =
        new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
              @Override
              public OutputStream openOutputStream() {
                return outputs.computeIfAbsent(className, key -> new ByteArrayOutputStream());
              }
            };
          }
        };
    // Plain string joins link faster, which counts when classes load for every board.
    List<String> options = List.of("-g", "-nowarn", "-proc:none", "-cp", "none", "-XDstringConcat=inline");
    Writer errors = new OutputStreamWriter(System.err, StandardCharsets.UTF_8);
    boolean ok = compiler.getTask(errors, memory, null, options, null, List.of(file)).call();
    errors.flush();
    if (!ok || compiler.run(null, null, null, "-proc:none", "-XDstringConcat=inline", "Driver.java") != 0) {
      System.exit(1);
    }

    TreeMap<String, byte[]> classes = new TreeMap<>();
    outputs.forEach((className, bytes) -> classes.put(className, bytes.toByteArray()));
    try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream("classes"))) {
      out.writeObject(classes);
    }
  }
}
