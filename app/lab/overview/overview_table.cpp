#include "app/lab/overview/overview_table.h"

#include "app/present/figures.h"
#include "core/base/text.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>

namespace hs::lab {
namespace {

using Tone = OverviewCell::Tone;

struct ColumnFacts {
    const char* id;
    const char* title;
    const char* help;
    bool needsBase = false;
};

const ColumnFacts& factsOf(OverviewColumn column) {
    constexpr const char* change = LabText::noop("Change");
    constexpr const char* changeHelp =
        LabText::noop("Now minus before, on the same seeds. It is empty where chance could explain the change.");
    static constexpr std::array<ColumnFacts, overviewColumnCount> facts{{
        {"order", LabText::noop("Stage"), LabText::noop("In the order of the tables.")},
        {"danger", LabText::noop("Danger"),
         LabText::noop("How near a run came to losing, where 1 is a loss. The mean, with its 95% interval.")},
        {"danger-change", change, changeHelp, true},
        {"win-rate", LabText::noop("Win rate"),
         LabText::noop("For a wave or an act, among the runs that reached it alive. An endless stage has its median "
                       "time instead.")},
        {"win-rate-change", change, changeHelp, true},
        {"length", LabText::noop("Length"),
         LabText::noop(
             "The mean fight time of runs that go on after a loss. Until they are played, the planned time.")},
        {"length-change", change, changeHelp, true},
        {"count", LabText::noop("Count"),
         LabText::noop("The planned monsters. With refills, and in a campaign, the played mean.")},
        {"count-change", change, changeHelp, true},
        {"score", LabText::noop("Score"), LabText::noop("Total HP × mean attack ÷ planned time.")},
        {"spike", LabText::noop("Worst spike"),
         LabText::noop("The wave or the stretch whose danger stands out most from that round it.")},
        {"note", LabText::noop("Note"), LabText::noop("What has changed, or why it cannot be played.")},
    }};
    return facts.at(static_cast<std::size_t>(column));
}

std::string wholeClock(double sec) {
    return formatClock(static_cast<int>(std::lround(sec)));
}

std::string wholePercent(double share) {
    return rounded(share * 100, 0) + "%";
}

OverviewCell dangerCell(const Interval& danger) {
    const std::string mean = app::dangerFigure(danger.mean);
    const std::string low = app::dangerFigure(danger.low);
    const std::string high = app::dangerFigure(danger.high);
    return {low == high ? mean : LabText::tr("%1 (%2 to %3)").arg(mean, low, high), danger.mean, true};
}

OverviewCell winCell(const RowPlay& play) {
    if (play.medianSec) {
        return {(play.outlastsMeasuring ? LabText::tr("lasts over %1") : LabText::tr("lasts %1"))
                    .arg(wholeClock(play.medianSec->mean)),
                std::nullopt, true};
    }
    if (play.wins.trials == 0) {
        return {LabText::tr("not reached"), std::nullopt, true};
    }
    const double share = static_cast<double>(play.wins.count) / play.wins.trials;
    return {LabText::tr("%1 (%2 of %3)").arg(wholePercent(share), play.wins.count, play.wins.trials), share, true};
}

/// `harder` is the sign of a change that makes the game harder, or 0.
OverviewCell changeCell(const std::optional<Interval>& change, const std::function<std::string(double)>& write,
                        int harder, bool isPlayed) {
    if (!isClear(change)) {
        return {"", change ? std::optional(0.0) : std::nullopt};
    }
    const double worse = change->mean * harder;
    return {(change->mean < 0 ? "-" : "+") + write(std::abs(change->mean)), change->mean, isPlayed,
            worse > 0   ? Tone::Harder
            : worse < 0 ? Tone::Easier
                        : Tone::Plain};
}

OverviewCell noteCell(const OverviewItem& item, ComparedRow::Status status) {
    using enum ComparedRow::Status;
    // The values put what needs a look first.
    switch (status) {
    case Error: return {item.now->error, 7, false, Tone::Harder};
    case Harder: return {LabText::tr("harder"), 6, true, Tone::Harder};
    case Easier: return {LabText::tr("easier"), 5, true, Tone::Easier};
    case Added: return {LabText::tr("added"), 4};
    case Removed: return {LabText::tr("removed"), 3};
    case ErrorBefore: return {LabText::tr("could not be played then"), 2};
    case Changed: return {LabText::tr("changed"), 1};
    case Same: break;
    }
    return {};
}

void addFigures(OverviewLine& line, const OverviewRow& row) {
    using enum OverviewColumn;
    const bool isPlayed = row.played.has_value();
    const bool isCampaign = line.item->setup.campaign() != nullptr;
    const bool isCountPlayed = isPlayed && (row.hasRefills || isCampaign || row.totals().count != row.planned.count);
    const RowTotals& totals = row.totals();
    const bool isLeast = row.hasRefills && !isPlayed;
    const std::string count = isCountPlayed || isCampaign ? app::figure(totals.count) : app::exactFigure(totals.count);
    line[Length] = line.item->now->isEndless
                       ? OverviewCell{LabText::tr("endless"), std::numeric_limits<double>::infinity()}
                       : OverviewCell{wholeClock(totals.sec), totals.sec, isPlayed};
    line[Count] = {isLeast ? LabText::tr("at least %1").arg(count) : count, totals.count, isCountPlayed};
    if (totals.score && !isLeast) {
        line[Score] = {app::figure(*totals.score), totals.score, isCountPlayed};
    }
    if (isPlayed) {
        line[Danger] = dangerCell(row.played->danger);
        line[WinRate] = winCell(*row.played);
    }
    if (isPlayed && row.played->spike) {
        const auto& spike = *row.played->spike;
        line[Spike] = {spike.spot.text() + ": " + app::dangerFigure(spike.danger), spike.danger, true};
    }
    const RowChange& change = line.row.change;
    const auto points = [](double share) { return LabText::tr("%1 points").arg(rounded(share * 100, 0)); };
    const auto fineDanger = [](double danger) { return danger < 0.005 ? "<0.01" : app::dangerFigure(danger); };
    line[DangerChange] = changeCell(change.danger, fineDanger, 1, true);
    line[WinRateChange] = changeCell(change.winRate, points, -1, true);
    if (change.lastedSec) {
        line[WinRateChange] = changeCell(change.lastedSec, app::durationFigure, -1, true);
        line[WinRateChange].value.reset(); // Seconds have no place among points.
    }
    line[LengthChange] = changeCell(change.sec, app::durationFigure, 0, isPlayed);
    line[CountChange] = changeCell(change.count, isCountPlayed ? app::figure : app::exactFigure, 0, isCountPlayed);
}

OverviewLine lineOfRow(const OverviewItem& item, const ComparedRow& row, std::size_t place) {
    OverviewLine line{&item, row};
    line[OverviewColumn::Order] = {row.part == 0                      ? (item.now ? item.now : item.before)->title
                                   : item.setup.campaign() != nullptr ? LabText::tr("Act %1").arg(row.part)
                                                                      : LabText::tr("Wave %1").arg(row.part),
                                   static_cast<double>(place)};
    line[OverviewColumn::Note] = noteCell(item, row.status);
    if (row.now != nullptr) {
        addFigures(line, *row.now);
    }
    return line;
}

} // namespace

std::vector<OverviewColumn> overviewColumns(bool hasBase) {
    std::vector<OverviewColumn> columns;
    for (std::size_t i = 0; i < overviewColumnCount; ++i) {
        if (const auto column = static_cast<OverviewColumn>(i); hasBase || !factsOf(column).needsBase) {
            columns.push_back(column);
        }
    }
    return columns;
}

const char* columnId(OverviewColumn column) {
    return factsOf(column).id;
}

std::string columnTitle(OverviewColumn column) {
    return LabText::tr(factsOf(column).title);
}

std::string columnHelp(OverviewColumn column) {
    return LabText::tr(factsOf(column).help);
}

bool alignsRight(OverviewColumn column) {
    return column == OverviewColumn::Length || column == OverviewColumn::Count || column == OverviewColumn::Score;
}

bool OverviewCell::comesBefore(const OverviewCell& other, bool isDescending) const {
    return value && (!other.value || (isDescending ? *value > *other.value : *value < *other.value));
}

OverviewLine overviewLine(const Overview& overview, std::size_t item) {
    const std::vector<ComparedRow> rows = compareRows(overview.items[item], overview.baseName.has_value());
    OverviewLine line = lineOfRow(overview.items[item], rows.front(), item);
    line.parts.reserve(rows.size() - 1);
    for (std::size_t i = 1; i < rows.size(); ++i) {
        line.parts.push_back(lineOfRow(overview.items[item], rows[i], i));
    }
    return line;
}

std::vector<OverviewLine> overviewLines(const Overview& overview) {
    std::vector<OverviewLine> lines;
    lines.reserve(overview.items.size());
    for (std::size_t i = 0; i < overview.items.size(); ++i) {
        lines.push_back(overviewLine(overview, i));
    }
    return lines;
}

void sortLines(std::vector<OverviewLine>& lines, OverviewColumn column, bool isDescending) {
    const auto comesFirst = [&](const OverviewLine& a, const OverviewLine& b) {
        return a[column].comesBefore(b[column], isDescending);
    };
    std::ranges::stable_sort(lines, comesFirst);
    for (OverviewLine& line : lines) {
        std::ranges::stable_sort(line.parts, comesFirst);
    }
}

Sheet overviewSheet(const std::vector<OverviewLine>& lines, bool hasBase) {
    const std::vector<OverviewColumn> columns = overviewColumns(hasBase);
    Sheet sheet{LabText::tr("The whole game"), {transformed(columns, columnTitle)}};
    const auto add = [&](const OverviewLine& line) -> std::string& {
        sheet.rows.push_back(transformed(columns, [&](OverviewColumn column) { return line[column].text; }));
        return sheet.rows.back().front();
    };
    for (const OverviewLine& line : lines) {
        add(line);
        for (const OverviewLine& part : line.parts) {
            add(part).insert(0, "  ");
        }
    }
    return sheet;
}

} // namespace hs::lab
