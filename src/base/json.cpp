#include "base/json.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "base/unicode.h"

namespace riskgate {
namespace {

void append_escape(std::string& out, char c) {
  const std::size_t known = std::string_view("\"\\\n\r\t\b\f").find(c);
  if (known != std::string_view::npos) {
    out += {'\\', "\"\\nrtbf"[known]};
  } else {
    out += fmt::format("\\u{:04x}", static_cast<int>(c));
  }
}

// What a byte of a string may need.
constexpr std::uint8_t k_escape = 1;
constexpr std::uint8_t k_validation = 2;
constexpr auto k_needs = [] {
  std::array<std::uint8_t, 256> needs{};
  for (std::size_t c = 0; c < needs.size(); ++c) {
    if (c == '"' || c == '\\' || c < 0x20) needs[c] = k_escape;
    if (c >= 0x80) needs[c] = k_validation;
  }
  return needs;
}();

void append_string(std::string& out, std::string_view text) {
  std::string repaired;
  unsigned wanted = k_escape | k_validation;
  const auto is_special = [&wanted](char c) { return (k_needs[static_cast<unsigned char>(c)] & wanted) != 0; };
  out += '"';
  for (;;) {
    const auto plain = static_cast<std::size_t>(std::find_if(text.begin(), text.end(), is_special) - text.begin());
    out.append(text.data(), plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    if ((text.front() & 0x80) != 0) {
      text = repaired = valid_utf8(text);
      wanted = k_escape;
    } else {
      append_escape(out, text.front());
      text.remove_prefix(1);
    }
  }
  out += '"';
}

// Nearly all numbers of the log have two decimals at most, and so spare the hook fmt's code and tables.
void append_number(std::string& out, double number) {
  const auto hundredths = number >= 0 && number < 1e13 ? std::llround(number * 100) : -1;
  if (static_cast<double>(hundredths) / 100 != number || std::signbit(number)) {
    out += std::isfinite(number) ? fmt::format("{}", number) : "null";
    return;
  }
  out += std::to_string(hundredths / 100);
  if (hundredths % 100 != 0) out += {'.', static_cast<char>('0' + hundredths / 10 % 10)};
  if (hundredths % 10 != 0) out += static_cast<char>('0' + hundredths % 10);
}

void append_value(std::string& out, const Json& value, int indent, int depth);

template <typename Elements, typename AppendElement>
void append_list(std::string& out, std::string_view brackets, const Elements& elements, int indent, int depth,
                 AppendElement append_element) {
  const auto break_line = [&](int level) {
    if (indent > 0) out.append("\n").append(static_cast<std::size_t>(indent) * level, ' ');
  };
  out += brackets.front();
  for (const auto& element : elements) {
    if (&element != &elements.front()) out += ',';
    break_line(depth + 1);
    append_element(element);
  }
  if (!elements.empty()) break_line(depth);
  out += brackets.back();
}

void append_value(std::string& out, const Json& value, int indent, int depth) {
  switch (value.type()) {
    case Json::Type::null: out += "null"; break;
    case Json::Type::boolean: out += value.is_true() ? "true" : "false"; break;
    case Json::Type::number: append_number(out, value.number()); break;
    case Json::Type::string: append_string(out, value.text()); break;
    case Json::Type::array:
      append_list(out, "[]", value.items(), indent, depth,
                  [&](const Json& item) { append_value(out, item, indent, depth + 1); });
      break;
    case Json::Type::object:
      append_list(out, "{}", value.members(), indent, depth, [&](const Json::Member& member) {
        append_string(out, member.key);
        out += indent > 0 ? ": " : ":";
        append_value(out, member.value, indent, depth + 1);
      });
      break;
  }
}

}  // namespace

Json::Json() = default;
Json::Json(std::nullptr_t) {}
Json::Json(bool value) : type_(Type::boolean), number_(value ? 1 : 0) {}
Json::Json(double value) : type_(Type::number), number_(value) {}
Json::Json(std::string value) : type_(Type::string), text_(std::move(value)) {}
Json::Json(std::string_view value) : type_(Type::string), text_(value) {}
Json::Json(const char* value) : type_(Type::string), text_(value) {}
Json::Json(Array items) : type_(Type::array), items_(std::move(items)) {}
Json::Json(Object members) : type_(Type::object), members_(std::move(members)) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

bool Json::operator==(const Json& other) const {
  return type_ == other.type_ && number_ == other.number_ && text_ == other.text_ && items_ == other.items_ &&
         members_ == other.members_;
}

const Json* Json::find(std::string_view key) const {
  const auto found =
      std::find_if(members_.rbegin(), members_.rend(), [&](const Member& member) { return member.key == key; });
  return found == members_.rend() ? nullptr : &found->value;
}

Json* Json::find(std::string_view key) { return const_cast<Json*>(std::as_const(*this).find(key)); }

const Json& Json::operator[](std::string_view key) const {
  static const Json k_missing;
  const Json* member = find(key);
  return member != nullptr ? *member : k_missing;
}

Json& Json::set(std::string_view key, Json value) {
  type_ = Type::object;
  if (Json* member = find(key)) return *member = std::move(value);
  members_.push_back({std::string(key), std::move(value)});
  return members_.back().value;
}

Json& Json::push(Json value) {
  type_ = Type::array;
  return items_.emplace_back(std::move(value));
}

void Json::erase(std::string_view key) {
  std::erase_if(members_, [&](const Member& member) { return member.key == key; });
}

std::string Json::dump(int indent) const {
  std::string out;
  append_value(out, *this, indent, 0);
  return out;
}

}  // namespace riskgate
