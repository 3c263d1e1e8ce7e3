#include "base/os/windows/win32.h"

#include <algorithm>
#include <cstring>
#include <vector>

#include "base/text.h"

namespace riskgate::win32 {
namespace {

bool rename_once(const File& file, const std::wstring& to, bool replaces) {
  constexpr auto k_rename_with_flags = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);  // FileRenameInfoEx
  constexpr DWORD k_replace_even_if_open = 3;
  constexpr DWORD k_even_if_read_only = 0x40;
  std::vector<char> bytes(sizeof(FILE_RENAME_INFO) + to.size() * sizeof(wchar_t));
  auto* request = reinterpret_cast<FILE_RENAME_INFO*>(bytes.data());
  request->ReplaceIfExists = replaces ? TRUE : FALSE;
  request->FileNameLength = static_cast<DWORD>(to.size() * sizeof(wchar_t));
  std::memcpy(request->FileName, to.data(), request->FileNameLength);
  const auto send = [&](FILE_INFO_BY_HANDLE_CLASS kind) {
    return SetFileInformationByHandle(handle_of(file), kind, request, static_cast<DWORD>(bytes.size())) != 0;
  };
  if (send(FileRenameInfo)) return true;
  const DWORD cause = GetLastError();
  // Only NTFS can replace a file that another process has open, and only since Windows 10 1809 a read-only one.
  for (const DWORD flags : {k_replace_even_if_open | k_even_if_read_only, k_replace_even_if_open}) {
    std::memcpy(request, &flags, sizeof flags);
    if (replaces && cause == ERROR_ACCESS_DENIED && send(k_rename_with_flags)) return true;
  }
  SetLastError(cause);
  return false;
}

}  // namespace

std::wstring wide(std::string_view text) {
  std::wstring result(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  result.resize(size == 0 ? 0 : MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size));
  return result;
}

std::string narrow(std::wstring_view text) {
  std::string result(text.size() * 3, '\0');
  const int size = static_cast<int>(text.size());
  result.resize(size == 0 ? 0 : WideCharToMultiByte(CP_UTF8, 0, text.data(), size, result.data(), size * 3, {}, {}));
  return result;
}

std::wstring native(Path path) {
  // A folder's name must leave room for a short file name.
  constexpr std::size_t k_longest_plain = MAX_PATH - 13;
  // Git Bash mounts the user's temporary folder there.
  const std::optional<std::string_view> in_temp = path.below("/tmp");
  std::wstring name =
      in_temp ? filled_by([](wchar_t* text, DWORD size) { return GetTempPathW(size, text); }) + wide(*in_temp)
              : wide(path.spelled_here());
  std::replace(name.begin(), name.end(), L'/', L'\\');
  if (name.size() <= k_longest_plain) return name;
  name = filled_by([&](wchar_t* text, DWORD size) { return GetFullPathNameW(name.c_str(), size, text, nullptr); });
  return name.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + name.substr(1) : LR"(\\?\)" + name;
}

File open_file(Path path, DWORD access, DWORD disposition, DWORD flags) {
  if (!KnownShares::allow(path)) {
    SetLastError(ERROR_ACCESS_DENIED);
    return {};
  }
  return owning(CreateFileW(native(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                            disposition == OPEN_EXISTING ? nullptr : private_attributes(), disposition,
                            flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

// Virus scanners and indexers hold a file for a moment after it has changed.
bool rename_open_file(const File& file, Path to, bool replaces) {
  constexpr int k_tries = 20;
  constexpr DWORD k_pause_ms = 10;
  const std::wstring name = native(to);
  const std::wstring whole =
      filled_by([&](wchar_t* text, DWORD size) { return GetFullPathNameW(name.c_str(), size, text, nullptr); });
  for (int tried = 1; !rename_once(file, whole, replaces); ++tried) {
    const DWORD cause = GetLastError();
    if (tried == k_tries || (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION)) return false;
    Sleep(k_pause_ms);
  }
  return true;
}

}  // namespace riskgate::win32
