#include "analysis/core/stream.h"

#include "base/text.h"

namespace riskgate {

Stream Stream::from(Origin origin) {
  Stream stream = unknown();
  stream.content.origins.push_back(std::move(origin));
  return stream;
}

Stream Stream::derived() const {
  Stream stream = unknown();
  stream.content.origins = content.origins;
  return stream;
}

Stream Stream::reshaped() const {
  Stream stream = derived();
  if (content.known()) stream.content.add_literal(content.text);
  return stream;
}

Values Stream::lines() const {
  if (!items.empty()) return items;
  Values lines;
  if (connected && !content.is_unnamed()) {
    for (const std::string_view line : split_lines(content.text)) lines.push_back(content.with_text(line));
  } else {
    lines.push_back(derived().content);
    lines.back().pattern = true;
  }
  return lines;
}

void Stream::append(Stream other) {
  if (!other.connected) return;
  if (!connected) {
    *this = std::move(other);
    return;
  }
  picked_by.clear();
  if (!items.empty() || !other.items.empty()) {
    if (items.empty()) items = lines();
    for (Value& line : other.lines()) items.push_back(std::move(line));
  }
  if (!content.known() && !content.text.ends_with('\n')) content.text += '\n';
  content.append(other.content);
}

Stream either(Stream first, Stream second) {
  if (first.items.empty() && second.items.empty() && is_same(first.content, second.content)) {
    first.content.add_origins(second.content);
    if (first.picked_by != second.picked_by) first.picked_by.clear();
    return first;
  }
  first.append(std::move(second));
  return first.items.empty() ? first.derived() : std::move(first);
}

}  // namespace riskgate
