#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "analysis/core/context.h"

namespace riskgate {

struct Source {
  std::string text;
  bool from_disk = false;  // So a model that is shown the call does not see it.
  bool is_whole = true;    // Otherwise reading it has added a gap for the rest.
};

// The text of a script or the like: as the call has written it, else from the disk.
std::optional<Source> read_source(Context& context, const Scope& scope, const Value& path,
                                  std::size_t limit = k_text_limit);
// The text of a stream, from the file that it came from if need be. Parts of it may be unknown, as in a Value.
std::optional<Source> read_source(Context& context, const Scope& scope, const Stream& stream,
                                  std::size_t limit = k_text_limit);

}  // namespace riskgate
