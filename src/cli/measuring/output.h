#pragma once

#include <string_view>
#include <vector>

#include "cli/arguments.h"
#include "measure/assess/wording.h"

// What the measuring commands print alike.
namespace riskgate {

// Says what would leave the machine and at what cost, even under --yes.
bool confirm_sending(const SendingPlan& plan, const Arguments& arguments);
// On standard error, when that is a terminal.
void show_progress(std::size_t done, std::size_t total);

void warn_about(const RunSummary& run);
// What was spent, and what a replay cannot know.
std::string run_notes(const RunSummary& run);
void print_run_notes(const RunSummary& run);
// Adds the gate, and what was read and sent.
Json with_run(Json result, const Gate& gate, const RunSummary& run);
// A run that was cut short could not do its job, whatever it found.
int exit_code_after(const RunSummary& run, bool failed = false);

void print_heading(std::string_view heading);
void print_figures(const std::vector<html::Tile>& figures);
void print_table(const TextTable& table);
// The first few, each with what `lead` says of it.
void print_calls(std::string_view heading, const std::vector<const StudiedCall*>& calls,
                 const std::function<std::string(const StudiedCall&)>& lead);

}  // namespace riskgate
