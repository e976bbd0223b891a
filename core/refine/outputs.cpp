#include "refine/outputs.h"

#include "base/output_file.h"
#include "refine/nested_output.h"
#include "transfer/transfer.h"

#include <QDir>

namespace sluice {

StepReport stepOf(const RecipeOutput &output)
{
    const bool isFile = output.destination() == TransferOptions::Destination::File;
    QStringList reads = output.rows.tablesRead();
    reads.removeDuplicates();
    return {StepReport::Kind::Output, TransferOptions::shownDestination(output.to, output.format), reads,
            !isFile ? Tr::tr("Transferred block by block.")
            : output.rows.lists.empty()
                ? Tr::tr("Streamed to the file.")
                : Tr::tr("Each table is sorted once by its key, on disk, and merged while it is written.")};
}

void checkOutput(const Recipe &recipe, const QString &database, const RecipeOutput &output)
{
    if (output.destination() == TransferOptions::Destination::Database && databaseAddress(output.to) == database)
        throw Failure(Tr::tr("That is the recipe's own database, where a Gold step makes a table."));
    if (output.destination() == TransferOptions::Destination::Http || isPostgresAddress(output.to))
        return;
    QStringList inUse{database, recipe.path};
    for (const RecipeSource &source : recipe.sources) {
        const QFileInfo named(source.file);
        if (output.to.startsWith(source.file + '/')
            || (QFileInfo(output.to).dir() == named.dir()
                && QDir::match(named.fileName(), QFileInfo(output.to).fileName())))
            throw Failure(Tr::tr("%1 is among the sources, so the next run would load it.").arg(output.to));
        inUse << source.file;
    }
    requireOtherThan(output.to, inUse);
    if (!QFileInfo(QFileInfo(output.to).path()).isWritable() || QFileInfo(output.to).isDir())
        throw Failure(Tr::tr("%1 cannot be written. Does its folder exist?").arg(output.to));
}

QStringList writeOutput(const Recipe &recipe, const QString &database, const RecipeOutput &output, const NestPlan &plan,
                        StepReport &step, Progress &progress)
{
    if (output.destination() == TransferOptions::Destination::File) {
        const OutputTarget target = output.asFile();
        const std::unique_ptr<RecordWriter> writer =
            RecordWriter::create(target, target.canNest() ? "rows" : plan.table);
        const WrittenRows written = writeNested(database, plan, *writer, progress);
        writer->commit();
        step.rows = written.rows;
        QStringList notes;
        for (auto list = written.withoutParent.begin(); list != written.withoutParent.end(); ++list)
            notes << Tr::tr("Rows of %1 that belong to no parent, and so are not in %2: %3.")
                         .arg(list.key(), QFileInfo(output.to).fileName(), formatCount(list.value()));
        return notes;
    }
    QStringList columns;
    for (const TypedColumn &column : plan.columns)
        columns << Database::quoted(column.name);
    TransferOptions options;
    options.from = database;
    options.query = plan.isAbsent ? "SELECT NULL AS " + columns.join(", NULL AS ") + " LIMIT 0"
                                  : "SELECT " + columns.join(", ") + " FROM " + Database::quoted(plan.table);
    options.knownColumns = plan.columns;
    options.to = output.to;
    options.into.name = output.into.isEmpty() ? plan.table : output.into;
    options.format = output.format;
    options.token = qEnvironmentVariable("SLUICE_DESTINATION_TOKEN");
    options.stateFile = QFileInfo(recipe.path).dir().filePath(options.stateFile);
    options.again = true;
    options.replacesRows = output.replacesRows.value_or(false);
    const TransferReport sent = transfer(options, progress);
    step.rows = sent.transferred;
    step.rejected = sent.rejected;
    return sent.rejected > 0 ? QStringList{sent.describe()} : QStringList();
}

} // namespace sluice
