#include "analysis/programs/git/ignore_lists.h"

#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

// By a .gitignore as the call has written it, or as it lies in a folder that is no repository yet.
bool is_ignored_by(Context& context, const std::string& list, std::string_view relative, bool reads_disk) {
  std::string text = reads_disk ? context.text_on_disk(list) : "";
  if (const Value* draft = context.drafts.content_at(list)) {
    // A list that is downloaded or generated names the usual secret files.
    if (draft->is_unnamed()) return true;
    context.budget.spend_bytes(draft->text.size());
    text += '\n' + draft->text;
  } else if (context.tree.is_written(list)) {
    return true;
  }
  bool is_ignored = false;
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    const bool is_exception = consume_prefix(line, "!");
    if (!line.empty() && pattern_picks(line, relative)) is_ignored = !is_exception;
  }
  return is_ignored;
}

}  // namespace

bool pattern_picks(std::string_view pattern, std::string_view path) {
  consume_prefix(pattern, "./");
  if (pattern.ends_with('/')) pattern.remove_suffix(1);
  const bool is_anchored = consume_prefix(pattern, "/") || contains(pattern, '/');
  return path_glob_matches((is_anchored ? "" : "**/") + std::string(pattern) + "/**", path);
}

bool is_on_ignore_list(Context& context, const std::string& root, const std::string& path, bool reads_disk) {
  for (std::string_view folder = parent_path(path); folder.size() > 1 && is_within(folder, root);
       folder = parent_path(folder)) {
    const std::string_view below = path_below(path, folder).value_or("");
    if (is_ignored_by(context, join_path(folder, ".gitignore"), below, reads_disk)) return true;
  }
  return is_ignored_by(context, join_path(root, ".git/info/exclude"), path_below(path, root).value_or(path),
                       reads_disk);
}

}  // namespace riskgate
