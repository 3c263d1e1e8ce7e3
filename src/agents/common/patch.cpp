#include "agents/common/patch.h"

#include <optional>
#include <utility>

#include "base/text.h"

namespace riskgate {
namespace {

std::optional<FileEdit> edit_begun_by(std::string_view line) {
  if (consume_prefix(line, "*** Add File:")) return FileEdit{std::string(trim(line)), {TextChange()}, true};
  if (consume_prefix(line, "*** Delete File:")) return FileEdit{.path = std::string(trim(line)), .deletes = true};
  if (consume_prefix(line, "*** Update File:")) return FileEdit{.path = std::string(trim(line))};
  return std::nullopt;
}

bool is_update(const FileEdit& edit) { return !edit.replaces && !edit.deletes; }

void add_patch_line(FileEdit& edit, std::string_view line) {
  if (is_update(edit) && consume_prefix(line, "*** Move to:")) {
    edit.moved_from = std::exchange(edit.path, std::string(trim(line)));
    return;
  }
  if (edit.deletes || line.starts_with("***")) return;
  const bool starts_hunk = is_update(edit) && line.starts_with("@@");
  if (starts_hunk || edit.changes.empty()) edit.changes.emplace_back();
  if (starts_hunk) return;
  const char mark = line.empty() ? ' ' : line.front();
  const std::string text = std::string(line.substr(line.empty() ? 0 : 1)) + '\n';
  const bool is_context = mark == ' ' && is_update(edit);
  if (mark == '+' || is_context) edit.changes.back().after += text;
  if (mark == '-' || is_context) edit.changes.back().before += text;
}

}  // namespace

std::vector<FileEdit> edits_in_patch(std::string_view patch) {
  std::vector<FileEdit> edits;
  for (const std::string_view line : split_lines(patch)) {
    // Within a hunk, an indented header is a line of the file.
    const bool is_in_hunk = !edits.empty() && is_update(edits.back()) && !edits.back().changes.empty();
    if (std::optional<FileEdit> edit = edit_begun_by(is_in_hunk ? line : trim(line))) {
      edits.push_back(std::move(*edit));
    } else if (!edits.empty()) {
      add_patch_line(edits.back(), line);
    }
  }
  return edits;
}

}  // namespace riskgate
