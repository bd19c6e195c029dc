// Any of Tiled's files as a tree in the shape of its XML form, so that one reader serves XML and JSON.
#pragma once

#include "core/model/maps/drawing.h"

#include <functional>
#include <string_view>

namespace hs::db {

struct Element {
    std::string name{};
    std::map<std::string, std::string, std::less<>> attributes{};
    std::vector<Element> children{};
    std::string content{};
    /// Tiles that were listed one by one, which would be too many as children.
    std::vector<Gid> gids{};
    /// 0 in JSON.
    std::size_t line = 0;

    bool has(std::string_view attribute) const { return attributes.contains(attribute); }
    /// Empty when it is absent.
    const std::string& text(std::string_view attribute) const;
    /// `absent` also for what is no number, or is beyond a billion.
    double number(std::string_view attribute, double absent = 0) const;
    int integer(std::string_view attribute) const { return static_cast<int>(number(attribute)); }
    /// The first of that name, or null.
    const Element* child(std::string_view wanted) const;
};

/// Elements nest no deeper, so that no file can overflow the stack.
constexpr int deepestElement = 100;

bool looksLikeJson(std::string_view bytes);

/// Both throw Error, naming `fileName`.
Element parseTiledXml(const std::string& fileName, const std::string& bytes);
Element parseTiledJson(const std::string& fileName, const std::string& bytes);

} // namespace hs::db
