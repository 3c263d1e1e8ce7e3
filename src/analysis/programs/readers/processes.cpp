// Finding and ending processes.
#include "analysis/programs/readers/processes.h"

#include <algorithm>

#include "analysis/programs/readers/readers.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "embedded/machine_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

// Without the marks of a regex or a wildcard, a folder and .exe: "^[n]ode$" and "/usr/bin/node.exe" are both "node".
std::string bare_name(std::string_view pattern) {
  std::string name = to_lower(trim(pattern));
  std::erase_if(name, [](char c) { return contains("^$[]*()\\", c); });
  if (any_glob_matches("/usr/*|/bin/*|/opt/*", name) && !contains(name, ' ')) name = file_name(name);
  if (name.ends_with(".exe")) name.resize(name.size() - 4);
  // A version, as in python3.12, narrows nothing. A port or an id does.
  constexpr std::size_t k_fewest_port_digits = 4;
  const std::size_t last_digits = name.size() - (name.find_last_not_of("0123456789") + 1);
  return last_digits >= k_fewest_port_digits ? name : name.substr(0, name.find_last_not_of("0123456789.") + 1);
}

}  // namespace

void kill_by_name(Context& context, const Scope& scope, std::string_view pattern, Effect effect) {
  effect.verb = Verb::kills;
  effect.target = pattern.empty() ? "*" : pattern;
  const std::string project = to_lower(file_name(context.locator.project()));
  bool names_project = true;
  for (const std::string_view choice : split(pattern, '|')) {
    const std::string name = bare_name(choice);
    if (name.empty() || embedded::k_shared_runtimes.matches(name)) effect.facts.add(Fact::runtime);
    names_project = names_project && (contains(name, project) || contains(name, '/') || contains(name, '.'));
  }
  if (names_project) effect.facts.add(Fact::project);
  context.findings.add(scope, std::move(effect));
}

void kill_by_id(Context& context, const Scope& scope, const Value& id, Effect effect) {
  const Origin* found = id.origin(Origin::Kind::processes);
  if (id.text == "-1") return kill_by_name(context, scope, "", std::move(effect));
  if (found != nullptr && !found->facts.has(Fact::port))
    return kill_by_name(context, scope, found->name, std::move(effect));
  effect.verb = Verb::kills;
  effect.target = found != nullptr ? found->name : id.text;
  effect.facts.add(found != nullptr ? Fact::port : id.text == "1" ? Fact::system : Fact::project);
  context.findings.add(scope, std::move(effect));
}

Stream readers::kills_named(const ReaderCall<Reader::kills_named>& call) {
  const Values patterns = call.subjects();
  for (const Value& pattern : patterns) {
    Effect effect = call.effect(Verb::kills, pattern.text);
    if (pattern.starts_unknown()) {
      call.add(std::move(effect));
    } else {
      kill_by_name(call.context, call.scope, pattern.text, std::move(effect));
    }
  }
  if (patterns.empty()) kill_by_name(call.context, call.scope, "", call.effect(Verb::kills));
  return {};
}

// kill takes its signal and a negative id in the same form, so the words are read here.
Stream readers::kills_ids(const ReaderCall<Reader::kills_ids>& call) {
  const Values words = call.subjects();
  const std::string_view signal = words.empty() ? "" : std::string_view(words.front().text);
  const bool names_signal = is_one_of(signal, {"-s", "-n", "--signal"});
  if (is_one_of(signal, {"-0", "-l", "-L"}) || (names_signal && words.size() > 1 && words[1].text == "0")) return {};
  for (std::size_t i = names_signal ? 2 : signal.starts_with('-') ? 1 : 0; i < words.size(); ++i) {
    if (words[i].text != "--") kill_by_id(call.context, call.scope, words[i], call.effect(Verb::kills));
  }
  return {};
}

// Prints the ids of the processes that the subjects pick, with the rule's facts.
Stream readers::finds_processes(const ReaderCall<Reader::finds_processes>& call) {
  return Stream::from({Origin::Kind::processes, join_values(call.subjects(), "|").text, call.rule.facts});
}

}  // namespace riskgate
