#include "base/error.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/changes.h"
#include "cli/doctor/doctor.h"
#include "cli/layers.h"
#include "cli/setup_wording.h"
#include "cli/terminal.h"
#include "gate/config_editor.h"
#include "gate/own_command.h"

namespace riskgate {
namespace {

constexpr Flag k_mode_flags[] = {k_json_flag};

void set_mode(const std::string& name, const Places& places) {
  const std::optional<Mode> mode = mode_named(name);
  // By its spelling, "on" is nearest to "off".
  if (is_one_of(name, {"on", "ask", "enable", "enforce"}))
    fail("to start asking, run: {}", own_command("mode controlled"));
  if (!mode) {
    fail("the modes are shadow, controlled and off, not \"{}\"{}", name,
         did_you_mean(name, split(k_mode_flag.choices, '|')));
  }
  if (const Config config = load_config(places); config.mode != *mode) refuse_if_fixed(config, "mode");
  ConfigEditor editor(places);
  const Mode before = editor.config().mode;
  editor.set_mode(*mode);
  editor.save();
  if (before != *mode) log_change(places, "mode", {{"from", name_of(before)}, {"to", name_of(*mode)}});
}

int run_mode(const Arguments& arguments) {
  const std::vector<Wiring> wirings = wirings_in_use();
  const Wiring& wiring = wirings.front();
  const bool setting = !arguments.operands().empty();
  if (setting) set_mode(arguments.operands().front(), wiring.places());
  const Config config = load_config(wiring.places());
  const Mode in_force = wiring.config_in_force().mode;

  if (arguments.has("json")) {
    print_json(Json::Object{
        {"mode", name_of(in_force)}, {"configured", name_of(config.mode)}, {"fixed", config.is_fixed("mode")}});
  } else if (setting) {
    print_wrapped(
        fmt::format("Set mode = \"{}\" in {}.", name_of(config.mode), wiring.shown(wiring.places().config_file())));
    if (in_force == config.mode) print_wrapped(describe_mode(in_force));
  } else {
    print_line("{}", name_of(in_force));
  }
  for (const Failure& failure : config.failures) print_warning(failure.message);
  for (const Wiring& each : wirings) {
    for (const Hookup& hookup : each.hookups()) {
      if (const auto conflict = mode_conflict(each, hookup))
        print_warning(conflict->message + "\nFix: " + conflict->fix);
    }
  }
  if (wiring.hookups().empty()) print_warning("the hook is not registered here. Run: " + own_command("install"));
  return k_exit_done;
}

}  // namespace

extern const Command k_mode_command{
    .name = "mode",
    .operands = "[shadow|controlled|off]",
    .max_operands = 1,
    .summary = "show or set the mode",
    .help =
        "Prints the mode in force, or sets it in your config, from the next tool call on.\n"
        "  shadow      only log what would have been asked (the default)\n"
        "  controlled  have a person confirm risky calls\n"
        "  off         do nothing",
    .flags = k_mode_flags,
    .run = run_mode,
};

}  // namespace riskgate
