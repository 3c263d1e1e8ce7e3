#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/word_list.h"
#include "facts/effect.h"

namespace riskgate {

// The host in a URL, in user@host:path, or in host:port.
std::string_view host_as_written(std::string_view address);
// The same in lower case.
std::string host_of(std::string_view address);

// `local` for this machine and for the clusters that run on it.
Facts facts_of_host(std::string_view host);

// What the words in a name say of an environment: `shared` for prod or staging, else `test`, else `local`.
Facts facts_of_name(std::string_view name);

// The runs of letters in the text, in lower case and split at camelCase too.
std::vector<std::string> words_in(std::string_view text);
bool has_word_among(std::string_view text, const WordList& list);

}  // namespace riskgate
