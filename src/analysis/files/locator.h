#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/action.h"
#include "analysis/scope.h"
#include "analysis/workspace.h"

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
  const std::string& project() const { return project_; }
  Value home(const Scope& scope) const;

  // The path made absolute from the scope's folder, as far as both are known.
  Value absolute(const Scope& scope, const Value& path) const;
  Location locate(const Scope& scope, const Value& path, Links links = Links::ignored) const;
  // Whether deleting the folder or pattern would take a file of the gate with it.
  bool holds_gate(const Location& place) const;

 private:
  Location describe(const std::string& path, std::string_view project, bool elsewhere) const;
  Location describe_real(const std::string& path, Links links) const;
  std::string project_holding(const std::string& path) const;

  const Workspace& workspace_;
  const std::vector<std::string>& gate_paths_;
  std::string home_;
  std::string cwd_;
  std::string project_;
};

}  // namespace riskgate
