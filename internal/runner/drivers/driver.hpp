// The C++ driver, for one board. It goes before the solution, out of reach of
// its macros, and includes no more than a solution must itself.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

struct f4b_request {
  int f4b_m, f4b_n;
  std::vector<std::string> f4b_board;
  long long f4b_call();
};

int main() {
#ifdef _WIN32
  const char *null_device = "NUL";
#else
  const char *null_device = "/dev/null";
#endif
  std::setvbuf(stdout, nullptr, _IONBF, 0);  // a crash must not lose what was printed
  std::FILE *replies = std::fopen(std::getenv("F4B_REPLIES"), "a");
  if (!replies) return 1;
  std::fputs("ready\n", replies);
  std::fflush(replies);
  std::putchar(0);

  f4b_request request;
  if (std::scanf("%d,%d,", &request.f4b_m, &request.f4b_n) != 2) return 1;
  request.f4b_board.assign(request.f4b_m, std::string(request.f4b_n, ' '));
  for (std::string &row : request.f4b_board)
    for (char &cell : row) cell = static_cast<char>(std::getchar());

  const char *echo = std::getenv("F4B_ECHO");
  if (!std::freopen(null_device, "r", stdin)) return 1;
  if (!echo || !*echo) {
    static char buffer[1 << 16];
    if (!std::freopen(null_device, "w", stdout)) return 1;
    std::setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
  }
  std::fprintf(replies, "ok %lld\n", request.f4b_call());
  return std::fclose(replies);
}

#define main f4b_leftover_main
