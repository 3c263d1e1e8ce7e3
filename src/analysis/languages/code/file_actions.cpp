// Calls that work on paths, files and the output.
#include "analysis/languages/code/actions.h"
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/readers/input.h"
#include "base/files.h"
#include "base/paths.h"

namespace riskgate::code {
namespace {

Value path(const LibraryCall& call) {
  if (call.arguments.placed.empty()) return Value::of(".");
  Value whole = any_of(texts_of(call.at(0)));
  for (std::size_t i = 1; call.find(i) != nullptr; ++i) whole = joined(whole, "/", call.at(i));
  return whole;
}

Value folder(const LibraryCall& call) {
  return for_choices(call.at(0), [](const Value& inner) {
    if (contains(inner.text, '/')) return inner.rewritten(parent_path(inner.text));
    return inner.known() ? inner.with_text(".") : inner;
  });
}

Value expands_home(const LibraryCall& call) {
  return for_choices(call.at(0), [&](const Value& given) {
    if (!given.text.starts_with('~')) return given;
    return joined(call.context.locator.home(call.scope), "", given.with_text(std::string_view(given.text).substr(1)));
  });
}

Value home(const LibraryCall& call) { return call.context.locator.home(call.scope); }
Value here(const LibraryCall& call) { return call.scope.cwd; }
Value temp(const LibraryCall& /*call*/) { return Value::of("/tmp/scratch"); }

Value enters(const LibraryCall& call) {
  call.scope.cwd = absolute_path_of(call, call.at(0));
  return Value::unknown();
}

Value as_pattern(const Value& paths) {
  Values patterns = texts_of(paths);
  for (Value& one : patterns) one.pattern = true;
  return any_of(patterns);
}

Value globs(const LibraryCall& call) {
  if (!call.name.starts_with('.')) return as_pattern(call.at(0));
  const Value below = call.name == ".rglob" ? joined(call.at(0), "/", Value::of("**")) : call.at(0);
  return as_pattern(joined(below, "/", call.find(1) != nullptr ? call.at(1) : Value::of("*")));
}

Value lists(const LibraryCall& /*call*/) { return as_pattern(Value::of("*")); }

Value reads(const LibraryCall& call) { return read_files(call, call.at(0, "file")); }

Value reads_env(const LibraryCall& call) {
  if (const Value* path = call.option("path")) return read_files(call, *path);
  const Value* first = call.find(0, "dotenv_path");
  return read_files(call, first != nullptr && !is_record(*first) ? *first : Value::of(".env"));
}

Value opened(const Value& file) {
  return for_choices(file, [](const Value& one) { return typed(one, Type::file); });
}

Value writes(const LibraryCall& call) {
  write_to(call, call.at(0), call.at(1), contains(call.name, "append") ? Facts{Fact::appends} : Facts{});
  return opened(call.at(0));
}

Value prints(const LibraryCall& call) { return emit(call, call.at(SIZE_MAX, "file"), computes(call)); }
Value dumps(const LibraryCall& call) {
  if (const Value* file = call.find(1, {"fp", "stream", "file", "f"})) emit(call, *file, derived(call.at(0)));
  return computes(call);
}

// A file's `write` is given text, but that of an XML tree or a PDF is given the name of a file.
Value puts(const LibraryCall& call) {
  const Value owner = call.at(0);
  const Value given = call.at(1);
  const bool may_be_document = call.process.is_python() && owner.kind() == Value::Kind::text;
  if (may_be_document && has_type(given, Type::file)) return emit(call, given, owner);
  const bool names_file = given.known() && !contains(given.text, '\n') && looks_like_file(given.text);
  if (may_be_document && names_file) write_to(call, given, derived(owner), {});
  return emit(call, owner, given);
}

Value deletes(const LibraryCall& call) {
  const bool takes_tree = action_for(call.process.language, call.name) == "deletes_tree" || call.is_on("recursive");
  for (const Value& target : texts_of(call.at(0, "path"))) {
    delete_path(call.context, call.scope, target, call.effect(takes_tree ? Facts{Fact::tree} : Facts{}));
  }
  return Value::unknown();
}

Value creates(const LibraryCall& call) {
  for (const Value& target : texts_of(call.at(0))) create_path(call.context, call.scope, target, call.effect());
  return Value::unknown();
}

Value permits(const LibraryCall& call) {
  Effect effect = call.effect();
  effect.verb = Verb::changes_permissions;
  for (const Value& target : texts_of(call.at(0))) touch_path(call.context, call.scope, target, effect);
  return Value::unknown();
}

Value transfer(const LibraryCall& call, PathTransfer how) {
  for (const Value& destination : texts_of(call.at(1, "dst"))) {
    for (const Value& source : texts_of(call.at(0, "src"))) {
      transfer_paths(call.context, call.scope, how, {source}, destination, call.effect());
    }
  }
  return Value::unknown();
}

Value copies(const LibraryCall& call) { return transfer(call, PathTransfer::copy); }
Value moves(const LibraryCall& call) { return transfer(call, PathTransfer::move); }

// The new text is kept, since it may be a secret or a statement on its way into a file.
Value replaces(const LibraryCall& call) {
  return joined(joined(derived(call.at(0)), "\n", call.at(2)), "\n", Value::unknown());
}

// With one argument it is a path's method, and with two a string's.
Value replaces_or_moves(const LibraryCall& call) {
  return call.find(1) != nullptr && call.find(2) == nullptr ? moves(call) : replaces(call);
}

}  // namespace

Value read_files(const LibraryCall& call, const Value& files) {
  Value content = Value::unknown();
  for (const Value& file : texts_of(files)) {
    const bool is_input = file.text == "0" || is_input_device(file);
    if (file.known()) call.context.drafts.read.insert(call.context.locator.absolute(call.scope, file).text);
    content.add_origins(
        (is_input ? call.process.input : open_file(call.context, call.scope, file, call.process.rule())).content);
  }
  return content;
}

void write_to(const LibraryCall& call, const Value& target, const Value& content, const Facts& facts) {
  for (const Value& file : texts_of(target)) {
    Value written = content.rewritten(content.text);
    // Code opens a file before we see what goes into it. One that it has read is taken to be edited.
    const std::string path = call.context.locator.absolute(call.scope, file).text;
    if (!content.known() && call.context.drafts.read.contains(path))
      written.origins.push_back({Origin::Kind::file, path});
    write_file(call.context, call.scope, file, written, call.effect(facts));
  }
}

Value opens(const LibraryCall& call) {
  const Value* mode = call.find(1, "mode");
  const Value how = mode != nullptr ? *mode : Value();
  if (how.known() && how.text.find_first_of("wax+") == std::string::npos) return typed(reads(call), Type::stream);
  Facts facts;
  if (contains(how.text, 'a')) facts.add(Fact::appends);
  if (how.known() && contains(how.text, 'r')) facts.add(Fact::modifies);
  write_to(call, call.at(0, "file"), Value::unknown("$(...)\n"), facts);
  return opened(call.at(0, "file"));
}

Value emit(const LibraryCall& call, const Value& target, const Value& content) {
  for (const Value& one : target.choices()) {
    if (!has_type(one, Type::file)) {
      call.process.printed.add_origins(content);
    } else if (one.known()) {
      write_to(call, one, content, {Fact::appends});
    }
  }
  return Value::unknown();
}

Value absolute_path_of(const LibraryCall& call, const Value& path) {
  return for_choices(
      path, [&](const Value& one) { return call.context.locator.absolute(call.scope, one.rewritten(one.text)); });
}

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
