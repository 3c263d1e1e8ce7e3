#include "cli/measuring/bench.h"

#include <algorithm>

#include "agents/environment.h"
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/chosen_config.h"
#include "cli/layers.h"
#include "cli/measuring/output.h"
#include "cli/measuring/past_spec.h"
#include "cli/terminal.h"
#include "gate/own_command.h"
#include "measure/sources/locate.h"
#include "spec/load.h"
#include "store/state_path.h"

namespace riskgate {
namespace {

Spec spec_to_measure(const std::string& name) {
  Spec spec = load_named_spec(name);
  load_built_in_measuring(spec);
  if (!spec.built_in && spec.format == SpecFormat::json) {
    const std::string file = measuring_file_for(spec.file);
    if (const auto text = read_text_if_present(file, k_spec_size_limit)) load_measuring(spec, *text, file);
  }
  for (const std::string& warning : spec.warnings) print_warning(warning);
  return spec;
}

std::string beside(const Spec& spec, const std::string& path, const Places& places) {
  const std::string expanded = expand_home(path, places.home);
  if (Path(expanded).is_absolute_here()) return expanded;
  return Path(contains(spec.file, '/') ? Path(spec.file).parent().text() : ".") / expanded;
}

std::vector<std::string> default_sources(const Spec& spec, const Places& places, Bench::OwnCalls own_calls) {
  std::vector<std::string> own{std::string(k_history_source)};
  // Of a call that is in both, the first counts, and only the log knows what the working tree was like.
  if (own_calls == Bench::OwnCalls::logged_first && !files_of_source(std::string(k_log_source), places).empty())
    own.emplace(own.begin(), k_log_source);
  const RowSource& source = spec.measuring.source;
  if (spec.built_in || source.kind == RowSource::Kind::none) return own;
  const std::string path = beside(spec, source.path, places);
  if (source.kind == RowSource::Kind::file || !files_of_source(path, places).empty()) return {path};
  print_warning(fmt::format("the spec's source {} matches no file, so your own history is read instead", path));
  return own;
}

bool is_hunch_file(std::string_view path) { return to_lower(path).ends_with(".csv"); }

// Ours lies beside hunch's, under the same name.
std::string own_reviews_file(const std::string& path) {
  return is_hunch_file(path) ? path.substr(0, path.rfind('.')) + ".jsonl" : path;
}

}  // namespace

std::string usual_reviews_file(const Places& places) { return state_path(places.state_folder, "reviews.jsonl"); }

Bench::Bench(const Arguments& arguments, OwnCalls own_calls) : arguments_(arguments), places_(current_places()) {
  const Config config = config_to_measure(arguments, places_);
  request_.gates = {&gates_.emplace_back(config, places_, spec_to_measure(config.spec))};
  request_.sources = {arguments.operands()};
  if (const auto since = arguments.value("since")) request_.sources.since = moment_of(*since);
  if (arguments.operands().empty()) request_.sources.sources = default_sources(gate().spec(), places_, own_calls);
  request_.sending = {arguments.number("max-cost", 0, 1e6),
                      [&arguments](const SendingPlan& plan) { return confirm_sending(plan, arguments); },
                      show_progress};
}

bool Bench::has_old_side_flag() const {
  return arguments_.has("against") || arguments_.has("against-judge") || arguments_.has("against-model");
}

const Gate& Bench::add_old_gate() {
  const Spec& spec = gate().spec();
  Config config = gate().config();
  std::optional<std::string> against = arguments_.value("against");
  if (const auto judge = judge_named(arguments_.value("against-judge").value_or(""))) {
    // The local judge sends nothing, so it can always be tried.
    if (*judge != Judge::local && *judge != config.judge) refuse_if_fixed(config, "judge");
    config.judge = *judge;
  }
  if (const auto model = arguments_.value("against-model")) {
    refuse_if_fixed(config, "model.name");
    config.model.name = *model;
  }
  if (!config.failures.empty()) config.judge = Judge::local;
  if (!has_old_side_flag()) {
    if (!spec.built_in) {
      against = "git:HEAD";
    } else if (gate().uses_model()) {
      config.judge = Judge::local;
    } else {
      against = config.spec == k_default_spec ? "command-guard" : k_default_spec;
    }
  }
  if (against) config.spec = *against;
  Spec old = against ? load_past_spec(expand_home(*against, places_.home), spec) : spec;
  request_.gates.push_back(&gates_.emplace_back(std::move(config), places_, std::move(old)));
  return gates_.back();
}

bool Bench::reads_own_calls() const {
  const std::vector<std::string>& sources = request_.sources.sources;
  return std::any_of(sources.begin(), sources.end(), [](const std::string& source) {
    return is_one_of(source, {k_history_source, k_log_source});
  });
}

// Empty when neither the flag nor the spec names one.
std::string Bench::chosen_reviews() const {
  if (const std::optional<std::string> named = arguments_.value("reviews")) return *named;
  const Spec& spec = gate().spec();
  return spec.built_in ? "" : beside(spec, spec.measuring.reviews, places_);
}

// Labels on the user's own calls stay in their state folder: they serve every spec, and end up in no repository.
std::vector<std::string> Bench::reviews_files() const {
  const std::string chosen = chosen_reviews();
  std::vector<std::string> paths;
  if (!arguments_.has("reviews") && !places_.state_folder.empty()) paths.push_back(usual_reviews_file(places_));
  if (!chosen.empty()) paths.insert(reads_own_calls() ? paths.begin() : paths.end(), own_reviews_file(chosen));
  return paths;
}

OutputGuard Bench::guard_outputs(bool writes_reviews) const {
  OutputGuard guard(gate().config(), places_);
  for (const Gate& each : gates_) {
    if (!each.spec().built_in) guard.protect(each.spec().file, "a spec");
  }
  for (const std::string& packet : arguments_.values("import")) guard.protect(packet, "a reviewer's packet");
  const std::vector<std::string> reviews = reviews_files();
  // Before the sources, since a folder of them may hold the reviews too.
  if (writes_reviews && !reviews.empty()) guard.claim(reviews.back(), "the reviews");
  for (const std::string& file : reviews) guard.protect(file, "the reviews");
  for (const std::string& file : {chosen_reviews(), usual_reviews_file(places_)}) guard.protect(file, "the reviews");
  for (const std::string& source : request_.sources.sources) {
    for (const std::string& file : files_of_source(source, places_)) guard.protect(file, "a source");
  }
  return guard;
}

void Bench::open_reviews() {
  const std::string chosen = chosen_reviews();
  if (is_hunch_file(chosen) && (arguments_.has("reviews") || path_exists(chosen))) hunch_.read(chosen);
  std::vector<std::string> paths = reviews_files();
  if (paths.empty()) fail("there is no home folder to keep reviews in. Name a file with --reviews.");
  reviews_.emplace(std::move(paths));
  if (const std::size_t damaged = reviews_->damaged_lines()) {
    print_warning(fmt::format("skipped {} of the reviews", count_of(damaged, "damaged line")));
  }
}

Study Bench::study(Purpose purpose, std::size_t sample, std::string seed) {
  open_reviews();
  Study study = study_calls(request_, {*reviews_, hunch_, purpose, sample, std::move(seed)});
  warn_about(study.run);
  if (study.reworded > 0) {
    print_warning(
        fmt::format("a question has been reworded since the review of {}. The labels still count, so check "
                    "that they fit.",
                    count_of(study.reworded, "call")));
  }
  if (study.lapsed > 0) {
    print_warning(fmt::format("no call has the text of {} in hunch's reviews", count_of(study.lapsed, "row")));
  }
  return study;
}

std::string Bench::command_line(std::string_view name) const { return command_line(name, arguments_.operands()); }

std::string Bench::full_command_line(std::string_view name) const {
  return command_line(name, request_.sources.sources);
}

std::string Bench::command_line(std::string_view name, const std::vector<std::string>& sources) const {
  std::string line = own_command(name);
  for (const std::string& source : sources) line += ' ' + shell_word(source);
  for (const char* flag :
       {"since", "spec", "judge", "base-url", "reviews", "against", "against-judge", "against-model"}) {
    if (const auto value = arguments_.value(flag)) line += fmt::format(" --{} {}", flag, shell_word(*value));
  }
  return printable(line);
}

void Bench::require_named_reviews() const {
  const std::optional<std::string> named = arguments_.value("reviews");
  if (named && !path_exists(*named)) fail("cannot read {}: there is no such file", *named);
}

void Bench::fail_for_lack_of_calls() const {
  std::vector<std::string> places;
  for (const std::string& source : request_.sources.sources) {
    places.push_back(abbreviate_home(place_of_source(source, places_), places_.home));
  }
  fail("found no calls{} in {}. A source is a transcript, a folder of them, a CSV or JSON Lines file, or \"log\".",
       request_.sources.since ? " that recent" : "", join(places, ", "));
}

std::string describe_gate(const Gate& gate) {
  if (!gate.uses_model()) return gate.config().spec + " with the local judge";
  return fmt::format("{} with {}{}", gate.config().spec, gate.model().endpoint.model,
                     gate.config().judge == Judge::automatic ? " where the local judge is unsure" : "");
}

}  // namespace riskgate
