#include "analysis/programs/secrets/wildcards.h"

#include "analysis/programs/secrets/listings.h"
#include "base/glob.h"
#include "base/os/system.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/secret_words.h"

namespace riskgate {

std::optional<Value> secret_picked_by(const Context& context, const Scope& scope, const Value& wildcard) {
  // So many letters before the star spell out what is wanted, as in secret*.
  constexpr std::size_t k_telling_stem = 4;
  if (!wildcard.pattern || !wildcard.known()) return std::nullopt;
  const std::string_view pattern = file_name(wildcard.text);
  const std::string folder = wildcard.text.substr(0, wildcard.text.size() - pattern.size());
  const std::size_t stem = pattern.find_first_of("*?[");
  if (stem == std::string_view::npos) return std::nullopt;
  for (const std::string_view secret : embedded::k_wildcard_secrets.words()) {
    const std::string_view name = file_name(secret);
    if (!glob_matches(pattern, name)) continue;
    const Value file = Value::of(folder + std::string(name));
    const std::string path = context.locator.absolute(scope, file).text;
    if (!path.ends_with(secret)) continue;
    const bool sees_disk = context.workspace.has_disk() && !scope.is_elsewhere();
    const bool is_there = sees_disk ? context.workspace.status(path).value_or(FileStatus()).is_regular
                                    : name != secret || stem >= k_telling_stem;
    if (is_there) return file;
  }
  return std::nullopt;
}

std::optional<std::vector<std::string>> entries_matching(Context& context, const std::string& pattern) {
  const std::string name = to_lower(file_name(pattern));
  Takings takings;
  std::vector<std::string> entries;
  for (const std::string& folder :
       OnlyCopies(context.workspace, context.locator).matches(std::string(parent_path(pattern)), takings)) {
    const std::vector<std::string> listing = context.workspace.list(folder);
    context.budget.spend(1 + listing.size() / 16);
    for (const std::string& entry : listing) {
      if (wildcards_match(name, to_lower(entry), Wildcards::anywhere)) entries.push_back(join_path(folder, entry));
    }
  }
  return takings.is_complete ? std::optional(std::move(entries)) : std::nullopt;
}

std::optional<Values> files_behind(Context& context, const Scope& scope, const Value& wildcard) {
  constexpr std::size_t k_most_files = 12;
  const Value whole = context.locator.absolute(scope, wildcard);
  if (!whole.pattern || !whole.known() || scope.is_elsewhere() || file_name(whole.text) == "**") return std::nullopt;
  const std::string folder(parent_path(std::string_view(whole.text).substr(0, whole.text.find_first_of("*?[") + 1)));
  if (!context.workspace.has_disk() || folder.empty() || !context.tree.is_untouched(folder)) return std::nullopt;
  const std::optional<std::vector<std::string>> paths = entries_matching(context, whole.text);
  if (!paths || paths->empty() || paths->size() > k_most_files) return std::nullopt;
  Values files;
  for (const std::string& path : *paths) {
    const FileStatus status = context.workspace.status(path).value_or(FileStatus());
    if (!status.is_regular) return std::nullopt;
    if (is_listed(whole, path, status.size) != Listed::no) files.push_back(Value::of(path));
  }
  return files;
}

}  // namespace riskgate
