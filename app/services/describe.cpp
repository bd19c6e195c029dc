#include "app/services/describe.h"

#include "core/data/text.h"

namespace hs::app {

std::string stageTitle(const StageRow& stage) {
    const std::string title = "Stage " + std::to_string(static_cast<int>(stage.id));
    return stage.name.empty() || foldedName(stage.name) == foldedName(title) ? title : title + " " + stage.name;
}

const char* limitName(RuleLimit limit) {
    // In the order of RuleLimit.
    return std::array{"budget", "end", "cap", "stage length", "shrinking"}[static_cast<std::size_t>(limit)];
}

std::string limitText(const ForecastRule& rule) {
    return limitName(rule.limit) + (rule.alsoLimit ? std::string(" and ") + limitName(*rule.alsoLimit) : "");
}

const char* resultName(RunResult result) {
    // In the order of RunResult.
    return std::array{"running", "clear", "fail", "timeout"}[static_cast<std::size_t>(result)];
}

std::string rounded(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return formatNumber(std::round(onPaper(value * scale)) / scale);
}

std::optional<std::string> whyUnplayable(const GameData& data, StageId stage) {
    const std::string id = std::to_string(static_cast<int>(stage));
    if (data.blockedStages.contains(stage)) {
        return "Stage " + id + " has an error in a row that it uses. Fix it to forecast and play this stage.";
    }
    if (data.isPlayable(stage)) {
        return std::nullopt;
    }
    std::vector<std::string> ids;
    for (const StageRow& row : data.stages) {
        ids.push_back(std::to_string(static_cast<int>(row.id)));
    }
    return "There is no stage " + id + ". " +
           (ids.empty() ? "Import a Stage.csv, or add a stage." : "The stages are: " + joined(ids) + ".");
}

} // namespace hs::app
