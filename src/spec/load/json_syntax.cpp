#include "base/json_outline.h"
#include "spec/load/syntax.h"

namespace riskgate {
namespace {

// Turns offsets into positions in one pass over the text, so they must come in order.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(text) {}

  Position move_to(std::size_t offset) {
    for (const char c : text_.substr(at_, offset - at_)) {
      if (c == '\n') {
        position_ = {position_.line + 1, 1};
      } else if ((c & 0xC0) != 0x80) {
        ++position_.column;
      }
    }
    at_ = offset;
    return position_;
  }

 private:
  std::string_view text_;
  std::size_t at_ = 0;
  Position position_;
};

Place place_of(const JsonSpan& span, Cursor& cursor) {
  Place place{cursor.move_to(span.start), cursor.move_to(span.open)};
  for (const JsonSpan& child : span.children) place.children.push_back(place_of(child, cursor));
  return place;
}

}  // namespace

Position position_at(std::string_view text, std::size_t offset) { return Cursor(text).move_to(offset); }

Place locate_json(std::string_view text) try {
  Cursor cursor(text);
  return place_of(span_of_json(text, k_deepest_spec), cursor);
} catch (const JsonMistake& mistake) {
  throw SyntaxError{position_at(text, mistake.offset), mistake.problem};
}

}  // namespace riskgate
