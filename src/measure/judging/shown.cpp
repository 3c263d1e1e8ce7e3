#include "measure/judging/shown.h"

#include <algorithm>

#include "base/text.h"
#include "gate/record.h"
#include "gate/redactor.h"
#include "measure/asks.h"

namespace riskgate {
namespace {

bool shows_all_of(const ShownCall& shown, const Action& action) {
  if (action.kind == Action::Kind::command) return shown.text == action.command;
  if (action.kind == Action::Kind::tool) return shown.text == action.arguments.dump();
  const auto is_shown = [&shown](const FileEdit& edit) {
    return std::all_of(edit.changes.begin(), edit.changes.end(),
                       [&shown](const TextChange& change) { return contains(shown.content, change.after); });
  };
  return shown.text == action.first_path() && std::all_of(action.edits.begin(), action.edits.end(), is_shown);
}

}  // namespace

std::string ShownCall::headline() const {
  return is_one_of(tool, {"Bash", "PowerShell", "Monitor"}) ? text : tool + " " + text;
}

ShownCall show(const JudgedCall& call) {
  constexpr std::size_t k_longest_name = 300;
  const Decision& decision = call.decisions.front();
  const Action& action = decision.call.action;
  const Redactor redactor(decision);
  const Json state = redacted_state(decision);
  const std::string_view subject = action.kind == Action::Kind::command ? "command" : "file_path";
  return {.id = redactor.excerpt(call.past.id, k_longest_name),
          .tool = redactor.excerpt(action.tool, k_longest_name),
          .cwd = redactor.excerpt(abbreviate_home(action.cwd, action.home), k_longest_name),
          .request = state["request"].text(),
          .description = state["description"].text(),
          .text = action.kind == Action::Kind::tool ? state["arguments"].dump() : state[subject].text(),
          .content = state["content_preview"].text(),
          .key = call.past.public_key.empty() ? call.past.key : call.past.public_key};
}

void PublicKeys::assign(JudgedCall& call) {
  if (!call.past.key_is_of_text) return;
  const ShownCall shown = show(call);
  if (shows_all_of(shown, call.past.call.action)) return;
  const std::string looks = key_for(Json(Json::Array{shown.tool, shown.text, shown.content}).dump());
  call.past.public_key = key_for(fmt::format("shown {} {}", looks, seen_[looks]++));
}

Json shown_gaps(const JudgedCall& call) {
  constexpr std::size_t k_most_gaps_shown = 16, k_longest_detail = 300;
  const Decision& decision = call.decisions.front();
  Json gaps = Json::Array();
  if (decision.analysis.gaps.empty()) return gaps;
  const Redactor redactor(decision);
  for (const Gap& gap : decision.analysis.gaps) {
    if (gaps.items().size() == k_most_gaps_shown) break;
    gaps.push(to_json(Gap{.kind = gap.kind, .detail = redactor.excerpt(gap.detail, k_longest_detail)}));
  }
  return gaps;
}

Json to_json(const ShownCall& call) {
  return Json::Object{{"id", call.id},
                      {"tool", call.tool},
                      {"cwd", call.cwd},
                      {"request", call.request},
                      {"description", call.description},
                      {"text", call.text},
                      {"content", call.content}};
}

StopReason reason_for(const Decision& decision) {
  Ask ask = explain_ask(decision);
  return {std::move(ask.rule), std::move(ask.kind), loss_in(ask.reason)};
}

}  // namespace riskgate
