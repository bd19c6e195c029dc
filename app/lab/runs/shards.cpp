#include "app/lab/runs/shards.h"

#include "app/lab/runs/run_json.h"
#include "core/base/text.h"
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

Json shardJson(const Trial& trial, const Plan& plan, const Batch& part, const Json& about) {
    Json records = Json::array();
    std::ranges::transform(part.records(), std::back_inserter(records), recordJson);
    return {{"shardFormat", shardFormat},
            {"shard", plan.shard + 1},
            {"batch",
             {{"shards", plan.shards},
              {"runs", plan.runs},
              {"seed", plan.seed},
              {"bot", trial.bot().id},
              {"data", fingerprintOf(trial.state())},
              {"rules", rulesVersion},
              {"setup", setupJson(trial.setup())}}},
            {"about", about},
            {"records", std::move(records)}};
}

Collected collectShards(const QStringList& files) {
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
        Collected collected{{}, first.at("about")};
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
