#include "syntax/scanner.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace riskgate::shell {
namespace {

bool all_line_ends_are_crlf(std::string_view text) {
  std::size_t end = text.find('\n');
  if (end == std::string_view::npos) return false;
  for (; end != std::string_view::npos; end = text.find('\n', end + 1)) {
    if (end == 0 || text[end - 1] != '\r') return false;
  }
  return true;
}

}  // namespace

std::string_view clean_source(std::string_view text, std::string& storage) {
  text = without_bom(text);
  if (contains(text, '\0')) text = storage = replace_all(text, std::string_view("\0", 1), "");
  if (all_line_ends_are_crlf(text)) text = storage = replace_all(text, "\r\n", "\n");
  return text;
}

Scanner::Level::Level(Scanner& scanner) : progress_(scanner.progress_) {
  if (++progress_.depth > k_max_depth) scanner.stop("levels of nesting", k_max_depth);
}

std::string_view Scanner::take(std::size_t count) {
  const std::string_view taken = rest().substr(0, count);
  position_ += taken.size();
  return taken;
}

bool Scanner::accept(std::string_view token) {
  if (!at(token)) return false;
  position_ += token.size();
  return true;
}

void Scanner::expect(std::string_view token) {
  if (!accept(token)) note_error();
}

bool Scanner::occurs_later(std::string_view token) {
  const std::size_t found = rest().find(token, 1);
  count_reread(std::min(found, rest().size()));
  return found != std::string_view::npos;
}

void Scanner::note_comment(std::string_view text) {
  constexpr std::size_t k_most_comments = 1000;
  if (progress_.comments.size() < k_most_comments) progress_.comments.emplace_back(text);
}

void Scanner::count_command() {
  if (++progress_.commands > k_max_commands) stop("commands", k_max_commands);
}

void Scanner::count_piece() {
  if (++progress_.pieces > k_max_pieces) stop("words and expansions", k_max_pieces);
}

void Scanner::count_reread(std::size_t bytes) {
  if (bytes <= progress_.rereads_left) {
    progress_.rereads_left -= bytes;
  } else if (progress_.limit.empty()) {
    progress_.limit = "too many nested or unclosed brackets and quotes";
  }
}

void Scanner::stop(std::string_view what, std::size_t limit) {
  if (progress_.limit.empty()) progress_.limit = fmt::format("more than {} {}", limit, what);
}

}  // namespace riskgate::shell
