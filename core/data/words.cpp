#include "core/data/words.h"

#include <atomic>
#include <iterator>
#include <utility>

namespace hs {
namespace {

// Global, because handing a language to every function that can word a problem would touch them all.
std::atomic<Translator> installedTranslator{nullptr};

std::optional<std::string> lookUp(std::string_view english) {
    const Translator translator = installedTranslator.load();
    return translator != nullptr && !english.empty() ? translator(std::string(english)) : std::nullopt;
}

} // namespace

void setTranslator(Translator translator) {
    installedTranslator.store(translator);
}

std::string translated(std::string_view english) {
    std::optional<std::string> own = lookUp(english);
    return own ? std::move(*own) : std::string(english);
}

std::string filledIn(std::string_view pattern, std::initializer_list<std::string_view> parts) {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1] - '0' : 0;
        if (number >= 1 && number <= std::ssize(parts)) {
            text += parts.begin()[number - 1];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string counted(std::size_t count, std::string_view noun) {
    const std::string one = "%1 " + std::string(noun);
    const std::string many = one + "s";
    // Korean has one form for every count.
    return filledIn(lookUp(many).value_or(count == 1 ? one : many), {std::to_string(count)});
}

} // namespace hs
