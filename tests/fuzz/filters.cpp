#include <cstdint>

#include "analysis/programs/readers/text.h"
#include "syntax/filters/filter_scripts.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate;
  const std::string_view script(reinterpret_cast<const char*>(data), size);
  const std::vector<SedCommand> commands = sed_commands(script);
  shown_by_sed(commands, "", true, picks_secrets);
  shown_by_sed(commands, "KEY", false, picks_secrets);
  shown_by_awk(script, "=");
  shown_by_awk(script, "");
  shown_by_jq(script, picks_secrets);
  picks_secrets(script, true);
  return 0;
}
