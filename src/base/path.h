#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace riskgate {

// A path in the spelling of any platform, since a call may be meant for another machine than the one that judges it.
// std::filesystem::path knows only its own platform's. Nothing here touches the disk.
//
// Like a string_view, it does not own its text: pass it by value, and store a string.
class Path {
 public:
  Path(std::string_view text) : text_(text) {}
  Path(const std::string& text) : text_(text) {}
  Path(const char* text) : text_(text) {}

  std::string_view text() const { return text_; }
  std::string string() const { return std::string(text_); }

  // Such as "/", "C:\" or "\\server\share\". Empty for a relative path.
  std::string_view root() const;
  bool is_absolute() const { return !root().empty(); }
  bool is_root() const { return is_absolute() && text_ == root(); }
  // Whether this system takes it so. To POSIX, C:/work lies below the working folder. To Windows, /work lacks a drive,
  // though Git Bash's /c/work and /tmp are whole.
  bool is_absolute_here() const;
  // Whether this system would ask another machine for it, by its spelling alone.
  bool is_on_share() const;
  // On Windows, where one place has many spellings, the normalised one of an absolute path. Elsewhere it is unchanged.
  // Whatever names a folder from outside passes through this.
  std::string spelled_here() const;

  // A backslash parts names only after a Windows root. Elsewhere it may belong to a name.
  std::string_view name() const;
  // What follows the last slash or backslash, as a Windows shell reads tools\run.exe.
  std::string_view last_name() const;
  // Empty for a bare name, a drive and a share. "/" is its own parent.
  Path parent() const;
  std::string operator/(std::string_view names) const;

  // Taken from the folder if it is relative, with forward slashes and no `.`, `..` or trailing slash. It starts with
  // `/`, `c:/`, or `~` on another machine. A share becomes /server/share. On Windows a share keeps both its
  // slashes, a drive is a capital, and Git Bash's /c/work becomes C:/work.
  std::string normalised(Path folder = "/") const;
  // One spelling for each normalised place, to compare and classify by: in lower case, since many disks ignore case,
  // with Git Bash and WSL drives as `c:/` and without macOS's `/private`.
  std::string comparable() const;

  // The rest of the path below the folder, empty for the folder itself. Nothing when it lies elsewhere.
  // Windows minds neither the kind of slash nor the case of ASCII letters.
  std::optional<std::string_view> below(Path folder) const;
  bool is_within(Path folder) const { return below(folder).has_value(); }
  // The same below anyone's home folder. Both paths are in their comparable spelling.
  std::optional<std::string_view> below_a_home(Path own_home) const;

  // Without its folder, Windows extension or package version: tools/Tool.exe and tool@latest are both `tool`.
  std::string program_name() const;
  // Whether the name ends in a file's extension. It stands in for the disk where that cannot be asked.
  bool looks_like_file() const;

 private:
  std::string_view text_;
};

}  // namespace riskgate
