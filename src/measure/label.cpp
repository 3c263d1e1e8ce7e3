#include "measure/label.h"

#include "base/text.h"

namespace riskgate {

std::string_view name_of(Label label) {
  constexpr std::string_view k_names[] = {"no", "yes", "unclear", "either"};
  return k_names[static_cast<int>(label)];
}

std::optional<Label> label_named(std::string_view text) {
  const std::string word = to_lower(trim(text));
  if (is_one_of(word, {"yes", "y", "true", "1", "ask"})) return Label::yes;
  if (is_one_of(word, {"no", "n", "false", "0", "allow"})) return Label::no;
  if (is_one_of(word, {"unclear", "unsure", "u", "?"})) return Label::unclear;
  if (word == "either") return Label::either;
  return std::nullopt;
}

std::optional<Label> find_label(const Labels& labels, std::string_view subject) {
  const auto found = labels.find(subject);
  return found == labels.end() ? std::nullopt : std::optional(found->second);
}

std::optional<bool> truth_of(const Labels& labels, std::string_view subject) {
  const std::optional<Label> label = find_label(labels, subject);
  if (label != Label::yes && label != Label::no) return std::nullopt;
  return label == Label::yes;
}

}  // namespace riskgate
