#pragma once

#include "cut/block.h"

namespace sluice {

/// Gives blocks in input order, to one thread at a time.
class BlockSource {
public:
    virtual ~BlockSource() = default;

    /// False when there are no more.
    virtual bool next(Block &block) = 0;
    /// Where it goes on after the latest block.
    virtual QJsonObject resumePoint() = 0;
    virtual void resume(const QJsonObject &resumePoint) = 0;
};

} // namespace sluice
