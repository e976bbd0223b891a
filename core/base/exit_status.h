#pragma once

namespace sluice {

enum ExitStatus { Success = 0, Failed = 1, WrongUsage = 2, DoneWithRejects = 3 };

} // namespace sluice
