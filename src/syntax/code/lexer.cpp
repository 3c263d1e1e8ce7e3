#include "syntax/code/lexer.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/text.h"
#include "base/unicode.h"

namespace riskgate::code {
namespace {

constexpr int k_deepest_string = 16;
constexpr std::size_t k_longest_heredoc_tag = 32;

// A longer sign comes before those that it starts with.
constexpr std::string_view k_long_signs[] = {
    ">>>=", "===", "!==", "...", "**=", "//=", "<<=", ">>=", ">>>", "&&=", "||=", "?\?=", "==", "!=", "<=", ">=", "&&",
    "||",   "??",  "+=",  "-=",  "*=",  "/=",  "%=",  "|=",  "&=",  "^=",  "@=",  "**",   "//", "<<", ">>", "=>"};

bool is_name_char(char c) { return is_word_char(c) || c == '$' || static_cast<unsigned char>(c) > 0x7F; }

class Lexer {
 public:
  Lexer(Language language, std::string_view text) : language_(language), rest_(text) {}

  Tokens run() {
    if (rest_.starts_with("#!")) skip_line();
    start_line();
    while (!rest_.empty()) step();
    if (!open_.empty()) found_.has_errors = true;
    for (const std::size_t place : open_) found_.all[place].partner = found_.all.size();
    found_.all.push_back({.starts_line = true});
    return std::move(found_);
  }

 private:
  bool is_python() const { return language_ == Language::python; }
  bool is_javascript() const { return language_ == Language::javascript; }
  bool is_other() const { return language_ == Language::other; }
  char peek(std::size_t ahead) const { return ahead < rest_.size() ? rest_[ahead] : '\0'; }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_name() {
    return take(static_cast<std::size_t>(std::find_if_not(rest_.begin(), rest_.end(), is_name_char) - rest_.begin()));
  }

  void skip_line() { take(rest_.find('\n')); }

  void add(Token::Kind kind, std::string_view text) {
    found_.all.push_back(
        {kind, std::string(text), std::exchange(starts_line_, false), std::exchange(follows_space_, false), indent_});
  }

  void open(std::string_view bracket) {
    open_.push_back(found_.all.size());
    add(Token::Kind::sign, bracket);
  }

  void close(std::string_view bracket) {
    if (!open_.empty()) {
      last_opened_ = open_.back();
      found_.all[last_opened_].partner = found_.all.size();
      open_.pop_back();
    }
    add(Token::Kind::sign, bracket);
  }

  void step() {
    const char first = rest_.front();
    if (is_space(first)) {
      follows_space_ = true;
      if (take(1) == "\n") start_line();
    } else if (is_digit(first) || (first == '.' && is_digit(peek(1)))) {
      read_number();
    } else if (is_name_char(first) || (first == '#' && is_javascript())) {
      read_word();
    } else if (first == '\\' && is_python()) {
      take(peek(1) == '\r' ? 3 : 2);
    } else if (first == '#' || (rest_.starts_with("//") && !is_python())) {
      skip_line();
    } else if (!is_python() && consume_prefix(rest_, "/*")) {
      if (contains(take(rest_.find("*/")), '\n')) starts_line_ = true;
      if (take(2).empty()) found_.has_errors = true;
    } else if (first == '\'' || first == '"' || (first == '`' && !is_python())) {
      read_string("");
    } else if (first == '/' && is_javascript() && expects_operand()) {
      read_regex();
    } else if (!is_other() || !read_heredoc()) {
      read_sign();
    }
  }

  void start_line() {
    if (is_python() && !open_.empty()) return;
    if (is_python() && !starts_line_) add(Token::Kind::sign, "\n");
    starts_line_ = true;
    indent_ = take(rest_.find_first_not_of(" \t")).size();
  }

  void read_number() {
    std::string number(take_name());
    if (peek(0) == '.' && peek(1) != '.') number += take(1);
    number += take_name();
    const bool has_exponent = to_lower(number.back()) == 'e' && !contains(number, 'x') && contains("+-", peek(0));
    if (has_exponent) number += take(1);
    add(Token::Kind::number, number += take_name());
  }

  void read_word() {
    consume_prefix(rest_, "#");
    const std::string_view word = take_name();
    const bool is_prefix = is_python() && word.size() <= 2 && word.find_first_not_of("rbfuRBFU") == std::string::npos;
    if (is_prefix && contains("'\"", peek(0))) return read_string(to_lower(word));
    add(Token::Kind::name, word);
  }

  void read_sign() {
    if (contains("([{", rest_.front())) return open(take(1));
    if (contains(")]}", rest_.front())) return close(take(1));
    const auto accept = [&](std::string_view sign) {
      const bool is_next = consume_prefix(rest_, sign);
      if (is_next) add(Token::Kind::sign, sign);
      return is_next;
    };
    if (contains("=.*/<>&|?", peek(1)) && std::any_of(std::begin(k_long_signs), std::end(k_long_signs), accept)) return;
    if (is_javascript() ? accept("++") || accept("--") : accept("->") || accept(":=")) return;
    if (is_other() && accept("::")) return;
    // a?.b is read as a.b, and a?.(b) as a(b).
    if (rest_.starts_with("?.") && !is_digit(peek(2))) {
      take(contains("([", peek(2)) ? 2 : 1);
    } else {
      add(Token::Kind::sign, take(1));
    }
  }

  // Whether a slash here starts a regular expression, and is no division.
  bool expects_operand() const {
    if (found_.all.empty()) return true;
    const Token& last = found_.all.back();
    if (last.is(")")) return last_opened_ > 0 && found_.all[last_opened_ - 1].is_any({"if", "while", "for"});
    if (last.is("}")) return starts_line_;
    if (last.is("!")) return last.follows_space || found_.all.size() == 1 || !is_name_char(*(rest_.data() - 2));
    if (last.kind == Token::Kind::sign) return !last.is_any({"]", "`", "++", "--", "<"});
    return last.is_any({"return", "typeof", "case", "in", "of", "else", "void", "yield", "await", "throw"});
  }

  void read_regex() {
    take(1);
    for (bool in_class = false; !rest_.empty() && rest_.front() != '\n' && (in_class || rest_.front() != '/');) {
      const char next = take(rest_.front() == '\\' ? 2 : 1).front();
      if (next == '[' || next == ']') in_class = next == '[';
    }
    if (!consume_prefix(rest_, "/")) found_.has_errors = true;
    take_name();
    add(Token::Kind::regex, "");
  }

  // Ruby's <<~SQL and PHP's <<<SQL.
  bool read_heredoc() {
    if (!rest_.starts_with("<<") || !contains("~-<", peek(2))) return false;
    take(contains("'\"", peek(3)) ? 4 : 3);
    const std::string_view tag = take_name().substr(0, k_longest_heredoc_tag);
    if (tag.empty()) return true;
    // The rest of the line is dropped, but for the brackets that it closes.
    const std::string_view line = take(rest_.find('\n'));
    add(Token::Kind::string, take(rest_.find(tag)));
    take(tag.size());
    for (auto count = std::count(line.begin(), line.end(), ')'); count > 0; --count) close(")");
    return true;
  }

  void read_string(std::string_view prefix) {
    const bool is_long = !is_javascript() && (rest_.starts_with("'''") || rest_.starts_with(R"(""")"));
    // In other languages, a lone apostrophe is more often prose or a lifetime than the start of several lines.
    const bool spans_lines = is_long || peek(0) == '`' || (is_other() && (peek(0) == '"' || peek(1) == '\n'));
    const std::string_view quote = take(is_long ? 3 : 1);
    const bool has_code = contains(prefix, 'f') || (quote == "`" && is_javascript());
    if (has_code) open("`");
    std::string text;
    while (!consume_prefix(rest_, quote)) {
      if (rest_.empty() || (rest_.front() == '\n' && !spans_lines)) {
        found_.has_errors = true;
        break;
      }
      if (rest_.front() == '\\') {
        const bool precedes_code = has_code && is_python() && contains("{}", peek(1));
        text += precedes_code || contains(prefix, 'r') ? std::string(take(precedes_code ? 1 : 2)) : take_escape();
      } else if (has_code && is_python() && (rest_.starts_with("{{") || rest_.starts_with("}}"))) {
        text += take(2).front();
      } else if (has_code && consume_prefix(rest_, is_python() ? "{" : "${")) {
        add(Token::Kind::string, std::exchange(text, {}));
        read_embedded();
      } else {
        text += take(1);
      }
    }
    add(Token::Kind::string, text);
    if (has_code) close("`");
  }

  std::string take_escape() {
    const std::string_view escape = take(rest_.starts_with("\\\r\n") ? 3 : 2);
    const char letter = escape.back();
    if (letter == '\n') return "";
    if (const std::size_t place = std::string_view("nrt").find(letter); place != std::string_view::npos) {
      return {"\n\r\t"[place]};
    }
    const std::string_view digits = rest_.substr(0, letter == 'x' ? 2 : 4);
    unsigned code = 0;
    const bool is_code = contains("xu", letter) && !digits.empty() &&
                         std::from_chars(digits.begin(), digits.end(), code, 16).ptr == digits.end();
    if (!is_code) return std::string(contains("'\"`\\$/", letter) ? escape.substr(1) : escape);
    take(digits.size());
    std::string character;
    append_utf8(character, code);
    return character;
  }

  // The code in a string, after its opening brace. Python may add `=`, a conversion and a format, which may hold more.
  void read_embedded() {
    open("(");
    const std::size_t level = open_.size();
    const auto is_over = [&] {
      if (open_.size() > level) return false;
      return peek(0) == '}' || (is_python() && (peek(0) == ':' || (contains("!=", peek(0)) && peek(1) != '=')));
    };
    if (++depth_ > k_deepest_string) found_.has_errors = true;
    while (depth_ <= k_deepest_string && !rest_.empty() && !is_over()) step();
    close(")");
    while (!rest_.empty() && !consume_prefix(rest_, "}")) {
      if (take(1) == "{" && depth_ <= k_deepest_string) read_embedded();
    }
    --depth_;
  }

  Language language_;
  std::string_view rest_;
  Tokens found_;
  std::vector<std::size_t> open_;
  std::size_t last_opened_ = 0;  // The partner of the latest closing bracket.
  bool starts_line_ = true;
  bool follows_space_ = false;
  std::size_t indent_ = 0;
  int depth_ = 0;
};

}  // namespace

bool Token::is_any(std::initializer_list<std::string_view> words) const {
  return kind != Kind::string && is_one_of(text, words);
}

Tokens tokenize(Language language, std::string_view text) { return Lexer(language, without_bom(text)).run(); }

}  // namespace riskgate::code
