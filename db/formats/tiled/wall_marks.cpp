#include "db/formats/tiled/wall_marks.h"

#include "core/base/text.h"
#include "db/base/names.h"

#include <QRegularExpression>

namespace hs::db {
namespace {

std::optional<bool> markOf(const Element& property) {
    static const QRegularExpression pattern(
        "^(ge|is|has)?(collides?|collision|collidable|collider|solid|blocked|wall)$");
    if (!pattern.match(QString::fromStdString(foldedName(property.text("name")))).hasMatch()) {
        return std::nullopt;
    }
    const std::string value = lowercase(property.text("value"));
    return value == "true" || value == "1" || value == "yes"   ? std::optional(true)
           : value == "false" || value == "0" || value == "no" ? std::optional(false)
                                                               : std::nullopt;
}

} // namespace

bool isWallName(const std::string& name) {
    static const QRegularExpression pattern(
        "^(map|tile|world|static|invisible|object)?(collision.*|collider.*|(walls?|obstacles?|solids?|blocked|blocking|"
        "blockers?|벽|충돌|장애물)(layer|tiles?|objects?|collisions?|colliders?|레이어)?[0-9]*)$");
    return pattern.match(QString::fromStdString(foldedName(name))).hasMatch();
}

std::string classOf(const Element& element) {
    return composed(element.text(element.text("class").empty() ? "type" : "class"));
}

WallMarks::WallMarks(const Element& project) {
    static const std::map<std::string, Use> uses{
        {"property", Use::Property}, {"layer", Use::Layer}, {"object", Use::Object}, {"tile", Use::Tile}};
    // A member may be of a class that is listed later, so each pass settles one more level. A cycle settles nothing.
    for (int pass = 0; pass < deepestElement; ++pass) {
        const auto before = defaults_;
        for (const Element& type : project.children) {
            const std::optional<bool> says = ofProperties(type);
            for (const std::string& use : splitList(type.text("useAs"), " ")) {
                if (says && uses.contains(use)) {
                    defaults_[{composed(type.text("name")), uses.at(use)}] = *says;
                }
            }
        }
        if (defaults_ == before) {
            break;
        }
    }
}

std::optional<bool> WallMarks::ofList(const Element& properties) const {
    std::optional<bool> plain;
    std::optional<bool> nested;
    for (const Element& property : properties.children) {
        const std::optional<bool> mark = markOf(property);
        plain = mark ? mark : plain;
        // Of a property whose type is a class, only the members that were changed are saved.
        std::optional<bool> inner = ofProperties(property);
        inner = inner ? inner : ofDefaults(composed(property.text("propertytype")), Use::Property);
        nested = inner ? inner : nested;
    }
    return plain ? plain : nested;
}

std::optional<bool> WallMarks::ofProperties(const Element& element) const {
    std::optional<bool> says;
    for (const Element& list : element.children) {
        const std::optional<bool> own = list.name == "properties" ? ofList(list) : std::nullopt;
        says = own ? own : says;
    }
    return says;
}

std::optional<bool> WallMarks::ofDefaults(const std::string& name, Use use) const {
    const auto found = defaults_.find({name, use});
    return found != defaults_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<bool> WallMarks::ofClass(const std::string& name, Use use) const {
    const std::optional<bool> says = ofDefaults(name, use);
    return says ? says : isWallName(name) ? std::optional(true) : std::nullopt;
}

std::optional<bool> WallMarks::of(const Element& element, Use use) const {
    const std::optional<bool> says = ofProperties(element);
    return says ? says : ofClass(classOf(element), use);
}

} // namespace hs::db
