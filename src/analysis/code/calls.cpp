// The actions of config/calls.txt.
#include "analysis/code/calls.h"

#include <algorithm>

#include "analysis/code/code.h"
#include "analysis/files/file_effects.h"
#include "analysis/hosts.h"
#include "analysis/network.h"
#include "analysis/readers/text.h"
#include "analysis/run.h"
#include "analysis/sql/database.h"
#include "analysis/variables.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate::code {
namespace {

struct LibraryCall {
  Process& process;
  Context& context;
  Scope& scope;
  std::string_view name;
  Term arguments;

  // By its place among those without a name, else by its name.
  const Term* find(std::size_t place, std::string_view key = "") const {
    const bool is_placed = place < arguments.items.size() && arguments.items[place].key.empty();
    return is_placed ? &arguments.items[place] : key.empty() ? nullptr : option(key);
  }
  Term at(std::size_t place, std::string_view key = "") const {
    const Term* found = find(place, key);
    return found != nullptr ? *found : Term();
  }
  // A named argument, or a field of an object of options.
  const Term* option(std::string_view key) const {
    for (const Term& argument : arguments.items) {
      if (argument.key == key) return &argument;
      const bool holds_options = argument.kind == Term::Kind::record && process.language == Language::javascript;
      if (holds_options && argument.field(key) != nullptr) return argument.field(key);
    }
    return nullptr;
  }
  std::string text_of(std::string_view key) const { return option(key) != nullptr ? option(key)->value().text : ""; }
  std::string last_name() const { return to_lower(name.substr(name.rfind('.') + 1)); }
  Effect effect(const Facts& facts = {}) const { return {.facts = facts, .rule = process.rule()}; }
};

Term text_term(std::string_view text) { return Term::of(Value::of(text)); }

Term computes(const LibraryCall& call) { return call.arguments.derived(); }
Term tells(const LibraryCall& /*call*/) { return {}; }
Term keeps(const LibraryCall& call) { return call.at(0); }
Term names(const LibraryCall& call) { return Term::of(names_only(Stream::of(call.at(0).value())).content); }
Term formats(const LibraryCall& call) {
  return formatted(call.at(0), "{}", {call.arguments.items.begin() + 1, call.arguments.items.end()});
}

Term picks(const LibraryCall& call) {
  const Term found = member_of(call.process, call.at(0), call.at(1));
  return found.value().known || call.find(2) == nullptr ? found : either(found, call.at(2));
}

Term variable(const LibraryCall& call) {
  return member_of(call.process, resolve(call.process, "os.environ"), call.at(0));
}

// The new text is kept, since it may be a secret or a statement on its way into a file.
Term replaces(const LibraryCall& call) { return joined(joined(call.at(0).derived(), "\n", call.at(2)), "\n", Term()); }

Term path(const LibraryCall& call) {
  if (call.arguments.items.empty()) return text_term(".");
  Term whole{.values = call.at(0).values};
  for (std::size_t i = 1; call.find(i) != nullptr; ++i) whole = joined(whole, "/", call.at(i));
  return whole;
}

Term folder(const LibraryCall& call) {
  Term above{.values = call.at(0).values};
  for (Value& value : above.values) {
    value.text = contains(value.text, '/') ? std::string(parent_path(value.text)) : value.known ? "." : value.text;
  }
  return above;
}

Term expands_home(const LibraryCall& call) {
  Term whole{.values = call.at(0).values};
  for (Value& value : whole.values) {
    if (value.text.starts_with('~')) value.text.replace(0, 1, call.context.locator.home(call.scope).text);
  }
  return whole;
}

Term home(const LibraryCall& call) { return Term::of(call.context.locator.home(call.scope)); }
Term here(const LibraryCall& call) { return Term::of(call.scope.cwd); }
Term temp(const LibraryCall& /*call*/) { return text_term("/tmp/scratch"); }

Term enters(const LibraryCall& call) {
  call.scope.cwd = call.context.locator.absolute(call.scope, call.at(0).value());
  return {};
}

Term as_pattern(Term term) {
  for (Value& value : term.values) value.pattern = true;
  return term;
}

Term globs(const LibraryCall& call) {
  if (!call.name.starts_with('.')) return as_pattern(call.at(0));
  const Term below = call.name == ".rglob" ? joined(call.at(0), "/", text_term("**")) : call.at(0);
  return as_pattern(joined(below, "/", call.find(1) != nullptr ? call.at(1) : text_term("*")));
}

Term lists(const LibraryCall& /*call*/) { return as_pattern(text_term("*")); }

Term read_files(const LibraryCall& call, const Term& files) {
  Value content = Value::unknown();
  for (const Value& file : files.values) {
    const bool is_input = is_one_of(file.text, {"0", "/dev/stdin"});
    content.add_origins(
        (is_input ? call.process.input : open_file(call.context, call.scope, file, call.process.rule())).content);
  }
  return Term::of(content);
}

Term reads(const LibraryCall& call) { return read_files(call, call.at(0, "file")); }

Term reads_env(const LibraryCall& call) {
  if (const Term* path = call.option("path")) return read_files(call, *path);
  const Term* first = call.find(0, "dotenv_path");
  return read_files(call, first != nullptr && first->kind != Term::Kind::record ? *first : text_term(".env"));
}

void write_to(const LibraryCall& call, const Term& target, const Value& content, const Facts& facts) {
  for (const Value& file : target.values) write_file(call.context, call.scope, file, content, call.effect(facts));
}

Term writes(const LibraryCall& call) {
  write_to(call, call.at(0), call.at(1).value(), contains(call.name, "append") ? Facts{Fact::appends} : Facts{});
  return {.kind = Term::Kind::file, .values = call.at(0).values};
}

Term opens(const LibraryCall& call) {
  const Term* mode = call.find(1, "mode");
  const Value how = mode != nullptr ? mode->value() : Value();
  if (how.known && how.text.find_first_of("wax+") == std::string::npos) return reads(call);
  write_to(call, call.at(0, "file"), Value::unknown("$(...)\n"),
           contains(how.text, 'a') ? Facts{Fact::appends} : Facts{});
  return {.kind = Term::Kind::file, .values = call.at(0, "file").values};
}

// To a file that is open, else to the output.
Term emit(const LibraryCall& call, const Term& target, const Value& content) {
  if (target.kind != Term::Kind::file) {
    call.process.printed.add_origins(content);
  } else if (target.value().known) {
    write_to(call, target, content, {Fact::appends});
  }
  return {};
}

Term prints(const LibraryCall& call) { return emit(call, call.at(SIZE_MAX, "file"), call.arguments.value()); }
Term dumps(const LibraryCall& call) {
  if (call.find(1) != nullptr) emit(call, call.at(1), call.at(0).derived().value());
  return computes(call);
}
Term puts(const LibraryCall& call) { return emit(call, call.at(0), call.at(1).value()); }

Term deletes(const LibraryCall& call) {
  const bool takes_tree =
      action_for(call.process.language, call.name) == "deletes_tree" || call.option("recursive") != nullptr;
  for (const Value& target : call.at(0, "path").values) {
    delete_path(call.context, call.scope, target, call.effect(takes_tree ? Facts{Fact::tree} : Facts{}));
  }
  return {};
}

Term creates(const LibraryCall& call) {
  for (const Value& target : call.at(0).values) create_path(call.context, call.scope, target, call.effect());
  return {};
}

Term permits(const LibraryCall& call) {
  Effect effect = call.effect();
  effect.verb = Verb::changes_permissions;
  for (const Value& target : call.at(0).values) touch_path(call.context, call.scope, target, effect);
  return {};
}

Term transfer(const LibraryCall& call, PathTransfer how) {
  for (const Value& destination : call.at(1, "dst").values) {
    transfer_paths(call.context, call.scope, how, {call.at(0, "src").value()}, destination, call.effect());
  }
  return {};
}

Term copies(const LibraryCall& call) { return transfer(call, PathTransfer::copy); }
Term moves(const LibraryCall& call) { return transfer(call, PathTransfer::move); }

// With one argument it is a path's method, and with two a string's.
Term replaces_or_moves(const LibraryCall& call) {
  return call.find(1) != nullptr && call.find(2) == nullptr ? moves(call) : replaces(call);
}

// Empty when the command is shell text.
Values command_words(const LibraryCall& call) {
  const Term first = call.at(0, "args");
  const Term list = first.kind == Term::Kind::list ? first : call.at(1);
  if (list.kind != Term::Kind::list) return {};
  Values words;
  if (first.kind != Term::Kind::list) words.push_back(first.value());
  for (const Term& item : list.items) words.insert(words.end(), item.values.begin(), item.values.end());
  return words;
}

Term runs(const LibraryCall& call) {
  Scope inner = call.scope.child();
  if (const Term* cwd = call.option("cwd")) inner.cwd = call.context.locator.absolute(inner, cwd->value());
  const Stream input = call.option("input") != nullptr ? Stream::of(call.option("input")->value()) : Stream();
  Stream output = Stream::unknown();
  if (const Values words = command_words(call); !words.empty()) {
    output.append(run_command(call.context, inner, words, input));
  } else {
    for (const Value& text : call.at(0, "args").values) {
      output.append(run_code(call.context, inner, run_bash, Stream::of(text), input));
    }
  }
  const bool is_captured = call.option("capture_output") != nullptr || call.option("stdout") != nullptr;
  const bool shares_output = action_for(call.process.language, call.name) == "runs_aloud";
  if ((shares_output && !is_captured) || call.text_of("stdio") == "inherit") {
    call.process.printed.add_origins(output.content);
  }
  return Term::of(output.derived().content);
}

Term evaluates(const LibraryCall& call) {
  const Interpreter language = call.process.language == Language::python ? run_python : run_javascript;
  // The code can use variables that we do not hand to it.
  call.process.add_gap(call.name);
  const Context::Nesting nesting(call.context, "code in code");
  if (nesting.is_recursive()) return {};
  call.process.printed.add_origins(
      run_code(call.context, call.scope, language, Stream::of(call.at(0).value()), {}).content);
  return {};
}

Term decodes(const LibraryCall& call) {
  Term text = computes(call);
  text.values.front().origins.push_back({Origin::Kind::decoded, std::string(call.name)});
  return text;
}

Term imports(const LibraryCall& call) { return import_module(call.process, call.at(0).value().text); }

Values headers_of(const LibraryCall& call) {
  const Term* given = call.option("headers");
  if (given == nullptr) return {};
  if (given->kind != Term::Kind::record) return {given->value()};
  Values headers;
  for (const Term& header : given->items) headers.push_back(joined(text_term(header.key), ": ", header).value());
  return headers;
}

Term requests(const LibraryCall& call) {
  const std::string verb = call.last_name();
  const std::size_t first = verb == "request" && !call.name.starts_with("urllib") ? 1 : 0;
  const Term address = call.at(first, "url");
  // A request that has been made into an object was judged then.
  if (address.value().origin(Origin::Kind::download) != nullptr && verb == "urlopen") return address;
  HttpRequest request{.method = call.text_of("method"), .headers = headers_of(call), .rule = call.process.rule()};
  if (first == 1 && call.find(0) != nullptr) request.method = call.at(0).value().text;
  if (is_one_of(verb, {"get", "head", "post", "put", "patch", "delete"})) request.method = verb;
  const bool takes_body = !is_one_of(verb, {"fetch", "get", "head", "delete"});
  if (const Term* body = takes_body ? call.find(first + 1) : nullptr) request.body.push_back(body->value());
  for (const std::string_view key : {"data", "json", "body", "files", "content"}) {
    if (call.option(key) != nullptr) request.body.push_back(call.option(key)->value());
  }
  Value answer = Value::unknown();
  for (const Value& url : address.values) {
    request.url = url;
    if (call.option("params") != nullptr) request.url.add_origins(call.option("params")->value());
    if (url.starts_unknown()) call.process.add_gap(call.name);
    answer.add_origins(send_request(call.context, call.scope, request).content);
  }
  return Term::of(answer);
}

Term client(const LibraryCall& call) { return Term::named(call.name.substr(0, call.name.find('.'))); }

Term connects(const LibraryCall& call) {
  for (const Term& argument : call.arguments.items) {
    call.process.databases.push_back(argument.value());
    for (const Term& field : argument.items) call.process.databases.push_back(field.value());
  }
  if (call.arguments.items.empty()) call.process.databases.emplace_back();
  constexpr std::size_t k_most_clues = 16;
  call.process.databases.resize(std::min(call.process.databases.size(), k_most_clues));
  return {};
}

// These methods have other meanings too, so the text has to look like SQL.
Term queries(const LibraryCall& call) {
  for (const Value& text : call.at(1).values) {
    std::string_view rest = text.text;
    const bool is_sql = any_glob_matches(
        "select|with|insert|update|delete|drop|truncate|alter|create|replace|pragma|begin*|grant|explain|--*",
        to_lower(take_word(rest)));
    if (is_sql) {
      const Database database = find_database(call.context, call.scope, call.process.databases);
      run_sql(call.context, call.scope, database, text.text, call.process.rule());
    } else if (!call.process.databases.empty() && call.find(1) != nullptr) {
      call.process.add_gap(call.name);
    }
  }
  return computes(call);
}

// Without a filter, it takes everything.
Term empties(const LibraryCall& call) {
  // What drop_all(engine) is given says where, not which rows.
  const Term* filter = call.last_name().starts_with("delete") ? call.find(1) : nullptr;
  const bool takes_all = filter == nullptr || (filter->kind == Term::Kind::record && filter->items.empty());
  const Database database = find_database(call.context, call.scope, call.process.databases);
  Effect effect = call.effect(database.facts);
  effect.verb = takes_all ? Verb::drops_data : Verb::changes_data;
  effect.target = "a database, with " + std::string(call.name.substr(1));
  effect.host = database.host;
  call.context.add(call.scope, std::move(effect));
  return {};
}

// The project's own modules hand out database objects, as in `from app import db`, whose methods we know.
Term unknown(const LibraryCall& call) {
  call.process.add_gap(call.name);
  const std::string_view method = call.name.substr(std::min(call.name.rfind('.'), call.name.size()));
  const std::string_view action = method == call.name ? "" : action_for(call.process.language, method);
  if (call.name.ends_with(".query.delete")) return empties({call.process, call.context, call.scope, method, {}});
  if (!is_one_of(action, {"queries", "empties"})) return computes(call);
  LibraryCall on_object{call.process, call.context, call.scope, method, call.arguments};
  on_object.arguments.items.insert(on_object.arguments.items.begin(), Term());
  return action == "queries" ? queries(on_object) : empties(on_object);
}

// A client with an endpoint of its own may talk to an emulator, so it is not followed.
Term service_client(const LibraryCall& call) {
  const Term* endpoint = call.option("endpoint_url");
  const bool is_live = endpoint == nullptr || endpoint->value().text.starts_with("https:");
  return is_live ? client(call) : unknown(call);
}

// A cloud library names each call after the operation, with the verb first.
Term calls_service(const LibraryCall& call) {
  const std::string name = call.last_name();
  if (name == "get_secret_value") {
    Term answer;
    answer.values.front().origins.push_back(
        {Origin::Kind::secret, "a stored secret", call.scope.facts, call.process.rule(), call.scope.command});
    return answer;
  }
  const bool deletes = any_glob_matches("delete*|terminate_*|purge_*|deregister_*", name);
  if (!deletes &&
      !any_glob_matches("create_*|put*|update_*|upload_*|modify_*|stop_instances|reboot_*|run_instances", name)) {
    return unknown(call);
  }
  Effect effect = call.effect();
  effect.verb = deletes ? Verb::deletes_live : Verb::changes_live;
  effect.target = call.name;
  call.context.add(call.scope, std::move(effect));
  return {};
}

struct CallAction {
  std::string_view name;
  Term (*apply)(const LibraryCall&);
};

// clang-format off
constexpr CallAction k_actions[] = {
    {"computes", computes}, {"tells", tells}, {"keeps", keeps}, {"names", names}, {"formats", formats},
    {"picks", picks}, {"variable", variable}, {"replaces", replaces}, {"replaces_or_moves", replaces_or_moves},
    {"path", path}, {"folder", folder}, {"expands_home", expands_home}, {"home", home}, {"here", here}, {"temp", temp},
    {"enters", enters}, {"globs", globs}, {"lists", lists}, {"reads", reads}, {"writes", writes}, {"opens", opens},
    {"prints", prints}, {"dumps", dumps}, {"puts", puts}, {"deletes", deletes}, {"deletes_tree", deletes},
    {"creates", creates}, {"permits", permits}, {"copies", copies},
    {"moves", moves}, {"runs", runs}, {"runs_aloud", runs}, {"evaluates", evaluates},
    {"decodes", decodes}, {"imports", imports}, {"requests", requests}, {"client", client}, {"connects", connects},
    {"queries", queries}, {"empties", empties}, {"reads_env", reads_env}, {"service_client", service_client},
    {"calls_service", calls_service},
};
// clang-format on

}  // namespace

Term call_library(Process& process, std::string_view name, std::vector<Term> arguments) {
  const std::string_view action = action_for(process.language, name);
  Term all{.kind = Term::Kind::list, .items = std::move(arguments)};
  for (const Term& argument : all.items) all.values.front().add_origins(argument.value());
  const LibraryCall call{process, process.context, process.scope, name, std::move(all)};
  const auto* found = std::find_if(std::begin(k_actions), std::end(k_actions),
                                   [&](const CallAction& one) { return one.name == action; });
  // Whatever made the object was known, or has left a gap.
  const bool is_method = name.starts_with('.') && action.empty();
  Term result = found != std::end(k_actions) ? found->apply(call) : is_method ? computes(call) : unknown(call);
  result.key.clear();
  return result;
}

}  // namespace riskgate::code
