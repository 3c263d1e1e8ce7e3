#include "secrets/ids.h"

#include "secrets/names.h"
#include "secrets/shapes.h"

namespace riskgate::secrets {
namespace {

bool ends_in_uuid(std::string_view word) {
  constexpr std::string_view k_form = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
  if (word.size() < k_form.size()) return false;
  word.remove_prefix(word.size() - k_form.size());
  for (std::size_t i = 0; i < k_form.size(); ++i) {
    if (k_form[i] == '-' ? word[i] != '-' : !k_hex.has(word[i])) return false;
  }
  return true;
}

}  // namespace

bool is_id(std::string_view text, std::size_t start, std::size_t end, ShellLine& line) {
  constexpr std::size_t k_reach = 80;
  const std::string_view word = text.substr(start, end - start);
  if (ends_in_uuid(word) || word.starts_with("sha512-") || word.starts_with("sha256-")) return true;
  if (char_at(text, end) == '@') return false;  // https://TOKEN@host
  const bool is_hex = k_hex.covers(word);
  std::string_view before = text.substr(start - std::min(start, k_reach), std::min(start, k_reach));
  if (is_hex && (before.ends_with('@') || before.ends_with('#'))) return true;  // actions/checkout@COMMIT

  before = before.substr(0, before.find_last_not_of(" \t\"'`\\=:") + 1);
  const std::string_view joint =
      text.substr(start - std::min(start, k_reach), std::min(start, k_reach)).substr(before.size());
  std::size_t name_start = before.size();
  while (name_start > 0 && k_word.has(before[name_start - 1])) --name_start;
  if (names_id(before.substr(name_start))) return true;
  const bool is_assigned = contains(joint, '=') || contains(joint, ':');
  return is_hex && !is_assigned && line.deals_in_ids_at(start);
}

}  // namespace riskgate::secrets
