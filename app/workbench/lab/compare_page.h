#pragma once

#include "app/workbench/lab/lab_page.h"

class QComboBox;

namespace hs::ui {

class CellField;

/// A snapshot or another project against this one, or this one against a what-if.
class ComparePage : public LabPage {
    Q_OBJECT

public:
    ComparePage(Document& document, const RunBar& runBar);

    void begin() override;

private:
    void listChoices();
    void askSnapshot();

    QComboBox* before_;
    QPushButton* delete_;
    CellField* whatIf_;
    QComboBox* card_;
    QComboBox* cardUse_;
    /// The project that was last chosen from the disk.
    QString other_;
};

} // namespace hs::ui
