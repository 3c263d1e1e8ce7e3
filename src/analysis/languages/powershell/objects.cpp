// PowerShell's objects as values, and as the streams that commands share.
#include <algorithm>
#include <iterator>
#include <utility>

#include "analysis/languages/powershell/walker.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

// Longer text is a file's content, and no list of paths.
constexpr std::size_t k_longest_list = 65'536;

struct BooleanMark : Block {};
struct OneStringMark : Block {};

// Values are the same only if their blocks are, so there is one of each.
template <typename Mark>
Value marked(const Value& value) {
  static const Mark k_mark;
  return value.with_block({std::shared_ptr<const Block>(), &k_mark});
}

Value path_property(const Value& path, std::string_view name) {
  const std::size_t slash = path.text.find_last_of("/\\");
  const std::string_view whole = path.text;
  const std::string_view last = whole.substr(slash + 1);
  if (name == "name") return path.with_text(last);
  if (name == "basename") return path.with_text(last.substr(0, last.rfind('.')));
  return path.with_text(slash == std::string::npos ? "." : whole.substr(0, std::max<std::size_t>(slash, 1)));
}

Value one_property_of(Value object, std::string_view name) {
  if (const Value* entry = object.field(name)) return *entry;
  if (is_one_of(name, {"fullname", "path", "pspath", "providerpath", "guid"})) return object;
  if (is_one_of(name, {"length", "count", "exists", "statuscode", "exitcode", "lastwritetime", "linenumber"})) {
    return Value::unknown();
  }
  const bool is_of_path = is_one_of(name, {"name", "basename", "parent", "directory", "directoryname", "psparentpath"});
  if (is_of_path && !object.starts_unknown()) return path_property(object, name);
  Value part = derived_from({std::move(object)});
  if (is_one_of(name, {"name", "key", "keys", "filename"})) {
    for (Origin& origin : part.origins) origin.facts.add(Fact::names);
  }
  return part;
}

}  // namespace

Value boolean(bool truth) { return marked<BooleanMark>(Value::of(truth ? "$true" : "$false")); }
bool is_boolean(const Value& value) { return value.as<BooleanMark>() != nullptr; }
Value as_one_string(const Value& text) { return marked<OneStringMark>(text); }
bool is_one_string(const Value& value) { return value.as<OneStringMark>() != nullptr; }

Stream stream_of(Values values) {
  Stream stream = Stream::of(join_values(values, "\n"));
  if (values.empty()) return stream;
  if (stream.content.pattern) {
    stream = stream.reshaped();
  } else if (!stream.content.is_unnamed()) {
    stream.content.text += '\n';
  }
  if (values.size() > 1 || values.front().text.size() <= k_longest_list) stream.items = std::move(values);
  return stream;
}

Values items_of(const Stream& stream) {
  if (!stream.connected) return {};
  if (stream.items.empty()) {
    const bool has_lines = stream.content.known() && stream.content.text.size() <= k_longest_list;
    return has_lines ? stream.lines() : Values{stream.content};
  }
  Values items = stream.items;
  // Text that was mixed in with the items must not lose its secrets.
  items.front().add_origins(stream.content);
  return items;
}

Values property_of(Values objects, std::string_view name) {
  const std::string lower = to_lower(name);
  if (lower == "count") return {Value::unknown()};
  Values properties;
  for (Value& object : objects) append(properties, one_property_of(std::move(object), lower).items());
  return properties;
}

}  // namespace riskgate::powershell
