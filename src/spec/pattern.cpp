#include "spec/pattern.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "base/error.h"
#include "base/regex.h"
#include "base/text.h"

namespace riskgate {

namespace {

constexpr std::string_view k_everything = R"(\x00-\x{10FFFF})";
constexpr std::string_view k_dot = R"([^\n\r\x{2028}\x{2029}])";
constexpr std::string_view k_spaces =
    R"(\t-\r \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF})";
constexpr std::string_view k_not_spaces =
    R"(\x00-\x08\x0E-\x1F!-\x{9F}\x{A1}-\x{167F}\x{1681}-\x{1FFF}\x{200B}-\x{2027}\x{202A}-\x{202E})"
    R"(\x{2030}-\x{205E}\x{2060}-\x{2FFF}\x{3001}-\x{FEFE}\x{FF00}-\x{10FFFF})";

// RE2 knows general categories by their short names only.
constexpr auto k_categories = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Letter", "L"},
    {"Lowercase_Letter", "Ll"},
    {"Uppercase_Letter", "Lu"},
    {"Mark", "M"},
    {"Number", "N"},
    {"Decimal_Number", "Nd"},
    {"Punctuation", "P"},
    {"Symbol", "S"},
    {"Separator", "Z"},
    {"Control", "Cc"},
});

struct Translation {
  std::string pattern;   // In RE2's syntax.
  std::string required;  // Text that every match holds. May be empty.
};

class Translator {
 public:
  explicit Translator(std::string_view source) : rest_(source) {}

  Translation run() && {
    while (!rest_.empty()) translate_next();
    end_literal();
    if (has_alternatives_) result_.required.clear();
    return std::move(result_);
  }

 private:
  char take() {
    if (rest_.empty()) fail("not a valid pattern (it ends too early)");
    const char c = rest_.front();
    rest_.remove_prefix(1);
    return c;
  }

  void emit(std::string_view text) { result_.pattern += text; }
  void emit(char c) { result_.pattern += c; }

  void translate_next() {
    const char c = take();
    const bool escapes_itself = c == '\\' && !rest_.empty() && contains("^$\\.*+?()[]{}|/-", rest_.front());
    if (escapes_itself) emit('\\');
    if (escapes_itself || !contains("^$\\.*+?()[{|", c)) return literal(escapes_itself ? take() : c);
    if (contains("*?{", c) && !literal_.empty()) literal_.pop_back();
    end_literal();
    switch (c) {
      case '\\': return escape(false);
      case '.': return emit(k_dot);
      case '[': return character_class();
      case '(': return open_group();
      case '{': return repeat_count();
      case ')': --depth_; break;
      case '|': has_alternatives_ |= depth_ == 0; break;
      default: break;
    }
    emit(c);
  }

  void literal(char c) {
    emit(c);
    // A quantifier takes back one byte, so the required text keeps to characters of one byte.
    if (depth_ == 0 && (c & 0x80) == 0) {
      literal_ += c;
    } else {
      end_literal();
    }
  }

  void end_literal() {
    if (literal_.size() > result_.required.size()) result_.required = literal_;
    literal_.clear();
  }

  void repeat_count() {
    const std::size_t end = rest_.find_first_not_of("0123456789,");
    if (end == std::string_view::npos || rest_[end] != '}' || !is_digit(rest_.front())) {
      fail("not a valid pattern (write \\{{ for a brace, and a count as {{2}} or {{0,5}})");
    }
    emit('{');
    emit(take_until(rest_, '}'));
    emit('}');
  }

  void open_group() {
    ++depth_;
    emit("(?:");
    if (!consume_prefix(rest_, "?") || consume_prefix(rest_, ":")) return;
    for (const std::string_view look : {"=", "!", "<=", "<!"}) {
      if (rest_.starts_with(look)) fail("lookaround is not supported; combine conditions with \"all\" and \"not\"");
    }
    if (!consume_prefix(rest_, "<")) fail("flags are not supported; to ignore case, write [Ee][Nn][Vv]");
    take_until(rest_, '>');
  }

  void character_class() {
    const bool negated = consume_prefix(rest_, "^");
    // In JavaScript [] matches nothing and [^] anything.
    const bool empty = rest_.starts_with(']');
    emit(negated != empty ? "[^" : "[");
    if (empty) emit(k_everything);
    for (char c = take(); c != ']'; c = take()) {
      if (c == '\\') {
        escape(true);
        continue;
      }
      if (c == '[') emit('\\');  // RE2 would read [:alpha:] as a class.
      emit(c);
    }
    emit(']');
  }

  void escape(bool in_class) {
    const char c = take();
    if (c == 's' || c == 'S') {
      const std::string_view set = c == 's' ? k_spaces : k_not_spaces;
      return emit(in_class ? std::string(set) : fmt::format("[{}]", set));
    }
    if (c == 'p' || c == 'P') return property(c);
    if (const std::optional<unsigned> code = code_point(c, in_class)) return emit(fmt::format("\\x{{{:X}}}", *code));
    if (is_digit(c) || c == 'k') fail("backreferences are not supported");
    if (is_alpha(c) && !contains("bBdDwWfnrtv", c)) fail("not a valid pattern (JavaScript has no \\{})", c);
    emit('\\');
    emit(c);
  }

  std::optional<unsigned> code_point(char escaped, bool in_class) {
    switch (escaped) {
      case '0': return 0;
      case 'b': return in_class ? std::optional<unsigned>('\b') : std::nullopt;
      case 'c': return static_cast<unsigned char>(take()) % 32;
      case 'x': return hex(2);
      case 'u': return unicode_escape();
      default: return std::nullopt;
    }
  }

  unsigned unicode_escape() {
    if (consume_prefix(rest_, "{")) {
      const unsigned code = hex(rest_.find('}'));
      take();
      return code;
    }
    const unsigned unit = hex(4);
    if (unit < 0xD800 || unit > 0xDBFF || !consume_prefix(rest_, "\\u")) return unit;
    return 0x10000 + ((unit - 0xD800) << 10) + (hex(4) & 0x3FF);
  }

  unsigned hex(std::size_t digits) {
    const std::string_view text = rest_.substr(0, digits);
    unsigned value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, 16);
    if (error != std::errc() || static_cast<std::size_t>(end - text.data()) != digits) {
      fail("not a valid pattern (an escape lacks its hex digits)");
    }
    rest_.remove_prefix(digits);
    return value;
  }

  void property(char letter) {
    if (!consume_prefix(rest_, "{") || !contains(rest_, '}')) fail("not a valid pattern (write \\p{{L}})");
    std::string_view name = take_until(rest_, '}');
    if (contains(name, '=')) take_until(name, '=');
    for (const auto& [long_name, short_name] : k_categories) {
      if (name == long_name) name = short_name;
    }
    emit(fmt::format("\\{}{{{}}}", letter, name));
  }

  std::string_view rest_;
  Translation result_;
  std::string literal_;
  int depth_ = 0;
  bool has_alternatives_ = false;
};

}  // namespace

struct Pattern::State {
  std::string source;
  std::string required;
  std::mutex mutex;
  std::optional<Regex> regex;

  const Regex& compiled() {
    const std::lock_guard lock(mutex);
    if (!regex) regex.emplace(Translator(source).run().pattern);
    return *regex;
  }
};

Pattern::Pattern(std::string_view source) : Pattern(source, Translator(source).run().required) {}

Pattern::Pattern(std::string_view source, std::string_view required) : state_(std::make_shared<State>()) {
  state_->source = source;
  state_->required = required;
}

std::string_view Pattern::required_text() const { return state_->required; }

void Pattern::verify() const { state_->compiled(); }

bool Pattern::found_in(std::string_view text) const {
  return contains(text, state_->required) && state_->compiled().found_in(text);
}

}  // namespace riskgate
