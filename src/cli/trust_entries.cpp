#include "cli/trust_entries.h"

#include "base/error.h"
#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/terminal.h"
#include "cli/wiring.h"
#include "gate/gate.h"
#include "gate/matching.h"
#include "gate/own_command.h"
#include "gate/record.h"
#include "gate/trust.h"
#include "hook/live_decision.h"
#include "measure/activity/logged_call.h"
#include "measure/asks.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

// Nothing tells us when a conversation is over for good, so its entries are cleared away after this long.
constexpr Timestamp k_longest_conversation = 30 * k_day;

bool is_for_conversation(const Arguments& arguments) { return arguments.value("for") == "conversation"; }

std::optional<Timestamp> expiry_from(const Arguments& arguments) {
  const std::optional<std::string> time = is_for_conversation(arguments) ? std::nullopt : arguments.value("for");
  const std::optional<std::string> date = arguments.value("until");
  if (time && date) fail("give either --for or --until");
  if (time) {
    const std::int64_t duration = parse_duration(*time).value_or(0);
    if (duration <= 0 || duration > 3650 * k_day)
      fail("--for takes a time such as 30m, 12h, 7d or 2w, or the word conversation or once, not \"{}\"", *time);
    return (now() + duration) / 1000 * 1000;
  }
  if (!date) return std::nullopt;
  const std::optional<Timestamp> start = parse_timestamp(*date);
  if (!start) fail("--until takes a date such as 2027-01-31, not \"{}\"", *date);
  const Timestamp end = contains(*date, ':') ? *start / 1000 * 1000 : *start + k_day;
  if (end <= now()) fail("--until {} is in the past", *date);
  return end;
}

// An entry's relative path starts at the project, but one that is typed starts where the user stands.
std::string path_pattern(const std::string& typed, bool everywhere, const Places& places) {
  if (Path(typed).is_absolute_here() && everywhere) return abbreviate_home(Path(typed).spelled_here(), places.home);
  if (typed.starts_with('~') || typed.starts_with('*')) return typed;
  const std::string here = real_path(".").value_or("/");
  // To POSIX, C:/work and \work are names in this folder.
  const std::string folder =
      Path(k_on_windows || Path(typed).is_absolute_here() ? typed : Path(here) / typed).normalised(here);
  return path_pattern_for(folder, {.project = current_project(), .home = places.home});
}

// These name the ground of an ask too, but no entry is matched against them.
void refuse_unquietable_rule(const std::string& rule, const Places& places) {
  if (is_one_of(rule, {"model", "local", "spec"}))
    fail("\"{}\" says who objected, and is no rule. Trust the ask's id.", rule);
  bool fixed = is_one_of(rule, {"limit", "changes_gate", "always_ask", "never", "broken_policy"});
  const Gate gate(load_config(places), places);
  for (const SpecCheck& check : gate.spec().checks) fixed = fixed || check.id == rule;
  if (fixed) fail("{} is decided before trust is looked at, so no entry can quiet it", rule);
}

// Rules come from readers and projects too, so there is no list of them to check a name against.
void warn_of_unseen_rule(const std::string& rule, const Places& places) {
  bool seen = contains(rule, '*');
  read_logged_calls(places.state_folder, {.asks = true}, [&](LoggedCall&& ask) {
    for (const Json& effect : ask.record["effects"].items()) seen = seen || effect["rule"].text() == rule;
  });
  if (seen) return;
  print_warning(fmt::format("no logged ask came from the rule {}, so it may be misspelt. {} shows a command's rules.",
                            rule, own_command("check 'COMMAND'")));
}

void warn_of_fixed_path(const std::string& pattern, const Places& places) {
  Config config = load_config(places);
  config.judge = Judge::local;
  const Gate gate(std::move(config), places);
  const Json edit = Json::Object{{"tool", "Write"}, {"file_path", expand_home(pattern, places.home)}};
  const AnsweredBy by = gate.decide(call_from_state(edit, current_project(), places.home), Workspace()).answered_by;
  if (!always_asks(by)) return;
  print_warning(fmt::format("an edit of {} will still ask: that is decided before trust is looked at.", pattern));
}

Entry typed_entry(const Arguments& arguments) {
  for (const Entry::Kind kind : {Entry::Kind::command, Entry::Kind::path, Entry::Kind::tool, Entry::Kind::rule}) {
    if (std::optional<std::string> pattern = arguments.value(name_of(kind))) return {kind, std::move(*pattern)};
  }
  const std::string& typed = arguments.operands().front();
  const std::string word = plain_pattern({.pattern = typed});
  if (word.starts_with(k_long_dash)) refuse_lookalikes(arguments);
  if (contains(trim(word), ' ')) return {Entry::Kind::command, typed};
  if (word.starts_with("mcp__")) return {Entry::Kind::tool, word};
  if (is_one_of(word, {"list", "remove"})) fail("write that as a flag: {} --{}", own_command("trust"), word);
  fail("\"{}\" is not the id of an ask. Say what it is: --command, --path, --tool or --rule.", word);
}

Entry entry_from(const Arguments& arguments, const Places& places) {
  Entry entry = typed_entry(arguments);
  validate_pattern(entry);
  // Within quotes, or in the name of a file that exists, an odd character may be meant. Both readings then match.
  const bool may_be_meant = entry.kind == Entry::Kind::path ? path_exists(entry.pattern)
                                                            : entry.pattern.find_first_of("'\"") != std::string::npos;
  if (!may_be_meant) entry.pattern = plain_pattern(entry);
  if (entry.kind == Entry::Kind::command) entry.pattern = redact_secrets(trim(entry.pattern));
  if (entry.kind == Entry::Kind::path) entry.pattern = path_pattern(entry.pattern, arguments.has("everywhere"), places);
  if (entry.kind == Entry::Kind::rule) refuse_unquietable_rule(entry.pattern, places);
  if (entry.kind == Entry::Kind::rule) warn_of_unseen_rule(entry.pattern, places);
  if (entry.kind == Entry::Kind::path) warn_of_fixed_path(entry.pattern, places);
  if (entry.kind != Entry::Kind::path && entry.pattern.find_first_not_of("* ") == std::string::npos) {
    print_warning(fmt::format("this trusts every {}, so next to nothing will ask.", name_of(entry.kind)));
  }
  entry.project = abbreviate_home(canonical_project(current_project()), places.home);
  return entry;
}

void complete_old_entries(std::vector<Entry>& entries, const LoggedCall& ask, const Places& places) {
  std::optional<Call> call = call_from_record(ask.record, places.home);
  if (!call || !entries.front().acts.empty()) return;
  const Gate gate({.judge = Judge::local}, places);
  const Decision logged = gate.decide(*call, Workspace());
  call->facts.reset();
  Payload payload{.call = std::move(*call)};
  const Decision reread = decide_on_disk(default_agent(), gate, payload);
  for (Entry& entry : entries) complete_entry(entry, logged, reread);
}

// The one that this runs in, as it does after `!`. In a terminal of its own, the one that asked.
std::string conversation_to_trust(const std::string& id, const Places& places) {
  std::string conversation = environment_variable(default_agent().conversation_variable).value_or("");
  if (!conversation.empty()) return conversation;
  if (id.empty()) fail("--for conversation needs an ask's id, or to be run after ! in {}", default_agent().name);
  return conversation_of({.conversation = logged_ask(id, places).text("session_id")});
}

}  // namespace

LoggedCall logged_ask(std::string_view id, const Places& places) {
  std::optional<LoggedCall> ask = find_ask(places.state_folder, to_lower(id));
  if (!ask) fail("no ask in the log has the id {}. {} lists the recent ones.", id, own_command("log --asks"));
  return std::move(*ask);
}

std::string ask_id_in(const Arguments& arguments) {
  if (arguments.operands().empty()) return "";
  const std::string word = plain_pattern({.pattern = arguments.operands().front()});
  return is_ask_id(word) ? word : "";
}

bool names_end(const Arguments& arguments) { return expiry_from(arguments).has_value(); }

void refuse_lookalikes(const Arguments& arguments) {
  const std::string name = name_lookalike(join(arguments.operands(), " "));
  if (!name.empty()) fail("the line has {}, which the shell takes for a letter. Type it again.", name);
}

bool is_ask_id(std::string_view text) {
  return text.size() >= 4 && text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

std::vector<Entry> entries_of_ask(std::string_view id, const Places& places) {
  const LoggedCall ask = logged_ask(id, places);
  std::vector<Entry> entries = ask.quieting_entries(places.home);
  if (!entries.empty()) {
    complete_old_entries(entries, ask, places);
    return entries;
  }
  const std::string& rule = ask.text("rule");
  if (rule == "never") fail("{} is denied because {}\nNo trust changes that.", id, ask.loss());
  if (rule == "broken_policy") fail("{} is held because {}", id, ask.loss());
  if (rule == "always_ask") fail("{} asks because {}\nTo stop that, take it off that list.", id, ask.loss());
  if (always_asks(ask.text("answered_by"))) {
    fail("{} cannot be quieted: {} is decided before trust is looked at. Approve the call when it asks.", id, rule);
  }
  fail("no narrow entry covers {}. Write one with --command, --path, --tool or --rule.", id);
}

std::vector<Entry> entries_to_trust(const Arguments& arguments, const Places& places) {
  const std::optional<Timestamp> until = expiry_from(arguments);
  const std::string id = ask_id_in(arguments);
  std::vector<Entry> entries = id.empty() ? std::vector{entry_from(arguments, places)} : entries_of_ask(id, places);
  const std::string conversation = is_for_conversation(arguments) ? conversation_to_trust(id, places) : "";
  for (Entry& entry : entries) {
    if (!conversation.empty()) entry.conversation = conversation;
    entry.until = until;
    if (!until && !entry.conversation.empty()) entry.until = now() / k_day * k_day + k_longest_conversation;
    if (arguments.has("everywhere")) entry.project.clear();
  }
  return entries;
}

}  // namespace riskgate
