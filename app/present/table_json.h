#pragma once

#include "db/model/table.h"

#include <nlohmann/json_fwd.hpp>

namespace hs::app {

/// A whole number is written without a fraction.
nlohmann::ordered_json numberJson(double value);

/// A list of rows. A built-in column's cell is typed, and its text when it is unreadable; when it is empty it is null,
/// or `withDefaults` its default. Other columns are text.
nlohmann::ordered_json tableJson(const db::Table& table, bool withDefaults);

} // namespace hs::app
