#include "base/os/file.h"

#include "base/os/windows/win32.h"

#include <algorithm>

namespace riskgate {
namespace {

constexpr std::size_t k_largest_transfer = 1U << 30;

File open_for(Path path, File::Use use) {
  switch (use) {
    case File::Use::read:
    case File::Use::stream: return win32::open_file(path, GENERIC_READ);
    // Without the right to write elsewhere, each write goes to the end.
    case File::Use::append: return win32::open_file(path, GENERIC_READ | FILE_APPEND_DATA, OPEN_ALWAYS);
    case File::Use::update: return win32::open_file(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    case File::Use::overwrite: return win32::open_file(path, GENERIC_WRITE, CREATE_ALWAYS);
    default: return win32::open_file(path, GENERIC_WRITE, CREATE_NEW);
  }
}

File standard_stream(DWORD which) {
  HANDLE handle = GetStdHandle(which);
  return {handle == nullptr ? -1 : static_cast<int>(HandleToLong(handle)), false};
}

OVERLAPPED at_offset(std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
  return place;
}

LARGE_INTEGER position_in(const File& file) {
  LARGE_INTEGER position{};
  SetFilePointerEx(win32::handle_of(file), {}, &position, FILE_CURRENT);
  return position;
}

std::optional<std::size_t> read_into(const File& file, char* bytes, std::size_t most, OVERLAPPED* place) {
  DWORD count = 0;
  const bool has_read = ReadFile(win32::handle_of(file), bytes, static_cast<DWORD>(std::min(most, k_largest_transfer)),
                                 &count, place) != 0;
  if (!has_read && GetLastError() != ERROR_BROKEN_PIPE && GetLastError() != ERROR_HANDLE_EOF) return std::nullopt;
  return count;
}

// Bytes would pass through the console's code page.
std::optional<std::size_t> read_console(const File& console, std::string& bytes) {
  wchar_t typed[4096];
  DWORD count = 0;
  if (ReadConsoleW(win32::handle_of(console), typed, std::size(typed), &count, nullptr) == 0) return std::nullopt;
  constexpr wchar_t k_control_z = 26;
  const std::string text = count > 0 && typed[0] == k_control_z ? "" : win32::narrow({typed, count});
  bytes += text;
  return text.size();
}

bool write_console(const File& console, std::string_view bytes) {
  const std::wstring text = win32::wide(bytes);
  DWORD count = 0;
  for (std::wstring_view rest = text; !rest.empty(); rest.remove_prefix(count)) {
    if (WriteConsoleW(win32::handle_of(console), rest.data(), static_cast<DWORD>(rest.size()), &count, nullptr) == 0)
      return false;
  }
  return true;
}

// A lock here keeps others from the bytes that it covers, so ours cover bytes that no file has.
constexpr std::uint64_t k_byte_for_locks = std::uint64_t{1} << 62U;
constexpr std::uint64_t k_byte_for_appends = k_byte_for_locks + 1;

bool lock_byte(const File& file, std::uint64_t offset, DWORD flags = 0) {
  OVERLAPPED place = at_offset(offset);
  return LockFileEx(win32::handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &place) != 0;
}

}  // namespace

File::File(Path path, Use use) : File(open_for(path, use)) {}

// The cause of a failure outlives the files that were open then.
File::~File() {
  if (!is_owned_ || handle_ < 0) return;
  const DWORD cause = GetLastError();
  CloseHandle(win32::handle_of(*this));
  SetLastError(cause);
}

File File::standard_input() { return standard_stream(STD_INPUT_HANDLE); }
File File::standard_output() { return standard_stream(STD_OUTPUT_HANDLE); }
File File::standard_error() { return standard_stream(STD_ERROR_HANDLE); }

// A folder itself cannot be locked.
File File::to_lock_folder(Path folder) { return {folder / ".lock", Use::update}; }

bool File::is_terminal() const {
  DWORD mode = 0;
  return is_device() && GetConsoleMode(win32::handle_of(*this), &mode) != 0;
}

bool File::is_device() const { return GetFileType(win32::handle_of(*this)) == FILE_TYPE_CHAR; }

// Nothing waits for a plain pipe but a read, which has no deadline.
bool File::becomes_readable(int timeout_ms) const {
  HANDLE handle = win32::handle_of(*this);
  if (is_terminal()) return WaitForSingleObject(handle, static_cast<DWORD>(timeout_ms)) == WAIT_OBJECT_0;
  const Deadline deadline{std::chrono::milliseconds(timeout_ms)};
  DWORD waiting = 0;
  // A pause lasts a whole tick of 15 ms, so the first tries only give way to the writer.
  constexpr int k_quick_tries = 200;
  for (int tried = 0; PeekNamedPipe(handle, nullptr, 0, nullptr, &waiting, nullptr) != 0 && waiting == 0; ++tried) {
    if (deadline.passed()) return false;
    Sleep(tried < k_quick_tries ? 0 : 1);
  }
  return true;
}

std::optional<std::size_t> File::read_onto(std::string& bytes, std::size_t most) const {
  if (!is_owned_ && is_terminal()) return read_console(*this, bytes);
  const std::size_t size = bytes.size();
  bytes.resize(size + most);
  const std::optional<std::size_t> count = read_into(*this, bytes.data() + size, most, nullptr);
  bytes.resize(size + count.value_or(0));
  return count;
}

std::optional<std::string> File::read_at(std::size_t offset, std::size_t count) const {
  // Unlike pread(), such a read moves the position.
  const LARGE_INTEGER position = position_in(*this);
  std::string bytes(count, '\0');
  for (std::size_t filled = 0; filled < bytes.size();) {
    OVERLAPPED place = at_offset(offset + filled);
    const std::optional<std::size_t> more = read_into(*this, bytes.data() + filled, count - filled, &place);
    if (!more) return std::nullopt;
    if (*more == 0) bytes.resize(filled);
    filled += *more;
  }
  SetFilePointerEx(win32::handle_of(*this), position, nullptr, FILE_BEGIN);
  return bytes;
}

bool File::write(std::string_view bytes) const {
  if (!is_owned_ && is_terminal()) return write_console(*this, bytes);
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    const auto size = static_cast<DWORD>(std::min(bytes.size(), k_largest_transfer));
    if (WriteFile(win32::handle_of(*this), bytes.data(), size, &count, nullptr) == 0) return false;
  }
  return true;
}

// Only a local disk finds the end and writes there in one step.
std::optional<std::size_t> File::append(std::string_view bytes) const {
  const bool is_locked = lock_byte(*this, k_byte_for_appends);
  const bool is_written = write(bytes);
  OVERLAPPED place = at_offset(k_byte_for_appends);
  if (is_locked) UnlockFileEx(win32::handle_of(*this), 0, 1, 0, &place);
  if (!is_written) return std::nullopt;
  return static_cast<std::size_t>(position_in(*this).QuadPart);
}

bool File::sync() const { return FlushFileBuffers(win32::handle_of(*this)) != 0; }
bool File::lock() const { return lock_byte(*this, k_byte_for_locks); }
bool File::try_lock() const {
  return lock_byte(*this, k_byte_for_locks, LOCKFILE_FAIL_IMMEDIATELY) || GetLastError() != ERROR_LOCK_VIOLATION;
}

}  // namespace riskgate
