#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/os/file.h"
#include "gate/config.h"

namespace riskgate {

// Changes the user's config as text, so that comments, order and line endings stay. Each change is parsed again before
// it counts. Other editors wait for as long as this one lives.
class ConfigEditor {
 public:
  // Throws Error when the config has a mistake, since an edit could then do something else than was meant.
  explicit ConfigEditor(const Places& places);

  const Config& config() const { return config_; }

  void set_mode(Mode mode);
  void add_trust(const Entry& entry);
  // By its place in Config::trust.
  void remove_trust(std::size_t index);
  void save() const;

 private:
  bool adopt(std::string text, Mode mode, const std::vector<Entry>& trust);
  [[noreturn]] void give_up(std::string_view change) const;

  std::string path_;
  std::string home_;
  File lock_;
  std::string text_;
  bool has_mark_ = false;  // A byte order mark, by which its owner's editor knows the encoding.
  Config config_;
};

// The value of `until` as the config has it: "2027-01-31" for the end of that day, else "2027-01-31T09:30:00Z".
std::string until_text(Timestamp until);

}  // namespace riskgate
