#pragma once

#include "app/workbench/lab/lab_page.h"

namespace hs::ui {

/// The real game's logs, over the forecast and the closest bot.
class LogsPage : public LabPage {
    Q_OBJECT

public:
    LogsPage(Document& document, const RunBar& runBar);

    void begin() override;
    /// Imports them as one undo step, and then starts the page.
    void import(const QStringList& files);

private:
    void refresh() override;

    QLabel* count_;
    QPushButton* clear_;
};

} // namespace hs::ui
