#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/runner.h"
#include "facts/analysis.h"

namespace riskgate {

// The literal values that a call uses as secrets. They are only for hiding: no effect or gap depends on them.
// In each of these, `lead` is the name or flag that stands before the value.
class SecretNotes {
 public:
  // A value that is used as a password or token.
  void add(const Value& value, std::string_view lead);
  void add_if_named(std::string_view name, const Value& value);
  // A value in a place that may hold a password, if it also looks like one.
  void add_if_likely(const Value& value, std::string_view lead);
  // Text whose every value may be a secret, whatever its name: that of a secret file, or of a secret store.
  void add_settings(const Value& text);
  // Text in which a value runs to the end of its line, as in YAML or an INI file.
  void add_named_settings(std::string_view text);
  // The secrets that the text itself names, when it is one word, an input or a file's content.
  void add_found_in(std::string_view data);
  void add(NotedSecret secret);

  // A script that is written down. Its commands are not run, but their passwords are in the call.
  struct Script {
    Interpreter shell;
    std::string text;
  };
  bool takes_scripts() const;
  void add_script(Interpreter shell, std::string_view text);
  std::vector<Script> take_scripts() { return std::move(scripts_); }
  // The same for code in a comment, or within other code that is not run. These have a limit of their own.
  void add_aside(Interpreter shell, std::string_view text);
  std::vector<Script> take_asides() { return std::move(asides_); }

  std::vector<NotedSecret> take() { return std::move(secrets_); }

 private:
  void add_text(std::string_view value, std::string_view lead, bool sure);
  void add_setting(std::string_view line);

  std::vector<NotedSecret> secrets_;
  std::set<std::string> seen_;
  std::vector<Script> scripts_;
  std::vector<Script> asides_;
  std::size_t offered_scripts_ = 0;
};

}  // namespace riskgate
