#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <sstream>

namespace hs::test {

/// Checks a RapidCheck property with a fixed seed, so that a failure repeats. A counterexample is shrunk and printed.
template <class Property>
void forAll(int cases, const Property& property) {
    rc::detail::TestParams params;
    params.seed = 20240229;
    params.maxSuccess = cases;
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
