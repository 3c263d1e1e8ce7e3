// What must be copied before a call runs, and what became of that.
#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace riskgate {

// Wider than a Loss: the conversation's own files cost the person nothing, and are saved all the same.
struct Endangered {
  enum class Kind : std::uint8_t {
    file,      // Or a link, or a folder without its contents.
    staged,    // The index's version of the file `name`.
    branch,    // `name`, at the commit `id`.
    stash,     // The commit `id`, with the message `name`.
    unlisted,  // A folder with more files than one call saves.
  };
  Kind kind = Kind::file;
  std::string path;  // Absolute, with no link among its folders. For git's objects, their repository.
  bool is_secret = false;
  std::string name;
  std::string id;
  std::vector<std::string> bases;  // The commits below it that stay.
  std::size_t effect = 0;          // Its place in Analysis::effects.
  bool is_precaution = false;      // The call may never touch it.
};

struct Saving {
  std::string id;  // For `riskgate undo`. Empty when nothing was saved.
  std::size_t files = 0;
  std::size_t branches = 0;
  std::size_t stashes = 0;
  std::vector<std::string> missed;  // For people. Not redacted.
  std::string why_missed;           // For the first of them.
  std::set<std::size_t> effects_missed;
};

}  // namespace riskgate
