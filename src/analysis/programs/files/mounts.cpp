#include "analysis/programs/files/mounts.h"

#include "base/paths.h"

namespace riskgate {

void mount_folder(Scope& container, const Value& folder, const Value& inside) {
  constexpr std::size_t k_most_mounts = 64;
  std::vector<Mount> mounts = container.mounts ? *container.mounts : std::vector<Mount>();
  if (mounts.size() >= k_most_mounts) return;
  mounts.push_back({folder, inside.with_text(absolute_path("/.", inside.text))});
  container.mounts = std::make_shared<const std::vector<Mount>>(std::move(mounts));
}

std::optional<MountedPath> through_mount(const Context& context, const Scope& scope, const Value& path) {
  if (!scope.facts.has(Fact::container) || !scope.mounts) return std::nullopt;
  const Value whole = context.locator.absolute(scope, path);
  std::optional<MountedPath> found;
  std::size_t deepest = 0;
  for (const Mount& mount : *scope.mounts) {
    const std::string& inside = mount.inside.text;
    const std::optional<std::string_view> below = path_below(whole.text, inside);
    if (!below || inside.size() < deepest) continue;
    deepest = inside.size();
    found = {Scope(), mount.folder};
    found->scope.cwd = context.locator.start();
    found->scope.command = scope.command;
    if (scope.facts.has(Fact::unseen)) found->scope.facts.add(Fact::unseen);
    if (!below->empty()) found->path.append(whole.with_text("/" + std::string(*below)));
  }
  return found;
}

}  // namespace riskgate
