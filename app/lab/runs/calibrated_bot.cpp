#include "app/lab/runs/calibrated_bot.h"

#include "app/editing/edit_chain.h"
#include "app/lab/runs/bot_traits.h"
#include "app/present/describe.h"
#include "app/present/findings.h"
#include "core/balance/batch.h"
#include "core/base/hasher.h"
#include "db/base/files.h"

#include <algorithm>
#include <utility>

namespace hs::lab {
namespace {

constexpr const char* calibrationProperty = "calibration";

std::vector<db::Row> calibrationRows(const db::ProjectState& state) {
    const db::Table& table = state.table(TableId::Bot);
    std::vector<db::Row> rows = table.rows();
    std::erase_if(rows, [&](const db::Row& row) { return !app::isOfCalibration(table, row); });
    return rows;
}

void replaceRows(app::EditChain& chain, const std::vector<db::NamedCells>& rows) {
    if (const std::vector<db::Row> old = calibrationRows(chain.state()); !old.empty()) {
        chain.add(db::removeRows(chain.table(TableId::Bot), transformed(old, &db::Row::id)));
    }
    if (!rows.empty()) {
        chain.append(TableId::Bot, rows);
    }
}

/// None if there is none, or the fits have been edited since.
std::optional<CalibrationRecord> recordOf(const db::ProjectState& state) {
    const std::string* text = entryOf(state.properties, calibrationProperty);
    try {
        const Json json = Json::parse(text != nullptr ? *text : "");
        if (json.at("fits") != calibrationHash(state)) {
            return std::nullopt;
        }
        return CalibrationRecord{json.at("isCampaign").get<bool>() ? StageOrCampaign(json.at("id").get<CampaignId>())
                                                                   : json.at("id").get<StageId>(),
                                 json.at("realRuns"),
                                 json.at("real"),
                                 json.at("fitted"),
                                 json.at("isEndless"),
                                 json.at("match").get<Match>(),
                                 json.at("differs"),
                                 json.at("version")};
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

} // namespace

db::ChangeSet storeCalibration(const db::ProjectState& state, const std::vector<BotRow>& fits,
                               const CalibrationRecord& record) {
    const db::Table& table = state.table(TableId::Bot);
    if (std::ranges::any_of(table.rows(), [&](const db::Row& row) {
            return trimmed(row.cells[table.columnOf(&BotRow::id)]) == calibratedBot &&
                   !app::isOfCalibration(table, row);
        })) {
        throw db::Error(nameOf(TableId::Bot),
                        LabText::tr("A bot of yours is called %1, which calibration would replace. Rename it first.")
                            .arg(calibratedBot));
    }
    std::vector<std::string> ids;
    std::vector<db::NamedCells> rows(1);
    for (const BotRow& fit : fits) {
        ids.push_back(app::fitId(ids.size() + 1));
        rows.push_back(cellsOf(fit));
        rows.back().emplace_back(&BotRow::id, ids.back());
    }
    rows.front() = {{&BotRow::id, calibratedBot}, {&BotRow::mix, joined(ids, "|")}};
    app::EditChain chain(state, LabText::tr("Calibrate"));
    replaceRows(chain, rows);
    const Json json = {{"fits", calibrationHash(chain.state())},
                       {"isCampaign", std::holds_alternative<CampaignId>(record.played)},
                       {"id", numberOf(record.played)},
                       {"realRuns", record.realRuns},
                       {"real", record.real},
                       {"fitted", record.fitted},
                       {"isEndless", record.isEndless},
                       {"match", record.match},
                       {"differs", record.differs},
                       {"version", record.version}};
    chain.add({{}, {db::SwapProperty{calibrationProperty, json.dump()}}});
    return chain.finish();
}

db::ProjectState withCalibrationOf(db::ProjectState state, const db::ProjectState& source) {
    if (const std::string* record = entryOf(source.properties, calibrationProperty)) {
        state.properties[calibrationProperty] = *record;
    }
    if (calibrationHash(state) == calibrationHash(source)) {
        return state;
    }
    const db::Table& lender = source.table(TableId::Bot);
    app::EditChain chain(std::move(state), {});
    replaceRows(chain,
                transformed(calibrationRows(source), [&](const db::Row& row) { return db::cellsOf(lender, row); }));
    return chain.state();
}

std::string calibrationHash(const db::ProjectState& state) {
    const db::Table& table = state.table(TableId::Bot);
    const std::vector<db::Row> rows = calibrationRows(state);
    Hasher hash;
    for (const db::Row& row : rows) {
        // By name, and only what is filled, so that a column which a later version adds changes nothing.
        for (std::size_t c = 0; c < table.schema()->columns.size(); ++c) {
            if (!row.cells[c].empty()) {
                hash.add(table.schema()->columns[c].name, row.cells[c]);
            }
        }
    }
    return rows.empty() ? "" : hexText(hash.value());
}

Trust trustIn(const db::ProjectState& state, const GameData& data, const std::string& bot,
              const std::optional<RunSetup>& setup) {
    if (bot != calibratedBot || data.defaultBot() != calibratedBot) {
        return {
            false,
            LabText::tr("Direction only: these are a bot's results, not a person's, and the bot is not calibrated.")};
    }
    const std::optional<CalibrationRecord> record = recordOf(state);
    if (!record) {
        return {false, LabText::tr("Direction only: these fits have not been checked against real runs in this "
                                   "project. Calibrate again.")};
    }
    const std::string where = app::titleOf(record->played, "");
    const std::string runs = LabText::tr("%n real run(s)", nullptr, record->realRuns);
    if (record->match != Match::Yes) {
        return {
            false,
            record->match == Match::No
                ? LabText::tr("Direction only: no bot matched the %1 of %2, and this is the nearest.").arg(runs, where)
                : LabText::tr("Direction only: the bot is fitted to %1 of %2, which could not show that it matches.")
                      .arg(runs, where)};
    }
    std::vector<std::string> sentences{
        record->isEndless ? LabText::tr("Calibrated on %1 of %2, where the bot lasted %3 against their %4.")
                                .arg(runs, where, formatClock(static_cast<int>(record->fitted)),
                                     formatClock(static_cast<int>(record->real)))
                          : LabText::tr("Calibrated on %1 of %2, where the bot won %3 against their %4.")
                                .arg(runs, where, percentText(record->fitted), percentText(record->real))};
    if (record->differs) {
        sentences.push_back(LabText::tr("It is further off in survival, killers, level or enemies alive."));
    }
    const bool isAsFitted = setup && setup->played() == record->played && setup->act == 1 && setup->startWave == 1 &&
                            setup->startTick == 0 && setup->bossPhase == 1 && !setup->invulnerable;
    if (!data.playerDps.empty()) {
        sentences.insert(sentences.begin(),
                         LabText::tr("Direction only: a DPS curve stands for the weapons and cards."));
    } else if (!setup) {
        sentences.push_back(LabText::tr("Anywhere else it is unchecked, and gives the direction only."));
    } else if (!isAsFitted) {
        sentences.insert(sentences.begin(), LabText::tr("Direction only: the bot has not been checked here."));
    } else if (fingerprintOf(state) != record->version) {
        sentences.push_back(
            LabText::tr("These tables differ from those, so this is a prediction, whose intervals cover how far the "
                        "fits disagree. If the edit corrects the tables, calibrate again."));
    }
    return {isAsFitted && data.playerDps.empty(), joined(sentences, " ")};
}

} // namespace hs::lab
