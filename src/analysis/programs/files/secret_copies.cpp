#include "analysis/programs/files/secret_copies.h"

#include <algorithm>

#include "analysis/programs/git/ignore_lists.h"
#include "analysis/programs/secrets/secret_files.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/secret_words.h"

namespace riskgate {

bool is_backup_of(std::string_view original, std::string_view path) {
  return !original.empty() && consume_prefix(path, original) && !contains(path, '/') &&
         embedded::k_backup_endings.matches(to_lower(path));
}

void add_copied_secret(Context& context, const Scope& scope, const Location& place, const Value& content) {
  if (!place.facts.has(Fact::project) || place.facts.has_any({Fact::secret, Fact::temp, Fact::wildcard})) return;
  const auto copied = std::find_if(content.origins.begin(), content.origins.end(),
                                   [&](const Origin& origin) { return keeps_secret_of_file(context, origin); });
  if (copied == content.origins.end()) return;
  const std::optional<Repository> repository = context.workspace.repository(std::string(parent_path(place.path)));
  const std::string& root = repository ? repository->root : context.locator.project();
  if (is_on_ignore_list(context, root, place.path, true)) return;
  Effect effect{.verb = Verb::embeds_secret, .target = place.shown, .facts = {Fact::file, Fact::unseen}};
  effect.rule = "secret.copy";
  effect.path = place.path;
  effect.detail = copied->name;
  context.findings.add(scope, std::move(effect));
}

}  // namespace riskgate
