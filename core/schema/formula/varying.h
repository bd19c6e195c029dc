#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace hs {

namespace formula {
struct Node;
}

/// When a firing happens: what a formula calls `t`, `wave` and `level`.
struct FiringMoment {
    /// Seconds into the stage.
    double sec = 0;
    double wave = 1;
    double level = 1;
};

/// A number that may depend on the moment. The game and the forecast both ask it, and get the same bits everywhere.
class Varying {
public:
    Varying(double constant = 0) : constant_(constant) {}

    /// A formula over numbers, `t`, `wave` and `level`, without its =. Throws formula::Error for any other.
    static Varying parse(std::string_view text);

    bool varies() const { return formula_ != nullptr; }
    /// The number of one that does not vary, and 0 for one that does.
    double constant() const { return constant_; }
    bool readsLevel() const;
    /// May be NaN or infinite, as after a division by 0. Allocates nothing.
    double at(const FiringMoment& moment) const;
    /// Text that parses to the same.
    std::string text() const;

    bool operator==(const Varying& other) const;

private:
    double constant_;
    std::shared_ptr<const formula::Node> formula_;
};

/// Whether a formula's name is `t`, `wave` or `level`, in any letter case.
bool isMomentWord(std::string_view name);

} // namespace hs
