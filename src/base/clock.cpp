#include "base/clock.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "base/text.h"

namespace riskgate {

namespace chrono = std::chrono;

Timestamp now() { return chrono::floor<chrono::milliseconds>(chrono::system_clock::now().time_since_epoch()).count(); }

// Not gmtime, which would read the time zone files on every run of the hook.
std::string format_timestamp(Timestamp time) {
  const chrono::sys_time<chrono::milliseconds> moment{chrono::milliseconds(time)};
  const auto day = chrono::floor<chrono::days>(moment);
  const chrono::year_month_day date(day);
  const chrono::hh_mm_ss clock(moment - day);
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), clock.hours().count(),
                     clock.minutes().count(), clock.seconds().count(), clock.subseconds().count());
}

std::optional<Timestamp> parse_timestamp(std::string_view text) {
  int year = 0;
  unsigned month = 0, day = 0, hour = 0, minute = 0, offset_hours = 0, offset_minutes = 0;
  double second = 0;
  char sign = '+';
  const int fields = std::sscanf(std::string(text).c_str(), "%4d-%2u-%2u%*1[T ]%2u:%2u:%lf%c%2u:%2u", &year, &month,
                                 &day, &hour, &minute, &second, &sign, &offset_hours, &offset_minutes);
  const chrono::year_month_day date{chrono::year(year), chrono::month(month), chrono::day(day)};
  const bool whole = fields >= 5 || (fields == 3 && text.size() == 10);
  if (!whole || !date.ok() || hour > 23 || minute > 59 || !(second >= 0 && second < 61)) return std::nullopt;
  const chrono::minutes offset(offset_hours * 60 + offset_minutes);
  const auto moment = chrono::sys_days(date) + chrono::minutes(hour * 60 + minute) + (sign == '-' ? offset : -offset) +
                      chrono::round<chrono::milliseconds>(chrono::duration<double>(second));
  return moment.time_since_epoch().count();
}

std::optional<std::int64_t> parse_duration(std::string_view text) {
  constexpr long long k_largest = 1'000'000;
  const std::optional<long long> count = parse_integer(text.substr(0, text.size() - 1));
  if (!count || *count < 0 || *count > k_largest) return std::nullopt;
  switch (text.back()) {
    case 'm': return *count * 60'000;
    case 'h': return *count * 3'600'000;
    case 'd': return *count * k_day;
    case 'w': return *count * 7 * k_day;
    default: return std::nullopt;
  }
}

int Deadline::milliseconds_left() const {
  const auto left = chrono::ceil<chrono::milliseconds>(end_ - chrono::steady_clock::now()).count();
  return static_cast<int>(std::max<std::int64_t>(left, 0));
}

}  // namespace riskgate
