#include "app/workbench/document/titles.h"

#include "app/editing/source_cells.h"
#include "app/present/describe.h"
#include "app/workbench/common/theme.h"
#include "core/game/rules/card_text.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "preview/common/art.h"

#include <QPixmapCache>

#include <algorithm>

namespace hs::ui {

namespace {

constexpr int cellIconPx = 48;

/// A picture keeps one pixmap, so that Qt scales it for a cell once and not at each painting.
QIcon tintedIcon(const QImage& picture, const QColor& tint = Qt::white) {
    const QString key = QStringLiteral("cell %1 %2").arg(picture.cacheKey()).arg(tint.rgb());
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap::fromImage(tint == Qt::white ? picture : preview::multiplied(picture, tint));
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

} // namespace

std::optional<RowId> stageRow(const Document& document, StageId stage) {
    for (const auto& [id, row] : document.stageRows()) {
        if (id == stage) {
            return row;
        }
    }
    return std::nullopt;
}

QString stageTitle(const Document& document, StageId stage) {
    const StageRow* valid = document.data()->stages.find(stage);
    StageRow unnamed;
    unnamed.id = stage;
    return toQt(app::stageTitle(valid != nullptr ? *valid : unnamed));
}

QString campaignTitle(const Document& document, CampaignId campaign) {
    const CampaignRow* valid = document.data()->campaigns.find(campaign);
    CampaignRow unnamed;
    unnamed.id = campaign;
    return toQt(app::campaignTitle(valid != nullptr ? *valid : unnamed));
}

QString numberAndName(const Document& document, StageId stage) {
    const StageRow* valid = document.data()->stages.find(stage);
    StageRow unnamed;
    unnamed.id = stage;
    const bool showsName = valid != nullptr && app::stageTitle(*valid) != app::stageTitle(unnamed);
    return toQt(toText(stage) + (showsName ? " " + valid->name : ""));
}

QString numberAndName(const Document& document, CampaignId campaign) {
    const CampaignRow* valid = document.data()->campaigns.find(campaign);
    return toQt(toText(campaign) + (valid != nullptr && !valid->name.empty() ? " " + valid->name : ""));
}

QString markedIfGuess(const Document& document, const QString& heading) {
    return document.isGuess() ? Document::tr("Guess · %1").arg(heading) : heading;
}

QString cardLabel(const GameData& data, const CardRow& card) {
    return toQt(cardTitle(data, card.id) + (card.name.empty() && !card.effectName.empty() ? " " + card.id : ""));
}

QString tableTitle(const db::Table& table) {
    const QString name = toQt(table.name());
    const std::vector<std::string> files = app::filesOf(table);
    const QString file = files.size() == 1 ? QFileInfo(toQt(files.front())).fileName()
                                           : toQt(EditText::tr("%n file(s)", nullptr, files.size()));
    return files.empty() || file.compare(name + ".csv", Qt::CaseInsensitive) == 0 ? name : name + " (" + file + ")";
}

QString rowTitle(const db::Table& table, const db::Row& row) {
    if (table.name() == TableId::Wave) {
        return Document::tr("Wave %1 of stage %2")
            .arg(toQt(table.keyPart(row, 1)), toQt(table.keyPart(row, 0)))
            .left(60);
    }
    return toQt(table.name()) + " " + toQt(table.keyOf(row)).replace(",", ", ").left(60);
}

QIcon spriteIcon(const GameData& data, const std::string& sprite) {
    return tintedIcon(preview::spriteImage(data.assets, sprite, cellIconPx));
}

QIcon cellIcon(const GameData& data, const std::string& table, const Column& column, const std::string& text) {
    const std::string name(trimmed(text));
    const std::string& kind = column.references.empty() && column.isKey ? table : column.references;
    if (const MonsterRow* monster = kind == TableId::Monster ? data.monsters.find(name) : nullptr) {
        return tintedIcon(preview::spriteImage(data.assets, monster->sprite, cellIconPx), preview::tintOf(*monster));
    }
    if (contains(column.mayName, TableId::MonsterPool) &&
        (data.pools.find(name) != nullptr || name.find('|') != std::string::npos)) {
        return themedIcon("pool");
    }
    if (const UsableRow* usable = kind == TableId::Usable ? data.usables.find(name) : nullptr) {
        return spriteIcon(data, preview::spriteOf(data.assets, *usable));
    }
    if (const auto choice = std::find(column.choices.begin(), column.choices.end(), name);
        kind == TableId::StageEvent && choice != column.choices.end()) {
        return spriteIcon(data, preview::spriteOf(static_cast<EventKind>(choice - column.choices.begin())));
    }
    if (const WeaponRow* weapon = kind == TableId::Weapon ? data.weapons.find(name) : nullptr) {
        return spriteIcon(data, weapon->icon);
    }
    for (const Holder holder : allHolders) {
        if (kind == nameOf(tableOf(holder)) && data.find(holder, name) != nullptr) {
            return spriteIcon(data, iconOf(data, holder, name));
        }
    }
    if (const PassiveRow* passive = kind == TableId::Passive ? data.passives.find(name) : nullptr) {
        return spriteIcon(data, passive->icon);
    }
    if (const StatusRow* status = kind == TableId::Status ? data.statuses.find(name) : nullptr) {
        return spriteIcon(data, status->icon);
    }
    if (const DeckRow* deck = kind == TableId::Deck ? data.decks.find(name) : nullptr) {
        return spriteIcon(data, deck->icon);
    }
    if (const DollRow* doll = kind == TableId::Doll ? data.dolls.find(name) : nullptr) {
        return spriteIcon(data, doll->sprite);
    }
    if (column.asset == AssetKind::Sprite && data.assets.sprites.contains(name)) {
        return spriteIcon(data, name);
    }
    if (const Value color =
            column.type == CellType::Color ? parseCell(column, name, DecimalMark::Point).value : Value();
        !toText(color).empty()) {
        QPixmap swatch(cellIconPx, cellIconPx);
        swatch.fill(QColor(toQt(toText(color))));
        return swatch;
    }
    return {};
}

QIcon rowIcon(const Document& document, const db::Table& table, const db::Row& row) {
    const std::size_t key = table.keyCount() - 1;
    const QIcon icon = table.schema() != nullptr
                           ? cellIcon(*document.data(), table.name(), table.schema()->columns[key], row.cells[key])
                           : QIcon();
    return icon.isNull() ? themedIcon(table.name() == TableId::Stage  ? "stage"
                                      : table.name() == TableId::Wave ? "wave"
                                                                      : "table")
                         : icon;
}

} // namespace hs::ui
