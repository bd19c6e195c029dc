#include "app/lab/runs/trial.h"

#include "app/editing/edit_chain.h"
#include "app/lab/runs/game_cut.h"
#include "app/present/describe.h"
#include "db/derived/derived.h"
#include "db/edit/assignment.h"

namespace hs::lab {
namespace {

void requireUsable(const GameData& data, TableId table, const std::string& id) {
    if (const auto reason = whyUnusable(data, table, id)) {
        throw db::Error(nameOf(table), *reason);
    }
}

const BotRow* botNamed(const GameData& data, const std::string& name) {
    requireUsable(data, TableId::Bot, name);
    const std::vector<std::string> names = transformed(data.bots, &BotRow::id);
    if (!contains(names, name)) {
        throw db::Error(nameOf(TableId::Bot),
                        LabText::tr("There is no bot %1. The bots are: %2.").arg(inQuotes(name), joined(names)));
    }
    const BotRow* bot = data.bots.find(name);
    for (const std::string& id : bot->mix) {
        requireUsable(data, TableId::Bot, id);
        if (const BotRow* member = data.bots.find(id); member == nullptr || !member->mix.empty()) {
            throw db::Error(
                nameOf(TableId::Bot),
                LabText::tr("The Mix of %1 names %2, which is no bot, or is a mix itself. Name bots that have no Mix.")
                    .arg(name, inQuotes(id)));
        }
    }
    return bot;
}

} // namespace

Trial::Trial(db::ProjectState state, RunSetup setup, const std::string& bot)
    : Trial(std::move(state), nullptr, std::move(setup), bot) {}

Trial::Trial(db::ProjectState state, GameDataPtr data, RunSetup setup, const std::string& bot)
    : state_(std::make_shared<const db::ProjectState>(std::move(state))),
      data_(data ? std::move(data) : app::Analyzer().compile(*state_).data), setup_(std::move(setup)) {
    for (const auto& reason :
         {app::whyUnplayable(*data_, setup_.played()), whyUnusable(*data_, setup_.loadout, setup_.grants)}) {
        if (reason) {
            throw db::Error(nameOf(tableOf(setup_.played())), *reason);
        }
    }
    bot_ = botNamed(*data_, bot.empty() ? data_->defaultBot() : bot);
}

Trial Trial::narrowed() const {
    Trial other = *this;
    other.state_ = std::make_shared<const db::ProjectState>(
        GameCutter({setup_.played()}, cardsNamedIn(setup_)).cutForWorkers(*state_, *data_));
    return other;
}

Trial Trial::with(const std::vector<std::string>& assignments) const {
    if (assignments.empty()) {
        return *this;
    }
    return {db::withChanges(*state_, assignAll(*state_, assignments, {})), setup_, bot_->id};
}

Trial Trial::playedBy(const std::string& bot) const {
    Trial other = *this;
    other.bot_ = botNamed(*data_, bot);
    return other;
}

Trial Trial::setUpAs(RunSetup setup) const {
    Trial other = *this;
    other.setup_ = std::move(setup);
    return other;
}

Trial Trial::withCards(const std::vector<std::string>& granted, const std::vector<std::string>& banned) const {
    const std::vector<std::string> known = transformed(data_->cards, &CardRow::id);
    for (const auto* cards : {&granted, &banned}) {
        for (const std::string& card : *cards) {
            requireUsable(*data_, TableId::Card, card);
            if (!contains(known, card)) {
                const CardRow* levelled =
                    findIf(data_->cards, [&](const CardRow& any) { return any.levels && any.levels->second == card; });
                throw db::Error(nameOf(TableId::Card),
                                LabText::tr("There is no card %1. Name a CardId.").arg(inQuotes(card)) +
                                    suggestion(levelled != nullptr ? levelled->id : card, known));
            }
        }
    }
    Trial other = *this;
    append(other.setup_.grants, granted);
    for (const std::string& card : banned) {
        if (const CardRow& row = *data_->cards.find(card); !isDeckCard(*data_, row) && !row.levels) {
            throw db::Error(
                nameOf(TableId::Card),
                LabText::tr(
                    "%1 is in no deck, so it cannot be left out of one. Compare with Card[%2].Source=None instead.")
                    .arg(card, card));
        }
        other.setup_.loadout.copies[card] = 0;
    }
    return other;
}

std::string Trial::title() const {
    return app::titleOf(setup_.played(), data_->givenNameOf(setup_.played())) +
           (setup_.act > 1 ? ", " + LabText::tr("act %1").arg(setup_.act) : "");
}

std::vector<std::string> Trial::standIns() const {
    return app::standInsOf(*data_, setup_.played());
}

bool Trial::isEndless() const {
    return setup_.stage() != nullptr && data_->stages.find(*setup_.stage())->mode == StageMode::Endless;
}

std::optional<Forecast> Trial::forecast(std::shared_ptr<const Played> played) const {
    return setup_.stage() == nullptr
               ? std::nullopt
               : std::optional(
                     forecastStage(*data_, *setup_.stage(),
                                   {.act = setup_.act, .loadout = setup_.loadout, .played = std::move(played)}));
}

db::ChangeSet assignAll(db::ProjectState state, const std::vector<std::string>& assignments, const std::string& label) {
    app::EditChain chain(std::move(state), label);
    for (const std::string& text : assignments) {
        const std::optional<db::Assignment> assignment = db::parseAssignment(text);
        if (!assignment) {
            throw db::Error(
                inQuotes(text),
                LabText::tr(
                    "This is not Table[key].Column=VALUE (or *= or +=). Write one such as Monster[Bat].Hp=12."));
        }
        chain.assign(*assignment);
    }
    return chain.finish();
}

RunSetup setupFor(StageOrCampaign played) {
    return {.kind = runKindOf(played), .maxTick = tickAt(60 * 60)};
}

} // namespace hs::lab
