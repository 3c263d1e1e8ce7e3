#include "base/os/process.h"

#include "base/os/variables.h"
#include "base/os/windows/win32.h"

#include <fcntl.h>
#include <io.h>

#include <csignal>
#include <cstdio>

// The C runtime's own splitting of the command line, which no header declares. shell32 has one too, but is slow to
// load. NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** variables, int expands, int* new_mode);

namespace riskgate {
namespace {

void (*g_words_after_crash)() = nullptr;

void CALLBACK end_process(PTP_CALLBACK_INSTANCE /*instance*/, void* /*context*/, PTP_TIMER /*timer*/) {
  exit_at_once();
}

// It runs a second time if the last words crash too.
[[noreturn]] void leave_after_crash(int /*signal*/) {
  if (const auto last_words = std::exchange(g_words_after_crash, nullptr)) {
    limit_lifetime(std::chrono::seconds(1));
    last_words();
  }
  exit_at_once();
}

LONG WINAPI on_unhandled_fault(EXCEPTION_POINTERS* /*fault*/) { leave_after_crash(0); }

}  // namespace

// The words that main() gets have passed through a code page.
std::span<char* const> prepare_process(int /*count*/, char** /*words*/) {
  // A missing disk or a crash must not wait behind a dialog.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  _setmode(_fileno(stdout), _O_BINARY);
  int count = 0;
  int new_mode = 0;
  wchar_t** given = nullptr;
  wchar_t** variables = nullptr;
  __wgetmainargs(&count, &given, &variables, 0, &new_mode);
  static std::vector<std::string> texts;
  static std::vector<char*> words;
  for (int i = 0; i < count; ++i) texts.push_back(win32::narrow(given[i]));
  for (std::string& text : texts) words.push_back(text.data());
  return words;
}

std::string raw_variable(const char* name) {
  const std::wstring wanted = win32::wide(name);
  return win32::narrow(
      win32::filled_by([&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(wanted.c_str(), text, size); }));
}

// This changes the C runtime's copy too, which libraries read.
void set_raw_variable(const char* name, const std::string& value) {
  _wputenv_s(win32::wide(name).c_str(), win32::wide(value).c_str());
}

std::vector<std::string> current_environment() {
  std::vector<std::string> variables;
  wchar_t* block = GetEnvironmentStringsW();
  for (const wchar_t* next = block; next != nullptr && *next != 0; next += std::wstring_view(next).size() + 1) {
    // Those without a name hold cmd's working folder on each drive.
    if (*next != L'=') variables.push_back(win32::narrow(next));
  }
  FreeEnvironmentStringsW(block);
  return variables;
}

std::string own_executable() {
  std::wstring path(32768, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return real_path(win32::narrow(path)).value_or("");
}

void survive_signals(void (*last_words)()) {
  g_words_after_crash = last_words;
  // For when the crash is a full stack.
  ULONG spare = 256U << 10;
  SetThreadStackGuarantee(&spare);
  SetUnhandledExceptionFilter(on_unhandled_fault);
  std::signal(SIGABRT, leave_after_crash);
}

void limit_lifetime(std::chrono::seconds from_now) {
  static PTP_TIMER timer = CreateThreadpoolTimer(end_process, nullptr, nullptr);
  // A negative time counts from now.
  const auto steps = static_cast<std::uint64_t>(-from_now.count() * 10'000'000);
  FILETIME due{static_cast<DWORD>(steps), static_cast<DWORD>(steps >> 32U)};
  if (timer != nullptr) SetThreadpoolTimer(timer, from_now.count() == 0 ? nullptr : &due, 0, 0);
}

void release_standard_streams() {
  for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    CloseHandle(GetStdHandle(stream));
    SetStdHandle(stream, nullptr);
  }
}

// ExitProcess() would first wait for every library to clean up.
void exit_at_once() {
  TerminateProcess(GetCurrentProcess(), 0);
  ExitProcess(0);
}

}  // namespace riskgate
