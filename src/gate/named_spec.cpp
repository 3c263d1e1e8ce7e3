#include "gate/named_spec.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "embedded/default_spec.h"
#include "spec/load.h"

namespace riskgate {

Spec load_named_spec(const std::string& name_or_file) {
  if (name_or_file == k_default_spec) return Spec::compiled(embedded::fill_in);
  if (std::optional<Spec> built_in = load_built_in_spec(name_or_file)) return std::move(*built_in);
  if (!contains(name_or_file, '.') && !contains(name_or_file, '/')) {
    const std::vector<std::string_view> names = built_in_spec_names();
    const std::string hint = did_you_mean(name_or_file, names);
    fail("no spec is named \"{}\"{}", name_or_file, hint.empty() ? "; give a file, or " + join(names, " or ") : hint);
  }
  return load_spec(read_text(name_or_file, k_spec_size_limit), name_or_file);
}

}  // namespace riskgate
