
#include "agents/environment.h"
#include "agents/payload.h"
#include "analysis/examples.h"
#include "base/error.h"
#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/check_explanation.h"
#include "cli/check_operand.h"
#include "cli/chosen_config.h"
#include "cli/layers.h"
#include "cli/terminal.h"
#include "gate/answering.h"
#include "gate/consult.h"
#include "gate/own_command.h"
#include "hook/live_decision.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

constexpr Flag k_check_flags[] = {
    {"state", "FILE", "", "judge a spec's state: JSON with tool, and command or file_path; - is standard input"},
    {"payload", "FILE", "", "judge a {event} payload; - is standard input"},
    {"agent", "", k_agent_ids, "whose payload it is, if not {agent}'s"},
    {"knowledge", "FILE", "", "validate a file of command knowledge, and analyse its examples"},
    {"shell", "", "bash|powershell", "the shell that would run the command (default: bash)"},
    {"show-request", "", "", "print what the model would be sent, and send nothing"},
    k_spec_flag,
    k_judge_flag,
    k_mode_flag,
    k_base_url_flag,
    k_timeout_flag,
    k_json_flag,
};

Call call_here(const Json& state, const std::string& home) {
  Call call = call_from_state(state, real_path(".").value_or("/"), home);
  const std::optional<std::string> named =
      state["cwd"].is_null() ? folder_variable(default_agent().project_variable) : std::nullopt;
  call.action.project = named ? *named : project_of(call.action.cwd);
  return call;
}

enum class InputForm { state, payload, either };

Payload payload_in(const std::string& file, InputForm form, const Agent& agent, const std::string& home) {
  const std::string text = file == "-" ? decode_text(read_standard_input(k_payload_limit)) : read_text(file);
  const std::string name = file == "-" ? "standard input" : file;
  if (form == InputForm::either) {
    form = looks_like_payload(try_parse_json(text).value_or(Json())) ? InputForm::payload : InputForm::state;
    print_warning(fmt::format("{} is no command, so it is read as with {}", name,
                              form == InputForm::state ? "--state" : "--payload"));
  }
  try {
    if (form == InputForm::state) return {.call = call_here(parse_json(text), home)};
    if (std::optional<Payload> payload = parse_payload(agent, text, home)) return std::move(*payload);
    fail("its event, agent or tool is not one that riskgate judges");
  } catch (const Error& error) {
    fail("{}: {}", name, error.what());
  }
}

Payload payload_named_or_typed(const Arguments& arguments, const std::string& home) {
  const Agent& agent = chosen_agent(arguments);
  if (const auto file = arguments.value("payload")) return payload_in(*file, InputForm::payload, agent, home);
  if (const auto file = arguments.value("state")) return payload_in(*file, InputForm::state, agent, home);
  if (const auto file = call_file_among(arguments.operands())) return payload_in(*file, InputForm::either, agent, home);
  return {.call = call_here(Json::Object{{"tool", "Bash"}, {"command", join(arguments.operands(), " ")}}, home)};
}

Payload payload_to_check(const Arguments& arguments, const std::string& home) {
  Payload payload = payload_named_or_typed(arguments, home);
  Action& action = payload.call.action;
  const bool names_its_shell = arguments.has("payload");
  if (action.kind == Action::Kind::command && !names_its_shell && arguments.value("shell") == "powershell") {
    action.shell = Shell::powershell;
    action.tool = "PowerShell";
  }
  return payload;
}

int check_knowledge(const std::string& file, const Arguments& arguments) {
  const std::optional<std::string> path = real_path(file);
  if (!path) fail_system("cannot read", file);
  const auto [passed, failures] = check_examples(*path);
  if (arguments.has("json")) {
    print_json(Json::Object{{"passed", passed}, {"failures", Json::Array(failures.begin(), failures.end())}});
  } else {
    for (const std::string& failure : failures) print_wrapped(printable(failure), styled(Style::red, "FAIL "));
    print_line("{} passed, {}.", count_of(passed, "example"), count_of(failures.size(), "failure"));
  }
  return failures.empty() ? k_exit_done : k_exit_check_failed;
}

int show_request(const Gate& gate, Decision& decision) {
  const Action::Kind kind = decision.call.action.kind;
  if (kind == Action::Kind::read || kind == Action::Kind::tool) {
    print_warning("a call of this tool is always judged locally, so nothing would be sent");
    return k_exit_done;
  }
  if (!decision.request) {
    print_warning(fmt::format("nothing would be sent (answered by: {}); this is what the request would hold",
                              name_of(decision.answered_by)));
  }
  print_json(
      parse_json(request_body(gate.model().endpoint, decision.request ? *decision.request : whole_request(decision))));
  return k_exit_done;
}

int check_call(const Arguments& arguments) {
  const Places places = current_places();
  const Config config = chosen_config(arguments, places);
  const Gate gate(config, places, load_named_spec(config.spec));
  Payload payload = payload_to_check(arguments, places.home);
  Decision decision = decide_on_disk(payload.agent != nullptr ? *payload.agent : default_agent(), gate, payload);
  if (arguments.has("show-request")) return show_request(gate, decision);
  if (decision.needs_model()) consult_model(gate, decision);
  for (const std::string& warning : gate.spec().warnings) print_warning(warning);
  for (const std::string& warning : decision.warnings) print_warning(warning);
  const std::optional<Ask> ask = decision.would_ask() ? std::optional(explain_ask(decision)) : std::nullopt;
  if (arguments.has("json")) {
    Json result = decision_json(gate, decision, ask);
    Json& settings = result.set("settings", Json::Array());
    for (const auto& [key, value, layer] : settings_in_force(config)) {
      settings.push(Json::Object{{"key", key}, {"value", redact_secrets(value)}, {"layer", name_of(layer)}});
    }
    print_json(result);
  } else {
    print_explanation(gate, decision, ask);
  }
  return k_exit_done;
}

int run_check(const Arguments& arguments) {
  const int subjects = static_cast<int>(!arguments.operands().empty()) + static_cast<int>(arguments.has("state")) +
                       static_cast<int>(arguments.has("payload")) + static_cast<int>(arguments.has("knowledge"));
  if (subjects != 1) {
    fail("check takes one of COMMAND, --state, --payload and --knowledge, as in:\n{}",
         own_command("check 'git reset --hard'"));
  }
  const std::optional<std::string> knowledge = arguments.value("knowledge");
  return knowledge ? check_knowledge(*knowledge, arguments) : check_call(arguments);
}

}  // namespace

extern const Command k_check_command{
    .name = "check",
    .operands = "[COMMAND]",
    .max_operands = k_any_number,
    .summary = "judge one call and explain the decision",
    .help =
        "Judges one call as the hook would, and shows its effects, what could not be worked out, who answered and the "
        "route. It runs nothing and logs nothing, and exits 0 whatever the verdict. Put the command in single quotes, "
        "so that your shell leaves it alone. A JSON file in its place is read as a state or a payload.\n\n"
        "  riskgate check 'git push --force origin main'\n"
        "  riskgate check --shell powershell 'Remove-Item -Recurse src'\n"
        "  riskgate check --state state.json --json",
    .flags = k_check_flags,
    .run = run_check,
};

}  // namespace riskgate
