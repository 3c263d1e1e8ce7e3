#include "cli/measuring/past_spec.h"

#include "agents/environment.h"
#include "base/error.h"
#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "base/unicode.h"
#include "gate/gate.h"
#include "spec/load.h"
#include "world/git_process.h"

namespace riskgate {

Spec load_past_spec(const std::string& against, const Spec& current) {
  std::string_view rest = against;
  if (!consume_prefix(rest, "git:")) return load_named_spec(against);
  const std::string_view ref = take_until(rest, ':');
  if (ref.empty() || ref.starts_with('-')) fail("--against {} names no commit. Try git:HEAD.", against);
  if (rest.empty() && current.built_in) fail("--against {} needs a spec file. Name it with --spec.", against);
  const std::string file = rest.empty() ? real_path(current.file).value_or(current.file) : std::string(rest);
  const std::optional<FoundGit> git = find_git({current_project()});
  if (!git || lies_in_project(git->program)) fail("--against {} needs git, which is not on the PATH", against);
  const std::string folder(Path(file).name() != file ? Path(file).parent().text() : ".");
  const std::string object = fmt::format("{}:./{}", ref, Path(file).name());
  const std::optional<ProcessResult> shown =
      run_process({{git->program, "-C", folder, "cat-file", "blob", object}, current_environment()},
                  Deadline(std::chrono::seconds(30)));
  if (!shown || shown->exit_code != 0) {
    fail("git has no {} at {}. Commit it first, or name the old spec with --against.", file, ref);
  }
  return load_spec(decode_text(shown->output), fmt::format("{}:{}", ref, Path(file).name()));
}

}  // namespace riskgate
