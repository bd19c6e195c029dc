#include "app/workbench/panes/settings_form.h"

#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/common/when_shown.h"
#include "app/workbench/forms/cell_form.h"
#include "core/model/rows/settings.h"
#include "db/edit/edits.h"

#include <QLineEdit>

namespace hs::ui {

QWidget* makeSettingsForm(Document& document) {
    auto* form = new CellForm(document, true);
    form->setObjectName("settings");
    auto* filter = new QLineEdit;
    filter->setObjectName("settingsFilter");
    filter->setPlaceholderText(CellForm::tr("Filter the settings: draw, shop, wave, sound…"));
    filter->setClearButtonEnabled(true);
    const auto refresh = [form, filter, &document] {
        const auto table = [&document]() -> const db::Table& { return document.state().table(TableId::Setting); };
        std::vector<CellForm::Field> fields;
        for (const Column& setting : settingsSchema().columns) {
            if (!toQt(setting.name + ' ' + Help::tr(setting.help))
                     .contains(filter->text().trimmed(), Qt::CaseInsensitive)) {
                continue;
            }
            const db::Row* row = db::findSettingRow(table(), setting);
            fields.push_back({toQt(setting.name), &setting,
                              row != nullptr ? toQt(row->cells[table().columnOf(&SettingRow::value)]) : QString(),
                              CellRef{nameOf(TableId::Setting), row != nullptr ? std::optional(row->id) : std::nullopt,
                                      table().columnOf(&SettingRow::value)},
                              [&document, &setting, table](const QString& text) {
                                  document.edit([&] { return db::setSetting(table(), setting, text.toStdString()); });
                              }});
            fields.back().naming = [&setting, table](const std::string& name) {
                return db::setSetting(table(), setting, name);
            };
        }
        form->setFields(std::move(fields));
    };
    QObject::connect(&document, &Document::changed, new WhenShown(*form, refresh), &WhenShown::ask);
    QObject::connect(filter, &QLineEdit::textChanged, form, refresh);
    return makePanel(makeColumn({filter, {form, 1}}, {0, 2, 0, 0}));
}

} // namespace hs::ui
