// The variables that a framework would find, beside those that the call sets.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/context.h"
#include "analysis/programs/databases/framework_settings.h"
#include "base/word_list.h"
#include "world/program_settings.h"

namespace riskgate {

// The call loads this file into its shell, or into one command. Its name may tell an environment.
void note_env_file(const Context& context, Scope& scope, const Value& path);

// The same for a program that fetches the secrets of a named environment, if the scope's command is one.
void note_secret_loader(const Context& context, Scope& scope);

class ProjectEnvironment {
 public:
  struct Found {
    std::string value;
    Target::Source source = Target::Source::config;
    std::string via;
  };

  // `program` is a row of [env_files], or else a project's own code. `label` is the environment's name, if it has one.
  ProjectEnvironment(const Context& context, const Scope& scope, const std::string& program, const std::string& label);

  // The agent's own variables beat the files, as they do for dotenv and its kin.
  std::optional<Found> find(std::string_view name) const;
  std::optional<Found> first_of(const WordList& names) const;
  // The database's address, by the framework's own settings or else by the usual variables.
  std::optional<Found> address() const;
  // Whether the label chooses a database of its own.
  bool honours_label() const { return honours_label_; }

 private:
  struct File {
    std::string shown;
    EnvValues values;
    bool overrides = false;  // As one that is sourced does.
  };

  bool add_file(const std::string& path, bool overrides);
  void take_address_from(const FrameworkSettings& settings);
  void add_phpunit_settings();
  void add_rails_settings(const std::string& label);

  const Context& context_;
  const Scope& scope_;
  std::vector<File> files_;  // The strongest first.
  std::optional<Found> configured_;
  bool is_overridable_ = false;
  bool honours_label_ = true;
};

}  // namespace riskgate
