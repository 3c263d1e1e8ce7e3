// A notebook's cell: Python, with IPython's ways into the shell.
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/readers/wrappers.h"
#include "analysis/programs/scripts.h"
#include "base/text.h"

namespace riskgate {
namespace {

// The shell text in `!rm a`, `%rm a` or `%env`. Empty for any other line.
std::string_view shell_text_of(std::string_view line) {
  line = trim(line);
  if (line.starts_with("!=")) return {};
  if (consume_prefix(line, "!!") || consume_prefix(line, "!") || consume_prefix(line, "%sx ")) return line;
  if (!consume_prefix(line, "%")) return {};
  const bool is_alias = is_one_of(line.substr(0, line.find(' ')), {"rm", "mv", "cp", "cat", "cd", "pip"});
  return is_alias || line == "env" ? line : std::string_view();
}

}  // namespace

// The subjects are cells. Only their shell lines are followed here.
Stream readers::notebook_cell(const ReaderCall<Reader::notebook_cell>& call) {
  Stream output;
  for (const Value& cell : call.subjects()) {
    std::string script;
    for (const std::string_view line : split_lines(cell.text)) {
      if (const std::string_view text = shell_text_of(line); !text.empty()) script.append(text).append("\n");
    }
    if (script.empty()) continue;
    Scope inner = inner_scope(call);
    output.append(run_code(call.context, inner, Interpreter::bash, Stream::of(Value::of(script)), {}));
  }
  return output;
}

}  // namespace riskgate
