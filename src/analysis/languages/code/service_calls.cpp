#include "analysis/languages/code/service_calls.h"

#include <algorithm>

#include "analysis/programs/services/rows.h"
#include "analysis/programs/services/sandboxes.h"
#include "base/glob.h"
#include "embedded/services_words.h"

namespace riskgate::code {
namespace {

constexpr std::size_t k_most_service_libraries = 16;
constexpr int k_deepest_setting = 3;

// twilio.rest and viem/chains are parts of twilio and viem.
std::string_view package_of(std::string_view name) {
  return name.substr(0, name.find_first_of(name.starts_with('@') ? "." : "./"));
}

bool sets_sandbox(const Process& process, const Scope& scope, std::string_view name, const Value& value,
                  int depth = 0) {
  process.context.budget.spend();
  if (const Imported* constant = value.as<Imported>()) {
    return points_at_sandbox(process.context, scope, name, Value::of(constant->name));
  }
  if (!is_record(value)) return points_at_sandbox(process.context, scope, name, value);
  const auto sets = [&](const std::string& key) {
    return sets_sandbox(process, scope, key, *value.field(key), depth + 1);
  };
  return depth < k_deepest_setting && std::any_of(value.keys().begin(), value.keys().end(), sets);
}

bool is_given_sandbox(const LibraryCall& call, const std::string& spelled) {
  const auto sets = [&](const Value& argument) { return sets_sandbox(call.process, call.scope, spelled, argument); };
  const Values& placed = call.arguments.placed;
  return has_test_marker(spelled + "=") || sets(call.arguments.named) ||
         std::any_of(placed.begin(), placed.end(), sets);
}

// Whether a recipient or a key among the call's own options is one for tests.
bool has_test_option(const LibraryCall& call) {
  const auto is_test = [&](const std::string& name) {
    const Value* given = call.option(name);
    if (given == nullptr && call.find(0) != nullptr) given = call.find(0)->field(name);
    return given != nullptr && has_test_marker(name + "=" + join_values(given->items()).text);
  };
  return is_test("to") || is_test("api_key");
}

// A class or function at the top of the library, which makes or sets up a client.
bool sets_up(std::string_view name, std::string_view module) {
  if (!consume_prefix(name, module)) return false;
  const std::size_t dot = name.rfind('.');
  return dot == std::string_view::npos || dot == 0 || is_upper(name[std::min(dot + 1, name.size() - 1)]) ||
         any_glob_matches("*.createTransport|*.client|*.resource|*.setApiKey", name);
}

std::optional<Verb> verb_of_service_call(const LibraryCall& call, std::string_view module, std::string_view spelled) {
  for (std::string_view row : embedded::k_service_calls.rows()) {
    if (!any_glob_matches(take_word(row), module) || !any_glob_matches(take_word(row), spelled)) continue;
    const std::string_view verb = value_of_row(row);
    const std::string_view option = take_word(row);
    if (option == "=" || call.is_on(option)) return verb_named(verb);
  }
  return std::nullopt;
}

bool is_dry_run(const Scope& scope) {
  const Value* given = scope.find(k_arguments, NameKind::code);
  const Values arguments = given != nullptr ? given->items() : Values();
  return std::any_of(arguments.begin(), arguments.end(),
                     [](const Value& word) { return embedded::k_rehearsal_arguments.has(word.text); });
}

Value add_service_effect(const LibraryCall& call, Verb verb, bool is_test) {
  Value answer = Value::unknown();
  if (verb == Verb::reveals) {
    answer.origins.push_back(
        {Origin::Kind::secret, "a stored secret", call.scope.facts, call.process.rule(), call.scope.command});
  } else if (call.process.only_rehearses || is_dry_run(call.scope)) {
    call.process.add_gap(call.scope, call.name);
  } else {
    // An emulator of a cloud is local, as a cluster on this machine is.
    const Fact sandbox = verb == Verb::messages || verb == Verb::pays ? Fact::test : Fact::local;
    Effect effect = call.effect(is_test ? Facts{sandbox} : Facts{});
    effect.verb = verb;
    effect.target = call.name.substr(call.name.starts_with('.') ? 1 : 0);
    call.context.findings.add(call.scope, std::move(effect));
  }
  return answer;
}

}  // namespace

std::string spelled_call(const LibraryCall& call) {
  const bool is_method = call.name.starts_with('.');
  if (is_method && call.arguments.chain != nullptr) {
    return riskgate::spelled_call(sql::Chain(*call.arguments.chain, call.arguments.step));
  }
  return (is_method ? "" : ".") + plain_spelling(call.name);
}

void note_service_import(Process& process, std::string_view module) {
  process.only_rehearses |= embedded::k_serving_modules.matches(module);
  const auto is_this = [&](const ServiceLibrary& library) { return library.module == module; };
  const auto lists_it = [&](std::string_view row) { return any_glob_matches(take_word(row), module); };
  const std::vector<std::string_view> rows = embedded::k_service_calls.rows();
  std::vector<ServiceLibrary>& known = process.services;
  if (known.size() < k_most_service_libraries && std::none_of(known.begin(), known.end(), is_this) &&
      std::any_of(rows.begin(), rows.end(), lists_it)) {
    known.push_back({std::string(module)});
  }
}

void note_service_setting(Process& process, const Scope& scope, std::string_view owner, std::string_view name,
                          const Value& value) {
  for (ServiceLibrary& library : process.services) {
    if (package_of(owner) == package_of(library.module)) library.is_test |= sets_sandbox(process, scope, name, value);
  }
}

std::optional<Value> call_service(const LibraryCall& call) {
  if (call.process.services.empty()) return std::nullopt;
  const std::string spelled = spelled_call(call);
  for (const ServiceLibrary& library : call.process.services) {
    if (const std::optional<Verb> verb = verb_of_service_call(call, library.module, spelled)) {
      return add_service_effect(call, *verb, library.is_test || has_test_option(call));
    }
  }
  const bool is_setter = any_glob_matches("*.setsandboxmode|*.connect", spelled);
  bool is_set_up = spelled.ends_with(".login");
  for (ServiceLibrary& library : call.process.services) {
    const bool is_own = sets_up(call.name, library.module) || sets_up(call.name, package_of(library.module));
    if (is_own || (is_setter && call.name.starts_with('.'))) library.is_test |= is_given_sandbox(call, spelled);
    is_set_up |= is_own && !call.name.starts_with('.');
  }
  if (!is_set_up || !action_for(call.process.language, call.name).empty()) return std::nullopt;
  // The key that a client is given does not come out of it again.
  call.process.add_gap(call.scope, call.name);
  return Value::unknown();
}

}  // namespace riskgate::code
