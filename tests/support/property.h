#pragma once

#include "core/base/random.h"

#include <QtGlobal>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>
#include <vector>

namespace hs::test {

/// How many cases a seeded test tries: HORDESMITH_CASES is a percentage of the usual number.
inline int casesToTry(int usual) {
    const int percent = qEnvironmentVariableIntValue("HORDESMITH_CASES");
    return percent > 0 ? std::max(2, usual * percent / 100) : usual;
}

/// From HORDESMITH_SEED on, or from 0.
inline std::vector<Seed> seedsToTry(int usual) {
    std::vector<Seed> seeds;
    seeds.reserve(static_cast<std::size_t>(casesToTry(usual)));
    for (int i = 0; i < casesToTry(usual); ++i) {
        seeds.push_back(static_cast<Seed>(qEnvironmentVariableIntValue("HORDESMITH_SEED") + i));
    }
    return seeds;
}

/// Checks a RapidCheck property with a fixed seed, so that a failure repeats. A counterexample is shrunk and printed.
template <class Property>
void forAll(int cases, const Property& property) {
    rc::detail::TestParams params;
    params.seed = 20240229;
    params.maxSuccess = casesToTry(cases);
    const rc::detail::TestResult result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

/// A number from 0 up to but not including `count`, drawn evenly. Call it inside a property.
inline std::size_t anyBelow(std::size_t count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
}

} // namespace hs::test
