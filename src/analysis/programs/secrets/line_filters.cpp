#include "analysis/programs/secrets/line_filters.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/error.h"
#include "base/regex.h"
#include "base/text.h"
#include "syntax/filters/delimited.h"

namespace riskgate {
namespace {

// Compiling a longer pattern, or running more commands, would cost more than a hook may.
constexpr std::size_t k_longest_imitated_pattern = 2048;
constexpr std::size_t k_most_imitated_commands = 32;
constexpr std::size_t k_most_imitated_bytes = 1U << 20;
// Finding every match of a line can take the square of its length.
constexpr std::size_t k_longest_rematched_line = 16U << 10;

// Takes a class such as [^]a[:digit:]], after its opening bracket.
std::string_view take_class(std::string_view& pattern) {
  std::size_t end = pattern.starts_with("^]") ? 2 : static_cast<std::size_t>(pattern.starts_with(']'));
  while (end < pattern.size() && pattern[end] != ']') {
    const bool is_named = pattern.substr(end).starts_with("[:");
    end = is_named ? std::min(pattern.find(":]", end), pattern.size()) + 2 : end + 1;
  }
  const std::string_view whole = pattern.substr(0, end + 1);
  pattern.remove_prefix(whole.size());
  return whole;
}

std::string in_re2_syntax(std::string_view pattern, PatternSyntax syntax) {
  std::string out;
  while (!pattern.empty()) {
    const bool is_escaped = syntax != PatternSyntax::fixed && pattern.size() > 1 && consume_prefix(pattern, "\\");
    const char c = pattern.front();
    pattern.remove_prefix(1);
    bool needs_escape = is_escaped;
    if (syntax == PatternSyntax::fixed) needs_escape = contains("\\.^$*+?()[]{}|", c);
    if (syntax == PatternSyntax::basic && contains("+?(){}|", c)) needs_escape = !is_escaped;
    if (needs_escape) out += '\\';
    out += is_escaped && contains("<>", c) ? 'b' : c;
    if (c == '[' && !needs_escape) out += take_class(pattern);
  }
  return out;
}

// Throws Error for what RE2 does not take, such as a back-reference.
Regex compiled(const std::string& pattern, bool ignores_case) {
  if (pattern.size() > k_longest_imitated_pattern) fail("the pattern is too long");
  return Regex(ignores_case ? "(?i)" + pattern : pattern);
}

LineFilter unless_unreadable(std::function<SeenLines(const SeenLines&)> filter) {
  return [filter = std::move(filter)](const SeenLines& lines) -> std::optional<SeenLines> {
    try {
      return filter(lines);
    } catch (const Error&) {
      return std::nullopt;
    }
  };
}

Regex regex_of(const LineSearch& search) {
  std::vector<std::string> choices;
  for (const std::string& pattern : search.patterns) {
    for (const std::string_view line : split(pattern, '\n')) choices.push_back(in_re2_syntax(line, search.syntax));
  }
  const std::string any = join(choices, "|");
  return compiled(search.whole_words ? "\\b(?:" + any + ")\\b" : any, search.ignores_case);
}

SeenLines searched(const LineSearch& search, const SeenLines& lines) {
  const Regex regex = regex_of(search);
  SeenLines shown;
  std::size_t next = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (regex.found_in(lines[i].text) == search.inverts) continue;
    if (search.only_matches) {
      shown.push_back(lines[i]);
      if (lines[i].text.size() <= k_longest_rematched_line)
        shown.back().text = join(regex.matches_in(lines[i].text), " ");
      continue;
    }
    const std::size_t end = std::min(lines.size(), i + 1 + search.lines_after);
    for (next = std::max(next, i - std::min(i, search.lines_before)); next < end; ++next) shown.push_back(lines[next]);
  }
  return shown;
}

// One of sed's commands, ready to run. Its constructor throws Error for those that are not imitated.
class SedStep {
 public:
  SedStep(const SedCommand& command, PatternSyntax syntax) : command_(command) {
    if (!contains("spdq", command.letter)) fail("it is not imitated");
    std::string_view address = command.address;
    is_negated_ = address.ends_with('!');
    if (is_negated_) address.remove_suffix(1);
    if (consume_prefix(address, "/")) {
      const std::string pattern = in_re2_syntax(take_delimited(address, '/'), syntax);
      address_ = compiled(pattern, consume_prefix(address, "I"));
      if (!trim(address).empty()) fail("ranges of patterns are not imitated");
    } else if (!address.empty()) {
      const bool is_range = contains(address, ',');
      first_ = line_number(take_until(address, ','));
      if (address != "$") last_ = is_range ? line_number(address) : first_;
    }
    if (command.letter != 's') return;
    pattern_ = compiled(in_re2_syntax(command.argument, syntax), contains(to_lower(command.flags), 'i'));
  }

  bool applies_to(const std::string& text, long long number) const {
    return (address_ ? address_->found_in(text) : number >= first_ && number <= last_) != is_negated_;
  }

  // Says whether it prints the line.
  bool run(std::string& text) const {
    if (!pattern_) return command_.prints;
    if (text.size() * (command_.replacement.size() + 1) > k_most_imitated_bytes) fail("the line grows too long");
    const bool every_match = contains(command_.flags, 'g');
    if (every_match && text.size() > k_longest_rematched_line) fail("the line is too long");
    return pattern_->substitute(text, command_.replacement, every_match) && command_.prints;
  }

  char letter() const { return command_.letter; }

 private:
  static long long line_number(std::string_view text) {
    const std::optional<long long> number = text.starts_with('+') ? std::nullopt : parse_integer(trim(text));
    if (!number) fail("the address is not imitated");
    return *number;
  }

  SedCommand command_;
  std::optional<Regex> address_;
  std::optional<Regex> pattern_;
  long long first_ = 1;
  long long last_ = std::numeric_limits<long long>::max();
  bool is_negated_ = false;
};

SeenLines edited(const std::vector<SedStep>& steps, bool is_silent, const SeenLines& lines) {
  SeenLines shown;
  // Each sed of a pipeline can multiply the text.
  std::size_t bytes = 0;
  const auto show = [&](const SeenLine& line) {
    bytes += line.text.size() + 1;
    for (const std::string& secret : line.secrets) bytes += secret.size();
    if (bytes > k_most_imitated_bytes) fail("the text grows too long");
    shown.push_back(line);
  };
  long long number = 0;
  for (SeenLine line : lines) {
    ++number;
    char ending = 0;
    for (const SedStep& step : steps) {
      if (ending != 0 || !step.applies_to(line.text, number)) continue;
      if (step.run(line.text)) show(line);
      if (contains("dq", step.letter())) ending = step.letter();
    }
    if (!is_silent && ending != 'd') show(line);
    if (ending == 'q') break;
  }
  return shown;
}

bool is_in_ranges(std::string_view ranges, std::size_t position) {
  const auto place = static_cast<long long>(position);
  for (std::string_view range : split(ranges, ',')) {
    const bool is_span = contains(range, '-');
    const long long first = parse_integer(take_until(range, '-')).value_or(1);
    if (place >= first && place <= (is_span ? parse_integer(range).value_or(place) : first)) return true;
  }
  return false;
}

std::string cut_from(std::string_view text, std::string_view delimiter, std::string_view ranges) {
  std::string kept;
  if (delimiter.empty()) {
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (is_in_ranges(ranges, i + 1)) kept += text[i];
    }
    return kept;
  }
  const std::vector<std::string_view> fields = split(text, delimiter.front());
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (fields.size() > 1 && !is_in_ranges(ranges, i + 1)) continue;
    kept.append(kept.empty() ? "" : delimiter).append(fields[i]);
  }
  return kept;
}

}  // namespace

LineFilter like_grep(LineSearch search) {
  return unless_unreadable([search = std::move(search)](const SeenLines& lines) { return searched(search, lines); });
}

LineFilter like_sed(const std::vector<SedCommand>& commands, PatternSyntax syntax, bool is_silent) {
  return unless_unreadable([&commands, syntax, is_silent](const SeenLines& lines) {
    if (commands.empty() || commands.size() > k_most_imitated_commands) fail("the script is not imitated");
    std::vector<SedStep> steps;
    steps.reserve(commands.size());
    for (const SedCommand& command : commands) steps.emplace_back(command, syntax);
    return edited(steps, is_silent, lines);
  });
}

LineFilter like_cut(std::string delimiter, std::string ranges) {
  return unless_unreadable([delimiter = std::move(delimiter), ranges = std::move(ranges)](SeenLines lines) {
    constexpr std::size_t k_longest_ranges = 32;
    const bool is_plain = !ranges.empty() && ranges.find_first_not_of("0123456789,-") == std::string::npos;
    if (!is_plain || ranges.size() > k_longest_ranges) fail("the ranges are not imitated");
    for (SeenLine& line : lines) line.text = cut_from(line.text, delimiter, ranges);
    return lines;
  });
}

LineFilter like_window(long long first, long long count) {
  return [first, count](const SeenLines& lines) {
    const auto size = static_cast<long long>(lines.size());
    const long long start = std::clamp(first < 0 ? size + first : first, 0LL, size);
    return SeenLines(lines.begin() + start, lines.begin() + start + std::clamp(count, 0LL, size - start));
  };
}

}  // namespace riskgate
