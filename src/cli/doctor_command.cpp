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
  const std::string message = redact_secrets(diagnosis.message);
  std::string text;
  for (const std::string_view line : split_lines(message)) text += printable(line) + '\n';
  if (!diagnosis.fix.empty()) text += "Fix: " + printable(redact_secrets(diagnosis.fix));
  print_wrapped(text, pad_right(styled(look.style, look.name), 9) + pad_right(diagnosis.subject, 10));
}

Json json_of(const std::vector<Diagnosis>& found, bool healthy) {
  Json checks = Json::Array();
  for (const Diagnosis& diagnosis : found) {
    checks.push(Json::Object{{"subject", diagnosis.subject},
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

int run_doctor(const Arguments& arguments) {
  const Wiring wiring;
  std::vector<Diagnosis> found;
  examine_settings(wiring, found);
  for (const Hookup& hookup : wiring.hookups()) examine_by_sample(wiring, hookup, found);
  wiring.agent().examine_client(wiring.setup(), wiring.config_in_force().on_ask == OnAsk::ask, found);
  examine_git(wiring, found);
  examine_gate(wiring, found);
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
        "Runs the registered command on a sample, and checks {agent}'s settings and version, git, the config, the "
        "spec, your trust entries, the saved copies, the log and "
        "the last day's failures. With a model set up, it asks that model one fixed question. Each problem comes with "
        "its fix, and makes it exit 1. Run it in your project, whose settings count too.",
    .flags = k_doctor_flags,
    .run = run_doctor,
};

}  // namespace riskgate
