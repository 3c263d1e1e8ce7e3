#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "secrets/secrets.h"

namespace riskgate {

// What is known about one call's values, from how it uses them: those that are secrets, and those that are ids.
// A secret is found again however a shell or language has quoted it: `it's` in 'it'\''s', "it's" and 'it''s'.
class KnownValues {
 public:
  // The widest first.
  enum class Reach : std::uint8_t {
    anywhere,    // Inside other words too.
    whole_word,  // And straight after its lead.
    after_lead,  // For a word that also has an open use.
  };

  // The last word of `lead` is the name or flag that stands before the value.
  void add_secret(std::string_view value, std::string_view lead, Reach reach);
  void add_id(std::string_view id) { ids_.emplace(id); }

  // They may overlap.
  std::vector<Secret> find_in(std::string_view text) const;
  bool is_id(std::string_view word) const { return ids_.contains(word); }

 private:
  struct Entry {
    std::string value;
    Reach reach;
    std::set<std::string, std::less<>> leads;

    bool counts_at(std::string_view text, std::size_t start, std::size_t end) const;
  };
  // By the value without quoting, and in lower case, since the analysis folds hosts and names.
  using Entries = std::map<std::string, Entry, std::less<>>;

  // The longest that `text` starts with, else the end.
  Entries::const_iterator longest_start_of(std::string_view text) const;

  Entries entries_;
  std::set<std::string, std::less<>> ids_;
};

}  // namespace riskgate
