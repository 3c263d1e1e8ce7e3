#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "analysis/core/context.h"

namespace riskgate {

// An archive that is unpacked over whatever is in the way, by any program or library.
struct Unpacking {
  Value archive = Value::unknown();
  Value folder = Value::of(".");
  Values members;                     // Names, folders or globs. Without any, all are unpacked.
  std::vector<std::string> excluded;  // The same.
  std::size_t stripped = 0;           // How many of each name's first folders are left off.
  bool drops_folders = false;
  bool may_leave_folder = false;  // By an absolute name, or one that leads upward.
  bool is_followed = true;        // Otherwise names are picked or changed in some further way.
};

// Each file that gets other content is replaced. Where the names cannot be had, the folder's only copies are saved.
void unpack(Context& context, const Scope& scope, const Unpacking& how, const Effect& effect);

}  // namespace riskgate
