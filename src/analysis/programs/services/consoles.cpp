#include "analysis/programs/services/consoles.h"

#include <algorithm>

#include "analysis/programs/databases/database.h"
#include "analysis/programs/services/rows.h"
#include "analysis/programs/services/sandboxes.h"
#include "base/glob.h"
#include "base/text.h"
#include "embedded/database_words.h"
#include "embedded/services_words.h"

namespace riskgate {
namespace {

using CodeKind = code::Node::Kind;

// The strings among a call's arguments. One that is given by name, or in PHP's array, becomes a flag.
void append_command_words(const code::Node& node, std::string& command) {
  if (node.is(CodeKind::string)) {
    command += " " + node.text;
  } else if (node.is(CodeKind::pair)) {
    const std::string& name = node[0].text;
    const bool is_on = equals_ignoring_case(node[1].text, "true");
    if (!is_on && !node[1].is(CodeKind::string)) return;
    command += (name.starts_with('-') ? " " : " --") + name + (is_on ? "" : "=" + node[1].text);
  } else if (node.is(CodeKind::call) || node.is(CodeKind::index) || node.is(CodeKind::list) ||
             node.is(CodeKind::record)) {
    for (const code::Node& part : node.parts) append_command_words(part, command);
  }
}

class ConsoleReader {
 public:
  ConsoleReader(const Firing& console, const Scope& scope) : console_(console), scope_(scope) {}

  void visit(const code::Node& node) {
    for (std::size_t step = 0; node.is(CodeKind::chain) && step < node.parts.size(); ++step) {
      if (node[step].is(CodeKind::member) || node[step].is(CodeKind::name)) read_call(node, step);
    }
    for (const code::Node& part : node.parts) visit(part);
  }

 private:
  void read_call(const code::Node& chain, std::size_t step) {
    console_.context.budget.spend();
    const std::string call = spelled_call(sql::Chain(chain, step));
    std::string words;
    // Rake names the task before the call: Task['db:drop'].invoke.
    if (step > 0 && chain[step - 1].is(CodeKind::index)) append_command_words(chain[step - 1], words);
    if (chain[step + 1].is(CodeKind::call)) append_command_words(chain[step + 1], words);
    if (const std::optional<std::string_view> command = framework_command_for(call)) {
      run(std::string(*command) + words + environment_flags());
    } else if (embedded::k_console_shell_calls.matches(call)) {
      run(words);
    } else if (embedded::k_console_mail_calls.matches(call)) {
      add_mail(chain[step].text);
    }
  }

  // The command runs in the console's own environment.
  std::string environment_flags() const {
    std::string flags;
    for (const CommandLine::GivenFlag& given : console_.arguments.flags) {
      for (const std::string_view name : embedded::k_environment_flags.words()) {
        if (given.flag->has_name(name)) flags += " " + std::string(name) + "=" + given.value.text;
      }
    }
    return flags;
  }

  void run(const std::string& command) {
    const Budget::Nesting nesting(console_.context.budget);
    Scope inner = scope_.child();
    console_.context.findings.show(scope_, console_.context.runner.text(Interpreter::bash, inner, command, {}));
  }

  void add_mail(std::string_view call) {
    const auto catches_mail = [&](std::string_view name) {
      const Value* set = scope_.find(name);
      return points_at_sandbox(console_.context, scope_, name,
                               set != nullptr ? *set : Value::unknown("$" + std::string(name)));
    };
    Effect effect = console_.effect(Verb::messages, call);
    const std::vector<std::string_view> names = embedded::k_mail_variables.words();
    const Facts place = database_of(console_).facts;
    if (place.has(Fact::test) || (!place.has(Fact::shared) && std::any_of(names.begin(), names.end(), catches_mail))) {
      effect.facts.add(Fact::test);
    }
    console_.context.findings.add(scope_, std::move(effect));
  }

  const Firing& console_;
  const Scope& scope_;
};

}  // namespace

std::optional<std::string_view> framework_command_for(std::string_view call) {
  for (std::string_view row : embedded::k_framework_calls.rows()) {
    if (any_glob_matches(take_word(row), call)) return value_of_row(row);
  }
  return std::nullopt;
}

void follow_console(const Firing& console, const Scope& scope, std::string_view code) {
  ConsoleReader(console, scope).visit(code::parse(code::Language::other, code).root);
}

}  // namespace riskgate
