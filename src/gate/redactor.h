#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "gate/decision.h"
#include "secrets/known.h"

namespace riskgate {

// The length of the redaction mark, such as [SECRET], that the text starts with. Zero when there is none.
std::size_t mark_length(std::string_view text);

// Ids and folders look random but must stay usable, so only what is surely a secret is removed from them.
std::string redacted_id(const std::string& text);

// Makes the text of one call fit to be sent, logged or shown: no secrets, and nothing else that the spec redacts.
// A value that the call uses as a secret is removed wherever it turns up: see known_values.h.
class Redactor {
 public:
  enum class Audience { user, model };  // The home folder is only hidden from the model.

  explicit Redactor(const Decision& decision, Audience audience = Audience::user);

  // Of a very long text only the two ends are read, which leave at most `limit` code points around a mark.
  std::string redact(std::string_view text, std::size_t limit) const;
  // Redacted, and then clipped to the limit.
  std::string excerpt(std::string_view text, std::size_t limit) const;
  static bool reads_whole(std::string_view text);

 private:
  std::string redact_whole(std::string_view text) const;

  const Spec& spec_;
  Audience audience_;
  KnownValues known_;
};

}  // namespace riskgate
