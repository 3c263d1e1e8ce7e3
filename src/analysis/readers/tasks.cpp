// Task runners.
#include "analysis/readers/languages.h"
#include "analysis/readers/readers.h"
#include "analysis/readers/wrappers.h"
#include "analysis/run.h"
#include "base/text.h"

namespace riskgate {
namespace {

Stream task_named(const Firing& call) {
  for (const Value& name : call.subjects()) {
    if (!contains(name.text, '=') && !parse_integer(name.text)) judge_by_name(call.context, call.scope, name.text);
  }
  return {};
}

Stream package_script(const Firing& call) {
  const Values words = call.subjects();
  if (!words.empty()) judge_by_name(call.context, call.scope, words.front().text);
  return {};
}

Stream package_command(const Firing& call) {
  const Values words = call.subjects();
  if (words.empty() || call.context.library.find(words.front().text) == nullptr) return package_script(call);
  Scope inner = inner_scope(call);
  return run_package_program(call, inner, words);
}

Stream in_workspace(const Firing& call) {
  Scope inner = inner_scope(call);
  return run_command(call.context, inner, call.subjects(), call.input);
}

}  // namespace

Readers task_readers() {
  static constexpr NamedReader k_readers[] = {
      {"task_named", task_named},           {"make", task_named},           {"package_script", package_script},
      {"package_command", package_command}, {"in_workspace", in_workspace},
  };
  return k_readers;
}

}  // namespace riskgate
