// Follows the input of jq or yq through a query, to tell what comes out.
#include <algorithm>
#include <cstdint>

#include "base/glob.h"
#include "base/identifiers.h"
#include "base/text.h"
#include "syntax/filters/filter_scripts.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_trails = 16;
constexpr std::size_t k_longest_trail = 16;

// What a part of a query gives. The default is nothing of the input, such as a count.
struct Passed {
  enum class Part : std::uint8_t { nothing, plain_field, all, secret_field };
  Part part = Part::nothing;
  bool has_argument = false;
  bool is_entry = false;  // From to_entries, whose .key is a name.
  std::vector<FieldTrail> trails;

  void add(const Passed& other) {
    if (other.part != Part::nothing) is_entry = other.is_entry && (is_entry || part == Part::nothing);
    part = std::max(part, other.part);
    has_argument = has_argument || other.has_argument;
    for (const FieldTrail& trail : other.trails) {
      if (trails.size() < k_most_trails && std::find(trails.begin(), trails.end(), trail) == trails.end())
        trails.push_back(trail);
    }
  }

  Passed field(std::string_view name, PicksSecrets picks_secrets) const {
    if (is_entry && name == "key") return {};
    if (name.empty() || is_digit(name.front()) || part == Part::nothing) return *this;
    std::vector<FieldTrail> longer = trails;
    for (FieldTrail& trail : longer) {
      if (!is_entry && trail.size() < k_longest_trail) trail.push_back(name);
    }
    if (part == Part::secret_field || picks_secrets(name, false))
      return {Part::secret_field, has_argument, false, longer};
    // Stores of secrets put each under a name that says nothing of it: .Parameter.Value, .data.
    const bool is_contents =
        any_glob_matches(
            "value|values|data|stringdata|payload|plaintext|parameter|parameters|items|fields|base64d|"
            "*_value|*_data",
            to_lower(name)) ||
        name.ends_with("Value") || name.ends_with("Data");
    return {is_contents ? Part::all : Part::plain_field, has_argument, false, longer};
  }
};

class Query {
 public:
  Query(std::string_view text, PicksSecrets picks_secrets) : rest_(text), picks_secrets_(picks_secrets) {}

  ShownByQuery run() {
    const Passed output = pipeline({.part = Passed::Part::all, .trails = {FieldTrail()}});
    if (!rest_.empty() || is_too_deep_) return {true, true, {FieldTrail()}};
    return {output.part >= Passed::Part::all, output.has_argument, output.trails};
  }

 private:
  bool accept(std::string_view sign) {
    while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
    return consume_prefix(rest_, sign);
  }

  bool at_end_of_expression() {
    accept("");
    if (rest_.empty() || (contains("|,;)]}", rest_.front()) && !rest_.starts_with("|="))) return true;
    std::string_view ahead = rest_;
    return is_one_of(take_identifier(ahead), {"then", "elif", "else", "end"});
  }

  // In an object, a comma ends the pipeline.
  Passed pipeline(Passed flow, bool in_object = false) {
    constexpr int k_deepest = 40;
    if (++depth_ > k_deepest) {
      is_too_deep_ = true;
      rest_ = "";
    }
    do {
      Passed all = expression(flow);
      while (!in_object && accept(",")) all.add(expression(flow));
      flow = all;
    } while (accept("|"));
    --depth_;
    return flow;
  }

  Passed expression(const Passed& input) {
    // with_entries(.value |= length) replaces all that there is to hide. Any other assignment keeps the rest.
    const bool sets_values = input.is_entry && !at_end_of_expression() && rest_.starts_with(".value");
    Passed output;
    bool is_test = false;
    while (!at_end_of_expression()) {
      if (accept("==") || accept("!=") || accept("<=") || accept(">=") || accept("<") || accept(">")) {
        is_test = true;
      } else if (accept("|=") || accept("=")) {
        output = sets_values ? Passed() : input;
        while (!at_end_of_expression()) output.add(term(input));
      } else if (accept("as ")) {
        variables_.add(output);
        while (!at_end_of_expression()) term(input);
        return input;
      } else {
        output.add(term(input));
      }
    }
    return is_test ? Passed() : output;
  }

  Passed term(const Passed& input) {
    if (rest_.starts_with('.')) return path(input);
    if (accept("\"")) return text(input);
    if (accept("(") || accept("[")) return group(input);
    if (accept("{")) return object(input);
    if (accept("$")) {
      take_identifier(rest_);
      return path(variables_);
    }
    const std::string_view name = take_identifier(rest_);
    if (name.empty()) rest_.remove_prefix(1);
    return name.empty() || is_digit(name.front()) ? Passed() : path(function(name, input));
  }

  // yq takes dashes in a name.
  std::string_view take_field_name() {
    const std::string_view start = rest_;
    while (!take_identifier(rest_).empty() && rest_.size() > 1 && rest_[0] == '-' && is_alpha(rest_[1]))
      rest_.remove_prefix(1);
    return start.substr(0, start.size() - rest_.size());
  }

  Passed path(Passed flow) {
    while (true) {
      if (consume_prefix(rest_, ".\"")) {
        flow = flow.field(take_until(rest_, '"'), picks_secrets_);
      } else if (consume_prefix(rest_, "[\"")) {
        flow = flow.field(take_until(rest_, '"'), picks_secrets_);
        accept("]");
      } else if (consume_prefix(rest_, ".")) {
        flow = flow.field(take_field_name(), picks_secrets_);
      } else if (consume_prefix(rest_, "[")) {
        group(flow);
      } else if (!consume_prefix(rest_, "?")) {
        return flow;
      }
    }
  }

  // These three start after their opening sign.
  Passed group(const Passed& input) {
    Passed all = pipeline(input);
    while (accept(";")) all.add(pipeline(input));
    if (!accept(")")) accept("]");
    return all;
  }

  Passed text(const Passed& input) {
    Passed all;
    while (!rest_.empty() && !consume_prefix(rest_, "\"")) {
      if (consume_prefix(rest_, "\\(")) {
        all.add(group(input));
      } else {
        rest_.remove_prefix(rest_.front() == '\\' && rest_.size() > 1 ? 2 : 1);
      }
    }
    return all;
  }

  Passed object(const Passed& input) {
    Passed all;
    do {
      const std::string_view key = accept("\"") ? take_until(rest_, '"') : take_identifier(rest_);
      all.add(key.empty() || accept(":") ? pipeline(input, true) : input.field(key, picks_secrets_));
    } while (accept(","));
    accept("}");
    return all;
  }

  Passed branches(const Passed& input) {
    Passed all;
    while (true) {
      const Passed part = pipeline(input);
      const std::string_view keyword = take_identifier(rest_);
      if (keyword != "then") all.add(part);
      if (keyword.empty() || keyword == "end") return all;
    }
  }

  Passed function(std::string_view name, Passed input) {
    if (name == "if") return branches(input);
    if (name == "base64d") return {input.field(name, picks_secrets_).part, input.has_argument, false, input.trails};
    if (is_one_of(name, {"to_entries", "with_entries"})) input.is_entry = true;
    const Passed arguments = consume_prefix(rest_, "(") ? group(input) : Passed();
    if (any_glob_matches("keys|keys_unsorted|length|type|has|paths|leaf_paths|test|contains|startswith|endswith|any|"
                         "all|not|and|or|true|false|null|empty",
                         name)) {
      return {};
    }
    if (is_one_of(name, {"map", "map_values", "with_entries"})) return arguments;
    if (name != "select" && name != "del" && !name.ends_with("_by")) input.add(arguments);
    return input;
  }

  std::string_view rest_;
  PicksSecrets picks_secrets_;
  Passed variables_{.has_argument = true};  // What any variable may hold.
  int depth_ = 0;
  bool is_too_deep_ = false;
};

}  // namespace

ShownByQuery shown_by_jq(std::string_view query, PicksSecrets picks_secrets) {
  return trim(query).empty() ? ShownByQuery{true, true, {FieldTrail()}} : Query(query, picks_secrets).run();
}

}  // namespace riskgate
