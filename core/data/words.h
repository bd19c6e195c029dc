#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

/// Text for people, from the layers that have no Qt. `./dev translate` collects it for Qt Linguist.
/// Only wording passes through here: no rule, digest, key or file format may depend on it.
namespace hs {

/// Gives nothing for a text that it does not know. It is called from any thread.
using Translator = std::optional<std::string> (*)(const std::string& english);

/// Without one, as on the command line, all text stays English.
void setTranslator(Translator translator);

/// For a text that is declared elsewhere: a column's help, or one marked with `sayLater`.
std::string translated(std::string_view english);

/// `pattern` with %1 to %9 replaced by `parts`, which are not searched in their turn.
std::string filledIn(std::string_view pattern, std::initializer_list<std::string_view> parts);

/// `english` is a literal, and a whole sentence or label, because other languages order words differently.
template <class... Parts>
std::string say(const char* english, const Parts&... parts) {
    return filledIn(translated(english), {std::string_view(parts)...});
}

/// Marks a literal in a list of constants, for `translated` or `say` to be given later.
constexpr const char* sayLater(const char* english) {
    return english;
}

/// "1 row" or "3 rows". `noun` is a literal, or is listed somewhere as `sayLater("%1 rows")`.
std::string counted(std::size_t count, std::string_view noun);

} // namespace hs
