#pragma once

// Guesses the views of a game that does not use our tables, and asks what its data cannot say.

#include "app/proposal/guess/interview.h"
#include "db/model/change_set.h"
#include "db/views/view.h"

#include <string>
#include <vector>

namespace hs::app {

struct Proposal {
    /// Each is marked as a guess. None when nothing in the project looks like spawns.
    std::vector<db::View> views{};
    /// Only those that matter, given the answers so far.
    std::vector<Question> questions{};
    /// The name of the recipe that fitted, if one did.
    std::string recipe{};
    /// A sentence for each of the user's recipes that could not be read.
    std::vector<std::string> warnings{};
};

/// A question without an answer gets its likeliest.
Proposal propose(const db::ProjectState& state, const Answers& answers);

/// Those that were given to the project's proposal.
Answers answersOf(const db::ProjectState& state);

/// Puts the proposal for these answers in place of the views that are guesses, and remembers the answers.
db::ChangeSet takeProposal(const db::ProjectState& state, const Answers& answers);

/// Makes the guessed views the designer's own. With no views, it takes the proposal first.
db::ChangeSet confirmProposal(const db::ProjectState& state);

/// What follows an import that has made `after` of `before`: the proposal, if it brought tables of the game's own and
/// there is no stage to chart. Guesses that the designer has left as they were are made again with the new tables.
db::ChangeSet proposalAfterImport(const db::ProjectState& before, const db::ProjectState& after);

/// Saves the project's views as a recipe of the user's, which later proposals try. Gives the file's path.
/// Throws db::Error.
std::string saveRecipe(const db::ProjectState& state, const std::string& name);

} // namespace hs::app
