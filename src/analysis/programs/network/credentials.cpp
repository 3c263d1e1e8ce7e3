#include "analysis/programs/network/credentials.h"

#include <algorithm>

#include "base/glob.h"
#include "base/text.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

struct Service {
  std::string_view words;  // In the name of a variable, file or command.
  std::string_view hosts;  // Matched against the host with a dot before it.
};

constexpr Service k_services[] = {
    {"github|gh", "*.github.com|*.githubusercontent.com|*.ghcr.io|*.ghe.com|*.githubcopilot.com|*.github.ai"},
    {"aws", "*.amazonaws.com|*.aws|*.amazon.com"},
    {"gcloud|gcp|google|gemini|firebase",
     "*.googleapis.com|*.google.com|*.run.app|*.cloudfunctions.net|*.pkg.dev|"
     "*.gcr.io|*.firebaseio.com|*.appspot.com"},
    {"azure|az",
     "*.azure.com|*.azure.net|*.windows.net|*.microsoft.com|*.microsoftonline.com|*.azurewebsites.net|"
     "*.visualstudio.com|*.azurecr.io"},
    {"anthropic|claude", "*.anthropic.com|*.claude.ai|*.claude.com"},
    {"openai", "*.openai.com|*.openai.azure.com"},
    {"hf|huggingface", "*.huggingface.co|*.hf.co|*.hf.space|*.huggingface.cloud"},
    {"npm|npmrc", "*.npmjs.org|*.npmjs.com|*.pkg.github.com"},
    {"pypi|pypirc", "*.pypi.org"},
    {"stripe", "*.stripe.com"},
    {"slack", "*.slack.com"},
    {"cloudflare|cf", "*.cloudflare.com|*.workers.dev|*.cloudflarestorage.com"},
    {"vercel", "*.vercel.com|*.vercel.app|*.vercel.sh"},
    {"heroku", "*.heroku.com"},
    {"twilio", "*.twilio.com"},
    {"sendgrid", "*.sendgrid.com"},
    // No web service asks for these.
    {"ssh|rsa|ecdsa|gnupg|shadow|pgpass|netrc|environ|printenv|database", ""},
};

bool is_generic(std::string_view word) {
  return word.size() < 3 || is_one_of(word, {"api", "key", "token", "secret", "access", "auth", "the", "output", "env",
                                             "com", "net", "org", "www", "app", "dev", "password", "private", "url"});
}

// ACME_API_KEY names api.acme.com and acmecloud.io.
bool names_host(std::string_view word, std::string_view host) {
  return !is_generic(word) && contains("." + std::string(host), "." + std::string(word));
}

// The name that was registered, without what its owner may put before it: acme.com, acme.co.uk.
std::string_view domain_of(std::string_view host) {
  const std::vector<std::string_view> labels = split(host, '.');
  const std::size_t kept = any_glob_matches("*.co.??|*.com.??|*.org.??|*.net.??", host) ? 3 : 2;
  for (std::size_t i = kept; i < labels.size(); ++i) take_until(host, '.');
  return host;
}

}  // namespace

KeyOwner owner_of_key(const Origin& secret, std::string_view host) {
  if (any_glob_matches("the output of env|the output of set|*environment*", secret.name)) return KeyOwner::other;
  const std::vector<std::string> words = words_in(secret.name);
  const std::string dotted = "." + std::string(host);
  bool is_known = false;
  for (const Service& service : k_services) {
    const auto names_it = [&](const std::string& word) { return any_glob_matches(service.words, word); };
    if (std::none_of(words.begin(), words.end(), names_it)) continue;
    if (any_glob_matches(service.hosts, dotted)) return KeyOwner::host;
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

bool looks_like_sign_in(std::string_view text) {
  std::string name = to_lower(text.substr(0, text.find(": ")));
  // The variable's own name says nothing of how it is used.
  for (std::size_t at = name.find('$'); at < name.size(); at = name.find('$', at)) {
    for (name[at++] = ' '; at < name.size() && is_word_char(name[at]); ++at) name[at] = ' ';
  }
  return any_glob_matches("*auth*|*key*|*token*|*secret*|*cookie*|*password*|*signature*|*appid=*|*/bot *|*://*@*",
                          name);
}

}  // namespace riskgate
