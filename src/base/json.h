#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace riskgate {

// A JSON value whose objects keep their order, which matters to the model and to users' settings.
// Reading never throws: a value of another type, or a missing member, reads as empty.
class Json {
 public:
  enum class Type { null, boolean, number, string, array, object };
  struct Member;
  using Array = std::vector<Json>;
  using Object = std::vector<Member>;

  Json();
  Json(std::nullptr_t);
  Json(bool value);
  Json(double value);
  template <std::integral Integer>
  Json(Integer value) : Json(static_cast<double>(value)) {}
  Json(std::string value);
  Json(std::string_view value);
  Json(const char* value);
  Json(Array items);
  Json(Object members);
  template <typename T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

  // Defined out of line, so that each user of this header need not compile them.
  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(const Json& other);
  Json& operator=(Json&& other) noexcept;
  ~Json();

  Type type() const { return type_; }
  bool is_null() const { return type_ == Type::null; }
  bool is_bool() const { return type_ == Type::boolean; }
  bool is_number() const { return type_ == Type::number; }
  bool is_string() const { return type_ == Type::string; }
  bool is_array() const { return type_ == Type::array; }
  bool is_object() const { return type_ == Type::object; }

  bool is_true() const { return is_bool() && number_ != 0; }
  double number() const { return is_number() ? number_ : 0; }
  const std::string& text() const { return text_; }
  const Array& items() const { return items_; }
  Array& items() { return items_; }
  const Object& members() const { return members_; }
  Object& members() { return members_; }

  // Of two members with one key the last counts, as in JavaScript.
  const Json* find(std::string_view key) const;
  Json* find(std::string_view key);
  const Json& operator[](std::string_view key) const;

  // These turn a null into an object or an array, and return the stored value.
  Json& set(std::string_view key, Json value);
  Json& push(Json value);
  void erase(std::string_view key);

  // Compact, or with that many spaces a level. Always valid UTF-8.
  std::string dump(int indent = 0) const;

  bool operator==(const Json& other) const;

 private:
  Type type_ = Type::null;
  double number_ = 0;
  std::string text_;
  Array items_;
  Object members_;
};

struct Json::Member {
  std::string key;
  Json value;
  bool operator==(const Member&) const = default;
};

// Skips a BOM, and reads invalid UTF-8 and lone surrogates as U+FFFD. Throws Error on anything else that is not JSON.
Json parse_json(std::string_view text);
std::optional<Json> try_parse_json(std::string_view text);

}  // namespace riskgate
