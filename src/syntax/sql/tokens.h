#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace riskgate::sql {

// MySQL differs in its comments and escapes.
enum class Language : std::uint8_t { sql, mysql };

struct Token {
  enum class Kind : std::uint8_t {
    end,
    word,
    name,    // A quoted identifier, without its quotes.
    string,  // Without its quotes.
    number,
    symbol,   // One character.
    command,  // A line for the client itself: \i file, .read file.
  };
  Kind kind = Kind::end;
  std::string_view text;

  // The keywords are in lower case, with a space between them.
  bool is(std::string_view keywords) const;
  bool is(char symbol) const { return kind == Kind::symbol && text.front() == symbol; }
  bool is_identifier() const { return kind == Kind::word || kind == Kind::name; }
};

// Tokens that read as the end wherever there are none, so that a rule can look around freely.
class Tokens {
 public:
  explicit Tokens(std::span<const Token> tokens) : tokens_(tokens) {}
  Token operator[](std::size_t at) const { return at < tokens_.size() ? tokens_[at] : Token(); }
  std::size_t size() const { return tokens_.size(); }
  Tokens part(std::size_t start, std::size_t end) const { return Tokens(tokens_.subspan(start, end - start)); }
  auto begin() const { return tokens_.begin(); }
  auto end() const { return tokens_.end(); }

 private:
  std::span<const Token> tokens_;
};

// Skips white space and comments.
class Lexer {
 public:
  Lexer(std::string_view text, Language language) : rest_(text), language_(language) {}

  Token next();
  // Whether a literal or comment ran to the end of the text, and so may hide something.
  bool ended_early() const { return ended_early_; }

 private:
  void skip_blanks();
  bool starts_client_command() const;
  std::string_view take(std::size_t size);
  std::string_view take_through(std::size_t opener_size, std::string_view closer);
  std::string_view take_quoted(bool has_escapes);
  Token next_in_sql();

  Token next_plain();

  std::string_view rest_;
  Language language_;
  bool at_line_start_ = true;
  bool at_statement_start_ = true;
  bool after_escape_prefix_ = false;
  bool ended_early_ = false;
};

}  // namespace riskgate::sql
