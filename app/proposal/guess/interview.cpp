#include "app/proposal/guess/interview.h"

#include "core/base/lists.h"

#include <algorithm>

namespace hs::app {

std::string Interview::ask(const std::string& id, std::string text, std::vector<Answer> answers,
                           const std::string& likeliest) {
    if (const Question* asked = findIf(questions_, [&](const Question& each) { return each.id == id; })) {
        return asked->answers[asked->chosen].id;
    }
    std::ranges::stable_partition(answers, [&](const Answer& answer) { return answer.id == likeliest; });
    const std::string* given = entryOf(given_, id);
    const auto found = given != nullptr ? std::ranges::find(answers, *given, &Answer::id) : answers.end();
    const auto chosen = static_cast<std::size_t>(found != answers.end() ? found - answers.begin() : 0);
    std::string answer = answers[chosen].id;
    if (answers.size() > 1) {
        questions_.push_back({id, std::move(text), std::move(answers), chosen});
    }
    return answer;
}

bool Interview::askWhether(const std::string& id, std::string text, std::string yes, std::string no, bool isLikely) {
    return ask(id, std::move(text), {{"yes", std::move(yes)}, {"no", std::move(no)}}, isLikely ? "yes" : "no") == "yes";
}

} // namespace hs::app
