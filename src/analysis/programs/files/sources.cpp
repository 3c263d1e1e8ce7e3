#include "analysis/programs/files/sources.h"

#include "analysis/programs/files/file_effects.h"

namespace riskgate {

std::optional<Source> read_source(Context& context, const Scope& scope, const Value& path) {
  if (!path.known() || path.pattern || scope.is_elsewhere()) return std::nullopt;
  return read_source(context, scope, open_file(context, scope, path, "shell.source"));
}

std::optional<Source> read_source(Context& context, const Scope& scope, const Stream& stream) {
  std::optional<Source> source = read_source_start(context, scope, stream);
  if (source) note_unread_rest(context, scope, *source);
  return source;
}

void note_unread_rest(Context& context, const Scope& scope, const Source& source) {
  if (!source.is_whole) context.findings.add_gap(scope, Gap::Kind::opaque, "the rest of " + source.cut_file);
}

std::optional<Source> read_source_start(Context& context, const Scope& scope, const Stream& stream, std::size_t limit) {
  if (!stream.connected) return std::nullopt;
  const Value& content = stream.content;
  if (content.known() || content.origins.empty()) {
    return content.is_unnamed() ? std::nullopt : std::optional(Source{content.text});
  }
  Source source{content.is_unnamed() ? "" : content.text + "\n"};
  for (const Origin& origin : content.origins) {
    if (origin.kind != Origin::Kind::file) continue;
    const std::optional<FileText> file = context.workspace.read(origin.name, limit);
    if (!file) {
      if (!source.text.empty()) context.findings.add_gap(scope, Gap::Kind::opaque, origin.name);
      continue;
    }
    context.budget.spend_bytes(file->text.size());
    source.text.append(file->text).append("\n");
    if (!file->is_whole) source.cut_file = origin.name;
    source.is_whole = source.is_whole && file->is_whole;
    source.from_disk = true;
  }
  return source.text.empty() ? std::nullopt : std::optional(std::move(source));
}

}  // namespace riskgate
