#include "measure/row_file.h"

#include <utility>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "measure/csv_file.h"

namespace riskgate {

bool is_json_lines(std::string_view path) {
  const std::string name = to_lower(path);
  return name.ends_with(".jsonl") || name.ends_with(".ndjson");
}

RowFile::RowFile(const std::string& path) : as_json_(is_json_lines(path)), draft_(path, ReadableBy::owner) {
  if (path_exists(path)) fail("{} already exists, and may hold labels. Name a new file.", path);
}

void RowFile::add(const Json& row) {
  draft_.write(as_json_ ? row.dump() + '\n' : csv_record(row, std::exchange(first_, false)));
}

}  // namespace riskgate
