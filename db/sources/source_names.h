#pragma once

// Names for tables and columns that SQLite takes, that formulas can spell, and that no other has.

#include <set>
#include <string>

namespace hs::db {

/// A field's path as the engine shows it: `Hp` for C#'s `<Hp>k__BackingField`.
std::string fieldLabel(std::string path);

class UniqueNames {
public:
    /// Whatever the letter case.
    bool has(const std::string& name) const;
    /// Gives the name that it took: this one, or with `_2` or so behind it.
    std::string take(const std::string& wanted);

private:
    std::set<std::string> taken_;
};

} // namespace hs::db
