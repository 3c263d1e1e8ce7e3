// Calls that work on paths, files and the output.
#include "analysis/languages/code/actions.h"
#include "analysis/programs/files/file_effects.h"
#include "base/files.h"

namespace riskgate::code {
namespace {

Term path(const LibraryCall& call) {
  if (call.arguments.items.empty()) return text_term(".");
  Term whole{.values = call.at(0).values};
  for (std::size_t i = 1; call.find(i) != nullptr; ++i) whole = joined(whole, "/", call.at(i));
  return whole;
}

Term folder(const LibraryCall& call) {
  Term above{.values = call.at(0).values};
  for (Value& value : above.values) {
    value.text = contains(value.text, '/') ? std::string(parent_path(value.text)) : value.known() ? "." : value.text;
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
  if (how.known() && how.text.find_first_of("wax+") == std::string::npos) return reads(call);
  write_to(call, call.at(0, "file"), Value::unknown("$(...)\n"),
           contains(how.text, 'a') ? Facts{Fact::appends} : Facts{});
  return {.kind = Term::Kind::file, .values = call.at(0, "file").values};
}

// To a file that is open, else to the output.
Term emit(const LibraryCall& call, const Term& target, const Value& content) {
  if (target.kind != Term::Kind::file) {
    call.process.printed.add_origins(content);
  } else if (target.value().known()) {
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
  const bool takes_tree = action_for(call.process.language, call.name) == "deletes_tree" || call.is_on("recursive");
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

// The new text is kept, since it may be a secret or a statement on its way into a file.
Term replaces(const LibraryCall& call) { return joined(joined(call.at(0).derived(), "\n", call.at(2)), "\n", Term()); }

// With one argument it is a path's method, and with two a string's.
Term replaces_or_moves(const LibraryCall& call) {
  return call.find(1) != nullptr && call.find(2) == nullptr ? moves(call) : replaces(call);
}

}  // namespace

CallActions file_actions() {
  static constexpr CallAction k_actions[] = {
      {"path", path},       {"folder", folder},       {"expands_home", expands_home},
      {"home", home},       {"here", here},           {"temp", temp},
      {"enters", enters},   {"globs", globs},         {"lists", lists},
      {"reads", reads},     {"reads_env", reads_env}, {"writes", writes},
      {"opens", opens},     {"prints", prints},       {"dumps", dumps},
      {"puts", puts},       {"deletes", deletes},     {"deletes_tree", deletes},
      {"creates", creates}, {"permits", permits},     {"copies", copies},
      {"moves", moves},     {"replaces", replaces},   {"replaces_or_moves", replaces_or_moves},
  };
  return k_actions;
}

}  // namespace riskgate::code
