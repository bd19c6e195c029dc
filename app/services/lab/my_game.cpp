#include "app/services/lab/my_game.h"

#include "app/services/describe.h"
#include "core/data/text.h"
#include "db/files.h"
#include "db/model/edits.h"
#include "db/model/references.h"

namespace hs::lab {
namespace {

bool isSwitchedOff(const db::ProjectState& state, const NeutralRule& rule) {
    const db::Table& table = state.table(TableId::Setting);
    return std::all_of(rule.settings.begin(), rule.settings.end(), [&](const auto& setting) {
        const Column& column = *settingsSchema().findColumn(setting.first);
        const db::Row* row = db::findSettingRow(table, column);
        return effectiveValue(column, row != nullptr ? row->cells[*table.columnNamed("Value")] : "",
                              table.decimalMark()) == effectiveValue(column, setting.second, DecimalMark::Point);
    });
}

db::NamedCells dollCells(const MyGame& game) {
    const auto flag = [](bool on) { return on ? "true" : "false"; };
    return {{"Hp", formatNumber(game.hp)},
            {"MoveSpeed", formatNumber(game.moveSpeed)},
            {"HurtInvulnerableSec", formatNumber(game.invulnerableSec)},
            {"CanSprint", flag(game.canSprint)},
            {"CanRoll", flag(game.canRoll)},
            {"CanJump", flag(game.canJump)}};
}

db::ChangeSet dollChanges(const db::ProjectState& state, const GameData& data, const MyGame& before,
                          const MyGame& game) {
    const db::Table& table = state.table(TableId::Doll);
    db::NamedCells cells = dollCells(game);
    const db::Row* row = db::findTarget(state, {"Doll", data.doll().id});
    if (row == nullptr) {
        cells.insert(
            cells.end(),
            {{"DollId", "Player"},
             {"Weapons", data.standInTables.contains(TableId::Weapon) ? joined(data.doll().weapons, "|") : ""}});
        return db::insertRows(table, std::nullopt, {cells});
    }
    std::vector<db::CellEdit> edits;
    for (const auto& cell : cells) {
        if (!contains(dollCells(before), cell)) {
            edits.push_back({row->id, *table.columnNamed(cell.first), cell.second});
        }
    }
    return db::setCells(table, edits);
}

StandIn adviceOn(const GameData& data, const std::string& key) {
    const std::string name = app::standInText(key);
    for (const std::string& id : data.standInMonsters) {
        if (key == "monster " + id) {
            return {name, "Monster", say("It plays with 10 HP, 1 attack and speed 1. Give it its own."), id};
        }
    }
    const std::vector<StandIn> known{
        {"doll", "Doll", say("Give the player's HP, speed and moves."), ""},
        {"weapons", "PlayerDps", say("Give the DPS by level, or add your weapons to the Weapon table."), ""},
        {"weapon shapes", "Weapon",
         say("Your DPS is dealt by our sword and wand. Add a weapon with your game's range and area."), ""},
        {"cards", "Card", say("Import your cards, or say that a level-up offers none."), ""},
        {"levels", "LevelXP", say("Import the experience that each level needs."), ""},
        {"affixes", "Affix", say("Say what an elite gains."), ""},
        {"things to use", "Usable", say("Say what they cost and pay."), ""},
        {"wave defaults", "Wave", say("Give each wave its DurationSec and MaxAlive."), ""}};
    const auto found = std::find_if(known.begin(), known.end(), [&](const StandIn& each) { return each.name == key; });
    return found != known.end() ? StandIn{name, found->table, found->advice, ""}
                                : StandIn{name, "Stage",
                                          say("Drop your Tiled map on the window. If your game has no walls, an open "
                                              "field is right as it is."),
                                          ""};
}

} // namespace

const std::vector<NeutralRule>& neutralRules() {
    static const std::vector<NeutralRule> rules{
        {"scaling",
         sayLater("Monsters do not grow with the wave"),
         {{"WaveHpGrowth", "0"}, {"WaveAttackGrowth", "0"}, {"WaveSpeedGrowth", "0"}}},
        {"rewards",
         sayLater("Waves pay nothing, heal nothing and have no shop"),
         {{"WaveGold", "0"},
          {"WaveXp", "0"},
          {"WaveHeal", "0"},
          {"BossGold", "0"},
          {"BossDiamonds", "0"},
          {"BossChestsMin", "0"},
          {"BossChestsMax", "0"},
          {"ShopOffers", "0"}}},
        {"endings", sayLater("Nothing ends before its time"), {{"EarlyClear", "false"}}},
        {"cards", sayLater("A level-up offers no cards"), {{"LevelDraws", "false"}}}};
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
    db::ChangeSet all{say("My game")};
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
            rows.push_back({{"Level", std::to_string(level)}, {"Dps", formatNumber(dps)}});
        }
        add(db::insertRows(now.table(TableId::PlayerDps), std::nullopt, rows));
    }
    for (const NeutralRule& rule : neutralRules()) {
        for (std::size_t i = 0;
             i < rule.settings.size() && game.neutral.contains(rule.id) != before.neutral.contains(rule.id); ++i) {
            const Column& column = *settingsSchema().findColumn(rule.settings[i].first);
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
            throw db::Error(
                say("DPS by level"),
                say("%1 is not LEVEL=DPS, or repeats a level. Write a list such as 1=20, 10=85.", inQuotes(point)));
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
        for (const std::string& key : app::standInKeysOf(data, stage.id)) {
            if (seen.insert(key).second) {
                left.push_back(adviceOn(data, key));
            }
        }
    }
    return left;
}

} // namespace hs::lab
