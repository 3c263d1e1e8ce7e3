#include "analysis/programs/network/credentials.h"

#include <algorithm>

#include "base/glob.h"
#include "base/text.h"
#include "embedded/network_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

// ACME_API_KEY names api.acme.com and acmecloud.io.
bool names_host(std::string_view word, std::string_view host) {
  const bool is_generic = word.size() < 3 || embedded::k_generic_key_words.has(word);
  return !is_generic && contains("." + std::string(host), "." + std::string(word));
}

// The name that was registered, without what its owner may put before it: acme.com, acme.co.uk.
std::string_view domain_of(std::string_view host) {
  const std::vector<std::string_view> labels = split(host, '.');
  const std::size_t kept = embedded::k_three_part_domains.matches(host) ? 3 : 2;
  for (std::size_t i = kept; i < labels.size(); ++i) take_until(host, '.');
  return host;
}

}  // namespace

KeyOwner owner_of_key(const Origin& secret, std::string_view host) {
  // No service asks for a whole environment.
  if (secret.facts.has(Fact::bulk)) return KeyOwner::other;
  const std::vector<std::string> words = words_in(secret.name);
  const std::string dotted = "." + std::string(host);
  bool is_known = false;
  for (std::string_view row : embedded::k_services.rows()) {
    const std::string_view service = take_until(row, ' ');
    const auto names_it = [&](const std::string& word) { return any_glob_matches(service, word); };
    if (std::none_of(words.begin(), words.end(), names_it)) continue;
    if (any_glob_matches(row, dotted)) return KeyOwner::host;
    is_known = true;
  }
  const auto names = [&](std::string_view name) {
    return std::any_of(words.begin(), words.end(), [&](const std::string& word) { return names_host(word, name); });
  };
  if (!is_known && names(domain_of(host))) return KeyOwner::host;
  // github.acme.com may be a company's own server, or only be named to look like one.
  if (names(host)) return KeyOwner::unknown;
  return is_known ? KeyOwner::other : KeyOwner::unknown;
}

bool is_known_service(std::string_view host) {
  const std::vector<std::string_view> rows = embedded::k_services.rows();
  return std::any_of(rows.begin(), rows.end(), [&](std::string_view row) {
    take_until(row, ' ');
    return any_glob_matches(row, "." + std::string(host));
  });
}

bool looks_like_sign_in(std::string_view text) {
  std::string name = to_lower(text.substr(0, text.find(": ")));
  // The variable's own name says nothing of how it is used.
  for (std::size_t at = name.find('$'); at < name.size(); at = name.find('$', at)) {
    for (name[at++] = ' '; at < name.size() && is_word_char(name[at]); ++at) name[at] = ' ';
  }
  return embedded::k_sign_in_places.matches(name);
}

}  // namespace riskgate
