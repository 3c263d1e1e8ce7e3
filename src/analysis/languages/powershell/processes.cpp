// Get-Process and Stop-Process.
#include "analysis/programs/readers/processes.h"

#include <utility>

#include "analysis/languages/powershell/cmdlets.h"
#include "analysis/languages/powershell/walker.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

// The names in a WQL filter such as "Name = 'node.exe' AND CommandLine LIKE '%vite%'". The last test narrows most.
Values names_in_filter(const std::string& filter) {
  Values names;
  const std::vector<std::string_view> pieces = split(filter, '\'');
  for (std::size_t i = 1; i < pieces.size(); i += 2) {
    if (!contains(to_lower(pieces[i - 1]), " or ")) names.clear();
    names.push_back(Value::of(replace_all(pieces[i], "%", "*")));
  }
  return names;
}

}  // namespace

Stream get_process(const ReaderCall<Reader::get_process>& call) {
  const bool picks_by_id = any_glob_matches("*processid=*|*processid =*", to_lower(call.text("-Filter")));
  if (call.has("-Id") || picks_by_id) return Stream::of(derived_from(call.values("-Id")));
  Values processes = add_values(call.subjects(), names_in_filter(call.text("-Filter")), true);
  if (processes.empty()) processes.emplace_back();
  for (Value& process : processes)
    process = Stream::from({Origin::Kind::processes, process.text, call.rule.facts}).content;
  return stream_of(std::move(processes));
}

Stream stop_process(const ReaderCall<Reader::stop_process>& call) {
  for (const Value& name : call.values("-Name"))
    kill_by_name(call.context, call.scope, name.text, call.effect(Verb::kills));
  if (call.has("-Name")) return no_output();
  for (const Value& id : Positions(call).many("-Id")) {
    // One value can stand for processes that were picked in several ways.
    for (const Origin& origin : id.origins) {
      if (origin.kind != Origin::Kind::processes) continue;
      kill_by_id(call.context, call.scope, Stream::from(origin).content, call.effect(Verb::kills));
    }
    if (id.origin(Origin::Kind::processes) == nullptr)
      kill_by_id(call.context, call.scope, id, call.effect(Verb::kills));
  }
  return no_output();
}

}  // namespace riskgate::powershell
