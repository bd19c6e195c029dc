#pragma once

#include "app/workbench/things/dps_watch.h"
#include "app/workbench/things/thing_page.h"

namespace hs::ui {

class ChartCard;
class LevelList;

/// Beside a weapon's parts: its levels, and the measured DPS of all weapons.
class WeaponPage : public ThingPage {
    Q_OBJECT

public:
    explicit WeaponPage(Document& document);

    TableEditor* activeEditor() const override;
    const DpsWatch& dps() const { return dps_; }

private:
    Rehearsal shown() const override;
    QString sentences() const override;
    void showParts() override;
    void revealPart(const CellRef& cell) override;

    QWidget* makeLevels();
    void showDps();

    QSpinBox* level_;
    QTabWidget* tabs_;
    LevelList* summary_;
    TableEditor* levels_;
    ChartCard* chart_;
    DpsWatch dps_;
};

} // namespace hs::ui
