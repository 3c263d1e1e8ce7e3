// Programs that start a command in another terminal.
#include <algorithm>

#include "analysis/programs/readers/readers.h"
#include "analysis/programs/readers/wrappers.h"
#include "analysis/programs/scripts.h"
#include "base/glob.h"

namespace riskgate {
namespace {

bool is_tmux_separator(const Value& word) { return word.text == ";"; }

Values first_command(Values words) {
  words.erase(std::find_if(words.begin(), words.end(), is_tmux_separator), words.end());
  return words;
}

}  // namespace

// One subject is shell text, and several are a command's words.
Stream readers::runs_line(const ReaderCall<Reader::runs_line>& call) {
  Scope inner = inner_scope(call);
  const Values words = first_command(call.subjects());
  if (words.size() == 1) return run_code(call.context, inner, Interpreter::bash, Stream::of(words.front()), call.input);
  return call.context.runner.command(inner, words, call.input);
}

// The subjects are keys, by tmux's names, typed into what is taken to be a shell.
Stream readers::types_keys(const ReaderCall<Reader::types_keys>& call) {
  Value typed;
  for (const Value& key : first_command(call.subjects())) {
    if (any_glob_matches("Enter|ENTER|enter|C-?|KPEnter|Escape", key.text)) {
      typed.text += '\n';
    } else if (key.text == "Space") {
      typed.text += ' ';
    } else if (any_glob_matches("Up|Down|Left|Right|Tab|BSpace|M-?", key.text)) {
      call.add_gap(Gap::Kind::opaque, key.text);
    } else {
      typed.append(key);
    }
  }
  Scope inner = inner_scope(call);
  run_code(call.context, inner, Interpreter::bash, Stream::of(typed), {});
  return {};
}

// The commands that follow `\;`.
Stream readers::tmux_chain(const ReaderCall<Reader::tmux_chain>& call) {
  Values rest(std::find_if(call.words.begin(), call.words.end(), is_tmux_separator), call.words.end());
  if (rest.size() < 2) return {};
  rest.front() = call.words.front();
  Scope inner = inner_scope(call);
  return call.context.runner.command(inner, rest, {});
}

}  // namespace riskgate
