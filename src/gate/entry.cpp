#include "gate/entry.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"
#include "gate/command_pattern.h"

namespace riskgate {
namespace {

constexpr auto k_kinds = std::to_array<std::string_view>({"command", "path", "tool", "rule"});

std::vector<std::string> texts_in(const Json& list) {
  std::vector<std::string> texts;
  for (const Json& item : list.items()) texts.push_back(item.text());
  return texts;
}

}  // namespace

std::string_view name_of(Entry::Kind kind) { return k_kinds[static_cast<std::size_t>(kind)]; }

std::optional<Entry::Kind> entry_kind_named(std::string_view name) {
  const auto index = static_cast<std::size_t>(std::find(k_kinds.begin(), k_kinds.end(), name) - k_kinds.begin());
  if (index == k_kinds.size()) return std::nullopt;
  return static_cast<Entry::Kind>(index);
}

std::string plain_pattern(const Entry& entry) {
  if (name_lookalike(entry.pattern).empty()) return entry.pattern;
  std::string plain(trim(without_lookalikes(entry.pattern)));
  // A shell takes straight quotes off an argument, but leaves curly ones on.
  const bool is_in_quotes =
      plain.size() > 1 && contains("'\"", plain.front()) && plain.find(plain.front(), 1) == plain.size() - 1;
  if (is_in_quotes && !contains(entry.pattern, plain.front())) plain = plain.substr(1, plain.size() - 2);
  return entry.kind == Entry::Kind::command ? plain : replace_all(plain, k_long_dash, "-");
}

void validate_pattern(const Entry& entry) {
  const std::string plain = plain_pattern(entry);
  if (trim(plain).empty()) fail("the {} is empty", name_of(entry.kind));
  // Every call reads every entry, and few hold a quote or an operator.
  if (entry.kind != Entry::Kind::command || (plain + entry.pattern).find_first_of("'\"&|;<>") == std::string::npos)
    return;
  // A curly quote may also be part of a file's name, unless it opens a quotation.
  const bool opens_quotation = contains(' ' + entry.pattern, " “") || contains(' ' + entry.pattern, " ‘");
  const bool is_literal = entry.context || (!opens_quotation && !CommandPattern(plain).has_closed_quotes());
  CommandPattern::validate(is_literal ? entry.pattern : plain);
}

Json to_json(const Entry& entry) {
  Json json;
  json.set(name_of(entry.kind), entry.pattern);
  if (!entry.target.empty()) json.set("target", entry.target);
  if (!entry.acts.empty()) json.set("acts", Json::Array(entry.acts.begin(), entry.acts.end()));
  if (entry.context) json.set("context", Json::Array(entry.context->begin(), entry.context->end()));
  if (!entry.folder.empty()) json.set("folder", entry.folder);
  if (!entry.fingerprint.empty()) json.set("fingerprint", entry.fingerprint);
  if (!entry.conversation.empty()) json.set("conversation", entry.conversation);
  return json;
}

std::optional<Entry> entry_from_json(const Json& value) {
  for (const auto& [key, pattern] : value.members()) {
    const std::optional<Entry::Kind> kind = entry_kind_named(key);
    if (!kind || !pattern.is_string()) continue;
    Entry entry{.kind = *kind,
                .pattern = pattern.text(),
                .target = value["target"].text(),
                .acts = texts_in(value["acts"]),
                .folder = value["folder"].text(),
                .fingerprint = value["fingerprint"].text(),
                .conversation = value["conversation"].text()};
    if (value["context"].is_array()) entry.context = texts_in(value["context"]);
    return entry;
  }
  return std::nullopt;
}

}  // namespace riskgate
