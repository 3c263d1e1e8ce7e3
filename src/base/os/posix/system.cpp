#include "base/os/system.h"

#include <fnmatch.h>
#include <pwd.h>
#include <sys/mman.h>
#include <termios.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#include <nss.h>
#endif

#include <climits>
#include <cstdint>
#include <cstdlib>
#include <ctime>

#include "base/clock.h"

namespace riskgate {
namespace {

// Any other module in nsswitch.conf would load the host's shared libc into this static program.
void look_up_only_in([[maybe_unused]] const char* database, [[maybe_unused]] const char* modules) {
#if RISKGATE_STATIC_BUILD && defined(__GLIBC__)
  __nss_configure_lookup(database, modules);
#endif
}

}  // namespace

std::string account_home() {
  look_up_only_in("passwd", "files");
  const passwd* account = getpwuid(geteuid());
  return account != nullptr ? account->pw_dir : "";
}

void prepare_resolver() { look_up_only_in("hosts", "files dns"); }

void expect_large_texts() {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
  constexpr std::size_t k_size = 256U << 20;
  // Everything comes from one heap that never shrinks, so freed pages are used again.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, INT_MAX);
  char* block = static_cast<char*>(std::malloc(k_size));
  if (block == nullptr) return;
  madvise(block - reinterpret_cast<std::uintptr_t>(block) % static_cast<std::size_t>(getpagesize()), k_size,
          MADV_HUGEPAGE);
  std::free(block);
#endif
}

bool enable_colours() { return isatty(STDOUT_FILENO) != 0; }

std::function<void()> take_single_keys() {
  termios before{};
  if (tcgetattr(STDIN_FILENO, &before) != 0) return [] {};
  termios raw = before;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  // Keys that were typed before a question was shown must not answer it.
  tcsetattr(STDIN_FILENO, TCSAFLUSH, &raw);
  return [before] { tcsetattr(STDIN_FILENO, TCSANOW, &before); };
}

bool wildcards_match(const std::string& pattern, const std::string& path, Wildcards reach) {
  int flags = reach == Wildcards::anywhere ? 0 : FNM_PATHNAME | FNM_PERIOD;
  if (reach == Wildcards::leading_folder) flags |= FNM_LEADING_DIR;
  return fnmatch(pattern.c_str(), path.c_str(), flags) == 0;
}

std::string format_local_time(Timestamp time, const char* format) {
  const std::time_t seconds = time / 1000;
  std::tm parts{};
  localtime_r(&seconds, &parts);
  char text[64];
  return {text, std::strftime(text, sizeof text, format, &parts)};
}

}  // namespace riskgate

#if RISKGATE_STATIC_BUILD && defined(__GLIBC__)
// Before main, glibc asks /proc where the program is, for libraries that we never load. The linker sends it here
// instead, and this is the answer that it gets where there is no /proc.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" std::intptr_t __wrap__dl_get_origin() { return -1; }
#endif
