// GNU parallel, whose command is shell text with places for its inputs: parallel 'gzip {} && rm {.}.log' ::: a.txt
// b.txt
#include <fmt/core.h>

#include <algorithm>

#include "analysis/programs/readers/readers.h"
#include "analysis/programs/readers/wrappers.h"
#include "analysis/programs/scripts.h"
#include "base/text.h"

namespace riskgate {
namespace {

using ParallelCall = ReaderCall<Reader::parallel>;

// What stands in the braces after any number: {.} is the input without its extension, {/} its name, {//} its folder.
std::optional<Value> part_of_input(const Value& input, std::string_view form) {
  if (is_one_of(form, {"#", "%"})) return Value::assumption("1");
  if (!is_one_of(form, {"", ".", "/", "//", "/."})) return std::nullopt;
  std::string_view text = input.text;
  const std::size_t slash = text.rfind('/');
  if (form == "//") return input.rewritten(slash == std::string_view::npos ? "." : text.substr(0, slash));
  const std::size_t dot = text.rfind('.');
  if (form.ends_with('.') && dot != std::string_view::npos && dot > slash + 1) text = text.substr(0, dot);
  if (form.starts_with('/')) text.remove_prefix(slash + 1);
  return form.empty() ? input : input.rewritten(text);
}

// One run of the command, with one input from each source.
class ParallelJob {
 public:
  ParallelJob(const ParallelCall& call, const Values& inputs)
      : call_(call), inputs_(inputs), scope_(inner_scope(call)) {}

  Stream run(const Values& command) {
    if (command.empty()) return run_text(join_values(inputs_));
    Values words;
    for (const Value& word : command) {
      const std::string text = filled(word.text);
      words.push_back(word.rewritten(call_.has("-q") && contains(word.text, ' ') ? "\"" + text + "\"" : text));
    }
    if (!has_places_) words.push_back(Value::of(all_inputs()));
    return run_text(join_values(words));
  }

 private:
  Stream run_text(const Value& text) {
    return run_code(call_.context, scope_, Interpreter::bash, Stream::of(text), {});
  }

  // An input is one word whatever it holds, so all but a plain one goes by way of a variable.
  std::string spelled(const Value& input) {
    const auto is_plain = [](char c) { return is_word_char(c) || contains("./-@:=,+", c); };
    if (input.is_certain() && std::all_of(input.text.begin(), input.text.end(), is_plain)) return input.text;
    const std::string name = fmt::format("PARALLEL_INPUT_{}", ++variables_);
    scope_.set(name, input);
    return fmt::format("\"${{{}}}\"", name);
  }

  std::optional<Value> input_for(std::string_view place) const {
    const std::size_t digits = std::min(place.find_first_not_of("0123456789"), place.size());
    const auto number = static_cast<std::size_t>(parse_integer(place.substr(0, digits)).value_or(1));
    const bool is_given = number >= 1 && number <= inputs_.size();
    return part_of_input(is_given ? inputs_[number - 1] : Value::unknown(), place.substr(digits));
  }

  std::string filled(std::string_view word) {
    constexpr std::size_t k_longest_place = 8;
    const std::string own_place = call_.text("-I");
    const std::string text = own_place.empty() ? std::string(word) : replace_all(word, own_place, "{}");
    call_.context.budget.spend_bytes(text.size());
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
      const std::string_view rest = std::string_view(text).substr(i, k_longest_place);
      const std::size_t end = rest.starts_with('{') ? rest.find('}') : std::string_view::npos;
      const bool is_variable = i > 0 && text[i - 1] == '$';
      const auto input =
          end == std::string_view::npos || is_variable ? std::nullopt : input_for(rest.substr(1, end - 1));
      if (!input) {
        result += text[i];
        continue;
      }
      call_.context.budget.spend_bytes(input->text.size());
      has_places_ = true;
      result += end > 1 || inputs_.size() < 2 ? spelled(*input) : all_inputs();
      i += end;
    }
    return result;
  }

  std::string all_inputs() {
    std::vector<std::string> words;
    for (const Value& input : inputs_) words.push_back(spelled(input));
    return join(words, " ");
  }

  const ParallelCall& call_;
  const Values& inputs_;
  Scope scope_;
  int variables_ = 0;
  bool has_places_ = false;
};

// Each combination of the sources' inputs, after those that are already chosen.
void run_jobs(const ParallelCall& call, const Values& command, const std::vector<Values>& sources, Values& chosen,
              Stream& output) {
  // Paid ahead, since each job is parsed anew.
  constexpr std::size_t k_steps_per_word = 8;
  const Budget::Nesting nesting(call.context.budget);
  call.context.budget.spend(k_steps_per_word * (command.size() + sources.size()));
  if (chosen.size() == sources.size()) return output.append(ParallelJob(call, chosen).run(command));
  for (const Value& input : sources[chosen.size()]) {
    chosen.push_back(input);
    run_jobs(call, command, sources, chosen, output);
    chosen.pop_back();
  }
}

}  // namespace

// The subjects are the command, then lists of inputs after ::: and files of them after ::::.
Stream readers::parallel(const ParallelCall& call) {
  Values command;
  std::vector<Values> sources(call.values("-a").size(), Stream::unknown().lines());
  std::string_view separator;
  const Values words = call.subjects();
  for (const Value& word : words) {
    if (is_one_of(word.text, {":::", ":::+", "::::", "::::+"})) {
      separator = word.text;
      if (!separator.starts_with("::::")) sources.emplace_back();
    } else if (separator.starts_with("::::")) {
      sources.push_back(Stream::unknown().lines());
    } else {
      (separator.empty() ? command : sources.back()).push_back(word);
    }
  }
  const bool takes_lines = call.input.connected && !call.has("--pipe") && !call.has("--nonall");
  if (sources.empty() && takes_lines) {
    if (command.empty()) {
      Scope inner = inner_scope(call);
      return run_code(call.context, inner, Interpreter::bash, call.input, {});
    }
    sources.push_back(call.input.lines());
  }
  for (Values& source : sources) {
    if (source.empty()) source.push_back(Value::of(""));
  }
  Values chosen;
  Stream output;
  run_jobs(call, command, sources, chosen, output);
  return output;
}

}  // namespace riskgate
