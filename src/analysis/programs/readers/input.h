#pragma once

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/rules/firing.h"
#include "base/text.h"

namespace riskgate {

inline bool is_input_device(const Value& path) {
  return is_one_of(path.text, {"/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"});
}
inline bool names_input(const Value& path) { return path.text == "-" || is_input_device(path); }

// The file, or the command's input where the path stands for that.
inline Stream open_operand(const Firing& call, const Value& path) {
  return names_input(path) ? call.input : open_file(call.context, call.scope, path, call.effect(Verb::reads).rule);
}

}  // namespace riskgate
