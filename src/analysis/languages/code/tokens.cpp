#include "analysis/languages/code/tokens.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace riskgate::code {
namespace {

constexpr int k_deepest_string = 16;

bool is_name_char(char c) { return is_word_char(c) || c == '$' || static_cast<unsigned char>(c) > 0x7F; }

class Lexer {
 public:
  Lexer(Language language, std::string_view text) : is_python_(language == Language::python), rest_(text) {}

  Tokens run() {
    if (rest_.starts_with("#!")) skip_line();
    while (!rest_.empty()) step();
    found_.is_sound = found_.is_sound && open_.empty();
    for (const std::size_t place : open_) found_.all[place].partner = found_.all.size();
    found_.all.push_back({.starts_line = true});
    return std::move(found_);
  }

 private:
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
    Token token{kind, std::string(text), std::exchange(starts_line_, false), indent_};
    if (token.opens()) open_.push_back(found_.all.size());
    if (token.closes() && open_.empty()) found_.is_sound = false;
    if (token.closes() && !open_.empty()) {
      found_.all[open_.back()].partner = found_.all.size();
      open_.pop_back();
    }
    found_.all.push_back(std::move(token));
  }

  void add_signs(std::string_view signs) {
    for (const char& sign : signs) add(Token::Kind::sign, {&sign, 1});
  }

  void step() {
    const char first = rest_.front();
    if (first == '\n') {
      start_line();
    } else if (is_space(first)) {
      take(1);
    } else if (first == '\\') {
      take(rest_.starts_with("\\\r\n") ? 3 : 2);
    } else if (rest_.starts_with(is_python_ ? "#" : "//")) {
      skip_line();
    } else if (!is_python_ && consume_prefix(rest_, "/*")) {
      take(rest_.find("*/"));
      take(2);
    } else if (first == '\'' || first == '"' || (first == '`' && !is_python_)) {
      read_string("");
    } else if (is_name_char(first)) {
      read_word();
    } else if (first == '/' && !is_python_ && expects_operand()) {
      read_pattern();
    } else {
      read_sign();
    }
  }

  void start_line() {
    take(1);
    if (is_python_ && !open_.empty()) return;
    starts_line_ = true;
    indent_ = take(rest_.find_first_not_of(" \t")).size();
  }

  void read_word() {
    const std::string_view word = take_name();
    const bool is_prefix = is_python_ && word.size() <= 2 && word.find_first_not_of("rbfuRBFU") == std::string::npos;
    if (is_prefix && (rest_.starts_with('\'') || rest_.starts_with('"'))) return read_string(to_lower(word));
    add(is_digit(word.front()) ? Token::Kind::literal : Token::Kind::name, word);
  }

  void read_sign() {
    for (const std::string_view sign :
         {"===", "!==", "...", "==", "!=", "<=", ">=", "=>", "&&", "||", "??", "+=", "**", ":=", "->", "++", "--"}) {
      if (consume_prefix(rest_, sign)) return add(Token::Kind::sign, sign);
    }
    if (!consume_prefix(rest_, "?.")) return add(Token::Kind::sign, take(1));
    if (!rest_.starts_with('(') && !rest_.starts_with('[')) add_signs(".");
  }

  bool expects_operand() const {
    if (found_.all.empty()) return true;
    const Token& last = found_.all.back();
    return last.kind == Token::Kind::sign ? !last.closes() && !last.is("++") && !last.is("--") : last.is("return");
  }

  void read_pattern() {
    take(1);
    for (bool in_class = false; !rest_.empty() && rest_.front() != '\n';) {
      const char next = take(rest_.front() == '\\' ? 2 : 1).front();
      if (next == '/' && !in_class) break;
      if (next == '[' || next == ']') in_class = next == '[';
    }
    take_name();
    add(Token::Kind::name, "undefined");
  }

  void read_string(std::string_view prefix) {
    const bool is_long = is_python_ && (rest_.starts_with("'''") || rest_.starts_with(R"(""")"));
    const std::string_view quote = take(is_long ? 3 : 1);
    const std::string_view opener = quote == "`" ? "${" : contains(prefix, 'f') ? "{" : "";
    if (is_python_ && !starts_line_ && last_string_end_ == found_.all.size()) add_signs("+");
    if (!opener.empty()) add_signs("(");
    std::string text;
    while (!consume_prefix(rest_, quote)) {
      if (rest_.empty() || (rest_.front() == '\n' && !is_long && quote != "`")) {
        found_.is_sound = false;
        break;
      }
      if (rest_.front() == '\\') {
        text += contains(prefix, 'r') ? take(2) : unescape(take(2));
      } else if (opener == "{" && (rest_.starts_with("{{") || rest_.starts_with("}}"))) {
        text += take(2).front();
      } else if (!opener.empty() && consume_prefix(rest_, opener)) {
        add(Token::Kind::literal, std::exchange(text, {}));
        read_embedded();
      } else {
        text += take(1);
      }
    }
    add(Token::Kind::literal, text);
    if (!opener.empty()) add_signs(")");
    last_string_end_ = found_.all.size();
  }

  // A character given by its number is not worked out.
  static std::string_view unescape(std::string_view escape) {
    if (escape.size() < 2 || contains("'\"`\\$/", escape[1])) return escape.substr(1);
    return escape[1] == 'n' ? "\n" : escape[1] == 't' ? "\t" : escape[1] == '\n' ? "" : escape;
  }

  void read_embedded() {
    add_signs("+(");
    const std::size_t level = open_.size();
    const auto is_over = [&] {
      if (open_.size() > level) return false;
      return rest_.front() == '}' || (is_python_ && contains(":!", rest_.front()) && !rest_.starts_with("!="));
    };
    found_.is_sound = found_.is_sound && depth_ < k_deepest_string;
    ++depth_;
    while (depth_ <= k_deepest_string && !rest_.empty() && !is_over()) step();
    --depth_;
    take(rest_.find('}'));
    take(1);
    add_signs(")+");
  }

  bool is_python_;
  std::string_view rest_;
  Tokens found_;
  std::vector<std::size_t> open_;
  bool starts_line_ = true;
  std::size_t indent_ = 0;
  std::size_t last_string_end_ = std::string::npos;
  int depth_ = 0;
};

}  // namespace

Tokens tokenize(Language language, std::string_view text) { return Lexer(language, text).run(); }

}  // namespace riskgate::code
