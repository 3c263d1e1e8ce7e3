#include "cli/check_operand.h"

#include "base/error.h"
#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "cli/terminal.h"
#include "gate/own_command.h"

namespace riskgate {
namespace {

// Not a redirect, an assignment or several words.
bool is_plain_name(const std::string& word) { return shell_word(word) == word && !contains(word, '='); }

std::string extension_in(std::string_view path) {
  const std::string_view name = Path(path).name();
  return contains(name, '.') ? to_lower(name.substr(name.rfind('.'))) : "";
}

bool holds_json_object(const std::string& path) try {
  constexpr std::size_t k_largest = 1U << 20;
  return try_parse_json(read_text(path, k_largest)).value_or(Json()).is_object();
} catch (const Error&) {
  return false;
}

}  // namespace

std::optional<std::string> call_file_among(const std::vector<std::string>& operands) {
  const std::string& word = operands.front();
  const bool is_file = path_exists(word) && !is_folder(word);
  const bool has_folder = Path(word).name() != word;
  const bool is_program = !has_folder && !find_on_path(word).empty();
  if (is_program || (!is_file && !is_plain_name(word))) return std::nullopt;

  const std::string extension = extension_in(word);
  if (word == "-" || extension == ".json" || holds_json_object(word)) {
    if (operands.size() > 1)
      fail("check takes one file at a time, as in:\n{} {}", own_command("check --state"), shell_word(word));
    return word;
  }
  if (is_one_of(extension, {".csv", ".jsonl", ".ndjson"})) {
    fail("{} is no command. To judge the calls in it:\n{} {}", word, own_command("replay"), shell_word(word));
  }
  if (is_file && extension == ".cmd") {
    print_warning(fmt::format("{} is judged as a command. If it holds command knowledge, use --knowledge.", word));
  } else if (is_file && !has_folder) {
    print_warning(
        fmt::format("{0} is judged as the name of a program on PATH, and the file is not read. For a script, check "
                    "./{0}; for a call in JSON, use --state or --payload.",
                    word));
  }
  return std::nullopt;
}

}  // namespace riskgate
