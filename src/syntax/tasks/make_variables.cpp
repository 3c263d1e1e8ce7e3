#include "syntax/tasks/make_variables.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/files.h"
#include "base/text.h"

namespace riskgate {
namespace {

constexpr int k_deepest_reference = 24;
constexpr std::size_t k_most_references = 20'000;
constexpr std::size_t k_most_bytes = 2U << 20;
constexpr std::size_t k_longest_argument = 4096;
constexpr const char* k_unknown = "${make_value}";

std::string escaped(std::string_view value) { return replace_all(value, "$", "$$"); }

template <typename Change>
std::string map_words(std::string_view text, Change change) {
  std::vector<std::string> words;
  for (const std::string_view word : split_words(text)) words.emplace_back(change(word));
  return join(words, " ");
}

std::string substitute(std::string_view from, std::string_view to, std::string_view text) {
  const std::size_t percent = to.find('%');
  return map_words(text, [&](std::string_view word) {
    const std::optional<std::string_view> stem = stem_of(from, word);
    if (!stem || percent == std::string_view::npos) return std::string(stem ? to : word);
    return fmt::format("{}{}{}", to.substr(0, percent), *stem, to.substr(percent + 1));
  });
}

// The functions on words, which need all their arguments known.
std::string word_function(std::string_view name, std::vector<std::string> arguments) {
  const auto is_unknown = [](const std::string& one) { return contains(one, '$') || one.size() > k_longest_argument; };
  if (std::any_of(arguments.begin(), arguments.end(), is_unknown)) return k_unknown;
  arguments.resize(3);
  const std::string& first = arguments[0];
  if (name == "subst" && !first.empty()) return replace_all(arguments[2], first, arguments[1]);
  if (name == "patsubst") return substitute(trim(first), trim(arguments[1]), arguments[2]);
  if (name == "addprefix") return substitute("%", first + "%", arguments[1]);
  if (name == "addsuffix") return substitute("%", "%" + first, arguments[1]);
  if (name == "notdir") return map_words(first, file_name);
  return k_unknown;
}

}  // namespace

std::size_t find_outside_brackets(std::string_view text, std::string_view characters) {
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (depth == 0 && contains(characters, text[i])) return i;
    if (text[i] == '(' || text[i] == '{') ++depth;
    if (depth > 0 && (text[i] == ')' || text[i] == '}')) --depth;
  }
  return std::string_view::npos;
}

std::optional<std::string_view> stem_of(std::string_view pattern, std::string_view word) {
  if (!contains(pattern, '%')) return pattern == word ? std::optional<std::string_view>("") : std::nullopt;
  if (!consume_prefix(word, take_until(pattern, '%')) || !word.ends_with(pattern)) return std::nullopt;
  return word.substr(0, word.size() - pattern.size());
}

MakeVariables::MakeVariables(MakeSurroundings& outside)
    : outside_(outside), texts_{{"MAKE", "make"}, {"RM", "rm -f"}, {"CC", "cc"},
                                {"CXX", "c++"},   {"AR", "ar"},    {"CURDIR", "$${PWD}"}} {}

void MakeVariables::assign(const std::string& name, char sign, std::string_view text) {
  if (fixed_.contains(name) || (sign == '?' && is_defined(name))) return;
  if (sign == '+') {
    texts_[name].append(" ").append(text);
  } else if (sign == ':' || sign == '!') {
    std::string value = escaped(sign == ':' ? expand(text) : function("shell", text));
    texts_[name] = std::move(value);
  } else {
    texts_[name] = text;
  }
}

void MakeVariables::fix(const std::string& name, std::string_view value) {
  texts_[name] = escaped(value);
  fixed_.insert(name);
}

void MakeVariables::forget(const std::string& name) { assign(name, ' ', escaped(k_unknown)); }

bool MakeVariables::is_defined(std::string_view name) const {
  return texts_.contains(name) || outside_.variable(name).has_value();
}

bool MakeVariables::has_text(std::string_view name) const {
  if (const auto found = texts_.find(name); found != texts_.end()) return !trim(found->second).empty();
  return !outside_.variable(name).value_or("").empty();
}

std::string MakeVariables::expand(std::string_view text) {
  std::string result;
  for (std::size_t sign = 0; (sign = text.find('$')) < text.size() - 1 && !text.empty();) {
    result += text.substr(0, sign);
    const char next = text[sign + 1];
    text.remove_prefix(sign + 2);
    if (next == '(' || next == '{') {
      const std::string_view inside = text.substr(0, find_outside_brackets(text, ")}"));
      result += reference(inside);
      text.remove_prefix(std::min(inside.size() + 1, text.size()));
    } else {
      result += next == '$' ? "$" : reference(std::string_view(&next, 1));
    }
  }
  return result.append(text);
}

std::optional<std::string> MakeVariables::evaluate(std::string_view text) {
  const bool outer = std::exchange(undefined_is_empty_, true);
  const std::string value = expand(text);
  undefined_is_empty_ = outer;
  // A wildcard stands for files that may not exist.
  return value.find_first_of("$*") != std::string::npos ? std::nullopt : std::optional(std::string(trim(value)));
}

std::string MakeVariables::reference(std::string_view inside) {
  if (depth_ == k_deepest_reference || ++run_.references > k_most_references || run_.bytes > k_most_bytes)
    return k_unknown;
  ++depth_;
  std::string value;
  const std::size_t end = find_outside_brackets(inside, " \t:");
  if (end == std::string_view::npos) {
    value = value_of(expand(inside));
  } else if (inside[end] != ':') {
    value = function(inside.substr(0, end), trim(inside.substr(end)));
  } else {
    const std::string change = expand(inside.substr(end + 1));
    std::string_view to = change;
    const std::string_view from = take_until(to, '=');
    const std::string any = contains(from, '%') ? "" : "%";
    value = word_function("patsubst",
                          {any + std::string(from), any + std::string(to), value_of(expand(inside.substr(0, end)))});
  }
  --depth_;
  run_.bytes += value.size() + inside.size();
  outside_.spend_bytes(value.size());
  return value;
}

std::string MakeVariables::value_of(const std::string& name) {
  if (const auto found = texts_.find(name); found != texts_.end()) return expand(std::string(found->second));
  if (undefined_is_empty_) return outside_.variable(name).value_or("");
  const bool is_name = !name.empty() && !is_digit(name.front()) && std::all_of(name.begin(), name.end(), is_word_char);
  return is_name ? fmt::format("${{{}}}", name) : k_unknown;
}

std::string MakeVariables::function(std::string_view name, std::string_view text) {
  if (name == "shell") {
    std::string command = expand(text);
    commands_.push_back(command);
    return fmt::format("$( {} )", command);
  }
  if (is_one_of(name, {"info", "warning", "error"})) return "";
  if (name == "wildcard" && undefined_is_empty_) return k_unknown;
  if (is_one_of(name, {"wildcard", "strip", "sort", "abspath", "realpath"})) return expand(text);
  std::vector<std::string> arguments;
  for (std::size_t comma = 0; comma != std::string_view::npos; text.remove_prefix(comma + 1)) {
    comma = find_outside_brackets(text, ",");
    arguments.push_back(expand(text.substr(0, comma)));
  }
  return name == "call" ? call(arguments) : word_function(name, std::move(arguments));
}

std::string MakeVariables::call(const std::vector<std::string>& arguments) {
  for (std::size_t i = 1; i < arguments.size(); ++i) texts_[std::to_string(i)] = escaped(arguments[i]);
  return value_of(std::string(trim(arguments.front())));
}

}  // namespace riskgate
