#pragma once

#include <string>
#include <string_view>

#include "base/json.h"
#include "base/os/draft.h"

namespace riskgate {

// By its extension, in any letter case.
bool is_json_lines(std::string_view path);

// A new private file of rows: JSON Lines where the path says so, and else CSV. It gets its name only once it is whole.
class RowFile {
 public:
  // Throws Error rather than replace a file, in which someone may have written labels.
  explicit RowFile(const std::string& path);

  void add(const Json& row);
  void finish() { draft_.publish(); }

 private:
  bool as_json_;
  Draft draft_;
  bool first_ = true;
};

}  // namespace riskgate
