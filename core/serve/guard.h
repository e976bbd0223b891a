#pragma once

#include "serve/config.h"
#include "serve/http.h"

/// Who may ask. Any web page can post a form to localhost, or point a name of its own at it.
namespace sluice {

/// Throws Failure for a server that others could reach without a token.
void requireSafe(const ServerConfig &config);
/// Why the Host or the Origin of a request is foreign; empty where neither is.
QString whyForeign(const http::Request &request, const ServerConfig &config);
bool hasToken(const http::Request &request, const ServerConfig &config);

} // namespace sluice
