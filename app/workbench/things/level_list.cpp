#include "app/workbench/things/level_list.h"

#include "app/workbench/common/stock_widgets.h"
#include "core/game/rehearsal/weapon_show.h"
#include "core/game/rules/parts_text.h"
#include "core/model/game_data.h"

#include <QHeaderView>

#include <algorithm>
#include <cstddef>
#include <set>

namespace hs::ui {
namespace {

enum ListColumn { LevelColumn, GainsColumn, SingleColumn, CrowdColumn };

/// A doll's levels have no end, so only the first few and those that a row names are listed.
std::set<int> levelsToList(const GameData& data, Holder holder, const std::string& id) {
    constexpr int firstOfDoll = 3;
    const WeaponRow* weapon = holder == Holder::Weapon ? data.weapons.find(id) : nullptr;
    std::set<int> levels;
    for (int level = weapon != nullptr ? firstLevelOf(data, *weapon) : 1;
         level <= (holder == Holder::Doll ? firstOfDoll : lastLevelOf(data, holder, id)); ++level) {
        levels.insert(level);
    }
    if (holder == Holder::Doll) {
        for (const EffectRow& effect : data.effects.of(holder, id)) {
            levels.insert(effect.level.value_or(1));
        }
        std::erase_if(levels, [&](int level) { return describeLevel(data, holder, id, level).empty(); });
    }
    return levels;
}

} // namespace

LevelList::LevelList(const Document& document) : QTableWidget(0, 4), document_(document) {
    styleAsRowList(*this);
    setSelectionMode(QAbstractItemView::SingleSelection);
    setAccessibleName(tr("Level by level"));
    setHorizontalHeaderLabels({tr("Level"), tr("Brings"), tr("DPS"), tr("On a crowd")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(GainsColumn, QHeaderView::Stretch);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents,
            Qt::QueuedConnection);
    onRowPicked(
        *this, [this](std::size_t row) { emit levelPicked(item(static_cast<int>(row), LevelColumn)->text().toInt()); });
}

void LevelList::showLevels(Holder holder, const std::string& id, const std::vector<LevelDps>* measured) {
    const GameData& data = *document_.data();
    const std::set<int> levels = levelsToList(data, holder, id);
    setColumnHidden(SingleColumn, holder != Holder::Weapon);
    setColumnHidden(CrowdColumn, holder != Holder::Weapon);
    setRowCount(static_cast<int>(levels.size()));
    int row = 0;
    const auto write = [&](ListColumn column, const QString& text) {
        auto* cell = new QTableWidgetItem(text);
        cell->setTextAlignment((column == GainsColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        setItem(row, column, cell);
    };
    for (const int level : levels) {
        const QString gains = toQtList(describeLevel(data, holder, id, level)).join(" · ");
        const LevelDps* dps =
            measured != nullptr ? findIf(*measured, [&](const LevelDps& any) { return any.level == level; }) : nullptr;
        write(LevelColumn, QString::number(level));
        write(GainsColumn, !gains.isEmpty()                       ? gains
                           : row == 0 && holder == Holder::Weapon ? tr("The weapon")
                                                                  : tr("Nothing"));
        write(SingleColumn, dps != nullptr ? toQt(rounded(dps->single, 1)) : "…");
        write(CrowdColumn, dps != nullptr ? toQt(rounded(dps->crowd, 1)) : "…");
        ++row;
    }
    resizeRowsToContents();
}

} // namespace hs::ui
