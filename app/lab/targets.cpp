#include "app/lab/targets.h"

#include "app/analysis/analyzer.h"
#include "app/lab/compare.h"
#include "core/checks/problem_place.h"

#include <cmath>
#include <tuple>

namespace hs::lab {
namespace {

struct Measured {
    /// None if the runs were too few to say.
    std::optional<double> value;
    std::string text;
};

bool isPlayed(Metric metric) {
    return metric != Metric::TotalCount && metric != Metric::Difficulty;
}

bool isInPoints(Metric metric) {
    return metric == Metric::WinRate || metric == Metric::CardWorth || metric == Metric::PickWorth;
}

std::string figureOf(const TargetRow& row) {
    switch (row.metric) {
    case Metric::WinRate: return LabText::tr("%1 bot's win rate").arg(row.bot);
    case Metric::SurvivedSec: return LabText::tr("%1 bot's median time").arg(row.bot);
    case Metric::Danger: return LabText::tr("%1 bot's danger").arg(row.bot);
    case Metric::TotalCount: return LabText::tr("count");
    case Metric::Difficulty: return LabText::tr("difficulty");
    case Metric::CardWorth: return LabText::tr("worth of %1").arg(row.card);
    case Metric::PickWorth: break;
    }
    return row.card.empty() ? LabText::tr("worth of each pick") : LabText::tr("worth of picking %1").arg(row.card);
}

std::string wantedOf(const TargetRow& row) {
    const std::string value = formatNumber(row.value.value());
    return isInPoints(row.metric)
               ? LabText::tr("%1 ± %2 points").arg(value + (row.metric == Metric::WinRate ? "%" : ""), row.tolerance)
               : value + " ± " + formatNumber(row.tolerance) + "%";
}

/// The worth of picking the row's card or, if it names none, the card that is farthest from the row's value.
Measured pickWorthIn(const Batch& batch, const TargetRow& row) {
    std::vector<std::pair<std::string, Interval>> worths;
    std::size_t dealt = 0;
    for (const CardRates& card : batch.cards()) {
        if (card.offered > 0 && (row.card.empty() || card.id == row.card)) {
            ++dealt;
            if (const std::optional<Interval> worth = card.pickWorth()) {
                worths.emplace_back(card.id, *worth);
            }
        }
    }
    if (dealt == 0) {
        return {{}, LabText::tr("The bot was dealt no such card. Name Decks that hold it.")};
    }
    if (worths.empty()) {
        return {
            {},
            LabText::tr("Too few draws were left to chance. Give it more Runs, or a bot whose Judgement is below 1.")};
    }
    const auto& [id, worth] = *std::ranges::max_element(worths, [&](const auto& a, const auto& b) {
        return std::abs(a.second.mean - row.value.value()) < std::abs(b.second.mean - row.value.value());
    });
    return {worth.mean, !row.card.empty() ? changeText(worth)
                                          : LabText::tr("%1 for %2, the farthest of %3 with enough runs (of %4)")
                                                .arg(changeText(worth), id,
                                                     LabText::tr("%n card(s)", nullptr, worths.size()), dealt)};
}

/// A run would quietly do without a deck that it cannot bring.
void requireDecks(const Trial& trial) {
    const GameData& data = *trial.data();
    const RunSetup& setup = trial.setup();
    const Loadout fitted = fitLoadout(data, data.deckRulesOf(setup.played()), setup.loadout);
    for (const std::string& deck : setup.loadout.decks) {
        if (!fitted.hasDeck(deck)) {
            throw db::Error(nameOf(TableId::Target),
                            LabText::tr("The bot cannot bring %1 here. Name at most %2 of the Deck table.")
                                .arg(inQuotes(deck), data.settings.maxDecks));
        }
    }
}

/// The trial of a CardWorth is the one that starts with the card. Throws db::Error.
Trial trialOf(const db::ProjectState& state, const TargetRow& row) {
    if (!row.value || (!row.stage && !(isPlayed(row.metric) && row.campaign))) {
        throw db::Error(nameOf(TableId::Target),
                        row.value ? LabText::tr("Give it a StageId, or for a bot's figure a CampaignId.")
                                  : LabText::tr("Give it a Value."));
    }
    RunSetup setup = setupFor(row.stage ? StageOrCampaign(*row.stage) : *row.campaign);
    setup.loadout.decks = isPlayed(row.metric) ? row.decks : std::vector<std::string>();
    Trial trial(state, setup, isPlayed(row.metric) ? row.bot : "average");
    requireDecks(trial);
    if ((row.metric == Metric::CardWorth || row.metric == Metric::PickWorth) && trial.isEndless()) {
        throw db::Error(nameOf(TableId::Target), LabText::tr("Give it a stage that can be won."));
    }
    if (row.metric != Metric::CardWorth) {
        return trial;
    }
    if (row.card.empty()) {
        throw db::Error(nameOf(TableId::Target), LabText::tr("Give it a CardId."));
    }
    return trial.withCards({row.card}, {});
}

class TargetChecker {
public:
    TargetChecker(Lab& lab, const db::ProjectState& state) : lab_(lab), state_(state) {}

    void check(const TargetRow& row) {
        std::optional<Trial> trial;
        try {
            trial = trialOf(state_, row);
        } catch (const db::Error& error) {
            giveUp(row, "", error.what());
            return;
        }
        const Measured found = measure(*trial, row);
        if (!found.value) {
            giveUp(row, trial->title(), found.text);
            return;
        }
        const double wanted = row.value.value();
        const bool isMet = snapDecimal(std::abs(*found.value - wanted)) <=
                           (isInPoints(row.metric) ? row.tolerance : snapDecimal(wanted * row.tolerance / 100));
        if (!isMet) {
            warn(row, "missed-target",
                 LabText::tr("%1: the %2 is %3, and its target is %4. Tune it, or change the target.")
                     .arg(trial->title(), figureOf(row), found.text, wantedOf(row)));
        }
        sheet_.addVerdict({row.id, trial->title(), figureOf(row), wantedOf(row), found.text}, isMet);
        check_.json.push_back({{"id", row.id}, {"target", wanted}, {"value", *found.value}, {"met", isMet}});
        append(standIns_, trial->standIns());
    }

    TargetCheck finish(const std::string& whenNone) {
        const std::size_t rows = check_.json.size();
        check_.findings.headline =
            rows == 0 ? whenNone
                      : LabText::tr("%1 of %2 met.")
                            .arg(rows - check_.problems.size(), LabText::tr("%n target(s)", nullptr, rows));
        check_.findings.restOn(distinct(standIns_));
        check_.findings.add(std::move(sheet_));
        return std::move(check_);
    }

private:
    void warn(const TargetRow& row, const char* code, const std::string& message) {
        check_.problems.push_back(warningAt({TableId::Target, row.row, &TargetRow::value}, code, message));
    }

    void giveUp(const TargetRow& row, const std::string& played, const std::string& why) {
        warn(row, "unmeasured-target", LabText::tr("%1 cannot be measured.").arg(row.id) + " " + why);
        sheet_.addVerdict({row.id, played, figureOf(row), "", why}, false);
        check_.json.push_back({{"id", row.id}, {"target", orNull(row.value)}, {"value", nullptr}, {"met", false}});
    }

    /// Rows that follow one another and ask for the same runs share them.
    const Batch& batchOf(const Trial& trial, const TargetRow& row) {
        const auto runsOf = [](const TargetRow& r) { return std::tie(r.stage, r.campaign, r.bot, r.runs, r.decks); };
        if (!playedFor_ || runsOf(*playedFor_) != runsOf(row)) {
            batch_ = lab_.play(trial, {row.runs}, LabText::tr("Target %1").arg(row.id));
            playedFor_ = row;
        }
        return batch_;
    }

    Measured measure(const Trial& trial, const TargetRow& row) {
        if (row.metric == Metric::CardWorth) {
            RunSetup without = trial.setup();
            without.grants.clear();
            const Interval gain = compare(lab_, {state_, without, row.bot}, trial, {row.runs}).outcomes[0].change;
            return {gain.mean, changeText(gain)};
        }
        if (!isPlayed(row.metric)) {
            const Forecast forecast = trial.forecast().value();
            const double value = row.metric == Metric::TotalCount ? forecast.totalCount : forecast.difficulty;
            return {value, rounded(value, 1)};
        }
        const Batch& batch = batchOf(trial, row);
        if (row.metric == Metric::PickWorth) {
            return pickWorthIn(batch, row);
        }
        if (row.metric == Metric::WinRate) {
            return {batch.winRate().mean * 100, rateText(batch.winRate())};
        }
        const double median = batch.sortedSecs().empty() ? 0 : quantile(batch.sortedSecs(), 0.5);
        return {median, LabText::tr("%1 s").arg(rounded(median, 0))};
    }

    Lab& lab_;
    const db::ProjectState& state_;
    TargetCheck check_;
    Sheet sheet_{LabText::tr("Targets"),
                 {{LabText::tr("Target"), LabText::tr("Of"), LabText::tr("Figure"), LabText::tr("Wanted"),
                   LabText::tr("Found"), LabText::tr("Verdict")}}};
    std::vector<std::string> standIns_;
    std::optional<TargetRow> playedFor_;
    Batch batch_;
};

} // namespace

bool isAbout(const TargetRow& row, const RunSetup& setup) {
    return row.stage ? setup.kind == RunKind(*row.stage) : row.campaign && setup.kind == RunKind(*row.campaign);
}

TargetCheck checkTargets(Lab& lab, const db::ProjectState& state, const TargetScope& scope) {
    const GameDataPtr data = app::Analyzer().analyze(state).data;
    TargetChecker checker(lab, state);
    std::size_t unplayed = 0;
    for (const TargetRow& row : data->targets) {
        const auto isItsSetup = [&](const RunSetup& setup) { return isAbout(row, setup); };
        const bool isInScope = scope.setups.empty() || std::ranges::any_of(scope.setups, isItsSetup);
        if (isInScope && isPlayed(row.metric) && !scope.playsBots) {
            ++unplayed;
        } else if (isInScope) {
            checker.check(row);
        }
    }
    TargetCheck check =
        checker.finish(data->targets.empty() ? LabText::tr("There are no targets yet. Add rows to the Target table.")
                                             : LabText::tr("No Target row is about this stage or campaign."));
    check.unplayed = unplayed;
    return check;
}

} // namespace hs::lab
