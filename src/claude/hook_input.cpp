#include "claude/hook_input.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"

namespace riskgate {
namespace {

constexpr std::size_t k_first_chunk = 2U << 10;
constexpr std::size_t k_chunk = 64U << 10;
constexpr std::size_t k_large = 1U << 20;
constexpr int k_lull_ms = 50;

bool becomes_readable(int descriptor, int timeout_ms) {
  pollfd waiting{descriptor, POLLIN, 0};
  return poll(&waiting, 1, timeout_ms) != 0;
}

// False at the end of the input.
bool read_more(int descriptor, std::string& text) {
  const std::size_t size = text.size();
  // Untouched pages cost nothing, where growing by steps would copy all of a large payload several times.
  if (size > k_large && text.capacity() < k_payload_limit) {
    expect_large_texts();
    text.reserve(k_payload_limit + k_chunk);
  }
  text.resize(size + std::clamp(4 * size, k_first_chunk, k_chunk));
  const ssize_t count = read(descriptor, text.data() + size, text.size() - size);
  text.resize(size + static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

// A long text is only tried in a lull, so that trying does not take quadratic time.
bool may_be_whole(int descriptor, std::string_view text, const Deadline& deadline) {
  if (text.size() <= k_chunk) return trim(text).ends_with('}');
  return trim(text.substr(text.size() - k_chunk)).ends_with('}') &&
         !becomes_readable(descriptor, std::min(k_lull_ms, deadline.milliseconds_left()));
}

}  // namespace

std::string receive_start(int descriptor, const Deadline& deadline) {
  std::string start;
  if (becomes_readable(descriptor, deadline.milliseconds_left())) read_more(descriptor, start);
  return start;
}

std::optional<Payload> receive_payload(int descriptor, std::string start, const Deadline& deadline,
                                       const std::string& home) {
  std::string text = std::move(start);
  do {
    if (!may_be_whole(descriptor, text, deadline)) continue;
    if (std::optional<Json> document = try_parse_json(text)) return read_payload(std::move(*document), home);
  } while (text.size() <= k_payload_limit && becomes_readable(descriptor, deadline.milliseconds_left()) &&
           read_more(descriptor, text));
  return parse_payload(text, home);
}

std::optional<Payload> parse_payload(std::string_view text, const std::string& home) {
  if (text.size() > k_payload_limit) {
    return payload_past_limit(text, fmt::format("it is larger than {} MB", k_payload_limit >> 20), home);
  }
  if (trim(without_bom(text)).empty()) fail("it is empty");
  Json document;
  try {
    document = parse_json(text);
  } catch (const Error& error) {
    if (!contains(error.what(), "too deep")) throw;
    return payload_past_limit(text, "its arguments are nested too deeply", home);
  }
  return read_payload(std::move(document), home);
}

}  // namespace riskgate
