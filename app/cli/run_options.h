// The options that say what is played, and with what.
#pragma once

#include "app/cli/invocation.h"
#include "core/base/text.h"
#include "core/game/state/run_setup.h"

namespace hs::cli {

/// What --stage or --campaign names.
struct Venue {
    db::ProjectState state;
    GameDataPtr data;
    StageId stage{};
    std::optional<CampaignId> campaign;
    std::string title;
    DeckRules rules;
    std::vector<std::string> standIns;
};

/// The project's data with --set applied. Throws db::Error, after listing the causes, if it cannot be played.
/// `given` is used in its place.
Venue loadVenue(const Invocation& call, const std::optional<db::ProjectState>& given = std::nullopt);

/// A project, or `PROJECT@SNAPSHOT`. Throws db::Error.
db::ProjectState loadVersion(const Invocation& call, const QString& name);
/// The project with --set applied. Throws db::Error, after listing the cells that were refused.
db::ProjectState loadWithSets(const Invocation& call);
/// The same for a state that is at hand.
db::ProjectState withSets(const Invocation& call, db::ProjectState state);

/// From the options that say how a run starts and when it is cut off.
RunSetup setupOption(const Invocation& call, const Venue& venue);
/// Null without --wave.
const WavePlan* waveOption(const Invocation& call, const Venue& venue);
/// Throws UsageError.
double secondsOption(const Invocation& call, const char* option);
/// Empty if there are none.
std::string standInLine(const std::vector<std::string>& standIns);

int actOption(const Invocation& call, const Venue& venue);

/// From --doll, --deck, --thin, --contract and --upgrade. Throws UsageError for a name or a number that does not exist,
/// and db::Error for a choice that breaks the rules.
/// With no --deck, the decks of `wanted` cards are brought first.
Loadout loadoutOption(const Invocation& call, const GameData& data, const DeckRules& rules,
                      const std::vector<std::string>& wanted = {});

/// The row of that id, whatever the letter case. Throws UsageError.
template <class Row>
const Row& rowNamed(const Rows<Row>& rows, const std::string& id, const char* what) {
    std::vector<std::string> ids;
    for (const Row& row : rows) {
        if (row.id == id || (rows.find(id) == nullptr && lowercase(row.id) == lowercase(id))) {
            return row;
        }
        ids.push_back(row.id);
    }
    throw UsageError("There is no " + std::string(what) + " " + inQuotes(id) + "." + suggestion(id, ids) +
                     (ids.empty()       ? " The project has none."
                      : ids.size() > 20 ? " The command show lists them."
                                        : " The " + std::string(what) + "s are: " + joined(ids) + "."));
}

Json loadoutJson(const GameData& data, const DeckRules& rules, const Loadout& wish);

/// "Knight with Blade, Bolt, Yoyo (51 cards); contracts Armour 2 (2 points)", on a line. Empty if there was no choice.
std::string loadoutLine(const GameData& data, const DeckRules& rules, const Loadout& wish);

} // namespace hs::cli
