#include <unistd.h>

#include <cstdint>
#include <cstdlib>

#include "agents/agent.h"
#include "agents/claude/transcript.h"
#include "base/os/file.h"
#include "base/os/process.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate;
  using namespace riskgate::claude;
  std::string path = Path(environment_variable("TMPDIR").value_or("/tmp")) / "riskgate-fuzz-XXXXXX";
  const File file(mkstemp(path.data()), true);
  if (!file || !file.write({reinterpret_cast<const char*>(data), size})) std::abort();
  transcript_reader()(path, [](const TranscriptCall& call) {
    if (call.id.empty() || !call.input.is_object()) std::abort();
  });
  for (const Agent* agent : all_agents()) {
    if (agent->is_transcript_record != nullptr) agent->transcript_reader()(path, [](const TranscriptCall&) {});
    agent->conversations.last_request(path);
    agent->conversations.start(path);
  }
  unlink(path.c_str());
  return 0;
}
