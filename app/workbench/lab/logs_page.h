#pragma once

#include "app/workbench/lab/lab_page.h"

namespace hs::ui {

/// The real game's logs, over the forecast and the closest bot.
class LogsPage : public LabPage {
    Q_OBJECT

public:
    LogsPage(Document& document, const RunBar& runBar);

    void begin() override;
    /// As one undo step, and then begins.
    void import(const QStringList& files);

private:
    void showEvent(QShowEvent* event) override;
    void countLogs();

    QLabel* count_;
    QPushButton* clear_;
};

} // namespace hs::ui
