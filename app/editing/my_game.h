// The few facts about the real game's player and rules that a win rate rests on most.
#pragma once

#include "app/present/table_json.h"
#include "core/model/fwd.h"
#include "core/model/rows/player_rows.h"
#include "db/model/change_set.h"

#include <optional>
#include <utility>

namespace hs::app {

/// Rules of ours that the real game may not have.
struct NeutralRule {
    const char* id;
    /// In English, for `EditText::tr`.
    const char* title;
    /// Each setting, with the value that switches it off.
    std::vector<std::pair<ColumnHandle, const char*>> settings;
};
const std::vector<NeutralRule>& neutralRules();

struct MyGame {
    double hp = 0;
    double moveSpeed = 0;
    double invulnerableSec = 0;
    bool canSprint = false;
    bool canRoll = false;
    bool canJump = false;
    /// In metres from the player. None: ours.
    std::optional<std::pair<double, double>> spawnRing;
    /// By level. Empty: the weapons and cards say.
    std::map<int, double> dps;
    /// The ids of the rules that are switched off.
    std::set<std::string> neutral;

    /// Which of sprint, roll and jump the player has.
    std::vector<std::string> moves() const;
};

MyGame myGameOf(const db::ProjectState& state, const GameData& data);

/// Writes `game` into the Doll, PlayerDps and Setting tables, as one step. Unchanged cells stay untouched.
db::ChangeSet setMyGame(const db::ProjectState& state, const GameData& data, const MyGame& game);

/// Replaces the PlayerDps table's rows. They hold all that cards would add, so level-ups then offer none.
db::ChangeSet setPlayerByLevel(const db::ProjectState& state, const std::vector<PlayerDpsRow>& rows);

/// From "18-20.4" or "18,20.4". None for an empty text. Throws db::Error.
std::optional<std::pair<double, double>> parseSpawnRing(const std::string& text);
/// From and to "1=20, 10=85". Throws db::Error.
std::map<int, double> parseDpsCurve(const std::string& text);
std::string dpsCurveText(const std::map<int, double>& dps);
/// The same for another column of the PlayerDps table. Empty if no row has it.
std::string levelCurveText(const GameData& data, std::optional<double> PlayerDpsRow::* column);

struct StandInAdvice {
    /// The stand-in, as results name it.
    std::string name;
    /// Where it is replaced, and how.
    std::string table;
    std::string advice;
    /// The row to add there, if one is enough.
    std::string key;
};

/// Advice for each stand-in that any stage still plays with, and for each column that sways a win rate and is left to
/// our default.
std::vector<StandInAdvice> standInsLeft(const db::ProjectState& state, const GameData& data);

Json myGameJson(const MyGame& game, const GameData& data, const std::vector<StandInAdvice>& left);

} // namespace hs::app
