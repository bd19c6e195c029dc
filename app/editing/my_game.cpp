#include "app/editing/my_game.h"

#include "app/present/describe.h"
#include "core/base/text.h"
#include "core/model/game_data.h"
#include "db/base/files.h"
#include "db/edit/edits.h"
#include "db/edit/references.h"

namespace hs::app {
namespace {

bool isSwitchedOff(const db::ProjectState& state, const NeutralRule& rule) {
    const db::Table& table = state.table(TableId::Setting);
    return std::ranges::all_of(rule.settings, [&](const auto& setting) {
        const Column& column = settingsSchema()[setting.first];
        const db::Row* row = db::findSettingRow(table, column);
        return effectiveValue(column, row != nullptr ? row->cells[table.columnOf(&SettingRow::value)] : "",
                              table.decimalMark()) == effectiveValue(column, setting.second, DecimalMark::Point);
    });
}

db::NamedCells dollCells(const MyGame& game) {
    const auto flag = [](bool on) { return on ? "true" : "false"; };
    return {{&DollRow::hp, formatNumber(game.hp)},
            {&DollRow::moveSpeed, formatNumber(game.moveSpeed)},
            {&DollRow::hurtInvulnerableSec, formatNumber(game.invulnerableSec)},
            {&DollRow::canSprint, flag(game.canSprint)},
            {&DollRow::canRoll, flag(game.canRoll)},
            {&DollRow::canJump, flag(game.canJump)}};
}

db::ChangeSet dollChanges(const db::ProjectState& state, const GameData& data, const MyGame& before,
                          const MyGame& game) {
    const db::Table& table = state.table(TableId::Doll);
    db::NamedCells cells = dollCells(game);
    const db::Row* row = db::findTarget(state, {nameOf(TableId::Doll), data.doll().id});
    if (row == nullptr) {
        cells.insert(cells.end(),
                     {{&DollRow::id, "Player"},
                      {&DollRow::weapons,
                       data.standInTables.contains(TableId::Weapon) ? joined(data.doll().weapons, "|") : ""}});
        return db::insertRows(table, std::nullopt, {cells});
    }
    std::vector<db::CellEdit> edits;
    for (const auto& cell : cells) {
        if (!contains(dollCells(before), cell)) {
            edits.push_back({row->id, *table.columnNamed(cell.column), cell.text});
        }
    }
    return db::setCells(table, edits);
}

StandIn adviceOn(const GameData& data, const std::string& key) {
    const std::string name = standInText(key);
    for (const std::string& id : data.standInMonsters) {
        if (key == "monster " + id) {
            return {name, nameOf(TableId::Monster),
                    EditText::tr("It plays with 10 HP, 1 attack and speed 1. Give it its own."), id};
        }
    }
    const std::vector<StandIn> known{
        {"doll", nameOf(TableId::Doll), EditText::tr("Give the player's HP, speed and moves."), ""},
        {"weapons", nameOf(TableId::PlayerDps),
         EditText::tr("Give the DPS by level, or add your weapons to the Weapon table."), ""},
        {"weapon shapes", nameOf(TableId::Weapon),
         EditText::tr("Your DPS is dealt by our sword and wand. Add a weapon with your game's range and area."), ""},
        {"cards", nameOf(TableId::Card), EditText::tr("Import your cards, or say that a level-up offers none."), ""},
        {"levels", nameOf(TableId::LevelXP), EditText::tr("Import the experience that each level needs."), ""},
        {"affixes", nameOf(TableId::Affix), EditText::tr("Say what an elite gains."), ""},
        {"things to use", nameOf(TableId::Usable), EditText::tr("Say what they cost and pay."), ""},
        {"wave defaults", nameOf(TableId::Wave), EditText::tr("Give each wave its DurationSec and MaxAlive."), ""}};
    const auto found = std::ranges::find_if(known, [&](const StandIn& each) { return each.name == key; });
    return found != known.end()
               ? StandIn{name, found->table, found->advice, ""}
               : StandIn{name, nameOf(TableId::Stage),
                         EditText::tr("Drop your Tiled map on the window. If your game has no walls, an open "
                                      "field is right as it is."),
                         ""};
}

} // namespace

const std::vector<NeutralRule>& neutralRules() {
    static const std::vector<NeutralRule> rules{
        {"scaling",
         EditText::noop("Monsters do not grow with the wave"),
         {{&Settings::waveHpGrowth, "0"}, {&Settings::waveAttackGrowth, "0"}, {&Settings::waveSpeedGrowth, "0"}}},
        {"rewards",
         EditText::noop("Waves pay nothing, heal nothing and have no shop"),
         {{&Settings::waveGold, "0"},
          {&Settings::waveXp, "0"},
          {&Settings::waveHeal, "0"},
          {&Settings::bossGold, "0"},
          {&Settings::bossDiamonds, "0"},
          {&Settings::bossChestsMin, "0"},
          {&Settings::bossChestsMax, "0"},
          {&Settings::shopOffers, "0"}}},
        {"endings", EditText::noop("Nothing ends before its time"), {{&Settings::earlyClear, "false"}}},
        {"cards", EditText::noop("A level-up offers no cards"), {{&Settings::levelDraws, "false"}}}};
    return rules;
}

MyGame myGameOf(const db::ProjectState& state, const GameData& data) {
    const DollRow& doll = data.doll();
    MyGame game{doll.hp, doll.moveSpeed, doll.hurtInvulnerableSec, doll.canSprint, doll.canRoll, doll.canJump, {}, {}};
    for (const PlayerDpsRow& row : data.playerDps) {
        game.dps[row.level] = row.dps;
    }
    for (const NeutralRule& rule : neutralRules()) {
        if (isSwitchedOff(state, rule)) {
            game.neutral.insert(rule.id);
        }
    }
    return game;
}

db::ChangeSet setMyGame(const db::ProjectState& state, const GameData& data, const MyGame& game) {
    const MyGame before = myGameOf(state, data);
    db::ProjectState now = state;
    db::ChangeSet all{EditText::tr("My game")};
    const auto add = [&](db::ChangeSet changes) {
        all.append(changes);
        changes.swapWith(now);
    };
    add(dollChanges(state, data, before, game));
    if (game.dps != before.dps) {
        std::vector<RowId> old;
        for (const db::Row& row : now.table(TableId::PlayerDps).rows()) {
            old.push_back(row.id);
        }
        add(db::removeRows(now.table(TableId::PlayerDps), old));
        std::vector<db::NamedCells> rows;
        rows.reserve(game.dps.size());
        for (const auto& [level, dps] : game.dps) {
            rows.push_back({{&PlayerDpsRow::level, std::to_string(level)}, {&PlayerDpsRow::dps, formatNumber(dps)}});
        }
        add(db::insertRows(now.table(TableId::PlayerDps), std::nullopt, rows));
    }
    for (const NeutralRule& rule : neutralRules()) {
        for (std::size_t i = 0;
             i < rule.settings.size() && game.neutral.contains(rule.id) != before.neutral.contains(rule.id); ++i) {
            const Column& column = settingsSchema()[rule.settings[i].first];
            add(db::setSetting(now.table(TableId::Setting), column,
                               game.neutral.contains(rule.id) ? rule.settings[i].second : column.defaultText));
        }
    }
    return all;
}

std::map<int, double> parseDpsCurve(const std::string& text) {
    const TableSchema& schema = schemaOf(TableId::PlayerDps);
    std::map<int, double> dps;
    for (const std::string& point : splitList(text, ",;")) {
        std::vector<std::string> parts = splitList(point, "=:");
        parts.insert(parts.begin(), parts.size() == 1 && dps.empty() ? 1 : 0, "1");
        const auto number = [&](std::size_t i) {
            const ParsedCell cell =
                parts.size() == 2 ? parseCell(schema.columns[i], parts[i], DecimalMark::Point) : ParsedCell();
            return cell.error.empty() ? toNumber(cell.value) : std::nullopt;
        };
        if (!number(0) || !number(1) || !dps.emplace(static_cast<int>(*number(0)), *number(1)).second) {
            throw db::Error(EditText::tr("DPS by level"),
                            EditText::tr("%1 is not LEVEL=DPS, or repeats a level. Write a list such as 1=20, 10=85.")
                                .arg(inQuotes(point)));
        }
    }
    return dps;
}

std::string dpsCurveText(const std::map<int, double>& dps) {
    std::vector<std::string> points;
    points.reserve(dps.size());
    for (const auto& [level, value] : dps) {
        points.push_back(std::to_string(level) + "=" + formatNumber(value));
    }
    return joined(points);
}

std::vector<StandIn> standInsLeft(const GameData& data) {
    std::vector<StandIn> left;
    std::set<std::string> seen;
    for (const StageRow& stage : data.stages) {
        for (const std::string& key : standInKeysOf(data, stage.id)) {
            if (seen.insert(key).second) {
                left.push_back(adviceOn(data, key));
            }
        }
    }
    return left;
}

} // namespace hs::app
