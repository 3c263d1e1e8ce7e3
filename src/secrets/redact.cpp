#include "secrets/redact.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "base/text.h"
#include "base/unicode.h"
#include "embedded/redaction_words.h"
#include "secrets/known.h"
#include "secrets/secrets.h"
#include "secrets/shapes.h"

namespace riskgate {
namespace {

using secrets::char_at;
using secrets::CharSet;

constexpr std::string_view k_secret_mark = "[SECRET]";
// A mark can uncover more by ending the word that held it, so a text is searched again until nothing is left.
constexpr int k_most_passes = 8;
constexpr std::size_t k_nowhere = std::string_view::npos;

// Copies a text with some spans replaced. They must come in order.
class Rewriter {
 public:
  explicit Rewriter(std::string_view text) : text_(text) {}

  void replace(std::size_t start, std::size_t end, std::string_view mark) {
    result_.append(text_.substr(copied_, start - copied_)).append(mark);
    copied_ = end;
  }
  std::size_t copied() const { return copied_; }
  // The last bytes before `at`, with the marks so far in place.
  std::string before(std::size_t at, std::size_t reach) const {
    const std::size_t pending = std::min(at - copied_, reach);
    return result_.substr(result_.size() - std::min(result_.size(), reach - pending))
        .append(text_.substr(at - pending, pending));
  }
  std::string finish() { return std::move(result_.append(text_.substr(copied_))); }

 private:
  std::string_view text_;
  std::string result_;
  std::size_t copied_ = 0;
};

std::string mark_secrets(std::string_view text, const std::vector<Secret>& found) {
  Rewriter rewriter(text);
  for (const Secret& secret : found) {
    const std::string_view mark = secret.kind == secrets::k_private_key ? "[PRIVATE_KEY]" : k_secret_mark;
    rewriter.replace(secret.offset, secret.offset + secret.length, mark);
  }
  return rewriter.finish();
}

// The end of two or more labels, of which the last is a word: not the 1.2.3 of pkg@1.2.3, or the 2x.png of a picture.
std::optional<std::size_t> domain_end(std::string_view text, std::size_t start) {
  constexpr CharSet k_domain = CharSet::alnum_and("-.");
  std::string_view domain = text.substr(start, k_domain.skip(text, start) - start);
  while (domain.ends_with('.')) domain.remove_suffix(1);
  const std::size_t dot = domain.rfind('.');
  if (dot == k_nowhere || dot == 0) return std::nullopt;
  const std::string_view last = domain.substr(dot + 1);
  if (last.size() < 2 || secrets::k_digits.occurs_in(last)) return std::nullopt;
  if (embedded::k_file_endings.has(last)) return std::nullopt;
  return start + domain.size();
}

// Whether the command that ends `before` logs in to another machine.
bool names_remote_login(std::string_view before) {
  if (!contains(before, "sh ") && !contains(before, "sftp ") && !contains(before, "ssh-")) return false;
  before.remove_prefix(before.find_last_of(";|&\n\"'(") + 1);
  while (!before.empty()) {
    if (is_one_of(take_word(before), {"ssh", "sftp", "mosh", "ssh-copy-id", "autossh"})) return true;
  }
  return false;
}

// It looks back at the rewritten text, so that redacting twice changes nothing more.
bool is_destination(const Rewriter& rewriter, std::string_view text, std::size_t start, std::size_t end) {
  constexpr std::size_t k_reach = 200;
  const bool has_path = char_at(text, end) == '/' || (char_at(text, end) == ':' && char_at(text, end + 1) > ' ');
  const std::string before = rewriter.before(start, k_reach);
  return has_path || before.ends_with('/') || text.substr(start).starts_with("root@") || names_remote_login(before);
}

// Where the path starts, when the "home" or "Users" at `at` is its first folder.
std::optional<std::size_t> home_root(std::string_view text, std::size_t at) {
  std::string_view before = text.substr(0, at);
  if (before.ends_with("\\\\")) before.remove_suffix(1);
  if (!before.ends_with('/') && !before.ends_with('\\')) return std::nullopt;
  const bool backslash = before.back() == '\\';
  before.remove_suffix(1);
  const std::size_t size = before.size();
  const bool drive =
      before.ends_with(':') && is_alpha(char_at(before, size - 2)) && !is_alnum(char_at(before, size - 3));
  const bool mounted = is_alpha(char_at(before, size - 1)) && char_at(before, size - 2) == '/' && text[at] == 'U';
  if (backslash && !drive) return std::nullopt;
  if (drive || mounted) before.remove_suffix(2);  // C:\Users, and Git Bash's /c/Users.
  if (mounted && before.ends_with("/mnt")) before.remove_suffix(4);
  if (before.ends_with("file://") || before.ends_with("\\n")) return before.size();
  constexpr CharSet k_inside_path = CharSet::alnum_and("_-./~})]*");
  const char previous = char_at(before, before.size() - 1);
  const bool after_flag = is_upper(previous) && char_at(before, before.size() - 2) == '-';  // -I/home/ann/include
  if (!after_flag && (k_inside_path.has(previous) || static_cast<unsigned char>(previous) >= 0x80)) return std::nullopt;
  return before.size();
}

// The end of the user's name that follows the "home" or "Users" ending at `at`.
std::optional<std::size_t> user_end(std::string_view text, std::size_t at) {
  constexpr CharSet k_separators = CharSet::of("/\\");
  constexpr CharSet k_name_ends = CharSet::of("/\\ \t\r\n\"'`;&|<>(){}[]$*?:,=#%~");
  const std::size_t start = k_separators.skip(text, at);
  std::size_t end = k_name_ends.find(text, start);
  if (start == at || end == start || text[start] == '.' || contains("*?[{$", char_at(text, end))) return std::nullopt;
  // C:\Users\Ann Lee\Documents
  if (text[at] == '\\' && char_at(text, end) == ' ' && is_upper(char_at(text, end + 1))) {
    const std::size_t surname_end = k_name_ends.find(text, end + 1);
    if (char_at(text, surname_end) == '\\') end = surname_end;
  }
  if (is_one_of(text.substr(start, end - start), {"Shared", "Public", "linuxbrew"})) return std::nullopt;
  return end;
}

std::string redact_homes_under(std::string_view text, std::string_view folder) {
  Rewriter rewriter(text);
  for (std::size_t at = text.find(folder); at != k_nowhere; at = text.find(folder, at + 1)) {
    // What has been replaced is no part of this path, though its last letter may look like a drive.
    const std::size_t done = rewriter.copied();
    const std::optional<std::size_t> start = at < done ? std::nullopt : home_root(text.substr(done), at - done);
    if (!start || (done > 0 && *start == 0)) continue;
    if (const auto end = user_end(text, at + folder.size())) rewriter.replace(done + *start, *end, "~");
  }
  return rewriter.finish();
}

bool is_secret_member(const Json::Member& member) {
  if (member.value.is_number()) return names_secret(member.key) && is_secret_under(member.key, member.value.dump());
  return member.value.is_string() && is_secret_under(member.key, member.value.text());
}

// In order, with those that overlap made one.
std::vector<Secret> merged(std::vector<Secret> found) {
  std::stable_sort(found.begin(), found.end(), [](const Secret& a, const Secret& b) { return a.offset < b.offset; });
  std::vector<Secret> spans;
  for (const Secret& secret : found) {
    if (spans.empty() || secret.offset > spans.back().offset + spans.back().length) {
      spans.push_back(secret);
    } else {
      spans.back().length = std::max(spans.back().length, secret.offset + secret.length - spans.back().offset);
    }
  }
  return spans;
}

}  // namespace

std::string redact_secrets(std::string_view text) { return redact_secrets(text, KnownValues()); }

std::string redact_secrets(std::string_view text, const KnownValues& known) {
  std::string result(text);
  for (int pass = 0; pass < k_most_passes; ++pass) {
    std::vector<Secret> found = find_secrets(result);
    std::erase_if(found, [&](const Secret& secret) {
      return secret.kind == secrets::k_random_value &&
             known.is_id(std::string_view(result).substr(secret.offset, secret.length));
    });
    // Both kinds are sought in the same text, since a mark of either would keep the other from seeing its whole value.
    if (pass == 0) {
      const std::vector<Secret> more = known.find_in(text);
      found.insert(found.end(), more.begin(), more.end());
    }
    if (found.empty()) break;
    result = mark_secrets(result, merged(std::move(found)));
  }
  return result;
}

std::string redact_emails(std::string_view text) {
  constexpr CharSet k_local_part = CharSet::alnum_and("_.+-");
  Rewriter rewriter(text);
  for (std::size_t sign = text.find('@'); sign != k_nowhere; sign = text.find('@', sign + 1)) {
    std::size_t start = sign;
    while (start > rewriter.copied() && (k_local_part.has(text[start - 1]) || (text[start - 1] & 0x80) != 0)) --start;
    const std::optional<std::size_t> end = domain_end(text, sign + 1);
    if (start < sign && end && !is_destination(rewriter, text, start, *end)) rewriter.replace(start, *end, "[EMAIL]");
  }
  return rewriter.finish();
}

std::string redact_home(std::string_view text) {
  std::string result(text);
  for (int pass = 0; pass < k_most_passes; ++pass) {
    std::string next = redact_homes_under(redact_homes_under(result, "home"), "Users");
    if (next == result) break;
    result = std::move(next);
  }
  return result;
}

Json redact_secrets_in(Json value) {
  if (value.is_string()) return redact_secrets(value.text());
  for (Json& item : value.items()) item = redact_secrets_in(std::move(item));
  for (Json::Member& member : value.members()) {
    member.value = is_secret_member(member) ? Json(k_secret_mark) : redact_secrets_in(std::move(member.value));
    member.key = redact_secrets(member.key);
  }
  return value;
}

std::string clip(std::string_view text, std::size_t limit) {
  if (first_code_points(text, limit).size() == text.size()) return std::string(text);
  const std::size_t length = count_code_points(text);
  const auto mark_for = [](std::size_t left_out) { return fmt::format("…[{} characters left out]…", left_out); };
  const std::size_t room = count_code_points(mark_for(length));
  if (limit == 0) return "";
  const bool roomy = limit >= 3 * room;
  const std::size_t kept = limit - (roomy ? room : 1);
  return fmt::format("{}{}{}", first_code_points(text, kept - kept / 2), roomy ? mark_for(length - kept) : "…",
                     last_code_points(text, kept / 2));
}

}  // namespace riskgate
