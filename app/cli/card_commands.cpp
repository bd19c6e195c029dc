// cards, odds, effects and profile.
#include "app/cli/edit_session.h"
#include "app/cli/run_options.h"
#include "app/editing/effect_names.h"
#include "app/playtest/profile_store.h"
#include "core/balance/draw_odds.h"
#include "core/checks/reach.h"
#include "core/game/rules/card_text.h"
#include "core/model/game_data.h"
#include "db/store/migrations.h"
#include "db/store/project_file.h"

namespace hs::cli {
namespace {

GameDataPtr loadData(const Invocation& call) {
    Compiled compiled = app::Analyzer().analyze(loadWithSets(call));
    std::erase_if(compiled.problems, [](const Problem& problem) { return !problem.isError(); });
    call.report(compiled.problems);
    return compiled.data;
}

Json oddsJson(const DrawOdds& odds) {
    return {{"cards", odds.cards},
            {"offeredBy", odds.offeredBy},
            {"medianDraw", odds.medianDraw() ? Json(*odds.medianDraw()) : Json()}};
}

} // namespace

ExitStatus runCards(const Invocation& call) {
    const GameDataPtr data = loadData(call);
    Json list = Json::array();
    std::vector<std::vector<std::string>> grid{{"Table", "Id", "Title", "Text"}};
    const auto add = [&](Holder holder, const auto& rows) {
        for (const Named& row : rows) {
            const Face face = *faceOf(*data, holder, row.id);
            const std::string& table = nameOf(tableOf(holder));
            list.push_back(
                {{"table", table}, {"id", row.id}, {"title", face.title}, {"text", face.text}, {"note", face.note}});
            grid.push_back({table, row.id, face.title, joined(splitList(face.text, "\n"), "; ")});
        }
    };
    add(Holder::Card, data->cards);
    add(Holder::Relic, data->relics);
    add(Holder::Synergy, data->synergies);
    add(Holder::Contract, data->contracts);
    add(Holder::Upgrade, data->upgrades);
    call.print(list,
               formatGrid(grid) + (data->standInTables.contains(TableId::Card) ? "The cards are stand-ins.\n" : ""));
    return ExitStatus::Done;
}

ExitStatus runOdds(const Invocation& call) {
    Venue venue =
        call.has("stage") || call.has("campaign") ? loadVenue(call) : Venue{{}, loadData(call), {}, {}, {}, {}, {}};
    const GameData& data = *venue.data;
    std::vector<std::string> wanted;
    for (const QString& id : call.operands()) {
        const EvolutionRow* recipe = data.evolutions.find(id.toStdString());
        const SynergyRow* synergy = data.synergies.find(id.toStdString());
        std::vector<std::string> cards = recipe != nullptr    ? cardsOfRecipe(data, *recipe)
                                         : synergy != nullptr ? synergy->hand
                                                              : std::vector<std::string>();
        if (cards.empty() || data.cards.find(id.toStdString()) != nullptr) {
            cards = {rowNamed(data.cards, id.toStdString(), "card").id};
        }
        wanted.insert(wanted.end(), cards.begin(), cards.end());
    }
    const Loadout chosen = loadoutOption(call, data, venue.rules, wanted);
    Loadout full = chosen;
    full.copies.clear();
    const Loadout thin = chosen.copies.empty() ? thinnedFor(data, venue.rules, full, wanted) : chosen;
    const auto draws = static_cast<int>(call.integer("draws", 1, 200));
    const DrawOdds ofFull = drawOdds(data, venue.rules, full, wanted, draws);
    const DrawOdds ofThin = drawOdds(data, venue.rules, thin, wanted, draws);
    std::vector<std::vector<std::string>> grid{{"By draw", "Full (" + std::to_string(ofFull.cards) + " cards)",
                                                "Thin (" + std::to_string(ofThin.cards) + " cards)"}};
    for (std::size_t i = 0; i < ofFull.offeredBy.size(); ++i) {
        grid.push_back({std::to_string(i + 1), rounded(ofFull.offeredBy[i] * 100, 0) + "%",
                        rounded(ofThin.offeredBy[i] * 100, 0) + "%"});
    }
    if (const std::string reason = whyMissing(data, venue.rules, full, wanted); !reason.empty()) {
        call.err << reason << '\n';
    }
    call.print({{"wanted", wanted},
                {"deals", oddsDeals},
                {"loadout", loadoutJson(data, venue.rules, full)},
                {"full", oddsJson(ofFull)},
                {"thin", oddsJson(ofThin)}},
               "The chance of having been offered " + joined(wanted, " and ") + ", from " + std::to_string(oddsDeals) +
                   " deals\n" + loadoutLine(data, venue.rules, full) + "\n" + formatGrid(grid));
    return ExitStatus::Done;
}

ExitStatus runEffects(const Invocation& call) {
    if (call.has("accept")) {
        EditSession session(call);
        for (const QString& name : call.operands().isEmpty() ? QStringList{QString()} : call.operands()) {
            session.add(app::acceptGuesses(session.state(), *app::Analyzer().analyze(session.state()).data,
                                           name.toStdString()));
        }
        return session.finish();
    }
    const GameDataPtr data = loadData(call);
    Json list = Json::array();
    std::string text;
    bool anyOpen = false;
    for (const app::EffectName& named : app::effectNamesOf(*data)) {
        if (call.operands().isEmpty() || call.operands().contains(QString::fromStdString(named.name))) {
            const char* status = named.reading != nullptr ? "set" : named.isGuessed ? "guess" : "unknown";
            list.push_back({{"name", named.name},
                            {"status", status},
                            {"meaning", named.meaning},
                            {"cards", named.cards},
                            {"results", named.results}});
            text +=
                named.name + " (" + status + "): " + named.meaning + "\n    " + joined(named.results, "\n    ") + "\n";
            anyOpen = anyOpen || named.reading == nullptr;
        }
    }
    call.print(list, list.empty() ? "No card has such a name in its Effect column.\n"
                                  : text + (anyOpen ? "\nA guess has no effect until --accept takes it. Then correct "
                                                      "it with set: 'EffectReading[NAME].Reading=Flat'.\n"
                                                    : ""));
    return ExitStatus::Done;
}

ExitStatus runProfile(const Invocation& call) {
    db::checkIsProject(call.projectPath());
    const QString path = app::profilePath(call.projectPath());
    if (call.has("reset")) {
        app::resetProfile(path);
    }
    const Profile profile = app::loadProfile(path);
    std::vector<std::string> upgrades;
    for (const auto& [id, level] : profile.upgrades) {
        upgrades.push_back(id + " " + std::to_string(level));
    }
    call.print({{"path", path.toStdString()},
                {"points", profile.points},
                {"diamonds", profile.diamonds},
                {"upgrades", profile.upgrades}},
               std::to_string(profile.points) + " points, " + std::to_string(profile.diamonds) + " diamonds, " +
                   (upgrades.empty() ? "no upgrades" : joined(upgrades)) + "\n" + path.toStdString() + "\n");
    return ExitStatus::Done;
}

} // namespace hs::cli
