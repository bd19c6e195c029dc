#pragma once

// The pages of the lab that need no interface beyond LabPage. Each is in a source of its own.

#include "app/workbench/lab/lab_page.h"

namespace hs::ui {

/// A batch of one bot, drawn as it grows.
LabPage* makeSimulatePage(Document& document, const RunBar& runBar);
/// The win rate and the danger over one cell as curves, or over two as heat maps.
LabPage* makeSweepPage(Document& document, const RunBar& runBar);
/// A snapshot or another project against this one, or this one against a what-if.
LabPage* makeComparePage(Document& document, const RunBar& runBar);
/// The Target rows, measured; and the report, which holds them.
LabPage* makeTargetsPage(Document& document, const RunBar& runBar);

} // namespace hs::ui
