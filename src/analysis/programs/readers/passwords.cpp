// The flags, operands and input that hold a secret, for the entries of config/commands/passwords.cmd.
#include <algorithm>

#include "analysis/programs/readers/readers.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate {
namespace {

// What stands before the value: the start of its own word, as in -pVALUE, or the word before it.
std::string_view lead_of(const Firing& call, const Value& value) {
  constexpr std::size_t k_most_words_searched = 256;
  for (std::size_t at = 1; at < std::min(call.words.size(), k_most_words_searched); ++at) {
    const std::string_view word = call.words[at].text;
    if (word == value.text) return call.words[at - 1].text;
    if (word.ends_with(value.text)) return word.substr(0, word.size() - value.text.size());
  }
  return "";
}

}  // namespace

// Each subject is a secret, or has one on each line.
Stream readers::secret(const ReaderCall<Reader::secret>& call) {
  for (const Value& value : call.subjects()) call.context.secrets.add(value, lead_of(call, value));
  return {};
}

// The subjects are secrets, or user:password, only if they look it.
Stream readers::likely_secret(const ReaderCall<Reader::likely_secret>& call) {
  for (const Value& value : call.subjects()) {
    const std::string_view password = std::string_view(value.text).substr(value.text.find(':') + 1);
    call.context.secrets.add_if_likely(value.with_text(password), lead_of(call, value));
  }
  return {};
}

// The first subject is a separator, and in the others the secret follows it: user:password, pass:password.
Stream readers::secret_after(const ReaderCall<Reader::secret_after>& call) {
  const Values subjects = call.subjects();
  for (std::size_t i = 1; i < subjects.size(); ++i) {
    const std::string& separator = subjects.front().text;
    for (const std::string_view line : split_lines(subjects[i].text)) {
      const std::size_t at = line.find(separator);
      if (at == std::string_view::npos || contains(line, "://")) continue;
      const std::string_view user = line.substr(0, at);
      std::string_view password = line.substr(at + separator.size());
      if (separator == "/") password = password.substr(0, password.rfind('@'));  // Oracle's user/password@database
      // With no password, the user's name is an API key.
      call.context.secrets.add(subjects[i].with_text(password.empty() ? user : password), user);
    }
  }
  return {};
}

// The first subject is a list of globs. Among the others, a secret follows each word that matches one.
Stream readers::secret_following(const ReaderCall<Reader::secret_following>& call) {
  const Values subjects = call.subjects();
  for (std::size_t i = 2; i < subjects.size(); ++i) {
    const std::string& before = subjects[i - 1].text;
    if (any_glob_matches(subjects.front().text, before)) call.context.secrets.add(subjects[i], before);
  }
  return {};
}

// The subjects are NAME=VALUE, for a store that holds plain settings too.
Stream readers::secret_settings(const ReaderCall<Reader::secret_settings>& call) {
  for (const Value& text : call.subjects()) {
    if (contains(text.text, '=') && !text.text.starts_with('-')) call.context.secrets.add_settings(text);
  }
  return {};
}

}  // namespace riskgate
