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
int report(const QStringList &words);
int compare(const QStringList &words);
int exportTable(const QStringList &words);
int sql(const QStringList &words);
int profile(const QStringList &words);
int raw(const QStringList &words);
int serve(const QStringList &words);
int watch(const QStringList &words);
int split(const QStringList &words);
int convert(const QStringList &words);
int settle(const QStringList &words);
int transferRows(const QStringList &words);
int runRecipe(const QStringList &words);
int dom(const QStringList &words);

} // namespace sluice::cli
