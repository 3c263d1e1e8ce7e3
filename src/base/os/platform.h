// The customs of each system, as data.
#pragma once

#include <string_view>

namespace riskgate {

// Where a user's files of one kind go: in the folder that the variable names, or else below the home folder.
struct UserFolder {
  const char* variable;
  std::string_view below_home;
};

struct Platform {
  enum class System { other, macos, windows };
  System system = System::other;
  const char* home_variable = "HOME";
  UserFolder config{"XDG_CONFIG_HOME", ".config"};
  UserFolder state{"XDG_STATE_HOME", ".local/state"};
  // Where an administrator keeps the policy for all users. No variable moves it, since a user can set those.
  std::string_view machine_folder = "/etc/riskgate";
  const char* temp_variable = "TMPDIR";
  std::string_view no_folder = "/dev/null";  // An absolute path below which nothing can be made.
  std::string_view program_extension;
  char path_separator = ':';  // Between the folders of PATH, and of these lists.
  std::string_view system_path = "/usr/local/bin:/usr/bin:/bin";
  // Where git is looked for after PATH, which is short for an agent that was started from the desktop.
  std::string_view git_folders;
  // Stands in for git, and opens an installer's dialog where there is none.
  std::string_view git_stub;
};

constexpr Platform k_macos{
    .system = Platform::System::macos,
    .system_path = "/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin",
    .git_folders =
        "/opt/homebrew/bin:/usr/local/bin:/opt/local/bin:/var/db/xcode_select_link/usr/bin:"
        "/Library/Developer/CommandLineTools/usr/bin:/Applications/Xcode.app/Contents/Developer/usr/bin",
    .git_stub = "/usr/bin/git",
};

constexpr Platform k_windows{
    .system = Platform::System::windows,
    .home_variable = "USERPROFILE",
    .config = {"APPDATA", "AppData/Roaming"},
    .state = {"LOCALAPPDATA", "AppData/Local"},
    // Any user could make a folder in ProgramData.
    .machine_folder = "C:/Program Files/riskgate",
    .temp_variable = "TMP",
    .no_folder = "C:/*",
    .program_extension = ".exe",
    .path_separator = ';',
    .system_path = "C:/Program Files/Git/cmd;C:/Windows/System32",
    .git_folders = "C:/Program Files/Git/cmd;C:/Program Files (x86)/Git/cmd",
};

#if defined(_WIN32)
constexpr Platform k_platform = k_windows;
#elif defined(__APPLE__)
constexpr Platform k_platform = k_macos;
#else
constexpr Platform k_platform;
#endif

constexpr bool k_on_windows = k_platform.system == Platform::System::windows;
constexpr bool k_on_macos = k_platform.system == Platform::System::macos;

}  // namespace riskgate
