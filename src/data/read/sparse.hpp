#pragma once

#include <string_view>

#include "data/read/table.hpp"

namespace data {

/// LIBSVM's format: "label index:value …" on each line. Each feature is named by its index, which may count from 0.
text::Result<Table> read_sparse(std::string_view contents);

}  // namespace data
