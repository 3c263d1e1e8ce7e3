#include <algorithm>
#include <iterator>

#include "agents/environment.h"
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "cli/changes.h"
#include "cli/terminal.h"
#include "cli/trust_entries.h"
#include "cli/trust_once.h"
#include "cli/trust_wording.h"
#include "gate/config_editor.h"
#include "gate/own_command.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

constexpr Flag k_trust_flags[] = {
    {"command", "PATTERN", "", "trust one command, word by word; a last * takes any further words"},
    {"path", "PATH", "", "trust changes to a file or folder; * and ** are wildcards"},
    {"tool", "NAME", "", "trust every call of a tool, such as mcp__notes__delete"},
    {"rule", "RULE", "", "trust all that a rule finds, such as git.reset.hard"},
    {"everywhere", "", "", "in every project, not only this one"},
    {"for", "TIME", "", "only for a time (30m, 12h, 7d, 2w), for this `conversation`, or `once`"},
    {"until", "DATE", "", "only through a day (UTC), such as 2027-01-31"},
    {"list", "", "", "list the entries, with their numbers"},
    {"remove", "N|ID", "", "remove the entry with that number, or what trust ID added"},
    k_json_flag,
};

void print_entry(const Entry& entry, std::string_view label) {
  const bool is_machines = entry.layer == Layer::machine;
  const std::string start = fmt::format("{:>4} {:<8}", is_machines ? "" : label, name_of(entry.kind));
  const std::string limits = limits_in_words(entry) + (is_machines ? "\nby this machine's policy" : "");
  print_wrapped(printable(redact_secrets(entry.pattern)) + '\n' + styled(Style::dim, limits), start);
}

Json json_of_entries(const std::vector<Entry>& entries) {
  Json list = Json::Array();
  for (const Entry& entry : entries) {
    Json& item = list.push(redact_secrets_in(to_json(entry)));
    item.set("project", entry.project.empty() ? Json() : Json(entry.project));
    item.set("until", entry.until ? Json(until_text(*entry.until)) : Json());
    item.set("expired", entry.expired(now()));
    item.set("layer", name_of(entry.layer));
  }
  return list;
}

int show(const Arguments& arguments, const std::vector<Entry>& entries, std::string_view heading,
         std::string_view mark) {
  if (arguments.has("json")) {
    print_json(json_of_entries(entries));
    return k_exit_done;
  }
  if (!heading.empty()) print_wrapped(printable(heading));
  for (std::size_t i = 0; i < entries.size(); ++i) print_entry(entries[i], mark.empty() ? std::to_string(i + 1) : mark);
  return k_exit_done;
}

std::string config_name(const Places& places) { return abbreviate_home(places.config_file(), places.home); }

// From the last, so that the places of the others hold.
template <typename Matches>
std::vector<Entry> remove_where(ConfigEditor& editor, Matches matches) {
  std::vector<Entry> removed;
  for (std::size_t index = editor.config().trust.size(); index-- > 0;) {
    if (!matches(editor.config().trust[index], index)) continue;
    removed.insert(removed.begin(), editor.config().trust[index]);
    editor.remove_trust(index);
  }
  return removed;
}

int list(const Arguments& arguments, const Places& places) {
  const Config own = load_user_config(places);
  const Config config = under_machine_policy(own, places);
  for (const Failure& failure : config.failures) print_warning(failure.message);
  if (!config.user_trust && std::any_of(own.trust.begin(), own.trust.end(), is_lasting_trust)) {
    print_warning("this machine's policy sets your entries aside, but for narrow ones that end with a conversation");
  }
  // The user's come first, since --remove goes by their numbers.
  std::vector<Entry> entries = own.trust;
  std::copy_if(config.trust.begin(), config.trust.end(), std::back_inserter(entries),
               [](const Entry& entry) { return entry.layer == Layer::machine; });
  const std::string nothing = fmt::format("Nothing is trusted. See {}.", own_command("trust --help"));
  return show(arguments, entries, entries.empty() ? nothing : "", "");
}

void refuse_if_set_aside(const std::vector<Entry>& entries, const Places& places) {
  const Config config = load_config(places);
  if (config.machine_policy_is_broken)
    fail("{}\nNo trust counts until that is mended.", config.failures.front().message);
  if (config.user_trust || std::none_of(entries.begin(), entries.end(), is_lasting_trust)) return;
  fail("this machine's policy, {}, allows no lasting trust and no wildcard. Trust one ask for a conversation:\n{}",
       machine_policy_file(), own_command("trust ID --for conversation"));
}

int add(const Arguments& arguments, const Places& places) {
  const std::vector<Entry> entries = entries_to_trust(arguments, places);
  refuse_if_set_aside(entries, places);
  ConfigEditor editor(places);
  bool changed = false;
  for (const Entry& entry : entries) {
    const auto is_twin = [&](const Entry& old, std::size_t = 0) {
      return old.same_subject(entry) && old.project == entry.project && old.conversation == entry.conversation;
    };
    const bool ends_with_conversation = !entry.conversation.empty() && !names_end(arguments);
    const std::vector<Entry>& known = editor.config().trust;
    if (std::any_of(known.begin(), known.end(), [&](const Entry& old) {
          return is_twin(old) && (old.until == entry.until || (ends_with_conversation && !old.expired(now())));
        }))
      continue;
    remove_where(editor, is_twin);
    editor.add_trust(entry);
    changed = true;
  }
  if (!changed) return show(arguments, entries, "That is already trusted:", " ");
  remove_where(editor, [](const Entry& old, std::size_t) { return !old.conversation.empty() && old.expired(now()); });
  editor.save();
  const std::string id = ask_id_in(arguments);
  log_change(places, "trust",
             {{"id", id.empty() ? Json() : Json(to_lower(id))}, {"entries", json_of_entries(entries)}});
  show(arguments, entries, fmt::format("Now trusted, in {}:", config_name(places)), "+");
  const std::string undo = own_command(id.empty() ? "trust --list, then --remove N" : "trust --remove " + id);
  if (!arguments.has("json")) print_line("To undo: {}", undo);
  return k_exit_done;
}

// `--everywhere` and `--for conversation` change where an ask's entry holds, and 0.1.0 wrote it with no acts.
bool is_from(const Entry& entry, const Entry& asked) {
  const bool holds_there =
      (entry.project.empty() || entry.project == asked.project) &&
      (asked.conversation.empty() || entry.conversation.empty() || entry.conversation == asked.conversation);
  return holds_there && (entry.same_subject(asked) || entry.is_bare_form_of(asked));
}

int remove(const Arguments& arguments, const Places& places) {
  const std::string which(trim(without_lookalikes(arguments.value("remove").value_or(""))));
  const std::vector<Entry> of_ask = is_ask_id(which) ? entries_of_ask(which, places) : std::vector<Entry>();
  ConfigEditor editor(places);
  const std::vector<Entry> removed = remove_where(editor, [&](const Entry& entry, std::size_t index) {
    return which == std::to_string(index + 1) ||
           std::any_of(of_ask.begin(), of_ask.end(), [&](const Entry& asked) { return is_from(entry, asked); });
  });
  if (removed.empty())
    fail("there is no trust entry \"{}\". {} gives their numbers.", which, own_command("trust --list"));
  editor.save();
  log_change(places, "untrust", {{"entries", json_of_entries(removed)}});
  return show(arguments, removed, fmt::format("Removed from {}:", config_name(places)), "-");
}

int run_trust(const Arguments& arguments) {
  const Places places = current_places();
  std::size_t requests = arguments.operands().size();
  for (const char* flag : {"command", "path", "tool", "rule", "list", "remove"})
    requests += arguments.values(flag).size();
  if (requests > 1) {
    refuse_lookalikes(arguments);
    fail("give one id, or one of --command, --path, --tool, --rule, --list and --remove. Put a command in quotes:\n{}",
         own_command("trust --command 'git push origin main'"));
  }
  if (arguments.has("remove")) return remove(arguments, places);
  const bool has_scope = arguments.has("everywhere") || arguments.has("for") || arguments.has("until");
  if (requests == 0 && has_scope) fail("say what to trust: an ask's id, or --command, --path, --tool or --rule");
  if (arguments.value("for") == "once") return trust_once(arguments, places);
  return requests == 0 || arguments.has("list") ? list(arguments, places) : add(arguments, places);
}

}  // namespace

extern const Command k_trust_command{
    .name = "trust",
    .operands = "[ID]",
    .max_operands = k_any_number,
    .summary = "quiet one false alarm",
    .help =
        "Every ask ends with an id. This turns it into the narrowest entry that covers that call, in that project and "
        "its worktrees, and adds it to your config. It needs no terminal, so it works after ! in an agent.\n"
        "  riskgate trust a7f3c1\n"
        "  riskgate trust a7f3c1 --for conversation\n"
        "  riskgate trust a7f3c1 --for once\n"
        "  riskgate trust --command 'git push origin main' --for 7d\n"
        "  riskgate trust --tool 'mcp__notes__*' --everywhere\n\n"
        "The entry keeps the call's context: its target and act, the variables and switches that aimed it, and its "
        "folder. Trust in a loss of unsaved work ends with the conversation. "
        "A trusted command takes no other flag with it, and no other part of its line. Nothing quiets never, "
        "always_ask, the "
        "spec's code checks or a change to the gate itself.\n\n"
        "--for once adds no entry. It is your Yes to any ask that an agent could not put to you: the very same call "
        "then passes once, within an hour.",
    .flags = k_trust_flags,
    .run = run_trust,
};

}  // namespace riskgate
