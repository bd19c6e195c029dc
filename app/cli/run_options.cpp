#include "app/cli/run_options.h"

#include "app/cli/edit_session.h"
#include "app/exchange/link/current_state.h"
#include "app/lab/snapshots.h"
#include "app/present/describe.h"
#include "core/base/limits.h"
#include "core/checks/reach.h"
#include "db/views/view.h"

#include <QFileInfo>

namespace hs::cli {

namespace {

/// The option's values, each of which may be a list.
std::vector<std::string> itemsOf(const Option& option) {
    return splitList(joined(option.texts(), ","), ",|");
}

/// Each item is NAME, or NAME=N.
template <class Row>
Counts countsOf(const Option& option, const GameData& data, TableId table, const Rows<Row>& rows, int Row::* most,
                int least) {
    Counts counts;
    for (const std::string& item : itemsOf(option)) {
        const std::size_t at = item.find_first_of("=:");
        const Row& row = rowNamed(data, table, rows, item.substr(0, at));
        bool isNumber = true;
        const int count =
            at == std::string::npos ? least : QString::fromStdString(item.substr(at + 1)).toInt(&isNumber);
        if (!isNumber || count < least || count > row.*most) {
            throw UsageError(option.name + " " + item + ": write " + row.id + "=N, with N from " +
                             std::to_string(least) + " to " + std::to_string(row.*most) + ".");
        }
        if (counts.try_emplace(row.id, count).first->second != count) {
            throw UsageError(option.name + " names " + row.id + " twice, with different numbers. Name it once.");
        }
    }
    return counts;
}

} // namespace

void refuseIfFaulty(const GameData& data, TableId table, const std::string& id, bool inAnyCase) {
    for (const auto& [row, fault] : data.faults) {
        const bool isIt = row.first == table && (inAnyCase ? lowercase(row.second) == lowercase(id) : row.second == id);
        if (const auto reason = isIt ? whyUnusable(data, table, row.second) : std::nullopt) {
            throw db::Error(nameOf(table), *reason);
        }
    }
}

Option setOption(Invocation* owner) {
    return {owner, "--set CELL=VALUE", "Change a cell for this command only. May be repeated."};
}

QString versionName(const Invocation& call, const QString& name) {
    return name.startsWith('@') ? projectOf(call.projectPath()) + name : name;
}

QString projectOf(const QString& name) {
    return QFileInfo::exists(name) || name.lastIndexOf('@') < 1 ? name : name.section('@', 0, -2);
}

db::ProjectState loadVersion(const Invocation& call, const QString& name) {
    db::ProjectState state;
    if (projectOf(name) != name) {
        state = lab::loadSnapshot(db::ProjectFile(projectOf(name)).load(), name.section('@', -1).toStdString());
    } else {
        app::CurrentState current = app::loadCurrent(name);
        current.requireReadable();
        call.report(current.warnings());
        state = std::move(current.state);
    }
    call.restsOnGuess = call.restsOnGuess || db::isGuess(state);
    return state;
}

db::ProjectState loadWithSets(const Invocation& call, const Option& set, const QString& name) {
    app::EditChain edits(loadVersion(call, name.isEmpty() ? call.projectPath() : name), {});
    if (const std::vector<Problem> refused = assignCells(edits, set.values); !refused.empty()) {
        call.report(refused);
        throw db::Error("--set", "Not every cell could be set. Correct those above.");
    }
    return edits.state();
}

Compiled compile(const Invocation& call, const db::ProjectState& state) {
    Compiled compiled = app::Analyzer().analyze(state);
    std::erase_if(compiled.problems, std::not_fn(&Problem::isError));
    call.report(compiled.problems);
    return compiled;
}

std::vector<StageOrCampaign> stagesAndCampaigns(const Option& stages, const Option& campaigns) {
    std::vector<StageOrCampaign> all;
    for (const Option* option : {&stages, &campaigns}) {
        for (const QString& text : option->values) {
            bool isNumber = false;
            const int id = text.toInt(&isNumber);
            if (!isNumber) {
                option->refuse("a whole number", text.toStdString());
            }
            all.push_back(option == &stages ? StageOrCampaign(StageId{id}) : CampaignId{id});
        }
    }
    return all;
}

std::optional<int> Selection::actOf(const Option& act) const {
    const CampaignId* campaign = std::get_if<CampaignId>(&played);
    return act.integer(1, campaign != nullptr ? data->campaigns.find(*campaign)->acts : limits::acts);
}

const WavePlan* Selection::waveOf(const Option& wave, const QString& project) const {
    const StageId* stage = std::get_if<StageId>(&played);
    if (!wave) {
        return nullptr;
    }
    if (stage == nullptr) {
        throw UsageError("--wave goes with --stage, not with --campaign.");
    }
    if (const WavePlan* plan = data->findWave(*stage, *wave.integer(1, limits::waveNumber))) {
        return plan;
    }
    const std::span<const WavePlan> all = data->wavesOf(*stage);
    throw db::Error(project.toStdString(),
                    "Stage " + toText(*stage) + " has no wave " + wave.text() +
                        (all.empty() ? ": its Mode is not Waves. Leave --wave out."
                                     : ". Name one from " + std::to_string(all.front().wave.number) + " to " +
                                           std::to_string(all.back().wave.number) + "."));
}

Selection SelectionOptions::select(const std::optional<db::ProjectState>& version) const {
    if (stage.isSet() == campaign.isSet()) {
        throw UsageError(stage ? "Give --stage or --campaign, not both."
                               : "--stage is missing. Name a stage, or a campaign with --campaign.");
    }
    const auto played = stage ? StageOrCampaign(StageId{*stage.integer()}) : CampaignId{*campaign.integer()};
    db::ProjectState state = version ? *version : loadWithSets(*call, set);
    auto [data, problems] = app::Analyzer().analyze(state);
    if (const auto reason = app::whyUnplayable(*data, played)) {
        std::erase_if(problems,
                      [&](const Problem& p) { return !p.isError() && !(campaign && p.code == "empty-floor"); });
        call->report(problems);
        throw db::Error(call->projectPath().toStdString(), *reason);
    }
    return {std::move(state), data, played};
}

Loadout SelectionOptions::loadout(const GameData& data, const DeckRules& rules,
                                  const std::vector<std::string>& wanted) const {
    Loadout wish;
    wish.doll = doll ? rowNamed(data, TableId::Doll, data.dolls, doll.text()).id : "";
    for (const std::string& item : itemsOf(deck)) {
        if (const std::string& id = rowNamed(data, TableId::Deck, data.decks, item).id; !wish.hasDeck(id)) {
            wish.decks.push_back(id);
        }
    }
    wish.decks = wish.decks.empty() ? decksOfCards(data, wanted) : wish.decks;
    wish.copies = countsOf(thin, data, TableId::Card, data.cards, &CardRow::copies, 0);
    wish.contracts = countsOf(contract, data, TableId::Contract, data.contracts, &ContractRow::maxTier, 1);
    wish.upgrades = countsOf(upgrade, data, TableId::Upgrade, data.upgrades, &UpgradeRow::maxLevel, 1);

    const Loadout fitted = fitLoadout(data, rules, wish);
    for (const std::string& id : fitted.decks) {
        refuseIfFaulty(data, TableId::Deck, id, false);
    }
    for (const auto& [id, tier] : wish.contracts) {
        if (const ContractRow* other = conflictOf(data, fitted, *data.contracts.find(id))) {
            throw db::Error("--contract", id + " and " + other->id +
                                              " exclude each other: both are in the conflict group " +
                                              inQuotes(other->group) + ". Leave one out.");
        }
    }
    for (const std::string& id : wish.decks) {
        if (!fitted.hasDeck(id)) {
            throw db::Error("--deck", id + " finds no place: at most " +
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

} // namespace hs::cli
