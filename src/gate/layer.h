#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace riskgate {

// Where a setting or an entry comes from. Of two values for one key, that of the later layer counts.
enum class Layer : std::uint8_t {
  built_in,
  project,
  user,
  flag,
  machine,
  fallback,  // The cautious value that stands in while a config has a mistake.
};

constexpr std::string_view name_of(Layer layer) {
  constexpr auto k_names =
      std::to_array<std::string_view>({"default", "project", "user", "flag", "machine", "fallback"});
  return k_names[static_cast<std::size_t>(layer)];
}

}  // namespace riskgate
