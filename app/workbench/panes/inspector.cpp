#include "app/workbench/panes/inspector.h"

#include "app/editing/source_cells.h"
#include "app/present/figures.h"
#include "app/present/forecast_text.h"
#include "app/present/outlook.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/played_runs.h"
#include "app/workbench/document/rule_counts.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/formulas/precedent_marks.h"
#include "app/workbench/tables/reference_actions.h"
#include "core/game/rules/parts_text.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <QRegularExpression>

#include <algorithm>

namespace hs::ui {
namespace {

/// What a status, a drop or a monster's attack does. Empty for any other row, and for one with an error.
std::string sentenceOf(const GameData& data, const db::Table& table, const db::Row& row) {
    const auto among = [&](TableId id, const auto& rows) {
        return table.name() == id ? findIf(rows, [&](const auto& any) { return any.row == row.id; }) : nullptr;
    };
    if (const StatusRow* status = among(TableId::Status, data.statuses)) {
        return describeStatus(*status);
    }
    if (const DropRow* drop = among(TableId::Drop, data.drops)) {
        return describeDrop(data, *drop);
    }
    const MonsterAttackRow* attack = among(TableId::MonsterAttack, data.monsterAttacks);
    const MonsterRow* monster = attack != nullptr ? data.monsters.find(attack->monster) : nullptr;
    return monster != nullptr ? describeAttack(data, *monster, *attack) : std::string();
}

} // namespace

Inspector::Inspector(Document& document)
    : document_(document), icon_(new QLabel), title_(makeClippedLabel("heading")), facts_(makeLinkParagraph()),
      form_(new CellForm(document, false)), help_(makeParagraph("hint")), origin_(makeLinkParagraph("origin")) {
    title_->setObjectName("inspected");
    facts_->setProperty("role", "hint");
    help_->setAlignment(Qt::AlignTop);
    origin_->setMinimumWidth(1); // A long address must not widen the dock.
    setLayout(
        makeColumn({makeRow({icon_, {title_, 1}}), facts_, {form_, 1}, origin_, help_, makePrecedentLegend(document)},
                   {2, 0, 4, 4}, 4));

    connect(facts_, &QLabel::linkActivated, this, [this](const QString& link) {
        if (link == "all") {
            showUses(document_, {document_.selection().cell().table, document_.selection().cell().row}, this,
                     QCursor::pos());
        } else {
            document_.reveal(CellRef(links_[link.toUInt()]));
        }
    });
    connect(origin_, &QLabel::linkActivated, this, [this] { goToSource(document_, CellRef(traced_)); });
    connect(form_, &CellForm::fieldFocused, this, [this](const QString& name, const Column* column) {
        help_->setText(column != nullptr ? columnHelp(*column) : QString());
        if (const db::Table* table = document_.table(traced_.table)) {
            showOrigin({traced_.table, traced_.row, table->columnNamed(name.toStdString())});
        }
    });
    connect(&document, &Document::edited, this, [this] { viewedCells_.forget(); });
    connect(&document, &Document::changed, this, &Inspector::refresh);
    connect(&document, &Document::selectionChanged, this, &Inspector::refresh);
    // The form is left alone, since a field may be being typed in.
    connect(&document.played(), &PlayedRuns::landed, this, [this] {
        const CellRef& selected = document_.selection().cell();
        if (const db::Row* row = document_.row(selected)) {
            showFacts(*document_.table(selected.table), *row);
        }
    });
    refresh();
}

void Inspector::refresh() {
    const CellRef selected = document_.selection().cell();
    const db::Table* table = document_.table(selected.table);
    const QString tableHelp =
        table != nullptr && table->schema() != nullptr ? toQt(Help::tr(table->schema()->help)) : QString();
    icon_->setVisible(document_.row(selected) != nullptr);
    const bool staysOnField =
        isAncestorOf(window()->focusWidget()) && traced_.row == selected.row && traced_.table == selected.table;
    showOrigin(staysOnField ? traced_ : selected);
    if (document_.row(selected) == nullptr) {
        title_->setText(tr("Nothing selected"));
        facts_->setText(tr("Select a row to see it here as a form."));
        facts_->show();
        help_->setText(tableHelp);
        form_->setFields({});
        return;
    }
    const db::Row& row = *document_.row(selected);
    if (const QPixmap icon = rowIcon(document_, *table, row).pixmap(QSize(22, 22), devicePixelRatioF());
        icon.toImage() != icon_->pixmap().toImage()) { // Setting it lays the whole dock out again.
        icon_->setPixmap(icon);
    }
    title_->setText(rowTitle(*table, row));
    showFacts(*table, row);

    std::vector<CellForm::Field> fields;
    for (const std::size_t c : table->columnOrder()) {
        if (table->applies(row, c) || !row.cells[c].empty() || selected.column == c) {
            fields.push_back(CellForm::fieldOf(document_, {selected.table, row.id, c}, viewedCells_));
        }
    }
    if (db::isViewed(row.id)) { // What the game has comes before what it lacks.
        std::stable_partition(fields.begin(), fields.end(),
                              [](const CellForm::Field& field) { return !field.previewOnly; });
    }
    form_->setFields(std::move(fields));
    if (!isAncestorOf(window()->focusWidget())) {
        const db::TableColumn* column = selected.column < table->columns().size() && selected.column
                                            ? &table->columns()[*selected.column]
                                            : nullptr;
        QString help = column != nullptr && column->declared() != nullptr ? columnHelp(*column->declared()) : tableHelp;
        if (column != nullptr && !table->formulaAt(row, *selected.column).empty()) {
            help = toQt("=" + table->formulaAt(row, *selected.column));
        }
        if (column != nullptr && !row.extra(column->name).note.empty()) {
            help += '\n' + tr("Note: %1").arg(toQt(row.extra(column->name).note).left(300));
        }
        help_->setText(help);
        form_->scrollTo(column != nullptr ? toQt(column->name) : QString());
    }
}

void Inspector::showFacts(const db::Table& table, const db::Row& row) {
    const QString forecast = forecastLine(table.name(), row.id);
    QStringList facts{toQt(sentenceOf(*document_.data(), table, row)).toHtmlEscaped(),
                      forecast.isEmpty() ? usedByLine(table, row) : forecast};
    facts.removeAll(QString());
    facts_->setText(facts.join("<br>"));
    facts_->setVisible(!facts_->text().isEmpty());
}

/// What a viewed cell is made from, and the file that a cell of the game's is in.
void Inspector::showOrigin(const CellRef& cell) {
    traced_ = cell;
    const db::ProjectState& state = document_.state();
    if (const db::Row* row = document_.row(cell); row != nullptr && cell.column >= row->cells.size()) {
        traced_.column.reset(); // The column has just been deleted.
    }
    const std::optional<CellRef> source = app::sourceOf(state, traced_);
    QStringList parts;
    if (source) {
        const db::Trace trace = app::traceAt(state, traced_).value();
        parts +=
            (traced_.column ? toQt(trace.explanation)
                            : tr("The view %1 makes it from a row of %2.").arg(toQt(trace.view), toQt(source->table)))
                .toHtmlEscaped();
        parts += linkTo("source", tr("Go to the source"));
    }
    if (const QString place = toQt(app::placeInSources(state, source.value_or(traced_))); !place.isEmpty()) {
        parts += inColor(place.section('/', -1), theme().dimText);
        origin_->setToolTip(tooltip(place));
    } else {
        origin_->setToolTip({});
    }
    static const QRegularExpression longRowAddress(R"(\S{20}\]\K)");
    origin_->setText(parts.join(' ').replace(longRowAddress, "&#8203;")); // A place where the line may break.
    origin_->setVisible(!parts.isEmpty());
}

QString Inspector::waveLine(const WaveForecast& wave) const {
    const QString needed = toQt(app::figure(wave.dpsNeeded));
    QStringList parts{wave.maxAlive == limits::none
                          ? tr("Lasts %1 s.").arg(wave.forecast.durationSec)
                          : tr("Lasts %1 s, with at most %2 alive.").arg(wave.forecast.durationSec).arg(wave.maxAlive)};
    if (const PlayedSpan* played =
            app::Outlook(wave.forecast, document_.forecasts().played(), wave.row.number).whole()) {
        parts += tr("Needs %1 DPS of %2.").arg(needed, toQt(app::figure(played->availableDps)));
        parts += tr("Played: %1, danger %2.")
                     .arg(toQt(app::durationFigure(played->sec)), toQt(app::dangerFigure(played->danger.mean)));
    } else {
        parts += tr("Needs %1 DPS.").arg(needed);
    }
    return parts.join(' ');
}

QString Inspector::forecastLine(const std::string& table, RowId row) const {
    for (const WaveForecast& wave : document_.forecasts().waves()) {
        if (table == TableId::Wave && wave.row.row == row) {
            return waveLine(wave);
        }
    }
    const Forecast* forecast = document_.forecasts().stage();
    for (std::size_t i = 0; forecast != nullptr && i < forecast->rules.size(); ++i) {
        const ForecastRule& r = forecast->rules[i];
        if (r.rule.row != row || table != r.rule.table()) {
            continue;
        }
        const QString count = shortCount(r, document_.forecasts().played());
        if (refills(r.rule) && r.lastSec) {
            return tr("Spawns %1, as it refills the field.").arg(count);
        }
        const QString limit = toQt(app::limitText(r));
        return r.lastSec ? tr("Spawns %1, the last at %2. Limited by %3.").arg(count, clockText(*r.lastSec), limit)
                         : tr("Spawns nothing. Limited by %1.").arg(limit);
    }
    return {};
}

QString Inspector::usedByLine(const db::Table& table, const db::Row& row) {
    constexpr std::size_t mostLinks = 4;
    std::vector<db::Use> uses = table.hasUniqueKey() ? db::findUses(document_.state(), {table.name(), table.keyOf(row)})
                                                     : std::vector<db::Use>();
    const std::size_t total = uses.size();
    uses.resize(std::min(total, mostLinks));
    links_.clear();
    QStringList shown;
    for (QString title : useTitles(document_, uses)) {
        if (const QString rest = title.section(", ", 1); table.name() == TableId::Stage && !rest.isEmpty()) {
            title = title.startsWith("Wave ")         ? tr("Wave %1").arg(rest)
                    : title.startsWith("StageQuota ") ? tr("Quota %1").arg(rest)
                                                      : rest;
        }
        shown += QStringLiteral("<a href='%1' style='color:%2'>%3</a>")
                     .arg(QString::number(links_.size()), theme().accent.name(), title.toHtmlEscaped());
        links_.push_back(cellOf(document_, uses[links_.size()]));
    }
    if (total > mostLinks) {
        shown +=
            QStringLiteral("<a href='all' style='color:%1'>%2</a>").arg(theme().accent.name(), tr("all %1").arg(total));
    }
    return shown.isEmpty() ? QString() : tr("Used by: %1").arg(shown.join(" · "));
}

} // namespace hs::ui
