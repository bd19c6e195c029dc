#pragma once

#include "app/editing/my_game.h"
#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"
#include "app/workbench/lab/lab_task.h"

#include <QScrollArea>

namespace hs::ui {

/// One page on which the real game's player and rules replace the stand-ins. Each field is an edit.
class MyGamePage : public QScrollArea {
    Q_OBJECT

public:
    explicit MyGamePage(Document& document);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QFormLayout* makeForm();
    void addLevelRows(QFormLayout& form);
    void takeFromLogs();
    void change(const std::function<void(app::MyGame&)>& edit);
    void refresh();

    Document& document_;
    /// One function for each field, which shows its value.
    std::vector<std::function<void(const app::MyGame&)>> fillers_;
    QLabel* remaining_;
    QTableWidget* standIns_;
    QPushButton* fromLogs_ = nullptr;
    QLabel* fromLogsStatus_ = nullptr;
    LabTask task_;
};

} // namespace hs::ui
