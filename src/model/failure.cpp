#include "model/failure.h"

#include <array>
#include <cstddef>

namespace riskgate {
namespace {

enum Trait : unsigned { k_must_fix = 1, k_pauses = 2 };

struct KindFacts {
  std::string_view name;
  unsigned traits;
};

// In the order of ModelFailure::Kind. A refused key answers at once and may be mended at any moment, so it never
// pauses.
constexpr auto k_kinds = std::to_array<KindFacts>({
    {"model_no_key", k_must_fix},
    {"model_bad_settings", k_must_fix},
    {"model_bad_key", k_must_fix},
    {"model_no_credit", k_must_fix},
    {"model_unknown", k_must_fix},
    {"model_bad_endpoint", k_must_fix},
    {"model_bad_request", k_must_fix},
    {"model_too_large", 0},
    {"model_blocked", 0},
    {"model_tls", k_must_fix},
    {"model_unreachable", k_pauses},
    {"model_timeout", k_pauses},
    {"model_rate_limited", k_pauses},
    {"model_overloaded", k_pauses},
    {"model_server_error", k_pauses},
    {"model_bad_response", k_pauses},
    {"model_paused", 0},
});
static_assert(k_kinds.size() == static_cast<std::size_t>(ModelFailure::Kind::paused) + 1);

const KindFacts& facts_of(ModelFailure::Kind kind) { return k_kinds[static_cast<std::size_t>(kind)]; }

}  // namespace

std::string_view ModelFailure::name() const { return facts_of(kind).name; }
bool ModelFailure::user_must_fix() const { return (facts_of(kind).traits & k_must_fix) != 0; }
bool ModelFailure::counts_toward_pause() const { return (facts_of(kind).traits & k_pauses) != 0; }

}  // namespace riskgate
