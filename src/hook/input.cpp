#include "hook/input.h"

#include <algorithm>

#include "base/os/file.h"
#include "base/os/system.h"
#include "base/text.h"

namespace riskgate {
namespace {

constexpr std::size_t k_first_chunk = 2U << 10;
constexpr std::size_t k_chunk = 64U << 10;
constexpr std::size_t k_large = 1U << 20;
constexpr int k_lull_ms = 50;

// A long text is only tried in a lull, so that trying does not take quadratic time.
bool may_be_whole(const File& input, std::string_view text, const Deadline& deadline) {
  if (text.size() <= k_chunk) return trim(text).ends_with('}');
  return trim(text.substr(text.size() - k_chunk)).ends_with('}') &&
         !input.becomes_readable(std::min(k_lull_ms, deadline.milliseconds_left()));
}

}  // namespace

std::optional<Json> receive_json(std::string& text, std::size_t limit, const Deadline& deadline) {
  const File input = File::standard_input();
  while (text.size() <= limit && input.becomes_readable(deadline.milliseconds_left())) {
    // Untouched pages cost nothing, where growing by steps would copy all of a large payload several times.
    if (text.size() > k_large && text.capacity() < limit) {
      expect_large_texts();
      text.reserve(limit + k_chunk);
    }
    if (input.read_onto(text, std::clamp(4 * text.size(), k_first_chunk, k_chunk)).value_or(0) == 0) break;
    if (!may_be_whole(input, text, deadline)) continue;
    if (std::optional<Json> document = try_parse_json(text)) return document;
  }
  return std::nullopt;
}

}  // namespace riskgate
