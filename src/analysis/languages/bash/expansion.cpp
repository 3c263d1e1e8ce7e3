#include "analysis/languages/bash/expansion.h"

#include <algorithm>

#include "analysis/core/variables.h"
#include "analysis/languages/bash/braces.h"
#include "analysis/languages/bash/parameters.h"
#include "analysis/languages/bash/walker.h"
#include "base/text.h"

namespace riskgate::bash {
namespace {

bool has_wildcard(std::string_view text) {
  return text.find_first_of("*?") != std::string_view::npos || (contains(text, '[') && contains(text, ']'));
}

// A braced list would copy the value, which may be a heredoc of many megabytes.
Values alone(Value value) {
  Values values;
  values.push_back(std::move(value));
  return values;
}

Values expand_parameter(Context& context, Scope& scope, const Part& part) {
  const Value index = join_values(expand_words(context, scope, part.index));
  Value operand;
  for (const Word& word : part.operands) {
    if (part.operation == ":" && &word != &part.operands.front()) operand.text += ':';
    operand.append(expand_whole(context, scope, word));
  }
  if (is_one_of(part.operation, {"-", ":-"})) context.secrets.add_if_named(part.text, operand);
  Values values = read_parameter(context, scope, part.text);
  if (part.operation == "indirect" && values.size() == 1 && values.front().known()) {
    return read_parameter(context, scope, values.front().text);
  }
  // It may name any variable, a secret one too.
  if (part.operation == "indirect" && !index.text.starts_with('@') && !index.text.starts_with('*'))
    context.findings.add_gap(scope, Gap::Kind::runtime_word, "${!" + std::string(part.text) + "}");
  if (const auto position = parse_integer(index.text);
      position && static_cast<std::size_t>(*position) < values.size()) {
    values = {values[static_cast<std::size_t>(*position)]};
  }
  for (Value& value : values) value = apply_operation(context, scope, std::move(value), part.operation, operand);
  if (is_one_of(part.operation, {"=", ":="})) assign_variable(context, scope, part.text, values);
  return values;
}

Values substitute(Context& context, Scope& scope, const Part& part) {
  Scope subshell = scope.child();
  Stream output = run_list(context, subshell, part.body, {}).output;
  if (part.kind == Part::Kind::command) {
    if (!output.items.empty()) return as_assumptions(std::move(output.items));
    for (Origin& origin : output.content.origins) origin.is_kept = true;
    std::string& text = output.content.text;
    text.erase(text.find_last_not_of('\n') + 1);
    return as_assumptions(alone(std::move(output.content)));
  }
  if (part.kind == Part::Kind::process_output) {
    context.findings.show(scope, output);
    return {Value::of("/dev/fd/1")};
  }
  const std::string path = "/dev/fd/" + std::to_string(context.drafts.contents.size() + 3);
  context.drafts.contents[path] = std::move(output.content);
  return {Value::of(path)};
}

Values expand_part(Context& context, Scope& scope, const Part& part) {
  if (part.kind == Part::Kind::text) {
    context.budget.spend_bytes(part.text.size());
    return alone(Value::of(part.text));
  }
  const Budget::Nesting nesting(context.budget);
  if (part.kind == Part::Kind::parameter) return expand_parameter(context, scope, part);
  if (part.kind != Part::Kind::arithmetic) return substitute(context, scope, part);
  for (const Word& word : part.operands) expand_arithmetic(context, scope, word);
  return {Value::unknown("$((...))")};
}

Value expand_tilde(Context& context, const Scope& scope, std::string_view text) {
  const std::string_view user = text.substr(1, text.find('/') - 1);
  if (!std::all_of(user.begin(), user.end(), is_word_char)) return Value::of(text);
  Value home =
      user.empty() ? join_values(read_variable(context, scope, "HOME")) : Value::of("/home/" + std::string(user));
  home.text += text.substr(1 + user.size());
  return home;
}

// Gathers text into fields.
class Fields {
 public:
  explicit Fields(Values& fields) : fields_(fields) {}

  void add(Value value) {
    if (std::exchange(is_open_, true)) return fields_.back().append(value);
    fields_.push_back(std::move(value));
  }

  void add_split(const Value& value) {
    if (!value.known()) return add(value);
    for (std::string_view rest = value.text; !rest.empty();) {
      if (is_space(rest.front())) close();
      Value field = value.with_text(take_word(rest));
      field.pattern = field.pattern || has_wildcard(field.text);
      if (!field.text.empty()) add(std::move(field));
    }
  }

  void close() { is_open_ = false; }

 private:
  Values& fields_;
  bool is_open_ = false;
};

void add_unquoted(Context& context, const Scope& scope, Fields& fields, std::string_view text, bool starts_word) {
  Value value = starts_word && text.starts_with('~') ? expand_tilde(context, scope, text) : Value::of(text);
  value.pattern = has_wildcard(text);
  fields.add(std::move(value));
}

void add_part(Context& context, Scope& scope, Fields& fields, const Part& part, bool starts_word) {
  if (part.kind == Part::Kind::text && !part.quoted)
    return add_unquoted(context, scope, fields, part.text, starts_word);
  Values values = expand_part(context, scope, part);
  for (Value& value : values) {
    if (&value != &values.front()) fields.close();
    if (part.quoted) {
      fields.add(std::move(value));
    } else {
      context.budget.spend(value.text.size() / 16);
      fields.add_split(value);
    }
  }
}

bool has_braces(const Word& word) {
  return std::any_of(word.parts.begin(), word.parts.end(), [](const Part& part) {
    return part.kind == Part::Kind::text && !part.quoted && contains(part.text, '{');
  });
}

}  // namespace

Values expand_words(Context& context, Scope& scope, const std::vector<Word>& words) {
  Values values;
  values.reserve(words.size());
  Fields fields(values);
  for (const Word& word : words) {
    if (!has_braces(word)) {
      for (const Part& part : word.parts) add_part(context, scope, fields, part, &part == &word.parts.front());
      fields.close();
      continue;
    }
    for (const Pieces& pieces : expand_braces(context, word)) {
      for (const Piece& piece : pieces) {
        if (piece.part != nullptr) add_part(context, scope, fields, *piece.part, false);
        if (piece.part == nullptr) add_unquoted(context, scope, fields, piece.text, &piece == &pieces.front());
      }
      fields.close();
    }
  }
  return values;
}

Value expand_whole(Context& context, Scope& scope, const Word& word) {
  Values whole;
  Fields fields(whole);
  for (const Part& part : word.parts) {
    if (&part == &word.parts.front() && part.kind == Part::Kind::text && !part.quoted && part.text.starts_with('~')) {
      fields.add(expand_tilde(context, scope, part.text));
      continue;
    }
    Values values = expand_part(context, scope, part);
    fields.add(values.size() == 1 ? std::move(values.front()) : join_values(as_assumptions(std::move(values))));
  }
  return whole.empty() ? Value() : std::move(whole.front());
}

Value expand_arithmetic(Context& context, Scope& scope, const Word& word) {
  Value expression = expand_whole(context, scope, word);
  const std::string_view text = expression.text;
  if (contains(text, '=') || contains(text, "++") || contains(text, "--")) forget_variables_named_in(scope, text);
  return expression;
}

Values expand_assigned(Context& context, Scope& scope, const Word& word) {
  if (word.parts.size() == 1 && word.parts.front().kind == Part::Kind::command) {
    return expand_part(context, scope, word.parts.front());
  }
  return alone(expand_whole(context, scope, word));
}

}  // namespace riskgate::bash
