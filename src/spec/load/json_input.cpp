#include "base/text.h"
#include "spec/load/readers.h"

namespace riskgate {
namespace {

constexpr std::size_t k_default_max_length = 4000;

void read_schema(const SpecNode& schema, Spec& spec);

// A keyword with a value of the wrong kind would be ignored, and so accept everything.
void read_keyword(const SpecNode& keyword, Spec& spec) {
  const std::string_view name = keyword.key();
  if (name == "type") {
    for (const SpecNode& type : keyword.one_or_more()) {
      type.index_in({"string", "object", "array", "number", "integer", "boolean", "null"});
    }
  } else if (name == "properties") {
    for (const SpecNode& property : keyword.members()) read_schema(property, spec);
  } else if (name == "required") {
    for (const SpecNode& property : keyword.items()) property.text();
  } else if (is_one_of(name, {"minLength", "maxLength", "minItems", "maxItems"})) {
    keyword.whole_number(name == "maxLength" ? 1 : 0);
  } else if (is_one_of(name, {"minimum", "maximum"})) {
    keyword.number();
  } else if (is_one_of(name, {"allOf", "anyOf", "oneOf", "items"})) {
    for (const SpecNode& part : name == "items" ? keyword.one_or_more() : keyword.items()) read_schema(part, spec);
  } else if (is_one_of(name, {"not", "additionalProperties"})) {
    read_schema(keyword, spec);
  } else if (name == "enum") {
    keyword.items();
  } else if (name == "pattern") {
    spec.schema_patterns.emplace(keyword.text(), read_pattern(keyword));
  } else if (name == "$ref") {
    keyword.warn_key("references are ignored; write the schema out");
  }
}

void read_schema(const SpecNode& schema, Spec& spec) {
  if (schema.json().is_bool()) return;
  for (const SpecNode& keyword : schema.members()) read_keyword(keyword, spec);
}

void read_fields(const SpecNode& schema, Spec& spec) {
  const std::optional<SpecNode> properties = schema.find("properties");
  if (!properties) return schema.warn_key("no \"properties\" are listed, so no part of a call is sent");
  properties->limit_size(0, k_most_entries, "field");
  for (const SpecNode& property : properties->members()) {
    const Json& limit = property.json()["maxLength"];
    spec.fields.push_back({std::string(property.key()),
                           limit.is_number() ? static_cast<std::size_t>(limit.number()) : k_default_max_length});
  }
}

}  // namespace

void read_json_input(const SpecNode& input, Spec& spec) {
  input.allow_only({"schema", "adapter", "redactPaths", "maxStateTokens"});
  const SpecNode schema = input.required("schema");
  spec.schema = DocumentPart(&schema.json());
  read_schema(schema, spec);
  read_fields(schema, spec);
  for (const SpecNode& path : input.items_of("redactPaths")) {
    check_state_path(path, path.text(), spec);
    spec.redact_paths.push_back(path.text());
  }
  if (const std::optional<SpecNode> tokens = input.find("maxStateTokens"))
    spec.max_state_tokens = tokens->whole_number(1);
  if (const std::optional<SpecNode> adapter = input.find("adapter")) {
    adapter->allow_only({"id", "config"});
    adapter->warn_key("adapters are never applied; remove it");
  }
}

}  // namespace riskgate
