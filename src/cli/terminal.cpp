#include "cli/terminal.h"

#include <algorithm>
#include <cstdio>

#include "base/error.h"
#include "base/os/file.h"
#include "base/os/process.h"
#include "base/os/system.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "gate/own_command.h"

namespace riskgate {
namespace {

bool wants_colour() {
  static const bool wanted =
      !environment_variable("NO_COLOR") && environment_variable("TERM") != "dumb" && enable_colours();
  return wanted;
}

std::string padding(std::string_view text, std::size_t width) {
  const std::size_t used = width_of(text);
  return std::string(used < width ? width - used : 0, ' ');
}

// A command that starts with our path is often too long for a line, and would not run if it were copied from two.
std::vector<std::string_view> unbreakable_words(std::string_view paragraph) {
  const std::string own = contains(paragraph, '/') ? own_command("") : "";
  const std::size_t start = contains(own, '/') ? paragraph.find(own) : std::string_view::npos;
  std::vector<std::string_view> words = split(paragraph.substr(0, start), ' ');
  if (start != std::string_view::npos) words.back() = paragraph.substr(start - words.back().size());
  return words;
}

void print_aside(std::string_view label, std::string_view message) {
  std::string lines;
  for (const std::string_view line : split_lines(message)) lines += printable(line) + '\n';
  std::fflush(stdout);
  File::standard_error().write(wrap(lines, label));
}

}  // namespace

std::string styled(Style style, std::string_view text) {
  if (style == Style::plain || !wants_colour()) return std::string(text);
  static constexpr int k_codes[] = {0, 1, 2, 31, 33, 32};
  return fmt::format("\033[{}m{}\033[0m", k_codes[static_cast<int>(style)], text);
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    width += count_columns(take_until(text, '\033'));
    take_until(text, 'm');
  }
  return width;
}

std::string pad_right(std::string_view text, std::size_t width) { return std::string(text) + padding(text, width); }
std::string pad_left(std::string_view text, std::size_t width) { return padding(text, width).append(text); }

std::string cell(std::string_view untrusted, std::size_t width) {
  // The text may be huge, and few of its code points take no column.
  return shorten_to_columns(printable(first_code_points(untrusted, 8 * width + 1)), width);
}

std::string wrap(std::string_view text, std::string_view label) {
  const std::size_t indent = width_of(label);
  std::string wrapped(label);
  bool first_line = true;
  for (const std::string_view paragraph : split_lines(text)) {
    if (!std::exchange(first_line, false)) wrapped.append("\n").append(paragraph.empty() ? 0 : indent, ' ');
    std::size_t column = indent;
    bool first_word = true;
    for (const std::string_view word : unbreakable_words(paragraph)) {
      const std::size_t width = width_of(word);
      if (!std::exchange(first_word, false)) {
        const bool fits = column + 1 + width <= k_columns || column == indent;
        if (fits) wrapped += ' ';
        if (!fits) wrapped.append("\n").append(indent, ' ');
        column = fits ? column + 1 : indent;
      }
      wrapped += word;
      column += width;
    }
  }
  return wrapped + '\n';
}

void print_text(std::string_view text) {
  // The C library would pass it through the console's code page.
  static const bool is_console = k_on_windows && File::standard_output().is_terminal();
  if (is_console) {
    File::standard_output().write(text);
  } else {
    std::fwrite(text.data(), 1, text.size(), stdout);
  }
}

void print_json(const Json& value) { print_text(value.dump(2) + '\n'); }

void flush_output() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) fail_system("cannot write to", "standard output");
}

void print_warning(std::string_view message) { print_aside("warning: ", message); }
void print_error(std::string_view message) { print_aside("riskgate: ", message); }

bool confirm(std::string_view question, const Arguments& arguments) {
  if (arguments.has("yes")) return true;
  if (!File::standard_input().is_terminal()) fail("{}\nThere is no terminal to ask on. Add --yes to agree.", question);
  std::string prompt = wrap(fmt::format("{} [y/N]", question));
  prompt.back() = ' ';
  std::fflush(stdout);
  File::standard_error().write(prompt);
  std::string answer;
  File::standard_input().read_onto(answer);
  return is_one_of(to_lower(trim(answer)), {"y", "yes"});
}

}  // namespace riskgate
