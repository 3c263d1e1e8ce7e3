#include <unistd.h>

#include <cstdint>
#include <cstdlib>

#include "base/files.h"
#include "base/process.h"
#include "claude/transcript.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate;
  std::string path = join_path(environment_variable("TMPDIR").value_or("/tmp"), "riskgate-fuzz-XXXXXX");
  const File file(mkstemp(path.data()));
  if (!file || !write_all(file.descriptor(), {reinterpret_cast<const char*>(data), size})) std::abort();
  TranscriptReader().read(path, [](const TranscriptCall& call) {
    if (call.id.empty() || !call.input.is_object()) std::abort();
  });
  last_request(path);
  conversation_start(path);
  unlink(path.c_str());
  return 0;
}
