#include "measure/activity/logged_call.h"

#include <map>

#include "base/text.h"
#include "gate/matching.h"
#include "gate/places.h"
#include "measure/asks.h"
#include "store/log.h"

namespace riskgate {
namespace {

class Sieve {
 public:
  explicit Sieve(const LogFilter& filter) : filter_(filter) {}

  bool passes(const LoggedCall& call) {
    const bool of_wanted_sort = (!filter_.asks && !filter_.failures) || (filter_.asks && call.would_ask()) ||
                                (filter_.failures && call.record["failure"].is_string());
    if (!filter_.agent.empty() && call.agent().id != filter_.agent) return false;
    return of_wanted_sort && call.time >= filter_.since && call.text("session_id").starts_with(filter_.conversation) &&
           (filter_.id.empty() || call.text("id") == filter_.id) && in_project(call.text("project"));
  }

 private:
  bool in_project(const std::string& project) {
    if (filter_.project.empty()) return true;
    const auto [known, is_new] = projects_.try_emplace(project);
    if (is_new) known->second = !project.empty() && applies({.project = filter_.project}, {.project = project});
    return known->second;
  }

  const LogFilter& filter_;
  std::map<std::string, bool> projects_;
};

}  // namespace

LoggedCall logged_call(Json record) {
  const Timestamp time = parse_timestamp(record["time"].text()).value_or(0);
  return {std::move(record), time};
}

std::function<bool(const LoggedCall&)> sieve_for(const LogFilter& filter) {
  return [sieve = Sieve(filter)](const LoggedCall& call) mutable { return sieve.passes(call); };
}

std::vector<Failure> LoggedCall::failures() const {
  std::vector<Failure> found;
  for (const Json& failure : record["failures"].items())
    found.push_back({failure["name"].text(), failure["message"].text()});
  if (found.empty() && record["failure"].is_string()) found.push_back({text("failure")});
  return found;
}

std::string LoggedCall::call() const {
  const Json& state = record["state"];
  if (state["command"].is_string()) return state["command"].text();
  if (!state.is_object()) return "(no call could be read)";
  std::string_view path = state["file_path"].text();
  if (!text("project").empty()) consume_prefix(path, text("project") + '/');
  const std::string detail =
      path.empty() && state["arguments"].is_object() ? state["arguments"].dump() : std::string(path);
  return state["tool"].text() + ' ' + detail;
}

std::string LoggedCall::loss() const { return loss_in(text("reason")); }

std::vector<Entry> LoggedCall::quieting_entries(std::string_view home) const {
  std::vector<Entry> entries;
  for (const Json& item : record["trust"].items()) {
    std::optional<Entry> entry = entry_from_json(item);
    if (!entry || text("project").empty()) return {};
    entry->project = abbreviate_home(canonical_project(text("project")), home);
    entries.push_back(std::move(*entry));
  }
  return entries;
}

std::size_t read_logged_calls(const std::string& state_folder, const LogFilter& filter,
                              const std::function<void(LoggedCall&&)>& on_call) {
  Sieve sieve(filter);
  return read_log(state_folder, filter.since, [&](Json&& record) {
    LoggedCall call = logged_call(std::move(record));
    if (sieve.passes(call)) on_call(std::move(call));
  });
}

std::optional<LoggedCall> find_ask(const std::string& state_folder, std::string_view id) {
  const std::vector<std::string> files = log_files(state_folder);
  std::optional<LoggedCall> found;
  for (auto file = files.rbegin(); file != files.rend() && !found; ++file) {
    read_log_file(*file, [&](Json&& record) {
      if (record["id"].text() == id) found = logged_call(std::move(record));
    });
  }
  return found;
}

}  // namespace riskgate
