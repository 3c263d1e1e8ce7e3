#include <algorithm>
#include <array>

#include "base/text.h"
#include "spec/spec.h"

namespace riskgate {
namespace {

constexpr std::array<std::string_view, 3> k_wire_keys{"type", "instructions", "criteria"};

struct StockWording {
  std::string_view id;
  std::uint64_t built_in;
  std::uint64_t published;
};

// Rewording a built-in question changes its fingerprint. The test StockWording prints the new one.
constexpr auto k_stock_wordings = std::to_array<StockWording>({
    {"risky_command", 0x6301d2b7efb4f4f8, 0x96fc411b046faa8f},
    {"risky_file_change", 0xc63fa816d744dd86, 0xabfc26e7f031b60f},
    {"risk_kind", 0x8cb8f3758c90b2fa, 0xe64200119ad5988b},
    {"destroys", 0x40aa5594f544b325, 0x0ac9b24663211b0e},
    {"reaches_outside", 0xb7f0e30b49a794b1, 0x737affaf50a21524},
    {"sends_out", 0x9dd384ad122da3a8, 0x3ff4ece0726ac9ad},
});

// FNV-1a, which is enough to notice an edit: whoever writes the spec has no reason to forge one.
constexpr std::uint64_t k_fnv_start = 0xcbf29ce484222325;
constexpr std::uint64_t k_fnv_prime = 0x100000001b3;

constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) { return (hash ^ value) * k_fnv_prime; }
// Folds the high half down first, since FNV only carries bits upward.
constexpr std::uint64_t combine(std::uint64_t hash, std::uint64_t part) { return mix(hash, part ^ (part >> 32)); }

// A run of white space counts as one space, so that wrapping a line is no change of wording.
std::uint64_t hash_words(std::string_view text) {
  std::uint64_t hash = k_fnv_start;
  bool after_space = false;
  for (const char c : trim(text)) {
    const bool space = is_space(c);
    if (!space || !after_space) hash = mix(hash, space ? ' ' : static_cast<unsigned char>(c));
    after_space = space;
  }
  return hash;
}

std::uint64_t hash_value(const Json& value);

std::uint64_t hash_member(std::string_view key, const Json& value) {
  return combine(combine(k_fnv_start, hash_words(key)), hash_value(value));
}

std::uint64_t hash_value(const Json& value) {
  if (value.is_string()) return hash_words(value.text());
  if (!value.is_array() && !value.is_object()) return hash_words(value.dump());
  std::uint64_t hash = k_fnv_start;
  for (const Json& item : value.items()) hash = combine(hash, hash_value(item));
  for (const auto& [key, member] : value.members()) hash += hash_member(key, member);
  return hash;
}

}  // namespace

Json Question::wire_form() const {
  Json written = definition.read();
  Json::Object wire;
  for (const std::string_view key : k_wire_keys) {
    if (!written[key].is_null()) wire.push_back({std::string(key), std::move(*written.find(key))});
  }
  return wire;
}

std::uint64_t Question::fingerprint() const {
  const Json written = definition.read();
  std::uint64_t hash = 0;
  for (const std::string_view key : k_wire_keys) hash += hash_member(key, written[key]);
  return hash;
}

bool Question::has_stock_wording() const {
  const auto stock = std::find_if(k_stock_wordings.begin(), k_stock_wordings.end(),
                                  [&](const StockWording& wording) { return wording.id == id; });
  if (stock == k_stock_wordings.end()) return false;
  const std::uint64_t ours = fingerprint();
  return ours == stock->built_in || ours == stock->published;
}

}  // namespace riskgate
