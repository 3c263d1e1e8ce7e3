#pragma once

#include <optional>
#include <string>
#include <vector>

#include "claude/settings/settings.h"

namespace riskgate {

// A change to one settings file, worked out but not yet made. A text is absent where the file is.
struct SettingsChange {
  std::optional<std::string> before;
  std::optional<std::string> after;
  std::vector<Registration> removed;
  Json receipt;  // How to undo it to the byte. It holds none of the settings, which may include keys.

  bool changes_file() const { return before != after; }
};

// Planning throws Error, and so touches nothing, when the file cannot be parsed.
class Installer {
 public:
  Installer(std::string settings_path, const std::string& state_folder, std::string own_path);

  // Afterwards this is the file's only registration.
  SettingsChange plan_install(const Registration& registration) const;
  SettingsChange plan_uninstall() const;
  void apply(const SettingsChange& change) const;

 private:
  std::optional<std::string> without_registrations(const std::string& text) const;
  void keep_receipt(const Json& receipt) const;

  std::string path_;
  std::string receipt_path_;
  std::string own_path_;
};

}  // namespace riskgate
