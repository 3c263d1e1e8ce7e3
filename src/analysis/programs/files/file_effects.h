#pragma once

#include <string_view>
#include <vector>

#include "analysis/core/context.h"

// What any shell, program or tool does to files ends up here, so that one act gets one verdict.
// `effect` brings the rule, and any facts and wording; these functions add the verb, target and place.
namespace riskgate {

// Adds the effect as it is, aimed at the path.
Location touch_path(Context& context, const Scope& scope, const Value& path, Effect effect);

// With the fact `tree`, a folder goes with all that is in it.
void delete_path(Context& context, const Scope& scope, const Value& path, Effect effect);
// Makes a folder or an empty file, or fills a new folder, and harms nothing that exists.
void create_path(Context& context, const Scope& scope, const Value& path, Effect effect);
// With the fact `appends`, the content is added; with `modifies`, the file is changed in place; with `empties`, the
// caller knows that nothing of worth takes the place of what it holds.
void write_file(Context& context, const Scope& scope, const Value& path, const Value& content, Effect effect);
// For a program's output, which is routine work unless it takes the place of a file on this machine.
void replace_if_present(Context& context, const Scope& scope, const Value& path, Effect effect);
// Files on the disk, any number of them, get content that is not known.
void replace_files(Context& context, const Scope& scope, const Location& folder, std::vector<Location> files,
                   const Effect& effect);
// Whether opening the target for writing empties it before it is read into the output, as in `sort f > f`.
bool is_still_to_be_read(const Context& context, const Scope& scope, const Value& target, const Stream& output);
void edit_file(Context& context, const Scope& scope, const Value& path, const std::vector<TextChange>& changes,
               Effect effect, bool replaces = false);

enum class PathTransfer { copy, move, link };
// With the fact `adds`, what exists stays; with `saves`, it is kept under another name.
// The destination is a folder when there are several sources, or when it says or the disk knows so.
void transfer_paths(Context& context, const Scope& scope, PathTransfer how, const Values& sources,
                    const Value& destination, const Effect& effect);

// The shell enters the folder, which is absolute. If that must fail, Drafts::failed_cd says where it stays.
void enter_folder(Context& context, Scope& shell, Value folder);

// The file's content as a stream, which knows whether it is a secret. The stream does not spell it out.
Stream open_file(Context& context, const Scope& scope, const Value& path, std::string_view rule);

}  // namespace riskgate
