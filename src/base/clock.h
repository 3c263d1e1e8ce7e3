#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace riskgate {

// Milliseconds since 1970, by the wall clock.
using Timestamp = std::int64_t;
constexpr Timestamp k_day = 86'400'000;

Timestamp now();
// "2026-12-25T10:50:52.123Z"
std::string format_timestamp(Timestamp time);
// By strftime, in the user's time zone.
std::string format_local_time(Timestamp time, const char* format);
// ISO 8601: a date, optionally with a time, a fraction and an offset. UTC unless it says otherwise.
std::optional<Timestamp> parse_timestamp(std::string_view text);
// "30m", "12h", "7d" or "2w", in milliseconds.
std::optional<std::int64_t> parse_duration(std::string_view text);

// A moment on the monotonic clock, so that a jump of the wall clock cannot move it.
class Deadline {
 public:
  explicit Deadline(std::chrono::milliseconds from_now) : end_(std::chrono::steady_clock::now() + from_now) {}

  // Zero once it has passed.
  int milliseconds_left() const;
  bool passed() const { return milliseconds_left() == 0; }

 private:
  std::chrono::steady_clock::time_point end_;
};

}  // namespace riskgate
