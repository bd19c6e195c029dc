#pragma once

#include "app/workbench/link/folder_link.h"
#include "app/workbench/shell/shell.h"

#include <QFrame>

namespace hs::ui {

/// A line above the workspace that stays for as long as the designer's game is not set up: there is nothing to chart,
/// the results are a guess, or edits do not reach the game's files. Its button takes the next step.
class GameStrip : public QFrame {
    Q_OBJECT

public:
    GameStrip(const Shell& shell, const FolderLink& link);

private:
    void refresh();

    const Shell& shell_;
    const FolderLink& link_;
    QLabel* text_;
    QPushButton* views_;
    QPushButton* linkIt_;
    QToolButton* later_;
    /// The designer does not want the link for now.
    bool isPutOff_ = false;
};

} // namespace hs::ui
