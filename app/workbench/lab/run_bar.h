#pragma once

#include "app/lab/runs/lab.h"
#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"

#include <QWidget>

namespace hs::ui {

class ConditionsBar;

/// A trial that is not compiled yet, so that the lab's thread can do that.
struct TrialOrder {
    db::ProjectState state;
    RunSetup setup;
    std::string bot;
    lab::Plan plan;

    /// Throws db::Error.
    lab::Trial trial() const { return {state, setup, bot}; }
};

/// Who plays, and how often: the same for every page of the lab.
class RunBar : public QWidget {
    Q_OBJECT

public:
    RunBar(Document& document, const ConditionsBar& conditions);

    /// For the current stage or campaign.
    TrialOrder order() const;

private:
    void listBots();

    Document& document_;
    const ConditionsBar& conditions_;
    QString default_;
    QComboBox* bot_;
    QSpinBox* runs_;
    QSpinBox* seed_;
};

} // namespace hs::ui
