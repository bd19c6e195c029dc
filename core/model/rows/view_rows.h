#pragma once

// Views are worked out before the game sees a table (db/views), so the game reads their rows and not these.

#include "core/base/ids.h"

#include <string>

namespace hs {

struct ViewRow {
    RowId row{};
    std::string id;
    std::string table;
    std::string source;
    std::string groupBy;
    std::string each;
    std::string where;
    bool isGuess = false;
};

struct ViewColumnRow {
    RowId row{};
    std::string view;
    std::string column;
    std::string formula;
};

struct ViewCellRow {
    RowId row{};
    std::string view;
    std::string key;
    std::string column;
    std::string value;
    std::string note;
};

} // namespace hs
