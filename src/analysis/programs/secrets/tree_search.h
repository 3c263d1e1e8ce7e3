#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/context.h"
#include "analysis/programs/secrets/seen_text.h"

// The secret files that a search of a folder goes through.
namespace riskgate {

// Which files a search takes. The lists hold globs for names.
struct SearchedTree {
  Values paths;  // Folders, and wildcards.
  bool enters_folders = true;
  bool takes_hidden = true;
  bool takes_ignored = true;
  bool takes_untracked = true;
  bool takes_doubtful = true;  // Those that a listing may or may not have.
  bool shows_paths = true;     // Each line that it prints starts with its file's.
  std::vector<std::string> included;
  std::vector<std::string> excluded;

  // As ripgrep takes one: `!` excludes, and one pair of braces lists choices.
  void add_glob(std::string_view glob);
  // As in `rg -t yaml`.
  void add_type(std::string_view type);
};

// Those files below the folder that are secrets by their name, or settings that may hold a token. Searches are many, so
// in a large tree it looks at the folders nearest the top, and beyond them only at the secret files that git tracks.
std::vector<std::string> likely_secret_files(Context& context, const Scope& scope, const std::string& folder,
                                             const SearchedTree& tree = {});

// By their names in the index, so without running git.
std::vector<std::string> tracked_secret_files(Context& context, const GitTree& tree);

// The secrets that the filter prints of the tree's files. Git is asked only about a file that would show one.
Stream secrets_found_in(Context& context, const Scope& scope, const SearchedTree& tree, const LineFilter& filter,
                        std::string_view rule);

// Each file is named once: what was found takes the place of a guess at the same file, or at a wildcard.
void add_found_secrets(Stream& output, const Stream& found);

// The secrets that are seen in the files of a pattern that comes from a listing. None for any other.
Stream secrets_listed_by(Context& context, const Scope& scope, const Value& pattern, std::string_view rule);

}  // namespace riskgate
