#include "app/cli/run_options.h"

#include "app/exchange/link/current_state.h"
#include "app/lab/snapshots.h"
#include "app/present/describe.h"
#include "core/base/limits.h"
#include "core/checks/reach.h"
#include "core/game/rules/card_text.h"
#include "core/model/game_data.h"
#include "db/store/project_file.h"

#include <QFileInfo>

namespace hs::cli {
namespace {

/// The option's values, each of which may be a list.
std::vector<std::string> valuesOf(const Invocation& call, const char* option) {
    return call.parser.optionNames().contains(option)
               ? splitList(call.parser.values(option).join(',').toStdString(), ",|")
               : std::vector<std::string>();
}

/// Each value is NAME, or NAME=N.
template <class Row>
Counts countsOf(const Invocation& call, const char* option, const char* what, const Rows<Row>& rows, int Row::* most,
                int least) {
    Counts counts;
    for (const std::string& value : valuesOf(call, option)) {
        const std::size_t at = value.find_first_of("=:");
        const Row& row = rowNamed(rows, value.substr(0, at), what);
        bool isNumber = true;
        const int count =
            at == std::string::npos ? least : QString::fromStdString(value.substr(at + 1)).toInt(&isNumber);
        if (!isNumber || count < least || count > row.*most) {
            throw UsageError("--" + std::string(option) + " " + value + ": write " + row.id + "=N, with N from " +
                             std::to_string(least) + " to " + std::to_string(row.*most) + ".");
        }
        if (counts.try_emplace(row.id, count).first->second != count) {
            throw UsageError("--" + std::string(option) + " names " + row.id +
                             " twice, with different numbers. Name it once.");
        }
    }
    return counts;
}

/// Refuses a phase that no boss has.
int phaseOption(const Invocation& call, const GameData& data) {
    int highest = 1;
    for (const auto& [id, plan] : data.bossPlans) {
        highest = std::max(highest, plan.phases.back().row.number);
    }
    return call.has("phase") ? static_cast<int>(call.integer("phase", 1, highest)) : 1;
}

} // namespace

Venue loadVenue(const Invocation& call, const std::optional<db::ProjectState>& given) {
    if (call.has("stage") == call.has("campaign")) {
        throw UsageError(call.has("stage") ? "Give --stage or --campaign, not both."
                                           : "--stage is missing. Name a stage, or a campaign with --campaign.");
    }
    Venue venue;
    if (call.has("campaign")) {
        venue.campaign = CampaignId{static_cast<int>(
            call.integer("campaign", std::numeric_limits<int>::min(), std::numeric_limits<int>::max()))};
    } else {
        venue.stage = stageOption(call);
    }
    venue.state = given ? *given : loadWithSets(call);
    Compiled compiled = app::Analyzer().analyze(venue.state);
    const GameData& data = *(venue.data = compiled.data);
    if (const auto reason =
            venue.campaign ? app::whyUnplayable(data, *venue.campaign) : app::whyUnplayable(data, venue.stage)) {
        std::erase_if(compiled.problems, [&](const Problem& problem) {
            return !problem.isError() && !(venue.campaign && problem.code == "empty-floor");
        });
        call.report(compiled.problems);
        throw db::Error(call.projectPath().toStdString(), *reason);
    }
    const CampaignRow* campaign = venue.campaign ? data.campaigns.find(*venue.campaign) : nullptr;
    venue.title = campaign != nullptr ? app::campaignTitle(*campaign) : app::stageTitle(*data.stages.find(venue.stage));
    venue.rules = campaign != nullptr ? campaign->rules : data.stages.find(venue.stage)->rules;
    venue.standIns = campaign != nullptr ? app::standInsOf(data, campaign->id) : app::standInsOf(data, venue.stage);
    return venue;
}

int actOption(const Invocation& call, const Venue& venue) {
    return call.has("act")
               ? static_cast<int>(call.integer(
                     "act", 1, venue.campaign ? venue.data->campaigns.find(*venue.campaign)->acts : limits::acts))
               : 1;
}

Loadout loadoutOption(const Invocation& call, const GameData& data, const DeckRules& rules,
                      const std::vector<std::string>& wanted) {
    Loadout wish;
    wish.doll = call.has("doll") ? rowNamed(data.dolls, call.text("doll"), "doll").id : "";
    for (const std::string& id : valuesOf(call, "deck")) {
        if (const std::string& deck = rowNamed(data.decks, id, "deck").id; !wish.hasDeck(deck)) {
            wish.decks.push_back(deck);
        }
    }
    wish.decks = wish.decks.empty() ? decksOfCards(data, wanted) : wish.decks;
    wish.copies = countsOf(call, "thin", "card", data.cards, &CardRow::copies, 0);
    wish.contracts = countsOf(call, "contract", "contract", data.contracts, &ContractRow::maxTier, 1);
    wish.upgrades = countsOf(call, "upgrade", "upgrade", data.upgrades, &UpgradeRow::maxLevel, 1);

    const Loadout fitted = fitLoadout(data, rules, wish);
    for (const auto& [id, tier] : wish.contracts) {
        if (const ContractRow* other = conflictOf(data, fitted, *data.contracts.find(id))) {
            throw db::Error("--contract", id + " and " + other->id +
                                              " exclude each other: both are in the conflict group " +
                                              inQuotes(other->group) + ". Leave one out.");
        }
    }
    for (const std::string& deck : wish.decks) {
        if (!fitted.hasDeck(deck)) {
            throw db::Error("--deck", deck + " finds no place: at most " +
                                          CliText::tr("%n deck(s)", nullptr, data.settings.maxDecks) +
                                          " can be brought, and the rules here come first (" + joined(fitted.decks) +
                                          "). Name fewer.");
        }
    }
    for (const auto& [id, copies] : wish.copies) {
        if (!contains(cardsOfDecks(data, fitted), data.cards.find(id))) {
            throw db::Error("--thin", id + " is in none of the decks that are brought (" + joined(fitted.decks) +
                                          "). Add its deck with --deck.");
        }
        if (copiesBrought(data, fitted, *data.cards.find(id)) > copies) {
            throw db::Error("--thin", "Without " + id + " the decks hold fewer than the " +
                                          std::to_string(rules.fixedCards.value_or(0)) +
                                          " cards that are fixed here. Leave fewer out.");
        }
    }
    return wish;
}

Json loadoutJson(const GameData& data, const DeckRules& rules, const Loadout& wish) {
    const Loadout loadout = fitLoadout(data, rules, wish);
    return {{"doll", loadout.doll},
            {"decks", loadout.decks},
            {"cards", totalOf(pileOf(data, rules, loadout))},
            {"contracts", loadout.contracts},
            {"points", pointsOf(data, loadout)},
            {"upgrades", loadout.upgrades}};
}

std::string loadoutLine(const GameData& data, const DeckRules& rules, const Loadout& wish) {
    const Loadout loadout = fitLoadout(data, rules, wish);
    return data.dolls.size() == 1 && data.decks.empty() && loadout.contracts.empty()
               ? ""
               : describeLoadout(data, rules, loadout) + ".\n";
}

std::string standInLine(const std::vector<std::string>& standIns) {
    return standIns.empty() ? "" : "Rests on stand-ins: " + joined(standIns) + ".\n";
}

const WavePlan* waveOption(const Invocation& call, const Venue& venue) {
    if (!call.has("wave")) {
        return nullptr;
    }
    if (venue.campaign) {
        throw UsageError("--wave goes with --stage, not with --campaign.");
    }
    const GameData& data = *venue.data;
    const StageId stage = venue.stage;
    const WavePlan* plan = data.findWave(stage, static_cast<int>(call.integer("wave", 1, limits::waveNumber)));
    if (const std::span<const WavePlan> all = data.wavesOf(stage); plan == nullptr) {
        throw db::Error(call.projectPath().toStdString(),
                        "Stage " + toText(stage) + " has no wave " + call.text("wave") +
                            (all.empty() ? ": its Mode is not Waves. Leave --wave out."
                                         : ". Name one from " + std::to_string(all.front().wave.number) + " to " +
                                               std::to_string(all.back().wave.number) + "."));
    }
    return plan;
}

db::ProjectState loadVersion(const Invocation& call, const QString& name) {
    const qsizetype at = QFileInfo::exists(name) ? -1 : name.lastIndexOf('@');
    if (at > 0) {
        return lab::loadSnapshot(db::ProjectFile(name.left(at)).load(), name.mid(at + 1).toStdString());
    }
    app::CurrentState current = app::loadCurrent(name);
    current.requireReadable();
    call.report(current.warnings());
    return std::move(current.state);
}

db::ProjectState loadWithSets(const Invocation& call) {
    return withSets(call, loadVersion(call, call.projectPath()));
}

db::ProjectState withSets(const Invocation& call, db::ProjectState state) {
    std::vector<Problem> problems;
    applyAssignments(state, call.parser.values("set"), problems);
    if (!problems.empty()) {
        call.report(problems);
        throw db::Error("--set", "Not every cell could be set. Correct those above.");
    }
    return state;
}

double secondsOption(const Invocation& call, const char* option) {
    const ParsedCell cell = parseCell({.type = CellType::Duration, .min = 0, .max = limits::stageSec},
                                      call.text(option), DecimalMark::Point);
    if (!cell.error.empty() || !toNumber(cell.value)) {
        throw UsageError("--" + std::string(option) + ": " +
                         (cell.error.empty() ? "Give a time such as 90 or 01:30." : cell.error));
    }
    return *toNumber(cell.value);
}

RunSetup setupOption(const Invocation& call, const Venue& venue) {
    const double maxSec = secondsOption(call, "max-sec");
    if (maxSec == 0) {
        throw UsageError("--max-sec needs a time above 0.");
    }
    const WavePlan* wave = waveOption(call, venue);
    return {.kind = venue.campaign ? RunKind(*venue.campaign) : venue.stage,
            .invulnerable = call.has("invulnerable"),
            .maxTick = tickAt(maxSec),
            .startWave = wave != nullptr ? wave->wave.number : 1,
            .bossPhase = phaseOption(call, *venue.data),

            .act = actOption(call, venue),
            .loadout = loadoutOption(call, *venue.data, venue.rules)};
}

} // namespace hs::cli
