#pragma once

// What a game's data cannot say is asked, and until it is answered the likeliest answer stands.

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace hs::app {

struct Answer {
    /// Stays the same in every language, for the command line and for remembering it.
    std::string id;
    std::string text;
};

struct Question {
    std::string id;
    /// In the designer's words, and with their numbers: "Is 2000 in milliseconds?".
    std::string text;
    /// The likeliest first.
    std::vector<Answer> answers;
    /// The place of the one that the proposal follows.
    std::size_t chosen = 0;
};

/// An answer's id by its question's.
using Answers = std::map<std::string, std::string>;

class Interview {
public:
    explicit Interview(Answers given) : given_(std::move(given)) {}

    /// Notes the question, and gives the id of the answer to follow. `likeliest` is put first, and by default is the
    /// first. A question with one answer is not asked, and one that was asked before keeps its words.
    std::string ask(const std::string& id, std::string text, std::vector<Answer> answers,
                    const std::string& likeliest = {});
    /// The same, with the answers `yes` and `no`.
    bool askWhether(const std::string& id, std::string text, std::string yes, std::string no, bool isLikely);

    const std::vector<Question>& questions() const { return questions_; }

private:
    Answers given_;
    std::vector<Question> questions_;
};

} // namespace hs::app
