#pragma once

// One reading of a table of spawns, as it is worked out. Each step settles one matter, from the fields that those
// before it have left, and knows nothing of the table's shape.

#include "app/proposal/guess/cast.h"
#include "app/proposal/guess/interview.h"

#include <optional>
#include <string>

namespace hs::app::guess {

/// A value that any view can read whose frame has its table: the spawns' view, and the waves'.
struct Term {
    /// Null for a formula that is the same in each, which is then all in `before`.
    const db::Table* table = nullptr;
    std::string path{};
    std::string before{};
    std::string after{};

    static Term of(const Field& field);
    /// Empty if the frame cannot read it.
    std::string in(const Frame& frame) const;
};

/// The fields that hold times. The formulas give seconds.
struct Times {
    std::optional<Field> start{};
    std::optional<Field> end{};
    std::optional<Field> duration{};
    std::optional<Field> delay{};
    std::optional<Field> interval{};
    /// The whole stage's.
    std::optional<Field> length{};
    /// Follows `duration`'s column to give seconds.
    std::string durationUnit{};
    /// Where `start` is a field of minutes plus one of seconds: the latter, with which its formula ends.
    std::string startSeconds{};
};

/// The formulas of a spawn row, whichever of our tables takes it. An empty one is not bound.
struct Rule {
    std::string start{};
    std::string end{};
    std::string interval{};
    std::string intervalMax{};
    std::string size{};
    std::string sizeMax{};
    std::string firings{};
    std::string budget{};
    std::string cap{};
    std::string minAlive{};
    std::string share{};
    std::string hp{};
    std::string hpFactor{};
    std::string attackFactor{};
    std::string speedFactor{};
};

struct Draft {
    Frame frame;
    Cast cast;
    Interview& interview;
    Times times{};
    Term stage{.before = "1"};
    std::string groupBy{};
    /// Where the spawns need smaller groups than that, to divide a firing among them.
    std::string spawnGroups{};
    /// StageMonster, WaveSpawn or StageQuota.
    TableId table = TableId::StageMonster;
    /// Where the rows belong to waves: the wave's number, and the source of a view with a row for each wave.
    std::optional<Term> wave{};
    const db::Table* waveHome = nullptr;
    int waveTier = 0;
    /// For how long a row spawns. Empty if that is not known.
    std::string span{};
    /// For rows with a start and no end: when the next begins, and whether that is likely to end them.
    std::string nextStart{};
    bool isNextLikely = false;
    /// How long the stage lasts, if the rows say it.
    std::string stageLength{};
    Rule rule{};
    /// The view makes one row of each list, with the list as its mix.
    bool isMix = false;

    bool bringsBosses() const { return cast.field.words.has("boss") || cast.field.context.has("boss"); }
};

/// Finds the fields that hold times, and their units.
void readTimes(Draft& draft);
/// Finds each row's wave, if it has one, and its stage.
void readPlace(Draft& draft);
/// Chooses our table, and when each row starts and ends.
void readTiming(Draft& draft);
/// How many come, and how often.
void readAmounts(Draft& draft);
/// What makes a row's monsters stronger than their kind.
void readScaling(Draft& draft);
/// For a frame over a list of monsters whose owner has keyframes of a spawn rate: takes the interval, the shares and
/// the HP from those. False if it has none.
bool readKeyframes(Draft& draft);
/// The list of keyframes of a spawn rate or an interval in the table's rows, or null.
const db::Table* rateKeyframesOf(Catalog& catalog, const db::Table& owner);

} // namespace hs::app::guess
