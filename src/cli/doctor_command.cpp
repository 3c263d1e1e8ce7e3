#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "cli/doctor/doctor.h"
#include "cli/terminal.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

constexpr Flag k_doctor_flags[] = {k_json_flag};

struct StatusLook {
  std::string_view name;
  Style style;
};
constexpr StatusLook k_looks[] = {{"ok", Style::green}, {"warning", Style::yellow}, {"problem", Style::red}};

const StatusLook& look_of(const Diagnosis& diagnosis) { return k_looks[static_cast<std::size_t>(diagnosis.status)]; }

void print_diagnosis(const Diagnosis& diagnosis) {
  const StatusLook& look = look_of(diagnosis);
  std::string message = redact_secrets(diagnosis.message);
  const Agent& agent = agent_or_default(diagnosis.agent);
  if (&agent != &default_agent() && !contains(message, agent.name))
    message = fmt::format("{}: {}", agent.name, message);
  std::string text;
  for (const std::string_view line : split_lines(message)) text += printable(line) + '\n';
  if (!diagnosis.fix.empty()) text += "Fix: " + printable(redact_secrets(diagnosis.fix));
  print_wrapped(text, pad_right(styled(look.style, look.name), 9) + pad_right(diagnosis.subject, 10));
}

Json json_of(const std::vector<Diagnosis>& found, bool healthy) {
  Json checks = Json::Array();
  for (const Diagnosis& diagnosis : found) {
    checks.push(Json::Object{{"subject", diagnosis.subject},
                             {"agent", diagnosis.agent.empty() ? Json() : Json(diagnosis.agent)},
                             {"status", look_of(diagnosis).name},
                             {"message", redact_secrets(diagnosis.message)},
                             {"fix", diagnosis.fix.empty() ? Json() : Json(redact_secrets(diagnosis.fix))}});
  }
  return Json::Object{{"ok", healthy}, {"checks", checks}};
}

std::string conclusion_of(const std::vector<Diagnosis>& found, std::size_t problems) {
  if (problems > 0) return count_of(problems, "problem") + " to fix.";
  const bool in_doubt = std::any_of(found.begin(), found.end(), [](const Diagnosis& d) { return d.casts_doubt; });
  return in_doubt ? "Calls may go unchecked: see the warnings." : "The hook works.";
}

void add_for_agent(std::vector<Diagnosis> more, const Agent& agent, std::vector<Diagnosis>& found) {
  for (Diagnosis& diagnosis : more) {
    diagnosis.agent = agent.id;
    found.push_back(std::move(diagnosis));
  }
}

void examine_hook(const Wiring& wiring, std::vector<Diagnosis>& found) {
  std::vector<Diagnosis> own;
  examine_settings(wiring, own);
  for (const Hookup& hookup : wiring.hookups()) examine_by_sample(wiring, hookup, own);
  if (wiring.agent().examine_client != nullptr)
    wiring.agent().examine_client(wiring.setup(), wiring.config_in_force().on_ask == OnAsk::ask, own);
  add_for_agent(std::move(own), wiring.agent(), found);
}

// A file that cannot be read may well hold the hook.
void examine_unguarded(const Wiring& wiring, std::vector<Diagnosis>& found) {
  std::vector<Diagnosis> own;
  for (const SettingsFile& file : wiring.setup().files) {
    if (!file.mistake.empty()) own.push_back(Diagnosis::doubt("settings", file.mistake, "correct it"));
  }
  own.push_back(Diagnosis::warning("agents", fmt::format("{} is installed, and is not guarded", wiring.agent().name),
                                   wiring.command_for_agent("install")));
  add_for_agent(std::move(own), wiring.agent(), found);
}

// Each agent's registered flags may give it another mode, spec or model.
void examine_further_gate(const Wiring& wiring, std::vector<Diagnosis>& found) {
  std::vector<Diagnosis> own;
  examine_gate(wiring, own);
  std::erase_if(own, [&](const Diagnosis& one) {
    return std::any_of(found.begin(), found.end(), [&](const Diagnosis& said) { return said.message == one.message; });
  });
  add_for_agent(std::move(own), wiring.agent(), found);
}

int run_doctor(const Arguments& arguments) {
  const std::vector<Wiring> in_use = wirings_in_use();
  const Wiring& wiring = in_use.front();
  std::vector<Diagnosis> found;
  for (const Agent* agent : all_agents()) {
    const auto is_its = [agent](const Wiring& each) { return &each.agent() == agent; };
    if (const auto used = std::find_if(in_use.begin(), in_use.end(), is_its); used != in_use.end()) {
      examine_hook(*used, found);
    } else if (is_installed(*agent)) {
      examine_unguarded(Wiring(*agent), found);
    }
  }
  examine_git(wiring, found);
  examine_gate(wiring, found);
  for (const Wiring& further : std::span(in_use).subspan(1)) examine_further_gate(further, found);
  examine_trust(wiring, found);
  examine_targets(wiring, found);
  examine_undo(wiring, found);
  examine_log(wiring, found);

  const auto problems = static_cast<std::size_t>(std::count_if(
      found.begin(), found.end(), [](const Diagnosis& d) { return d.status == Diagnosis::Status::problem; }));
  if (arguments.has("json")) {
    print_json(json_of(found, problems == 0));
  } else {
    for (const Diagnosis& diagnosis : found) print_diagnosis(diagnosis);
    print_line("\n{}", conclusion_of(found, problems));
  }
  return problems == 0 ? k_exit_done : k_exit_check_failed;
}

}  // namespace

extern const Command k_doctor_command{
    .name = "doctor",
    .summary = "prove that the hook is registered and works",
    .help =
        "For each agent that has the hook, runs the registered command on a sample and checks its settings. Then it "
        "checks git, the config, the "
        "spec, your trust entries, the saved copies, the log and "
        "the last day's failures. With a model set up, it asks that model one fixed question. Each problem comes with "
        "its fix, and makes it exit 1. Run it in your project, whose settings count too.",
    .flags = k_doctor_flags,
    .run = run_doctor,
};

}  // namespace riskgate
