#pragma once

#include "app/workbench/lab/lab_page.h"

class QCheckBox;
class QDoubleSpinBox;
class QSpinBox;

namespace hs::ui {

class CellField;

/// Targets in, a proposal out, which one button applies.
class TunePage : public LabPage {
    Q_OBJECT

public:
    TunePage(Document& document, const RunBar& runBar);

    void begin() override;

private:
    QDoubleSpinBox* addTarget(const QString& name, const QString& suffix, double most);
    void forget() override;

    QDoubleSpinBox* winRate_;
    QDoubleSpinBox* count_;
    QDoubleSpinBox* difficulty_;
    QCheckBox* waves_;
    QSpinBox* onlyWave_;
    QCheckBox* previewOnly_;
    CellField* cells_;
    QPushButton* apply_;
    std::vector<std::string> proposed_;
};

} // namespace hs::ui
