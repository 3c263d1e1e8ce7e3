#pragma once

#include <string>
#include <vector>

#include "gate/config.h"
#include "gate/places.h"

namespace riskgate {

// Keeps what a command writes off the files that riskgate reads, and off its other outputs, under any name.
// A command asks before it starts its work. The checks throw Error.
class OutputGuard {
 public:
  // Knows the config with the files that it names, command knowledge, the log and the stored answers.
  OutputGuard(const Config& config, const Places& places);

  // `role` says what the file is to the user: "a source". It need not exist yet.
  void protect(const std::string& path, const std::string& role);
  // From now on the output is protected too.
  void claim(const std::string& path, const std::string& role);
  // Also refuses to replace what is no page, as when a source was meant to follow --html.
  void claim_page(const std::string& path);

 private:
  struct Kept {
    std::string path;
    std::string role;
  };

  void protect_folder(const std::string& folder, const std::string& role);

  std::vector<Kept> files_;
  std::vector<Kept> folders_;
};

}  // namespace riskgate
