#include "app/lab/target_meter.h"

#include "app/lab/compare.h"
#include "app/lab/runs/measure.h"
#include "app/lab/target_verdict.h"
#include "app/present/figures.h"
#include "app/present/findings.h"
#include "core/balance/median_interval.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/model/game_data.h"
#include "db/base/files.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <utility>

namespace hs::lab {
namespace {

Interval timesFactor(const Interval& interval, double factor) {
    return {interval.mean * factor, interval.low * factor, interval.high * factor};
}

/// Of a figure that is never below 0.
TargetReading readingOf(Interval found, int runs, const std::function<std::string(double)>& write) {
    found.low = std::max(0.0, found.low);
    return {{found},
            !std::isfinite(found.high) || write(found.low) == write(found.high)
                ? write(found.mean)
                : LabText::tr("%1 (%2 to %3)").arg(write(found.mean), write(found.low), write(found.high)),
            runs};
}

TargetReading noRunEnded() {
    return {{}, LabText::tr("No run came to an end. Play the stage to see why.")};
}

/// The worth of picking the row's card or, if it names none, the card that is farthest from the row's value.
TargetReading pickWorthIn(const Batch& batch, const TargetRow& row) {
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
    std::ranges::stable_sort(worths, std::greater(),
                             [&](const auto& card) { return std::abs(card.second.mean - row.value.value()); });
    const auto& [id, worth] = worths.front();
    return {transformed(worths, [](const auto& card) { return card.second; }),
            !row.card.empty()
                ? changeText(worth)
                : LabText::tr("%1 for %2, the farthest of %3 with enough runs (of %4)")
                      .arg(changeText(worth), id, LabText::tr("%n card(s)", nullptr, worths.size()), dealt),
            batch.runs()};
}

TargetReading cardWorthIn(const Batch& with, const Batch& without) {
    const Interval gain = winRateChange(without, with);
    return {{gain}, changeText(gain), with.runs()};
}

/// Where refills make it depend on play, the score is as uncertain as the count, to which it is about proportional.
TargetReading forecastReading(Lab& lab, const Trial& trial, double Forecast::* total) {
    if (const Forecast planned = trial.forecast().value(); !planned.hasRefills) {
        return readingOf({planned.*total, planned.*total, planned.*total}, 0, app::exactFigure);
    }
    const std::shared_ptr<const Played> played = measure(lab, trial);
    if (played->whole.runs == 0) {
        return noRunEnded();
    }
    const double value = trial.forecast(played).value().*total;
    const Interval count = meanInterval(transformed(played->whole.byRun, &SpanRun::count));
    const Interval spread = count.mean > 0 ? timesFactor(count, value / count.mean) : Interval{value, value, value};
    return readingOf({value, std::min(value, spread.low), std::max(value, spread.high)}, played->whole.runs,
                     app::figure);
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

} // namespace

std::vector<Interval> TargetReading::foundWith(int more) const {
    return transformed(found, [&](const Interval& one) {
        return isProportion
                   ? timesFactor(wilsonInterval(static_cast<int>(std::lround(one.mean / 100 * more)), more), 100)
                   : narrowed(one, runs, more);
    });
}

bool isBotMetric(Metric metric) {
    return metric != Metric::TotalCount && metric != Metric::Difficulty;
}

Trial trialOf(const db::ProjectState& state, const TargetRow& row) {
    if (!row.value || (!row.stage && !(isBotMetric(row.metric) && row.campaign))) {
        throw db::Error(nameOf(TableId::Target),
                        row.value ? LabText::tr("Give it a StageId, or for a bot's figure a CampaignId.")
                                  : LabText::tr("Give it a Value."));
    }
    RunSetup setup = setupFor(row.stage ? StageOrCampaign(*row.stage) : *row.campaign);
    setup.loadout.decks = isBotMetric(row.metric) ? row.decks : std::vector<std::string>();
    Trial trial(state, setup, isBotMetric(row.metric) ? row.bot : "");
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

TargetReading measureTarget(Lab& lab, RunShelf& shelf, const Trial& trial, const TargetRow& row) {
    if (!isBotMetric(row.metric)) {
        return forecastReading(lab, trial,
                               row.metric == Metric::TotalCount ? &Forecast::totalCount : &Forecast::difficulty);
    }
    if (row.metric == Metric::Danger) {
        const std::shared_ptr<const Played> played = measure(lab, trial, {row.runs});
        shelf.keep(trial, played->batch);
        return played->whole.runs == 0 ? noRunEnded()
                                       : readingOf(meanInterval(transformed(played->whole.byRun, &SpanRun::danger)),
                                                   played->whole.runs, app::dangerFigure);
    }
    const std::string task = LabText::tr("Target %1").arg(row.id);
    const Batch batch = shelf.play(lab, trial, row.runs, task);
    const std::vector<double> secs = batch.sortedSecs();
    if (secs.empty()) {
        return noRunEnded();
    }
    if (row.metric == Metric::CardWorth) {
        RunSetup without = trial.setup();
        without.grants.clear();
        return cardWorthIn(batch, shelf.play(lab, trial.setUpAs(without), row.runs, task));
    }
    if (row.metric == Metric::PickWorth) {
        return pickWorthIn(batch, row);
    }
    if (row.metric == Metric::WinRate) {
        return {{timesFactor(batch.winRate(), 100)}, rateText(batch.winRate()), batch.runs(), true};
    }
    return readingOf(medianInterval(secs), batch.runs(),
                     [](double sec) { return LabText::tr("%1 s").arg(rounded(sec, 0)); });
}

} // namespace hs::lab
