#include "analysis/files/content.h"

#include "base/secrets.h"
#include "base/text.h"

namespace riskgate {

void add_content_effects(Context& context, const Scope& scope, const Location& place, const ContentChange& change,
                         std::string_view /*rule*/) {
  for (const Secret& secret : find_secrets(change.after)) {
    if (!secret.certain || contains(change.before, change.after.substr(secret.offset, secret.length))) continue;
    context.add(scope, {.verb = Verb::embeds_secret,
                        .target = place.shown,
                        .facts = place.facts,
                        .rule = "content.secret",
                        .path = place.path,
                        .says = "writes a literal secret (" + std::string(secret.kind) + ") into {}"});
    return;
  }
}

}  // namespace riskgate
