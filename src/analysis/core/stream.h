#pragma once

#include <string>
#include <utility>

#include "analysis/core/value.h"

namespace riskgate {

// What a command reads or prints. The default is no stream at all.
struct Stream {
  bool connected = false;
  Value content;
  Values items;           // Its lines, when they are paths or patterns that the content does not spell out.
  std::string picked_by;  // The pattern of the search that has just picked all its lines, if any.

  static Stream of(Value content) { return {true, std::move(content)}; }
  static Stream of_items(Values items) { return {true, Value::unknown(), std::move(items)}; }
  static Stream unknown() { return of(Value::unknown()); }
  static Stream from(Origin origin);

  // Text made from this stream in a way that we do not follow.
  Stream derived() const;
  // The same, from a filter that keeps what the text says. It remembers a short literal.
  Stream reshaped() const;
  // Its items, else its lines, else one unknown pattern.
  Values lines() const;
  void append(Stream other);
};

// The output of one of two runs of a command.
Stream either(Stream first, Stream second);

}  // namespace riskgate
