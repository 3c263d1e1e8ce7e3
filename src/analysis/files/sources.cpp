#include "analysis/files/sources.h"

#include "analysis/files/file_effects.h"
#include "base/text.h"

namespace riskgate {

std::optional<Source> read_source(Context& context, const Scope& scope, const Value& path) {
  if (!path.known || path.pattern || scope.is_elsewhere()) return std::nullopt;
  return read_source(context, scope, open_file(context, scope, path, "shell.source"));
}

std::optional<Source> read_source(Context& context, const Scope& scope, const Stream& stream) {
  if (!stream.connected) return std::nullopt;
  const Value& content = stream.content;
  if (content.known || content.origins.empty()) {
    return content.text == Value::unknown().text ? std::nullopt : std::optional(Source{content.text});
  }
  Source source{content.text == Value::unknown().text ? "" : content.text + "\n"};
  for (const Origin& origin : content.origins) {
    if (origin.kind != Origin::Kind::file) continue;
    const std::optional<std::string> text = context.workspace.read(origin.name);
    if (!text) {
      if (!source.text.empty()) context.add_gap(scope, Gap::Kind::opaque, origin.name);
      continue;
    }
    context.spend_bytes(text->size());
    source.text.append(without_bom(*text)).append("\n");
    source.from_disk = true;
  }
  return source.text.empty() ? std::nullopt : std::optional(std::move(source));
}

}  // namespace riskgate
