// The current location, and paths as text.
#include <utility>

#include "analysis/core/variables.h"
#include "analysis/languages/powershell/cmdlets.h"
#include "analysis/languages/powershell/walker.h"
#include "analysis/programs/files/file_effects.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

Stream change_location(const ReaderCall<Reader::set_location, Reader::push_location>& call) {
  const Values paths = Positions(call).many("-Path");
  const Value path = paths.empty() ? Value::of("~") : paths.front();
  // Without a path, cmd's cd only prints the folder.
  if (paths.empty() && call.shell.dialect == Dialect::cmd) return stream_of({call.scope.cwd});
  const bool is_history = is_one_of(trim(path.text), {"-", "+"});
  const bool is_unknown = is_history || is_on_other_drive(path);
  enter_folder(call.context, call.shell,
               is_unknown ? Value::unknown("$PWD") : call.context.locator.absolute(call.scope, path));
  return no_output();
}

}  // namespace

Stream set_location(const ReaderCall<Reader::set_location>& call) { return change_location(call); }

Stream push_location(const ReaderCall<Reader::push_location>& call) {
  push_folder(call.context, call.shell);
  return call.words.size() > 1 ? change_location(call) : no_output();
}

Stream pop_location(const ReaderCall<Reader::pop_location>& call) {
  pop_folder(call.context, call.shell);
  return no_output();
}

Stream get_location(const ReaderCall<Reader::get_location>& call) { return stream_of({call.scope.cwd}); }

Stream join_path_items(const ReaderCall<Reader::join_path_items>& call) {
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

Stream split_path(const ReaderCall<Reader::split_path>& call) {
  const Values paths = Positions(call).many("-Path");
  if (call.has("-Extension")) return Stream::unknown();
  return stream_of(property_of(paths, call.has("-Leaf") ? "name" : call.has("-LeafBase") ? "basename" : "parent"));
}

// Only the kind of place matters, so most of them can be a folder of that name in the home folder.
Stream special_folder(const ReaderCall<Reader::special_folder>& call) {
  const Value name = join_values(call.subjects());
  const std::string lower = to_lower(name.text);
  if (!name.known()) return Stream::unknown();
  if (lower == "userprofile") return stream_of({call.context.locator.home(call.scope)});
  const bool is_of_machine = lower.starts_with("program") || lower.starts_with("system") || lower == "windows";
  return stream_of({Value::of((is_of_machine ? "C:/Windows/" : "~/") + name.text)});
}

}  // namespace riskgate::powershell
