#include "secrets/secrets.h"

#include <algorithm>
#include <optional>

#include "embedded/redaction_words.h"
#include "secrets/cues.h"
#include "secrets/data.h"
#include "secrets/ids.h"
#include "secrets/line.h"
#include "secrets/names.h"
#include "secrets/phrases.h"
#include "secrets/shapes.h"
#include "secrets/values.h"

namespace riskgate {
namespace secrets {
namespace {

constexpr std::size_t k_longest_glue = 80;
constexpr int k_most_names_in_a_value = 8;
constexpr std::size_t k_longest_authority = 512;

struct Operator {
  Joint joint;
  std::size_t value_at;
};

bool is_local_or_sample_host(std::string_view host) {
  host = host.substr(0, host.find(':'));
  return !contains(host, '.') || host.starts_with("127.") || host == "0.0.0.0" || host == "host.docker.internal" ||
         host == "example.com" || host.ends_with(".test");
}

// Goes through the text once, and looks at the words around each cue. A word may be a secret itself, or announce one.
class Scanner {
 public:
  Scanner(std::string_view text, Reading reading) : text_(text), reading_(reading), line_(text) {}

  std::vector<Secret> run() {
    for (std::size_t position = 0; position < text_.size();) {
      const Stretch stretch = next_cue(text_, position, reading_);
      position = stretch.start;
      while (position < stretch.end) position = read_word(position);
    }
    return std::move(found_);
  }

 private:
  std::string_view word() const { return text_.substr(start_, end_ - start_); }
  char at(std::size_t position) const { return char_at(text_, position); }
  bool follows(std::size_t position, std::string_view part) const {
    return position <= text_.size() && text_.substr(position).starts_with(part);
  }

  // Returns where to go on.
  std::size_t read_word(std::size_t from) {
    start_ = k_word.find(text_, from);
    end_ = k_word.skip(text_, start_);
    const std::optional<Secret> secret = secret_at_word();
    if (secret) found_.push_back(*secret);
    if (reading_ == Reading::command) return secret ? secret->offset + secret->length : end_;
    // What was taken for a value may hold the real name: password: ENV["DB_PASSWORD"] || "x"
    read_phrase();
    return secret && secret->offset <= start_ ? std::max(end_, secret->offset + secret->length) : end_;
  }

  std::optional<Secret> secret_at_word() {
    if (end_ - start_ < 2) return std::nullopt;
    const char next = at(end_);
    if (end_ - start_ >= k_shortest_token || next == '.') {
      if (const auto token = token_in_word()) return token;
    }
    if (next == ':' && follows(end_, "://")) return reading_ == Reading::data ? whole_url_password() : url_password();
    if (text_[start_] == '-') {
      if (const auto secret = after_flag()) return secret;
    }
    if (word() == "echo") return piped_password();
    if (const auto secret = after_name()) return secret;
    return end_ - start_ >= k_shortest_blob || next == '/' || next == '+' ? blob() : std::nullopt;
  }

  // The words between a phrase's start and its value are still to be read, so this moves neither us nor `line_`.
  void read_phrase() {
    const auto add = [this](Holds holds, std::optional<std::size_t> value_at) {
      if (!value_at) return;
      ShellLine own_line(text_.substr(*value_at));
      Value value = read_whole_value(text_.substr(*value_at), 0, own_line);
      value.offset += *value_at;
      if (is_block_scalar(*value_at)) value = {*value_at, rest_of_line(*value_at), true, '\n', true};
      if (at(*value_at - 1) == '>' || at(*value_at - 1) == '[') value.text = before_markup(value.text);
      if (value.text.ends_with("\\r")) value.text.remove_suffix(2);
      if (const auto secret = secret_in_value("VALUE", holds, Joint::tight, value)) found_.push_back(*secret);
    };
    if (end_ - start_ < 2 || is_own_mark()) return;
    add(Holds::password, password_argument(text_, start_, end_));
    if (const Holds holds = what_name_may_hold(word()); holds >= Holds::token)
      add(holds, distant_value(text_, start_, end_));
    if (word() == "tcp" && at(start_ - 1) == '@' && at(end_) == '(') add_dsn_password();
  }

  // After YAML's `password: |`, all of the next line is the value.
  bool is_block_scalar(std::size_t value_at) const {
    return is_one_of(trim(text_.substr(end_, value_at - end_)), {": |", ": |-", ": >", ": >-"});
  }

  std::string_view rest_of_line(std::size_t from) const {
    const std::string_view rest = text_.substr(from, k_longest_value);
    return rest.substr(0, rest.find_first_of("\r\n"));
  }

  static std::string_view before_markup(std::string_view value) {
    return value.substr(0, std::min(value.find("</"), value.find("]]>")));
  }

  // Go's drivers: user:password@tcp(host)/name
  void add_dsn_password() {
    const std::size_t sign = start_ - 1, reach = std::min(sign, k_longest_authority);
    std::string_view login = text_.substr(sign - reach, reach);
    login.remove_prefix(login.find_last_of(" \t\n") + 1);
    const std::size_t scheme = login.find("://");
    const std::size_t colon = login.find(':', scheme == std::string_view::npos ? 0 : scheme + 1);
    if (colon == std::string_view::npos || is_placeholder(login.substr(colon + 1))) return;
    const std::size_t size = login.size() - colon - 1;
    found_.push_back({sign - size, size, "password in a URL"});
  }

  // People do not encode the `/`, `#` or quote in a password.
  std::optional<Secret> whole_url_password() const {
    const std::size_t start = end_ + 3;
    std::string_view rest = text_.substr(start, k_longest_authority);
    rest = rest.substr(0, std::min(rest.find_first_of(" \t\r\n"), rest.find("://")));
    const std::size_t colon = CharSet::alnum_and("_-.%+@$").skip(rest, 0), sign = rest.rfind('@');
    if (colon > sign && looks_like_password(rest.substr(0, sign))) return Secret{start, sign, "token in a URL"};
    if (char_at(rest, colon) != ':' || sign == std::string_view::npos || sign < colon) return std::nullopt;
    const std::string_view password = rest.substr(colon + 1, sign - colon - 1);
    const std::size_t digits = k_digits.skip(password, 0);
    const bool is_port = digits >= 2 && contains(is_jumbled(password) ? "/?" : "/?\"',;", char_at(password, digits));
    if (is_port || is_placeholder(password)) return std::nullopt;
    return Secret{start + colon + 1, password.size(), "password in a URL"};
  }

  // A token may be glued to an escape, a flag or a name: \nghp_..., %3Dghp_..., -pghp_..., KEY_ghp_...
  std::optional<Secret> token_in_word() const {
    const char before = at(start_ - 1);
    const std::size_t glued = start_ + (before == '\\' ? 1 : before == '%' || text_[start_] == '-' ? 2 : 0);
    for (std::size_t i = start_; i < std::min(end_, start_ + k_longest_glue); ++i) {
      if (i != start_ && i != glued && text_[i - 1] != '-' && text_[i - 1] != '_') continue;
      if (const auto token = provider_token_at(text_, i)) return token;
    }
    return std::nullopt;
  }

  std::optional<Secret> url_password() {
    constexpr CharSet k_authority_ends = CharSet::of(" \t\r\n\"'`/\\<>");
    constexpr CharSet k_operators = CharSet::of(";&|()");
    const std::size_t start = end_ + 3;
    const std::string_view rest = text_.substr(start, k_longest_authority);
    const std::string_view authority = rest.substr(0, k_authority_ends.find(rest, 0));
    const std::size_t colon = authority.find(':'), sign = authority.rfind('@');
    if (sign == std::string_view::npos || colon > sign) return std::nullopt;
    const std::string_view password = authority.substr(colon + 1, sign - colon - 1);
    if (stands_for_something_else(password) || contains(password, "$(")) return std::nullopt;
    if (k_operators.occurs_in(authority.substr(0, sign)) && line_.quote_at(start) == 0) return std::nullopt;
    const bool certain = password.size() >= 6 && password != authority.substr(0, colon) && !looks_made_up(password) &&
                         !is_local_or_sample_host(authority.substr(sign + 1));
    return Secret{start + colon + 1, password.size(), "password in a URL", certain};
  }

  std::optional<Secret> after_flag() {
    const std::string_view flag = word();
    if (flag.ends_with("-----BEGIN")) return private_key_at(text_, end_ - 10);
    const bool gives_value = is_one_of(flag, {"-b", "--body", "--value", "--from-literal"});
    if (!gives_value && !contains("paPwu", flag[1]) && !is_one_of(flag, {"--user", "--proxy-user", "--auth"}))
      return std::nullopt;
    const PasswordFlag* known = line_.password_flag_at(start_);
    if (known == nullptr || known->flag.empty()) return std::nullopt;
    if (gives_value) return known->flag == "--value" ? stored_value() : std::nullopt;
    if (known->flag == "-u") return user_and_password();
    if (!flag.starts_with(known->flag)) return std::nullopt;
    if (embedded::k_flags_like_p.has(flag)) return std::nullopt;
    const std::size_t attached = start_ + known->flag.size();
    const std::size_t value_at = known->attached_only ? attached : k_blanks.skip(text_, attached);
    return secret_in_value(flag, Holds::password, Joint::tight, read_value_at(value_at));
  }

  // gh secret set NAME --body hunter2, kubectl create secret generic db --from-literal=NAME=hunter2
  std::optional<Secret> stored_value() {
    Value value = read_value_at(at(end_) == '=' ? end_ + 1 : k_blanks.skip(text_, end_));
    if (word() == "--from-literal") {
      const std::size_t sign = value.text.find('=');
      if (sign == std::string_view::npos) return std::nullopt;
      const std::size_t start = value.offset + sign + 1;
      value = value.quoted ? Value{start, value.text.substr(sign + 1), true, value.next} : read_value_at(start);
    }
    std::optional<Secret> secret = secret_in_value(word(), Holds::password, Joint::tight, value);
    // These stores hold plain settings too.
    if (secret && word() != "--body") secret->certain = provider_token_at(text_, value.offset).has_value();
    return secret;
  }

  std::optional<Secret> user_and_password() {
    const std::size_t flag_end = text_[start_ + 1] == '-' ? end_ : start_ + 2;
    const Value both = read_value_at(at(flag_end) == '=' ? flag_end + 1 : k_blanks.skip(text_, flag_end));
    const std::size_t colon = both.text.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const Value password{both.offset + colon + 1, both.text.substr(colon + 1), true, 0, both.whole};
    return secret_in_value(word(), Holds::password, Joint::tight, password);
  }

  // echo hunter2 | sudo -S make install
  std::optional<Secret> piped_password() {
    constexpr std::size_t k_reach = 120;
    const Value value = read_value_at(k_blanks.skip(text_, end_));
    const std::size_t pipe = k_blanks.skip(text_, value.offset + value.text.size() + (value.quoted ? 1 : 0));
    if (at(pipe) != '|') return std::nullopt;
    std::string_view reader = text_.substr(pipe + 1, k_reach);
    reader = reader.substr(0, reader.find_first_of(";|&\n"));
    const bool reads_password =
        contains(reader, "sudo -S") || contains(reader, "--password-stdin") || contains(reader, "--with-token");
    return reads_password ? secret_in_value("ECHO", Holds::password, Joint::tight, value) : std::nullopt;
  }

  std::optional<Secret> after_name() {
    const std::optional<Operator> joint = operator_after_name();
    if (!joint) return std::nullopt;
    const std::string_view name = word();
    if (joint->joint == Joint::none && equals_ignoring_case(name, "bearer")) return bearer_token(joint->value_at);
    if (name == "BY" || name == "by") return identified_by(joint->value_at);
    const Holds holds = what_name_may_hold(name);
    if (holds == Holds::nothing || holds == Holds::address || is_own_mark()) return std::nullopt;
    Value value = read_value_at(joint->value_at);
    // A text that starts with NAME=VALUE is a setting, and no code.
    if (value.whole && joint->joint == Joint::tight && name_starts_text()) value.quoted = true;
    if (const auto secret = after_scheme(name, value)) return secret;
    std::optional<Secret> secret = secret_in_value(name, holds, joint->joint, value);
    if (!secret) return std::nullopt;
    secret->certain = secret->certain && what_name_holds(name) == holds;
    // The provider's format says more about it than its name does.
    if (const auto token = provider_token_at(text_, value.offset); token && token->offset == value.offset) {
      secret = Secret{value.offset, std::max(token->length, secret->length), token->kind, token->certain};
    }
    return secret;
  }

  bool name_starts_text() const {
    constexpr CharSet k_dotted_name = CharSet::alnum_and("_-.");
    return start_ < k_longest_glue && k_dotted_name.covers(text_.substr(0, start_));
  }

  bool is_own_mark() const {
    return at(start_ - 1) == '[' && at(end_) == ']' && is_one_of(word(), {"SECRET", "PRIVATE_KEY"});
  }

  // Authorization: Basic dXNlcjpwdw==
  std::optional<Secret> after_scheme(std::string_view name, const Value& value) {
    const std::string_view scheme = value.text.substr(0, value.text.find(' '));
    if (!embedded::k_authorization_schemes.has(scheme)) return std::nullopt;
    const std::size_t value_at = k_blanks.skip(text_, value.offset + scheme.size());
    return secret_in_value(name, Holds::token, Joint::tight, as_literal(value_at));
  }

  std::optional<Secret> bearer_token(std::size_t value_at) {
    const Value value = as_literal(value_at);
    if (value.text.size() < 16 && !k_digits.occurs_in(value.text)) return std::nullopt;  // "Bearer authentication"
    return secret_in_value(word(), Holds::token, Joint::tight, value);
  }

  std::optional<Secret> identified_by(std::size_t value_at) {
    if (start_ < 11 || !equals_ignoring_case(text_.substr(start_ - 11, 11), "identified ")) return std::nullopt;
    const Value value = read_value_at(value_at);
    return value.quoted ? secret_in_value(word(), Holds::password, Joint::tight, value) : std::nullopt;
  }

  // In `key:key:key:...` each name's value holds all the others, and reading them all would take quadratic time.
  Value read_value_at(std::size_t position) {
    names_in_value_ = position < value_end_ ? names_in_value_ + 1 : 0;
    if (names_in_value_ > k_most_names_in_a_value) return {position};
    const auto read = reading_ == Reading::data ? read_whole_value : read_value;
    const Value value = read(text_, position, line_);
    value_end_ = value.offset + value.text.size();
    return value;
  }

  Value as_literal(std::size_t value_at) {
    Value value = read_value_at(value_at);
    value.quoted = true;
    return value;
  }

  std::optional<Operator> operator_after_name() const {
    constexpr CharSet k_name_closers = CharSet::of("\"'\\]");
    constexpr CharSet k_loose_gap = CharSet::of(" \t,>");
    const std::size_t closed = k_name_closers.skip(text_, end_);
    const std::size_t sign = k_blanks.skip(text_, closed + (follows(closed, "[]") ? 2 : 0));
    const char first = at(sign), second = at(sign + 1);
    if (first == '=' && second != '=') {
      if (second == '>') return Operator{Joint::loose, k_blanks.skip(text_, sign + 2)};
      // In `TOKEN= reboot` the value is empty.
      return sign == end_ ? Operator{Joint::tight, sign + 1} : Operator{Joint::loose, k_blanks.skip(text_, sign + 1)};
    }
    // ${NAME:-default}, ${NAME:=default}, and Spring's ${name:default}
    if (first == ':' && second == '-') return Operator{Joint::tight, sign + 2};
    if (first == ':' && second != '?' && second != '+' && follows(start_ - 2, "${") && !is_digit(second)) {
      return Operator{Joint::tight, sign + (second == '=' ? 2 : 1)};
    }
    if (first == '?' && second == '=') return Operator{Joint::loose, k_blanks.skip(text_, sign + 2)};
    if (first == ':' && second == '=') return Operator{Joint::loose, k_blanks.skip(text_, sign + 2)};
    // A word that starts so is a header.
    const bool is_header = reading_ == Reading::data && start_ == 0 && first == ':' && !contains(text_, '\n');
    if (is_header && second == ' ' && what_name_holds(word()) == Holds::token) return Operator{Joint::tight, sign + 2};
    if (first == ':' && second != ':') return Operator{Joint::loose, past_type(k_blanks.skip(text_, sign + 1))};
    if (text_[start_] == '-' && closed == end_ && sign > closed) return Operator{Joint::tight, sign};
    const bool is_tag = at(start_ - 1) == '<' && first == '>';
    const bool is_argument = closed > end_ && first == ',';
    const bool is_definition = (follows(start_ - 4, "ENV ") || follows(start_ - 8, "#define ")) && sign > end_;
    if (reading_ == Reading::data && (is_tag || is_definition)) return Operator{Joint::tight, is_tag ? sign + 1 : sign};
    if (follows(sign, "is ") || follows(sign, "to ")) return Operator{Joint::none, sign + 3};
    const bool is_listed_flag = is_argument && text_[start_] == '-';  // ["--password", "x"]
    if (reading_ == Reading::data && is_listed_flag) return Operator{Joint::tight, k_loose_gap.skip(text_, sign)};
    if (is_tag || is_argument) return Operator{Joint::none, k_loose_gap.skip(text_, sign)};
    return sign > closed ? std::optional(Operator{Joint::none, sign}) : std::nullopt;
  }

  // const apiKey: string = "..."
  std::size_t past_type(std::size_t position) const {
    for (const std::string_view type : {"string = ", "str = ", "String = ", "&str = "}) {
      if (at(position) == type[0] && follows(position, type)) return position + type.size();
    }
    return position;
  }

  // A long random word under any name, or none. Parts of a path and ids stay.
  std::optional<Secret> blob() {
    if (start_ < plain_until_ || reading_ == Reading::data) return std::nullopt;
    std::size_t end = end_;
    if (at(end_) == '/' || at(end_) == '+') {
      constexpr CharSet k_encoded = CharSet::alnum_and("+/");
      plain_until_ = end = std::max(end_, k_encoded.skip(text_, start_));
    }
    const std::string_view value = text_.substr(start_, end - start_);
    if (value.size() < k_shortest_blob || is_part_of_path(end) || !is_random_blob(value)) return std::nullopt;
    if (is_id(text_, start_, end, line_)) return std::nullopt;
    for (int padding = 0; padding < 2 && at(end) == '='; ++padding) ++end;
    return Secret{start_, end - start_, k_random_value, false};
  }

  bool is_part_of_path(std::size_t end) const {
    const char before = at(start_ - 1), next = at(end);
    if (next == '@') return false;  // https://TOKEN@host
    const bool has_extension =
        next == '.' && is_alpha(at(end + 1)) && k_word.skip(text_, end + 1) - end <= k_shortest_blob;
    return before == '/' || (before == '\\' && !contains("nrt", text_[start_])) || next == '/' || next == '-' ||
           next == '_' || has_extension;
  }

  static bool is_random_blob(std::string_view value) {
    if (k_hex.covers(value)) return !k_digits.covers(value) && k_digits.occurs_in(value);
    constexpr CharSet k_capitals = CharSet::of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    constexpr CharSet k_separators = CharSet::of("-_/");
    // Without capitals, separators make it a UUID, a branch or a folder.
    if (k_separators.occurs_in(value) && !k_capitals.occurs_in(value)) return false;
    return k_digits.occurs_in(value) && looks_random(value);
  }

  std::string_view text_;
  Reading reading_;
  ShellLine line_;
  std::size_t start_ = 0;  // Of the current word.
  std::size_t end_ = 0;
  std::size_t plain_until_ = 0;  // The end of the last run of base64 characters that was looked at.
  std::size_t value_end_ = 0;
  int names_in_value_ = 0;
  std::vector<Secret> found_;
};

}  // namespace
}  // namespace secrets

std::vector<Secret> find_secrets(std::string_view text) {
  return secrets::Scanner(text, secrets::Reading::command).run();
}

std::vector<Secret> find_secrets_in_data(std::string_view text) {
  std::vector<Secret> found = secrets::Scanner(text, secrets::Reading::data).run();
  const std::vector<Secret> stored = secrets::values_of_secret_manifest(text);
  found.insert(found.end(), stored.begin(), stored.end());
  return found;
}

bool is_secret_under(std::string_view name, std::string_view value) {
  using namespace secrets;
  const Holds holds = what_name_may_hold(name);
  if (holds == Holds::nothing || holds == Holds::address) return false;
  return secret_in_value(name, holds, Joint::tight, {.text = value, .quoted = true, .whole = true}).has_value();
}

}  // namespace riskgate
