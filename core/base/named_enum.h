#pragma once

#include "core/base/text.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hs {

/// Declares an enum class whose enumerators' names are also what tables and messages show.
#define HS_NAMED_ENUM(Enum, ...)                                                                                       \
    enum class Enum { __VA_ARGS__ };                                                                                   \
    constexpr std::string_view enumeratorsOf(Enum) {                                                                   \
        return #__VA_ARGS__;                                                                                           \
    }

template <class Enum>
concept NamedEnum = requires(Enum value) { enumeratorsOf(value); };

/// The enumerators' names, in the order of their values.
template <NamedEnum Enum>
const std::vector<std::string>& enumNames() {
    static const std::vector<std::string> names = splitList(enumeratorsOf(Enum{}), ",");
    return names;
}

template <NamedEnum Enum>
const std::string& nameOf(Enum value) {
    return enumNames<Enum>().at(static_cast<std::size_t>(value));
}

/// The enumerator of exactly that name, if there is one.
template <NamedEnum Enum>
std::optional<Enum> enumNamed(std::string_view name) {
    const std::vector<std::string>& names = enumNames<Enum>();
    const auto found = std::find(names.begin(), names.end(), name);
    return found != names.end() ? std::optional(static_cast<Enum>(found - names.begin())) : std::nullopt;
}

/// Compares a name with an enumerator's: `problem.table == TableId::Stage`.
template <NamedEnum Enum>
bool operator==(std::string_view name, Enum value) {
    return name == nameOf(value);
}

} // namespace hs
