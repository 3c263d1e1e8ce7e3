#include <cstdint>
#include <cstdlib>

#include "agents/claude/settings/settings.h"
#include "agents/common/json_text.h"
#include "base/error.h"

// Adding a member to settings that parse, and removing it again, must each mean just that.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate;
  using namespace riskgate::claude;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  Json settings;
  JsonSpan root;
  try {
    settings = parse_settings(text, "settings.json");
    root = outline_json(text, "settings.json");
  } catch (const Error&) {
    return 0;
  }
  const Json entry = entry_of(Registration{.command = "riskgate", .arguments = {"hook"}});
  const std::string added = append_element(text, root, "added", entry).applied_to(text);
  const JsonSpan longer = outline_json(added, "settings.json");
  if (parse_json(remove_element(longer, longer.children.back()).applied_to(added)) != settings) std::abort();
  settings.members().push_back({"added", entry});
  if (parse_json(added) != settings) std::abort();
  return 0;
}
