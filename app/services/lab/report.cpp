#include "app/services/lab/report.h"

#include "app/services/analysis/analyzer.h"
#include "app/services/describe.h"
#include "app/services/lab/batch_findings.h"
#include "app/services/lab/compare.h"
#include "app/services/lab/html.h"
#include "app/services/lab/targets.h"
#include "core/data/text.h"

#include <QDate>
#include <QRegularExpression>

#include <numeric>

namespace hs::lab {
namespace {

Findings forecastFindings(const Forecast& forecast) {
    using Style = PlotSeries::Style;
    Findings findings{say("Forecast: %1 monsters in %2, difficulty %3.", rounded(forecast.totalCount, 1),
                          formatClock(static_cast<int>(forecast.durationSec)), rounded(forecast.difficulty, 1)) +
                      " " + app::goalText(forecast) + app::spikeText(forecast)};
    const bool hasWaves = !forecast.waves.empty();
    Plot count{hasWaves ? say("Count per wave") : say("Enemies spawned so far"), say("monsters"),
               hasWaves ? Plot::Axis::Waves : Plot::Axis::Time};
    std::array<std::vector<double>, 4> values;
    for (const WaveForecast& wave : forecast.waves) {
        count.positions.push_back(wave.row.number);
        values[0].push_back(wave.forecast.totalCount);
        values[1].push_back(wave.row.targetCount ? *wave.row.targetCount : std::nan(""));
        values[2].push_back(wave.index.value_or(0));
        values[3].push_back(wave.targetIndex.value_or(std::nan("")));
    }
    for (const ForecastSample& sample : forecast.samples) {
        count.positions.push_back(sample.sec);
        values[0].push_back(std::accumulate(sample.spawned.begin(), sample.spawned.end(), 0.0));
        values[2].push_back(sample.difficulty);
    }
    Plot difficulty{hasWaves ? say("Difficulty index") : say("Difficulty"),
                    hasWaves ? say("wave 1 is 100") : say("over the last %1 s", rounded(forecast.windowSec)),
                    count.axis,
                    {},
                    count.positions};
    for (const auto& [plot, first] : {std::pair(&count, 0U), {&difficulty, 2U}}) {
        plot->add({say("Forecast"), Style::Bars, 0, values.at(first)});
        plot->add({say("Target"), Style::Dashed, 5, values.at(first + 1)});
    }
    findings.plots = {count, difficulty};
    Sheet sheet{say("Monsters"), {{say("Monster"), say("Count"), say("HP"), say("Attack"), say("Speed")}}};
    for (const ForecastMonster& monster : forecast.monsters) {
        sheet.rows.push_back({monster.name, rounded(monster.count, 1), rounded(monster.mean.hp, 1),
                              rounded(monster.mean.attack, 1), rounded(monster.mean.moveSpeed)});
    }
    findings.add(std::move(sheet));
    return findings;
}

/// A map names its files by where they lie on its author's disk, and the page is passed on.
std::string withoutFolders(const std::string& message) {
    static const QRegularExpression folders(R"re("[^"]*[/\\](?=[^"/\\]*"([ ,.]|$)))re");
    return QString::fromStdString(message).replace(folders, "\"").toStdString();
}

Findings problemFindings(const std::vector<Problem>& problems) {
    constexpr std::size_t mostRows = 200;
    const std::size_t errors = countErrors(problems);
    const std::string counts = counted(errors, "error") + ", " + counted(problems.size() - errors, "warning");
    Findings findings{problems.size() > mostRows ? say("%1; the first 200 are listed.", counts) : counts + "."};
    Sheet sheet{"", {{say("Where"), say("What")}}};
    for (const Problem& p : std::span(problems).first(std::min(mostRows, problems.size()))) {
        const std::string message = p.code == "map" || p.code == "unknown-map" ? withoutFolders(p.message) : p.message;
        sheet.rows.push_back({p.file + (p.line > 0 ? ":" + std::to_string(p.line) : ""),
                              p.isError() ? say("Error: %1", message) : message});
    }
    findings.add(std::move(sheet));
    return findings;
}

std::vector<RunSetup> allStageSetups(const GameData& data) {
    std::vector<RunSetup> setups;
    for (const StageRow& stage : data.stages) {
        if (data.isPlayable(stage.id)) {
            setups.push_back(setupFor(stage.id));
        }
    }
    return setups;
}

} // namespace

std::string makeReport(Lab& lab, const db::ProjectState& state, const ReportRequest& request) {
    Sheet summary{"", {{say("Stage"), say("The %1 bot", request.bot)}}};
    if (request.base) {
        summary.rows[0].push_back(say("Against %1", request.baseName));
    }
    const GameDataPtr baseData = request.base ? app::Analyzer().analyze(*request.base).data : nullptr;
    std::string stages;
    Findings changed;
    const std::vector<RunSetup> setups =
        request.setups.empty() ? allStageSetups(*app::Analyzer().analyze(state).data) : request.setups;
    for (const RunSetup& setup : setups) {
        const Trial trial(state, setup, request.bot);
        const Batch batch = lab.play(trial, request.plan, trial.title());
        summary.rows.push_back({trial.title(), verdictOf(batch, trial.isEndless())});
        std::vector<Findings> parts{batchFindings(trial, batch)};
        if (const std::optional<Forecast> forecast = trial.forecast()) {
            parts.insert(parts.begin(), forecastFindings(*forecast));
        }
        if (baseData && (setup.campaign ? baseData->isPlayable(*setup.campaign) : baseData->isPlayable(setup.stage))) {
            const Trial before(*request.base, setup, request.bot);
            Comparison comparison =
                compare(before, lab.play(before, request.plan, say("%1, before", before.title())), trial, batch);
            // The cells are the same for every stage, so they stand once, in the summary.
            if (std::vector<Sheet>& sheets = comparison.findings.sheets; !comparison.cells.empty()) {
                changed.sheets = {sheets.front()};
                sheets.erase(sheets.begin());
            }
            if (!comparison.forecastText.empty()) {
                changed.notes.push_back(trial.title() + ": " + comparison.forecastText);
            }
            summary.rows.back().push_back(translated(comparison.verdict));
            parts.insert(parts.begin(), comparison.findings)->headline =
                say("Against %1", request.baseName) + ". " + comparison.findings.headline;
        } else if (baseData) {
            summary.rows.back().emplace_back(say("could not be played then"));
        }
        stages += htmlSection(trial.title(), parts, true);
    }
    const Findings overview{
        "",
        {say("Made on %1 from data %2. Win rates are a bot's, not a person's: %3 of each, from seed %4.",
             QDate::currentDate().toString(Qt::ISODate).toStdString(), fingerprintOf(state),
             counted(static_cast<std::size_t>(request.plan.runs), "run"), std::to_string(request.plan.seed))},
        {},
        {summary}};
    Findings targets = checkTargets(lab, state, {request.setups}).findings;
    for (Sheet& sheet : targets.sheets) {
        sheet.title.clear();
    }
    return htmlPage(say("%1: balance report", request.title),
                    htmlSection(say("Summary"), {overview, changed}, false) +
                        htmlSection(say("Targets"), {targets}, false) + stages +
                        htmlSection(say("Problems of the whole project"),
                                    {problemFindings(app::Analyzer().review(state).problems)}, true));
}

} // namespace hs::lab
