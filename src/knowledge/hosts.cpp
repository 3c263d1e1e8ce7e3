#include "knowledge/hosts.h"

#include <algorithm>

#include "base/text.h"
#include "embedded/network_words.h"

namespace riskgate {

std::string_view host_as_written(std::string_view address) {
  if (const std::size_t scheme = address.find("://"); scheme != std::string_view::npos)
    address.remove_prefix(scheme + 3);
  address = address.substr(0, address.find_first_of("/?#\\"));
  address.remove_prefix(address.rfind('@') + 1);
  if (consume_prefix(address, "[")) return take_until(address, ']');
  return address.starts_with(':') ? "localhost" : take_until(address, ':');
}

std::string host_of(std::string_view address) {
  const std::string_view host = host_as_written(address);
  // A variable is shown as it is spelled.
  return contains(host, '$') ? std::string(host) : to_lower(host);
}

Facts facts_of_host(std::string_view host) {
  const bool is_address = host.find_first_not_of("0123456789.") == std::string_view::npos;
  const bool is_cluster = !contains(host, '.') && embedded::k_local_clusters.matches(host);
  const bool is_local = embedded::k_local_hosts.matches(host) || (is_address && host.starts_with("127."));
  return is_local || is_cluster ? Facts{Fact::local} : Facts{};
}

Facts facts_of_name(std::string_view name) {
  if (has_word_among(name, embedded::k_shared_environments)) return {Fact::shared};
  if (has_word_among(name, embedded::k_test_environments)) return {Fact::test};
  return has_word_among(name, embedded::k_local_environments) ? Facts{Fact::local} : Facts{};
}

bool has_word_among(std::string_view text, const WordList& list) {
  const std::vector<std::string> words = words_in(text);
  return std::any_of(words.begin(), words.end(), [&](const std::string& word) { return list.has(word); });
}

std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  char previous = ' ';
  for (const char c : text) {
    if (is_alpha(c) && (!is_alpha(previous) || (is_upper(c) && is_lower(previous)))) words.emplace_back();
    if (is_alpha(c)) words.back() += to_lower(c);
    previous = c;
  }
  return words;
}

}  // namespace riskgate
