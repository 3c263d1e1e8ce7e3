#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agents/agent.h"
#include "base/clock.h"
#include "base/json.h"
#include "gate/entry.h"
#include "gate/failure.h"

// Reading the decision log back. A record's text is redacted, but may hold any character.
namespace riskgate {

// The record of a call. One that trail.h passes on may be an event instead.
struct LoggedCall {
  Json record;
  Timestamp time = 0;

  const std::string& text(std::string_view field) const { return record[field].text(); }
  const Agent& agent() const { return agent_or_default(text("agent")); }
  // It had a Yes by `trust ID --for once`, and so was no ask.
  bool passed_once() const { return record["passed_once"].is_true(); }
  bool would_ask() const { return record["would_ask"].is_true() && !passed_once(); }
  // The hook asked or denied, rather than only logging that it would.
  bool stopped() const { return text("output") == "ask" || text("output") == "deny"; }
  std::vector<Failure> failures() const;
  // The command, or else the tool and its file.
  std::string call() const;
  // The first line of the ask.
  std::string loss() const;
  // What `riskgate trust ID` adds, for the call's project. None when nothing can quiet it.
  std::vector<Entry> quieting_entries(std::string_view home) const;
};

// A call must pass each part that is set. With both `asks` and `failures`, either will do.
struct LogFilter {
  Timestamp since = 0;
  bool asks = false;
  bool failures = false;
  std::string project;       // A folder. Its worktrees count too.
  std::string conversation;  // A session id, or its start.
  std::string id;            // Of an ask.
  std::string agent;         // Its id.
};

// Oldest first. Returns the number of damaged lines that it skipped.
std::size_t read_logged_calls(const std::string& state_folder, const LogFilter& filter,
                              const std::function<void(LoggedCall&&)>& on_call);

// A test that keeps what it has found out about projects. The filter must outlive it.
std::function<bool(const LoggedCall&)> sieve_for(const LogFilter& filter);
LoggedCall logged_call(Json record);

// The latest ask with that id.
std::optional<LoggedCall> find_ask(const std::string& state_folder, std::string_view id);

}  // namespace riskgate
