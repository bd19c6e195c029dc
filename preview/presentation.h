#pragma once

#include "preview/play/presentation.h"
