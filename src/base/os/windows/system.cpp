#include "base/os/system.h"

#include "base/os/windows/win32.h"

#include <userenv.h>

#include <ctime>

#include "base/clock.h"

namespace riskgate {

std::string account_home() {
  HANDLE opened = nullptr;
  if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened) == 0) return "";
  const File token = win32::owning(opened);
  wchar_t folder[1024];
  DWORD size = std::size(folder);
  return GetUserProfileDirectoryW(opened, folder, &size) != 0 ? Path(win32::narrow(folder)).spelled_here() : "";
}

void prepare_resolver() {}
void expect_large_texts() {}

bool enable_colours() {
  HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) != 0 && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::function<void()> take_single_keys() {
  HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
  DWORD before = 0;
  if (GetConsoleMode(console, &before) == 0) return [] {};
  SetConsoleMode(console, before & ~DWORD{ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_PROCESSED_INPUT});
  // Keys that were typed before a question was shown must not answer it.
  FlushConsoleInputBuffer(console);
  return [console, before] { SetConsoleMode(console, before); };
}

std::string format_local_time(Timestamp time, const char* format) {
  const std::time_t seconds = time / 1000;
  std::tm parts{};
  if (localtime_s(&parts, &seconds) != 0) return "";
  wchar_t text[128];
  return win32::narrow({text, std::wcsftime(text, std::size(text), win32::wide(format).c_str(), &parts)});
}

}  // namespace riskgate
