#include "app/lab/overview/overview_export.h"

#include "app/lab/overview/overview_findings.h"
#include "app/lab/runs/run_json.h"
#include "core/base/text.h"
#include "core/base/time.h"
#include "db/formats/csv/records.h"

#include <array>
#include <cstddef>
#include <optional>
#include <utility>

namespace hs::lab {
namespace {

const char* statusId(ComparedRow::Status status) {
    constexpr std::array ids{"same", "changed", "harder", "easier", "added", "removed", "error", "errorBefore"};
    return ids.at(static_cast<std::size_t>(status));
}

Json changeJson(const std::optional<Interval>& change) {
    Json json = change ? intervalJson(*change) : Json();
    if (change) {
        json["clear"] = isClear(change);
    }
    return json;
}

Json spikeJson(const Spike& spike) {
    const Spot& spot = spike.spot;
    return {{"wave", spot.wave > 0 ? Json(spot.wave) : Json()},
            {"fromSec", spot.isStretch() ? Json(spot.fromSec) : Json()},
            {"toSec", spot.isStretch() ? Json(spot.toSec) : Json()},
            {"danger", spike.danger},
            {"text", spike.text()}};
}

/// Every line has every field, with null for what is not known.
Json lineJson(const OverviewLine& line, bool hasBase) {
    using enum OverviewColumn;
    const OverviewItem& item = *line.item;
    const OverviewRow* row = line.row.now;
    const RowPlay* play = row != nullptr && row->played ? &*row->played : nullptr;
    const bool isCampaign = item.setup.campaign() != nullptr;
    const bool isEndless = item.now && item.now->isEndless;
    const bool hasWinRate = line[WinRate].value.has_value() && play != nullptr;
    Json json = {{isCampaign ? "campaign" : "stage", numberOf(item.played())}};
    if (line.row.part > 0) {
        json[isCampaign ? "act" : "wave"] = line.row.part;
    }
    json.update({{"title", line[Order].text},
                 {"error", orNull(item.now ? item.now->error : "")},
                 {"endless", isEndless},
                 {"danger", play != nullptr ? intervalJson(play->danger) : Json()},
                 {"winRate", hasWinRate ? intervalJson(wilsonInterval(play->wins.count, play->wins.trials)) : Json()},
                 {"medianSec", play != nullptr && play->medianSec ? intervalJson(*play->medianSec) : Json()},
                 {"medianIsLeast", play != nullptr && play->outlastsMeasuring},
                 {"lengthSec", isEndless ? Json() : orNull(line[Length].value)},
                 {"count", orNull(line[Count].value)},
                 {"countIsLeast", row != nullptr && row->hasRefills && play == nullptr},
                 {"difficulty", orNull(line[Score].value)},
                 {"spike", play != nullptr && play->spike ? spikeJson(*play->spike) : Json()},
                 {"change", nullptr}});
    if (hasBase) {
        const RowChange& change = line.row.change;
        json["change"] = {{"status", statusId(line.row.status)},   {"danger", changeJson(change.danger)},
                          {"winRate", changeJson(change.winRate)}, {"lastedSec", changeJson(change.lastedSec)},
                          {"lengthSec", changeJson(change.sec)},   {"count", changeJson(change.count)}};
    }
    return json;
}

std::string csvField(const Json& value) {
    if (!value.is_string()) {
        return value.is_null()      ? ""
               : value.is_boolean() ? value.dump()
                                    : formatNumber(snapDecimal(value.get<double>()));
    }
    // A leading space keeps a spreadsheet from running a designer's name as a formula.
    const auto text = value.get<std::string>();
    return db::fieldSource((text.find_first_of("=+-@") == 0 ? " " : "") + text, ',', false);
}

} // namespace

Json overviewJson(const Overview& overview, const std::vector<OverviewLine>& lines) {
    const bool hasBase = overview.baseName.has_value();
    Json stages = Json::array();
    Json campaigns = Json::array();
    bool isPlayed = false;
    for (const OverviewLine& line : lines) {
        const bool isCampaign = line.item->setup.campaign() != nullptr;
        Json json = lineJson(line, hasBase);
        json[isCampaign ? "acts" : "waves"] =
            transformed(line.parts, [&](const OverviewLine& part) { return lineJson(part, hasBase); });
        (isCampaign ? campaigns : stages).push_back(std::move(json));
        isPlayed = isPlayed || line[OverviewColumn::Danger].value;
    }
    Json worst;
    if (const OverviewItem* item = worstSpikeOf(overview)) {
        worst = {{"stage", numberOf(item->played())}};
        worst.update(spikeJson(*item->now->rows.front().played->spike));
    }
    return {{"bot", isPlayed ? Json(overview.bot) : Json()},
            {"runs", isPlayed ? overview.sampling.runs : 0},
            {"trust", isPlayed ? overview.trust.json() : Json()},
            {"against", orNull(overview.baseName)},
            {"worstSpike", worst},
            {"stages", stages},
            {"campaigns", campaigns}};
}

std::string overviewCsv(const Overview& overview, const std::vector<OverviewLine>& lines) {
    // Each column's name, and its place in a line's JSON.
    using Field = std::pair<std::string, std::string>;
    std::vector<Field> fields{{"StageId", "/stage"},
                              {"Wave", "/wave"},
                              {"CampaignId", "/campaign"},
                              {"Act", "/act"},
                              {"Name", "/title"},
                              {"Danger", "/danger/mean"},
                              {"DangerLow", "/danger/low"},
                              {"DangerHigh", "/danger/high"},
                              {"WinRate", "/winRate/mean"},
                              {"MedianSec", "/medianSec/mean"},
                              {"MedianIsLeast", "/medianIsLeast"},
                              {"LengthSec", "/lengthSec"},
                              {"Count", "/count"},
                              {"CountIsLeast", "/countIsLeast"},
                              {"Score", "/difficulty"},
                              {"SpikeWave", "/spike/wave"},
                              {"SpikeFromSec", "/spike/fromSec"},
                              {"SpikeDanger", "/spike/danger"},
                              {"Error", "/error"},
                              {"Outdated", "/outdated"}};
    if (overview.baseName) {
        append(fields, std::vector<Field>{{"Status", "/change/status"},
                                          {"DangerChange", "/change/danger/mean"},
                                          {"WinRateChange", "/change/winRate/mean"},
                                          {"LastedSecChange", "/change/lastedSec/mean"},
                                          {"LengthSecChange", "/change/lengthSec/mean"},
                                          {"CountChange", "/change/count/mean"}});
    }
    std::string text = "\xEF\xBB\xBF" + joined(transformed(fields, &Field::first), ",") + "\r\n";
    const auto add = [&](const OverviewLine& line) {
        Json json = lineJson(line, overview.baseName.has_value());
        json["outdated"] = line.item->now && line.item->now->isOutdated;
        const auto read = [&](const Field& field) {
            const Json::json_pointer place(field.second);
            const Json::json_pointer clear = place.parent_pointer() / "clear";
            const bool isNoise = json.contains(clear) && json.at(clear) == false;
            return json.contains(place) && !isNoise ? csvField(json.at(place)) : std::string();
        };
        text += joined(transformed(fields, read), ",");
        text += "\r\n";
    };
    for (const OverviewLine& line : lines) {
        add(line);
        for (const OverviewLine& part : line.parts) {
            add(part);
        }
    }
    return text;
}

} // namespace hs::lab
