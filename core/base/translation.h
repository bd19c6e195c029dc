#pragma once

// Text for people, in the layers that have no Qt or work in std::string. Only wording passes through here: no rule,
// digest, key or file format may depend on it.

#include "core/base/ids.h"

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

namespace hs {

/// Looks a text up in the user's language. `count` picks the plural form and replaces %n, or is -1.
/// It is called from any thread.
using Translator = std::string (*)(const char* context, const char* text, int count);

/// Until one is set, texts stay as the source has them.
void setTranslator(Translator translator);

/// A translated text, which may still have the placeholders %1 to %9.
class Message : public std::string {
public:
    using std::string::string;
    Message(const char* context, const std::string& text, int count);

    /// Fills in the placeholders with texts, numbers or ids. The parts are not searched for placeholders in their turn.
    template <class... Parts>
    std::string arg(const Parts&... parts) const {
        return filledIn({partText(parts)...});
    }

private:
    static std::string partText(std::string_view text) { return std::string(text); }
    static std::string partText(std::integral auto number) { return std::to_string(number); }
    static std::string partText(double number);
    static std::string partText(StageId id) { return toText(id); }
    static std::string partText(CampaignId id) { return toText(id); }
    std::string filledIn(std::initializer_list<std::string_view> parts) const;
};

/// Gives a struct the functions tr(text) and tr(text, nullptr, count), which work as Qt's do, and noop(text), which
/// only marks a text that its tr() gets later. `context` must be the struct's own name, by which lupdate files the
/// texts.
#define HS_TR_FUNCTIONS(context)                                                                                       \
    static Message tr(const std::string& text) {                                                                       \
        return {#context, text, -1};                                                                                   \
    }                                                                                                                  \
    static Message tr(const std::string& text, std::nullptr_t, std::integral auto count) {                             \
        return {#context, text, static_cast<int>(count)};                                                              \
    }                                                                                                                  \
    static constexpr const char* noop(const char* text) {                                                              \
        return text;                                                                                                   \
    }

// The contexts. Make each text a whole sentence or label, since languages order words differently.
// clang-format off
struct Help { HS_TR_FUNCTIONS(Help) };           ///< What the schema says of tables and columns.
struct GameText { HS_TR_FUNCTIONS(GameText) };   ///< What a player reads.
struct CheckText { HS_TR_FUNCTIONS(CheckText) }; ///< Problems in the data.
struct FileText { HS_TR_FUNCTIONS(FileText) };   ///< Storing, importing, exporting and merging.
struct EditText { HS_TR_FUNCTIONS(EditText) };   ///< Edits, and the words for stages and forecasts.
struct LabText { HS_TR_FUNCTIONS(LabText) };     ///< Bots' results, replays, playtests and the report.
struct CliText { HS_TR_FUNCTIONS(CliText) };     ///< Plurals on the command line, which speaks only English.
// clang-format on

} // namespace hs
