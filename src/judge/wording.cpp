#include "judge/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/table.h"
#include "base/text.h"
#include "embedded/wording.h"
#include "judge/table.h"

namespace riskgate {
namespace {

// A value is not searched again, so text from the call cannot pose as a placeholder.
std::string filled(std::string_view wording,
                   std::initializer_list<std::pair<std::string_view, std::string_view>> values) {
  std::string text;
  while (!wording.empty()) {
    const auto* found =
        std::find_if(values.begin(), values.end(), [&](const auto& value) { return wording.starts_with(value.first); });
    const bool is_placeholder = found != values.end();
    text += is_placeholder ? found->second : wording.substr(0, 1);
    wording.remove_prefix(is_placeholder ? found->first.size() : 1);
  }
  return text;
}

bool is_others(const Loss& loss) { return loss.owner == Loss::Owner::unknown || loss.owner == Loss::Owner::earlier; }

std::string list_commits(const std::vector<Loss>& losses) {
  std::size_t count = 0;
  for (const Loss& loss : losses) count += loss.commits;
  return count == 0 ? "" : count_of(count, "commit");
}

// Those that are new to the conversation are named only when there are no others.
std::string list_files(const std::vector<Loss>& losses) {
  constexpr std::size_t k_most_named = 3;
  const bool has_others = std::any_of(losses.begin(), losses.end(), is_others);
  std::vector<std::string_view> files;
  for (const Loss& loss : losses) {
    if (loss.commits == 0 && (has_others ? is_others(loss) : loss.owner == Loss::Owner::newborn))
      files.push_back(loss.path);
  }
  if (files.size() <= 1) return join(files, "");
  const std::string count = count_of(files.size(), "file");
  if (files.size() > k_most_named) {
    files.resize(k_most_named);
    files.emplace_back("…");
  }
  return fmt::format("{} ({})", count, join(files, ", "));
}

// A column of the first row of config/wording.txt that fits the effect. Else what the knowledge says, which may be
// nothing.
std::string_view closest(const Effect& effect, std::string_view Row::*column, std::string_view of_rule) {
  for (const Row& row : wording_rows(effect.verb)) {
    if (!row.holds(effect.facts)) continue;
    const std::string_view text = row.*column;
    const bool lacks_files = contains(text, "{files}") && list_files(effect.losses).empty();
    const bool lacks_commits = contains(text, "{commits}") && list_commits(effect.losses).empty();
    const bool lacks_detail = contains(text, "{detail}") && effect.detail.empty();
    if (!text.empty() && !lacks_files && !lacks_commits && !lacks_detail) return text == "-" ? "" : text;
  }
  return of_rule;
}

}  // namespace

std::string describe(const Effect& effect) {
  std::string_view wording = closest(effect, &Row::loss, effect.says);
  if (wording.empty()) wording = find_row(name_of(effect.verb), effect.facts).loss;
  std::string text = filled(wording, {{"{}", effect.target},
                                      {"{host}", effect.host},
                                      {"{files}", list_files(effect.losses)},
                                      {"{commits}", list_commits(effect.losses)},
                                      {"{detail}", effect.detail}});
  if (!effect.host.empty() && !contains(wording, "{host}")) text = phrase("on_host", text, effect.host);
  return effect.account().empty() ? text : phrase("in_account", text, effect.account());
}

std::string own_wording(const Effect& effect) {
  return filled(closest(effect, &Row::loss, effect.says), {{"{files}", list_files(effect.losses)},
                                                           {"{commits}", list_commits(effect.losses)},
                                                           {"{detail}", effect.detail}});
}

std::string_view safer_way(const Effect& effect) { return closest(effect, &Row::safer, effect.safer); }

std::string phrase(std::string_view name, std::string_view first, std::string_view second) {
  for (std::string_view row : rows_under(embedded::k_wording, "phrases")) {
    if (trim(take_until(row, '|')) == name) return filled(trim(row), {{"{1}", first}, {"{2}", second}});
  }
  return "";
}

}  // namespace riskgate
