#pragma once

#include "app/app.hpp"

namespace bindings {

/// The page's one App, made on first use.
inline app::App& page() {
  static app::App app;
  return app;
}

}  // namespace bindings
