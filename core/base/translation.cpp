#include "core/base/translation.h"

#include "core/base/text.h"

#include <atomic>
#include <iterator>

namespace hs {

namespace {

std::string untranslated(const char* /*context*/, const char* text, int count) {
    std::string result = text;
    const std::size_t at = count >= 0 ? result.find("%n") : std::string::npos;
    return at != std::string::npos ? result.replace(at, 2, std::to_string(count)) : result;
}

// Global, because handing a language to every function that can word a problem would touch them all.
std::atomic<Translator> installedTranslator{untranslated};

} // namespace

void setTranslator(Translator translator) {
    installedTranslator.store(translator);
}

Message::Message(const char* context, const std::string& text, int count)
    : std::string(installedTranslator.load()(context, text.c_str(), count)) {}

std::string Message::partText(double number) {
    return formatNumber(number);
}

std::string Message::filledIn(std::initializer_list<std::string_view> parts) const {
    const std::string_view pattern = *this;
    std::string text;
    for (std::size_t next = 0; next < pattern.size(); ++next) {
        const int number = pattern[next] == '%' && next + 1 < pattern.size() ? pattern[next + 1] - '0' : 0;
        if (number >= 1 && number <= std::ssize(parts)) {
            text += parts.begin()[number - 1];
            ++next;
        } else {
            text += pattern[next];
        }
    }
    return text;
}

} // namespace hs
