#pragma once

#include "app/workbench/lab/lab_page.h"

namespace hs::ui {

class CellField;

/// The win rate over one cell as a curve, or over two as a heat map.
class SweepPage : public LabPage {
    Q_OBJECT

public:
    SweepPage(Document& document, const RunBar& runBar);

    void begin() override;

private:
    CellField* across_;
    CellField* down_;
};

} // namespace hs::ui
