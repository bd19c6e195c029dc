#include "app/lab/batch_result.h"

#include "app/lab/batch_findings.h"
#include "app/lab/runs/run_json.h"
#include "app/present/deck_report.h"
#include "app/present/describe.h"
#include "app/present/figures.h"
#include "core/game/run/recording.h"
#include "db/base/files.h"

namespace hs::lab {
namespace {

constexpr int shardFormat = 1;

Json readShard(const QString& file) {
    Json json = Json::parse(db::readFile(file), nullptr, false);
    if (!json.is_object() || !json.contains("shardFormat")) {
        throw db::Error(file.toStdString(), "This is not a whole shard. Run its simulate --shard again.");
    }
    if (json["shardFormat"] > shardFormat) {
        throw db::Error(file.toStdString(),
                        "This shard is from a newer version of Hordesmith. Update Hordesmith to collect it.");
    }
    return json;
}

} // namespace

Json BatchResult::json() const {
    Json all = batchJson(batch, about.value("isEndless", false));
    all.update(about.value("fields", Json::object()));
    return all;
}

std::string BatchResult::text() const {
    const Json all = json();
    std::vector<std::string> losses;
    for (const auto& [list, unit] : {std::pair("lossesByWave", "wave"), {"lossesByAct", "act"}}) {
        for (const Json& loss : all[list]) {
            losses.push_back(loss["runs"].dump() + " in " + unit + " " + loss[unit].dump());
        }
    }
    if (all["objectivesLost"] > 0) {
        losses.push_back(all["objectivesLost"].dump() + " with the objective");
    }
    return about.value("title", "") + ", " + all.value("bot", "") +
           " bot: " + verdictOf(batch, about.value("isEndless", false)) +
           (losses.empty() ? "" : "\nLost " + joined(losses)) + "\n" + app::exactFigure(batch.simulatedSec()) +
           " s of game time, digest " + batch.digest() + "\n" + about.value("footer", "");
}

Json aboutJson(const Trial& trial) {
    const GameData& data = *trial.data();
    const RunSetup& setup = trial.setup();
    const DeckRules& rules = data.deckRulesOf(setup.played());
    return {{"title", trial.title()},
            {"isEndless", trial.isEndless()},
            {"footer", app::loadoutLine(data, rules, setup.loadout) + trial.trust().text + "\n" +
                           app::standInLine(trial.standIns())},
            {"fields",
             {{"bot", trial.bot().id},
              {"act", setup.act},
              {"loadout", app::loadoutJson(data, rules, setup.loadout)},
              {"trust", trial.trust().json()},
              {"standIns", trial.standIns()}}}};
}

Json shardJson(const Trial& trial, const Plan& plan, const Batch& part) {
    return {{"shardFormat", shardFormat},
            {"shard", plan.shard + 1},
            {"batch",
             {{"shards", plan.shards},
              {"runs", plan.runs},
              {"seed", plan.seed},
              {"bot", trial.bot().id},
              {"data", fingerprintOf(trial.state()) + calibrationHash(trial.state())},
              {"rules", rulesVersion},
              {"setup", setupJson(trial.setup())}}},
            {"about", aboutJson(trial)},
            {"records", transformed(part.records(), recordJson)}};
}

BatchResult collectShards(const QStringList& files) {
    std::string place;
    try {
        Json first;
        std::map<int, std::pair<std::string, Json>> shards;
        for (const QString& file : files) {
            place = file.toStdString();
            Json shard = readShard(file);
            first = first.is_null() ? Json{{"batch", shard.at("batch")}, {"about", shard.at("about")}} : first;
            for (const auto& [field, value] : first.at("batch").items()) {
                if (shard.at("batch").at(field) != value) {
                    throw db::Error(place, "It is of another batch than " + files.front().toStdString() +
                                               ": they differ in their " + field +
                                               ". Run all shards with one project and the same options.");
                }
            }
            const int number = shard.at("shard");
            if (const auto [entry, isNew] = shards.try_emplace(number, place, std::move(shard.at("records"))); !isNew) {
                throw db::Error(place, "This is shard " + std::to_string(number) + " again, as " + entry->second.first +
                                           " is. Name each shard once.");
            }
        }
        const int count = std::clamp(first.at("batch").at("shards").get<int>(), 1, 1'000'000);
        std::vector<std::string> missing;
        for (int number = 1; number <= count; ++number) {
            if (!shards.contains(number)) {
                missing.push_back(std::to_string(number));
            }
        }
        if (!missing.empty()) {
            throw db::Error("collect", "Of " + std::to_string(count) + " shards, these are missing: " +
                                           joined(missing).substr(0, 200) + ". Run them, and name their files too.");
        }
        BatchResult collected{{}, first.at("about")};
        for (int run = 0; run < first.at("batch").at("runs").get<int>(); ++run) {
            const auto& [file, records] = shards.at(run % count + 1);
            place = file;
            collected.batch.add(recordFrom(records.at(static_cast<std::size_t>(run / count))));
        }
        return collected;
    } catch (const Json::exception&) {
        throw db::Error(place, "This shard is damaged. Run its simulate --shard again.");
    }
}

} // namespace hs::lab
