#include "measure/row_file.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "base/error.h"
#include "base/text.h"
#include "measure/csv_file.h"

namespace riskgate {

bool is_json_lines(std::string_view path) {
  const std::string name = to_lower(path);
  return name.ends_with(".jsonl") || name.ends_with(".ndjson");
}

RowFile::RowFile(std::string path) : path_(std::move(path)), draft_(path_ + ".XXXXXX") {
  if (path_exists(path_)) fail("{} already exists, and may hold labels. Name a new file.", path_);
  file_ = File(mkstemp(draft_.data()));
  if (!file_) fail_system("cannot write", path_);
}

RowFile::~RowFile() { unlink(draft_.c_str()); }

void RowFile::add(const Json& row) {
  const std::string line = is_json_lines(path_) ? row.dump() + '\n' : csv_record(row, std::exchange(first_, false));
  if (!write_all(file_.descriptor(), line)) fail_system("cannot write", path_);
}

void RowFile::finish() {
  if (std::rename(draft_.c_str(), path_.c_str()) != 0) fail_system("cannot write", path_);
}

}  // namespace riskgate
