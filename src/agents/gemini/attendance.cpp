#include <algorithm>

#include "agents/gemini/gemini.h"
#include "base/os/ancestors.h"
#include "base/os/process.h"
#include "base/path.h"
#include "base/text.h"

namespace riskgate::gemini {
namespace {

// The client starts the hook through a shell, and the hook may start a helper.
bool stands_between(const Ancestor& process) {
  const std::string program = Path(process.arguments.front()).program_name();
  return program.starts_with("riskgate") || is_one_of(program, {"sh", "bash", "dash"});
}

// -p may be joined with other short flags, as in -yp.
bool makes_it_headless(std::string_view argument) {
  const std::string_view flag = take_until(argument, '=');
  if (flag.starts_with("--")) return is_one_of(flag, {"--prompt", "--p", "--acp", "--experimental-acp"});
  return flag.starts_with('-') && contains(flag, 'p');
}

}  // namespace

// These are the client's own conditions, as of 0.72.0.
bool is_interactive() {
  constexpr std::size_t k_most_between = 4;
  if (environment_variable("CI") == "true" || environment_variable("GITHUB_ACTIONS") == "true") return false;
  const std::vector<Ancestor> above = own_ancestors(k_most_between);
  const auto client = std::find_if_not(above.begin(), above.end(), stands_between);
  return client != above.end() && client->is_on_terminal &&
         std::none_of(client->arguments.begin(), client->arguments.end(), makes_it_headless);
}

}  // namespace riskgate::gemini
