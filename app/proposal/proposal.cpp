#include "app/proposal/proposal.h"

#include "app/proposal/guess/guesser.h"
#include "app/proposal/recipes.h"
#include "app/proposal/view_check.h"
#include "core/base/translation.h"
#include "db/derived/derived.h"
#include "db/edit/view_edits.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace hs::app {
namespace {

/// A JSON object of answers by question.
constexpr const char* answersProperty = "proposalAnswers";
/// Each is tried on the whole project, so this bounds the time that a proposal takes.
constexpr std::size_t mostCandidatesTried = 6;
constexpr std::size_t mostTablesOffered = 4;

/// One candidate's views, and what was asked on the way to them.
struct Reading {
    std::string table;
    CheckedViews checked;
    std::vector<Question> questions;
};

std::vector<Reading> readingsOf(guess::Catalog& catalog, const Answers& answers) {
    const std::vector<guess::Candidate> candidates = guess::findCandidates(catalog);
    std::vector<Reading> readings;
    double best = 0;
    for (std::size_t i = 0; i < std::min(candidates.size(), mostCandidatesTried); ++i) {
        const guess::Candidate& candidate = candidates[i];
        const std::string table = candidate.frame.leaf().name();
        if (readings.size() == mostTablesOffered || candidate.score < 0.75 * best ||
            (candidate.isOfBosses && !readings.empty()) || std::ranges::count(readings, table, &Reading::table) > 0) {
            continue;
        }
        // An answer may spoil the views. The question must then still be there, to be answered otherwise.
        for (const Answers& given : distinct(std::vector{answers, Answers()})) {
            Interview interview(given);
            if (auto checked = checkViews(catalog.state(), guess::viewsFor(candidate, candidates, interview))) {
                best = std::max(best, candidate.score);
                readings.push_back({table, std::move(*checked), interview.questions()});
                break;
            }
        }
    }
    std::ranges::stable_partition(readings, [](const Reading& reading) { return !reading.checked.hasErrors; });
    return readings;
}

std::vector<db::View> withoutGuesses(const db::ProjectState& state) {
    std::vector<db::View> views = db::viewsOf(state);
    std::erase_if(views, [](const db::View& view) { return view.isGuess; });
    return views;
}

/// `view`, with what the designer has changed between `proposed` and `edited`.
db::View withEdits(db::View view, const db::View& proposed, const db::View& edited) {
    for (const auto part :
         {&db::View::table, &db::View::source, &db::View::groupBy, &db::View::each, &db::View::where}) {
        view.*part = edited.*part != proposed.*part ? edited.*part : view.*part;
    }
    const auto formulaIn = [](const db::View& any, const std::string& column) {
        const auto binding = std::ranges::find(any.columns, column, &db::Binding::column);
        return binding != any.columns.end() ? binding->formula : "";
    };
    std::vector<db::Binding> either = proposed.columns;
    append(either, edited.columns);
    for (const db::Binding& binding : either) {
        if (const std::string formula = formulaIn(edited, binding.column);
            formula != formulaIn(proposed, binding.column)) {
            std::erase_if(view.columns, [&](const db::Binding& each) { return each.column == binding.column; });
            view.columns.push_back({binding.column, formula});
        }
    }
    return view;
}

/// The proposal for these answers. An answer leaves what the designer has changed in the guesses.
std::vector<db::View> guessesFor(const db::ProjectState& state, const Answers& answers) {
    std::vector<db::View> views = propose(state, answers).views;
    if (answers == answersOf(state) || !db::isGuess(state)) {
        return views;
    }
    const std::vector<db::View> proposed = propose(state, answersOf(state)).views;
    const std::vector<db::View> edited = db::viewsOf(state);
    for (db::View& view : views) {
        const auto before = std::ranges::find(proposed, view.id, &db::View::id);
        const auto now = std::ranges::find(edited, view.id, &db::View::id);
        if (before != proposed.end() && now != edited.end() && before->table == view.table &&
            before->source == view.source) {
            view = withEdits(view, *before, *now);
        }
    }
    return views;
}

/// The designer's own views, and after them the guesses that those have not taken the place of.
std::vector<db::View> withProposal(const db::ProjectState& state, const Answers& answers) {
    const std::vector<db::View> own = withoutGuesses(state);
    std::vector<db::View> views = own;
    for (const db::View& view : guessesFor(state, answers)) {
        const auto replacesIt = [&](const db::View& other) {
            return other.id == view.id ||
                   (other.table == view.table && other.source == view.source && other.each == view.each);
        };
        if (std::ranges::none_of(own, replacesIt)) {
            views.push_back(view);
        }
    }
    return views;
}

bool hasSpawns(const db::ProjectState& state) {
    return std::ranges::any_of(
        std::array{TableId::StageMonster, TableId::WaveSpawn, TableId::StageQuota, TableId::StageEvent},
        [&](TableId id) { return !state.table(id).ownRows().empty(); });
}

/// Whether the views are still the proposal's, so that nothing of the designer's is lost with them.
bool hasUntouchedGuesses(const db::ProjectState& state) {
    return db::isGuess(state) && withoutGuesses(state).empty() && takeProposal(state, answersOf(state)).changes.empty();
}

} // namespace

Proposal propose(const db::ProjectState& state, const Answers& answers) {
    const db::ProjectState bare = db::withChanges(state, db::setViews(state, {}));
    guess::Catalog catalog(bare);
    Interview interview(answers);
    Proposal proposal;
    for (FittedRecipe& recipe : fittingRecipes(catalog, proposal.warnings)) {
        if (std::optional<CheckedViews> checked = checkViews(bare, std::move(recipe.views))) {
            proposal.views = std::move(checked->views);
            proposal.recipe = recipe.name;
            break;
        }
    }
    const bool followsRecipe =
        !proposal.recipe.empty() &&
        interview.askWhether("recipe", EditText::tr("Does your game spawn as this one does: %1?").arg(proposal.recipe),
                             EditText::tr("Yes, use its recipe"), EditText::tr("No, go by my tables' names"), true);
    // Where the names give nothing, the recipe stays as something to edit.
    std::vector<Reading> readings = followsRecipe ? std::vector<Reading>() : readingsOf(catalog, answers);
    if (!readings.empty()) {
        const std::string table =
            interview.ask("table", EditText::tr("Which table says what spawns?"),
                          transformed(readings, [](const Reading& each) { return Answer{each.table, each.table}; }));
        Reading& chosen = *std::ranges::find(readings, table, &Reading::table);
        proposal.views = std::move(chosen.checked.views);
        proposal.questions = std::move(chosen.questions);
        proposal.recipe.clear();
    }
    proposal.questions.insert(proposal.questions.begin(), interview.questions().begin(), interview.questions().end());
    for (db::View& view : proposal.views) {
        view.isGuess = true;
    }
    return proposal;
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
    db::ChangeSet changes = db::setViews(state, withProposal(state, answers));
    if (answers != answersOf(state)) {
        changes.label = EditText::tr("Answer a question");
        changes.changes.emplace_back(db::SwapProperty{answersProperty, nlohmann::json(answers).dump()});
    }
    return changes;
}

db::ChangeSet confirmProposal(const db::ProjectState& state) {
    std::vector<db::View> views = db::viewsOf(state);
    views = views.empty() ? withProposal(state, answersOf(state)) : views;
    for (db::View& view : views) {
        view.isGuess = false;
    }
    db::ChangeSet changes = db::setViews(state, views);
    changes.label = EditText::tr("Confirm the views");
    return changes;
}

db::ChangeSet proposalAfterImport(const db::ProjectState& before, const db::ProjectState& after) {
    const auto isNewAndOwn = [&](const auto& entry) {
        return entry.second.schema() == nullptr && !before.tables().contains(entry.first);
    };
    const bool isWanted =
        !hasSpawns(after) && std::ranges::any_of(after.tables(), isNewAndOwn) &&
        (db::viewsOf(after).empty() || (withoutGuesses(after).empty() && hasUntouchedGuesses(before)));
    return isWanted ? takeProposal(after, answersOf(after)) : db::ChangeSet();
}

std::string saveRecipe(const db::ProjectState& state, const std::string& name) {
    return writeRecipe(state, name);
}

} // namespace hs::app
