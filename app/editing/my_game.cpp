#include "app/editing/my_game.h"

#include "app/editing/cell_edits.h"
#include "app/editing/edit_chain.h"
#include "app/present/describe.h"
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
    std::erase_if(cells, [&](const db::NamedCell& cell) { return contains(dollCells(before), cell); });
    return setRow(state, TableId::Doll, data.doll().id, cells);
}

/// The table in which the stand-in is replaced, and how, for `EditText::tr`.
std::pair<TableId, const char*> remedyFor(StandIn::Kind kind) {
    using enum StandIn::Kind;
    switch (kind) {
    case Monster:
        return {TableId::Monster, EditText::noop("It plays with 10 HP, 1 attack and speed 1. Give it its own.")};
    case Doll: return {TableId::Doll, EditText::noop("Give the player's HP, speed and moves.")};
    case Weapons:
        return {TableId::PlayerDps, EditText::noop("Give the DPS by level, or add your weapons to the Weapon table.")};
    case WeaponShapes:
        return {
            TableId::Weapon,
            EditText::noop("Your DPS is dealt by our sword and wand. Add a weapon with your game's range and area.")};
    case Cards: return {TableId::Card, EditText::noop("Import your cards, or say that a level-up offers none.")};
    case Levels: return {TableId::LevelXP, EditText::noop("Import the experience that each level needs.")};
    case Affixes: return {TableId::Affix, EditText::noop("Say what an elite gains.")};
    case Usables: return {TableId::Usable, EditText::noop("Say what they cost and pay.")};
    case WaveDefaults: return {TableId::Wave, EditText::noop("Give each wave its DurationSec and MaxAlive.")};
    case OpenField:
    case Map: break;
    }
    return {TableId::Stage,
            EditText::noop(
                "Drop your Tiled map on the window. If your game has no walls, an open field is right as it is.")};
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
    EditChain chain(state, EditText::tr("My game"));
    chain.add(dollChanges(state, data, before, game));
    if (game.dps != before.dps) {
        const db::Table& old = state.table(TableId::PlayerDps);
        chain.add(db::removeRows(old, transformed(old.rows(), &db::Row::id)));
        chain.append(TableId::PlayerDps, transformed(game.dps, [](const auto& point) {
                         return db::NamedCells{{&PlayerDpsRow::level, std::to_string(point.first)},
                                               {&PlayerDpsRow::dps, formatNumber(point.second)}};
                     }));
    }
    for (const NeutralRule& rule : neutralRules()) {
        if (const bool isOff = game.neutral.contains(rule.id); isOff != before.neutral.contains(rule.id)) {
            for (const auto& [handle, offText] : rule.settings) {
                const Column& column = settingsSchema()[handle];
                chain.add(db::setSetting(chain.table(TableId::Setting), column, isOff ? offText : column.defaultText));
            }
        }
    }
    return chain.finish();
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
    return joined(
        transformed(dps, [](const auto& p) { return std::to_string(p.first) + "=" + formatNumber(p.second); }));
}

std::vector<StandInAdvice> standInsLeft(const GameData& data) {
    return transformed(standInsIn(data, transformed(data.stages, &StageRow::id)), [](const StandIn& standIn) {
        const auto [table, advice] = remedyFor(standIn.kind);
        return StandInAdvice{standIn.text(), nameOf(table), EditText::tr(advice),
                             standIn.kind == StandIn::Kind::Monster ? standIn.id : ""};
    });
}

std::vector<std::string> MyGame::moves() const {
    std::vector<std::string> names{canSprint ? "sprint" : "", canRoll ? "roll" : "", canJump ? "jump" : ""};
    std::erase(names, "");
    return names;
}

Json myGameJson(const MyGame& game, const std::vector<StandInAdvice>& left) {
    const auto adviceJson = [](const StandInAdvice& one) {
        return Json{{"name", one.name}, {"table", one.table}, {"advice", one.advice}};
    };
    return {{"hp", numberJson(game.hp)},
            {"speed", numberJson(game.moveSpeed)},
            {"invulnerableSec", numberJson(game.invulnerableSec)},
            {"dps", game.dps},
            {"moves", game.moves()},
            {"neutral", game.neutral},
            {"standIns", transformed(left, adviceJson)}};
}

} // namespace hs::app
