// The interpreter's core: what programs and languages both build on. Context only gathers its parts, which each have
// one job, so that a reader or a walker takes one argument for them.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "analysis/core/budget.h"
#include "analysis/core/drafts.h"
#include "analysis/core/findings.h"
#include "analysis/core/flow.h"
#include "analysis/core/locator.h"
#include "analysis/core/runner.h"
#include "analysis/core/secret_notes.h"
#include "facts/action.h"
#include "knowledge/library.h"

namespace riskgate {

struct ProgramRule;
struct TaskFile;

struct Context {
  // What is given.
  const Action& action;
  const Library& library;
  const Workspace& workspace;
  Runner& runner;
  const Locator locator;
  std::vector<const ProgramRule*>* fired_rules = nullptr;  // Set when examples are checked.

  // What the call has done so far.
  Drafts drafts;
  WorkingTree tree{workspace, locator};
  std::map<std::string, const TaskFile*> task_files;  // The latest that was read at each path.
  std::set<std::string> followed_tasks;               // Those that the outermost open task has led to.
  std::size_t listed_archives = 0;

  Budget budget;
  Flow flow{budget};
  Findings findings{budget, tree};
  SecretNotes secrets;

  // The start of a file, paid for from the budget. Empty when it cannot be read.
  std::string text_on_disk(const std::string& path) {
    std::string text = workspace.read(path).value_or(FileText()).text;
    budget.spend_bytes(text.size());
    return text;
  }

  // Holds a syntax tree or a task file until the analysis ends, since functions outlive the text that defines them.
  template <typename Parsed>
  const Parsed& keep(Parsed parsed) {
    return *static_cast<const Parsed*>(kept.emplace_back(std::make_shared<const Parsed>(std::move(parsed))).get());
  }
  std::vector<std::shared_ptr<const void>> kept;
};

}  // namespace riskgate
