#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "agents/agent.h"
#include "gate/call.h"
#include "measure/label.h"
#include "spec/spec.h"

namespace riskgate {

// Why a call that came with labels was reviewed.
enum class Picked : std::uint8_t { otherwise, at_random, as_stop };

// One call from a source. Its text is not redacted.
struct PastCall {
  // What labels are kept under. It comes from the tool_use_id, or else from the raw call, so that neither the spec nor
  // the redaction nor the call's place in its file affects it.
  std::string key;
  bool key_is_of_text = false;  // So whoever has it can test guesses at what redaction hides.
  std::string public_key;       // What exports have in its place, where that matters.
  std::string id;               // For people.
  std::string session;
  std::string tool_use_id;
  std::string input_mark;  // Joins the log and the transcript of an agent whose hook is told no id.
  std::string turn;        // Changes when the person speaks. Only a call from a transcript has one.
  std::optional<Timestamp> time;
  Outcome outcome = Outcome::unknown;
  Call call;
  std::string_view own_source;  // `history` or `log`. Empty for a file that the user named.

  Labels labels;
  Picked picked = Picked::otherwise;
  const PinnedExample* example = nullptr;  // Set when it is one, and not from a source.
};

std::string key_for(std::string_view identity);

// Nothing for a tool that the gate does not judge. These throw Error for a record that makes no call.
std::optional<PastCall> past_call_from_transcript(const Agent& agent, TranscriptCall call, const std::string& home);
std::optional<PastCall> past_call_from_log(const Json& record, const std::string& home);
// A row of a CSV or JSON Lines file, with the call either in columns or under `input`.
std::optional<PastCall> past_call_from_row(Json row, const Spec& spec, const std::string& home);

// Takes the answer key from the row's columns. Throws Error for a label that it cannot read.
void read_row_labels(PastCall& past, const Spec& spec);

// What a spec's rules read: the source's own columns, and the call's.
Json row_of(const PastCall& past);

}  // namespace riskgate
