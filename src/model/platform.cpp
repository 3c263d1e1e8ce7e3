#include "model/platform.h"

#include <algorithm>
#include <array>

#include "base/files.h"
#include "base/os/process.h"
#include "base/os/system.h"

namespace riskgate {
namespace {

constexpr auto k_bundles = std::to_array<const char*>({
    "/etc/ssl/certs/ca-certificates.crt",  // Debian, Arch, Alpine, NixOS
    "/etc/pki/tls/certs/ca-bundle.crt",    // Fedora, RHEL
    "/etc/ssl/ca-bundle.pem",              // openSUSE
    "/etc/ssl/cert.pem",                   // macOS, BSD
});

// Mbed TLS reads every file of a folder.
#ifdef RISKGATE_MBEDTLS
constexpr bool k_reads_folders_by_hash = false;
#else
constexpr bool k_reads_folders_by_hash = true;
#endif

// No cloned repository lies under one of these.
constexpr auto k_system_folders = std::to_array<std::string_view>({
    "/etc/",
    "/private/etc/",
    "/usr/share/",
    "/usr/lib/",
    "/usr/local/share/",
    "/usr/local/etc/",
    "/opt/homebrew/etc/",
    "/var/lib/ca-certificates/",
    "/Library/",
    "/nix/store/",
    "C:/Program Files/",
});

// A project can set the hook's environment. With a proxy and a CA of its own it could read the key and forge answers,
// so the environment may only pick among the system's files. A loopback server is the user's own.
std::string trusted_variable(const char* name, const Endpoint& endpoint) {
  const std::optional<std::string> value = environment_variable(name);
  const std::string path = value ? real_path(*value).value_or("") : "";
  const bool of_system = std::any_of(k_system_folders.begin(), k_system_folders.end(),
                                     [&](std::string_view folder) { return path.starts_with(folder); });
  return endpoint.loopback || of_system ? path : "";
}

TrustStore system_trust_store() {
  if (k_on_windows) return {};
  // From a hashed folder OpenSSL reads one certificate, and from a bundle all of them, which takes 30 ms.
  // The hash is that of ISRG Root X1, which every such folder has.
  if (k_reads_folders_by_hash && path_exists("/etc/ssl/certs/4042bcee.0")) return {.folder = "/etc/ssl/certs"};
  if (!has_own_libcurl()) return {};
  const auto bundle =
      std::find_if(k_bundles.begin(), k_bundles.end(), [](const char* path) { return path_exists(path); });
  return bundle == k_bundles.end() ? TrustStore{.folder = "/etc/ssl/certs"} : TrustStore{.bundle = *bundle};
}

}  // namespace

TrustStore find_trust_store(const Endpoint& endpoint) {
  // Windows takes no folder. Given as a file, one is refused, and not passed over.
  if (is_folder(endpoint.ca_file) && !k_on_windows) return {.folder = endpoint.ca_file};
  if (!endpoint.ca_file.empty()) return {.bundle = endpoint.ca_file};
  TrustStore named{trusted_variable("SSL_CERT_DIR", endpoint), trusted_variable("SSL_CERT_FILE", endpoint)};
  if (named.folder.empty() && named.bundle.empty()) return system_trust_store();
  // As in OpenSSL, a file adds to the system's folder.
  if (named.folder.empty()) named.folder = system_trust_store().folder;
  return named;
}

bool has_own_libcurl() { return RISKGATE_STATIC_BUILD != 0; }

void prepare_process_for_network() {
  // Through these a project could have the session's keys written to a file, or a module of its own loaded.
  for (const char* name : {"SSLKEYLOGFILE", "OPENSSL_CONF", "OPENSSL_MODULES", "OPENSSL_ENGINES"}) {
    set_environment_variable(name, "");
  }
  prepare_resolver();
}

}  // namespace riskgate
