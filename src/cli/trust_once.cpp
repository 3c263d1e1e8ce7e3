#include "cli/trust_once.h"

#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/changes.h"
#include "cli/terminal.h"
#include "cli/trust_entries.h"
#include "store/once.h"

namespace riskgate {

int trust_once(const Arguments& arguments, const Places& places) {
  const std::string id = ask_id_in(arguments);
  if (id.empty()) fail("--for once needs the id of an ask, which the denial ends with");
  if (arguments.has("everywhere") || arguments.has("until")) fail("--for once takes neither --everywhere nor --until");
  const LoggedCall ask = logged_ask(id, places);
  if (ask.record["would_deny"].is_true()) fail("{} cannot be let through: {}", id, ask.loss());
  const std::string& fingerprint = ask.text("fingerprint");
  if (!is_ask_id(fingerprint)) fail("{} was not stopped, or was by an earlier version. Have the agent try again.", id);
  give_single_yes(places.state_folder, fingerprint);
  log_change(places, "once",
             {{"id", ask.record["id"]},
              {"call", ask.call()},
              {"asked_at", ask.record["time"]},
              {"agent", ask.agent().id},
              {"session_id", ask.record["session_id"]},
              {"tool_use_id", ask.record["tool_use_id"]},
              {"reply", "approved"}});

  const Timestamp until = now() + k_single_yes_lifetime;
  if (arguments.has("json")) {
    print_json(Json::Object{{"id", ask.text("id")}, {"call", ask.call()}, {"until", format_timestamp(until)}});
    return k_exit_done;
  }
  print_line("This call will pass once, until {}:", format_local_time(until, "%H:%M"));
  const std::string call = ask.call();
  for (const std::string_view line : split_lines(call)) print_wrapped(printable(line), "  ");
  print_wrapped(styled(Style::dim, printable(ask.loss())), "  ");
  print_line("Tell the agent to make the same call again.");
  return k_exit_done;
}

}  // namespace riskgate
