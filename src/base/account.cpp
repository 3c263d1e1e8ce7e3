#include "base/account.h"

#include <pwd.h>
#include <unistd.h>

#if RISKGATE_STATIC_BUILD && defined(__GLIBC__)
#include <nss.h>
#endif

namespace riskgate {

std::string account_home() {
#if RISKGATE_STATIC_BUILD && defined(__GLIBC__)
  // Any other module in nsswitch.conf would load the host's shared libc into this static program.
  __nss_configure_lookup("passwd", "files");
#endif
  const passwd* account = getpwuid(geteuid());
  return account != nullptr ? account->pw_dir : "";
}

}  // namespace riskgate
