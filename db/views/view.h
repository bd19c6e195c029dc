#pragma once

// A view fills a built-in table from one of the game's own. docs/topics/views.md describes them.

#include "db/model/project_state.h"

#include <string>
#include <vector>

namespace hs::db {

/// A row of ViewColumn.
struct Binding {
    std::string column;
    /// Without the =.
    std::string formula;
    RowId row{};

    bool operator==(const Binding&) const = default;
};

/// A row of View, with its columns. The texts are as they were typed, and may be wrong.
struct View {
    std::string id;
    std::string table;
    std::string source;
    std::string groupBy{};
    std::string each{};
    std::string where{};
    std::vector<Binding> columns{};
    bool isGuess = false;
    RowId row{};

    bool operator==(const View&) const = default;
};

/// In the View table's order. Of several with one id, the first counts.
std::vector<View> viewsOf(const ProjectState& state);

/// Whether any result rests on a view that was proposed, and that nobody has confirmed.
bool isGuess(const ProjectState& state);

/// Whether the name is that of View, ViewColumn or ViewCell, in any spelling. Release 0.1.0 left those free.
bool isViewTableName(std::string_view name);

/// The tables that a view's Source names, in natural order. A * stands for any text.
std::vector<const Table*> sourcesOf(const ProjectState& state, const std::string& source);

} // namespace hs::db
