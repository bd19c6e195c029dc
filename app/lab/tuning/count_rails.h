// Keeps a fit from meeting a score by watering the monsters down, or by taking the weak ones out.
#pragma once

#include "app/lab/tuning/forecast_fit.h"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace hs::lab {

/// Which way each monster's count may move, in each wave whose score misses its target, and in such a stage.
class CountRails {
public:
    /// `goals` are those of `start`.
    CountRails(const Forecast& start, const std::vector<Goal>& goals, double tolerance);

    bool isEmpty() const { return rails_.empty(); }
    /// Whether no count has moved the wrong way.
    bool allow(const Forecast& forecast) const;
    /// Whether any has moved the right way, so that moving back past the start would be wrong.
    bool areFollowedBy(const Forecast& forecast) const;

private:
    struct Rail {
        int wave = 0;
        /// 1 where counts may only rise, and -1 where they may only fall.
        int way = 0;
        std::map<std::string, double> counts;
    };

    /// Whether any count has moved along its rail (1), or against it (-1).
    bool movesAny(const Forecast& forecast, int sense) const;

    std::vector<Rail> rails_;
};

} // namespace hs::lab
