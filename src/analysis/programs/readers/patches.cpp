// Patches: a file that one changes gets the verdict of an edit.

#include <map>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/files/sources.h"
#include "analysis/programs/readers/input.h"
#include "analysis/programs/readers/readers.h"
#include "base/text.h"

namespace riskgate {
namespace {

// The file that a header line names, in a unified diff or in apply_patch's format. Empty for any other line.
std::string_view patched_file(std::string_view line) {
  for (const std::string_view header : {"*** Update File:", "*** Add File:", "*** Move to:"}) {
    if (consume_prefix(line, header)) return trim(line);
  }
  if (!consume_prefix(line, "+++ ")) return {};
  consume_prefix(line, "b/");
  return trim(take_until(line, '\t'));
}

// Git keeps a copy of what a patch removes or renames, but a policy that is gone guards nothing.
void note_gate_patched_away(const Firing& call, std::string_view path) {
  if (call.context.locator.locate(call.scope, Value::of(path)).facts.has(Fact::gate)) {
    delete_path(call.context, call.scope, Value::of(path), call.effect(Verb::deletes));
  }
}

void follow_patch(const Firing& call, const Stream& patch) {
  const std::optional<Source> source = read_source(call.context, call.scope, patch);
  if (!source) return;
  std::map<std::string_view, std::string> added;
  std::string* current = nullptr;
  for (std::string_view line : split_lines(source->text)) {
    if (const std::string_view path = patched_file(line); !path.empty()) {
      current = path == "/dev/null" ? nullptr : &added[path];
    } else if (consume_prefix(line, "*** Delete File:")) {
      delete_path(call.context, call.scope, Value::of(trim(line)), call.effect(Verb::deletes));
    } else if (consume_prefix(line, "--- a/") || consume_prefix(line, "rename from ")) {
      note_gate_patched_away(call, trim(take_until(line, '\t')));
    } else if (current != nullptr && consume_prefix(line, "+")) {
      current->append(line).append("\n");
    }
  }
  for (const auto& [path, text] : added) {
    edit_file(call.context, call.scope, Value::of(path), {{"", text}}, call.effect(Verb::writes));
  }
}

}  // namespace

// The subjects are patch files. Without any, the input is the patch.
Stream readers::patches(const ReaderCall<Reader::patches>& call) {
  const Values files = call.subjects();
  if (files.empty()) follow_patch(call, call.input);
  for (const Value& file : files) follow_patch(call, open_operand(call, file));
  return {};
}

}  // namespace riskgate
