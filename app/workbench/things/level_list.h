#pragma once

#include "app/workbench/document/document.h"
#include "core/balance/weapon_dps.h"
#include "core/model/rows/build_rows.h"

#include <QTableWidget>

#include <string>
#include <vector>

namespace hs::ui {

/// What each level of a weapon, a passive or a doll brings, in the words that the player reads.
class LevelList : public QTableWidget {
    Q_OBJECT

public:
    explicit LevelList(const Document& document);

    /// A weapon's has its DPS too, from `measured`, which is null while that is being worked out.
    void showLevels(Holder holder, const std::string& id, const std::vector<LevelDps>* measured = nullptr);

signals:
    void levelPicked(int level);

private:
    const Document& document_;
};

} // namespace hs::ui
