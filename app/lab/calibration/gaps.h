// How far a bot's runs lie from real ones, and whether that is a match.
#pragma once

#include "app/lab/runs/calibrated_bot.h"
#include "core/balance/batch.h"
#include "core/model/game_data.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hs::lab {

enum class Closeness {
    Close,
    /// Not close, but chance alone could put so few runs this far apart.
    Unclear,
    Off,
    /// Too far for a match.
    Far
};

struct Gap {
    /// From 0 to 1: a share of the runs, or of the figure's own size.
    double size = 0;
    Closeness closeness{};
    /// The real figure and the bot's where they are farthest apart, and the time of that if it has one.
    double real = 0;
    double bot = 0;
    double sec = 0;
    /// Of a curve: the mean distance, in the curve's unit.
    double meanDistance = 0;
    /// About as far as two samples of the same player lie apart in one case of 20.
    double chance = 0;
    /// In place of `sec`, for a figure of an arena. Otherwise 0.
    int wave = 0;

    bool isOff() const { return closeness >= Closeness::Off; }
};

/// Each is none where the real runs do not say.
struct Gaps {
    std::optional<Gap> winRate;
    /// The largest distance between the two curves.
    std::optional<Gap> survival;
    /// The share of the deaths that would have to change hands. Its figures are the shares of `killer`.
    std::optional<Gap> killers;
    std::string killer;
    /// Between the medians, summed over time.
    std::optional<Gap> level;
    std::optional<Gap> alive;
    std::optional<Gap> hp;
    /// The median seconds of a won run.
    std::optional<Gap> length;
    /// In a minute.
    std::optional<Gap> kills;
    std::optional<Gap> damageTaken;
    /// Whether there are so few runs that a win rate 20 points off could pass for chance.
    bool isVague = false;

    Match match() const;
    /// Whether survival, killers, level or enemies alive are clearly off, even if not too far.
    bool differs() const;
    /// From 0 to 1, to rank bots by. Wins and survival count three times as much as each of the others, less
    /// what chance usually adds to them.
    double overall() const;
};

/// `doubt` multiplies what is put down to chance.
Gaps gapsBetween(const Batch& real, const Batch& bot, const GameData& data, bool isEndless, double doubt = 1);

/// The name by which a log's killer and a MonsterId are compared. "Wolf(Clone)", "wolf" and the rows wolf1 and wolf2
/// all get one, and so do a monster's id and its Name.
std::string killerKey(const GameData& data, const std::string& killer);

/// By killerKey(), the lost runs that name a killer.
std::map<std::string, int> deathsByKiller(const GameData& data, const Batch& batch);

} // namespace hs::lab
