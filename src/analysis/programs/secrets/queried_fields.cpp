#include "analysis/programs/secrets/queried_fields.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "base/json.h"
#include "base/text.h"
#include "base/yaml.h"

namespace riskgate {
namespace {

Json document_in(std::string_view text) {
  std::optional<Json> json = try_parse_json(text);
  return json ? std::move(*json) : try_parse_yaml(text);
}

// The texts below those fields. Other fields may lie between them, since `.[]` and `..` pass through any.
void add_texts_under(const Json& node, std::span<const std::string_view> fields, std::vector<std::string_view>& texts) {
  if (node.is_string() && fields.empty()) texts.push_back(node.text());
  for (const Json& item : node.items()) add_texts_under(item, fields, texts);
  for (const auto& [key, value] : node.members()) {
    add_texts_under(value, !fields.empty() && key == fields.front() ? fields.subspan(1) : fields, texts);
  }
}

bool may_have_secret_under(Context& context, const std::string& path, const FieldTrail& fields) {
  const std::optional<FileText> file = context.tree.is_untouched(path) ? context.workspace.read(path) : std::nullopt;
  if (!file || !file->is_whole) return true;
  context.budget.spend_bytes(file->text.size());
  const Json document = document_in(file->text);
  std::vector<std::string_view> texts;
  add_texts_under(document, fields, texts);
  return document.is_null() || !std::all_of(texts.begin(), texts.end(), is_stand_in);
}

}  // namespace

bool is_document_of_placeholders(std::string_view text) {
  // Only the first of several documents is parsed.
  if (contains(text, "\n---")) return false;
  const Json document = document_in(text);
  if (!document.is_object()) return false;
  std::vector<std::string_view> texts;
  if (document["kind"].text() == "Secret") {
    for (const std::string_view field : {"data", "stringData"}) add_texts_under(document[field], {}, texts);
  } else {
    add_texts_under(document, {}, texts);
  }
  return !texts.empty() && std::all_of(texts.begin(), texts.end(), is_stand_in);
}

LineFilter like_query(const ShownByQuery& query) {
  return [&query](const SeenLines& lines) -> std::optional<SeenLines> {
    std::string text;
    SeenLine shown{.is_suspect = true};
    for (const SeenLine& line : lines) {
      text.append(line.text).append("\n");
      shown.secrets.insert(shown.secrets.end(), line.secrets.begin(), line.secrets.end());
    }
    const Json document = document_in(text);
    if (!document.is_object() && !document.is_array()) return std::nullopt;
    const bool shows_all = std::any_of(query.fields.begin(), query.fields.end(), std::mem_fn(&FieldTrail::empty));
    if (shows_all) return lines;
    std::vector<std::string_view> texts;
    for (const FieldTrail& fields : query.fields) add_texts_under(document, fields, texts);
    shown.text = join(texts, " ");
    return SeenLines{std::move(shown)};
  };
}

Stream named_secret_fields(Context& context, const Scope& scope, const Stream& source, const ShownByQuery& query,
                           std::string_view rule) {
  Stream output;
  for (const FieldTrail& fields : query.fields) {
    if (fields.empty() || !names_secret(fields.back())) continue;
    for (const Origin& file : source.content.origins) {
      if (file.kind != Origin::Kind::file || !may_have_secret_under(context, file.name, fields)) continue;
      const std::string name = "the field " + std::string(fields.back()) + " of " + context.locator.shown(file.name);
      output.append(Stream::from({Origin::Kind::secret, name, scope.facts, std::string(rule), scope.command}));
    }
  }
  return output;
}

}  // namespace riskgate
