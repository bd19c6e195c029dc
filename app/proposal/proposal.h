#pragma once

// Guesses the views of a game that does not use our tables, and asks what its data cannot say.

#include "db/model/change_set.h"
#include "db/views/view.h"

#include <map>
#include <string>
#include <vector>

namespace hs::app {

struct Answer {
    /// Stays the same in every language, for the command line and for remembering it.
    std::string id;
    std::string text;
};

struct Question {
    std::string id;
    /// In the designer's words, and with their numbers: "Is 2000 in milliseconds?".
    std::string text;
    /// The likeliest first.
    std::vector<Answer> answers;
    /// The place of the one that the proposal follows.
    std::size_t chosen = 0;
};

/// An answer's id by its question's.
using Answers = std::map<std::string, std::string>;

struct Proposal {
    /// Each is marked as a guess. None when nothing in the project looks like spawns.
    std::vector<db::View> views{};
    /// Only those that matter, given the answers so far.
    std::vector<Question> questions{};
    /// The name of the recipe that fitted, if one did.
    std::string recipe{};
};

/// A question without an answer gets its likeliest.
Proposal propose(const db::ProjectState& state, const Answers& answers);

/// Those that were given to the project's proposal.
Answers answersOf(const db::ProjectState& state);

/// Puts the proposal for these answers in place of the views that are guesses, and remembers the answers.
db::ChangeSet takeProposal(const db::ProjectState& state, const Answers& answers);

/// Makes the guessed views the designer's own. With no views, it takes the proposal first.
db::ChangeSet confirmProposal(const db::ProjectState& state);

/// Saves the project's views as a recipe of the user's, which later proposals try. Gives the file's path.
/// Throws db::Error.
std::string saveRecipe(const db::ProjectState& state, const std::string& name);

} // namespace hs::app
