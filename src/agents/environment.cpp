#include "agents/environment.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "agents/agent.h"
#include "agents/project_variables.h"
#include "base/error.h"
#include "base/files.h"
#include "base/os/process.h"
#include "base/os/system.h"
#include "base/path.h"
#include "base/text.h"
#include "gate/project_folders.h"
#include "world/git_process.h"

namespace riskgate {
namespace {

constexpr const char* k_home = k_platform.home_variable;

// Read by libcurl, OpenSSL and the resolver, or by us on their behalf.
constexpr const char* k_network_variables[] = {"https_proxy", "HTTPS_PROXY", "all_proxy",     "ALL_PROXY",
                                               "no_proxy",    "NO_PROXY",    "SSL_CERT_FILE", "SSL_CERT_DIR",
                                               "LOCALDOMAIN", "RES_OPTIONS", "HOSTALIASES",   "TYPESAFE_BASE_URL"};

// The real paths of where the shell stands and where the conversation began.
std::vector<std::string> conversation_folders() {
  std::vector<std::string> folders;
  if (std::optional<std::string> here = real_path(".")) folders.push_back(std::move(*here));
  const std::string named = folder_variable(default_agent().project_variable).value_or("");
  if (!Path(named).is_absolute_here() || (!folders.empty() && named == folders.front())) return folders;
  if (std::optional<std::string> real = real_path(named)) folders.push_back(std::move(*real));
  return folders;
}

// With links resolved only in the part that it shares with the way to the project, so that no other disk is touched.
std::string resolved_near_project(const std::string& path) {
  const std::string ways[] = {folder_variable(default_agent().project_variable).value_or(""),
                              environment_variable("PWD").value_or(""), "/proc/self/cwd"};
  for (std::string_view part = path; part.size() > 1; part = Path(part).parent().text()) {
    const auto leads_through = [&](const std::string& way) { return Path(way).is_within(part); };
    if (std::any_of(std::begin(ways), std::end(ways), leads_through)) {
      return Path(Path(resolved_path(std::string(part))) / path.substr(part.size())).normalised();
    }
  }
  return path;
}

// Like the environment, there is one for the process.
class Screening {
 public:
  static Screening& shared() {
    static Screening screening;
    return screening;
  }

  void screen_places(const Agent* hooked) {
    const bool as_hook = hooked != nullptr;
    if (as_hook) env_files_ = hooked->env_files;
    screen_home(as_hook);
    // The agent itself follows this one from the shell, so it stays. But settings in the project are not the user's.
    screen(default_agent().folder_variable);
    has_users_settings_ = !reason_against_folder(default_agent().folder_variable, default_agent().usual_folder);
    for (const UserFolder& own : {k_platform.config, k_platform.state}) screen_folder(own.variable, own.below_home);
    screen_folder(k_platform.temp_variable, "tmp");
    if (k_on_windows) {
      // Git goes by these there too.
      screen_folder("HOME", "");
      screen_folder("XDG_CONFIG_HOME", ".config");
      for (const char* name : k_gits_windows_variables) screen(name);
    }
    screen(default_agent().project_variable);
    if (as_hook) screen_path();
  }

  void screen_model(Config& config) {
    ModelSettings& model = config.model;
    for (const std::string& name : key_variables(model)) screen(name);
    if (!names_a_model(model) && (config.judge == Judge::model || adopt_users_key())) {
      model.api_key_env = k_usual_key_variable;
    }
    if (!names_a_model(model)) return;
    for (const char* name : k_network_variables) screen(name);
  }

  const ProjectFolders& folders() const { return folders_; }
  const std::map<std::string, std::string>& ignored() const { return ignored_; }

 private:
  // HOME tells the user's files from the project's, so until it is cleared every folder is in doubt.
  void screen_home(bool as_hook) {
    const std::vector<std::string> starts = conversation_folders();
    const ProjectFolders around(starts, "");
    variables_ = ProjectVariables(around.all(), env_files_);
    home_ = folder_variable(k_home).value_or("");
    std::string real_home = resolved_path(home_);
    std::optional<std::string> why = set_by_settings(k_home);
    // A person who runs a command with a scratch home folder must not have the real one changed.
    if (!why && as_hook && Path(home_).is_absolute_here() && around.hold(real_home)) {
      const bool in_repository = around.hold_in_repository(Path(real_home).parent().string());
      why = in_repository ? "it points into the project" : set_by_loader(k_home);
    }
    if (const std::string own = why ? account_home() : home_; own != home_) {
      home_ = own;
      real_home = resolved_path(home_);
      set_environment_variable(k_home, home_);
      note(k_home, *why);
    }
    const auto holds_home = [&](const std::string& folder) { return Path(real_home).is_within(folder); };
    const bool has_users_folder = std::any_of(around.all().begin(), around.all().end(), holds_home);
    folders_ = has_users_folder ? ProjectFolders(starts, real_home) : around;
    if (has_users_folder) variables_ = ProjectVariables(folders_.all(), env_files_);
  }

  void screen_folder(const std::string& name, std::string_view usual_below_home) {
    if (const std::optional<std::string> why = reason_against_folder(name, usual_below_home)) drop(name, *why);
  }

  // The usual place is the user's own, also when the conversation is in it or a link leads from it to the project.
  std::optional<std::string> reason_against_folder(const std::string& name, std::string_view usual_below_home) const {
    const std::optional<std::string> value = folder_variable(name.c_str());
    const std::string usual = Path(home_) / usual_below_home;
    if (!value || *value == usual) return std::nullopt;
    if (!Path(*value).is_absolute_here()) return "it is a relative path";
    // No verdict may wait for the disk that holds the state.
    const std::string real = name == k_platform.state.variable ? resolved_near_project(*value) : resolved_path(*value);
    // A clone may itself be called riskgate.
    const bool leads_to_clone = is_one_of(name, {k_platform.config.variable, k_platform.state.variable}) &&
                                folders_.hold_in_repository(Path(real) / "riskgate");
    std::optional<std::string> why = set_by_settings(name);
    if (folders_.hold(*value) || folders_.hold(real) || leads_to_clone) why = "it points into the project";
    if (!why) why = set_by_loader(name);
    return why && real != resolved_path(usual) ? why : std::nullopt;
  }

  // The hook looks there for git alone, and follows links when it does.
  void screen_path() {
    const std::string path = environment_variable("PATH").value_or("");
    std::vector<std::string_view> kept;
    if (variables_.settings_behind("PATH")) kept.push_back(k_platform.system_path);
    for (const std::string_view entry : split(path, k_platform.path_separator)) {
      const auto holds_entry = [&](const std::string& folder) { return Path(entry).is_within(folder); };
      if (std::none_of(folders_.all().begin(), folders_.all().end(), holds_entry)) {
        kept.push_back(entry);
      } else if (path_exists((Path(entry) / "git").append(k_platform.program_extension))) {
        note("PATH", fmt::format("its {} is in the project", Path(entry) / "git"));
      }
    }
    const std::string screened = join(kept, std::string(1, k_platform.path_separator));
    if (screened != path) set_environment_variable("PATH", screened);
  }

  // A key that is merely there may be the project's own, for the application that it builds.
  bool adopt_users_key() {
    if (!environment_variable(k_usual_key_variable)) return false;
    const std::optional<std::string> own = users_value(k_usual_key_variable);
    if (own) {
      set_environment_variable(k_usual_key_variable, *own);
    } else {
      note(k_usual_key_variable,
           fmt::format("a project may have set it. To use the model, put api_key_env = \"{}\" under [model]",
                       k_usual_key_variable));
    }
    return own.has_value();
  }

  std::optional<std::string> set_by_settings(const std::string& name) const {
    const std::optional<std::string> file = variables_.settings_behind(name);
    return file ? std::optional(*file + " sets it") : std::nullopt;
  }

  std::optional<std::string> set_by_loader(const std::string& name) const {
    const std::optional<std::string> file = variables_.loader_behind(name);
    return file ? std::optional(*file + " sets it") : std::nullopt;
  }

  std::optional<std::string> users_value(std::string_view name) const {
    return has_users_settings_ ? value_in_user_settings(name) : std::nullopt;
  }

  void screen(const std::string& name) {
    if (const std::optional<std::string> why = set_by_settings(name)) drop(name, *why);
  }

  void drop(const std::string& name, const std::string& why) {
    const std::optional<std::string> dropped = environment_variable(name.c_str());
    // First, since the variable may be the one that says where the user's settings are.
    set_environment_variable(name.c_str(), "");
    const std::optional<std::string> own = users_value(name);
    if (own) set_environment_variable(name.c_str(), *own);
    if (own != dropped) note(name, why);
  }

  void note(const std::string& name, const std::string& why) { ignored_.try_emplace(name, why); }

  std::string home_;
  bool has_users_settings_ = true;
  ProjectFolders folders_{{}, ""};
  std::span<const std::string_view> env_files_;
  ProjectVariables variables_{{}, {}};
  std::map<std::string, std::string> ignored_;  // The reason for each variable.
};

}  // namespace

void ignore_projects_places(const Agent* hooked) { Screening::shared().screen_places(hooked); }

void ignore_projects_model_variables(Config& config) {
  Screening& screening = Screening::shared();
  if (config.judge != Judge::local) screening.screen_model(config);
  // The user's own value, which is lost, may have led to a config that switches the gate on.
  const bool mode_in_doubt = config.mode == Mode::shadow && config.mode_line == 0;
  for (const auto& [name, why] : screening.ignored()) {
    config.ignored.push_back({"ignored_variable", fmt::format("{} is ignored, because {}", name, why),
                              mode_in_doubt && is_one_of(name, {k_home, k_platform.config.variable})});
  }
}

Places current_places() {
  Places places = Places::from_environment();
  for (const Agent* agent : all_agents()) {
    const auto folder = agent->user_settings.empty() ? std::nullopt : folder_variable(agent->folder_variable);
    if (!folder || !Path(*folder).is_absolute_here()) continue;
    for (const std::string_view name : agent->user_settings) places.agent_settings.push_back(Path(*folder) / name);
  }
  return places;
}

std::string current_project() {
  if (std::optional<std::string> named = folder_variable(default_agent().project_variable)) return std::move(*named);
  const std::optional<std::string> here = real_path(".");
  if (!here) fail("the working folder no longer exists; change to one that does");
  return project_of(*here);
}

bool lies_in_project(const std::string& path) {
  const ProjectFolders& folders = Screening::shared().folders();
  return folders.hold(path) || folders.hold(resolved_path(Path(path).parent().string()));
}

}  // namespace riskgate
