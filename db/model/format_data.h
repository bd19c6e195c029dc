#pragma once

#include <any>

namespace hs::db {

/// What a file format keeps with a table in order to write its file again. The model only copies and compares it.
class FormatData {
public:
    /// A default `Data` unless one has been edited.
    template <class Data>
    const Data& get() const {
        static const Data defaults;
        const auto* data = std::any_cast<Data>(&data_);
        return data != nullptr ? *data : defaults;
    }

    template <class Data>
    Data& edit() {
        equal_ = [](const FormatData& a, const FormatData& b) { return a.get<Data>() == b.get<Data>(); };
        auto* data = std::any_cast<Data>(&data_);
        return data != nullptr ? *data : data_.emplace<Data>();
    }

    bool operator==(const FormatData& other) const { return equal_(*this, other) && other.equal_(other, *this); }

private:
    std::any data_;
    bool (*equal_)(const FormatData&, const FormatData&) = [](const FormatData&, const FormatData&) { return true; };
};

} // namespace hs::db
