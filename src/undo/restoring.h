// Gives back what one call's records hold. It deletes nothing, and goes on past whatever cannot be restored.
//
// The hook never sees a call's result, so a file that differs from its copy may be newer work. Only the caller can
// decide to replace it, and must have saved it first.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "undo/record.h"
#include "undo/store.h"

namespace riskgate {

// The records of one call, with what their summaries say.
struct SavedCall {
  std::vector<RecordName> records;
  Json summary;  // Null when it is damaged.

  const RecordName& name() const { return records.front(); }
  // One of the summary's, in range whatever the record says.
  std::size_t count(std::string_view key) const;
};

// The latest first.
std::vector<SavedCall> saved_calls(const UndoStore& store);

struct RestoreStep {
  enum class State : std::uint8_t { absent, same, differs, blocked, not_saved };
  State state = State::absent;
  std::string path;  // Where it goes. Empty for a branch, a stash and what was not saved.
  std::string note;  // Why it is blocked, or the name of what has no path.
  std::string why_not_saved;
  std::string caution;  // What a person should know before or after the file is replaced.
  RecordEntry entry;
  std::vector<ExtendedAttribute> attributes;
  std::string identity;  // Shared by the names of one file. Empty where it had only one.
  const RecordReader* record = nullptr;
  bool is_secret = false;
};

class Restoration {
 public:
  // With a folder, the files go there, by their paths from the project, and git is left alone.
  Restoration(const UndoStore& store, const SavedCall& call, const std::string& folder = "");

  const std::vector<RestoreStep>& steps() const { return steps_; }
  // The paths that the call deletes.
  const std::vector<std::string>& deleted() const { return deleted_; }
  // Before the first step, so that no file lies in a folder that is more open than its own was.
  void prepare_folders() const;
  // For a step that is absent or differs. Gives a remark, if it has one. Throws Error.
  std::string carry_out(const RestoreStep& step) const;
  // After the last step.
  void finish_folders() const;

 private:
  void plan_record(const std::string& path, bool is_secret);
  void plan(RestoreStep step, const std::vector<RecordEntry>& traits);
  void plan_note(RestoreStep step);
  static void compare(RestoreStep& step);
  void note_hard_links();
  bool link_to_twin(const RestoreStep& step, const std::string& content) const;
  std::string destination_of(const RecordEntry& entry) const;

  std::string project_;
  std::string folder_;
  std::vector<std::unique_ptr<RecordReader>> records_;
  std::vector<RestoreStep> steps_;
  std::multimap<std::string, std::string> paths_by_identity_;
  std::vector<RestoreStep> packs_;
  std::vector<RestoreStep> folders_;  // Those that are absent, each after its parent.
  std::vector<std::string> deleted_;
  std::size_t misses_noted_ = 0;
};

}  // namespace riskgate
