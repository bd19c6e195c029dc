#pragma once

// Writes formulas as a designer would: with no more brackets than they need.

#include <initializer_list>
#include <string>
#include <string_view>

namespace hs::app::guess {

/// What `path` is in the object that `reference` gives: `enemy.hp`, or `index(spawns.enemy.hp, itemNo)`.
std::string through(const std::string& reference, const std::string& path);

/// `sum(a, b)`.
std::string call(std::string_view function, std::initializer_list<std::string_view> arguments);

/// In brackets, unless it is one name, number or call.
std::string operand(const std::string& formula);

// An empty formula is one that is not there: these give the other.
std::string plus(const std::string& a, const std::string& b);
std::string times(const std::string& a, const std::string& b);
std::string both(const std::string& a, const std::string& b);

/// `a / b`.
std::string over(const std::string& a, const std::string& b);

} // namespace hs::app::guess
