#pragma once

#include "bindings/common/js.hpp"
#include "data/dataset.hpp"
#include "svm/training.hpp"

namespace bindings {

/// `{ features, values }`, as web/library/input.ts packs rows.
svm::Points points_from(const val& packed);
val to_js(const svm::Points& points);

/// `{ x, labels, names }`, as web/library/input.ts packs data.
text::Result<data::Dataset> dataset_from(const val& packed);

/// The library's options, with its defaults for those left out.
text::Result<svm::Settings> settings_from(const val& options, const data::Dataset& dataset);

}  // namespace bindings
