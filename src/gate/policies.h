#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "analysis/analysis.h"
#include "gate/config.h"

namespace riskgate {

// A folder with a .riskgate/, and the config in that.
struct ProjectPolicy {
  std::string folder;
  Config config;
};

// The folders with a .riskgate/ from this one up to the top of its repository, or else up to the home folder.
std::vector<std::string> policy_folders(const std::string& folder, const std::string& home);

// Finds the policies that a call must obey, and reads each once. Safe to share between threads.
class Policies {
 public:
  // Those above where the conversation began, where the shell stands, and what the call touches. They only add asks,
  // so none hides another.
  std::vector<const ProjectPolicy*> over(const Action& action, const Analysis& analysis);

 private:
  const ProjectPolicy& read(const std::string& folder);

  std::mutex mutex_;
  std::map<std::string, ProjectPolicy> read_;
};

}  // namespace riskgate
