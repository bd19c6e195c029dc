#pragma once

#include "app/workbench/lab/lab_page.h"

class QComboBox;

namespace hs::ui {

/// The Target rows, measured; and the report, which holds them.
class TargetsPage : public LabPage {
    Q_OBJECT

public:
    TargetsPage(Document& document, const RunBar& runBar);

    void begin() override;

private:
    void askReport();

    QComboBox* scope_;
    QComboBox* against_;
    QPushButton* open_;
    /// The last report.
    QString written_;
};

} // namespace hs::ui
