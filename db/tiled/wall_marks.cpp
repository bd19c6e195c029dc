#include "db/tiled/wall_marks.h"

#include "core/data/text.h"

#include <QRegularExpression>

namespace hs::db {

bool isWallName(const std::string& name) {
    static const QRegularExpression pattern(
        "^(map|tile|world|static|invisible|object)?(collision.*|collider.*|(walls?|obstacles?|solids?|blocked|blocking|"
        "blockers?|"
        "벽|충돌|장애물)(layer|tiles?|objects?|collisions?|colliders?|레이어)?[0-9]*)$");
    return pattern.match(QString::fromStdString(foldedName(name))).hasMatch();
}

const std::string& classOf(const Element& element) {
    return element.text(element.text("class").empty() ? "type" : "class");
}

std::optional<bool> saysCollides(const Element& element) {
    static const QRegularExpression pattern(
        "^(ge|is|has)?(collides?|collision|collidable|collider|solid|blocked|wall)$");
    std::optional<bool> says;
    for (const Element& list : element.children) {
        for (std::size_t i = 0; list.name == "properties" && i < list.children.size(); ++i) {
            const Element& property = list.children[i];
            if (pattern.match(QString::fromStdString(foldedName(property.text("name")))).hasMatch()) {
                const std::string value = lowercase(property.text("value"));
                says = value == "true" || value == "1" || value == "yes"   ? std::optional(true)
                       : value == "false" || value == "0" || value == "no" ? std::optional(false)
                                                                           : says;
            }
        }
    }
    return says ? says : isWallName(classOf(element)) ? std::optional(true) : std::nullopt;
}

} // namespace hs::db
