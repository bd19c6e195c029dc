#include "app/proposal/proposal.h"

#include "db/base/files.h"
#include "db/edit/view_edits.h"

#include <nlohmann/json.hpp>

namespace hs::app {
namespace {

/// A JSON object of answers by question.
constexpr const char* answersProperty = "proposalAnswers";

} // namespace

Proposal propose(const db::ProjectState& state, const Answers& answers) {
    for (const auto& [name, table] : state.tables()) {
        const auto named = [&, &own = table](const char* word) {
            const auto* column = findIf(
                own.columns(), [&](const auto& c) { return foldedName(c.name).find(word) != std::string::npos; });
            return column != nullptr ? "[" + column->name + "]" : "";
        };
        const std::string monster = named("enemy").empty() ? named("monster") : named("enemy");
        if (table.schema() == nullptr && !monster.empty() && !named("interval").empty()) {
            Interview interview(answers);
            const bool isTotal =
                interview.askWhether("count", EditText::tr("Is the count in all?"), "In all", "Each time", false);
            db::View view{"spawns", "StageMonster", name};
            view.columns = {{"StageId", "1"},
                            {"MonsterId", monster},
                            {"WaveIntervalSec", named("interval")},
                            {isTotal ? "TotalBudget" : "WaveSizeStart", named("count")}};
            view.isGuess = true;
            return {{view}, interview.questions()};
        }
    }
    return {};
}

Answers answersOf(const db::ProjectState& state) {
    const std::string* text = entryOf(state.properties, answersProperty);
    const auto json = nlohmann::json::parse(text != nullptr ? *text : "", nullptr, false);
    Answers answers;
    for (auto entry = json.begin(); json.is_object() && entry != json.end(); ++entry) {
        answers[entry.key()] = entry->is_string() ? entry->get<std::string>() : "";
    }
    return answers;
}

db::ChangeSet takeProposal(const db::ProjectState& state, const Answers& answers) {
    std::vector<db::View> views = db::viewsOf(state);
    std::erase_if(views, [](const db::View& view) { return view.isGuess; });
    append(views, propose(state, answers).views);
    db::ChangeSet changes = db::setViews(state, views);
    if (answers != answersOf(state)) {
        changes.changes.emplace_back(db::SwapProperty{answersProperty, nlohmann::json(answers).dump()});
    }
    return changes;
}

db::ChangeSet confirmProposal(const db::ProjectState& state) {
    std::vector<db::View> views = db::viewsOf(state);
    views = views.empty() ? propose(state, answersOf(state)).views : views;
    for (db::View& view : views) {
        view.isGuess = false;
    }
    return db::setViews(state, views);
}

std::string saveRecipe(const db::ProjectState&, const std::string& name) {
    throw db::Error(name, "Recipes cannot be saved yet.");
}

} // namespace hs::app
