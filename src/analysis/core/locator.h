#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/gate_files.h"
#include "analysis/core/project_roots.h"
#include "analysis/core/scope.h"
#include "facts/action.h"
#include "knowledge/path_classes.h"
#include "world/workspace.h"

namespace riskgate {

// A path, with where and what it is.
struct Location {
  std::string path;   // Absolute. Empty when its start is unknown.
  std::string shown;  // For people: below the project, or from ~ or the root.
  Facts facts;
};

// Which symlinks an act goes through. Only acts that can lose something pay for looking.
enum class Links : std::uint8_t { ignored, in_folders, all };

// Tells where a path is, relative to the project, the home folder and the gate.
class Locator {
 public:
  Locator(const Action& action, const std::vector<std::string>& gate_paths, const Workspace& workspace);

  Value start() const;
  // Where the conversation began.
  const std::string& project() const { return project_; }
  Value home(const Scope& scope) const;

  // The path made absolute from the scope's folder, as far as both are known.
  Value absolute(const Scope& scope, const Value& path) const;
  Location locate(const Scope& scope, const Value& path, Links links = Links::ignored) const;
  // As Location::shown has it.
  std::string shown(const std::string& path) const;
  bool can_be_project(const std::string& repository) const { return roots_.can_be_project(repository, true); }
  // Whether deleting the folder or pattern would take a file of the gate with it.
  bool holds_gate(const Location& place) const;
  const GateFiles& gate_files() const;

 private:
  bool is_in_gate_paths(const std::string& comparable) const;
  const ProjectRoot& root() const;
  ProjectRoot project_holding(const std::string& path) const;
  Facts told_by_names_above(const ProjectRoot& project, const PathViews& path) const;
  Facts classify(const std::string& path, const ProjectRoot& project, bool elsewhere) const;
  Location describe(const std::string& path, const ProjectRoot& project, bool elsewhere) const;
  Location describe_as_named(const std::string& path) const;
  Location describe_real(const std::string& path, Links links) const;

  const Workspace& workspace_;
  const std::vector<std::string>& gate_paths_;
  std::string home_;
  std::string cwd_;
  std::string project_;
  ProjectRoots roots_;
  // These cost system calls, so each waits for its first use.
  mutable std::optional<ProjectRoot> root_;
  mutable std::optional<std::string> real_cwd_;
  mutable std::vector<std::string> comparable_gate_paths_;
  mutable std::optional<GateFiles> gate_files_;
};

}  // namespace riskgate
