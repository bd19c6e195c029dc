#include "app/workbench/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QStyleFactory>
#include <QSvgRenderer>

#include <cmath>
#include <utility>

namespace hs::ui {
namespace {

Theme themeOf(ThemeKind kind) {
    if (kind == ThemeKind::Light) {
        return {kind,     0xF0F1F4, 0xFFFFFF, 0xE2E5EB, 0xCDD1DA, 0xE8EAEF, 0x1E2230, 0x626A7C,
                0xB86A00, 0xFBE6C2, 0xC62F35, 0x9A6A00, 0x1E7F45, 0x6B4FC8, 0xD55E00};
    }
    return {kind,     0x22252D, 0x191B21, 0x30343F, 0x393E4A, 0x292C35, 0xE4E7EE, 0x98A0B2,
            0xF0A030, 0x4A3A20, 0xFF7276, 0xEFC454, 0x6FD08C, 0xB3A1F7, 0xF0894A};
}

Theme& currentTheme() {
    static Theme current = themeOf(ThemeKind::Dark);
    return current;
}

constexpr const char* styleSheet = R"(
QMainWindow::separator, QSplitter::handle { background: @window; width: 5px; height: 5px; }
QMainWindow::separator:hover { background: @border; }
QToolBar { border: none; spacing: 4px; padding: 3px 6px; }
QToolBar#main { border-bottom: 1px solid @border; }
QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 4px 6px; }
QToolButton:hover, QToolButton:checked { background: @raised; }
QToolButton:focus { border-color: @accent; }
QToolButton::menu-indicator { image: none; }
QToolButton[role="tab"] { padding: 4px 14px; font-weight: 600; color: @dimText; }
QToolButton[role="tab"]:checked { background: @selection; color: @text; }
QPushButton { background: @raised; border: 1px solid @border; border-radius: 5px; padding: 5px 12px; }
QPushButton:hover, QPushButton:focus { border-color: @accent; }
QPushButton:disabled { color: @dimText; }
QPushButton[role="choice"] { background: @base; text-align: left; padding: 16px 20px; font-size: 11pt; border-radius: 8px; }
QPushButton[role="primary"] { background: @selection; border-color: @accent; font-weight: 600; padding: 5px 22px; }
QPushButton[role="primary"]:disabled { background: @raised; border-color: @border; }
QRadioButton { padding: 2px 0; spacing: 8px; }
QRadioButton::indicator { width: 12px; height: 12px; background: @base; border: 1px solid @dimText; border-radius: 7px; }
QRadioButton::indicator:checked { background: @accent; border-color: @accent; }
QDockWidget { font-weight: 600; }
QDockWidget::title { background: @window; padding: 5px 2px; }
QTableView, QTreeView, QListView, QPlainTextEdit { background: @base; border: 1px solid @border; outline: 0; }
QTableView { gridline-color: @grid; }

QTreeView::item, QListWidget::item { padding: 3px 2px; }
QTabBar::tab { background: @window; color: @dimText; padding: 3px 12px; border: none; border-bottom: 2px solid @window; }
QTabBar::tab:selected { color: @text; border-color: @accent; }
QHeaderView { background: @base; }
QHeaderView::section, QTableCornerButton::section { background: @window; border: none; border-right: 1px solid @grid; border-bottom: 1px solid @border; padding: 3px 4px; }
QLineEdit { background: @base; border: 1px solid @border; border-radius: 3px; padding: 2px 4px; }
QLineEdit:focus, QComboBox:focus { border-color: @accent; }
QComboBox { background: @base; border: 1px solid @border; border-radius: 3px; padding: 2px 4px; combobox-popup: 0; }
QComboBox::drop-down { border: none; width: 20px; }
QComboBox::down-arrow { image: url(:/icons/style_arrow.svg); width: 12px; height: 12px; }
QCheckBox::indicator, QAbstractItemView::indicator { width: 13px; height: 13px; background: @base; border: 1px solid @dimText; border-radius: 3px; }
QCheckBox::indicator:checked, QAbstractItemView::indicator:checked { background: @accent; border-color: @accent; image: url(:/icons/style_tick.svg); }
QScrollBar { background: transparent; width: 11px; height: 11px; }
QScrollBar::handle { background: @border; border-radius: 3px; margin: 2px; min-height: 24px; min-width: 24px; }
QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page { background: none; width: 0; height: 0; }
QToolTip { background: @raised; color: @text; border: 1px solid @border; padding: 4px; }
QFrame[role="card"] { background: @base; border: 1px solid @border; }
QFrame[role="banner"] { background: @raised; border-left: 4px solid @accent; }
QLabel[role="title"] { font-size: 24pt; font-weight: 700; }
QLabel[role="subtitle"] { font-size: 14pt; font-weight: 700; }
QLabel[role="heading"] { font-weight: 700; }
QLabel[role="hint"] { color: @dimText; }
QStatusBar { color: @dimText; }
QStatusBar::item { border: none; }
)";

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, QColor Theme::* color) : name_(std::move(name)), color_(color) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(name_, color_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString color =
            (mode == QIcon::Disabled ? theme().border.lighter(theme().kind == ThemeKind::Dark ? 150 : 85)
                                     : theme().*color_)
                .name();
        const QString key = name_ + color + QStringLiteral("%1x%2").arg(size.width()).arg(size.height());
        QPixmap result;
        if (QFile file(":/icons/" + name_ + ".svg");
            !QPixmapCache::find(key, &result) && file.open(QIODevice::ReadOnly)) {
            result = QPixmap(size);
            result.fill(Qt::transparent);
            QPainter painter(&result);
            QSvgRenderer(file.readAll().replace("#000000", color.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    QString name_;
    QColor Theme::* color_;
};

} // namespace

const Theme& theme() {
    return currentTheme();
}

void setUpStyle() {
    QApplication::setStyle(QStyleFactory::create("Fusion"));
    QFont font = QApplication::font();
    font.setFamilies({"Inter", "NanumBarunGothic", font.family(), "Malgun Gothic", "Apple SD Gothic Neo"});
    QApplication::setFont(font);
}

void applyTheme(ThemeKind kind) {
    const Theme& t = currentTheme() = themeOf(kind);
    QPalette palette(t.text, t.raised, t.raised.lighter(120), t.border, t.border, t.text, t.text, t.base, t.window);
    palette.setColor(QPalette::Highlight, t.selection);
    palette.setColor(QPalette::HighlightedText, t.text);
    palette.setColor(QPalette::PlaceholderText, t.dimText);
    palette.setColor(QPalette::Link, t.accent);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, t.dimText);
    }
    QApplication::setPalette(palette);
}

void applyStyleSheet() {
    const Theme& t = theme();
    QString sheet = QLatin1String(styleSheet);
    for (const auto& [name, color] : {std::pair("@window", t.window),
                                      {"@base", t.base},
                                      {"@raised", t.raised},
                                      {"@border", t.border},
                                      {"@grid", t.grid},
                                      {"@text", t.text},
                                      {"@dimText", t.dimText},
                                      {"@accent", t.accent},
                                      {"@selection", t.selection}}) {
        sheet.replace(QLatin1String(name), color.name());
    }
    if (sheet != qApp->styleSheet()) {
        qApp->setStyleSheet(sheet);
    }
}

QIcon themedIcon(const QString& name, QColor Theme::* color) {
    return QIcon(new ThemedIconEngine(name, color));
}

QLabel* makeLabel(const char* role, const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

QString inColor(const QString& plainText, const QColor& color) {
    return QStringLiteral("<font color='%1'>%2</font>").arg(color.name(), plainText.toHtmlEscaped());
}

QString linkTo(const QString& target, const QString& plainText) {
    return QStringLiteral(R"(<a href="%1" style="color:%2">%3</a>)")
        .arg(target.toHtmlEscaped(), theme().accent.name(), plainText.toHtmlEscaped());
}

QString tooltip(const QString& plainText) {
    return "<p>" + plainText.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QColor scaleTint(double share) {
    QColor color(share < 0.5 ? 0x3D8FD9 : 0xE6822E);
    color.setAlpha(qRound(std::abs(share - 0.5) * 220));
    return color;
}

} // namespace hs::ui
