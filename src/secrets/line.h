#pragma once

#include <cstddef>
#include <string_view>

#include "base/word_list.h"

namespace riskgate::secrets {

// A program that takes a password after a flag whose name does not say so.
struct PasswordFlag {
  WordList programs;
  std::string_view flag;
  bool attached_only = false;  // After `mysql -p` and a space comes the database.
};

// What a shell would make of a line up to some position. It reads only the lines that it is asked about, and each
// byte once, so positions must not go back.
class ShellLine {
 public:
  explicit ShellLine(std::string_view text) : text_(text) {}

  // In `echo "token=";reboot;echo "x"` the quote after the name closes a string, and what follows is no value.
  bool quote_opens_at(std::size_t at);
  // The quote that is open there, or NUL.
  char quote_at(std::size_t at);
  // Of the command that runs up to `at`. Null when its program has none.
  const PasswordFlag* password_flag_at(std::size_t at);
  // Whether hex digits in that command name a commit, container or the like.
  bool deals_in_ids_at(std::size_t at);

 private:
  void advance_to(std::size_t at);
  void read_word();
  void read_mark(char mark);

  std::string_view text_;
  std::size_t position_ = 0;
  char outer_quote_ = 0;
  bool in_inner_quote_ = false;
  bool deals_in_ids_ = false;
  const PasswordFlag* flag_ = nullptr;
};

}  // namespace riskgate::secrets
