// Goes before a C++ solution, out of reach of its macros. It includes nothing, since
// the judge would not either; the rest of the driver is in driver.cpp.

// Each library checks its indexes, in the way that its version knows.
#define _GLIBCXX_ASSERTIONS 1
#if __has_include(<__assertion_handler>)
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#elif __has_include(<__assert>)
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
#define _LIBCPP_ASSERT(holds, message) ((holds) ? (void)0 : f4b_assertion(message))
#endif
#if defined(__MINGW32__) && __GNUC__ == 8
#define _GLIBCXX_FILESYSTEM 1  // bits/stdc++.h includes it, and there it does not compile
#endif

extern "C" {
[[noreturn]] void f4b_assertion(const char *message);
[[noreturn]] void f4b_crash(const char *kind, const char *message);
double f4b_call(int m, int n, const char *cells);
void f4b_pass();
extern int f4b_copy;
}

// A double holds any count, and shows an answer that is no whole number for what it is.
template <class Board, class Call>
double f4b_answer(int m, int n, const char *cells, Call call) {
  Board board;
  for (int r = 0; r < m; r++) board.emplace_back(cells + r * n, n);
  return call(board);
}

// Learners define int as long long, and much else.
typedef int f4b_int;
typedef double f4b_number;
typedef const char *f4b_cells;
#define F4B_BOARD std::vector<std::string>
#define F4B_CALL(function)                                                                                \
  f4b_number f4b_call(f4b_int f4b_m, f4b_int f4b_n, f4b_cells f4b_text) {                                 \
    return f4b_answer<F4B_BOARD>(                                                                         \
        f4b_m, f4b_n, f4b_text,                                                                           \
        [&](F4B_BOARD &f4b_rows) -> f4b_number { return function(f4b_m, f4b_n, f4b_rows); });             \
  }

// Each edited copy is in a namespace that has its number, and ends with F4B_COPY.
#define F4B_COPY(function) \
  f4b_number f4b_solve(f4b_int f4b_m, f4b_int f4b_n, F4B_BOARD &f4b_rows) { return function(f4b_m, f4b_n, f4b_rows); }
#define F4B_CASE(number) \
  if (f4b_copy == number) return f4b_##number::f4b_solve(f4b_m, f4b_n, f4b_rows);
#define F4B_CALL_A_COPY(cases)                                               \
  f4b_number f4b_choose(f4b_int f4b_m, f4b_int f4b_n, F4B_BOARD &f4b_rows) { \
    cases f4b_crash("missing", "this copy does not compile");                \
  }                                                                          \
  F4B_CALL(f4b_choose)
