#include "app/workbench/shell/launch.h"

int main(int argc, char** argv) {
    return hs::ui::launch(argc, argv);
}
