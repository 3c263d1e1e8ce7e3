#include "base/os/draft.h"

#include "base/error.h"

namespace riskgate {

Draft::Draft(Path path, ReadableBy if_new)
    : path_(path.text()), target_(real_path(path).value_or(path_)), if_new_(if_new) {
  const FileStatus status = status_of(target_);
  if (status.exists() && !status.is_regular) fail("cannot write {}: it is not a regular file", path_);
  file_ = start_in(Path(target_).parent() / ".");
  if (!file_) fail_system("cannot write", path_);
}

void Draft::write(std::string_view bytes) {
  if (!file_.write(bytes)) fail_system("cannot write", path_);
}

void Draft::publish() { take_name(true); }

void Draft::publish_copy(const Inode& original, std::vector<ExtendedAttribute> attributes, bool replaces) {
  original_ = original;
  attributes_ = std::move(attributes);
  take_name(replaces);
}

}  // namespace riskgate
