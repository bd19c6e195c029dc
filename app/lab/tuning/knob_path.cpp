#include "app/lab/tuning/knob_path.h"

#include "app/lab/runs/measure.h"
#include "core/base/translation.h"
#include "db/base/files.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hs::lab {

std::vector<double> KnobPath::numbersAt(double share) const {
    std::vector<double> numbers;
    numbers.reserve(knobs.size());
    for (std::size_t i = 0; i < knobs.size(); ++i) {
        const Knob& knob = knobs[i];
        const double from = std::clamp(knob.value, knob.low, knob.high);
        const double way = ways[i] * share;
        const double bound = way > 0 ? knob.high : way < 0 ? knob.low : from;
        const double wanted = from * std::pow(bound / from, std::abs(share));
        // A small move must not be rounded into one the other way.
        const double number = wanted == knob.value ? wanted : knob.rounded(wanted);
        numbers.push_back((number - from) * way < 0 ? from : number);
    }
    return numbers;
}

std::optional<Trial> KnobPath::trialAt(const Trial& trial, double share) const {
    try {
        return trial.with(assignmentsOf(knobs, numbersAt(share)));
    } catch (const db::Error&) {
        return std::nullopt;
    }
}

KnobPath probePath(Lab& lab, const Trial& trial, std::vector<Knob> knobs, const Spot& spot, std::uint64_t seed,
                   bool probesEachGroup) {
    KnobPath path{std::move(knobs), {}};
    path.ways.resize(path.knobs.size());
    for (std::size_t group = 0; group <= (probesEachGroup ? path.knobs.back().group : 0); ++group) {
        const KnobPath probe{path.knobs, transformed(path.knobs, [&](const Knob& knob) {
                                 return !probesEachGroup || knob.group == group ? 1 : 0;
                             })};
        const auto dangerAt = [&](double share) {
            const Trial variant = probe.trialAt(trial, share).value_or(trial);
            const auto played = measureFor(lab, variant, {.seed = seed}, LabText::tr("Trying out the bounds"));
            return meanDanger(dangersAt(*played, spot)).mean;
        };
        const double rise = contains(probe.ways, 1) ? dangerAt(1) - dangerAt(-1) : 0;
        for (std::size_t i = 0; i < path.ways.size(); ++i) {
            path.ways[i] += probe.ways[i] * (rise > 0 ? 1 : rise < 0 ? -1 : 0);
        }
    }
    return path;
}

} // namespace hs::lab
