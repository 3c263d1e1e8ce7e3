#include "base/os/disk.h"

#include "base/os/windows/win32.h"

#include <winioctl.h>

#include <algorithm>
#include <vector>

#include "base/error.h"
#include "base/os/inode.h"
#include "base/text.h"

namespace riskgate {
namespace {

using win32::handle_of;
using win32::native;

std::uint64_t joined(DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; }

std::int64_t nanoseconds_of(FILETIME time) {
  const auto steps = static_cast<std::int64_t>(joined(time.dwHighDateTime, time.dwLowDateTime));
  return std::max<std::int64_t>(steps - win32::k_steps_before_1970, 0) * 100;
}

File open_itself(Path path, DWORD access = FILE_READ_ATTRIBUTES) {
  return win32::open_file(path, access, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
}

// The part of REPARSE_DATA_BUFFER, a type of the driver kit, that symlinks and junctions share.
struct LinkHeader {
  DWORD tag;
  WORD size, reserved, target_offset, target_size, shown_offset, shown_size;
};

// Of a symlink or a junction. Other reparse points, such as OneDrive's files and mounted disks, are what they look
// like.
std::optional<std::string> target_of(const File& link) {
  std::vector<char> bytes(MAXIMUM_REPARSE_DATA_BUFFER_SIZE);
  DWORD size = 0;
  if (DeviceIoControl(handle_of(link), FSCTL_GET_REPARSE_POINT, nullptr, 0, bytes.data(),
                      MAXIMUM_REPARSE_DATA_BUFFER_SIZE, &size, nullptr) == 0) {
    return std::nullopt;
  }
  const auto& header = *reinterpret_cast<const LinkHeader*>(bytes.data());
  const bool is_symlink = header.tag == IO_REPARSE_TAG_SYMLINK;
  const std::size_t start = sizeof header + (is_symlink ? sizeof(DWORD) : 0) + header.target_offset;
  if ((!is_symlink && header.tag != IO_REPARSE_TAG_MOUNT_POINT) || start + header.target_size > size)
    return std::nullopt;
  std::string target = win32::narrow({reinterpret_cast<const wchar_t*>(&bytes[start]), header.target_size / 2U});
  if (target.starts_with(R"(\??\Volume{)") && target.ends_with("}\\")) return std::nullopt;
  // The kernel's own prefix.
  if (target.starts_with(R"(\??\)")) target[1] = '\\';
  return Path(target).spelled_here();
}

// Its permissions tell only whether it is read-only, since the access list costs another call.
Inode inode_from(const File& file) {
  if (!file) return {};
  BY_HANDLE_FILE_INFORMATION found{};
  if (GetFileType(handle_of(file)) != FILE_TYPE_DISK || GetFileInformationByHandle(handle_of(file), &found) == 0) {
    return {.status = {.kind = FileStatus::Kind::file}};
  }
  const auto has = [&](DWORD attribute) { return (found.dwFileAttributes & attribute) != 0; };
  FileStatus::Kind kind = has(FILE_ATTRIBUTE_DIRECTORY) ? FileStatus::Kind::folder : FileStatus::Kind::file;
  if (has(FILE_ATTRIBUTE_REPARSE_POINT) && target_of(file)) kind = FileStatus::Kind::link;
  const unsigned of_file = has(FILE_ATTRIBUTE_READONLY) ? 0444 : 0644;
  const std::int64_t modified = nanoseconds_of(found.ftLastWriteTime);
  return {.status = {.kind = kind,
                     .modified = modified / 1'000'000'000 * 1000,
                     .modified_ns = modified,
                     .permissions = kind == FileStatus::Kind::folder ? 0755 : of_file,
                     .is_regular = kind == FileStatus::Kind::file,
                     .size = joined(found.nFileSizeHigh, found.nFileSizeLow),
                     .identity = {found.dwVolumeSerialNumber, joined(found.nFileIndexHigh, found.nFileIndexLow)}},
          .names = found.nNumberOfLinks};
}

}  // namespace

FileStatus File::status() const { return inode_from(*this).status; }

FileStatus status_of(Path path) { return win32::open_file(path, FILE_READ_ATTRIBUTES).status(); }

std::optional<FileStatus> own_status_of(Path path) {
  const File file = open_itself(path);
  return file || last_failure() == SystemFailure::absent ? std::optional(file.status()) : std::nullopt;
}

std::optional<Inode> inode_of(Path path) {
  const File file = open_itself(path, FILE_READ_ATTRIBUTES | READ_CONTROL);
  if (!file) return std::nullopt;
  Inode inode = inode_from(file);
  if (win32::is_private(file)) inode.status.permissions &= 0700U;
  return inode;
}

// A file belongs to whoever made it, and access does not follow from that.
void set_owner(Path /*path*/, FileOwner /*owner*/) {}

std::vector<ExtendedAttribute> attributes_of(Path /*path*/) { return {}; }
void set_attributes(const File& /*file*/, const std::vector<ExtendedAttribute>& /*attributes*/) {}

std::optional<Timestamp> birth_of(Path path) {
  const File file = open_itself(path);
  FILETIME birth{};
  if (!file || GetFileTime(handle_of(file), &birth, nullptr, nullptr) == 0) return std::nullopt;
  return nanoseconds_of(birth) / 1'000'000;
}

std::optional<DiskSpace> space_at(Path path) {
  ULARGE_INTEGER free{};
  ULARGE_INTEGER total{};
  if (GetDiskFreeSpaceExW((native(path) + L'\\').c_str(), &free, &total, nullptr) == 0) return std::nullopt;
  return DiskSpace{total.QuadPart, free.QuadPart};
}

bool path_exists(Path path) { return static_cast<bool>(win32::open_file(path, FILE_READ_ATTRIBUTES)); }

// For a folder, the same bit is the right to add a file.
bool can_write(Path path) { return static_cast<bool>(win32::open_file(path, FILE_WRITE_DATA)); }

// A script would need a shell.
bool can_run(Path path) { return to_lower(path.name()).ends_with(".exe") && status_of(path).is_regular; }

bool is_at_hand(Path path) { return !path.is_on_share(); }

bool KnownShares::allow(Path path) {
  if (current_ == nullptr || !path.is_on_share()) return true;
  const std::string wanted = path.normalised();
  const auto shares_root = [&](const std::string& place) {
    return Path(wanted).is_within(Path(Path(place).normalised()).root());
  };
  // A drive letter may stand for a share.
  const auto leads_there = [&](const std::string& place) { return shares_root(real_path(place).value_or("C:/")); };
  std::vector<std::string> places = current_->places_;
  std::erase_if(places,
                [](const std::string& place) { return !Path(place).is_absolute_here() || Path(place).root() == "/"; });
  return std::any_of(places.begin(), places.end(), shares_root) ||
         std::any_of(places.begin(), places.end(), leads_there);
}

std::vector<std::string> list_folder(Path path) {
  std::vector<std::string> names;
  if (path.text().empty() || !KnownShares::allow(path)) return names;
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileExW(native(path / "*").c_str(), FindExInfoBasic, &entry, FindExSearchNameMatch, nullptr,
                                   FIND_FIRST_EX_LARGE_FETCH);
  if (search == INVALID_HANDLE_VALUE) return names;
  do {
    std::string name = win32::narrow(entry.cFileName);
    if (name != "." && name != "..") names.push_back(std::move(name));
  } while (FindNextFileW(search, &entry) != 0);
  FindClose(search);
  std::sort(names.begin(), names.end());
  return names;
}

// It also gives each name its true letter case, and its long form in place of PROGRA~1.
std::optional<std::string> real_path(Path path) {
  const File file = win32::open_file(path, FILE_READ_ATTRIBUTES);
  if (!file) return std::nullopt;
  std::wstring name = win32::filled_by(
      [&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(handle_of(file), text, size, 0); });
  // Some RAM disks and virtual drives cannot tell.
  if (name.empty()) {
    name = win32::filled_by(
        [&](wchar_t* text, DWORD size) { return GetFullPathNameW(native(path).c_str(), size, text, {}); });
  }
  return Path(win32::narrow(name)).normalised();
}

std::optional<std::string> read_link(Path path) { return target_of(open_itself(path)); }

void make_folders(Path path, ReadableBy readers) {
  const auto is_made = [&] {
    return CreateDirectoryW(native(path).c_str(),
                            readers == ReadableBy::owner ? win32::private_attributes() : nullptr) != 0 ||
           last_failure() == SystemFailure::exists;
  };
  if (path.text().empty() || path.is_root() || is_made()) return;
  if (last_failure() == SystemFailure::absent) make_folders(path.parent(), readers);
  if (!is_made()) fail_system("cannot create the folder", path.text());
}

// Each user has a temporary folder of their own.
std::optional<std::string> own_temporary_folder(std::string_view name) {
  const std::optional<std::string> temp = real_path("/tmp");
  if (!temp) return std::nullopt;
  const std::string folder = Path(*temp) / name;
  CreateDirectoryW(native(folder).c_str(), win32::private_attributes());
  const bool is_own = own_status_of(folder).value_or(FileStatus()).kind == FileStatus::Kind::folder;
  return is_own ? std::optional(folder) : std::nullopt;
}

bool rename_file(Path from, Path to) {
  const File file = open_itself(from, DELETE);
  return file && win32::rename_open_file(file, to, true);
}

// Without Developer Mode, only an administrator may.
bool make_link(Path path, const std::string& target) {
  const DWORD kind = is_folder(Path(target).normalised(path.parent())) ? SYMBOLIC_LINK_FLAG_DIRECTORY : 0;
  return CreateSymbolicLinkW(native(path).c_str(), native(target).c_str(),
                             kind | SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE) != 0 &&
         own_status_of(path).value_or(FileStatus()).exists();
}

bool make_hard_link(Path path, Path existing) {
  return CreateHardLinkW(native(path).c_str(), native(existing).c_str(), nullptr) != 0;
}

bool set_permissions(Path path, unsigned permissions) {
  const File file = win32::open_file(path, READ_CONTROL | WRITE_DAC | FILE_READ_ATTRIBUTES);
  if (!file) return false;
  // A FAT disk has no access lists.
  win32::set_access(file, (permissions & 077U) == 0 ? ReadableBy::owner : ReadableBy::everyone);
  if (!file.status().is_regular) return true;
  const DWORD others = GetFileAttributesW(native(path).c_str()) & ~DWORD{FILE_ATTRIBUTE_READONLY};
  return SetFileAttributesW(native(path).c_str(),
                            others | ((permissions & 0200U) == 0 ? FILE_ATTRIBUTE_READONLY : 0)) != 0;
}

bool remove_file(Path path) { return DeleteFileW(native(path).c_str()) != 0; }
bool remove_empty_folder(Path path) { return RemoveDirectoryW(native(path).c_str()) != 0; }

SystemFailure last_failure() {
  switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:  // Such as one with a wildcard, which no file can have.
    case ERROR_DIRECTORY:
    case ERROR_DELETE_PENDING: return SystemFailure::absent;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return SystemFailure::exists;
    default: return SystemFailure::other;
  }
}

void fail_system(std::string_view doing, std::string_view path) {
  const DWORD cause = GetLastError();
  wchar_t text[512];
  const DWORD size =
      FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
                     nullptr, cause, 0, text, std::size(text), nullptr);
  const std::string sentence = size == 0 ? fmt::format("error {}", cause) : win32::narrow({text, size});
  fail("{} {}: {}", doing, path, sentence.substr(0, sentence.find_last_not_of(". ") + 1));
}

}  // namespace riskgate
