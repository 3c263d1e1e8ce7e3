#include "secrets/known.h"

#include <algorithm>

#include "secrets/shapes.h"

namespace riskgate {
namespace {

// What Bash, PowerShell, cmd, make, printf, SQL or JSON may add to a value, or double in it.
constexpr secrets::CharSet k_quoting = secrets::CharSet::of("'\"\\`^$%");
constexpr std::size_t k_shortest_known = 3;
constexpr std::size_t k_longest_password = 64;
// A text that ends in this much of a secret was cut inside it.
constexpr std::size_t k_shortest_stump = 6;

std::string without_quoting(std::string_view text) {
  std::string kept;
  for (const char c : text) {
    if (!k_quoting.has(c)) kept += to_lower(c);
  }
  return kept;
}

std::string_view last_word_of(std::string_view text) {
  std::size_t end = text.size();
  while (end > 0 && !is_alnum(text[end - 1])) --end;
  std::size_t start = end;
  while (start > 0 && is_alnum(text[start - 1])) --start;
  return text.substr(start, end - start);
}

// The span takes in the value's own outer quoting characters, and the mate of a quote that opens or closes inside it.
Secret widened(std::string_view text, std::size_t start, std::size_t end, std::string_view value) {
  for (std::size_t i = k_quoting.skip(value, 0); i > 0 && secrets::char_at(text, start - 1) == value[i - 1]; --i)
    --start;
  std::size_t tail = value.size();
  while (k_quoting.has(value[tail - 1])) --tail;
  for (; tail < value.size() && secrets::char_at(text, end) == value[tail]; ++tail) ++end;
  for (const char quote : {'\'', '"'}) {
    const std::string_view span = text.substr(start, end - start);
    if (contains(value, quote) || std::count(span.begin(), span.end(), quote) % 2 == 0) continue;
    if (secrets::char_at(text, end) == quote) {
      ++end;
    } else if (secrets::char_at(text, start - 1) == quote) {
      --start;
    }
  }
  return {start, end - start, "password"};
}

}  // namespace

void KnownValues::add_secret(std::string_view value, std::string_view lead, Reach reach) {
  std::string unquoted = without_quoting(value);
  if (unquoted.size() < k_shortest_known) return;
  Entry& entry = entries_.try_emplace(std::move(unquoted), Entry{std::string(value), reach}).first->second;
  entry.reach = std::min(entry.reach, reach);
  entry.leads.emplace(last_word_of(lead));
}

bool KnownValues::Entry::counts_at(std::string_view text, std::size_t start, std::size_t end) const {
  constexpr std::size_t k_lead_reach = 100;
  if (reach == Reach::anywhere) return true;
  if (is_alnum(secrets::char_at(text, end))) return false;
  const std::string_view before = text.substr(start - std::min(start, k_lead_reach), std::min(start, k_lead_reach));
  // The lead may be glued to an escape or to other flags.
  for (std::string_view word = last_word_of(before); !word.empty(); word.remove_prefix(1)) {
    if (leads.contains(word)) return true;
  }
  const bool starts_word = before.empty() || !is_alnum(before.back()) || secrets::char_at(text, start - 2) == '\\';
  return reach == Reach::whole_word && starts_word;
}

KnownValues::Entries::const_iterator KnownValues::longest_start_of(std::string_view text) const {
  // It sorts just before the text, or else is a start of what the text shares with the entry that does.
  while (text.size() >= k_shortest_known) {
    auto entry = entries_.upper_bound(text);
    if (entry == entries_.begin()) break;
    const std::string& key = (--entry)->first;
    if (text.starts_with(key)) return entry;
    text = {text.begin(), std::mismatch(text.begin(), text.end(), key.begin(), key.end()).first};
  }
  return entries_.end();
}

std::vector<Secret> KnownValues::find_in(std::string_view text) const {
  std::vector<Secret> found;
  if (entries_.empty()) return found;
  const std::string unquoted = without_quoting(text);
  std::vector<std::size_t> places;  // Of each character of `unquoted` in the text.
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!k_quoting.has(text[at])) places.push_back(at);
  }
  for (std::size_t at = 0; at < unquoted.size(); ++at) {
    const std::string_view rest = std::string_view(unquoted).substr(at);
    const auto cut = rest.size() >= k_shortest_stump ? entries_.upper_bound(rest) : entries_.end();
    if (cut != entries_.end() && cut->first.starts_with(rest) && cut->second.reach == Reach::anywhere) {
      found.push_back(widened(text, places[at], places.back() + 1, cut->second.value));
      break;
    }
    for (auto entry = longest_start_of(rest); entry != entries_.end();
         entry = longest_start_of(rest.substr(0, entry->first.size() - 1))) {
      const std::size_t end = places[at + entry->first.size() - 1] + 1;
      if (!entry->second.counts_at(text, places[at], end)) continue;
      found.push_back(widened(text, places[at], end, entry->second.value));
      // A long value of one repeated character would match at every place. Inside a short one, another may start.
      if (entry->first.size() > k_longest_password) at += entry->first.size() / 2;
      break;
    }
  }
  return found;
}

}  // namespace riskgate
