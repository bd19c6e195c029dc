#include "app/workbench/charts/chart_card.h"

#include "app/player/qt_text.h"
#include "app/workbench/charts/chart_painter.h"
#include "app/workbench/common/stock_widgets.h"
#include "core/model/game_data.h"

#include <QBuffer>
#include <QEvent>

#include <algorithm>

namespace hs::ui {

ChartCard::ChartCard()
    : title_(makeLabel("heading")), unit_(makeLabel("hint")), legend_(makeLinkParagraph()), plot_(new TimePlot) {
    setProperty("role", "card");
    legend_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    legend_->setFocusPolicy(Qt::TabFocus);
    legend_->setToolTip(tr("Click a series to hide or show it"));
    connect(legend_, &QLabel::linkActivated, this, [this](const QString& link) {
        if (link == "all") {
            listSeries();
        } else {
            toggle(data_.series.at(link.toUInt()).name);
        }
    });

    QToolButton* more = makeMenuButton(
        "more", {}, tr("Export and zoom. Ctrl and the wheel zoom, a drag pans, and a click selects the row."));
    more->menu()->addAction(tr("Export as PNG…"), this, [this] { askAndExport("png"); });
    more->menu()->addAction(tr("Export as CSV…"), this, [this] { askAndExport("csv"); });
    more->menu()->addAction(tr("Show all"), plot_, &TimePlot::showAll);
    header_ = makeRow({title_, unit_, {legend_, 1}, more}, {10, 3, 3, 0}, 6);
    setLayout(makeColumn({header_, {plot_, 1}}, {}, 0));
}

QList<QToolButton*> ChartCard::addTabs(const QStringList& names) {
    for (const QString& name : names) {
        QToolButton* tab = makeToolButton(name, [this] { emit tabChanged(); });
        tab->setProperty("role", "tab");
        tab->setStyleSheet("padding: 2px 8px");
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        tab->setChecked(tabs_.isEmpty());
        header_->insertWidget(header_->count() - 1, tab);
        tabs_ += tab;
    }
    return tabs_;
}

void ChartCard::addTool(QWidget* tool, bool isLast) {
    header_->insertWidget(header_->count() - (isLast ? 0 : 1), tool);
}

int ChartCard::tab() const {
    return static_cast<int>(std::ranges::find_if(tabs_, [](const QToolButton* tab) { return tab->isChecked(); }) -
                            tabs_.begin());
}

void ChartCard::changeEvent(QEvent* event) {
    QFrame::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        setData(data_);
    }
}

void ChartCard::toggle(const std::string& series) {
    if (hidden_.erase(series) == 0) {
        hidden_.insert(series);
    }
    setData(data_);
}

void ChartCard::listSeries() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    for (const app::ChartSeries& series : data_.series) {
        QPixmap swatch(12, 12);
        swatch.fill(hidden_.contains(series.name) ? Qt::transparent : colorOf(series));
        menu->addAction(swatch, toQt(series.name).replace("&", "&&"), this,
                        [this, name = series.name] { toggle(name); });
    }
    menu->popup(legend_->mapToGlobal(legend_->rect().bottomRight()) - QPoint(menu->sizeHint().width(), 0));
}

void ChartCard::putLegendBelow() {
    header_->insertStretch(header_->indexOf(legend_), 1);
    legend_->setAlignment(Qt::AlignCenter);
    legend_->setContentsMargins(10, 0, 10, 4);
    header_->removeWidget(legend_);
    layout()->addWidget(legend_);
    plot_->setWheelNeedsControl(true);
}

void ChartCard::setData(const app::Chart& data) {
    data_ = data;
    title_->setText(toQt(data.title));
    unit_->setText(toQt(data.unit));
    plot_->setAccessibleName(toQt(data.title));
    writeLegend(header_->indexOf(legend_) < 0 && namedInLegend_ == 0);
    app::Chart shown = data;
    std::erase_if(shown.series, [this](const app::ChartSeries& series) { return hidden_.contains(series.name); });
    plot_->plot(std::move(shown));
}

void ChartCard::writeLegend(bool isWhole) {
    constexpr qsizetype mostBesideTitle = 8;
    QStringList entries;
    for (const app::ChartSeries& series : data_.series) {
        const bool off = hidden_.contains(series.name);
        entries +=
            QStringLiteral("<a href='%1' style='text-decoration:none; color:%2'><font color='%3'>%4</font>&nbsp;%5</a>")
                .arg(QString::number(entries.size()), (off ? theme().dimText : theme().text).name(),
                     colorOf(series).name(), off ? "□" : series.legendMark(),
                     toQt(series.name).toHtmlEscaped().replace(' ', "&nbsp;"));
    }
    if (!isWhole && entries.size() > (namedInLegend_ > 0 ? namedInLegend_ + 1 : mostBesideTitle)) {
        const qsizetype named = namedInLegend_ > 0 ? namedInLegend_ : 2;
        const QString rest = tr("%1&nbsp;more…").arg(entries.size() - named);
        entries.resize(named);
        entries += QStringLiteral("<a href='all' style='color:%1'>%2</a>").arg(theme().accent.name(), rest);
    }
    legend_->setText(entries.join("&nbsp;&nbsp; "));
}

void ChartCard::exportTo(const QString& path) {
    QBuffer png;
    const bool asPng = path.endsWith(".png", Qt::CaseInsensitive);
    if (asPng) {
        writeLegend(true);
        layout()->activate();
        grab().save(&png, "PNG");
        setData(data_);
    }
    db::writeFile(path, asPng ? png.data().toStdString() : data_.toCsv());
}

void ChartCard::askAndExport(const QString& suffix) {
    try {
        if (const QString path = askSavePath(this, tr("Export chart"), toQt(data_.title) + "." + suffix);
            !path.isEmpty()) {
            exportTo(path);
        }
    } catch (const db::Error& error) {
        emit failed(describe(error));
    }
}

} // namespace hs::ui
