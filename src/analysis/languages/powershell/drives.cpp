// The drives that hold no files: the environment, the session's own, and the machine's registry and stores.
#include <utility>

#include "analysis/languages/powershell/cmdlets.h"
#include "analysis/languages/powershell/walker.h"
#include "analysis/programs/readers/text.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

bool is_of_session(const Value& path) {
  return any_glob_matches("env:*|variable:*|alias:*|function:*", to_lower(path.text));
}

// Env:\NAME as env:NAME.
std::string variable_name(const Value& path) {
  std::string name = to_lower(path.text);
  std::erase_if(name, [](char c) { return c == '\\' || c == '/'; });
  return name;
}

}  // namespace

bool is_on_other_drive(const Value& path) {
  return is_of_session(path) || any_glob_matches("hk??:*|hku:*|*registry::*|cert:*|wsman:*|iis:*", to_lower(path.text));
}

Stream read_other_drive(const Firing& call, const Value& path) {
  const std::string variable = variable_name(path);
  std::string_view name = variable;
  if (!consume_prefix(name, "env:")) return Stream::unknown();
  if (name.find_first_not_of('*') == std::string_view::npos)
    return call.secret_output("the whole environment", {Fact::bulk});
  if (!contains(name, '*')) return stream_of({derived_from(read(call.context, call.scope, variable))});
  return variables_named(call.context, call.secret_output("the whole environment", {Fact::bulk}), name);
}

void change_other_drive(const Firing& call, const Value& path, Values content) {
  if (!is_of_session(path)) return call.add(call.effect(Verb::changes_system, path.text));
  if (!content.empty()) assign(call.context, call.shell, variable_name(path), one_or_list(std::move(content)));
}

// The variable that the rule names, or all of them.
Stream get_environment(const ReaderCall<Reader::get_environment>& call) {
  const Value name = join_values(call.subjects(), "");
  if (name.known() && !name.text.empty() && !contains(name.text, '*'))
    return stream_of(read(call.context, call.scope, "env:" + name.text));
  return read_other_drive(call, Value::of("env:" + name.text));
}

Stream set_variable(const ReaderCall<Reader::set_variable>& call) {
  Positions positions(call);
  const std::string name = join_values(positions.one("-Name")).text;
  assign(call.context, call.shell, name, one_or_list(positions.many("-Value")));
  return no_output();
}

Stream set_alias(const ReaderCall<Reader::set_alias>& call) {
  Positions positions(call);
  const std::string name = join_values(positions.one("-Name")).text;
  assign(call.context, call.shell, "alias:" + name, one_or_list(positions.one("-Value")));
  return no_output();
}

}  // namespace riskgate::powershell
