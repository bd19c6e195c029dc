#pragma once

#include "app/workbench/things/thing_page.h"

#include <vector>

namespace hs::ui {

/// Beside a monster's parts: its attacks and what it does on death, each as a form, and its drops.
class MonsterPage : public ThingPage {
    Q_OBJECT

public:
    explicit MonsterPage(Document& document);

    TableEditor* activeEditor() const override;

private:
    Rehearsal shown() const override;
    QString sentences() const override;
    void showParts() override;
    void revealPart(const CellRef& cell) override;

    QWidget* makeAttacks();
    QWidget* makeDrops();
    void listAttacks();
    void showAttack();
    void listDrops();

    QTabWidget* tabs_;
    QListWidget* attacks_;
    QLabel* noAttacks_;
    PartsForm* attackForm_;
    QToolButton* removeAttack_ = nullptr;
    TableEditor* drops_;
    QListWidget* allDrops_;
    /// For each line of `attacks_`: a MonsterAttack row, or the monster's own for what its Behavior brings.
    std::vector<CellRef> attackRows_;
    CellRef chosen_;
    /// For each line of `allDrops_`.
    std::vector<RowId> dropRows_;
};

} // namespace hs::ui
