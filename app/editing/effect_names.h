// The effect names of a game's own cards: a guess at each one's meaning, and what a meaning comes to.
#pragma once

#include "app/present/table_json.h"
#include "core/model/fwd.h"
#include "core/model/rows/build_rows.h"
#include "db/edit/edits.h"

#include <string>
#include <vector>

namespace hs::app {

struct EffectName {
    std::string name;
    /// The ids of the cards that use it.
    std::vector<std::string> cards;
    /// Null while the designer has not picked one.
    const ReadingRow* reading = nullptr;
    /// The cells of an EffectReading row. From the name, the cards' texts and their values.
    db::NamedCells guess;
    /// Whether a word in the name or the texts was recognised. If not, the guess is None.
    bool isGuessed = false;
    /// The reading, or else the guess: "Attack, percent of base, replaces".
    std::string meaning;
    /// With that meaning, what each card comes to with its prerequisites: "4 (120): +32% attack".
    std::vector<std::string> results;

    /// set, guess or unknown.
    const char* status() const { return reading != nullptr ? "set" : isGuessed ? "guess" : "unknown"; }
    Json json() const {
        return {{"name", name}, {"status", status()}, {"meaning", meaning}, {"cards", cards}, {"results", results}};
    }
};

/// In the order of their first cards.
std::vector<EffectName> effectNamesOf(const GameData& data);

/// Adds the guess of each name that has no row: of that one, or with no name of all that were recognised.
/// Throws db::Error for a name that no card uses.
db::ChangeSet acceptGuesses(const db::ProjectState& state, const GameData& data, const std::string& name = {});

} // namespace hs::app
