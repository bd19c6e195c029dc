#pragma once

// Puts a pane together from rows, columns and paragraphs.

#include "app/workbench/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace hs::ui {

/// A widget or a layout in a row or a column. It takes `stretch` shares of the spare room.
struct BoxItem {
    BoxItem(QObject* item, int shares = 0) : widgetOrLayout(item), stretch(shares) {}

    QObject* widgetOrLayout;
    int stretch;
};

/// Empty space that takes the spare room.
inline const BoxItem spacer(nullptr, 1);
/// A margin or a spacing that the style chooses.
constexpr int byStyle = -1;
constexpr QMargins styleMargins(byStyle, byStyle, byStyle, byStyle);

template <class Box>
Box* makeBox(std::initializer_list<BoxItem> items, QMargins margins, int spacing) {
    auto* box = new Box;
    box->setContentsMargins(margins);
    box->setSpacing(spacing);
    for (const auto& [item, stretch] : items) {
        if (auto* layout = qobject_cast<QLayout*>(item)) {
            box->addLayout(layout, stretch);
        } else {
            item != nullptr ? box->addWidget(static_cast<QWidget*>(item), stretch) : box->addStretch(stretch);
        }
    }
    return box;
}

/// For example: setLayout(makeRow({label, {field, 1}, button})).
inline QHBoxLayout* makeRow(std::initializer_list<BoxItem> items, QMargins margins = {}, int spacing = byStyle) {
    return makeBox<QHBoxLayout>(items, margins, spacing);
}

inline QVBoxLayout* makeColumn(std::initializer_list<BoxItem> items, QMargins margins = {}, int spacing = byStyle) {
    return makeBox<QVBoxLayout>(items, margins, spacing);
}

/// A plain widget with that layout.
inline QWidget* makePanel(QLayout* layout) {
    auto* panel = new QWidget;
    panel->setLayout(layout);
    return panel;
}

/// Fills a scroll area with a page, without a frame.
inline void setScrolledLayout(QScrollArea& area, QLayout* layout) {
    area.setWidget(makePanel(layout));
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
}

/// A makeLabel() whose text wraps.
inline QLabel* makeParagraph(const char* role, const char* objectName = "") {
    QLabel* label = makeLabel(role);
    label->setObjectName(objectName);
    label->setWordWrap(true);
    return label;
}

/// A dim paragraph with a fixed text.
inline QLabel* makeHint(const QString& text) {
    QLabel* label = makeParagraph("hint");
    label->setText(text);
    return label;
}

/// A paragraph of rich text, whose links work by mouse and by keyboard.
inline QLabel* makeLinkParagraph(const char* objectName = "") {
    QLabel* label = makeParagraph("text", objectName);
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    return label;
}

/// A button that opens its menu(), which is empty at first.
inline QToolButton* makeMenuButton(const char* icon, const QString& text, const QString& toolTip = {}) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setText(text);
    button->setToolTip(toolTip);
    button->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace hs::ui
