#pragma once

#include <span>
#include <string_view>

#include "analysis/programs/rules/firing.h"

// Readers are code for what has a grammar or a state of its own. A rule names one in place of a verb.
namespace riskgate {

// Adds the call's effects, and gives what it prints. Stream() leaves that to the entry.
using Reader = Stream (*)(const Firing& call);

struct NamedReader {
  std::string_view name;
  Reader read;
};

using Readers = std::span<const NamedReader>;

// Null when there is none.
Reader find_reader(std::string_view name);

}  // namespace riskgate
