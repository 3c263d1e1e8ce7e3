#pragma once

#include <string_view>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/readers/input.h"
#include "analysis/programs/rules/reader_call.h"

namespace riskgate {

using FilterCall = ReaderCall<Reader::search, Reader::sed, Reader::awk, Reader::filters, Reader::query>;

// The first subject is the script, unless a flag gave one. The others are files.
struct Filter {
  Value script;
  Values files;

  Filter(const FilterCall& call, bool has_script_flag, std::string_view separator = "\n") : files(call.subjects()) {
    script = join_values(call.values("-e"), separator);
    if (!has_script_flag && !files.empty()) take_script();
  }

  void take_script() {
    script = files.front();
    files.erase(files.begin());
  }

  Stream source(const Firing& call) const {
    Stream all;
    for (const Value& file : files) {
      const Stream content = open_operand(call, file);
      all.append(names_input(file) ? content : content.derived());
    }
    return files.empty() ? call.input : all;
  }

  void write_in_place(const Firing& call, const Value& content, bool empties = false) const {
    Effect effect = call.effect(Verb::writes);
    effect.facts.add(empties ? Fact::empties : Fact::modifies);
    for (const Value& file : files) write_file(call.context, call.scope, file, content, effect);
  }
};

}  // namespace riskgate
