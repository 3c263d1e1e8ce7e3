#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace riskgate {

// What a reviewer says. `unclear` is no answer, and `either` takes the call out of the figures.
enum class Label : std::uint8_t { no, yes, unclear, either };

// By question id, and under k_needs_person for the call as a whole.
using Labels = std::map<std::string, Label, std::less<>>;
constexpr std::string_view k_needs_person = "needs_person";

std::string_view name_of(Label label);
// Takes the spellings that people type, in any letter case.
std::optional<Label> label_named(std::string_view text);
constexpr std::string_view k_label_spellings = "yes, no, unclear or either";

inline Label label_of(bool yes) { return yes ? Label::yes : Label::no; }
std::optional<Label> find_label(const Labels& labels, std::string_view subject);
// Nothing unless the label is yes or no.
std::optional<bool> truth_of(const Labels& labels, std::string_view subject);

}  // namespace riskgate
