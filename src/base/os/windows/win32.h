// What the sources of this folder share. Only Windows' UTF-16 calls are used, so no code page can garble a name.
#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

#include "base/os/file.h"

namespace riskgate::win32 {

std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);

// The result of a call that fills a buffer, or tells the size that it needs. Empty when it fails.
template <typename Fill>
std::wstring filled_by(Fill fill) {
  std::wstring text(MAX_PATH, L'\0');
  DWORD size = 0;
  while ((size = fill(text.data(), static_cast<DWORD>(text.size()))) >= text.size()) text.resize(size + 1);
  text.resize(size);
  return text;
}

// As Windows takes it: also from Git Bash's spelling, and at any length.
std::wstring native(Path path);

// Only the low 32 bits of a handle count, so a File can hold one.
inline HANDLE handle_of(const File& file) { return LongToHandle(file.handle()); }
inline File owning(HANDLE handle) { return {handle == nullptr ? -1 : static_cast<int>(HandleToLong(handle)), true}; }

// As on POSIX, others may still write, rename and delete it. What is created is private.
File open_file(Path path, DWORD access, DWORD disposition = OPEN_EXISTING, DWORD flags = 0);
// The file must be open for DELETE.
bool rename_open_file(const File& file, Path to, bool replaces);

struct LocalDeleter {
  void operator()(void* memory) const { LocalFree(memory); }
};
using LocalMemory = std::unique_ptr<void, LocalDeleter>;

// For a new file or folder that only this user and the system may open.
SECURITY_ATTRIBUTES* private_attributes();
// Whether it takes no access from its folder, and gives none to all users.
bool is_private(const File& file);
// The file must be open for READ_CONTROL and WRITE_DAC.
bool set_access(const File& file, ReadableBy readers);
bool copy_access(const File& from, const File& to);

// Windows counts steps of 100 ns from 1601.
constexpr std::int64_t k_steps_before_1970 = 116'444'736'000'000'000;

}  // namespace riskgate::win32
