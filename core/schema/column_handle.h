#pragma once

#include <compare>
#include <cstdint>
#include <cstring>
#include <typeindex>
#include <typeinfo>

namespace hs {

/// Names a built-in column by the member of the row struct that it fills, such as `&MonsterRow::hp`. So the compiler
/// checks the name, and a column's spelling stands only in its declaration.
class ColumnHandle {
public:
    template <class Row, class T>
    ColumnHandle(T Row::* member) : row_(typeid(Row)) {
        static_assert(sizeof member <= sizeof member_);
        std::memcpy(&member_, &member, sizeof member);
    }

    auto operator<=>(const ColumnHandle&) const = default;

private:
    std::type_index row_;
    /// The bits of the pointer to the member, which tell the members of one struct apart.
    std::uint64_t member_ = 0;
};

} // namespace hs
