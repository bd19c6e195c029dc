#pragma once

// The options that say which version of the game is used, and what is played in it.

#include "app/analysis/analyzer.h"
#include "app/cli/command.h"
#include "core/game/state/run_setup.h"

namespace hs::cli {

Option setOption(Invocation* owner);

/// A project with what its linked folder has now, or `PROJECT@SNAPSHOT`. Throws db::Error.
db::ProjectState loadVersion(const Invocation& call, const QString& name);
/// Such a name, from one in which `@SNAPSHOT` stands for a snapshot of the command's project.
QString versionName(const Invocation& call, const QString& name);
/// The project's part of such a name.
QString projectOf(const QString& name);
/// The command's project, or the version `name`, with --set applied. Throws db::Error after listing refused cells.
db::ProjectState loadWithSets(const Invocation& call, const Option& set, const QString& name = {});
/// Compiles the project and reports its errors. The result has no warnings.
Compiled compile(const Invocation& call, const db::ProjectState& state);

/// The values of a repeatable --stage and --campaign.
std::vector<StageOrCampaign> stagesAndCampaigns(const Option& stages, const Option& campaigns);

/// A stage or a campaign that can be played, and the version of the game that it is in.
struct Selection {
    db::ProjectState state;
    GameDataPtr data;
    StageOrCampaign played;

    const DeckRules& rules() const { return data->deckRulesOf(played); }
    /// From an --act option.
    std::optional<int> actOf(const Option& act) const;
    /// From a --wave option; null without it. `project` is for the message.
    const WavePlan* waveOf(const Option& wave, const QString& project) const;
};

/// What is played, and what the player brings.
struct SelectionOptions {
    Invocation* call;
    Option stage{call, "--stage ID", "The stage's StageId."};
    Option campaign{call, "--campaign ID", "A CampaignId, in place of a stage."};
    Option doll{call, "--doll ID", "The doll. Default: the setting Doll."};
    Option deck{call, "--deck ID", "A deck to bring. The first ones fill up. May be repeated."};
    Option thin{call, "--thin CARD=N", "Bring only so many copies of a card. May be repeated."};
    Option contract{call, "--contract ID[=TIER]", "Take a contract, at tier 1 or the one given. May be repeated."};
    Option upgrade{call, "--upgrade ID[=LEVEL]", "Own a lasting upgrade. May be repeated."};
    Option set = setOption(call);

    /// In `version`, or else in the command's project with --set applied. Throws db::Error, after listing the causes,
    /// if it cannot be played.
    Selection select(const std::optional<db::ProjectState>& version = std::nullopt) const;
    /// With no --deck, the decks of the `wanted` cards come first. Throws db::Error for a choice that breaks the rules.
    Loadout loadout(const GameData& data, const DeckRules& rules, const std::vector<std::string>& wanted = {}) const;
};

/// Throws db::Error if the row of that id has an error or uses one. With `inAnyCase`, whatever the id's letter case.
void refuseIfFaulty(const GameData& data, TableId table, const std::string& id, bool inAnyCase);

/// The row of that id among the table's `rows`, whatever the letter case. Throws UsageError, or db::Error.
template <class Row>
const Row& rowNamed(const GameData& data, TableId table, const Rows<Row>& rows, const std::string& id) {
    const bool inAnyCase = rows.find(id) == nullptr;
    refuseIfFaulty(data, table, id, inAnyCase);
    for (const Row& row : rows) {
        if (row.id == id || (inAnyCase && lowercase(row.id) == lowercase(id))) {
            return row;
        }
    }
    const std::string what = lowercase(nameOf(table));
    const std::vector<std::string> ids = transformed(rows, &Row::id);
    throw UsageError("There is no " + what + " " + inQuotes(id) + "." + suggestion(id, ids) +
                     (ids.empty()       ? " The project has none."
                      : ids.size() > 20 ? " The command show lists them."
                                        : " The " + what + "s are: " + joined(ids) + "."));
}

} // namespace hs::cli
