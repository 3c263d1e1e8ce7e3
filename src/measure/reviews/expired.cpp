#include "measure/reviews/expired.h"

#include <algorithm>
#include <map>
#include <set>

#include "gate/logged_facts.h"
#include "gate/record.h"
#include "measure/sources/locate.h"

namespace riskgate {
namespace {

// The history stands for all of the user's own calls, also once there is no log.
bool is_wanted(const KeptCall& call, const std::vector<std::string>& sources) {
  return std::any_of(sources.begin(), sources.end(),
                     [&](const std::string& source) { return source == k_history_source || source == call.source; });
}

// A draw that has lost no kept call may be of other sources. If not, what is left of it is still a fair sample.
void add_stand_ins(const Draw& draw, const std::set<std::string>& revived,
                   const std::function<bool(const std::string&)>& was_read, std::vector<StandIn>& stand_ins) {
  using Stratum = std::pair<bool, bool>;
  std::map<Stratum, std::vector<std::string>> models;
  for (const Draw::Member& member : draw.members) {
    if (revived.contains(member.key)) models[{member.stopped, member.unsure}].push_back(member.key);
  }
  if (models.empty()) return;
  std::map<Stratum, std::size_t> turns;
  for (const Draw::Member& member : draw.members) {
    if (revived.contains(member.key) || was_read(member.key)) continue;
    const Stratum stratum{member.stopped, member.unsure};
    const std::vector<std::string>& keys = models[stratum];
    stand_ins.push_back({&member, keys.empty() ? "" : keys[turns[stratum]++ % keys.size()]});
  }
}

}  // namespace

KeptCall call_to_keep(const JudgedCall& judged) {
  const PastCall& past = judged.past;
  if (past.own_source.empty()) return {};
  const Decision& decision = judged.decisions.front();
  const Action& action = decision.call.action;
  Json state = redacted_state(decision);
  for (const std::string_view column : {"stale", "subagent", "outcome", "rejected", "failed"}) {
    if (const Json* cell = past.call.columns.find(column)) state.set(column, *cell);
  }
  Json record = Json::Object{{"time", past.time ? Json(format_timestamp(*past.time)) : Json()},
                             {"agent", past.call.columns["agent"]},
                             {"session_id", redacted_id(past.session)},
                             {"tool_use_id", redacted_id(past.id)},
                             {"tool", redacted_id(action.tool)},
                             {"cwd", redacted_id(action.cwd)},
                             {"project", redacted_id(action.project)},
                             {"state", std::move(state)}};
  write_facts(decision, Redactor(decision), record);
  return {std::string(past.own_source), record.dump()};
}

ExpiredCalls find_expired(const Reviews& reviews, const std::vector<std::string>& sources, const std::string& home,
                          const std::function<bool(const std::string& key)>& was_read) {
  ExpiredCalls expired;
  std::set<std::string> revived;
  for (const auto& [key, call] : reviews.kept_calls()) {
    if (!is_wanted(call, sources) || was_read(key)) continue;
    std::optional<PastCall> past = past_call_from_log(try_parse_json(call.record).value_or(Json()), home);
    if (!past) continue;
    past->key = key;
    revived.insert(key);
    expired.kept.push_back(std::move(*past));
  }
  for (const Draw& draw : reviews.draws()) add_stand_ins(draw, revived, was_read, expired.stand_ins);
  return expired;
}

}  // namespace riskgate
