#include "app/report/report.h"

#include "app/analysis/analyzer.h"
#include "app/lab/batch_findings.h"
#include "app/lab/compare.h"
#include "app/lab/targets.h"
#include "app/present/describe.h"
#include "app/present/stage_findings.h"
#include "app/report/html.h"
#include "db/views/view.h"

#include <QDate>
#include <QRegularExpression>

namespace hs::lab {
namespace {

/// A map names its files by where they lie on its author's disk, and the page is passed on.
std::string withoutFolders(const std::string& message) {
    static const QRegularExpression folders(R"re("[^"]*[/\\](?=[^"/\\]*"([ ,.]|$)))re");
    return QString::fromStdString(message).replace(folders, "\"").toStdString();
}

Findings problemFindings(const std::vector<Problem>& problems) {
    constexpr std::size_t mostRows = 200;
    const std::size_t errors = countErrors(problems);
    const std::string counts = LabText::tr("%n error(s)", nullptr, errors) + ", " +
                               LabText::tr("%n warning(s)", nullptr, problems.size() - errors);
    Findings findings{problems.size() > mostRows ? LabText::tr("%1; the first 200 are listed.").arg(counts)
                                                 : counts + "."};
    Sheet sheet{"", {{LabText::tr("Where"), LabText::tr("What")}}};
    for (const Problem& p : std::span(problems).first(std::min(mostRows, problems.size()))) {
        const std::string message = p.code == "map" || p.code == "unknown-map" ? withoutFolders(p.message) : p.message;
        sheet.rows.push_back({p.file + (p.line > 0 ? ":" + std::to_string(p.line) : ""),
                              p.isError() ? LabText::tr("Error: %1").arg(message) : message});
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
    Sheet summary{"", {{LabText::tr("Stage"), LabText::tr("The %1 bot").arg(request.bot)}}};
    if (request.base) {
        summary.rows[0].push_back(LabText::tr("Against %1").arg(request.baseName));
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
            parts.insert(parts.begin(), app::stageFindings(*trial.data(), *forecast));
        }
        if (baseData && baseData->isPlayable(setup.played())) {
            const Trial before(*request.base, setup, request.bot);
            Comparison comparison = compareBatches(
                before, lab.play(before, request.plan, LabText::tr("%1, before").arg(before.title())), trial, batch);
            // The cells are the same for every stage, so they stand once, in the summary.
            if (std::vector<Sheet>& sheets = comparison.findings.sheets; !comparison.cells.empty()) {
                changed.sheets = {sheets.front()};
                sheets.erase(sheets.begin());
            }
            if (!comparison.forecastText.empty()) {
                changed.notes.push_back(trial.title() + ": " + comparison.forecastText);
            }
            summary.rows.back().push_back(LabText::tr(verdictName(comparison.verdict)));
            if (comparison.verdict == Verdict::Harder) {
                summary.markLastCell();
            }
            parts.insert(parts.begin(), comparison.findings)->headline =
                LabText::tr("Against %1").arg(request.baseName) + ". " + comparison.findings.headline;
        } else if (baseData) {
            summary.rows.back().emplace_back(LabText::tr("could not be played then"));
        }
        stages += htmlSection(trial.title(), parts, true);
    }
    const Findings overview{
        db::isGuess(state) || (request.base && db::isGuess(*request.base)) ? app::guessNotice() : "",
        {LabText::tr("Made on %1 from data %2. Win rates are a bot's, not a person's: %3 of each, from seed %4.")
             .arg(QDate::currentDate().toString(Qt::ISODate).toStdString(), fingerprintOf(state),
                  LabText::tr("%n run(s)", nullptr, request.plan.runs), request.plan.seed)},
        {},
        {summary}};
    Findings targets = checkTargets(lab, state, {request.setups}).findings;
    for (Sheet& sheet : targets.sheets) {
        sheet.title.clear();
    }
    return htmlPage(LabText::tr("%1: balance report").arg(request.title),
                    htmlSection(LabText::tr("Summary"), {overview, changed}, false) +
                        htmlSection(LabText::tr("Targets"), {targets}, false) + stages +
                        htmlSection(LabText::tr("Problems of the whole project"),
                                    {problemFindings(app::Analyzer().review(state).problems)}, true));
}

} // namespace hs::lab
