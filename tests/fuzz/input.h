// What the fuzz targets share.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace riskgate::fuzzing {

inline void require(bool holds, const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
  if (holds) return;
  std::fprintf(stderr, "%s:%d: this does not hold\n", file, line);
  std::abort();
}

inline std::string_view text_of(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

// An input may hold several files: each line "==> NAME" starts one. What comes before the first is the head.
struct Bundle {
  struct Part {
    std::string_view name;
    std::string_view content;
  };

  explicit Bundle(std::string_view text) {
    constexpr std::string_view k_start = "\n==> ";
    const auto take_part = [&] {
      const std::string_view part = text.substr(0, text.find(k_start));
      text.remove_prefix(std::min(text.size(), part.size() + k_start.size()));
      return part;
    };
    head = take_part();
    while (!text.empty()) {
      std::string_view content = take_part();
      const std::string_view name = take_until(content, '\n');
      parts.push_back({name, content});
    }
  }

  std::string_view operator[](std::string_view name) const {
    const auto found = std::find_if(parts.begin(), parts.end(), [&](const Part& part) { return part.name == name; });
    return found == parts.end() ? "" : found->content;
  }

  std::string_view head;
  std::vector<Part> parts;
};

}  // namespace riskgate::fuzzing
