#pragma once

#include <optional>
#include <string_view>

#include "analysis/core/context.h"
#include "analysis/programs/secrets/seen_text.h"

// Whether a file is a secret: by its name, and by what the disk shows of it.
namespace riskgate {

// Nothing for an ordinary file. It reads only env files, and the settings in which people leave tokens.
std::optional<Origin> secret_in_file(Context& context, const Scope& scope, const Location& place,
                                     std::string_view rule);
// For a file that is not on the disk, such as an old revision.
Origin secret_by_name(const Scope& scope, const Location& place, std::string_view rule);

// Settings that are no secret by their name, but often hold a token.
bool is_token_config(std::string_view path, const Facts& facts);

// By its name, it holds no settings and is no folder.
bool is_source_file(std::string_view name);

// None when the file cannot be read.
SeenLines lines_on_disk(Context& context, const std::string& path, Storage storage);

// For an env file, as it is on the disk.
bool holds_only_placeholders(Context& context, const std::string& path);

// With links resolved in its folder. Nothing outside a repository.
struct RepositoryFile {
  Repository repository;
  std::string path;
};
std::optional<RepositoryFile> in_repository(const Workspace& workspace, const std::string& path);
bool is_tracked_file(const Workspace& workspace, const std::string& path);

}  // namespace riskgate
