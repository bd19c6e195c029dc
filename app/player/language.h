#pragma once

namespace hs::ui {

enum class Language { System, English, Korean };

/// As the user last chose it.
Language chosenLanguage();
/// Stores the choice. Text that is made from now on is in that language.
void chooseLanguage(Language language);
/// English or Korean.
Language languageInUse();

} // namespace hs::ui
