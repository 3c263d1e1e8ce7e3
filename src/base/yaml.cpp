#include "base/yaml.h"

#include <yaml.h>

#include <algorithm>

namespace riskgate {
namespace {

// Aliases can make a small text endless.
constexpr int k_deepest_yaml = 12;
constexpr int k_most_yaml_nodes = 200'000;
// libyaml takes quadratic time over these.
constexpr std::ptrdiff_t k_most_brackets = 5000;

Json json_of_node(yaml_document_t& document, int index, int depth, int& budget) {
  const yaml_node_t* node = yaml_document_get_node(&document, index);
  if (node == nullptr || depth > k_deepest_yaml || --budget < 0) return {};
  if (node->type == YAML_SCALAR_NODE) {
    budget -= static_cast<int>(node->data.scalar.length / 256);
    return std::string_view(reinterpret_cast<const char*>(node->data.scalar.value), node->data.scalar.length);
  }
  if (node->type == YAML_SEQUENCE_NODE) {
    Json items = Json::Array();
    for (const int* item = node->data.sequence.items.start; item != node->data.sequence.items.top && budget > 0;
         ++item) {
      items.push(json_of_node(document, *item, depth + 1, budget));
    }
    return items;
  }
  Json::Object members;
  for (const yaml_node_pair_t* pair = node->data.mapping.pairs.start;
       pair != node->data.mapping.pairs.top && budget > 0; ++pair) {
    std::string key = json_of_node(document, pair->key, depth + 1, budget).text();
    Json value = json_of_node(document, pair->value, depth + 1, budget);
    // Of two members with one key the last counts, so those that are merged come first.
    if (key == "<<") members.insert(members.begin(), value.members().begin(), value.members().end());
    if (key != "<<") members.push_back({std::move(key), std::move(value)});
  }
  return members;
}

}  // namespace

Json try_parse_yaml(std::string_view text) {
  if (text.empty() ||
      std::count_if(text.begin(), text.end(), [](char c) { return c == '[' || c == '{'; }) > k_most_brackets)
    return {};
  yaml_parser_t parser;
  if (yaml_parser_initialize(&parser) == 0) return {};
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
  Json whole;
  if (yaml_document_t document; yaml_parser_load(&parser, &document) != 0) {
    int budget = k_most_yaml_nodes;
    whole = json_of_node(document, 1, 0, budget);
    yaml_document_delete(&document);
  }
  yaml_parser_delete(&parser);
  return whole;
}

}  // namespace riskgate
