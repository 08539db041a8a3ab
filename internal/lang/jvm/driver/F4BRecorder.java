import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** The recorder for Java and Kotlin, which the calls that f4b puts into a class report to. */
public final class F4BRecorder {
  private static final int MOST_ITEMS = 11_000; // in one list: a flat board of the largest size drawn
  private static final int MOST_DEPTH = 4; // an object that holds rows of cells that are objects

  static boolean isCut;
  private static boolean onlyCounts;
  private static int steps;
  private static int previous;
  private static List<String> only;
  private static ClassLoader solution;
  private static Writer replies;
  // A value stays in view after its call returns: it may be shared.
  private static final Map<String, Object> values = new LinkedHashMap<>();
  private static final Map<String, String> shown = new HashMap<>();
  private static final Map<Class<?>, Field[]> fields = new LinkedHashMap<>();
  private static final Set<Class<?>> running = new LinkedHashSet<>();
  /** How often each place has run. A place is its line, and then its offset in the method. */
  private static final Map<List<Integer>, Integer> times = new HashMap<>();

  private F4BRecorder() {}

  static void start(int limit, String lines, ClassLoader loader, Writer to) {
    steps = limit;
    only = lines.equals("-") ? null : List.of(lines.split(","));
    onlyCounts = lines.equals("count");
    solution = loader;
    replies = to;
    isCut = false;
    values.clear();
    shown.clear();
    fields.clear();
    running.clear();
    times.clear();
  }

  static void writeCounts() throws IOException {
    for (Map.Entry<List<Integer>, Integer> place : times.entrySet()) {
      replies.write("@" + place.getKey().get(0) + " " + place.getValue() + "\n");
    }
  }

  public static void watch(String name, long value) {
    values.put(name, value);
  }

  public static void watch(String name, Object value) {
    values.put(name.equals(":this") ? value.getClass().getName() + name : name, value);
  }

  public static void step(int line, int offset) throws IOException, ReflectiveOperationException {
    if (onlyCounts) {
      times.merge(List.of(line, offset), 1, Integer::sum);
      return;
    }
    if (isCut) {
      throw new Error("a limit of the request has been reached");
    }
    boolean repeated = line == previous;
    previous = line;
    if (steps == 0 || only != null && (repeated || !only.contains(Integer.toString(line)))) {
      return;
    }
    StackTraceElement[] calls = new Throwable().getStackTrace();
    running.add(solution.loadClass(calls[1].getClassName()));
    for (Class<?> type : running) {
      for (Field field : fieldsOf(type)) {
        if (Modifier.isStatic(field.getModifiers())) {
          values.put(type.getName() + ":" + field.getName(), field.get(null));
        }
      }
    }
    StringBuilder json = new StringBuilder();
    for (Map.Entry<String, Object> variable : values.entrySet()) {
      json.setLength(0);
      write(json, asAVariable(variable.getValue()), 0);
      String text = json.toString();
      if (!text.equals(shown.put(variable.getKey(), text))) {
        replies.write("=" + variable.getKey() + "\t" + text + "\n");
      }
    }
    replies.write("@" + line + " " + calls.length + " " + calls[1].getMethodName() + "\n");
    isCut = --steps == 0;
  }

  private static Field[] fieldsOf(Class<?> type) {
    Field[] all = fields.get(type);
    if (all == null) {
      fields.put(type, all = type.getDeclaredFields());
      AccessibleObject.setAccessible(all, true);
    }
    return all;
  }

  /** A char by itself is no count and no index, so it must not look like a number. */
  private static Object asAVariable(Object value) {
    return value instanceof Character ? value.toString() : value;
  }

  /** Writes as much of a value as could be a board, marks or a number. A character is its code. */
  private static void write(StringBuilder json, Object value, int depth) throws ReflectiveOperationException {
    value = withoutPair(value);
    if (value instanceof CharSequence) {
      value = value.toString().toCharArray();
    } else if (value instanceof Collection && value.getClass().getClassLoader() != solution) {
      value = ((Collection<?>) value).toArray();
    } else if (value instanceof Map && isByIndex((Map<?, ?>) value)) {
      value = new TreeMap<>((Map<?, ?>) value).values().toArray();
    }
    // The first three cases are for speed: nearly all of a recording is such rows.
    if (value instanceof char[] && ((char[]) value).length <= MOST_ITEMS) {
      json.append('[');
      for (int i = 0; i < ((char[]) value).length; i++) {
        json.append(i > 0 ? "," : "").append((int) ((char[]) value)[i]);
      }
      json.append(']');
    } else if (value instanceof int[] && ((int[]) value).length <= MOST_ITEMS) {
      json.append(Arrays.toString((int[]) value));
    } else if (value instanceof boolean[] && ((boolean[]) value).length <= MOST_ITEMS) {
      json.append(Arrays.toString((boolean[]) value));
    } else if (value instanceof Character) {
      json.append((int) (Character) value);
    } else if (value instanceof Boolean) {
      json.append(value);
    } else if (value instanceof Number) {
      json.append(((Number) value).longValue());
    } else if (value == null || depth > MOST_DEPTH) {
      json.append("null");
    } else if (value.getClass().isArray() && Array.getLength(value) <= MOST_ITEMS) {
      json.append('[');
      for (int i = 0; i < Array.getLength(value); i++) {
        write(json.append(i > 0 ? "," : ""), Array.get(value, i), depth + 1);
      }
      json.append(']');
    } else if (value.getClass().getClassLoader() == solution) {
      json.append("{\"\":0");
      for (Field field : fieldsOf(value.getClass())) {
        if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
          Object held = depth == 0 ? asAVariable(field.get(value)) : field.get(value);
          write(json.append(",\"").append(field.getName()).append("\":"), held, depth + 1);
        }
      }
      json.append('}');
    } else {
      json.append("null");
    }
  }

  /** Makes an array of the libraries' pairs, in which people keep a row and a column. */
  private static Object withoutPair(Object value) throws ReflectiveOperationException {
    Class<?> type = value == null ? Void.class : value.getClass();
    switch (type.getName()) {
      case "java.awt.Point":
        return new Object[] {type.getField("x").get(value), type.getField("y").get(value)};
      case "kotlin.Pair":
        return new Object[] {type.getMethod("getFirst").invoke(value), type.getMethod("getSecond").invoke(value)};
      default:
        return value;
    }
  }

  private static boolean isByIndex(Map<?, ?> map) {
    return !map.isEmpty() && map.keySet().iterator().next() instanceof Integer;
  }
}
