#include "gate/config_editor.h"

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "base/os/platform.h"
#include "base/text.h"
#include "base/unicode.h"

namespace riskgate {
namespace {

constexpr std::size_t k_nowhere = std::string_view::npos;

// Lines count from 1. Past the last one it is the end of the text.
std::size_t start_of_line(std::string_view text, int line) {
  std::string_view rest = text;
  for (int passed = 1; passed < line; ++passed) take_until(rest, '\n');
  return text.size() - rest.size();
}

std::string in_line_endings_of(std::string_view text, const std::string& addition) {
  return contains(text, "\r\n") ? replace_all(addition, "\n", "\r\n") : addition;
}

// Below a heading comment, but above a comment that belongs to the first key or table.
std::size_t place_for_first_key(std::string_view text) {
  int number = 1;
  for (const std::string_view line : split_lines(text)) {
    if (trim(line).empty()) return start_of_line(text, number + 1);
    if (!trim(line).starts_with('#')) break;
    ++number;
  }
  return start_of_line(text, 1);
}

// A JSON string is a TOML string, but for DEL.
std::string toml_string(std::string_view text) { return replace_all(Json(text).dump(), "\x7f", "\\u007f"); }

std::string toml_value(const Json& value) {
  if (!value.is_array()) return toml_string(value.text());
  std::vector<std::string> items;
  for (const Json& item : value.items()) items.push_back(toml_string(item.text()));
  return '[' + join(items, ", ") + ']';
}

std::vector<std::string> assignments_of(const Entry& entry) {
  std::vector<std::string> lines;
  const Json fields = to_json(entry);
  for (const auto& [key, value] : fields.members()) lines.push_back(fmt::format("{} = {}", key, toml_value(value)));
  if (!entry.project.empty()) lines.push_back("project = " + toml_string(entry.project));
  if (entry.until) lines.push_back("until = " + until_text(*entry.until));
  return lines;
}

std::string_view comment_in(std::string_view line) {
  char quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (quote == 0 && c == '#') return line.substr(at);
    if (quote == '"' && c == '\\') ++at;
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) quote = quote == 0 ? c : '\0';
  }
  return {};
}

std::string without_table(std::string_view text, const Entry& entry) {
  const std::size_t start = start_of_line(text, entry.first_line);
  const std::size_t end = start_of_line(text, entry.last_line + 1);
  std::string comments;
  for (const std::string_view line : split_lines(text.substr(start, end - start))) {
    if (!comment_in(line).empty()) comments.append(comment_in(line)).append("\n");
  }
  std::string_view before = text.substr(0, start);
  const std::string newline = in_line_endings_of(text, "\n");
  if (comments.empty() && before.ends_with(newline + newline)) before.remove_suffix(newline.size());
  return fmt::format("{}{}{}", before, in_line_endings_of(text, comments), text.substr(end));
}

// For `trust = [{ ... }, { ... }]`, where only the line is known: the text without each pair of braces on it.
std::vector<std::string> without_inline_table(std::string_view text, const Entry& entry) {
  const std::size_t end = start_of_line(text, entry.last_line + 1);
  std::vector<std::string> candidates;
  for (std::size_t open = text.find('{', start_of_line(text, entry.first_line)); open < end;
       open = text.find('{', open + 1)) {
    std::size_t close = text.find('}', open);
    for (int tries = 0; close < end && tries < 8; close = text.find('}', close + 1), ++tries) {
      std::string_view after = text.substr(close + 1);
      if (const std::size_t next = after.find_first_not_of(' '); next != k_nowhere && after[next] == ',') {
        after.remove_prefix(next + 1);
      }
      candidates.push_back(fmt::format("{}{}", text.substr(0, open), after));
    }
  }
  return candidates;
}

bool same_entry(const Entry& a, const Entry& b) {
  return a.same_subject(b) && a.conversation == b.conversation && a.project == b.project && a.until == b.until;
}

}  // namespace

std::string until_text(Timestamp until) {
  if (until % k_day == 0) return format_timestamp(until - k_day).substr(0, 10);
  return format_timestamp(until).substr(0, 19) + 'Z';
}

ConfigEditor::ConfigEditor(const Places& places) : path_(places.config_file()), home_(places.home) {
  if (places.config_folder.empty())
    fail("there is no place for the config: set {} or {}", k_platform.home_variable, k_platform.config.variable);
  make_folders(places.config_folder);
  // The folder, because the file is replaced on saving.
  lock_ = File::to_lock_folder(places.config_folder);
  lock_.lock();
  const std::string bytes = read_file_if_present(path_).value_or("");
  text_ = decode_text(bytes);
  has_mark_ = text_ != bytes;
  config_ = parse_config(text_, path_, home_);
  if (!config_.failures.empty()) fail("{}\nFix that first. Nothing was changed.", config_.failures.front().message);
}

bool ConfigEditor::adopt(std::string text, Mode mode, const std::vector<Entry>& trust) {
  Config changed = parse_config(text, path_, home_);
  if (!changed.failures.empty() || changed.mode != mode ||
      !std::equal(trust.begin(), trust.end(), changed.trust.begin(), changed.trust.end(), same_entry)) {
    return false;
  }
  text_ = std::move(text);
  config_ = std::move(changed);
  return true;
}

void ConfigEditor::give_up(std::string_view change) const {
  fail("cannot edit {} in the way that it is laid out. Open it, and {}", path_, change);
}

void ConfigEditor::set_mode(Mode mode) {
  const std::string line = fmt::format("mode = \"{}\"\n", name_of(mode));
  std::string text = text_;
  if (config_.mode_line == 0) {
    text.insert(place_for_first_key(text), in_line_endings_of(text, line));
  } else if (const std::size_t at = text.find(name_of(config_.mode), start_of_line(text, config_.mode_line));
             at != k_nowhere) {
    text.replace(at, name_of(config_.mode).size(), name_of(mode));
  }
  if (!adopt(std::move(text), mode, config_.trust)) give_up("set " + line);
}

void ConfigEditor::add_trust(const Entry& entry) {
  const std::vector<std::string> assignments = assignments_of(entry);
  std::vector<Entry> wanted = config_.trust;
  wanted.push_back(entry);
  const std::string_view gap = text_.empty() ? "" : text_.ends_with('\n') ? "\n" : "\n\n";
  const std::string table = fmt::format("{}[[trust]]\n{}\n", gap, join(assignments, "\n"));
  if (adopt(text_ + in_line_endings_of(text_, table), config_.mode, wanted)) return;

  // TOML lets no [[trust]] follow `trust = [...]`, so it joins that list.
  std::rotate(wanted.begin(), wanted.end() - 1, wanted.end());
  const std::string inline_table = fmt::format("{{ {} }}, ", join(assignments, ", "));
  for (std::size_t at = text_.find("trust"); at != k_nowhere; at = text_.find("trust", at + 1)) {
    const std::size_t list = text_.find('[', at);
    if (list != k_nowhere && adopt(std::string(text_).insert(list + 1, inline_table), config_.mode, wanted)) return;
  }
  give_up("add:\n" + table);
}

void ConfigEditor::remove_trust(std::size_t index) {
  const Entry entry = config_.trust.at(index);
  std::vector<Entry> wanted = config_.trust;
  wanted.erase(wanted.begin() + static_cast<std::ptrdiff_t>(index));
  const bool has_header =
      trim(std::string_view(text_).substr(start_of_line(text_, entry.first_line))).starts_with("[[");
  for (std::string& text : has_header ? std::vector{without_table(text_, entry)} : without_inline_table(text_, entry)) {
    if (adopt(std::move(text), config_.mode, wanted)) return;
  }
  give_up(fmt::format("delete the entry at line {}.", entry.first_line));
}

void ConfigEditor::save() const {
  require_replaceable(path_);
  replace_file(path_, has_mark_ ? "\uFEFF" + text_ : text_, ReadableBy::owner);
}

}  // namespace riskgate
