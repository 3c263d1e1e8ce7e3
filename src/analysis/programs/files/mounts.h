#pragma once

#include <optional>

#include "analysis/core/context.h"

// Folders of this machine that a container sees under another name.
namespace riskgate {

// `folder` is absolute.
void mount_folder(Scope& container, const Value& folder, const Value& inside);

struct MountedPath {
  Scope scope;  // On this machine.
  Value path;
};

// Nothing unless the scope is a container's and the path lies in one of its mounts.
std::optional<MountedPath> through_mount(const Context& context, const Scope& scope, const Value& path);

}  // namespace riskgate
