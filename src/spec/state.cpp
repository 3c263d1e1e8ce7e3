#include "spec/state.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "spec/cost.h"
#include "spec/schema.h"

namespace riskgate {
namespace {

constexpr std::string_view k_ellipsis = "…";

std::string_view take_name(std::string_view& path) {
  if (path.empty() || is_digit(path.front()) || path.front() == '-') return {};
  const auto end =
      std::find_if(path.begin(), path.end(), [](char c) { return !is_word_char(c) && c != '$' && c != '-'; });
  const std::string_view name = path.substr(0, end - path.begin());
  path.remove_prefix(name.size());
  return name;
}

// Reports each step of the path. False when it is malformed.
template <typename OnName, typename OnIndex>
bool walk_path(std::string_view path, OnName on_name, OnIndex on_index) {
  do {
    const std::string_view name = take_name(path);
    if (name.empty()) return false;
    on_name(name);
    while (consume_prefix(path, "[")) {
      const std::optional<long long> index = contains(path, ']') ? parse_integer(take_until(path, ']')) : std::nullopt;
      if (!index || *index < 0) return false;
      on_index(static_cast<std::size_t>(*index));
    }
  } while (consume_prefix(path, "."));
  return path.empty();
}

std::optional<std::string> size_problem(const Spec& spec, std::int64_t tokens) {
  std::int64_t limit = std::min(spec.max_state_tokens.value_or(k_request_token_limit), k_request_token_limit);
  // No question is longer than its own limit, so a small state need not have them measured.
  if (tokens > k_request_token_limit - k_question_token_limit) {
    for (const Question& question : spec.questions) {
      limit = std::min(limit, k_request_token_limit - estimate_tokens(question));
    }
  }
  if (tokens <= limit) return std::nullopt;
  return fmt::format("the state: about {} tokens, over the limit of {}", tokens, limit);
}

}  // namespace

std::string with_unix_line_ends(std::string_view text) {
  if (!contains(text, '\r')) return std::string(text);
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

std::string clip_field(const StateField& field, std::string_view text) {
  const bool keeps_end = field.cut == StateField::Cut::keep_end;
  const std::string_view kept = keeps_end ? last_code_points(text, field.limit) : first_code_points(text, field.limit);
  if (field.limit == 0 || kept.size() == text.size()) return std::string(text);
  if (field.cut == StateField::Cut::max_length) return shorten(text, field.limit);
  return keeps_end ? std::string(k_ellipsis).append(kept) : std::string(kept).append(k_ellipsis);
}

std::optional<std::string> state_problem(const Spec& spec, const Json& state) {
  if (std::optional<std::string> problem = schema_problem(spec, state)) return problem;
  return size_problem(spec, estimate_tokens(state));
}

Json wire_state(const Spec& spec, Json state) {
  for (const std::string& path : spec.redact_paths) {
    if (const Json* value = find_path(state, path)) *const_cast<Json*>(value) = "[redacted]";
  }
  if (spec.bare_state) return state[spec.fields.front().name].text();
  return state;
}

bool is_state_path(std::string_view path) {
  return walk_path(
      path, [](std::string_view) {}, [](std::size_t) {});
}

const Json* find_path(const Json& value, std::string_view path) {
  const Json* at = &value;
  const auto member = [&](std::string_view name) { at = at != nullptr ? at->find(name) : nullptr; };
  const auto item = [&](std::size_t i) { at = at != nullptr && i < at->items().size() ? &at->items()[i] : nullptr; };
  return walk_path(path, member, item) ? at : nullptr;
}

}  // namespace riskgate
