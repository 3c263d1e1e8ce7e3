#pragma once

#include <string>

#include "model/endpoint.h"

// What the client needs to know about this machine.
namespace riskgate {

// Where the trusted certificates are. Both empty: wherever libcurl was built to look.
struct TrustStore {
  std::string folder;
  std::string bundle;
};

TrustStore find_trust_store(const Endpoint& endpoint);

// False where libcurl is the system's, with its own protocols and its own idea of where certificates are.
bool has_own_libcurl();

// Call once, before libcurl starts.
void prepare_process_for_network();

}  // namespace riskgate
