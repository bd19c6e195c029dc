#include "preview/common/art.h"

#include "core/model/rows/monster_row.h"

#include <QCache>
#include <QPainter>
#include <QSvgRenderer>

namespace hs::preview {
namespace {

QImage drawSprite(const std::string* bytes, const std::string& name, int sizePx) {
    QImage image(sizePx, sizePx, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    if (bytes == nullptr) {
        QSvgRenderer(QString::fromStdString(":/sprites/" + name + ".svg")).render(&painter);
    } else if (QImage own = QImage::fromData(QByteArray::fromStdString(*bytes)); !own.isNull()) {
        // Enlarged without smoothing: a small picture is usually pixel art.
        own = own.scaled(sizePx, sizePx, Qt::KeepAspectRatio,
                         own.width() < sizePx ? Qt::FastTransformation : Qt::SmoothTransformation);
        painter.drawImage((sizePx - own.width()) / 2, sizePx - own.height(), own);
    }
    return image;
}

} // namespace

QImage spriteImage(const Assets& assets, const std::string& name, int sizePx) {
    struct Entry {
        /// Kept alive, so that its address is never reused for another picture.
        std::shared_ptr<const std::string> bytes;
        QImage image;
    };
    static QCache<QString, Entry> cache(1024);

    const auto* known = entryOf(assets.sprites, name);
    const std::shared_ptr<const std::string> bytes = known != nullptr ? *known : nullptr;
    const std::string shown = known != nullptr ? name : "icon_card";
    const QString key = QString::fromStdString(shown + "@" + std::to_string(sizePx));
    if (const Entry* entry = cache.object(key); entry != nullptr && entry->bytes == bytes) {
        return entry->image;
    }
    QImage image = drawSprite(bytes.get(), shown, sizePx);
    cache.insert(key, new Entry{bytes, image});
    return image;
}

QColor tintOf(const MonsterRow& monster) {
    return monster.sprite.starts_with("stand_in_") ? QColor(monster.color.c_str()).lighter(115) : QColor(Qt::white);
}

QImage multiplied(const QImage& picture, const QColor& tint) {
    QImage tinted = picture;
    QPainter painter(&tinted);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(tinted.rect(), tint);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, picture);
    painter.end();
    return tinted;
}

QImage monsterImage(const Assets& assets, const MonsterRow& monster, int sizePx) {
    return multiplied(spriteImage(assets, monster.sprite, sizePx), tintOf(monster));
}

QFont gameFont(double sizePx, bool heavy) {
    QFont font;
    font.setFamilies({"Inter", "NanumBarunGothic", "Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo"});
    font.setPixelSize(qRound(sizePx));
    font.setBold(heavy);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

std::string spriteOf(const Assets& assets, const UsableRow& usable) {
    if (assets.sprites.contains(usable.sprite)) {
        return usable.sprite;
    }
    switch (usable.kind) {
    case UsableKind::Node: return "ore_node";
    case UsableKind::Shop: return "merchant";
    case UsableKind::BloodAltar: return "blood_altar";
    case UsableKind::Altar: break;
    }
    return "altar";
}

const char* spriteOf(EventKind kind) {
    switch (kind) {
    case EventKind::Swarm: return "event_swarm";
    case EventKind::Rumble: return "event_rumble";
    case EventKind::Ring: return "event_ring";
    case EventKind::Elite: return "node_elite";
    case EventKind::Boss: return "node_boss";
    case EventKind::Trial: return "altar";
    case EventKind::Pursuer: break;
    }
    return "icon_skull";
}

} // namespace hs::preview
