#pragma once

#include "preview/common/art.h"
