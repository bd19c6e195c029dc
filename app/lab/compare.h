// Two versions, played on the same seeds.
#pragma once

#include "app/lab/measured_batch.h"
#include "app/present/findings.h"
#include "db/merge/diff.h"

namespace hs::lab {

/// One figure, such as the win rate, in both versions.
struct Outcome {
    /// Its name in JSON, and for people.
    std::string id;
    std::string title;
    double before = 0;
    double after = 0;
    /// After minus before. A forecast's figure is exact, so its interval has no width.
    Interval change;

    bool isClear() const { return !change.holds(0); }
};

enum class Verdict { Unclear, Harder, Easier };
/// In English, as JSON has it. Show it through `LabText::tr`.
const char* verdictName(Verdict verdict);
/// Unclear also where the change is too small for two decimals.
Verdict verdictOfDanger(const Interval& change);

struct Comparison {
    std::vector<db::Difference> cells;
    /// The win rate, in percent, comes first; in an Endless stage the time does.
    std::vector<Outcome> outcomes;
    /// None unless both have measured it.
    std::optional<Outcome> danger;

    /// What changed by wave or over time, in words; empty if nothing did.
    std::string forecastText;
    /// By the first outcome where that is clear, and otherwise by danger.
    Verdict verdict{};
    Findings findings;
    Json json;
};

/// After minus before, in points, over the runs with the same seed.
Interval winRateChange(const Batch& before, const Batch& after);

/// Throws Cancelled and db::Error.
Comparison compare(Lab& lab, const Trial& before, const Trial& after, const Plan& plan);

/// From runs that have been played already, on the same seeds.
Comparison compareBatches(const Trial& before, const MeasuredBatch& was, const Trial& after, const MeasuredBatch& is);

} // namespace hs::lab
