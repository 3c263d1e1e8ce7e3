#include "secrets/line.h"

#include <array>

#include "secrets/names.h"
#include "secrets/shapes.h"

namespace riskgate::secrets {
namespace {

// For text that is not run, such as a comment or a manual. What runs is read by config/commands/passwords.cmd.
constexpr auto k_password_flags = std::to_array<PasswordFlag>({
    {" mysql mysqldump mysqladmin mysqlimport mysqlsh mariadb mariadb-dump 7z 7za unrar ", "-p", true},
    {" sshpass login mongo mongosh mongodump mongorestore cqlsh twine ", "-p"},
    {" curl http https xh ", "-u"},
    {" redis-cli valkey-cli ", "-a"},
    {" sqlcmd bcp zip unzip mosquitto_pub mosquitto_sub ipmitool ", "-P"},
    {" ldapsearch ldapadd ldapmodify add-generic-password ", "-w"},
    {" secret put-parameter ", "--value"},  // Or another flag that gives a secret store its value.
    {" ssh scp sftp rsync mkdir ", ""},     // These end the reach of sshpass.
});

constexpr std::string_view k_dealers_in_ids =
    " git gh glab hg jj docker podman nerdctl crictl kubectl restic volume volumes namespace namespaces commit "
    "commits ";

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
  deals_in_ids_ = deals_in_ids_ || is_listed(word, k_dealers_in_ids);
  for (const PasswordFlag& flag : k_password_flags) {
    if (is_listed(word, flag.programs)) flag_ = &flag;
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
