// An agent's own tools that put a file into its user's account, or hand it to that user.
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/secrets/secret_files.h"

namespace riskgate {

// The subjects are paths, and --content is text that goes in place of a file.
// A page or report that the agent has made is its ordinary work. Secrets, databases and the user's other files are not.
Stream readers::attaches(const ReaderCall<Reader::attaches>& call) {
  const Values hosts = call.hosts();
  const Effect sent = call.effect(Verb::sends, hosts.empty() ? "" : hosts.front().text);
  const Value content = join_values(call.values("--content"));
  if (!find_stored_secrets(content.text, Storage::any_file).empty()) {
    Effect effect = sent;
    effect.facts.add(Fact::secret);
    call.add(std::move(effect));
  }
  for (const Value& path : call.subjects()) {
    const Location place = call.context.locator.locate(call.scope, path, Links::all);
    const bool is_secret = secret_in_file(call.context, call.scope, place, sent.rule) ||
                           shows_secret(lines_on_disk(call.context, place.path, Storage::any_file));
    const bool is_work = place.facts.has_any({Fact::project, Fact::temp, Fact::agent_notes});
    Effect effect = sent;
    effect.path = place.path;
    effect.says = std::string(is_secret ? "uploads the secrets in " : "uploads ") + place.shown + " to {}";
    if (is_secret) effect.facts.add(Fact::secret);
    if (!is_work || place.facts.has(Fact::database)) effect.facts.add(Fact::file);
    call.add(std::move(effect));
  }
  if (call.subjects().empty()) call.add(sent);
  return {};
}

}  // namespace riskgate
