// What is outside the call: the disk, git (git_tree.h) and the conversation (conversation.h).
//
// All of it goes through one interface, because today's disk says nothing about yesterday's call: a replay passes a
// Workspace that withholds everything, and the analysis must then do with names alone. A test passes a made-up disk.
// So every answer may be absent, and absent never means "no". Nothing here writes, or runs the project's code.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/clock.h"
#include "base/os/disk.h"
#include "world/conversation.h"
#include "world/file_text.h"
#include "world/git_process.h"
#include "world/repository.h"

namespace riskgate {

// The analysis's only way to the disk and git. Nothing means that the fact is not to be had.
// This base class withholds every fact, which is what a replay needs.
class Workspace {
 public:
  virtual ~Workspace() = default;

  // The text in the file's first `limit` bytes.
  std::optional<FileText> read(const std::string& path, std::size_t limit = k_text_limit) const;
  virtual std::optional<std::string> first_bytes(const std::string& path, std::size_t count) const;
  virtual std::optional<std::string> bytes_at(const std::string& path, std::size_t offset, std::size_t count) const;
  virtual std::optional<FileStatus> status(const std::string& path) const;
  virtual std::optional<Timestamp> birth(const std::string& path) const;
  virtual std::vector<std::string> list(const std::string& folder) const;
  virtual std::optional<std::string> resolve_links(const std::string& path) const;
  virtual std::optional<Repository> repository(const std::string& folder) const;
  // One of the agent's own, which its commands inherit.
  virtual std::optional<std::string> variable(const std::string& name) const;
  // All of them, as NAME=VALUE.
  virtual std::vector<std::string> variables() const;
  // The output of a git command that only reads, if it succeeds.
  virtual std::optional<std::string> git(const Repository& repository, const std::vector<std::string>& arguments) const;
  // The first time that it did not.
  virtual std::optional<GitFailure> git_failure() const;

  virtual bool has_disk() const { return false; }

  // Without one, no call came before.
  void join(const Conversation& conversation) { conversation_ = &conversation; }
  bool has_conversation() const { return conversation_ != nullptr; }
  const Conversation& conversation() const { return conversation_ != nullptr ? *conversation_ : nobodys_; }

 private:
  const Conversation* conversation_ = nullptr;
  Conversation nobodys_;
};

// It serves one call, and asks git each question once.
class DiskWorkspace : public Workspace {
 public:
  DiskWorkspace(std::string project, const Deadline& deadline) : project_(std::move(project)), deadline_(deadline) {}

  bool has_disk() const override { return true; }
  std::optional<std::string> first_bytes(const std::string& path, std::size_t count) const override;
  std::optional<std::string> bytes_at(const std::string& path, std::size_t offset, std::size_t count) const override;
  std::optional<FileStatus> status(const std::string& path) const override;
  std::optional<Timestamp> birth(const std::string& path) const override;
  std::vector<std::string> list(const std::string& folder) const override;
  std::optional<std::string> resolve_links(const std::string& path) const override;
  std::optional<Repository> repository(const std::string& folder) const override;
  std::optional<std::string> git(const Repository& repository,
                                 const std::vector<std::string>& arguments) const override;
  std::optional<std::string> variable(const std::string& name) const override;
  std::vector<std::string> variables() const override;
  std::optional<GitFailure> git_failure() const override;

 private:
  std::string project_;
  Deadline deadline_;
  mutable std::map<std::pair<std::string, std::vector<std::string>>, GitResult> git_results_;  // By root and arguments.
  mutable std::optional<GitFailure> git_failure_;
};

}  // namespace riskgate
