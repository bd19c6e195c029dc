#pragma once

// A recipe is the views of one family of games. It fits a project that has tables with its fields, whatever those
// tables are called. docs/topics/proposals.md describes its file.

#include "app/proposal/guess/catalog.h"
#include "db/views/view.h"

#include <string>
#include <vector>

namespace hs::app {

struct FittedRecipe {
    std::string name;
    std::vector<db::View> views;
};

/// The recipes that the project has the fields for, in its own names. The user's come first.
/// A file that cannot be read is passed over, and described in `faults`.
std::vector<FittedRecipe> fittingRecipes(guess::Catalog& catalog, std::vector<std::string>& faults);

/// Writes the project's views as a recipe of the user's, and gives the file's path. Throws db::Error.
std::string writeRecipe(const db::ProjectState& state, const std::string& name);

} // namespace hs::app
