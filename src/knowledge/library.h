#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace riskgate {

struct Program;

// What is known about programs: the built-in entries, and files in the same format. Safe to share between threads.
class Library {
 public:
  Library();
  // Reads the *.cmd files of the folders; either may be empty or absent. The project's can only add effects.
  Library(const std::string& user_folder, const std::string& project_folder);
  Library(Library&&) noexcept;
  Library& operator=(Library&&) noexcept;
  ~Library();

  // One more such folder, before the first look-up.
  void add_folder(const std::string& folder, bool from_project);
  // Throws Error, and adds nothing, when the file is broken.
  void add_file(const std::string& file, std::string text, bool from_project = false);

  // Past a few kilobytes, the folders' files are checked only when one of their programs is looked up, or by this.
  void check_files();

  // Entries are parsed on first use. The name is in lower case. Null for an unknown program.
  const Program* find(std::string_view name) const;
  // Null when the project's files say nothing of the program.
  const Program* find_with_project_files(std::string_view name) const;

  bool has_files() const;

  // One message, with file and line, for each file that was skipped as broken so far.
  std::vector<std::string> problems() const;

  static std::vector<std::string_view> built_in_names();

 private:
  struct Entries;
  std::unique_ptr<Entries> entries_;
};

}  // namespace riskgate
