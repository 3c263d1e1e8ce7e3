// The message of a commit, tag, merge or note stays in the history, and goes wherever that is pushed.
#include "analysis/programs/readers/input.h"
#include "analysis/programs/readers/readers.h"

namespace riskgate {

// The subjects are the message's paragraphs, and --file holds it whole.
Stream readers::git_message(const ReaderCall<Reader::git_message>& call) {
  Values parts = call.subjects();
  for (const Value& path : call.values("--file")) parts.push_back(open_operand(call, path).content);
  for (const Value& part : parts) {
    const Origin* secret = part.origin(Origin::Kind::secret);
    if (secret == nullptr || secret->facts.has(Fact::names)) continue;
    Effect effect = call.effect(Verb::commits, secret->name);
    effect.facts.add(Fact::secret);
    call.add(std::move(effect));
  }
  return {};
}

}  // namespace riskgate
