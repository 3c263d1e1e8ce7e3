#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/json.h"
#include "spec/load/document.h"

namespace riskgate {

// `; did you mean "x"?`, or else the list of choices.
std::string suggest(std::string_view word, const std::vector<std::string_view>& choices);

// A value in a spec file. Reading it as what it is not throws an Error that points at it.
class SpecNode {
 public:
  using Names = std::initializer_list<std::string_view>;

  explicit SpecNode(SpecDocument& document) : SpecNode(&document, &document.root(), "") {}

  const Json& json() const { return *value_; }
  // The key that it stands under, if any.
  std::string_view key() const { return key_; }
  bool built_in() const { return document_->built_in(); }

  [[noreturn]] void reject(std::string_view problem) const;
  [[noreturn]] void reject_key(std::string_view problem) const;
  void warn(std::string_view problem) const;
  void warn_key(std::string_view problem) const;

  // In YAML a key without a value counts as absent.
  std::optional<SpecNode> find(std::string_view key) const;
  SpecNode required(std::string_view key) const;
  // A typo must not quietly switch a rule off, so any other key is an error.
  void allow_only(Names keys) const;

  std::vector<SpecNode> members() const;
  std::vector<SpecNode> items() const;
  // A list's items, or a lone value as the only one.
  std::vector<SpecNode> one_or_more() const;
  // Empty when the key is absent.
  std::vector<SpecNode> members_of(std::string_view key) const;
  std::vector<SpecNode> items_of(std::string_view key) const;
  void limit_size(std::size_t least, std::size_t most, std::string_view noun) const;

  // Never empty.
  const std::string& text() const;
  bool boolean() const;
  double number() const;
  // From 0 to 1.
  double share() const;
  std::int64_t whole_number(std::int64_t least) const;
  // Text, a mapping or a list: what a model can be given to read.
  void expect_wording() const;

  // The names are in the order of the enumeration.
  template <typename Enum>
  Enum one_of(Names names) const {
    return static_cast<Enum>(index_in(names));
  }
  std::size_t index_in(Names names) const;

  // Calls `make` with the text, and gives any Error of its a place.
  template <typename Make>
  auto compile(Make make) const {
    const std::string& source = text();
    try {
      return make(source);
    } catch (const Error& error) {
      reject(error.what());
    }
  }

 private:
  SpecNode(SpecDocument* document, const Json* value, std::string_view key)
      : document_(document), value_(value), key_(key) {}

  bool is_yaml() const { return document_->format() == SpecFormat::yaml; }
  [[noreturn]] void expected(std::string_view what) const;
  const Json::Object& object() const;

  SpecDocument* document_;
  const Json* value_;
  std::string_view key_;
};

}  // namespace riskgate
