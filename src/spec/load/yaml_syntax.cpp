#include <fmt/core.h>
#include <yaml.h>

#include <algorithm>
#include <map>
#include <new>
#include <set>
#include <utility>

#include "base/text.h"
#include "spec/load/syntax.h"

namespace riskgate {
namespace {

// In bytes, roughly. Aliases of aliases would otherwise grow a small file without bound.
constexpr std::size_t k_alias_budget = 8U << 20;

Position position_of(const yaml_mark_t& mark) { return {mark.line + 1, mark.column + 1}; }

std::string_view view_of(const yaml_char_t* text) { return text != nullptr ? reinterpret_cast<const char*>(text) : ""; }

// Only true and false are booleans: yes, no, on and off stay text.
Json plain_scalar(std::string_view text) {
  if (is_one_of(text, {"", "~", "null", "Null", "NULL"})) return nullptr;
  if (is_one_of(text, {"true", "True", "TRUE"})) return true;
  if (is_one_of(text, {"false", "False", "FALSE"})) return false;
  const std::optional<double> number = parse_number(text);
  return number ? Json(*number) : Json(text);
}

std::string_view advice_for(std::string_view problem, char at) {
  if (at == '\t' || contains(problem, "tab character")) return "; indent with spaces, not tabs";
  if (contains(problem, "escape") || contains(problem, "hexdecimal"))
    return "; put text with backslashes in single quotes";
  if (contains(problem, "mapping values")) return "; check the indentation, and quote text that holds \": \"";
  if (contains(problem, "cannot start any token")) return "; put this text in quotes";
  if (contains(problem, "did not find expected")) return "; check the indentation, quotes and brackets up to here";
  return "";
}

class YamlReader {
 public:
  explicit YamlReader(std::string_view text) : text_(text) {
    if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()), text.size());
  }
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;
  ~YamlReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  PlacedValue whole() {
    next();
    if (next() == YAML_STREAM_END_EVENT) return {};
    next();
    PlacedValue root = node(0);
    next();
    while (next() != YAML_STREAM_END_EVENT) {
      const bool is_blank = event_.type == YAML_DOCUMENT_START_EVENT || event_.type == YAML_DOCUMENT_END_EVENT ||
                            (event_.type == YAML_SCALAR_EVENT && scalar_text().empty());
      if (!is_blank) reject("a second document starts here; keep one spec in a file");
    }
    return root;
  }

 private:
  [[noreturn]] void reject(std::string problem) const {
    throw SyntaxError{position_of(event_.start_mark), std::move(problem)};
  }

  [[noreturn]] void report_parser_error() const {
    const std::string_view problem = parser_.problem != nullptr ? parser_.problem : "out of memory";
    if (parser_.error == YAML_READER_ERROR) {
      throw SyntaxError{position_at(text_, parser_.problem_offset), fmt::format("not valid YAML: {}", problem)};
    }
    // An unclosed quote is noticed only at the end of the file, far from the mistake.
    if (contains(problem, "end of stream")) {
      throw SyntaxError{position_of(parser_.context_mark), "not valid YAML: this quote is never closed"};
    }
    const char at = parser_.buffer.pointer != nullptr ? static_cast<char>(*parser_.buffer.pointer) : ' ';
    throw SyntaxError{position_of(parser_.problem_mark),
                      fmt::format("not valid YAML: {}{}", problem, advice_for(problem, at))};
  }

  yaml_event_type_t next() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) == 0) report_parser_error();
    return event_.type;
  }

  std::string_view scalar_text() const {
    return {reinterpret_cast<const char*>(event_.data.scalar.value), event_.data.scalar.length};
  }

  std::string_view anchor() const {
    if (event_.type == YAML_SCALAR_EVENT) return view_of(event_.data.scalar.anchor);
    return view_of(event_.type == YAML_MAPPING_START_EVENT ? event_.data.mapping_start.anchor
                                                           : event_.data.sequence_start.anchor);
  }

  void limit_depth(int depth) const {
    if (depth > k_deepest_spec) reject(fmt::format("nested more than {} deep", k_deepest_spec));
  }

  // Reads the node that starts at the current event.
  PlacedValue node(int depth) {
    limit_depth(depth);
    if (event_.type == YAML_ALIAS_EVENT) return alias(depth);
    const std::string name(anchor());
    const Position start = position_of(event_.start_mark);
    PlacedValue read = event_.type == YAML_SCALAR_EVENT          ? PlacedValue{scalar()}
                       : event_.type == YAML_MAPPING_START_EVENT ? mapping(depth)
                                                                 : sequence(depth);
    read.place.key = read.place.value = start;
    if (!name.empty()) {
      pay_for_copy(read.value, depth);
      anchors_[name] = read;
    }
    return read;
  }

  PlacedValue alias(int depth) {
    const std::string name(view_of(event_.data.alias.anchor));
    const auto found = anchors_.find(name);
    if (found == anchors_.end()) reject(fmt::format("no anchor named &{}; quote text that starts with *", name));
    pay_for_copy(found->second.value, depth);
    return found->second;
  }

  void pay_for_copy(const Json& value, int depth) {
    limit_depth(depth);
    copied_ += sizeof(PlacedValue) + value.text().size();
    if (copied_ > k_alias_budget) reject(fmt::format("aliases expand to more than {} MB", k_alias_budget >> 20));
    for (const Json& item : value.items()) pay_for_copy(item, depth + 1);
    for (const auto& [key, member] : value.members()) {
      copied_ += key.size();
      pay_for_copy(member, depth + 1);
    }
  }

  Json scalar() const {
    const std::string_view tag = view_of(event_.data.scalar.tag);
    if (!tag.empty() && tag != YAML_STR_TAG) reject("tags are not supported; quote text that starts with !");
    const bool is_plain = tag.empty() && event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    return is_plain ? plain_scalar(scalar_text()) : Json(scalar_text());
  }

  PlacedValue sequence(int depth) {
    PlacedValue list{Json::Array()};
    while (next() != YAML_SEQUENCE_END_EVENT) {
      PlacedValue item = node(depth + 1);
      list.value.push(std::move(item.value));
      list.place.children.push_back(std::move(item.place));
    }
    return list;
  }

  PlacedValue mapping(int depth) {
    PlacedValue map{Json::Object()};
    std::vector<PlacedValue> merged;
    while (next() != YAML_MAPPING_END_EVENT) {
      if (event_.type != YAML_SCALAR_EVENT) reject("a key must be text; quote text that starts with { or [");
      const Json typed_key = scalar();
      std::string key = typed_key.is_bool() ? typed_key.dump() : std::string(scalar_text());
      const Position key_position = position_of(event_.start_mark);
      next();
      PlacedValue member = node(depth + 1);
      member.place.key = key_position;
      if (key == "<<") {
        merged.push_back(std::move(member));
        continue;
      }
      map.value.members().push_back({std::move(key), std::move(member.value)});
      map.place.children.push_back(std::move(member.place));
    }
    if (merged.empty()) return map;
    std::set<std::string> keys;
    for (const Json::Member& member : map.value.members()) keys.insert(member.key);
    for (const PlacedValue& source : merged) merge(map, keys, source.value, source.place);
    return map;
  }

  // `<<: *defaults` adds the keys that the mapping lacks.
  static void merge(PlacedValue& map, std::set<std::string>& keys, const Json& source, const Place& place) {
    if (!source.is_object() && !source.is_array()) throw SyntaxError{place.key, "<< takes a mapping or a list of them"};
    for (std::size_t i = 0; i < place.children.size(); ++i) {
      if (source.is_array()) {
        merge(map, keys, source.items()[i], place.children[i]);
      } else if (keys.insert(source.members()[i].key).second) {
        map.value.members().push_back(source.members()[i]);
        map.place.children.push_back(place.children[i]);
      }
    }
  }

  std::string_view text_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  std::map<std::string, PlacedValue> anchors_;
  std::size_t copied_ = 0;
};

}  // namespace

PlacedValue parse_yaml(std::string_view text) {
  if (text.empty()) return {};
  return YamlReader(text).whole();
}

}  // namespace riskgate
