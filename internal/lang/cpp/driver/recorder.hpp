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
  json += '[', depth++;
  for (long i = 0; at != end && i < most; ++at, ++i) json += i ? "," : "", put(*at);
  json += ']', depth--;
}

template <class T> void show(const T &, Rank<0>) { json += "null"; }
template <class T> auto show(const T &value, Rank<1>) -> decltype(void(value.begin() != value.end())) { items(value.begin(), value.end()); }
template <class T> auto show(const T &, Rank<2>) -> decltype(void(sizeof(typename T::key_type))) { json += "null"; }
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
  char digits[24];
  json.append(digits, std::snprintf(digits, sizeof digits, "%lld", static_cast<long long>(value)));
}
template <class T> auto show(const T &object, Rank<3>) -> decltype(object.f4b_fields()) {
  json += "{\"\":0", object.f4b_fields(), json += '}';
}
template <class T> auto show(T *const &pointer, Rank<4>) -> typename std::enable_if<std::is_scalar<T>::value>::type {
  for (const Block &block : blocks)
    if (pointer && block.start == pointer) return items(pointer, pointer + block.size / sizeof(T));
  json += "null";
}

template <class T> void sort_out(const T &array, std::true_type) { items(array, array + std::extent<T>::value); }
template <class T> void sort_out(const T &value, std::false_type) { show(value, Rank<4>()); }
template <class T> void put(const T &value) { sort_out(value, std::is_array<T>()); }

template <class T> void field(const char *name, const T &value) {
  json += ",\"", json += name, json += "\":", put(value);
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
  std::string shown;

  template <class T>
  Watch(const char *name, const T &first, long rows = 0, long cols = 0) : name(name), start(&first), rows(rows), cols(cols) {
    latest = this;
    write = [](const Watch &w) {
      const T *first = static_cast<const T *>(w.start);
      if (!w.rows) return put(*first);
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

static int calls;
struct Call {
  int line = f4b_line;
  Call() { calls++; }
  ~Call() { calls--, f4b_line = line; }
};

inline void step(int line) {
  int previous = f4b_line;
  f4b_line = line;
  if (!f4b_steps) return;
  bool wanted = f4b_only[0] == '-';
  for (char *at = f4b_only; !wanted && *at && line != previous; at += *at == ',') wanted = std::strtol(at, &at, 10) == line;
  if (!wanted) return;
  for (Watch *w = Watch::latest; w; w = w->earlier) {
    Watch *first = Watch::latest;
    while (first->name != w->name) first = first->earlier;
    if (first != w) continue;  // in a recursion, the innermost stands for all
    json.clear();
    w->write(*w);
    if (json != w->shown) std::fprintf(f4b_replies, "=%s\t%s\n", w->name, (w->shown = json).c_str());
  }
  std::fprintf(f4b_replies, "@%d %d\n", line, calls);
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
