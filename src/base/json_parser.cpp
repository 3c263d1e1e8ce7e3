#include <simdjson.h>

#include <atomic>
#include <new>

#include "base/error.h"
#include "base/json.h"
#include "base/text.h"
#include "base/unicode.h"

namespace riskgate {
namespace {

Json to_json(simdjson::dom::element element) {
  using simdjson::dom::element_type;
  switch (element.type()) {
    case element_type::NULL_VALUE: return nullptr;
    case element_type::BOOL: return element.get_bool().value_unsafe();
    case element_type::STRING: return element.get_string().value_unsafe();
    case element_type::ARRAY: {
      const simdjson::dom::array array = element.get_array().value_unsafe();
      Json::Array items;
      items.reserve(array.size());
      for (const simdjson::dom::element item : array) items.push_back(to_json(item));
      return items;
    }
    case element_type::OBJECT: {
      const simdjson::dom::object object = element.get_object().value_unsafe();
      Json::Object members;
      members.reserve(object.size());
      for (const auto [key, value] : object) members.push_back({std::string(key), to_json(value)});
      return members;
    }
    default: return element.get_double().value_unsafe();
  }
}

// Whether the text starts with an escape \uDx.., where x is one of the digits.
bool is_surrogate(std::string_view text, std::string_view digits) {
  return text.size() >= 6 && text.starts_with("\\u") && to_lower(text[2]) == 'd' && contains(digits, to_lower(text[3]));
}

// JavaScript writes half a surrogate pair when a string is cut inside an emoji.
std::string without_lone_surrogates(std::string text) {
  constexpr std::size_t k_escape_length = 6;
  for (std::size_t at = 0; (at = text.find('\\', at)) != std::string::npos; at += 2) {
    const std::string_view rest = std::string_view(text).substr(at);
    if (is_surrogate(rest, "89ab") && is_surrogate(rest.substr(k_escape_length), "cdef")) {
      at += k_escape_length;
    } else if (is_surrogate(rest, "89abcdef")) {
      text.replace(at, k_escape_length, "\\ufffd");
    }
  }
  return text;
}

// JavaScript writes whole numbers of up to 21 digits, and simdjson takes those past 64 bits only as fractions.
std::string with_long_integers_as_fractions(std::string_view text) {
  constexpr std::size_t k_always_fits = 18;
  std::string repaired;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = at + (text[at] == '\\' ? 2 : 1);
    if (text[at] == '"') in_string = !in_string;
    if (!in_string && is_digit(text[at])) end = text.find_first_not_of("0123456789+-.eE", at);
    const std::string_view token = text.substr(at, end - at);
    repaired += token;
    if (token.size() > k_always_fits && token.find_first_of(".eE") == std::string_view::npos) repaired += ".0";
    at += token.size();
  }
  return repaired;
}

// By what it is not, since the error for a long integer differs between versions of simdjson.
bool may_be_repaired(simdjson::error_code error) {
  switch (error) {
    case simdjson::SUCCESS:
    case simdjson::EMPTY:
    case simdjson::MEMALLOC:
    case simdjson::DEPTH_ERROR:
    case simdjson::TAPE_ERROR:
    case simdjson::UNCLOSED_STRING: return false;
    default: return true;
  }
}

// Asking the processor what it can do takes longer than parsing a payload without, above all in a virtual machine.
void choose_implementation_for(std::size_t size) {
  constexpr std::size_t k_worth_asking = 32U << 10;
  static std::atomic<std::size_t> parsed = [] {
    simdjson::get_active_implementation() = simdjson::builtin_implementation();
    return 0U;
  }();
  if (parsed < k_worth_asking && (parsed += size) >= k_worth_asking)
    simdjson::get_active_implementation() = simdjson::get_available_implementations().detect_best_supported();
}

simdjson::error_code parse(std::string_view text, Json& value) {
  text = without_bom(text);
  choose_implementation_for(text.size());
  simdjson::dom::parser parser;
  simdjson::dom::element root;
  simdjson::error_code error = text.empty() ? simdjson::EMPTY : parser.parse(text.data(), text.size()).get(root);
  if (may_be_repaired(error)) {
    const std::string repaired = with_long_integers_as_fractions(without_lone_surrogates(valid_utf8(text)));
    error = parser.parse(repaired).get(root);
  }
  if (error == simdjson::MEMALLOC) throw std::bad_alloc();  // The text may be sound.
  if (error == simdjson::SUCCESS) value = to_json(root);
  return error;
}

}  // namespace

Json parse_json(std::string_view text) {
  Json value;
  if (const simdjson::error_code error = parse(text, value))
    fail("not valid JSON ({})", simdjson::error_message(error));
  return value;
}

std::optional<Json> try_parse_json(std::string_view text) {
  Json value;
  if (parse(text, value) != simdjson::SUCCESS) return std::nullopt;
  return std::make_optional<Json>(std::move(value));
}

}  // namespace riskgate
