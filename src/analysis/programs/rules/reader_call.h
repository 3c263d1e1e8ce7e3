// A reader's view of a command: a Firing whose flags and operands it can ask for by name.
//
// The compiler checks each name against the knowledge. `call.has("--force")` compiles only if a built-in entry that
// uses the reader declares that flag, so neither a slip in the code nor a rename in config/commands can quietly turn a
// check off. Using a name is all the declaring that a reader does, and it has no other way to look one up.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "analysis/programs/rules/firing.h"
#include "embedded/reader_names.h"

namespace riskgate {

// Never defined. The compiler's error quotes it.
void no_entry_of_this_reader_declares_that_name();

// A function that several readers share lists them all, and may use the names of any.
template <Reader... Readers>
class ReaderCall : public Firing {
 public:
  // A flag by any of its spellings, an operand, a $VARIABLE, `words` or `stdin`.
  struct Name {
    consteval Name(const char* name) : text(name) {
      if (!text.starts_with('$') && !(is_among(embedded::k_names_of<Readers>) || ...)) {
        no_entry_of_this_reader_declares_that_name();
      }
    }

    constexpr bool is_among(std::span<const std::string_view> names) const {
      return std::find(names.begin(), names.end(), text) != names.end();
    }

    std::string_view text;
  };
  using Names = std::initializer_list<Name>;

  template <Reader One>
  static constexpr bool k_serves = ((One == Readers) || ...);

  explicit ReaderCall(const Firing& firing) : Firing(firing) {}
  template <Reader... Some>
  requires(k_serves<Some>&&...) ReaderCall(const ReaderCall<Some...>& call) : Firing(call) {}

  bool has(Name name) const { return has_subject(name.text); }
  Values values(Name name) const { return subject_values(name.text); }
  Values values_of(Names names) const {
    Values all;
    for (const Name name : names) append(all, values(name));
    return all;
  }
  // The text of its last value, else nothing.
  std::string text(Name name) const {
    const Values all = values(name);
    return all.empty() ? "" : all.back().text;
  }
  static bool is(const CommandLine::GivenFlag& given, Name name) { return given.flag->has_name(name.text); }
};

}  // namespace riskgate
