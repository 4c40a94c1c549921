// A generator's draws.
#pragma once

#include "choices.h"

namespace whywa {

void seed_generator(const std::string& seed);

}  // namespace whywa
