#include "preview/menus/tiles.h"

#include <algorithm>

namespace hs::preview::menus {
namespace {

constexpr QSizeF smallestTile(212, 48);

void drawTile(Canvas& canvas, const QRectF& box, const Tile& tile, bool selected) {
    canvas.panel(box, 10, tile.isOn ? 0xFF2C3A48 : 0xFF211E36,
                 selected    ? ink::gold
                 : tile.isOn ? ink::green
                             : 0x30FFFFFF,
                 selected ? 3 : 1.5);
    const bool isTall = box.height() >= 84;
    const double across = std::min(box.height() - 8, isTall ? 56.0 : 40.0);
    const QRectF icon(box.left() + 6, isTall ? box.top() + 6 : box.center().y() - across / 2, across, across);
    canvas.sprite(icon, tile.icon, tile.isLocked && !tile.isOn ? 0.35 : 1);
    if (tile.isLocked) {
        canvas.sprite({icon.right() - 16, icon.bottom() - 18, 18, 18}, "icon_lock");
    }
    const double height = std::min(20.0, box.height() / 2 - 2);
    const QRectF title(icon.right() + 6, icon.center().y() - height, box.right() - icon.right() - 14, height);
    canvas.label(title.adjusted(0, 0, -8.0 * static_cast<double>(tile.badge.size()), 0), tile.title, isTall ? 19 : 15,
                 tile.isLocked && !tile.isOn ? ink::dim : ink::text, Qt::AlignLeft);
    canvas.label(title, tile.badge, 14, tile.isOn ? ink::gold : ink::faint, Qt::AlignRight);
    canvas.line(title.translated(0, height), isTall && !tile.note.isEmpty() ? tile.note : tile.line, isTall ? 14 : 12,
                tile.isLocked ? 0xFFFFA070 : ink::dim);
    if (isTall && (!tile.note.isEmpty() || QString(tile.text).replace('\n', "; ") != tile.line)) {
        canvas.paragraph({QPointF(box.left() + 10, icon.bottom() + 4), box.bottomRight() - QPointF(10, 5)}, tile.text,
                         14, ink::green, Qt::AlignLeft | Qt::AlignTop);
    }
}

int columnsIn(const QRectF& grid) {
    return std::max(1, static_cast<int>(grid.width() / smallestTile.width()));
}

/// Splits each group that does not fit.
std::vector<TileGroup> pagesOf(const std::vector<TileGroup>& groups, std::size_t perPage) {
    std::vector<TileGroup> pages;
    for (const TileGroup& group : groups) {
        for (std::size_t first = 0; first == 0 || first < group.tiles.size(); first += perPage) {
            const std::span<const Tile> part =
                std::span(group.tiles).subspan(first, std::min(perPage, group.tiles.size() - first));
            const QString number = group.tiles.size() > perPage ? QString::number(first / perPage + 1) : QString();
            pages.push_back({group.name.isEmpty() ? Menus::tr("Page %1").arg(number)
                             : number.isEmpty()   ? group.name
                                                  : group.name + " (" + number + ")",
                             {part.begin(), part.end()}});
        }
    }
    return pages;
}

} // namespace

Tile tileOf(const Face& face) {
    return {.title = toQt(face.title),
            .icon = face.icon,
            .line = onOneLine(face.text),
            .text = toQt(face.text),
            .note = toQt(face.note)};
}

Tile heldCardTile(const Screen& screen, const std::string& id) {
    const RunState& state = screen.state();
    Tile tile = tileOf(faceOf(screen.data(), Holder::Card, id, state.loadout, state.build).value());
    tile.badge = QStringLiteral("×%1").arg(std::ranges::count(state.build.cards, id));
    return tile;
}

QString recipeLines(const GameData& data, const std::string& weapon) {
    QString lines;
    for (const EvolutionRow& recipe : data.evolutions) {
        if (recipe.weapon == weapon) {
            lines +=
                '\n' +
                Menus::tr("%1 from %2").arg(toQt(weaponTitle(data, recipe.into)), toQt(describeRecipe(data, recipe)));
        }
    }
    return lines;
}

QRectF addSheet(Screen& screen) {
    const QRectF frame = screen.centredBox({960, 560}, {12, 10});
    screen.backdrop.emplace_back(
        [](Canvas& canvas) { canvas.painter().fillRect(canvas.area(), QColor(8, 6, 16, 235)); });
    screen.addPanel(frame);
    return frame.adjusted(14, 12, -8, -10);
}

void addTabs(Screen& screen, const QRectF& row, const QStringList& names, int current,
             const std::function<void(int)>& choose, bool hasKeys) {
    // Of many tabs, only those round the current one are shown.
    constexpr int mostShown = 7;
    const int shown = std::min(mostShown, static_cast<int>(names.size()));
    const int first = std::clamp(current - shown / 2, 0, static_cast<int>(names.size()) - shown);
    const double pitch = std::min(180.0, row.width() / shown);
    for (int i = first; i < first + shown; ++i) {
        const QRectF box(row.left() + pitch * (i - first), row.top(), pitch - 6, row.height());
        const QString name = hasKeys ? QString::number(i + 1) + "  " + names[i] : names[i];
        // While no tab is current, they all look like buttons.
        const auto paint = [box, name, isCurrent = i == current, isButton = current < 0](Canvas& canvas,
                                                                                         bool selected) {
            canvas.panel(box, 8, isCurrent ? 0xFF4A4470 : 0xFF211E36, selected ? ink::gold : isButton ? 0x50FFFFFF : 0);
            canvas.label(box.adjusted(6, 0, -6, 0), name, box.height() * 0.55,
                         isCurrent || isButton ? ink::text : ink::dim);
        };
        screen.items.push_back({names[i], [choose, i] { choose(i); }, hasKeys ? Qt::Key_1 + i : 0, true, box, paint});
    }
}

void addTiles(Screen& screen, const std::vector<Tile>& tiles, const QRectF& grid, const QRectF& detail) {
    const int count = static_cast<int>(tiles.size());
    const int columns = std::clamp(count, 1, count <= 9 ? std::min(3, columnsIn(grid)) : columnsIn(grid));
    const QSizeF cell(grid.width() / std::max(2, columns),
                      std::min(150.0, grid.height() / std::max(1, (count + columns - 1) / columns)));
    for (int i = 0; i < count; ++i) {
        const Tile& tile = tiles[static_cast<std::size_t>(i)];
        const int row = i / columns;
        const QRectF box(grid.topLeft() + QPointF(cell.width() * (i % columns), cell.height() * row),
                         cell - QSizeF(6, 5));
        const auto paint = [box, tile, detail](Canvas& canvas, bool selected) {
            drawTile(canvas, box, tile, selected);
            if (selected) {
                const QString name = tile.title + (tile.note.isEmpty() ? "" : " (" + tile.note + ")");
                canvas.paragraph(detail, name + ": " + QString(tile.text).replace('\n', " · "), 16, ink::green,
                                 alignLeft);
            }
        };
        screen.items.push_back({tile.title, tile.choose, tile.key, !tile.isLocked, box, paint});
    }
}

bool addPages(Screen& screen, const std::vector<TileGroup>& groups, const QRectF& room, int page,
              const std::function<void(int)>& turnTo) {
    const QRectF grid = room.adjusted(0, 33, 0, -44);
    const std::vector<TileGroup> pages =
        pagesOf(groups, static_cast<std::size_t>(columnsIn(grid)) *
                            static_cast<std::size_t>(std::max(1.0, grid.height() / smallestTile.height())));
    page = std::min(page, static_cast<int>(pages.size()) - 1);
    if (pages.size() > 1) {
        QStringList names;
        std::ranges::transform(pages, std::back_inserter(names), [](const TileGroup& each) { return each.name; });
        addTabs(screen, {room.topLeft(), QSizeF(room.width(), 26)}, names, page, turnTo, false);
    }
    addTiles(screen, pages[static_cast<std::size_t>(page)].tiles, grid,
             {room.left(), grid.bottom(), room.width() - 6, 42});
    return pages.size() > 1;
}

} // namespace hs::preview::menus
