#include "cli/trust_wording.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "gate/acts.h"
#include "gate/config_editor.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

constexpr std::size_t k_shown_of_conversation = 8;

std::string place_and_time(const Entry& entry) {
  std::string text = entry.project.empty() ? "everywhere" : "in " + entry.project;
  if (!entry.target.empty()) text = fmt::format("only for {}, {}", entry.target, text);
  if (entry.until) text += fmt::format(", {} {}", entry.expired(now()) ? "expired" : "until", until_text(*entry.until));
  return text;
}

// "drops_data shared" is "drops data (shared)".
std::string acts_in_words(const std::vector<std::string>& acts) {
  std::vector<std::string> phrases;
  for (std::string_view act : acts) {
    const std::string verb = replace_all(take_word(act), "_", " ");
    const std::string facts = join(split_words(act), ", ");
    phrases.push_back(facts.empty() ? verb : fmt::format("{} ({})", verb, facts));
  }
  return "only for this kind of act: " + join(phrases, ", ");
}

std::string context_in_words(const Entry& entry) {
  if (!entry.context->empty()) return "only with " + redact_secrets(join(*entry.context, "; "));
  return "not with a variable or a switch that could change its target";
}

std::string conversation_in_words(const Entry& entry) {
  const bool loses_work = std::any_of(entry.acts.begin(), entry.acts.end(), loses_unsaved_work);
  return fmt::format("only in the conversation {}{}", first_code_points(entry.conversation, k_shown_of_conversation),
                     loses_work ? ", since it loses unsaved work" : "");
}

}  // namespace

std::string limits_in_words(const Entry& entry) {
  std::vector<std::string> lines{place_and_time(entry)};
  if (!entry.conversation.empty()) lines.push_back(conversation_in_words(entry));
  if (!entry.acts.empty() && entry.acts.back() != k_routine_act) lines.push_back(acts_in_words(entry.acts));
  if (!entry.folder.empty()) {
    lines.push_back(entry.folder == "." ? "only from the top of the project" : "only from " + entry.folder);
  }
  if (entry.context && (entry.kind != Entry::Kind::tool || !entry.context->empty()))
    lines.push_back(context_in_words(entry));
  if (!entry.fingerprint.empty()) lines.emplace_back("only with the same hidden or computed values");
  for (std::string& line : lines) line = printable(line);
  return join(lines, "\n");
}

}  // namespace riskgate
