#include "app/services/lab/trial.h"

#include "app/services/analysis/analyzer.h"
#include "app/services/describe.h"
#include "core/data/text.h"
#include "db/formula/calculator.h"
#include "db/model/assignment.h"

namespace hs::lab {
namespace {

const BotRow* botNamed(const GameData& data, const std::string& name) {
    std::vector<std::string> names;
    for (const BotRow& bot : data.bots) {
        names.push_back(bot.id);
    }
    if (!contains(names, name)) {
        throw db::Error("Bot", say("There is no bot %1. The bots are: %2.", inQuotes(name), joined(names)));
    }
    return data.bots.find(name);
}

} // namespace

Trial::Trial(db::ProjectState state, RunSetup setup, const std::string& bot)
    : state_(std::make_shared<const db::ProjectState>(std::move(state))), setup_(std::move(setup)) {
    const Compiled compiled = app::Analyzer().analyze(*state_);
    data_ = compiled.data;
    if (const auto reason =
            setup_.campaign ? app::whyUnplayable(*data_, *setup_.campaign) : app::whyUnplayable(*data_, setup_.stage)) {
        const auto error = std::find_if(compiled.problems.begin(), compiled.problems.end(),
                                        [](const Problem& p) { return p.isError(); });
        throw db::Error(setup_.campaign ? "Campaign" : "Stage",
                        *reason + (error != compiled.problems.end() ? " " + formatProblem(*error) : ""));
    }
    bot_ = botNamed(*data_, bot);
}

Trial Trial::with(const std::vector<std::string>& assignments) const {
    return {db::withChanges(*state_, assignAll(*state_, assignments, {})), setup_, bot_->id};
}

Trial Trial::playedBy(const std::string& bot) const {
    Trial other = *this;
    other.bot_ = botNamed(*data_, bot);
    return other;
}

std::string Trial::title() const {
    return (setup_.campaign ? app::campaignTitle(*data_->campaigns.find(*setup_.campaign))
                            : app::stageTitle(*data_->stages.find(setup_.stage))) +
           (setup_.act > 1 ? ", " + say("act %1", std::to_string(setup_.act)) : "");
}

std::vector<std::string> Trial::standIns() const {
    return setup_.campaign ? app::standInsOf(*data_, *setup_.campaign) : app::standInsOf(*data_, setup_.stage);
}

bool Trial::isEndless() const {
    return !setup_.campaign && data_->stages.find(setup_.stage)->mode == StageMode::Endless;
}

std::optional<Forecast> Trial::forecast() const {
    return setup_.campaign ? std::nullopt
                           : std::optional(forecastStage(*data_, setup_.stage, {setup_.act, setup_.loadout}));
}

db::ChangeSet assignAll(db::ProjectState state, const std::vector<std::string>& assignments, const std::string& label) {
    db::ChangeSet all{label};
    for (const std::string& text : assignments) {
        const std::optional<db::Assignment> assignment = db::parseAssignment(text);
        if (!assignment) {
            throw db::Error(
                inQuotes(text),
                say("This is not Table[key].Column=VALUE (or *= or +=). Write one such as Monster[Bat].Hp=12."));
        }
        db::ChangeSet changes = db::assign(state, *assignment);
        all.append(changes);
        changes.swapWith(state);
        db::recalculate(state).swapWith(state);
    }
    return all;
}

RunSetup setupFor(StageId stage, std::optional<CampaignId> campaign) {
    return {.stage = stage, .maxTick = tickAt(60 * 60), .campaign = campaign};
}

} // namespace hs::lab
