#pragma once

// Where the registered actions are shown.

namespace hs::ui {

struct Shell;

void fillMenuBar(const Shell& shell);
void fillToolBar(const Shell& shell);

} // namespace hs::ui
