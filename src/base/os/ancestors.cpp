#include "base/os/ancestors.h"

#include "base/os/file.h"
#include "base/text.h"

namespace riskgate {
namespace {

// These files have no size until they are read.
std::string text_of_process_file(const std::string& path) {
  const File file(path, File::Use::read);
  std::string text;
  while (file && file.read_onto(text).value_or(0) > 0) continue;
  return text;
}

// Empty when it has none that can be seen.
std::string folder_of_parent(const std::string& folder) {
  const std::string status = text_of_process_file(folder + "/status");
  for (std::string_view line : split_lines(status)) {
    if (consume_prefix(line, "PPid:")) return "/proc/" + std::string(trim(line));
  }
  return "";
}

bool leads_to_terminal(const std::string& link) {
  const std::string target = read_link(link).value_or("");
  return target.starts_with("/dev/pts/") || target.starts_with("/dev/tty");
}

}  // namespace

std::vector<Ancestor> own_ancestors(std::size_t most) {
  std::vector<Ancestor> ancestors;
  for (std::string folder = folder_of_parent("/proc/self"); !folder.empty() && ancestors.size() < most;
       folder = folder_of_parent(folder)) {
    const std::string line = text_of_process_file(folder + "/cmdline");
    if (line.empty()) break;
    const std::vector<std::string_view> words = split(line, '\0');
    ancestors.push_back(
        {{words.begin(), words.end()}, leads_to_terminal(folder + "/fd/0") && leads_to_terminal(folder + "/fd/1")});
  }
  return ancestors;
}

}  // namespace riskgate
