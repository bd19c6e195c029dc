#include "app/cli/edit_session.h"
#include "app/cli/run_options.h"
#include "app/cli/terminal_text.h"
#include "app/editing/effect_names.h"
#include "app/lab/dodge_report.h"
#include "app/playtest/profile_store.h"
#include "app/present/deck_report.h"
#include "app/present/describe.h"
#include "app/present/figures.h"
#include "db/sources/problem_places.h"
#include "db/store/migrations.h"

#include <ostream>

namespace hs::cli {
namespace {

struct DodgeCall : Invocation {
    Option monster{this, "--monster ID", "One monster alone."};
    Option phase{this, "--phase N", "One phase alone."};
    Option pattern{this, "--pattern NAME", "One pattern alone."};
    Option reactionMs{this, "--reaction-ms MS", "The reaction time. Default: the setting DodgeReactionSec."};
    Option set = setOption(this);
};

ExitStatus runDodge(const DodgeCall& call) {
    db::ProjectState state = loadWithSets(call, call.set);
    if (const std::optional<int> ms = call.reactionMs.integer(0, 5000)) {
        const Column& setting = settingsSchema()[&Settings::dodgeReactionSec];
        db::setSetting(state.table(TableId::Setting), setting, formatNumber(*ms / 1000.0)).swapWith(state);
    }
    const Compiled compiled = compile(call, state);
    const auto given = [](const Option& option) { return option ? std::optional(option.text()) : std::nullopt; };
    lab::DodgeReport report = lab::reportDodges(
        compiled, {call.projectPath().toStdString(), given(call.monster), given(call.phase), given(call.pattern)});
    db::locateProblems(state, report.problems);
    call.report(report.problems);
    Grid grid{{"Monster", "Phase", "Pattern", "Safe window", "Opening", "Damage", "Escape"}};
    for (const DodgeResult& result : report.results) {
        grid.push_back({result.of.monster, std::to_string(result.of.phase), app::patternName(result.of),
                        app::windowText(result), std::to_string(result.openingMs) + " ms", app::figure(result.damage),
                        app::escapeText(result)});
    }
    Grid attacks{{"Monster", "Attack", "When", "From", "Escape"}};
    for (const AttackDodge& result : report.attacks) {
        attacks.push_back({result.monster, nameOf(result.attack->motion), nameOf(result.attack->time),
                           rounded(result.distance, 1) + " m",
                           !result.escape                     ? "none found"
                           : result.escape->responses.empty() ? "stand still"
                                                              : result.escape->responses.front().text()});
    }
    std::string tables;
    std::vector<std::string> counts;
    if (!report.results.empty()) {
        tables += formatGrid(grid) + "\n";
        counts.push_back(CliText::tr("%n pattern(s)", nullptr, report.results.size()));
    }
    if (!report.attacks.empty()) {
        tables += formatGrid(attacks) + "\n";
        counts.push_back(CliText::tr("%n attack(s)", nullptr, report.attacks.size()));
    }
    const std::ptrdiff_t failed = report.withoutEscape();
    const std::string text =
        tables + joined(counts, " and ") + " after a reaction of " + formatNumber(report.reactionMs) +
        " ms: " + (failed == 0 ? "each has an escape.\n" : std::to_string(failed) + " with no escape found.\n");
    return call.print(report.json(), text + app::standInLine(report.standIns),
                      failed == 0 && (call.monster || compiled.problems.empty()));
}

struct CardsCall : Invocation {
    Option set = setOption(this);
};

ExitStatus runCards(const CardsCall& call) {
    const GameDataPtr data = compile(call, loadWithSets(call, call.set)).data;
    const Json cards = app::cardTextsJson(*data);
    Grid grid{{"Table", "Id", "Title", "Text"}};
    for (const Json& card : cards) {
        const std::string text = joined(splitList(card.value("text", ""), "\n"), "; ");
        grid.push_back({card.value("table", ""), card.value("id", ""), card.value("title", ""), text});
    }
    const bool areStandIns = data->standInTables.contains(TableId::Card);
    return call.print(cards, formatGrid(grid) + (areStandIns ? "The cards are stand-ins.\n" : ""));
}

struct OddsCall : Invocation {
    SelectionOptions what{this};
    Option draws{this, "--draws N", "Up to this draw. Default 20.", "20"};
};

ExitStatus runOdds(const OddsCall& call) {
    const auto selection = call.what.stage || call.what.campaign ? std::optional(call.what.select()) : std::nullopt;
    const GameDataPtr data = selection ? selection->data : compile(call, loadWithSets(call, call.what.set)).data;
    const DeckRules rules = selection ? selection->rules() : DeckRules();
    std::vector<std::string> wanted;
    for (const std::string& id : toStdStrings(call.operands())) {
        const std::vector<std::string> cards = app::cardsOfCombination(*data, id);
        std::ranges::copy(cards.empty() ? std::vector{rowNamed(*data, TableId::Card, data->cards, id).id} : cards,
                          std::back_inserter(wanted));
    }
    Loadout loadout = call.what.loadout(*data, rules, wanted);
    const auto [full, thin, missing, json] =
        app::reportOdds(*data, {rules, loadout, wanted, *call.draws.integer(1, 200)});
    call.err() << (missing.empty() ? "" : missing + '\n');
    const auto size = [](const DrawOdds& odds) { return " (" + CliText::tr("%n card(s)", nullptr, odds.cards) + ")"; };
    Grid grid{{"By draw", "Full" + size(full), "Thin" + size(thin)}};
    for (std::size_t i = 0; i < full.offeredBy.size(); ++i) {
        grid.push_back({std::to_string(i + 1), rounded(full.offeredBy[i] * 100, 0) + "%",
                        rounded(thin.offeredBy[i] * 100, 0) + "%"});
    }
    loadout.copies.clear();
    return call.print(json, "The chance of having been offered " + joined(wanted, " and ") + ", from " +
                                std::to_string(oddsDeals) + " deals\n" + app::loadoutLine(*data, rules, loadout) +
                                "\n" + formatGrid(grid));
}

struct EffectsCall : Invocation {
    Option accept{this, "--accept", "Take the guesses, as EffectReading rows."};
    Option force = forceOption(this);
    Option set = setOption(this);
};

ExitStatus runEffects(const EffectsCall& call) {
    const std::vector<std::string> wanted = toStdStrings(call.operands());
    if (call.accept) {
        EditSession session(call, call.force);
        for (const std::string& name : wanted.empty() ? std::vector<std::string>(1) : wanted) {
            session.add(app::acceptGuesses(session.state(), *session.data(), name));
        }
        return session.finish();
    }
    const GameDataPtr data = compile(call, loadWithSets(call, call.set)).data;
    std::vector<app::EffectName> names = app::effectNamesOf(*data);
    std::erase_if(names,
                  [&](const app::EffectName& named) { return !wanted.empty() && !contains(wanted, named.name); });
    std::string text = linesOf(names, [](const app::EffectName& named) {
        return named.name + " (" + named.status() + "): " + named.meaning + "\n    " + joined(named.results, "\n    ");
    });
    if (!std::ranges::all_of(names, &app::EffectName::reading)) {
        text += "\nA guess has no effect until --accept takes it. Then correct it with set: "
                "'EffectReading[NAME].Reading=Flat'.\n";
    }
    return call.print(transformed(names, &app::EffectName::json),
                      names.empty() ? "No card has such a name in its Effect column.\n" : text);
}

struct ProfileCall : Invocation {
    Option reset{this, "--reset", "Start afresh. The old file is kept as .bak."};
};

ExitStatus runProfile(const ProfileCall& call) {
    db::checkIsProject(call.projectPath());
    const QString path = app::profilePath(call.projectPath());
    if (call.reset) {
        app::resetProfile(path);
    }
    const Profile profile = app::loadProfile(path);
    const auto upgrades =
        transformed(profile.upgrades, [](const auto& u) { return u.first + " " + std::to_string(u.second); });
    return call.print(app::withProfile({{"path", path.toStdString()}}, profile),
                      std::to_string(profile.points) + " points, " + std::to_string(profile.diamonds) + " diamonds, " +
                          (upgrades.empty() ? "no upgrades" : joined(upgrades)) + "\n" + path.toStdString() + "\n");
}

} // namespace

std::vector<Command> designCommands() {
    return {{"dodge PROJECT", "Check that each boss pattern and monster's attack can be dodged. Fails if one cannot.",
             runDodge},
            {"cards PROJECT", "Print what cards, relics, synergies, contracts and upgrades say.", runCards},
            {"odds PROJECT CARD...",
             "The chance of having been offered the cards by each draw, with full and thin decks.", runOdds},
            {"effects PROJECT [NAME]...",
             "List the effect names of a game's own cards, each with its meaning or a guess.", runEffects},
            {"profile PROJECT", "Show your own points, diamonds and upgrades in this game.", runProfile}};
}

} // namespace hs::cli
