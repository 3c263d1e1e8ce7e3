#include "gate/toml_file.h"

#include "base/error.h"
#include "base/files.h"
#include "gate/toml.h"

namespace riskgate {
namespace {

Json json_of_toml(const toml::node& node, int depth_left) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* boolean = node.as_boolean()) return boolean->get();
  Json object;
  if (const toml::table* table = node.as_table(); table != nullptr && depth_left > 0) {
    for (const auto& [key, value] : *table) object.set(key.str(), json_of_toml(value, depth_left - 1));
  }
  return object;
}

}  // namespace

Json toml_if_readable(const std::string& path) try {
  constexpr std::size_t k_largest_toml = 1U << 20;
  constexpr int k_deepest_table = 8;
  const toml::parse_result parsed = toml::parse(read_text_if_present(path, k_largest_toml).value_or(""));
  return parsed ? json_of_toml(parsed.table(), k_deepest_table) : Json();
} catch (const Error&) {
  return {};
}

}  // namespace riskgate
