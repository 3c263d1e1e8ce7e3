// The current location, and paths as text.
#include <utility>

#include "analysis/languages/powershell/cmdlets.h"
#include "analysis/languages/powershell/walker.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

Values location_stack(const Firing& call) {
  const Value* stack = call.shell.find("locations", NameKind::session);
  return stack != nullptr ? stack->items() : Values();
}

void keep_location_stack(const Firing& call, Values stack) {
  call.context.budget.spend(stack.size());
  call.shell.set_in(nullptr, "locations", Value::list(std::move(stack)), NameKind::session);
}

}  // namespace

Stream set_location(const Firing& call) {
  const Values paths = Positions(call).many("-Path");
  const Value path = paths.empty() ? Value::of("~") : paths.front();
  // Without a path, cmd's cd only prints the folder.
  if (paths.empty() && call.shell.dialect == Dialect::cmd) return get_location(call);
  const bool is_history = is_one_of(trim(path.text), {"-", "+"});
  call.shell.cwd =
      is_history || is_on_other_drive(path) ? Value::unknown("$PWD") : call.context.locator.absolute(call.scope, path);
  return no_output();
}

Stream push_location(const Firing& call) {
  keep_location_stack(call, add_values(location_stack(call), {call.shell.cwd}, true));
  return call.has("words") ? set_location(call) : no_output();
}

Stream pop_location(const Firing& call) {
  Values stack = location_stack(call);
  call.shell.cwd = stack.empty() ? Value::unknown("$PWD") : stack.back();
  if (!stack.empty()) stack.pop_back();
  keep_location_stack(call, std::move(stack));
  return no_output();
}

Stream get_location(const Firing& call) { return stream_of({call.scope.cwd}); }

Stream join_path_items(const Firing& call) {
  Positions positions(call);
  const bool is_piped = call.input.connected && !call.input.items.empty() && !call.has("-Path");
  Values paths = is_piped ? items_of(call.input) : positions.one("-Path");
  Values names = call.values("-ChildPath");
  append(names, positions.rest("-AdditionalChildPath"));
  for (Value& path : paths) {
    for (const Value& name : names) path.append(join_values({Value(), name}, "/"));
  }
  return stream_of(std::move(paths));
}

Stream split_path(const Firing& call) {
  const Values paths = Positions(call).many("-Path");
  if (call.has("-Extension")) return Stream::unknown();
  return stream_of(property_of(paths, call.has("-Leaf") ? "name" : call.has("-LeafBase") ? "basename" : "parent"));
}

// Only the kind of place matters, so most of them can be a folder of that name in the home folder.
Stream special_folder(const Firing& call) {
  const Value name = join_values(call.subjects());
  const std::string lower = to_lower(name.text);
  if (!name.known()) return Stream::unknown();
  if (lower == "userprofile") return stream_of({call.context.locator.home(call.scope)});
  const bool is_of_machine = lower.starts_with("program") || lower.starts_with("system") || lower == "windows";
  return stream_of({Value::of((is_of_machine ? "C:/Windows/" : "~/") + name.text)});
}

}  // namespace riskgate::powershell
