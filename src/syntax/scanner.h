#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// What both shells' parsers share: a position in the text, and the limits that keep time, memory and stack bounded.
namespace riskgate::shell {

constexpr std::size_t k_max_depth = 100;
constexpr std::size_t k_max_commands = 200'000;
constexpr std::size_t k_max_pieces = 1'000'000;

// The account of one parse, which the scanners of nested text (backticks, heredocs) share.
struct Progress {
  explicit Progress(std::size_t text_size) : rereads_left(8 * text_size + (1U << 20)) {}

  std::size_t depth = 0;
  std::size_t commands = 0;
  std::size_t pieces = 0;
  std::size_t rereads_left;
  bool has_errors = false;
  std::string limit;
  std::vector<std::string> comments;
};

// Without a BOM or NUL bytes, and with LF line ends if all were CRLF. `storage` holds the result when it differs.
std::string_view clean_source(std::string_view text, std::string& storage);

// Once a limit is passed the text seems to end, so a parser unwinds through its ordinary paths.
class Scanner {
 public:
  Scanner(std::string_view text, Progress& progress) : text_(text), progress_(progress) {}

 protected:
  // One level of nesting, for as long as it lives.
  class Level {
   public:
    explicit Level(Scanner& scanner);
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() { --progress_.depth; }

   private:
    Progress& progress_;
  };

  bool at_end() const { return position_ >= text_.size() || !progress_.limit.empty(); }
  // NUL at the end.
  char peek(std::size_t ahead = 0) const {
    return position_ + ahead < text_.size() && progress_.limit.empty() ? text_[position_ + ahead] : '\0';
  }
  std::string_view rest() const { return at_end() ? std::string_view() : text_.substr(position_); }
  std::string_view since(std::size_t start) const { return text_.substr(start, position_ - start); }
  bool at(std::string_view token) const { return rest().starts_with(token); }
  bool at_any(std::string_view characters) const { return characters.find(peek()) != std::string_view::npos; }

  // Fewer where the text ends first.
  std::string_view take(std::size_t count);
  bool accept(std::string_view token);
  void expect(std::string_view token);
  template <typename Predicate>
  std::string_view take_while(Predicate wanted) {
    const std::string_view text = rest();
    const char* end = text.data();
    for (const char* const last = end + text.size(); end != last && wanted(*end);) ++end;
    return take(static_cast<std::size_t>(end - text.data()));
  }
  // Up to the line break, which stays.
  std::string_view take_line() { return take(rest().find('\n')); }
  // Whether the token occurs after the current character.
  bool occurs_later(std::string_view token);

  void note_error() { progress_.has_errors = true; }
  void note_comment(std::string_view text);
  void count_command();
  void count_piece();
  // Looking ahead and parsing nested text both read bytes again. Counting those keeps the whole parse linear.
  void count_reread(std::size_t bytes);

  std::string_view text_;
  std::size_t position_ = 0;
  Progress& progress_;

 private:
  void stop(std::string_view what, std::size_t limit);
};

}  // namespace riskgate::shell
