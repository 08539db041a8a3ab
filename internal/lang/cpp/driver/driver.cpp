// The C++ driver. For fresh globals it forks, or where it cannot, takes one board.
// A solution's global takes the place of a C function of its name, so this keeps
// off the names that people choose: read, write, time, clock, signal, remove.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <exception>
#include <new>

#if defined(_WIN32)
#include <io.h>
#include <signal.h>
static const char *const nowhere = "NUL";
#elif !defined(__wasi__)
#define F4B_FORKS
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
static const char *const nowhere = "/dev/null";
#endif

extern "C" {
double f4b_call(int m, int n, const char *cells);

// For recorder.hpp.
FILE *f4b_replies;
int f4b_line, f4b_side, f4b_steps;
char f4b_only[256];

// For edited copies.
int f4b_copy, f4b_passes;

static const int replied = 79;  // an exit status

static FILE *signals;

static void wake() {
  fflush(stdout);
  fflush(stderr);  // Windows buffers that too
  fflush(f4b_replies);
  if (signals) fputc(0, signals), fflush(signals);
}

[[noreturn]] void f4b_finish() {
  wake();
  _Exit(replied);
}

[[noreturn]] void f4b_crash(const char *kind, const char *message) {
  fprintf(f4b_replies, "crash\t\t%s\t%d\t%.*s\n", kind, f4b_line, int(strcspn(message, "\n")), message);
  f4b_finish();
}

void f4b_pass() {
  if (--f4b_passes >= 0) return;
  fputs("cut\n", f4b_replies);
  f4b_finish();
}

[[noreturn]] void f4b_assertion(const char *message) {
  fprintf(stderr, "libc++: %s\n", message);
  abort();
}

#ifdef __wasi__
// It is in browser/wasi.ts. The call also gives WebKit its chance to end the worker,
// which it cannot while only WebAssembly runs.
__attribute__((import_module("f4b"), import_name("stopIfLate"))) void f4b_stop_if_late();

// The compiler puts a call of this name at every branch.
void __sanitizer_cov_trace_pc() {
  static const unsigned branches_per_look = 1 << 14;
  static unsigned branches;
  if (++branches % branches_per_look == 0) f4b_stop_if_late();
}
#endif
}

#ifndef __wasi__
static void on_signal(int number) {
  if (number == SIGSEGV) f4b_crash("SIGSEGV", "!segmentation-fault");
  if (number == SIGFPE) f4b_crash("SIGFPE", "!division-by-zero");
  if (number == SIGABRT) f4b_crash("SIGABRT", "!aborted");
  f4b_crash("SIGILL", "!illegal-instruction");
}
#endif

static void catch_crashes() {
  std::set_new_handler([] { f4b_crash("exception", "std::bad_alloc"); });  // without exceptions it would only abort
#ifdef __cpp_exceptions
  // Catching it would unwind the calls, which forget the line of the throw as they end.
  std::set_terminate([] {
    try {
      if (std::current_exception()) throw;
    } catch (const std::exception &error) {
      f4b_crash("exception", error.what());
    } catch (...) {
    }
    abort();
  });
#endif
#ifdef F4B_FORKS
  static char spare[1 << 16];  // the stack may be what ran out
  stack_t stack = {};
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_handler = [](int number) { on_signal(number == SIGBUS ? SIGSEGV : number); };
  action.sa_flags = SA_ONSTACK;
  const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP};
  for (int number : numbers) sigaction(number, &action, nullptr);
#elif defined(_WIN32)
  const int numbers[] = {SIGSEGV, SIGFPE, SIGABRT, SIGILL};
  for (int number : numbers) signal(number, on_signal);
#endif
}

static void run(int m, int n, const char *cells) {
  f4b_side = m > n ? m : n;
#ifdef F4B_FORKS
  timespec start, end;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &start);
  double answer = f4b_call(m, n, cells);
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &end);
  fprintf(f4b_replies, "ok\t%lld\t%.15g\n", (end.tv_sec - start.tv_sec) * 1000000LL + (end.tv_nsec - start.tv_nsec) / 1000, answer);
#else
  double answer = f4b_call(m, n, cells);
  fprintf(f4b_replies, "ok\t\t%.15g\n", answer);
#endif
}

// Returns the requests, and keeps the solution off them.
static FILE *take_over_streams() {
  const char *echo = getenv("F4B_ECHO");
  bool silent = !echo || !*echo;
  if (!silent) setvbuf(stdout, nullptr, _IONBF, 0);  // a hang must not lose what was printed
#ifdef __wasi__
  f4b_replies = fdopen(3, "w");
  return stdin;
#else
  FILE *requests = fdopen(dup(0), "r");
  signals = fdopen(dup(1), "w");
  f4b_replies = fopen(getenv("F4B_REPLIES"), "a");
  if (!f4b_replies || !freopen(nowhere, "r", stdin) || (silent && !freopen(nowhere, "w", stdout))) _Exit(1);
  fputs("ready\n", f4b_replies);
  wake();
  return requests;
#endif
}

// Any argument says that the solution has no globals, so that no fork is needed.
int main(int arguments, char **) {
  FILE *requests = take_over_streams();
  catch_crashes();
  atexit([] { f4b_crash("exit", "!exited"); });
  static char request[1 << 14];
  while (fgets(request, sizeof request, requests)) {
    int m, n, cells;
    if (sscanf(request, "%d %d %*d %d %255s %d %d%n", &m, &n, &f4b_steps, f4b_only, &f4b_copy, &f4b_passes, &cells) != 6) break;
#ifdef F4B_FORKS
    if (pid_t child = arguments > 1 ? 0 : fork()) {
      int status = 0;
      if (child < 0 || waitpid(child, &status, 0) < 0) break;
      if (!WIFEXITED(status) || WEXITSTATUS(status) != replied) {
        fprintf(f4b_replies, "crash\t\t%s\n", WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "exit");
        wake();
      }
      continue;
    }
#endif
    run(m, n, request + cells + 1);
    if (arguments == 1) f4b_finish();
    wake();
  }
  _Exit(0);
}
