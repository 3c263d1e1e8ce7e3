// The cmdlets that make objects, or pass them on.
#include <algorithm>
#include <utility>

#include "analysis/languages/powershell/cmdlets.h"
#include "analysis/languages/powershell/walker.h"
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/readers/text.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

// Only `gci | % Delete` and the like leave it open whether a member is a method.
Values member_of(const Firing& call, Values items, const Value& name) {
  if (!is_one_of(to_lower(name.text), {"delete", "kill", "terminate"})) return property_of(std::move(items), name.text);
  for (const Value& item : items) call.context.runner.command(call.shell, {Value::of("." + name.text), item}, {});
  return {};
}

Values piped_or_given(const ReaderCall<Reader::for_each_object, Reader::select_object, Reader::select_string>& call) {
  return add_values(items_of(call.input), call.values("-InputObject"), true);
}

}  // namespace

Stream for_each_object(const ReaderCall<Reader::for_each_object>& call) {
  const Values items = piped_or_given(call);
  const Values& operands = call.arguments.operands;
  if (!operands.empty() && operands.front().known() && !is_block(operands.front())) {
    return stream_of(member_of(call, items, operands.front()));
  }
  Values output;
  for (const Value& block : operands) append(output, run_for_each_item(call.context, call.shell, block, items));
  return stream_of(std::move(output));
}

Stream select_object(const ReaderCall<Reader::select_object>& call) {
  Values items = piped_or_given(call);
  if (call.has("-ExpandProperty")) return stream_of(property_of(std::move(items), call.text("-ExpandProperty")));
  const Values properties = Positions(call).rest("-Property");
  const auto is_name = [](const Value& property) {
    return is_one_of(to_lower(property.text), {"name", "key", "filename"});
  };
  const bool only_names = !properties.empty() && std::all_of(properties.begin(), properties.end(), is_name);
  if (only_names) {
    for (Value& item : items) item.origins = names_only(Stream::of(item)).content.origins;
  }
  return stream_of(std::move(items));
}

Stream select_string(const ReaderCall<Reader::select_string>& call) {
  Positions positions(call);
  const Value pattern = join_values(positions.one("-Pattern"), "|");
  Values files = positions.rest("-Path");
  Value text = derived_from({});
  // A file that is piped in is searched, and not its name.
  bool shows_all = call.has("-NotMatch");
  for (const Value& item : piped_or_given(call)) {
    shows_all = shows_all || is_one_string(item);
    if (item.pattern && !item.starts_unknown()) files.push_back(item);
    text.add_origins(item);
  }
  for (const Value& file : files)
    text.add_origins(open_file(call.context, call.scope, file, call.effect(Verb::reads).rule).content);
  if (call.has("-Quiet")) return Stream::unknown();
  const Stream lines = Stream::of(std::move(text));
  if (shows_all) return picked_by(lines, "");
  if (!pattern.known() || call.has("-Context")) return picked_by(lines, pattern.known() ? pattern.text : "name");
  return picked_in_sight(call.context, lines, pattern.text, "(?i)" + pattern.text);
}

Stream write_output(const ReaderCall<Reader::write_output>& call) {
  Values values = call.subjects();
  // A value was set apart from the parameters by a blank.
  for (Value& value : values) {
    if (value.text.starts_with(" -")) value = value.with_text(std::string_view(value.text).substr(1));
  }
  return values.empty() && !call.input.items.empty() ? call.input : stream_of(std::move(values));
}

Stream derive_object(const ReaderCall<Reader::derive_object>& call) {
  return Stream::of(derived_from(add_values(call.values("words"), {call.input.content}, true)));
}

// The host is the agent, whatever becomes of the output.
Stream write_host(const ReaderCall<Reader::write_host>& call) {
  call.context.findings.show(call.scope, derive_object(ReaderCall<Reader::derive_object>(call)));
  return no_output();
}

Stream new_object(const ReaderCall<Reader::new_object>& call) {
  Positions positions(call);
  const Values type = positions.one("-TypeName");
  if (type.empty()) return Stream::unknown();
  return stream_of(call_static(call.context, call.shell, type.front().text, "new", positions.rest("-ArgumentList")));
}

}  // namespace riskgate::powershell
