#include "app/lab/overview/overview_findings.h"

#include "app/present/describe.h"
#include "app/present/figures.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/model/game_data.h"

#include <QString>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>

namespace hs::lab {
namespace {

const RowPlay* wholePlayOf(const std::optional<OverviewEntry>& entry) {
    return entry && !entry->rows.empty() && entry->rows.front().played ? &*entry->rows.front().played : nullptr;
}

bool hasAnyPlay(const Overview& overview) {
    return std::ranges::any_of(overview.items,
                               [](const OverviewItem& item) { return wholePlayOf(item.now) != nullptr; });
}

/// The stage that can be won for which `figure` gives the most. Null if it gives none.
const OverviewItem* stageWithMost(const Overview& overview,
                                  const std::function<std::optional<double>(const RowPlay&)>& figure) {
    const OverviewItem* found = nullptr;
    std::optional<double> most;
    for (const OverviewItem& item : overview.items) {
        const RowPlay* play = wholePlayOf(item.now);
        if (play != nullptr && item.setup.stage() != nullptr && !item.now->isEndless && figure(*play) > most) {
            most = figure(*play);
            found = &item;
        }
    }
    return found;
}

std::string changesText(const std::string& baseName, const std::vector<OverviewLine>& lines) {
    using enum ComparedRow::Status;
    std::vector<std::string> counts;
    for (const ComparedRow::Status status : {Harder, Easier, Changed, Added, Removed}) {
        const auto hasIt = [&](const OverviewLine& line) { return line.row.status == status; };
        if (const OverviewLine* one = findIf(lines, hasIt)) {
            counts.push_back(
                LabText::tr("%1 %2").arg(std::ranges::count_if(lines, hasIt), (*one)[OverviewColumn::Note].text));
        }
    }
    const bool hasPartChanged = std::ranges::any_of(lines, [](const OverviewLine& line) {
        return std::ranges::any_of(line.parts, [](const OverviewLine& part) { return part.row.status != Same; });
    });
    return LabText::tr("Against %1").arg(baseName) + ": " +
           (!counts.empty()  ? joined(counts)
            : hasPartChanged ? LabText::tr("only single waves or acts differ")
                             : LabText::tr("no clear difference")) +
           ".";
}

/// Short enough to stand under a bar, of which there are so many.
std::string barNameOf(const OverviewLine& line, std::size_t bars) {
    constexpr std::size_t letters = 160; // In all the names together.
    const OverviewItem& item = *line.item;
    const std::string number = std::to_string(numberOf(item.played()));
    if (line.row.part > 0) {
        return item.setup.campaign() != nullptr ? LabText::tr("C%1 act %2").arg(number, line.row.part)
                                                : number + "-" + std::to_string(line.row.part);
    }
    const std::string& title = item.now->title;
    const QString name = QString::fromStdString(title.substr(title.find(number))).trimmed();
    const auto room = static_cast<qsizetype>(letters / bars);
    return room < 8 ? number : (name.size() > room ? name.left(room - 1) + QChar(u'…') : name).toStdString();
}

/// Leaves room above a loss, and grows only where most of the game is harder than that: to twice the median, in halves.
double ceilingFor(std::vector<double> dangers) {
    constexpr double least = 1.5;
    std::ranges::sort(dangers);
    return dangers.empty() ? least : std::max(least, std::ceil(4 * dangers[(dangers.size() - 1) / 2]) / 2);
}

} // namespace

const OverviewItem* worstSpikeOf(const Overview& overview) {
    return stageWithMost(overview, [](const RowPlay& play) {
        return play.spike ? std::optional(play.spike->danger - play.spike->around) : std::nullopt;
    });
}

std::string worstSpikeText(const Overview& overview) {
    const OverviewItem* worst = worstSpikeOf(overview);
    return worst != nullptr       ? worst->now->title + ". " + wholePlayOf(worst->now)->spike->text()
           : hasAnyPlay(overview) ? LabText::tr("No played stage has a clear spike.")
                                  : std::string();
}

std::string overviewHeadline(const Overview& overview, const std::vector<OverviewLine>& lines) {
    const auto countOf = [&](TableId table) {
        return std::ranges::count_if(
            overview.items, [&](const OverviewItem& item) { return item.now && tableOf(item.played()) == table; });
    };
    if (overview.items.empty()) {
        return LabText::tr("There are no stages yet. Add one in Design, or import your Stage.csv.");
    }
    std::vector<std::string> sentences{LabText::tr("%n stage(s)", nullptr, countOf(TableId::Stage))};
    if (const auto campaigns = countOf(TableId::Campaign); campaigns > 0) {
        sentences.back() += ", " + LabText::tr("%n campaign(s)", nullptr, campaigns);
    }
    sentences.back() += ".";
    if (const auto errors = std::ranges::count_if(
            lines, [](const OverviewLine& line) { return line.row.status == ComparedRow::Status::Error; });
        errors > 0) {
        sentences.push_back(LabText::tr("%1 cannot be played.").arg(errors));
    }
    const OverviewItem* most = stageWithMost(overview, [](const RowPlay& play) { return play.danger.mean; });
    if (most != nullptr && countOf(TableId::Stage) > 1) {
        sentences.push_back(LabText::tr("The most dangerous stage that can be won is %1, at %2.")
                                .arg(most->now->title, app::dangerFigure(wholePlayOf(most->now)->danger.mean)));
    }
    if (overview.baseName) {
        sentences.push_back(changesText(*overview.baseName, lines));
    }
    return joined(sentences, " ");
}

std::string overviewNote(const Overview& overview) {
    return !hasAnyPlay(overview) ? LabText::tr("Nothing has been played, so these are the planned figures.")
                                 : LabText::tr("Danger is how near a run came to losing, where 1 is a loss. Played "
                                               "figures rest on %1 of the %2 bot in each stage, from seed %3.")
                                           .arg(LabText::tr("%n run(s)", nullptr, overview.sampling.runs), overview.bot,
                                                overview.sampling.seed) +
                                       " " + overview.trust.text;
}

std::vector<std::string> standInsOf(const GameData& data, const Overview& overview) {
    std::vector<StageId> stages;
    for (const OverviewItem& item : overview.items) {
        append(stages, data.isPlayable(item.played()) ? data.stagesOf(item.played()) : std::vector<StageId>());
    }
    return transformed(app::standInsIn(data, distinct(stages)), &app::StandIn::text);
}

std::vector<const OverviewLine*> chartedLines(const std::vector<OverviewLine>& lines,
                                              const std::function<bool(const OverviewLine&)>& isUnfolded) {
    std::vector<const OverviewLine*> charted;
    for (const OverviewLine& line : lines) {
        const bool isCampaign = line.item->setup.campaign() != nullptr;
        if (line.row.now != nullptr && !isCampaign) {
            charted.push_back(&line);
        }
        for (const OverviewLine& part : line.parts) {
            if (part.row.now != nullptr && (isCampaign || (isUnfolded && isUnfolded(line)))) {
                charted.push_back(&part);
            }
        }
    }
    return charted;
}

Chart overviewChart(const Overview& overview, const std::vector<const OverviewLine*>& charted) {
    using enum ChartSeries::Style;
    const auto valuesOf = [&](double Interval::* part, const std::function<bool(const OverviewLine&)>& isIn) {
        return app::seriesValues(charted, [&](const OverviewLine* line) {
            const std::optional<RowPlay>& play = line->row.now->played;
            return play && isIn(*line) ? play->danger.*part : Chart::none;
        });
    };
    const auto canBeWon = [](const OverviewLine& line) { return !line.item->now->isEndless; };
    Chart chart{LabText::tr("Danger across the game"), LabText::tr("1 is a loss"), Chart::Axis::Names};
    std::vector<double> dangers;
    for (const OverviewLine* line : charted) {
        chart.addName(barNameOf(*line, charted.size()));
        if (line->row.now->played && canBeWon(*line)) {
            dangers.push_back(line->row.now->played->danger.mean);
        }
    }
    chart.ceiling = ceilingFor(dangers);
    const auto isCut = [&](const OverviewLine& line) {
        return canBeWon(line) && line.row.now->played->danger.mean > chart.ceiling;
    };
    const auto addBars = [&](const std::string& name, const auto& color,
                             const std::function<bool(const OverviewLine&)>& isIn) {
        chart.addPlayed({name, Bars, color, valuesOf(&Interval::mean, isIn)});
    };
    addBars(LabText::tr("Stage"), 0,
            [&](const OverviewLine& line) { return line.row.part == 0 && canBeWon(line) && !isCut(line); });
    addBars(LabText::tr("Wave or act"), 1, [&](const OverviewLine& line) { return line.row.part > 0 && !isCut(line); });
    addBars(LabText::tr("Above the scale"), 4, isCut);
    addBars(LabText::tr("Endless, not to scale"), 3, [&](const OverviewLine& line) { return !canBeWon(line); });
    chart.addPlayed({LabText::tr("95% interval"), Band, app::ThemeColor::DimText, valuesOf(&Interval::high, canBeWon),
                     valuesOf(&Interval::low, canBeWon)});
    chart.addPlayed({overview.baseName.value_or(""), Mark, app::ThemeColor::Text,
                     app::seriesValues(charted, [](const OverviewLine* line) {
                         const std::optional<Interval>& change = line->row.change.danger;
                         return isClear(change) ? line->row.now->played->danger.mean - change->mean : Chart::none;
                     })});
    chart.add({LabText::tr("A loss"), Dashed, app::ThemeColor::DimText, std::vector(charted.size(), 1.0)});
    return chart;
}

} // namespace hs::lab
