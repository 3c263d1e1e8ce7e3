#pragma once

#include <algorithm>
#include <cstddef>

#include "analysis/languages/powershell/walker.h"
#include "analysis/programs/readers/readers.h"

// The readers behind config/commands/powershell.cmd and cmd.cmd.
namespace riskgate::powershell {

// Hands out a cmdlet's parameters in the order of their positions. One that is given by name takes no position.
template <typename CallType>
class Positions {
 public:
  using Name = typename CallType::Name;

  explicit Positions(const CallType& call) : call_(call) {}

  Values one(Name parameter) { return take(parameter, 1); }
  Values rest(Name parameter) { return take(parameter, call_.arguments.operands.size()); }
  // The rest, but for the last `spared`. Failing those, what is piped in.
  Values many(Name parameter, std::size_t spared = 0) {
    const std::size_t left = call_.arguments.operands.size() - next_;
    Values values = take(parameter, left - std::min(spared, left));
    return values.empty() ? items_of(call_.input) : values;
  }

 private:
  Values take(Name parameter, std::size_t count) {
    Values values = call_.values(parameter);
    if (!values.empty()) return values;
    const Values& operands = call_.arguments.operands;
    for (; values.size() < count && next_ < operands.size(); ++next_) values.push_back(operands[next_]);
    return values;
  }

  const CallType& call_;
  std::size_t next_ = 0;
};

// Where Stream() would leave the output unknown.
inline Stream no_output() { return Stream::of({}); }

// Whether the path is on a drive that holds no files, such as Env: or HKLM:.
bool is_on_other_drive(const Value& path);
// What reading such a path gives, and what changing it does.
Stream read_other_drive(const Firing& call, const Value& path);
void change_other_drive(const Firing& call, const Value& path, Values content);

RISKGATE_POWERSHELL_READERS(RISKGATE_DECLARE_READER)

}  // namespace riskgate::powershell

namespace riskgate::readers {
using namespace powershell;
}
