#include "app/report/report.h"

#include "app/analysis/analyzer.h"
#include "app/lab/batch_findings.h"
#include "app/lab/compare.h"
#include "app/lab/overview/overview_findings.h"
#include "app/lab/played_design.h"
#include "app/lab/targets.h"
#include "app/present/describe.h"
#include "app/present/stage_findings.h"
#include "app/report/html.h"
#include "app/report/markup.h"
#include "app/report/overview_html.h"
#include "app/report/tester_findings.h"
#include "app/report/without_folders.h"
#include "db/views/view.h"

#include <QDate>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace hs::lab {
namespace {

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

/// Takes in each stage's runs once, for the overview, its own section, the targets, the testers and the checks.
class Reporter {
public:
    Reporter(Lab& lab, const GameVersion& game, const OverviewRequest& request)
        : lab_(lab), game_(game), request_(request), testers_(game.state, request.setups), targets_{request.setups} {}

    std::string write() {
        Overview overview = playOverview(lab_, game_, request_,
                                         [this](const OverviewItem& item, const Measured& now,
                                                const std::optional<Measured>& before) { take(item, now, before); });
        std::string sections;
        for (OverviewItem& item : overview.items) {
            if (const Detail* detail = entryOf(details_, item.played())) {
                sections += sectionOf(*detail);
            } else if (item.now) {
                item.now->error = withoutFolders(item.now->error);
            }
        }
        std::vector<Problem> problems = app::Analyzer().review(game_.state).problems;
        app::placeProblems(game_.state, playedProblems_);
        append(problems, app::newProblems(problems, playedProblems_));
        std::ranges::stable_partition(problems, &Problem::isError);

        std::string page = part("overview", LabText::tr("The whole game"), overviewBody(overview), false);
        page += part("targets", LabText::tr("Targets"), targetsBody(), false);
        page += testers_.isEmpty()
                    ? ""
                    : part("testers", LabText::tr("Testers"), htmlFindings({testers_.findings()}), false);
        page += sections;
        page += part("problems", LabText::tr("Problems of the whole project"),
                     htmlFindings({problemFindings(problems)}), true);
        return element("nav", links_) + page;
    }

private:
    /// Each takes some hundred kilobytes of the file.
    static constexpr std::size_t mostSections = 30;

    struct Detail {
        /// The changed ones come first, and then the dangerous ones.
        std::pair<bool, double> rank;
        Measured now;
        std::optional<Measured> before;
    };

    void take(const OverviewItem& item, const Measured& now, const std::optional<Measured>& before) {
        const Batch& batch = now.played->batch;
        testers_.setAgainst(now.trial, batch);
        if (std::ranges::any_of(game_.data->targets, [&](const TargetRow& row) { return isAbout(row, item.setup); })) {
            targets_.played.keep(now.trial, batch);
        }
        append(playedProblems_, checkInPlay(lab_, now.trial, now.played));
        const bool hasChanged =
            compareRows(item, request_.base.has_value()).front().status != ComparedRow::Status::Same;
        details_.insert({item.played(), {{hasChanged, now.played->whole.danger.mean}, now, before}});
        if (request_.setups.empty() && details_.size() > mostSections) {
            details_.erase(std::ranges::min_element(details_, {}, [](const auto& entry) { return entry.second.rank; }));
            isCut_ = true;
        }
    }

    std::string part(const std::string& id, const std::string& title, const std::string& body, bool beginsPage) {
        links_ += element("a", escaped(title), "href='#" + id + "'") + " ";
        return htmlSection(id, title, body, beginsPage);
    }

    std::string sectionOf(const Detail& detail) {
        const auto& [trial, played] = detail.now;
        lab_.report(trial.title());
        const std::optional<Forecast> forecast = trial.forecast(played);
        const Batch people = testers_.batchOf(trial.setup().played());
        std::vector<Findings> parts{
            forecast ? app::stageFindings(*game_.data, {*forecast, played.get()})
                     : app::campaignFindings(*game_.data, *played),
            batchFindings(trial, played->batch, people.runs() > 0 ? &people : nullptr, LabText::tr("People"))};
        if (detail.before) {
            Findings comparison = comparisonOf(*detail.before, detail.now);
            if (detail.before->played->batch.digest() == played->batch.digest()) {
                comparison.charts.clear(); // Each would draw one curve twice.
                comparison.sheets.clear();
            }
            parts.insert(parts.begin() + 1, comparison);
        }
        return htmlSection(sectionIdOf(trial.setup().played()), trial.title(), htmlFindings(parts), true);
    }

    /// The changed cells are the same for every stage, so they stand once, under the overview.
    Findings comparisonOf(const Measured& before, const Measured& now) {
        Comparison comparison = compareBatches(before.trial, {before.played->batch, before.played}, now.trial,
                                               {now.played->batch, now.played});
        if (std::vector<Sheet>& sheets = comparison.findings.sheets; !comparison.cells.empty()) {
            changes_.sheets = {sheets.front()};
            sheets.erase(sheets.begin());
        }
        if (!comparison.forecastText.empty()) {
            changes_.notes.push_back(now.trial.title() + ": " + comparison.forecastText);
        }
        comparison.findings.headline =
            LabText::tr("Against %1").arg(request_.baseName) + ". " + comparison.findings.headline;
        return comparison.findings;
    }

    std::string overviewBody(const Overview& overview) const {
        const std::vector<OverviewLine> lines = overviewLines(overview);
        const bool isGuess = db::isGuess(game_.state) || (request_.base && db::isGuess(request_.base->state));
        Findings top{overviewHeadline(overview, lines), {isGuess ? app::guessNotice() : "", worstSpikeText(overview)}};
        Findings bottom{"",
                        {overviewNote(overview), LabText::tr("Made on %1 from data %2.")
                                                     .arg(QDate::currentDate().toString(Qt::ISODate).toStdString(),
                                                          fingerprintOf(game_.state))}};
        std::erase(top.notes, "");
        bottom.restOn(standInsOf(*game_.data, overview));
        if (isCut_) {
            bottom.notes.push_back(LabText::tr("Only %1 have a section of their own: those that changed, and then the "
                                               "most dangerous. A report on one stage always has its section.")
                                       .arg(mostSections));
        }
        std::set<StageOrCampaign> withSection;
        for (const auto& entry : details_) {
            withSection.insert(entry.first);
        }
        return htmlFindings({top}) +
               (lines.empty() ? "" : htmlWideChart(overviewChart(overview, chartedLines(lines)))) +
               overviewHtml(lines, request_.base.has_value(), withSection) + htmlFindings({bottom, changes_});
    }

    std::string targetsBody() const {
        Findings findings = checkTargets(lab_, game_.state, targets_).findings;
        for (Sheet& sheet : findings.sheets) {
            sheet.title.clear();
            for (std::vector<std::string>& row : sheet.rows) {
                row.back() = withoutFolders(row.back());
            }
        }
        return htmlFindings({findings});
    }

    Lab& lab_;
    const GameVersion& game_;
    const OverviewRequest& request_;
    TesterRuns testers_;
    TargetScope targets_;
    std::map<StageOrCampaign, Detail> details_;
    bool isCut_ = false;
    std::vector<Problem> playedProblems_;
    Findings changes_;
    std::string links_;
};

} // namespace

std::string makeReport(Lab& lab, const GameVersion& game, const OverviewRequest& request, const std::string& title) {
    for (const RunSetup& setup : request.setups) {
        if (const std::optional<std::string> reason = app::whyUnplayable(*game.data, setup.played())) {
            throw db::Error(nameOf(tableOf(setup.played())), *reason);
        }
    }
    return htmlPage(LabText::tr("%1: balance report").arg(title), Reporter(lab, game, request).write());
}

} // namespace hs::lab
