#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/analysis.h"
#include "analysis/files/drafts.h"
#include "analysis/files/locator.h"
#include "analysis/files/working_tree.h"
#include "analysis/scope.h"
#include "analysis/secrets/notes.h"

namespace riskgate {

struct ProgramRule;
struct TaskFile;

// Ends an analysis whose work is past a limit. What was found until then stands.
struct LimitReached {
  std::string limit;
};

// One analysis in progress: what has been found, what the call has done so far, and how much work is left.
class Context {
 public:
  Context(const Action& analysed, const AnalysisSetup& setup);

  const Action& action;
  const Library& library;
  const Workspace& workspace;
  const Locator locator;
  Drafts drafts;
  WorkingTree tree;
  SecretNotes secrets;
  std::map<std::string, const TaskFile*> task_files;  // The latest that was read at each path.
  std::set<std::string> followed_tasks;               // Those that the outermost open task has led to.
  std::size_t extra_runs = 0;  // Of commands that were followed once for each outcome of a branch.
  std::vector<const ProgramRule*>* fired_rules = nullptr;  // Set when examples are checked.

  // The effect inherits the scope's facts, host and command. Returns its place among the effects.
  std::size_t add(const Scope& scope, Effect effect);
  void add_gap(const Scope& scope, Gap::Kind kind, std::string_view detail);
  std::size_t gap_count() const { return found_.gaps.size(); }
  void close_gaps_since(std::size_t count) { found_.gaps.resize(count); }
  int add_command(const Scope& scope, const Environment& environment, const Values& words);
  // The stream reaches the agent, with any secret in it.
  void show(const Scope& scope, const Stream& output);

  // Limits count work, not time, so that a busy machine gives the same verdict. These throw LimitReached.
  void spend(std::size_t steps = 1);
  void spend_bytes(std::size_t bytes);

  // One level of nesting, for as long as it lives. A script, task or function gives its name, to find recursion.
  class Nesting {
   public:
    explicit Nesting(Context& context, std::string_view name = "");
    ~Nesting() { context_.open_.pop_back(); }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;

    bool is_recursive() const;

   private:
    Context& context_;
  };

  // Holds a syntax tree or a task file until the analysis ends.
  void keep(std::shared_ptr<const void> tree_of_text) { kept_.push_back(std::move(tree_of_text)); }

  Analysis finish();

 private:
  Analysis found_;
  std::vector<std::string> open_;
  std::vector<std::shared_ptr<const void>> kept_;
  std::size_t steps_ = 0;
  std::size_t bytes_ = 0;
};

// Runs the whole action. `analyse` is this, then finish().
void follow_action(Context& context);

}  // namespace riskgate
