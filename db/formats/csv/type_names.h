#pragma once

// The types that games' files give their columns, in a row of their own or in the header.

#include <string>
#include <string_view>

namespace hs::db {

bool isNumberType(std::string_view cell);
/// List<int>, int[] and enum:Grade are types too.
bool isType(std::string_view cell);

/// Hp, for Hp:int, Hp (float), Hp|int or int Hp. A unit, as in Time(min), stays: it changes what the numbers mean.
std::string_view withoutType(std::string_view header);

} // namespace hs::db
