#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/workspace.h"

namespace riskgate {

// Where the gate's settings are on this disk. config/paths.txt knows them by name; this also knows them behind a link,
// in a folder and under a pattern.
class GateFiles {
 public:
  // `own_paths` are the user's, and `projects` the folders that may have a policy and agent settings.
  GateFiles(const std::vector<std::string>& own_paths, const std::string& home,
            const std::vector<std::string>& projects, const Workspace& workspace);

  // Those that exist, with links resolved.
  const std::vector<std::string>& existing() const;
  // Whether the path, which has its links resolved, is one of them or inside one.
  bool include(std::string_view real_path) const;
  // Whether the folder, or a folder that the pattern matches, holds one.
  bool held_by(const std::string& folder) const;
  // Whether the pattern spells out one. A plain `*` passes over hidden names.
  bool matched_by(const std::string& pattern) const;

 private:
  struct Candidates {
    std::vector<std::string> plain_files;  // As they are spelled.
    std::vector<std::string> real_paths;   // Of the folders and links.
  };

  // Without those of the further agents.
  std::vector<std::string> own_candidates() const;
  // Those of them that exist.
  const Candidates& candidates() const;
  void add_real_path(const std::string& path, std::vector<std::string>& found) const;
  bool exists(const std::string& path) const;

  const Workspace& workspace_;
  std::string home_;
  std::vector<std::string> users_;
  std::vector<std::string> projects_;
  mutable std::optional<Candidates> candidates_;
  mutable std::optional<std::vector<std::string>> existing_;
};

}  // namespace riskgate
