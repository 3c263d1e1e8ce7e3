#include "spec/load/node.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "base/unicode.h"

namespace riskgate {

using Part = SpecDocument::Part;

std::string suggest(std::string_view word, const std::vector<std::string_view>& choices) {
  if (std::string likely = did_you_mean(word, choices); !likely.empty() || choices.empty()) return likely;
  return "; the choices are " + join(choices, ", ");
}

void SpecNode::reject(std::string_view problem) const {
  throw Error(document_->describe(json(), Part::value, problem));
}
void SpecNode::reject_key(std::string_view problem) const {
  throw Error(document_->describe(json(), Part::key, problem));
}
void SpecNode::warn(std::string_view problem) const { document_->warn(json(), Part::value, problem); }
void SpecNode::warn_key(std::string_view problem) const { document_->warn(json(), Part::key, problem); }

void SpecNode::expected(std::string_view what) const {
  const bool is_quoted_value = parse_number(json().text()) || is_one_of(json().text(), {"true", "false"});
  reject(fmt::format("expected {}, not {}{}", what, shorten(json().dump(), 40),
                     is_quoted_value ? "; it is text while it has quotes" : ""));
}

const Json::Object& SpecNode::object() const {
  if (!json().is_object()) expected(is_yaml() ? "a mapping of keys to values" : "an object");
  return json().members();
}

std::optional<SpecNode> SpecNode::find(std::string_view key) const {
  for (const Json::Member& member : object()) {
    if (member.key == key && !(is_yaml() && member.value.is_null()))
      return SpecNode(document_, &member.value, member.key);
  }
  return std::nullopt;
}

SpecNode SpecNode::required(std::string_view key) const {
  if (const std::optional<SpecNode> member = find(key)) return *member;
  for (const SpecNode& member : members()) {
    if (member.key() == key) member.reject_key("needs a value");
  }
  reject_key(fmt::format("\"{}\" is missing; add it", key));
}

void SpecNode::allow_only(Names keys) const {
  for (const Json::Member& member : object()) {
    if (std::find(keys.begin(), keys.end(), member.key) != keys.end()) continue;
    SpecNode(document_, &member.value, member.key).reject_key("unknown key" + suggest(member.key, keys));
  }
}

std::vector<SpecNode> SpecNode::members() const {
  std::vector<SpecNode> nodes;
  nodes.reserve(object().size());
  for (const Json::Member& member : object()) nodes.push_back({document_, &member.value, member.key});
  return nodes;
}

std::vector<SpecNode> SpecNode::items() const {
  if (!json().is_array()) expected("a list");
  std::vector<SpecNode> nodes;
  nodes.reserve(json().items().size());
  for (const Json& item : json().items()) nodes.push_back({document_, &item, ""});
  return nodes;
}

std::vector<SpecNode> SpecNode::one_or_more() const { return json().is_array() ? items() : std::vector{*this}; }

std::vector<SpecNode> SpecNode::members_of(std::string_view key) const {
  const std::optional<SpecNode> member = find(key);
  return member ? member->members() : std::vector<SpecNode>();
}

std::vector<SpecNode> SpecNode::items_of(std::string_view key) const {
  const std::optional<SpecNode> member = find(key);
  return member ? member->items() : std::vector<SpecNode>();
}

void SpecNode::limit_size(std::size_t least, std::size_t most, std::string_view noun) const {
  if (!json().is_array() && !json().is_object()) return;
  const std::size_t size = json().items().size() + json().members().size();
  if (size < least) reject_key(fmt::format("needs at least {}", count_of(least, noun)));
  if (size > most) reject_key(fmt::format("may hold at most {}", count_of(most, noun)));
}

const std::string& SpecNode::text() const {
  if (!json().is_string()) expected(is_yaml() ? "text (put it in quotes)" : "text");
  if (json().text().empty()) reject("must not be empty");
  return json().text();
}

bool SpecNode::boolean() const {
  if (!json().is_bool()) expected("true or false");
  return json().is_true();
}

double SpecNode::number() const {
  if (!json().is_number()) expected("a number");
  return json().number();
}

double SpecNode::share() const {
  const double value = number();
  if (value > 1 && value <= 100) reject(fmt::format("must be from 0 to 1; for {}% write {:g}", value, value / 100));
  if (value < 0 || value > 1) expected("a number from 0 to 1");
  return value;
}

std::int64_t SpecNode::whole_number(std::int64_t least) const {
  constexpr std::int64_t k_most = 1'000'000'000;
  const double value = number();
  if (value != std::floor(value) || value < static_cast<double>(least) || value > k_most) {
    expected(fmt::format("a whole number from {} to {}", least, k_most));
  }
  return static_cast<std::int64_t>(value);
}

void SpecNode::expect_wording() const {
  if (!json().is_string() && !json().is_array() && !json().is_object()) expected("text");
}

std::size_t SpecNode::index_in(Names names) const {
  const auto found = std::find(names.begin(), names.end(), text());
  if (found == names.end()) reject(fmt::format("\"{}\" is not known here{}", text(), suggest(text(), names)));
  return found - names.begin();
}

}  // namespace riskgate
