#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "gate/config.h"
#include "gate/decision.h"
#include "gate/named_spec.h"
#include "gate/places.h"
#include "gate/policies.h"

// gate/ turns one call into a decision. It joins the analysis, the judge, the spec and the model with the user's config
// and trust, and words the ask and the log record. The hook and every measuring command decide through it, so what is
// measured is what is enforced. That is why it knows no agent, and why deciding changes nothing.
namespace riskgate {

// The one decision path. Safe to share between threads, and it must outlive its decisions.
//
//   Decision decision = gate.decide(call, workspace);
//   if (decision.needs_model()) consult_model(gate, decision);  // Or, for a batch, the steps of consult.h.
class Gate {
 public:
  // With the config's spec. When that is broken the default one serves, beside a failure.
  Gate(Config config, Places places);
  Gate(Config config, Places places, Spec spec);

  // Takes the four steps as far as code alone can. It uses neither the store nor the network.
  Decision decide(Call call, const Workspace& workspace) const;

  // Whether one is in force where the call is made. This does not analyse it.
  bool has_never_list_over(const Action& action) const;

  // What a call leaves in a conversation's memory, going by its text alone.
  std::vector<Trace> traces_of(const Action& action) const;

  // Notes what was saved. Where the call was only to get a notice and that failed, it is decided again.
  void add_saving(Decision& decision, Saving saving) const;

  const Config& config() const { return config_; }
  const Places& places() const { return places_; }
  const Spec& spec() const { return spec_; }
  const ModelSetup& model() const;
  // Whether an open question would go to the model.
  bool uses_model() const;
  // What is wrong with the config and the spec.
  const std::vector<Failure>& failures() const { return config_.failures; }

 private:
  // With the knowledge of the project where a conversation began.
  const Library& library_for(const std::string& project) const;
  const Spec& default_spec() const;
  // Steps 3 and 4, afresh.
  void answer(Decision& decision) const;
  void choose_spec(Decision& decision) const;
  void find_facts(Decision& decision, const Library& library, const Workspace& workspace) const;

  Config config_;
  Places places_;
  Spec spec_;
  std::vector<std::string> own_paths_;
  mutable Policies policies_;

  mutable std::mutex mutex_;  // For the rest, which is made on first use.
  mutable std::optional<Spec> default_spec_;
  mutable std::optional<ModelSetup> model_;
  mutable std::map<std::string, const Library*> libraries_by_project_;
  mutable std::map<std::vector<std::string>, Library> libraries_by_policies_;
};

}  // namespace riskgate
