#include "app/lab/bot_match.h"

#include "app/lab/batch_findings.h"
#include "app/present/figures.h"
#include "db/base/files.h"

#include <cmath>

namespace hs::lab {
namespace {

struct Gap {
    /// The mean of |a − b| where both have a value, and that distance as a share of their size.
    double amount = 0;
    double share = 0;
};

std::optional<Gap> gapBetween(const std::vector<double>& a, const std::vector<double>& b) {
    double apart = 0;
    double size = 0;
    int points = 0;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        if (!std::isnan(a[i] - b[i])) {
            apart += std::abs(a[i] - b[i]);
            size += std::max(std::abs(a[i]), std::abs(b[i]));
            ++points;
        }
    }
    return points > 0 ? std::optional(Gap{apart / points, size > 0 ? apart / size : 0}) : std::nullopt;
}

/// Its share is of all runs: beside people who all died early, any bot's curve is apart by nearly its whole size.
std::optional<Gap> survivalGap(const Batch& a, const Batch& b, const std::vector<double>& secs) {
    const std::optional<Gap> gap = gapBetween(survivalAt(a, secs), survivalAt(b, secs));
    return gap ? std::optional(Gap{gap->amount, gap->amount / 100}) : std::nullopt;
}

/// With fewer runs, one more or less often changes the closest bot.
constexpr int fewRuns = 10;

} // namespace

BotMatch matchBots(Lab& lab, const Trial& trial, const Plan& plan, const Batch& real, const std::string& realName) {
    std::vector<std::pair<std::string, Batch>> bots;
    // One span for all, to the end of the longest run: an early death differs from a bot in what comes after it.
    std::vector<double> secs;
    for (const BotRow& bot : trial.data()->bots) {
        if (bot.moves && !bot.headingDeg) {
            bots.emplace_back(bot.id, lab.play(trial.playedBy(bot.id), plan, LabText::tr("The %1 bot").arg(bot.id)));
            if (std::vector<double> span = trackSecs(real, &bots.back().second); span.size() > secs.size()) {
                secs = std::move(span);
            }
        }
    }
    Sheet sheet{LabText::tr("The gap to each bot: the mean distance between medians"),
                {{LabText::tr("Compared with"), LabText::tr("Its win rate"), LabText::tr("Survival, points"),
                  LabText::tr("Enemies alive"), LabText::tr("HP"), LabText::tr("Level"), LabText::tr("Overall")}}};
    BotMatch match;
    match.json = {{"runs", real.runs()}, {"wins", real.wins()}, {"gaps", Json::array()}};
    for (auto& [name, batch] : bots) {
        std::vector<std::pair<const char*, std::optional<Gap>>> gaps{{"survival", survivalGap(real, batch, secs)}};
        for (const auto& [field, measure] :
             {std::pair("alive", Measure::Alive), {"hp", Measure::Hp}, {"level", Measure::Level}}) {
            gaps.emplace_back(field, gapBetween(real.band(measure).median, batch.band(measure).median));
        }
        sheet.rows.push_back({name, percentText(batch.winRate().mean)});
        Json& json = match.json["gaps"].emplace_back(Json{{"from", name}});
        std::vector<double> shares;
        for (const auto& [field, gap] : gaps) {
            sheet.rows.back().push_back(gap ? app::meanFigure(gap->amount) : "");
            json[field] = gap ? Json(gap->amount) : Json();
            if (gap) {
                shares.push_back(gap->share);
            }
        }
        const double overall = json["overall"] = meanInterval(shares).mean;
        sheet.rows.back().push_back(percentText(overall));
        if (match.bot.empty() || overall < match.gap) {
            match.gap = overall;
            match.bot = name;
            match.batch = std::move(batch);
        }
    }
    if (match.bot.empty()) {
        throw db::Error(
            trial.title(),
            LabText::tr(
                "No bot plays as a person does. Add a row to the Bot table that moves, and has no HeadingDeg."));
    }
    match.json["closestBot"] = match.bot;
    match.findings = batchFindings(trial.playedBy(match.bot), match.batch, &real, realName);
    match.findings.notes.front() = LabText::tr("Drawn beside it is %1.").arg(match.findings.headline);
    if (real.runs() < fewRuns) {
        match.findings.notes.push_back(
            LabText::tr("With fewer than %1 runs, which bot is closest is partly chance.").arg(fewRuns));
    }
    match.findings.sheets = {sheet};
    return match;
}

} // namespace hs::lab
