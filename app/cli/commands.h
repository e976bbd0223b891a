#pragma once

#include <QStringList>

/// Each takes the words after its name, and gives the exit status.
namespace sluice::cli {

int load(const QStringList &words);
int inspect(const QStringList &words);
int demo(const QStringList &words);
int loads(const QStringList &words);
int remove(const QStringList &words);
int rejects(const QStringList &words);

} // namespace sluice::cli
