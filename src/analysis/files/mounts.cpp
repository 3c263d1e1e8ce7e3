#include "analysis/files/mounts.h"

#include "analysis/files/paths.h"

namespace riskgate {
namespace {

// No shell can name this variable. It holds each folder, then its place inside.
constexpr std::string_view k_mounts = "<mounts>";

}  // namespace

void mount_folder(Scope& container, const Value& folder, const Value& inside) {
  constexpr std::size_t k_most_values = 128;
  const Values* earlier = container.variable(k_mounts);
  if (earlier != nullptr && earlier->size() >= k_most_values) return;
  Values mounts = earlier != nullptr ? *earlier : Values();
  mounts.insert(mounts.end(), {folder, inside.with_text(absolute_path("/.", inside.text))});
  container.set(k_mounts, std::move(mounts));
}

std::optional<MountedPath> through_mount(const Context& context, const Scope& scope, const Value& path) {
  const Values* mounts = scope.facts.has(Fact::container) ? scope.variable(k_mounts) : nullptr;
  if (mounts == nullptr) return std::nullopt;
  const Value whole = context.locator.absolute(scope, path);
  std::optional<MountedPath> found;
  std::size_t deepest = 0;
  for (std::size_t i = 0; i + 1 < mounts->size(); i += 2) {
    const std::string& inside = (*mounts)[i + 1].text;
    const std::optional<std::string_view> below = path_below(whole.text, inside);
    if (!below || inside.size() < deepest) continue;
    deepest = inside.size();
    found = {Scope(), (*mounts)[i]};
    found->scope.cwd = context.locator.start();
    found->scope.command = scope.command;
    if (scope.facts.has(Fact::unseen)) found->scope.facts.add(Fact::unseen);
    if (!below->empty()) found->path.append(whole.with_text("/" + std::string(*below)));
  }
  return found;
}

}  // namespace riskgate
