#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"
#include "core/balance/scenario.h"

#include <QWidget>

namespace hs::ui {

/// The act, the doll and the contracts under which the Balance workspace forecasts. They are no part of the project.
class ConditionsBar : public QWidget {
    Q_OBJECT

public:
    explicit ConditionsBar(Document& document);

    const Conditions& conditions() const { return conditions_; }

    /// Takes up the document's current stage or campaign.
    void refresh();

signals:
    void changed();

private:
    void listDolls();
    void fillMenu();
    DeckRules rules() const;

    Document& document_;
    /// The tier of each contract that was picked. One with an error is left out of `conditions_`.
    Counts chosen_;
    Conditions conditions_;
    QSpinBox* act_;
    QComboBox* doll_;
    QToolButton* contracts_;
    QLabel* loadout_;
};

} // namespace hs::ui
