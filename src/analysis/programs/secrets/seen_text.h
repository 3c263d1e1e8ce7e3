// What the disk or the environment shows of a secret's text, followed line by line through the filters that it meets.
//
// Names alone only give a guess: `grep JIRA` names no secret, and may well print one. So a secret's Origin carries the
// lines that are left of it, and each filter that we can imitate corrects its guess by them. The lines never enter an
// effect, and so they reach no log, message or request.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/context.h"
#include "secrets/stored.h"

namespace riskgate {

struct SeenLine {
  std::string text;
  std::vector<std::string> secrets;  // Those that it held at first.
  bool is_suspect = false;           // It may hold one that is too weak to be sure of.

  bool shows_secret() const;
};
using SeenLines = std::vector<SeenLine>;

struct SeenText {
  // When a guess that a secret is shown still stands, though none is seen.
  enum class Doubt : std::uint8_t {
    never,          // It only counts as a secret for what is seen.
    suspect_lines,  // An env file that is seen whole.
    always,
  };
  SeenLines lines;
  Doubt doubt = Doubt::always;
  std::string unread_file;  // In place of the lines, until a filter needs them.
};

SeenLines seen_lines_of(std::string_view text, Storage storage);
bool shows_secret(const SeenLines& lines);

// A search for the secret itself has it in its own text, under no name.
void hide_if_spelled(Context& context, const SeenLines& lines);

// An origin that only these lines make a secret.
Origin seen_secret(const Scope& scope, std::string name, std::string_view rule, SeenLines lines);

// Whether the text is from a secret file, and is seen to have a secret left in it.
bool keeps_secret_of_file(Context& context, const Origin& origin);

// What a filter prints of the lines. Nothing when we cannot tell.
using LineFilter = std::function<std::optional<SeenLines>(const SeenLines&)>;

// `guess` is the filter's output as names suggest, and starts with the source's origins in their order.
Stream corrected_by_sight(Context& context, const Stream& source, Stream guess, const LineFilter& filter);

}  // namespace riskgate
