#include "analysis/programs/secrets/arguments.h"

#include <algorithm>

#include "analysis/programs/rules/firing.h"
#include "base/text.h"
#include "embedded/secret_words.h"
#include "knowledge/hosts.h"
#include "secrets/secrets.h"

namespace riskgate {
namespace {

constexpr std::size_t k_longest_argument_name = 80;

// A flag with the value that is attached to it or follows it.
struct NamedArgument {
  std::string_view name;
  Value value;
};

std::optional<NamedArgument> flag_at(const Values& words, std::size_t at) {
  const std::string_view word = words[at].text;
  if (!word.starts_with('-') && !word.starts_with('/')) return std::nullopt;
  const std::string_view name = word.substr(0, word.find_first_of("=:"));
  if (name.size() > k_longest_argument_name || contains(name, ' ') || contains(name.substr(1), '/'))
    return std::nullopt;
  if (name.size() < word.size()) return NamedArgument{name, words[at].with_text(word.substr(name.size() + 1))};
  if (word.starts_with('/') || at + 1 == words.size()) return std::nullopt;
  return NamedArgument{name, words[at + 1]};
}

// DB_PASSWORD, --name=/prod/db/password, "Password field", create_secret.
bool speaks_of_secret(const Value& word) {
  if (word.text.size() > k_longest_argument_name) return false;
  const std::vector<std::string> parts = words_in(word.text);
  return may_name_secret(word.text) || std::any_of(parts.begin(), parts.end(), [](const std::string& part) {
           return is_one_of(part, {"password", "passphrase", "secret", "secrets"});
         });
}

// --password-file, with a file that the call itself has written.
void note_password_file(Context& context, const Scope& scope, const NamedArgument& flag) {
  constexpr std::string_view k_ending = "file";
  if (!flag.name.ends_with(k_ending) || context.drafts.contents.empty()) return;
  if (!may_name_secret(flag.name.substr(0, flag.name.size() - k_ending.size()))) return;
  const Value* draft = context.drafts.content_at(context.locator.absolute(scope, flag.value).text);
  if (draft != nullptr) context.secrets.add(*draft, "");
}

void note_flags(Context& context, const Scope& scope, const Values& words) {
  std::optional<bool> is_about_secret;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const std::optional<NamedArgument> flag = flag_at(words, at);
    if (!flag) continue;
    context.secrets.add_if_named(flag->name, flag->value);
    note_password_file(context, scope, *flag);
    if (!is_one_of(flag->name, {"--value", "-Value", "-value", "--text"})) continue;
    const auto names_it = [&](const Value& word) { return &word != &words[at] && speaks_of_secret(word); };
    if (!is_about_secret) is_about_secret = std::any_of(words.begin(), words.end(), names_it);
    // Set-Content -Value is a file's text, which is read as such.
    const bool is_one_value = flag->value.text.find_first_of(" \n") == std::string::npos;
    if (*is_about_secret && is_one_value) context.secrets.add(flag->value, flag->name);
  }
}

// A name and then its value, as in `aws configure set aws_secret_access_key VALUE` and `setx API_KEY VALUE`.
void note_set_names(Context& context, const Values& words) {
  const auto is_setter = [&](const Value& word) {
    return word.text.size() <= k_longest_argument_name && embedded::k_setters.matches(to_lower(word.text));
  };
  for (auto name = std::find_if(words.begin(), words.end(), is_setter); words.end() - name >= 2; ++name) {
    const bool has_more = words.end() - name > 2;
    const bool is_subcommand =
        name->text.starts_with("set-") || (has_more && is_one_of(name->text, {"secret", "token", "credentials"}));
    if (!is_subcommand && !contains(name->text, '=')) context.secrets.add_if_named(name->text, *std::next(name));
  }
}

// A program that we do not know may still say what it is given: `acme reset-password ann VALUE`.
void note_announced(Context& context, const Values& words) {
  const auto announces = [](const Value& word) {
    const bool is_name = !word.text.starts_with('-') && word.text.find_first_of(" =/.") == std::string::npos;
    return is_name && embedded::k_password_commands.matches(word.text);
  };
  const auto first = std::find_if(words.begin(), words.end(), announces);
  for (auto word = first; words.end() - word >= 2; ++word) {
    if (!std::next(word)->text.starts_with('-')) context.secrets.add_if_likely(*std::next(word), word->text);
  }
}

// NAME=VALUE, where the search of the text would take some of the value's signs for syntax.
void note_odd_setting(Context& context, const Value& word) {
  std::string_view value = word.text;
  const std::string_view name = take_until(value, '=');
  const bool is_odd = value.find_first_of("=>\"'`") == 0 || is_jumbled(value);
  if (is_odd && !contains(word.text, ' ')) context.secrets.add_if_named(name, word.with_text(value));
}

// Authorization: Basic $(echo -n ann:VALUE | base64)
void note_reshaped(Context& context, const Value& word) {
  if (word.origin(Origin::Kind::literal) == nullptr) return;
  const std::string_view name = name_of_setting(word.text);
  if (may_name_secret(name)) context.secrets.add(derived_from({word}), name);
}

bool is_password_cue(const Value& word) {
  const std::string start = to_lower(std::string_view(word.text).substr(0, k_longest_argument_name));
  return embedded::k_password_cues.matches(start) ||
         (start.starts_with('-') && embedded::k_password_flag_cues.matches(start));
}

void fire_secret_rules(Context& context, Scope& scope, const Program* program, const Values& words,
                       const Stream& input) {
  if (program == nullptr) return;
  const CommandLine arguments = sort_arguments(*program, words);
  if (arguments.entry == nullptr) return;
  for (const ProgramRule& rule : arguments.entry->rules) {
    const Firing call{context, scope, scope, words, arguments, input, rule, true};
    if (rule.verb || !call.holds(rule.guard)) continue;
    if (context.fired_rules != nullptr) context.fired_rules->push_back(&rule);
    context.runner.read(call);
  }
}

}  // namespace

void note_secret_arguments(Context& context, Scope& scope, std::string_view program, const Values& words,
                           const Stream& input) {
  for (const Value& word : words) {
    context.secrets.add_found_in(word.text);
    note_odd_setting(context, word);
    note_reshaped(context, word);
  }
  note_announced(context, words);
  note_flags(context, scope, words);
  note_set_names(context, words);
  fire_secret_rules(context, scope, context.library.find("secret:" + std::string(program)), words, input);
  // A user's file may have added rules, which the cues do not cover.
  if (context.library.has_files() || std::any_of(words.begin(), words.end(), is_password_cue))
    fire_secret_rules(context, scope, context.library.find("secret:*"), words, input);
}

}  // namespace riskgate
