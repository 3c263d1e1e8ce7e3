#include "gate/known_values.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "embedded/redaction_words.h"
#include "secrets/shapes.h"

namespace riskgate {
namespace {

using secrets::CharSet;
using Reach = KnownValues::Reach;

constexpr std::size_t k_searched_text = 48U << 10;
constexpr std::size_t k_shortest_distinct = 6;

constexpr CharSet k_plain_word = CharSet::of("abcdefghijklmnopqrstuvwxyz-_");
constexpr CharSet k_letters_and_digits = CharSet::alnum_and("");

// Whether the word stands by itself in the text, other than as the value of NAME=.
bool stands_in(std::string_view text, std::string_view word) {
  for (std::size_t at = 0; (at = text.find(word, at)) != std::string_view::npos; ++at) {
    const char before = secrets::char_at(text, at - 1);
    if (!is_alnum(before) && before != '=' && !is_alnum(secrets::char_at(text, at + word.size()))) return true;
  }
  return false;
}

// What the call does in the open, as far as it bears on what can be hidden.
class OpenUses {
 public:
  explicit OpenUses(const Decision& decision) : command_(decision.call.action.command) {
    command_ = command_.substr(0, k_searched_text);
    places_ = decision.call.action.cwd + '\n' + decision.call.action.first_path();
    for (const Effect& effect : decision.analysis.effects) {
      if (targets_.size() + places_.size() > k_searched_text) break;
      targets_.append(effect.target.substr(0, k_searched_text)).append("\n");
      places_.append("\n").append(effect.path).append("\n").append(effect.host);
    }
    for (const ParsedCommand& command : decision.analysis.commands) {
      if (!command.words.empty())
        commands_.emplace(command.words.front(), command.words.size() > 1 ? std::string_view(command.words[1]) : "");
    }
  }

  // Whether the text is, or runs on into, a command of the call: `abc;reboot` in sh -c 'TOKEN=abc;reboot'.
  bool holds_command(std::string_view value) const {
    constexpr CharSet k_separators = CharSet::of(";&|");
    for (std::size_t start = 0; start < value.size();) {
      const std::size_t end = k_separators.find(value, start);
      std::string_view piece = value.substr(start, end - start);
      const std::string_view program = take_word(piece), argument = take_word(piece);
      const bool is_whole_value = start == 0 && argument.empty();
      const bool is_mere_sign = program.size() == 1 && !is_alnum(program.front()) && argument.empty();
      if (!is_whole_value && !is_mere_sign && is_run(program, argument)) return true;
      start = end + 1;
    }
    return false;
  }

  Reach reach_of(const NotedSecret& secret) const {
    const std::string_view value = secret.value;
    const bool is_short = value.size() < k_shortest_distinct;
    const bool is_plain = is_short || k_plain_word.covers(value) || secrets::k_digits.covers(value);
    if (secret.sure && !is_plain) return Reach::anywhere;
    if (is_run(value, "") || stands_in(places_, value)) return Reach::after_lead;
    if (secret.sure && is_spelled_once(value)) return Reach::whole_word;
    if (is_short || embedded::k_everyday_words.has(value) || stands_in(targets_, value)) return Reach::after_lead;
    return is_plain ? Reach::whole_word : Reach::anywhere;
  }

 private:
  bool is_spelled_once(std::string_view value) const {
    const std::size_t first = command_.find(value);
    return first != std::string_view::npos && !contains(command_.substr(first + 1), value);
  }

  // With any first argument, when that is empty.
  bool is_run(std::string_view program, std::string_view argument) const {
    const auto found = commands_.lower_bound({program, argument});
    return found != commands_.end() && found->first == program && (argument.empty() || found->second == argument);
  }

  std::string_view command_;
  std::string targets_;
  std::string places_;
  std::set<std::pair<std::string_view, std::string_view>> commands_;  // Each with its first argument.
};

// The analysis may cut a password at its punctuation, as when it takes the host from a URL.
void add_random_pieces(KnownValues& known, std::string_view value) {
  if (contains(value, "://")) return;
  for (std::size_t start = 0; (start = k_letters_and_digits.find(value, start)) < value.size();) {
    const std::string_view piece = value.substr(start, k_letters_and_digits.skip(value, start) - start);
    if (piece.size() < value.size() && secrets::looks_random(piece)) known.add_secret(piece, "", Reach::whole_word);
    start += piece.size();
  }
  constexpr CharSet k_parts_address = CharSet::of("@/?#:");
  constexpr CharSet k_host = CharSet::alnum_and(".-_");
  for (std::size_t start = 0; k_parts_address.occurs_in(value) && start < value.size();) {
    const std::string_view piece = value.substr(start, k_parts_address.find(value, start) - start);
    // A real host may be in a password, and must still show where the call uses it.
    if (piece.size() >= k_shortest_distinct && (!k_host.covers(piece) || to_lower(piece) != piece))
      known.add_secret(piece, "", Reach::anywhere);
    start += piece.size() + 1;
  }
}

// The text that the analysis does not read, or reads only where it runs.
void add_spelled_secrets(std::vector<NotedSecret>& noted, std::string_view text, bool is_data) {
  text = text.substr(0, k_searched_text);
  for (const Secret& secret : is_data ? find_secrets_in_data(text) : find_secrets(text)) {
    const bool is_distinct = secret.length >= k_shortest_distinct && secret.kind != secrets::k_private_key;
    if (is_distinct && secret.kind != secrets::k_random_value) {
      noted.push_back({std::string(text.substr(secret.offset, secret.length))});
    }
  }
}

// No shell delimits the values in a comment, or in a function that is never called.
void add_unrun_secrets(std::vector<NotedSecret>& noted, std::string_view command) {
  command = command.substr(0, k_searched_text);
  const std::size_t start = std::min({command.find("# "), command.find("() {"), command.find("function ")});
  if (start == std::string_view::npos) return;
  command.remove_prefix(start);
  for (const Secret& secret : find_secrets_in_data(command)) {
    const std::string_view value = command.substr(secret.offset, secret.length);
    if (is_jumbled(value)) noted.push_back({std::string(value), "", false});
  }
}

// Nothing says which argument of an unknown program is a password, but such a word would tell a reader nothing else.
void add_jumbled_arguments(std::vector<NotedSecret>& noted, const Analysis& analysis) {
  constexpr CharSet k_telling_signs = CharSet::of("!#%&^*~");
  for (const Gap& gap : analysis.gaps) {
    const auto place = static_cast<std::size_t>(gap.command);
    if (gap.kind != Gap::Kind::unknown_program || place >= analysis.commands.size()) continue;
    for (const std::string& word : analysis.commands[place].words) {
      const bool is_bare = !word.starts_with('-') && name_of_setting(word).empty() && !contains(word, "://");
      if (!is_bare || !is_jumbled(word)) continue;
      const auto signs = std::count_if(word.begin(), word.end(), [&](char c) { return k_telling_signs.has(c); });
      const bool is_random = signs >= 3 ? secrets::k_digits.occurs_in(word) : signs > 0 && secrets::looks_random(word);
      if (is_random) noted.push_back({word, "", false});
    }
  }
}

// What an effect is aimed at names a thing. The person must see which, and so must a trust entry.
void add_ids(KnownValues& known, const Analysis& analysis) {
  for (const Effect& effect : analysis.effects) {
    for (std::string_view text : {std::string_view(effect.target), std::string_view(effect.host)}) {
      if (text.size() < secrets::k_shortest_blob || text.size() > k_searched_text) continue;
      for (std::string_view word; !(word = take_word(text)).empty();) {
        if (word.size() >= secrets::k_shortest_blob) known.add_id(word);
      }
    }
  }
}

}  // namespace

KnownValues known_values_of(const Decision& decision) {
  KnownValues known;
  add_ids(known, decision.analysis);
  std::vector<NotedSecret> noted = decision.analysis.secrets;
  add_spelled_secrets(noted, decision.call.action.command, false);
  add_spelled_secrets(noted, decision.call.action.description, true);
  add_spelled_secrets(noted, decision.input["request"].text(), true);
  add_unrun_secrets(noted, decision.call.action.command);
  add_jumbled_arguments(noted, decision.analysis);
  if (noted.empty()) return known;

  const OpenUses uses(decision);
  for (const NotedSecret& secret : noted) {
    if (uses.holds_command(secret.value)) continue;
    const Reach reach = uses.reach_of(secret);
    known.add_secret(secret.value, secret.lead, reach);
    if (reach == Reach::anywhere) add_random_pieces(known, secret.value);
  }
  return known;
}

}  // namespace riskgate
