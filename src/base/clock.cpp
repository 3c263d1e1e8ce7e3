#include "base/clock.h"

#include <algorithm>
#include <cstdio>

#include "base/text.h"

namespace riskgate {

namespace chrono = std::chrono;

Timestamp now() { return chrono::floor<chrono::milliseconds>(chrono::system_clock::now().time_since_epoch()).count(); }

// Every run of the hook comes here. gmtime would read the time zone files, and nothing else needs fmt's padding.
std::string format_timestamp(Timestamp time) {
  const chrono::sys_time<chrono::milliseconds> moment{chrono::milliseconds(time)};
  const auto day = chrono::floor<chrono::days>(moment);
  const chrono::year_month_day date(day);
  const chrono::hh_mm_ss clock(moment - day);
  std::string text;
  const auto append = [&text](std::int64_t number, std::size_t width, char after) {
    const std::string digits = std::to_string(number);
    text.append(width - std::min(width, digits.size()), '0').append(digits).push_back(after);
  };
  append(static_cast<int>(date.year()), 4, '-');
  append(static_cast<unsigned>(date.month()), 2, '-');
  append(static_cast<unsigned>(date.day()), 2, 'T');
  append(clock.hours().count(), 2, ':');
  append(clock.minutes().count(), 2, ':');
  append(clock.seconds().count(), 2, '.');
  append(clock.subseconds().count(), 3, 'Z');
  return text;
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
