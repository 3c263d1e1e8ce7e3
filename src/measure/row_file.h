#pragma once

#include <string>
#include <string_view>

#include "base/files.h"
#include "base/json.h"

namespace riskgate {

// By its extension, in any letter case.
bool is_json_lines(std::string_view path);

// A new private file of rows: JSON Lines where the path says so, and else CSV. It gets its name only once it is whole.
class RowFile {
 public:
  // Throws Error rather than replace a file, in which someone may have written labels.
  explicit RowFile(std::string path);
  ~RowFile();
  RowFile(const RowFile&) = delete;
  RowFile& operator=(const RowFile&) = delete;

  void add(const Json& row);
  void finish();

 private:
  std::string path_;
  std::string draft_;
  File file_;
  bool first_ = true;
};

}  // namespace riskgate
