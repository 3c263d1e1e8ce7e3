#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/repository.h"
#include "base/clock.h"

namespace riskgate {

struct FileStatus {
  enum class Kind { absent, file, folder, link };
  Kind kind = Kind::absent;
  std::optional<Timestamp> created;
};

// The analysis's only way to the disk and git. Nothing means that the fact is not to be had.
// This base class withholds every fact, which is what a replay needs.
class Workspace {
 public:
  virtual ~Workspace() = default;

  virtual std::optional<std::string> read(const std::string& path) const;
  virtual std::optional<FileStatus> status(const std::string& path) const;
  virtual std::vector<std::string> list(const std::string& folder) const;
  virtual std::optional<std::string> resolve_links(const std::string& path) const;
  virtual std::optional<Repository> repository(const std::string& folder) const;
  // The output of a git command that only reads, if it succeeds.
  virtual std::optional<std::string> git(const Repository& repository, const std::vector<std::string>& arguments) const;
  virtual std::optional<Timestamp> conversation_start() const;
};

class DiskWorkspace : public Workspace {
 public:
  using StartFinder = std::function<std::optional<Timestamp>()>;

  // `find_start` is only called when an untracked file is about to be deleted.
  DiskWorkspace(std::string project, const Deadline& deadline, StartFinder find_start = nullptr);

  std::optional<std::string> read(const std::string& path) const override;
  std::optional<FileStatus> status(const std::string& path) const override;
  std::vector<std::string> list(const std::string& folder) const override;
  std::optional<std::string> resolve_links(const std::string& path) const override;
  std::optional<Repository> repository(const std::string& folder) const override;
  std::optional<std::string> git(const Repository& repository,
                                 const std::vector<std::string>& arguments) const override;
  std::optional<Timestamp> conversation_start() const override;

 private:
  std::string project_;
  Deadline deadline_;
  StartFinder find_start_;
};

}  // namespace riskgate
