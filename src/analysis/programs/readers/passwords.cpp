// The flags, operands and input that hold a secret, for the entries of config/commands/passwords.cmd.
#include <algorithm>

#include "analysis/programs/readers/readers.h"
#include "base/glob.h"
#include "base/text.h"
#include "secrets/secrets.h"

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

// What follows the words of `lead` at the start of the command. Empty if it starts otherwise.
std::string_view after_words(std::string_view lead, std::string_view command) {
  for (const std::string_view word : split(lead, ',')) {
    if (!glob_matches(word, to_lower(take_word(command)))) return {};
  }
  return trim(command);
}

// The first word, within its quotes, and without what ends its command.
std::string_view first_argument(std::string_view text) {
  if (text.ends_with("\\r")) text.remove_suffix(2);
  if (text.ends_with(';')) text.remove_suffix(1);
  const bool is_quoted = text.size() > 2 && contains("\"'", text.front()) && text.back() == text.front();
  return is_quoted ? text.substr(1, text.size() - 2) : take_word(text);
}

// A semicolon may start a command or be part of a password, so both readings count.
void note_logins(SecretNotes& secrets, const std::vector<std::string_view>& leads, const Value& session,
                 std::string_view line) {
  constexpr std::size_t k_longest_login = 1024;
  for (; !line.empty(); take_until(line, ';')) {
    std::string_view command = line.substr(0, k_longest_login);
    command = command.substr(0, command.find("; "));
    for (const std::string_view lead : leads) {
      const std::string_view password = first_argument(after_words(lead, command));
      if (password.empty()) continue;
      secrets.add(session.with_text(password), command.substr(0, password.data() - command.data()));
    }
  }
}

}  // namespace

// Each subject is a secret, or has one on each line.
Stream readers::secret(const ReaderCall<Reader::secret>& call) {
  for (const Value& value : call.subjects()) call.context.secrets.add(value, lead_of(call, value));
  return {};
}

// The subjects are secrets, user:password or NAME=secret, only if they look it.
Stream readers::likely_secret(const ReaderCall<Reader::likely_secret>& call) {
  for (const Value& value : call.subjects()) {
    const std::string_view text = trim(value.text), name = name_of_setting(text);
    const std::size_t start = name.empty() ? text.find(':') + 1 : name.size();
    // One that only starts like a switch of Windows has no name.
    const Value password = value.with_text(text.substr(text.starts_with('/') && is_jumbled(text) ? 0 : start));
    call.context.secrets.add_if_likely(password, lead_of(call, password));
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
      if (at == std::string_view::npos || holds_address(line)) continue;
      const std::string_view user = line.substr(0, at);
      std::string_view password = line.substr(at + separator.size());
      if (separator == "/") password = password.substr(0, password.rfind('@'));  // Oracle's user/password@database
      // With no password, the user's name is an API key.
      if (line.ends_with(separator)) {
        call.context.secrets.add(subjects[i].with_text(line.substr(0, line.size() - separator.size())), "");
      } else {
        call.context.secrets.add(subjects[i].with_text(password), user);
      }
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

// The first subject lists how a login starts, such as `user,*|pass`. The others are the commands of a session.
Stream readers::secret_in_session(const ReaderCall<Reader::secret_in_session>& call) {
  constexpr std::size_t k_read = 48U << 10;
  const Values subjects = call.subjects();
  if (subjects.empty()) return {};
  const std::vector<std::string_view> leads = split(subjects.front().text, '|');
  for (std::size_t i = 1; i < subjects.size(); ++i) {
    for (const std::string_view line : split_lines(std::string_view(subjects[i].text).substr(0, k_read))) {
      note_logins(call.context.secrets, leads, subjects[i], line);
    }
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
