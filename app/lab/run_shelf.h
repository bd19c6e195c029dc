#pragma once

#include "app/lab/runs/lab.h"

#include <map>
#include <string>

namespace hs::lab {

/// The runs from seed 1 that have been played of one version of the game, so that none is played twice.
class RunShelf {
public:
    /// `runs` are the trial's, and may have been measured ones, which time out at another moment.
    void keep(const Trial& trial, const Batch& runs);
    /// The first so many runs. It plays those that it lacks. Throws Cancelled and db::Error.
    Batch play(Lab& lab, const Trial& trial, int runs, const std::string& task);

private:
    /// By bot and set-up.
    std::map<std::string, Batch> batches_;
};

} // namespace hs::lab
