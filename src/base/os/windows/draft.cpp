// Windows has no nameless files. A draft has a name that nobody can open, and that goes when its process ends.
#include "base/os/draft.h"

#include "base/error.h"
#include "base/os/windows/win32.h"

#include <atomic>

namespace riskgate {
namespace {

bool set_doomed(const File& file, bool is_doomed) {
  FILE_DISPOSITION_INFO fate{static_cast<BOOLEAN>(is_doomed)};
  return SetFileInformationByHandle(win32::handle_of(file), FileDispositionInfo, &fate, sizeof fate) != 0;
}

// Some disks keep none of this, which is no reason to withhold the content.
void take_after(const File& file, const FileStatus& original) {
  win32::set_access(file, (original.permissions & 077U) == 0 ? ReadableBy::owner : ReadableBy::everyone);
  FILE_BASIC_INFO basics{};
  basics.LastWriteTime.QuadPart = original.modified_ns / 100 + win32::k_steps_before_1970;
  basics.FileAttributes = FILE_ATTRIBUTE_ARCHIVE | ((original.permissions & 0200U) == 0 ? FILE_ATTRIBUTE_READONLY : 0);
  SetFileInformationByHandle(win32::handle_of(file), FileBasicInfo, &basics, sizeof basics);
}

}  // namespace

File Draft::start_in(const std::string& folder) {
  static std::atomic<int> count;
  const std::string name = fmt::format(".riskgate-{}-{}-{}", GetCurrentProcessId(), now(), ++count);
  File file = win32::open_file(Path(folder) / name, GENERIC_READ | GENERIC_WRITE | DELETE | WRITE_DAC, CREATE_NEW);
  if (file) set_doomed(file, true);
  return file;
}

void Draft::take_name(bool replaces) {
  if (!original_ && !file_.sync()) fail_system("cannot write", path_);
  if (!replaces && own_status_of(target_).value_or(FileStatus()).exists()) fail("{} exists by now", path_);
  // Where access cannot be set, the file stays private, as it began.
  if (const File replaced = original_ ? File() : win32::open_file(target_, READ_CONTROL)) {
    win32::copy_access(replaced, file_);
  } else if (!original_) {
    win32::set_access(file_, if_new_);
  }
  if (!set_doomed(file_, false) || !win32::rename_open_file(file_, target_, replaces)) {
    const DWORD cause = GetLastError();
    set_doomed(file_, true);
    SetLastError(cause);
    fail_system("cannot write", path_);
  }
  if (original_) take_after(file_, original_->status);
  file_ = File();
}

}  // namespace riskgate
