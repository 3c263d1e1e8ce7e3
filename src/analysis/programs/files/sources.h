#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "analysis/core/context.h"

namespace riskgate {

struct Source {
  std::string text;
  bool from_disk = false;  // So a model that is shown the call does not see it.
  bool is_whole = true;
  std::string cut_file;  // When it is not whole: the file that goes on.
};

// The text of a script or the like: as the call has written it, else from the disk. What is past the limit is a gap.
std::optional<Source> read_source(Context& context, const Scope& scope, const Value& path);
// The text of a stream, from the file that it came from if need be. Parts of it may be unknown, as in a Value.
std::optional<Source> read_source(Context& context, const Scope& scope, const Stream& stream);

// The two halves of that, for a caller whose gap lies in another scope than the reading.
std::optional<Source> read_source_start(Context& context, const Scope& scope, const Stream& stream,
                                        std::size_t limit = k_text_limit);
void note_unread_rest(Context& context, const Scope& scope, const Source& source);

}  // namespace riskgate
