#include <exception>

#include "base/error.h"
#include "base/files.h"
#include "cli/manual/manual.h"
#include "cli/terminal.h"

int main(int count, char** words) {
  using namespace riskgate;
  try {
    if (count != 2) fail("usage: write_manual FOLDER");
    make_folders(words[1]);
    replace_file(Path(words[1]) / "riskgate.1", man_page());
    replace_file(Path(words[1]) / "riskgate.bash", bash_completion());
    replace_file(Path(words[1]) / "_riskgate", zsh_completion());
    replace_file(Path(words[1]) / "riskgate.fish", fish_completion());
  } catch (const std::exception& error) {
    print_error(error.what());
    return 1;
  }
}
