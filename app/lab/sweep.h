#pragma once

#include "app/lab/runs/lab.h"
#include "app/present/findings.h"

namespace hs::lab {

/// A cell, or all that an address matches, and the values that it takes.
struct SweepAxis {
    /// `Monster[Bat].Hp=` or `Monster[*].Attack*=`.
    std::string head;
    std::vector<std::string> values;
};

/// From `CELL=10,20,40`, or `CELL=FROM:TO:STEPS`; `*=` and `+=` work too. Throws db::Error.
SweepAxis parseSweep(const std::string& text);

struct Sweep {
    Json json;
    Findings findings;
    /// The sweep was cancelled, and has only its first points.
    bool isStopped = false;
};

/// One or two axes, on the same seeds. Throws Cancelled within the first point, and db::Error before any run is played.
Sweep sweep(Lab& lab, const Trial& trial, const std::vector<SweepAxis>& axes, const Plan& plan);

} // namespace hs::lab
