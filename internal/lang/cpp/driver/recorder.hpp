// The C++ recorder, which the calls that f4b puts into a solution report to.
// Overloads take a value apart, so it needs no debugger.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <vector>

extern "C" {
extern std::FILE *f4b_replies;
extern int f4b_line, f4b_side, f4b_steps;
extern char f4b_only[];
[[noreturn]] void f4b_finish();
}

namespace f4b {

static const long borders = 4;                    // two cells on either side
static const long widest_stride = 30 + borders;  // of a flat board that is sized for the largest
static const unsigned most_blocks = 512;
static const std::size_t longest_cell = 32;  // as JSON, in a list of cells
static const long most_repeats = 4;          // of a cell in such a list: once for each of its squares

static std::string json;
static int depth;  // of lists within lists

// A pointer can be followed only to what new[] has given.
static struct Block { const void *start; std::size_t size; } blocks[most_blocks];
static unsigned next_block;

template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class T> void put(const T &value);

// An array is often far larger than the board in its corner.
template <class Iterator> void items(Iterator at, Iterator end) {
  long most = f4b_side + borders;
  bool may_be_flat_board = depth == 0 && std::is_arithmetic<typename std::decay<decltype(*at)>::type>::value;
  if (may_be_flat_board) most *= most < widest_stride ? widest_stride : most;
  bool may_list_cells = depth == 0 && !std::is_pointer<Iterator>::value;
  json += '[', depth++;
  for (long i = 0; at != end && (i < most || may_list_cells); ++at, ++i) {
    std::size_t start = json.size();
    json += i ? "," : "", put(*at);
    may_list_cells &= json.size() - start <= longest_cell && i < most_repeats * f4b_side * f4b_side;
  }
  json += ']', depth--;
}

template <class T> void show(const T &, Rank<0>) { json += "null"; }
template <class T> auto show(const T &value, Rank<1>) -> decltype(void(value.begin() != value.end())) { items(value.begin(), value.end()); }
template <class T> auto show(const T &, Rank<2>) -> decltype(void(sizeof(typename T::mapped_type))) { json += "null"; }
template <class T> auto show(const T &adaptor, Rank<2>) -> decltype(void(sizeof(typename T::container_type))) {
  struct Open : T {
    static const typename T::container_type &inside(const T &adaptor) { return adaptor.*&Open::c; }
  };
  put(Open::inside(adaptor));
}
template <class T> auto show(const T &pair, Rank<2>) -> decltype(void(pair.first), void(pair.second)) {
  json += '[', put(pair.first), json += ',', put(pair.second), json += ']';
}
template <class T> auto show(const T &value, Rank<3>) -> typename std::enable_if<std::is_integral<T>::value>::type {
  // By hand, since printf would take most of a recording's time.
  long long number = static_cast<long long>(value);
  char digits[24], *end = digits + sizeof digits, *first = end;
  for (long long rest = number; rest != 0 || first == end; rest /= 10) *--first = char('0' + (rest < 0 ? -(rest % 10) : rest % 10));
  if (number < 0) *--first = '-';
  json.append(first, end - first);
}
template <class T> auto show(const T &object, Rank<3>) -> decltype(object.f4b_fields()) {
  json += "{\"\":0", object.f4b_fields(), json += '}';
}
template <class T> auto show(T *const &pointer, Rank<4>) -> typename std::enable_if<std::is_scalar<T>::value>::type {
  for (const Block &block : blocks)
    if (pointer && block.start == pointer) return items(pointer, pointer + block.size / sizeof(T));
  json += "null";
}
// In libc++, its items are no integers.
inline void show(const std::vector<bool> &flags, Rank<4>) {
  std::vector<char> numbers(flags.begin(), flags.end());
  put(numbers);
}

template <class T> void sort_out(const T &array, std::true_type) { items(array, array + std::extent<T>::value); }
template <class T> void sort_out(const T &value, std::false_type) { show(value, Rank<4>()); }
template <class T> void put(const T &value) { sort_out(value, std::is_array<T>()); }

// A char or a bool by itself is no count and no index, so it must not look like a number.
template <class T> void put_variable(const T &value) { put(value); }
inline void put_variable(bool flag) { json += flag ? "true" : "false"; }
inline void put_variable(char letter) { json += '[', put(letter), json += ']'; }

template <class T> void field(const char *name, const T &value) {
  json += ",\"", json += name, json += "\":";
  bool is_in_a_cell = depth > 0;
  is_in_a_cell ? put(value) : put_variable(value);
}

// A Watch lives as long as its variable. An array goes by its first element,
// since no template takes one whose size is not constant.
struct Watch {
  static Watch *latest;
  Watch *earlier = latest;
  const char *name;
  const void *start;
  long rows, cols;
  void (*write)(const Watch &);

  template <class T>
  Watch(const char *name, const T &first, long rows = 0, long cols = 0) : name(name), start(&first), rows(rows), cols(cols) {
    latest = this;
    write = [](const Watch &w) {
      const T *first = static_cast<const T *>(w.start);
      if (!w.rows) return put_variable(*first);
      if (!w.cols) return items(first, first + w.rows);
      json += '[', depth++;
      for (long r = 0; r < w.rows && r < f4b_side + borders; r++) json += r ? "," : "", items(first + r * w.cols, first + (r + 1) * w.cols);
      json += ']', depth--;
    };
  }
  ~Watch() {
    for (Watch **link = &latest; *link; link = &(*link)->earlier)
      if (*link == this) {
        *link = earlier;
        break;
      }
  }
};
Watch *Watch::latest;

// What was last written of a name, which several variables may have in turn.
inline std::string &shown(const char *name) {
  struct Shown { const char *name; std::string json; };
  static std::vector<Shown> all;
  for (Shown &one : all)
    if (one.name == name) return one.json;
  all.push_back({name, ""});
  return all.back().json;
}

// How often each place in the code has run, by the number of its token, if only that is asked for.
struct Count { int line; long times; };
static std::vector<Count> counts;

inline void count(int line, unsigned token) {
  if (token >= counts.size()) counts.resize(token + 1);
  counts[token] = {line, counts[token].times + 1};
}

inline void write_counts() {
  for (const Count &count : counts)
    if (count.times) std::fprintf(f4b_replies, "@%d %ld\n", count.line, count.times);
}

static int calls;
static const char *scope = "";
struct Call {
  int line = f4b_line;
  const char *caller = scope;
  explicit Call(const char *function) { calls++, scope = function; }
  ~Call() {
    calls--, f4b_line = line, scope = caller;
    if (calls == 0) write_counts();
  }
};

inline void step(int line, unsigned token) {
  int previous = f4b_line;
  f4b_line = line;
  if (!f4b_steps) return;
  bool only_counts = f4b_only[0] == 'c';
  if (only_counts) return count(line, token);
  bool wanted = f4b_only[0] == '-';
  for (char *at = f4b_only; !wanted && *at && line != previous; at += *at == ',') wanted = std::strtol(at, &at, 10) == line;
  if (!wanted) return;
  for (Watch *w = Watch::latest; w; w = w->earlier) {
    Watch *first = Watch::latest;
    while (first->name != w->name) first = first->earlier;
    if (first != w) continue;  // in a recursion, the innermost stands for all
    json.clear();
    w->write(*w);
    std::string &last = shown(w->name);
    if (json != last) std::fprintf(f4b_replies, "=%s\t%s\n", w->name, (last = json).c_str());
  }
  std::fprintf(f4b_replies, "@%d %d %s\n", line, calls, scope);
#ifdef __wasi__
  std::fflush(f4b_replies);  // a trap runs no handler
#endif
  if (--f4b_steps == 0) std::fputs("cut\n", f4b_replies), f4b_finish();
}

}  // namespace f4b

void *operator new[](std::size_t size) {
  void *start = std::calloc(size + 1, 1);
  f4b::blocks[f4b::next_block++ % f4b::most_blocks] = {start, size};
  return start;
}

// Nothing is freed, so that a pointer that dangles can still be read.
void operator delete[](void *) noexcept {}
void operator delete[](void *, std::size_t) noexcept {}

#define F4B_JOIN(a, b) a##b
#define F4B_WATCH(id, ...) f4b::Watch F4B_JOIN(f4b_watch, id)(__VA_ARGS__)
#define F4B_WATCH0(name, x) F4B_WATCH(__COUNTER__, name, x)
#define F4B_WATCH1(name, x) F4B_WATCH(__COUNTER__, name, x[0], sizeof x / sizeof x[0])
#define F4B_WATCH2(name, x) F4B_WATCH(__COUNTER__, name, x[0][0], sizeof x / sizeof x[0], sizeof x[0] / sizeof x[0][0])
