#include "analysis/programs/network/spelled_secrets.h"

#include <algorithm>
#include <string>

#include "analysis/programs/secrets/secret_files.h"
#include "base/identifiers.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

// Only an address with such a word is worth a look at the disk.
bool has_random_word(std::string_view text) {
  constexpr std::size_t k_shortest_word = 16;
  while (!text.empty()) {
    const std::string_view word = take_identifier(text);
    if (word.size() >= k_shortest_word && std::any_of(word.begin(), word.end(), is_digit)) return true;
    if (word.empty()) text.remove_prefix(1);
  }
  return false;
}

SeenLines users_own_settings(Context& context) {
  std::string text = join(context.workspace.variables(), "\n");
  context.budget.spend_bytes(text.size());
  for (const std::string_view name : {".env", ".env.local", ".dev.vars"}) {
    text += '\n' + context.text_on_disk(join_path(context.locator.project(), name));
  }
  return seen_lines_of(text, Storage::secrets);
}

}  // namespace

std::vector<Origin> secrets_spelled_in(Context& context, const Scope& scope, std::string_view text) {
  constexpr std::size_t k_longest_address = 16'384;
  constexpr std::size_t k_shortest_telling = 12;
  text = text.substr(0, k_longest_address);
  std::vector<Origin> origins;
  std::vector<std::string> known;
  for (const SeenLine& line : has_random_word(text) ? users_own_settings(context) : SeenLines()) {
    for (const std::string& secret : line.secrets) {
      // A webhook's address is meant to be called.
      if (secret.size() < k_shortest_telling || !contains(text, secret) || contains(secret, "://")) continue;
      context.secrets.add(Value::of(secret), "");
      origins.push_back({Origin::Kind::secret, line.text.substr(0, line.text.find('=')), scope.facts});
      known.push_back(secret);
    }
  }
  for (const Secret& secret : find_secrets(text)) {
    const std::string_view value = text.substr(secret.offset, secret.length);
    if (!secret.certain || std::find(known.begin(), known.end(), value) != known.end()) continue;
    // Its own format tells more than the word before it, such as Bearer.
    const std::vector<Secret> alone = find_secrets(value);
    const bool has_format = !alone.empty() && alone.front().certain;
    origins.push_back({Origin::Kind::secret, to_lower(has_format ? alone.front().kind : secret.kind), scope.facts});
  }
  return origins;
}

}  // namespace riskgate
