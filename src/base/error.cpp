#include "base/error.h"

#include <cerrno>
#include <system_error>

namespace riskgate {

void fail_system(std::string_view doing, std::string_view path) {
  fail("{} {}: {}", doing, path, std::generic_category().message(errno));
}

}  // namespace riskgate
