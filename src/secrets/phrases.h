#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "secrets/secrets.h"

// The ways in which code, SQL and settings put a secret some way after the word that announces it.
namespace riskgate::secrets {

// Where the value may start that belongs to the secret's name from `start` to `end`: a default, as in
// `env.DB_PASSWORD || "x"`, or a field of its own, as in `name: DB_PASSWORD` and then `value: x`.
std::optional<std::size_t> distant_value(std::string_view text, std::size_t start, std::size_t end);

// Where the password starts, when the word from `start` to `end` is a function or keyword that takes one:
// `login("ann", "x")`, `IDENTIFIED WITH sha256_password BY 'x'`.
std::optional<std::size_t> password_argument(std::string_view text, std::size_t start, std::size_t end);

// The values under `data` and `stringData`, when the text holds a Kubernetes Secret.
std::vector<Secret> values_of_secret_manifest(std::string_view text);

}  // namespace riskgate::secrets
