#include "spec/load.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"
#include "embedded/action_risk_gate.h"
#include "embedded/action_risk_gate_measure.h"
#include "embedded/command_guard.h"
#include "spec/load/document.h"
#include "spec/load/readers.h"

namespace riskgate {
namespace {

struct BuiltIn {
  std::string_view name;
  std::string_view file;
  std::string_view text;
  std::string_view measuring;
};

constexpr auto k_built_in = std::to_array<BuiltIn>({
    {k_default_spec, "action-risk-gate.json", embedded::k_action_risk_gate, embedded::k_action_risk_gate_measure},
    {"command-guard", "command-guard.yml", embedded::k_command_guard, ""},
});

const BuiltIn* find_built_in(std::string_view name) {
  const auto found =
      std::find_if(k_built_in.begin(), k_built_in.end(), [&](const BuiltIn& spec) { return spec.name == name; });
  return found == k_built_in.end() ? nullptr : &*found;
}

std::string_view without_extension(std::string_view file) {
  const std::size_t dot = Path(file).name().rfind('.');
  return dot == std::string_view::npos ? file : file.substr(0, file.size() - Path(file).name().size() + dot);
}

SpecFormat format_of(std::string_view file) {
  const std::string extension = to_lower(file.substr(without_extension(file).size()));
  if (extension == ".json") return SpecFormat::json;
  if (extension == ".yml" || extension == ".yaml") return SpecFormat::yaml;
  fail("{}: a spec's name must end in .json, .yml or .yaml, which says its format", printable(file));
}

Spec load(std::string_view text, std::string_view file, bool built_in) {
  SpecDocument document(text, file, format_of(file), built_in);
  Spec spec = document.new_spec();
  if (spec.format == SpecFormat::json) {
    spec.name = without_extension(Path(file).name());
    read_json_spec(SpecNode(document), spec);
  } else {
    read_yaml_spec(SpecNode(document), spec);
  }
  if (spec.measuring.reviews.empty()) spec.measuring.reviews = spec.name + ".reviews.csv";
  spec.warnings = document.warnings();
  return spec;
}

}  // namespace

Spec load_spec(std::string_view text, std::string_view file) { return load(text, file, false); }

std::vector<std::string_view> built_in_spec_names() { return names_in(k_built_in, &BuiltIn::name); }

std::optional<Spec> load_built_in_spec(std::string_view name) {
  const BuiltIn* spec = find_built_in(name);
  return spec != nullptr ? std::optional(load(spec->text, spec->file, true)) : std::nullopt;
}

std::string measuring_file_for(std::string_view spec_file) {
  return std::string(without_extension(spec_file)) + ".measure.yml";
}

void load_measuring(Spec& spec, std::string_view text, std::string_view file) {
  if (spec.format == SpecFormat::yaml)
    fail("{}: a YAML spec holds these keys itself; move them there", printable(file));
  SpecDocument document(text, file, SpecFormat::yaml, false);
  Spec measured = spec;  // A mistake leaves the spec as it was.
  measured.measuring = {.reviews = spec.name + ".reviews.csv"};
  read_measuring_file(SpecNode(document), measured);
  measured.warnings.insert(measured.warnings.end(), document.warnings().begin(), document.warnings().end());
  spec = std::move(measured);
}

void load_built_in_measuring(Spec& spec) {
  const BuiltIn* source = spec.built_in ? find_built_in(without_extension(spec.file)) : nullptr;
  if (source != nullptr && !source->measuring.empty())
    load_measuring(spec, source->measuring, measuring_file_for(spec.file));
}

}  // namespace riskgate
