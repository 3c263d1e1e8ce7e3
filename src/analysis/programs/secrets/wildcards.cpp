#include "analysis/programs/secrets/wildcards.h"

#include "base/glob.h"
#include "base/paths.h"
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

}  // namespace riskgate
