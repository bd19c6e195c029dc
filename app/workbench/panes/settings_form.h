#pragma once

#include "app/workbench/common/qt_fwd.h"

namespace hs::ui {

class Document;

/// Every setting, whether or not the Setting table has a row for it.
QWidget* makeSettingsForm(Document& document);

} // namespace hs::ui
