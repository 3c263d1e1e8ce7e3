#include "knowledge/context_table.h"

#include <algorithm>
#include <map>

#include "base/glob.h"
#include "base/text.h"
#include "embedded/contexts.h"

namespace riskgate {
namespace {

using ContextSections = std::map<std::string_view, std::vector<std::string_view>>;

ContextSections split_context_sections() {
  ContextSections sections;
  std::string_view name;
  for (const std::string_view line : split_lines(embedded::k_contexts)) {
    if (line.starts_with('[')) {
      name = line.substr(1, line.size() - 2);
    } else {
      sections[name].push_back(line);
    }
  }
  return sections;
}

}  // namespace

const std::vector<std::string_view>& context_rows(std::string_view section) {
  static const ContextSections k_sections = split_context_sections();
  return k_sections.at(section);
}

bool is_context_name(std::string_view section, std::string_view name) {
  const std::vector<std::string_view>& rows = context_rows(section);
  return std::any_of(rows.begin(), rows.end(),
                     [name](std::string_view globs) { return any_glob_matches(globs, name); });
}

}  // namespace riskgate
