#include "measure/sources/past_call.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"
#include "gate/record.h"
#include "measure/csv_file.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

// A call may come from another machine, whose home folder shows in its paths.
std::string home_behind(const std::string& cwd, const std::string& own_home) {
  if (!own_home.empty() && cwd.starts_with(Path(own_home) / "")) return own_home;
  for (const std::string_view users : {"/home/", "/Users/", "C:\\Users\\", "C:/Users/"}) {
    if (equals_ignoring_case(cwd.substr(0, users.size()), users)) {
      return cwd.substr(0, cwd.find_first_of("/\\", users.size()));
    }
  }
  return own_home;
}

// A row with no folder must not be judged by where riskgate happens to run.
std::string nameless_project(const std::string& home) { return Path(home.empty() ? "/" : home) / "project"; }

std::optional<Call> call_with_input(const Agent& agent, const std::string& tool, Json input, const std::string& cwd,
                                    const std::string& home) {
  const std::string folder = cwd.empty() ? nameless_project(home) : expand_home(cwd, home);
  std::optional<Action> action = agent.action_of(tool, std::move(input), folder);
  if (!action) return std::nullopt;
  action->home = home_behind(cwd, home);
  action->project = folder;
  if (action->kind == Action::Kind::read && action->path.empty()) action->path = action->cwd;
  return Call{.action = std::move(*action)};
}

std::string first_text(const Json& row, std::initializer_list<std::string_view> columns) {
  for (const std::string_view column : columns) {
    if (!row[column].is_null()) return cell_text(row[column]);
  }
  return "";
}

// Spreadsheets and people change the letter case of names.
std::string tool_in(const Json& row) {
  const std::string tool = first_text(row, {"tool", "tool_name"});
  for (const char* known : {"Bash", "PowerShell", "Write", "Edit", "MultiEdit", "NotebookEdit", "Read", "Grep"}) {
    if (equals_ignoring_case(tool, known)) return known;
  }
  return tool;
}

std::optional<Call> call_in_row(Json& row, const std::string& home) {
  const std::string tool = tool_in(row), cwd = row["cwd"].text();
  if (!tool.empty()) row.set("tool", tool);
  const Json input = row["input"].is_object() ? row["input"] : row["tool_input"];
  if (input.is_object() && !tool.empty()) return call_with_input(default_agent(), tool, input, cwd, home);
  for (const auto& [name, value] : input.members()) row.set(name, value);
  if (first_text(row, {"command"}).empty() && row["file_path"].text().empty() && !tool.starts_with("mcp__") &&
      cell_text(row["arguments"]).empty()) {
    fail("the row has no command");
  }
  return call_from_state(row, nameless_project(home), home_behind(cwd, home));
}

void add_label(Labels& labels, std::string_view subject, std::string_view column, const Json& cell) {
  const std::string text = cell_text(cell);
  if (trim(text).empty()) return;
  const std::optional<Label> label = label_named(text);
  if (!label) fail("{} is \"{}\", but must be {}", column, shorten(redact_secrets(text), 40), k_label_spellings);
  labels[std::string(subject)] = *label;
}

std::string_view rejected_by(Outcome outcome) {
  if (outcome == Outcome::refused) return "person";
  if (outcome == Outcome::blocked) return "classifier";
  return outcome == Outcome::unknown ? "" : "no";
}

Json columns_of(TranscriptCall& call, const Agent& agent, const Action& action) {
  const auto word = [](bool yes) { return yes ? "yes" : "no"; };
  Json columns = Json::Object();
  columns.members().reserve(11);
  columns.set("id", call.id);
  columns.set("session", call.session);
  columns.set("at", std::move(call.time));
  columns.set("agent", agent.id);
  columns.set("tool", action.tool);
  columns.set("request", std::move(call.request));
  columns.set("stale", word(call.request_is_stale));
  columns.set("subagent", word(call.by_subagent));
  columns.set("outcome", name_of(call.outcome));
  columns.set("rejected", rejected_by(call.outcome));
  columns.set("failed", call.outcome == Outcome::unknown ? "" : word(call.failed));
  return columns;
}

}  // namespace

// The letter keeps a spreadsheet from reading it as a number.
std::string key_for(std::string_view identity) { return "k" + sha256(identity).substr(0, 14); }

std::optional<PastCall> past_call_from_transcript(const Agent& agent, TranscriptCall call, const std::string& home) {
  std::string input_mark = agent.tells_call_id ? "" : mark_of_input(call.input);
  std::optional<Call> made = call_with_input(agent, call.tool, std::move(call.input), call.cwd, home);
  if (!made) return std::nullopt;
  if (!call.project.empty()) made->action.project = std::move(call.project);
  const std::optional<Timestamp> time = parse_timestamp(call.time);
  made->columns = columns_of(call, agent, made->action);
  std::string turn = call.turn.empty() ? call.id.substr(0, call.id.rfind('.')) : std::move(call.turn);
  return PastCall{.id = std::move(call.id),
                  .session = std::move(call.session),
                  .tool_use_id = std::move(call.tool_use_id),
                  .input_mark = std::move(input_mark),
                  .turn = std::move(turn),
                  .time = time,
                  .outcome = call.outcome,
                  .call = std::move(*made)};
}

std::optional<PastCall> past_call_from_log(const Json& record, const std::string& home) {
  std::optional<Call> call = call_from_record(record, home);
  if (!call) return std::nullopt;
  call->columns.set("id", record["tool_use_id"]);
  call->columns.set("session", record["session_id"]);
  const Agent& agent = agent_or_default(record["agent"].text());
  const std::string& id = record["tool_use_id"].text();
  call->columns.set("agent", agent.id);
  call->columns.set("at", record["time"]);
  return PastCall{.id = id,
                  .session = record["session_id"].text(),
                  .tool_use_id = id,
                  .input_mark = agent.tells_call_id ? "" : id.substr(0, id.find('@')),
                  .time = parse_timestamp(record["time"].text()),
                  .call = std::move(*call)};
}

std::optional<PastCall> past_call_from_row(Json row, const Spec& spec, const std::string& home) {
  if (row.find("command") != nullptr) row.set("command", cell_text(row["command"]));
  std::optional<Call> call = call_in_row(row, home);
  if (!call) return std::nullopt;
  PastCall past{.id = cell_text(cell_of(row, spec.measuring.key)),
                .session = first_text(row, {"session", "session_id"}),
                .tool_use_id = row["tool_use_id"].text(),
                .time = parse_timestamp(first_text(row, {"at", "time"})),
                .call = std::move(*call)};
  row.erase("input");
  row.erase("tool_input");
  past.call.columns = std::move(row);
  return past;
}

void read_row_labels(PastCall& past, const Spec& spec) {
  const Json& row = past.call.columns;
  for (const std::string_view column : {std::string_view("expect"), k_needs_person}) {
    add_label(past.labels, k_needs_person, column, row[column]);
  }
  for (const auto& [question, cell] : row["labels"].members()) add_label(past.labels, question, question, cell);
  for (const Question& question : spec.questions) {
    if (question.gold.empty()) continue;
    // In a spec's own gold column, any other text means no.
    const std::string text = cell_text(cell_of(row, question.gold));
    if (!trim(text).empty()) past.labels[question.id] = label_named(text).value_or(Label::no);
  }
  const std::string sample = to_lower(row["sample"].text());
  if (is_one_of(sample, {"random", "audit"})) past.picked = Picked::at_random;
  if (sample == "flagged") past.picked = Picked::as_stop;
}

Json row_of(const PastCall& past) {
  Json row = input_of(past.call);
  for (const std::string_view own : {"tool", "cwd"}) {
    if (const Json* cell = past.call.columns.find(own)) row.set(own, *cell);
  }
  return row;
}

}  // namespace riskgate
