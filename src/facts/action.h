#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/json.h"

namespace riskgate {

enum class Shell : std::uint8_t { bash, powershell };

struct TextChange {
  std::string before;  // Empty when the whole file is written.
  std::string after;
};

struct FileEdit {
  std::string path;
  std::vector<TextChange> changes;
  bool replaces = false;  // The one change is all that the file will hold.
  bool deletes = false;
  std::string moved_from;  // Where the file is until then, if elsewhere.
};

// One tool call, free of any agent's payload format.
struct Action {
  enum class Kind : std::uint8_t {
    command,  // `shell` runs `command`.
    edit,     // `edits` are made, to one file or several.
    read,     // `path` is shown, or searched as `arguments` say.
    tool,     // Any other tool, such as mcp__SERVER__TOOL, with its `arguments`.
  };
  Kind kind = Kind::command;
  std::string tool;  // In the names that specs and trust entries use, whatever the agent calls it.
  Shell shell = Shell::bash;
  std::string command;
  std::string path;
  std::vector<FileEdit> edits;
  Json arguments;
  std::string description;   // The agent's own claim. The analysis never reads it.
  std::string conversation;  // Its id. Empty for a call that is part of none.

  // Folders, in the spelling of any platform.
  std::string cwd;
  std::string project;
  std::string home;

  // For what has room for one path, such as a spec's `file_path`.
  const std::string& first_path() const { return edits.empty() ? path : edits.front().path; }
};

}  // namespace riskgate
