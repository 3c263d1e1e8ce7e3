#include "secrets/line.h"

#include <array>

#include "embedded/redaction_words.h"
#include "secrets/shapes.h"

namespace riskgate::secrets {
namespace {

constexpr auto k_password_flags = std::to_array<PasswordFlag>({
    {embedded::k_attached_p_programs, "-p", true},
    {embedded::k_p_programs, "-p"},
    {embedded::k_u_programs, "-u"},
    {embedded::k_a_programs, "-a"},
    {embedded::k_capital_p_programs, "-P"},
    {embedded::k_w_programs, "-w"},
    {embedded::k_value_programs, "--value"},
    {embedded::k_flagless_programs, ""},
});

}  // namespace

bool ShellLine::quote_opens_at(std::size_t at) {
  advance_to(at);
  return outer_quote_ == 0 || (outer_quote_ != text_[at] && !in_inner_quote_);
}

char ShellLine::quote_at(std::size_t at) {
  advance_to(at);
  return outer_quote_;
}

const PasswordFlag* ShellLine::password_flag_at(std::size_t at) {
  advance_to(at);
  return flag_;
}

bool ShellLine::deals_in_ids_at(std::size_t at) {
  advance_to(at);
  return deals_in_ids_;
}

void ShellLine::advance_to(std::size_t at) {
  for (std::size_t start = at; start > position_; --start) {
    if (text_[start - 1] != '\n' || text_.substr(0, start).ends_with("\\\n")) continue;
    *this = ShellLine(text_);
    position_ = start;
  }
  while (position_ < at) {
    if (k_word.has(text_[position_])) {
      read_word();
    } else {
      read_mark(text_[position_++]);
    }
  }
}

void ShellLine::read_word() {
  const std::size_t start = position_;
  position_ = k_word.skip(text_, start);
  const bool in_path = char_at(text_, start - 1) == '/' && !text_.substr(0, start).ends_with("bin/");
  // As a word of a command, or an item of its list in code.
  const bool ends_word = char_at(text_, position_) == ' ' || text_.substr(position_).starts_with("\", \"-");
  if (in_path || !ends_word || position_ - start < 2 || text_[start] == '-') return;
  const std::string_view word = text_.substr(start, position_ - start);
  deals_in_ids_ = deals_in_ids_ || embedded::k_dealers_in_ids.has(word);
  for (const PasswordFlag& flag : k_password_flags) {
    if (flag.programs.has(word)) flag_ = &flag;
  }
}

void ShellLine::read_mark(char mark) {
  if (mark == '\\' && outer_quote_ != '\'') {
    ++position_;
  } else if (mark == outer_quote_ && mark != 0) {
    outer_quote_ = 0;
    in_inner_quote_ = false;
  } else if ((mark == '"' || mark == '\'') && outer_quote_ == 0) {
    outer_quote_ = mark;
  } else if (mark == '"' || mark == '\'') {
    in_inner_quote_ = !in_inner_quote_;
  } else if (outer_quote_ == 0 && (mark == ';' || mark == '|' || mark == '&')) {
    flag_ = nullptr;
    deals_in_ids_ = false;
  }
}

}  // namespace riskgate::secrets
