#include "gate/entry.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/text.h"
#include "gate/command_pattern.h"

namespace riskgate {
namespace {

constexpr auto k_kinds = std::to_array<std::string_view>({"command", "path", "tool", "rule"});

}  // namespace

std::string_view name_of(Entry::Kind kind) { return k_kinds[static_cast<std::size_t>(kind)]; }

std::optional<Entry::Kind> entry_kind_named(std::string_view name) {
  const auto index = static_cast<std::size_t>(std::find(k_kinds.begin(), k_kinds.end(), name) - k_kinds.begin());
  if (index == k_kinds.size()) return std::nullopt;
  return static_cast<Entry::Kind>(index);
}

void validate_pattern(const Entry& entry) {
  if (trim(entry.pattern).empty()) fail("the {} is empty", name_of(entry.kind));
  if (entry.kind == Entry::Kind::command) CommandPattern::validate(entry.pattern);
}

Json to_json(const Entry& entry) {
  Json json;
  json.set(name_of(entry.kind), entry.pattern);
  if (!entry.target.empty()) json.set("target", entry.target);
  return json;
}

std::optional<Entry> entry_from_json(const Json& value) {
  for (const auto& [key, pattern] : value.members()) {
    const std::optional<Entry::Kind> kind = entry_kind_named(key);
    if (kind && pattern.is_string())
      return Entry{.kind = *kind, .pattern = pattern.text(), .target = value["target"].text()};
  }
  return std::nullopt;
}

}  // namespace riskgate
