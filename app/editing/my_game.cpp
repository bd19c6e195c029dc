#include "app/editing/my_game.h"

#include "app/editing/cell_edits.h"
#include "app/editing/edit_chain.h"
#include "app/present/describe.h"
#include "core/model/rows/monster_row.h"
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

/// Our sword and wand hit seldom, so scaled up they waste most of a DPS on overkill, and a monster's Hp stops to
/// matter. A stream of small shots deals all of it.
void armWithStream(EditChain& chain, bool isWanted) {
    const std::string stream = "Stream";
    const GameDataPtr data = chain.data();
    if (data->standInTables.contains(TableId::Weapon) && contains(data->doll().weapons, stream) != isWanted) {
        chain.add(setRow(chain.state(), TableId::Doll, data->doll().id,
                         {{&DollRow::weapons, isWanted ? stream : "Sword|Wand"}}));
    }
}

void replacePlayerRows(EditChain& chain, const std::vector<PlayerDpsRow>& rows) {
    armWithStream(chain, !rows.empty());
    const db::Table old = chain.table(TableId::PlayerDps);
    chain.add(db::removeRows(old, transformed(old.rows(), &db::Row::id)));
    const auto cellOf = [](std::optional<double> value) { return value ? formatNumber(snapDecimal(*value)) : ""; };
    chain.append(TableId::PlayerDps, transformed(rows, [&](const PlayerDpsRow& row) {
                     return db::NamedCells{{&PlayerDpsRow::level, std::to_string(row.level)},
                                           {&PlayerDpsRow::dps, cellOf(row.dps)},
                                           {&PlayerDpsRow::maxHp, cellOf(row.maxHp)},
                                           {&PlayerDpsRow::regen, cellOf(row.regen)},
                                           {&PlayerDpsRow::spread, row.spread > 0 ? cellOf(row.spread) : ""}};
                 }));
}

/// Columns whose default is a guess at the game, and not just the absence of something.
std::vector<StandInAdvice> defaultsLeft(const db::ProjectState& state) {
    using enum TableId;
    const std::vector<std::pair<TableId, ColumnHandle>> swaying{{Doll, &DollRow::radius},
                                                                {Doll, &DollRow::pickupRadius},
                                                                {Doll, &DollRow::hurtInvulnerableSec},
                                                                {Monster, &MonsterRow::radius},
                                                                {Monster, &MonsterRow::xp},
                                                                {Monster, &MonsterRow::attackIntervalSec},
                                                                {Monster, &MonsterRow::passesMonsters},
                                                                {Weapon, &WeaponRow::knockback}};
    std::vector<StandInAdvice> left;
    for (const auto& [id, handle] : swaying) {
        const db::Table& table = state.table(id);
        const std::size_t index = table.columnOf(handle);
        if (table.rowCount() > 0 &&
            std::ranges::all_of(table.rows(), [&](const db::Row& row) { return row.cells[index].empty(); })) {
            const Column& column = schemaOf(id)[handle];
            left.push_back({joined({nameOf(id), column.name}, "."), nameOf(id),
                            column.defaultText.empty()
                                ? EditText::tr("No row gives it, so it is our default. Give your game's.").arg()
                                : EditText::tr("No row gives it, so it is our default, %1. Give your game's.")
                                      .arg(column.defaultText),
                            ""});
        }
    }
    return left;
}

/// The table in which the stand-in is replaced, and how, for `EditText::tr`.
std::pair<TableId, const char*> remedyFor(StandIn::Kind kind) {
    using enum StandIn::Kind;
    switch (kind) {
    case Monster:
        return {TableId::Monster, EditText::noop("It plays with 10 HP, 1 attack and speed 1. Give it its own.")};
    case Doll: return {TableId::Doll, EditText::noop("Give the player's HP, speed and moves.")};
    case Weapons:
        return {TableId::PlayerDps,
                EditText::noop("Take the player from your logs, or add your weapons to the Weapon table.")};
    case WeaponShapes:
        return {TableId::Weapon, EditText::noop("Your DPS is dealt by our weapon, to the nearest monster. Add a weapon "
                                                "with your game's range and area.")};
    case Dps:
        return {TableId::Weapon,
                EditText::noop("One curve stands for all your weapons and cards, and tells the direction of a change "
                               "better than its size. Add them to their tables, and empty PlayerDps.")};
    case Growth:
        return {TableId::PlayerDps, EditText::noop("Without cards the player never heals or gains HP. Take it from "
                                                   "your logs, or give MaxHp and Regen by level.")};
    case SpawnRing:
        return {TableId::Setting, EditText::noop("Monsters appear 5 to 8 m from the player. Give your game's "
                                                 "distances: they can move a win rate by 30 points.")};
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
    MyGame game{doll.hp, doll.moveSpeed, doll.hurtInvulnerableSec, doll.canSprint, doll.canRoll, doll.canJump, {}, {},
                {}};
    if (data.settings.hasOwnSpawnRing) {
        game.spawnRing = {data.settings.spawnMinDistance, data.settings.spawnMaxDistance};
    }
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
        replacePlayerRows(
            chain, transformed(game.dps, [&](const auto& point) {
                PlayerDpsRow row =
                    data.givenPlayer(point.first).value_or(PlayerDpsRow{.level = point.first, .maxHp{}, .regen{}});
                row.dps = point.second;
                return row;
            }));
    }
    if (game.spawnRing != before.spawnRing) {
        for (const auto& [setting, metres] : {std::pair(&Settings::spawnMinDistance, &std::pair<double, double>::first),
                                              {&Settings::spawnMaxDistance, &std::pair<double, double>::second}}) {
            chain.add(db::setSetting(chain.table(TableId::Setting), settingsSchema()[setting],
                                     game.spawnRing ? formatNumber(*game.spawnRing.*metres) : ""));
        }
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

db::ChangeSet setPlayerByLevel(const db::ProjectState& state, const std::vector<PlayerDpsRow>& rows) {
    EditChain chain(state, EditText::tr("Take the player from the logs"));
    replacePlayerRows(chain, rows);
    chain.add(db::setSetting(chain.table(TableId::Setting), settingsSchema()[&Settings::levelDraws], "false"));
    return chain.finish();
}

std::optional<std::pair<double, double>> parseSpawnRing(const std::string& text) {
    const std::vector<double> metres = transformed(splitList(text, "-~,; "), [](const std::string& part) {
        const ParsedCell cell = parseCell(settingsSchema()[&Settings::spawnMinDistance], part, DecimalMark::Point);
        return cell.error.empty() ? toNumber(cell.value).value_or(0) : 0;
    });
    if (metres.size() > 2 || contains(metres, 0) || !std::ranges::is_sorted(metres)) {
        throw db::Error(
            EditText::tr("Spawn ring"),
            EditText::tr("%1 is not the nearest and the farthest distance, from 0.5 to 100 m. Write them as 18-20.")
                .arg(inQuotes(text)));
    }
    return metres.empty() ? std::nullopt : std::optional(std::pair(metres.front(), metres.back()));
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

std::string levelCurveText(const GameData& data, std::optional<double> PlayerDpsRow::* column) {
    std::map<int, double> curve;
    for (const PlayerDpsRow& row : data.playerDps) {
        if (row.*column) {
            curve[row.level] = *(row.*column);
        }
    }
    return dpsCurveText(curve);
}

std::vector<StandInAdvice> standInsLeft(const db::ProjectState& state, const GameData& data) {
    std::vector<StandInAdvice> left =
        transformed(standInsIn(data, transformed(data.stages, &StageRow::id)), [](const StandIn& standIn) {
            const auto [table, advice] = remedyFor(standIn.kind);
            return StandInAdvice{standIn.text(), nameOf(table), EditText::tr(advice),
                                 standIn.kind == StandIn::Kind::Monster ? standIn.id : ""};
        });
    if (state.properties.contains(db::property::gameFolder)) {
        append(left, defaultsLeft(state));
    }
    return left;
}

std::vector<std::string> MyGame::moves() const {
    std::vector<std::string> names{canSprint ? "sprint" : "", canRoll ? "roll" : "", canJump ? "jump" : ""};
    std::erase(names, "");
    return names;
}

Json myGameJson(const MyGame& game, const GameData& data, const std::vector<StandInAdvice>& left) {
    const auto adviceJson = [](const StandInAdvice& one) {
        return Json{{"name", one.name}, {"table", one.table}, {"advice", one.advice}};
    };
    return {{"hp", numberJson(game.hp)},
            {"speed", numberJson(game.moveSpeed)},
            {"invulnerableSec", numberJson(game.invulnerableSec)},
            {"spawnRing", game.spawnRing ? Json(*game.spawnRing) : Json()},
            {"dps", game.dps},
            {"byLevel", transformed(data.playerDps,
                                    [](const PlayerDpsRow& row) {
                                        return Json{{"level", row.level},
                                                    {"dps", numberJson(row.dps)},
                                                    {"maxHp", orNull(row.maxHp)},
                                                    {"regen", orNull(row.regen)},
                                                    {"spread", row.spread}};
                                    })},
            {"moves", game.moves()},
            {"neutral", game.neutral},
            {"standIns", transformed(left, adviceJson)}};
}

} // namespace hs::app
