#pragma once

#include <string_view>

namespace riskgate::secrets {

// What a name says about its value.
enum class Holds {
  nothing,
  perhaps,   // key, auth, session: only a random-looking value is a secret.
  address,   // DATABASE_URL: the password inside it is.
  token,     // Made by a machine, so it is long.
  password,  // Chosen by a person, so it may look like anything.
};

// A new kind of name also needs a cue in cues.cpp.
Holds what_name_holds(std::string_view name);

// The same, with names that are too unsure for an ask but whose values are worth hiding.
Holds what_name_may_hold(std::string_view name);
// commit, --namespace-id and imageDigest, but not session_id or password_hash.
bool names_id(std::string_view name);

}  // namespace riskgate::secrets
