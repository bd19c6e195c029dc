#include "app/cli/batch_options.h"
#include "app/cli/terminal_text.h"
#include "app/lab/overview/overview_export.h"
#include "app/lab/overview/overview_findings.h"
#include "app/present/describe.h"
#include "app/report/report.h"
#include "core/model/game_data.h"

#include <QFileInfo>

#include <optional>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

namespace hs::cli {
namespace {

/// What `overview` and `report` cover.
struct GameOptions {
    Invocation* call;
    const char* defaultRuns;
    BatchOptions batch{call, defaultRuns};
    Option stage{call, "--stage ID", "A stage. May be repeated. Default: every stage and campaign."};
    Option campaign{call, "--campaign ID", "A campaign. May be repeated."};
    Option against{call, "--against VERSION", "Compare with this project, PROJECT@SNAPSHOT or @SNAPSHOT."};
    Option set = setOption(call);

    lab::GameVersion game() const { return lab::GameVersion::of(loadWithSets(*call, set)); }

    lab::OverviewRequest request(const lab::GameVersion& game) const {
        const lab::Plan plan = batch.plan();
        lab::OverviewRequest request{.setups =
                                         transformed(distinct(stagesAndCampaigns(stage, campaign)), lab::setupFor),
                                     .bot = batch.botIn(*game.data),
                                     .sampling = {plan.runs, plan.seed}};
        if (against) {
            request.base = lab::GameVersion::of(
                lab::withCalibrationOf(loadVersion(*call, versionName(*call, against.value())), game.state));
            request.baseName = QFileInfo(against.value()).fileName().section('@', -1).toStdString();
        }
        return request;
    }
};

struct OverviewCall : Invocation {
    GameOptions of{this, "12"};
    Option noPlay{this, "--no-play", "Let no bot play, and give only the planned figures."};
    Option sort{this, "--sort COLUMN",
                "The largest first: danger, win-rate, length, count, score, spike or note; or with --against, "
                "danger-change, win-rate-change, length-change or count-change. Default: order, as in the tables.",
                "order"};
    Option reverse{this, "--reverse", "Sort the other way round."};
    Option csv{this, "--csv", "Print the table as CSV, with the full numbers."};
};

lab::OverviewColumn sortedColumn(const OverviewCall& call) {
    const std::vector<lab::OverviewColumn> columns = lab::overviewColumns(call.of.against.isSet());
    const auto isNamed = [&](lab::OverviewColumn column) {
        return lowercase(call.sort.text()) == lab::columnId(column);
    };
    if (const lab::OverviewColumn* column = findIf(columns, isNamed)) {
        return *column;
    }
    const auto ids =
        transformed(columns, [](lab::OverviewColumn column) { return std::string(lab::columnId(column)); });
    call.sort.refuse("one of " + joined(ids) + (call.of.against ? "" : " (a change needs --against)"),
                     call.sort.text());
}

ExitStatus runOverview(const OverviewCall& call) {
    if (call.csv && call.wantsJson) {
        throw UsageError("Give either --csv or --json.");
    }
    const lab::OverviewColumn column = sortedColumn(call);
    const lab::GameVersion game = call.of.game();
    const lab::OverviewRequest request = call.of.request(game);
    const lab::Overview overview =
        call.noPlay ? lab::planOverview(game, request)
                    : inLab(call, call.of.batch.jobs, lab::playOverview, game, request, lab::OverviewObserver());
    std::vector<lab::OverviewLine> lines = lab::overviewLines(overview);
    lab::sortLines(lines, column, (column != lab::OverviewColumn::Order) != call.reverse.isSet());
    if (call.csv) {
        if (std::exchange(call.restsOnGuess, false)) { // A line of prose would spoil the table.
            call.err() << app::guessNotice() << '\n';
        }
        return call.print({}, lab::overviewCsv(overview, lines));
    }
    lab::Findings findings{lab::overviewHeadline(overview, lines),
                           {lab::worstSpikeText(overview), lab::overviewNote(overview)}};
    std::erase(findings.notes, "");
    findings.restOn(lab::standInsOf(*game.data, overview));
    findings.add(lab::overviewSheet(lines, overview.baseName.has_value()));
    return call.print(lab::overviewJson(overview, lines), findingsText(findings));
}

struct ReportCall : Invocation {
    GameOptions of{this, "100"};
    Option force{this, "--force", "Replace a file that is no earlier report, and keep a copy."};
};

ExitStatus runReport(const ReportCall& call) {
    const QString file = call.operands().front();
    const lab::GuardedOutput output = guardOutput(call, file, lab::OutputKind::Report, call.force);
    const lab::GameVersion game = call.of.game();
    const std::string title = QFileInfo(call.projectPath()).completeBaseName().toStdString();
    const std::string page = inLab(call, call.of.batch.jobs, lab::makeReport, game, call.of.request(game), title);
    db::writeFile(makeRoomFor(call, output), page);
    return call.print({{"output", file.toStdString()}}, "Wrote " + file.toStdString() + ".\n");
}

} // namespace

std::vector<Command> overviewCommands() {
    return {{"overview PROJECT", "Each stage, wave and act with its danger, win rate, length and count.", runOverview},
            {"report PROJECT FILE",
             "Write one HTML file with the overview, targets, testers' notes, charts and problems.", runReport}};
}

} // namespace hs::cli
