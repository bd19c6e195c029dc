#pragma once

#include "db/formula/formula_value.h"

#include <vector>

namespace hs::db {

/// Any function that reads all its arguments. Where one of them varies, so does the result. Throws formula::Error.
FormulaValue callFunction(formula::Function function, std::vector<FormulaValue> arguments);

} // namespace hs::db
