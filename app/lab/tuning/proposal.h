// What the tuner proposes, and how that is put into words, sheets and JSON.
#pragma once

#include "app/lab/runs/game_pack.h"
#include "app/lab/tuning/knobs.h"
#include "app/present/findings.h"

#include <string>
#include <utility>
#include <vector>

namespace hs::lab {

struct Proposal {
    /// CELL=VALUE. Where the targets are out of reach, the nearest that was found.
    std::vector<std::string> assignments;
    bool isReached = false;
    Json json;
    Findings findings;
};

class ProposalDraft {
public:
    /// One target and what came of it.
    struct Result {
        std::string name;
        double target = 0;
        double before = 0;
        double after = 0;
        /// The same three for people.
        std::vector<std::string> texts;
        bool isMet = false;
        /// For scripts, where it is not `name`.
        std::string jsonName{};
    };

    /// A cell that has moved before keeps its first number as the old one.
    void move(const std::vector<Knob>& knobs, const std::vector<double>& numbers);
    std::vector<std::string> assignments() const;
    void note(const std::string& text);
    void add(const Result& result);
    /// Says, in place of "out of reach", why a target was missed.
    void excuse(const std::string& why) { excuse_ = why; }
    /// Its notes, charts and sheets follow the proposal's own.
    void show(Findings findings) { shown_ = std::move(findings); }
    Json& json() { return json_; }

    Proposal finish(const Trial& trial) &&;

private:
    struct Move {
        std::string cell;
        double from = 0;
        double to = 0;
    };

    std::vector<Move> moves_;
    std::vector<Result> results_;
    std::vector<std::string> notes_;
    std::string excuse_;
    Findings shown_;
    Json json_{{"changes", Json::array()},
               {"targets", Json::array()},
               {"verified", nullptr},
               {"danger", nullptr},
               {"spike", nullptr}};
};

} // namespace hs::lab
