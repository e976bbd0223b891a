#pragma once

#include "raw/raw_row.h"
#include "raw/row_origin.h"

namespace sluice {

/// Fills in the text and cells of a row that came from CSV or JSON.
void readTextRow(RawRow &raw, const RowOrigin &origin, const ElementWalker::Text &text);

} // namespace sluice
