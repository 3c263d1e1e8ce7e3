#include "knowledge/hosts.h"

#include <algorithm>

#include "base/glob.h"
#include "base/text.h"

namespace riskgate {

std::string host_of(std::string_view address) {
  if (const std::size_t scheme = address.find("://"); scheme != std::string_view::npos)
    address.remove_prefix(scheme + 3);
  address = address.substr(0, address.find_first_of("/?#\\"));
  address.remove_prefix(address.rfind('@') + 1);
  if (consume_prefix(address, "[")) return std::string(take_until(address, ']'));
  if (address.starts_with(':')) return "localhost";
  const std::string_view host = take_until(address, ':');
  return contains(host, '$') ? std::string(host) : to_lower(host);
}

Facts facts_of_host(std::string_view host) {
  const bool is_address = host.find_first_not_of("0123456789.") == std::string_view::npos;
  const bool is_cluster = !contains(host, '.') && any_glob_matches(
                                                      "kind-*|k3d-*|minikube|microk8s|colima*|orbstack|"
                                                      "docker-desktop|rancher-desktop",
                                                      host);
  const bool is_local = is_one_of(host, {"localhost", "::1", "0.0.0.0", "host.docker.internal", "(localdb)"}) ||
                        host.ends_with(".localhost") || (is_address && host.starts_with("127."));
  return is_local || is_cluster ? Facts{Fact::local} : Facts{};
}

Facts facts_of_name(std::string_view name) {
  const std::vector<std::string> words = words_in(name);
  const auto says = [&](std::initializer_list<std::string_view> choices) {
    return std::any_of(words.begin(), words.end(), [&](const std::string& word) { return is_one_of(word, choices); });
  };
  if (says({"prod", "production", "prd", "live", "staging", "stage", "stg", "preprod", "uat", "shared", "remote"})) {
    return {Fact::shared};
  }
  if (says({"test", "tests", "testing", "testdb", "memory", "scratch", "tmp", "temp"})) return {Fact::test};
  return says({"local", "localhost", "dev", "development"}) ? Facts{Fact::local} : Facts{};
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
