#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "gate/command_context.h"
#include "gate/decision.h"
#include "gate/redactor.h"

namespace riskgate {

// One call, as trust entries see it. Each part is worked out when an entry first needs it.
class TrustedCall {
 public:
  explicit TrustedCall(const Decision& decision) : decision_(decision) {}

  const Action& action() const { return decision_.call.action; }
  const Analysis& analysis() const { return decision_.analysis; }
  const CommandContexts& contexts();
  const Redactor& redactor();

  // What the call chose for the command, or for the tool.
  std::vector<Choice> choices(int command);
  // As in "orders on db". A redacted one ends in its fingerprint.
  std::string shown_target(const Effect& effect);
  // Stands for what the entry cannot spell out about this command, and is empty when there is no such thing.
  std::string fingerprint(const Entry& entry, int command);

 private:
  bool has_hidden_source(int command) const;

  const Decision& decision_;
  std::optional<CommandContexts> contexts_;
  std::optional<Redactor> redactor_;
  std::optional<std::string> digest_of_call_;
};

// Which effects and gaps one trust entry covers.
class Cover {
 public:
  Cover(const Entry& entry, TrustedCall& call);

  bool operator()(const Gap& gap) const;
  bool operator()(const Effect& effect) const;

 private:
  bool owns(int index) const;
  bool fits_context(int command) const;
  bool shows_shared_targets(int command) const;
  bool is_named(const Effect& effect) const;

  const Entry& entry_;
  TrustedCall& call_;
  bool whole_ = false;
  std::vector<bool> commands_;
};

}  // namespace riskgate
