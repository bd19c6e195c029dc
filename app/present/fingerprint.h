// The short name by which a version of a game's data is known in logs, replays, shards and reports.
#pragma once

#include "db/model/project_state.h"

#include <cstddef>
#include <string>
#include <vector>

namespace hs::app {

/// In a cut of a game: its own fingerprint as it was made, a space, and that of the whole game.
constexpr const char* cutProperty = "cutFrom";

/// The built-in columns in which some row has text.
std::vector<std::size_t> filledColumns(const db::Table& table);
/// Whether the asset is a map, a tileset or a template: what walls come from.
bool shapesAMap(const std::string& path);

/// The BotId of a calibration's fit, from 1.
std::string fitId(std::size_t number);
/// Whether calibration wrote that row of the Bot table.
bool isOfCalibration(const db::Table& bots, const db::Row& row);

/// The version of the game's data: it differs when anything that a run reads differs. Targets, the calibrated bot and
/// hidden row ids are no part of it.
std::string fingerprintOf(const db::ProjectState& state);
/// Gives `cut` the fingerprint of `whole` until it is edited, so that its runs are known as runs of that game.
void inheritFingerprint(db::ProjectState& cut, const db::ProjectState& whole);

} // namespace hs::app
