<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>sluice</name>
    <message>
        <source>entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reject larger records (default: %1).</source>
        <translation>Größere Datensätze abweisen (Standard: %1).</translation>
    </message>
    <message>
        <source>Reject records that nest deeper (default: %1).</source>
        <translation>Tiefer verschachtelte Datensätze abweisen (Standard: %1).</translation>
    </message>
    <message>
        <source>Reject records whose entities expand further (default: %1).</source>
        <translation>Datensätze abweisen, deren Entitäten stärker expandieren (Standard: %1).</translation>
    </message>
    <message>
        <source>Open archives inside archives this deep (default: %1).</source>
        <translation>Archive in Archiven bis zu dieser Tiefe öffnen (Standard: %1).</translation>
    </message>
    <message>
        <source>Refuse a source with more different paths (default: %1).</source>
        <translation>Quellen mit mehr verschiedenen Pfaden ablehnen (Standard: %1).</translation>
    </message>
    <message>
        <source>Refuse a source that needs more tables (default: %1).</source>
        <translation>Quellen ablehnen, die mehr Tabellen benötigen (Standard: %1).</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Another program has made a file of this name meanwhile. It was left as it is.</source>
        <translation>Ein anderes Programm hat inzwischen eine Datei dieses Namens angelegt. Sie bleibt unverändert.</translation>
    </message>
    <message>
        <source>That is the database or the source. Choose another name.</source>
        <translation>Das ist die Datenbank oder die Quelle. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The folder cannot be opened: %1.</source>
        <translation>Der Ordner kann nicht geöffnet werden: %1.</translation>
    </message>
    <message>
        <source>The folder cannot be created, or is read-only.</source>
        <translation>Der Ordner kann nicht angelegt werden oder ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <translation>Das System meldet: %1.</translation>
    </message>
    <message>
        <source>The file cannot be moved to %1: %2.</source>
        <translation>Die Datei kann nicht nach %1 verschoben werden: %2.</translation>
    </message>
    <message>
        <source>A temporary file in %1 cannot be used: %2. Set TMPDIR to a folder with room.</source>
        <translation>Eine temporäre Datei in %1 ist nicht nutzbar: %2. Setzen Sie TMPDIR auf einen Ordner mit freiem Platz.</translation>
    </message>
    <message numerus="yes">
        <source>%1 row(s)</source>
        <translation>
            <numerusform>%1 Zeile</numerusform>
            <numerusform>%1 Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 record(s)</source>
        <translation>
            <numerusform>%1 Datensatz</numerusform>
            <numerusform>%1 Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei kann nicht geöffnet werden: %1.</translation>
    </message>
    <message>
        <source>It is too large to be a file of settings.</source>
        <translation>Die Datei ist zu groß für eine Einstellungsdatei.</translation>
    </message>
    <message>
        <source>It has bytes that are not UTF-8. Save it in that encoding.</source>
        <translation>Die Datei enthält Bytes, die kein UTF-8 sind. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>A second document begins here. Take out the --- before it.</source>
        <translation>Hier beginnt ein zweites Dokument. Entfernen Sie das --- davor.</translation>
    </message>
    <message>
        <source>It is not valid YAML: %1.</source>
        <translation>Das ist kein gültiges YAML: %1.</translation>
    </message>
    <message>
        <source>One value is expected here.</source>
        <translation>Hier wird ein einzelner Wert erwartet.</translation>
    </message>
    <message>
        <source>A variable of the environment is written ${NAME}.</source>
        <translation>Eine Umgebungsvariable wird ${NAME} geschrieben.</translation>
    </message>
    <message>
        <source>The environment variable %1 is not set.</source>
        <translation>Die Umgebungsvariable %1 ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>Der Wert ist leer.</translation>
    </message>
    <message>
        <source>Keys are expected here, of these: %1.</source>
        <translation>Hier werden Schlüssel erwartet. Möglich sind: %1.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known. Here it can be: %2.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. Hier möglich: %2.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; stands twice.</source>
        <translation>Der Schlüssel „%1“ kommt doppelt vor.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; has no value.</source>
        <translation>Der Schlüssel „%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>true or false is expected here.</source>
        <translation>Hier wird true oder false erwartet.</translation>
    </message>
    <message>
        <source>A size such as 50MB is expected here, up to %1.</source>
        <translation>Hier wird eine Größe wie 50MB erwartet, höchstens %1.</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is expected here.</source>
        <translation>Hier wird eine ganze Zahl von %1 bis %2 erwartet.</translation>
    </message>
    <message>
        <source>Names are expected here, each with a colon after it.</source>
        <translation>Hier werden Namen erwartet, jeder mit einem Doppelpunkt dahinter.</translation>
    </message>
    <message>
        <source>One of these is expected here: %1.</source>
        <translation>Hier wird einer dieser Werte erwartet: %1.</translation>
    </message>
    <message>
        <source>Sluice adds this column.</source>
        <translation>Diese Spalte fügt Sluice hinzu.</translation>
    </message>
    <message>
        <source>The _id of the row in %1.</source>
        <translation>Die _id der Zeile in %1.</translation>
    </message>
    <message>
        <source>A recipe has made this table.</source>
        <translation>Diese Tabelle stammt aus einem Rezept.</translation>
    </message>
    <message>
        <source>Here every value is kept as it was written.</source>
        <translation>Hier bleibt jeder Wert so, wie er geschrieben wurde.</translation>
    </message>
    <message>
        <source>You have said that it is text.</source>
        <translation>Sie haben die Spalte als Text festgelegt.</translation>
    </message>
    <message>
        <source>Every value can be read as: %1.</source>
        <translation>Jeder Wert lässt sich so lesen: %1.</translation>
    </message>
    <message>
        <source>It has only empty values.</source>
        <translation>Die Spalte enthält nur leere Werte.</translation>
    </message>
    <message>
        <source>It was kept as text by the value &quot;%1&quot;.</source>
        <translation>Die Spalte blieb wegen des Werts „%1“ Text.</translation>
    </message>
    <message>
        <source>Every value is a whole number.</source>
        <translation>Jeder Wert ist eine ganze Zahl.</translation>
    </message>
    <message>
        <source>Every value is a number. Most decimal places: %1.</source>
        <translation>Jeder Wert ist eine Zahl. Nachkommastellen: höchstens %1.</translation>
    </message>
    <message>
        <source>Every value is true or false.</source>
        <translation>Jeder Wert ist true oder false.</translation>
    </message>
    <message>
        <source>Every value is a date.</source>
        <translation>Jeder Wert ist ein Datum.</translation>
    </message>
    <message>
        <source>Every value is a date with a time.</source>
        <translation>Jeder Wert ist ein Datum mit Uhrzeit.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Length in characters</source>
        <translation>Länge in Zeichen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 of rows (%2)</source>
        <translation>%1 der Zeilen (%2)</translation>
    </message>
    <message>
        <source>In a sample of %1 rows</source>
        <translation>In einer Stichprobe von %1 Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>In all %1 row(s)</source>
        <translation>
            <numerusform>In %1 Zeile</numerusform>
            <numerusform>In allen %1 Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, no value repeats.</source>
        <translation>%1 wiederholt sich kein Wert.</translation>
    </message>
    <message numerus="yes">
        <source>%1, there are %2 different value(s).</source>
        <translation>
            <numerusform>%1 gibt es nur %2 Wert.</numerusform>
            <numerusform>%1 gibt es %2 verschiedene Werte.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, so it cannot be added. Leave it out with WHERE, or convert it</source>
        <translation>„%1“ ist keine Zahl und lässt sich nicht addieren. Schließen Sie den Wert mit WHERE aus oder wandeln Sie ihn um</translation>
    </message>
    <message>
        <source>%1 holds numbers, and &quot;%2&quot; is not one. Write it as in 1234.5, with no commas.</source>
        <translation>%1 enthält Zahlen, und „%2“ ist keine. Schreiben Sie Zahlen wie 1234.5, ohne Kommas.</translation>
    </message>
    <message>
        <source>%1 holds dates. Write &quot;%2&quot; as in 2025-12-31, 2025-12 or 2025.</source>
        <translation>%1 enthält Datumswerte. Schreiben Sie „%2“ in der Form 2025-12-31, 2025-12 oder 2025.</translation>
    </message>
    <message>
        <source>%1 holds true and false, and &quot;%2&quot; is neither.</source>
        <translation>%1 enthält true und false, und „%2“ ist keins von beiden.</translation>
    </message>
    <message>
        <source>That would change the database, and changes are not allowed.</source>
        <translation>Das würde die Datenbank ändern, und Änderungen sind nicht erlaubt.</translation>
    </message>
    <message>
        <source>Sluice keeps %1, so it cannot be changed. Copy it to a table of your own.</source>
        <translation>%1 wird von Sluice verwaltet und kann nicht geändert werden. Kopieren Sie die Daten in eine eigene Tabelle.</translation>
    </message>
    <message>
        <source>On PostgreSQL all the statements are one transaction already. Leave out BEGIN and COMMIT.</source>
        <translation>In PostgreSQL bilden alle Anweisungen bereits eine Transaktion. Lassen Sie BEGIN und COMMIT weg.</translation>
    </message>
    <message>
        <source>There is no statement to run.</source>
        <translation>Es gibt keine Anweisung zum Ausführen.</translation>
    </message>
    <message>
        <source>COPY needs psql. Use a load or an export here.</source>
        <translation>COPY benötigt psql. Verwenden Sie hier einen Import oder Export.</translation>
    </message>
    <message>
        <source>Its other fields are in the table %1.</source>
        <translation>Die übrigen Felder stehen in der Tabelle %1.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. It has %3.</source>
        <translation>%1 hat keine Spalte „%2“. Vorhanden: %3.</translation>
    </message>
    <message>
        <source>%1 is a table of Gold. Read it with sql or export.</source>
        <translation>%1 ist eine Gold-Tabelle. Lesen Sie sie mit sql oder export.</translation>
    </message>
    <message>
        <source>No load has made a table yet.</source>
        <translation>Noch kein Import hat eine Tabelle angelegt.</translation>
    </message>
    <message>
        <source>No load has made a table &quot;%1&quot;. There are %2.</source>
        <translation>Kein Import hat eine Tabelle „%1“ angelegt. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>The transaction has no COMMIT, so it was rolled back.</source>
        <translation>Die Transaktion hat kein COMMIT und wurde daher zurückgerollt.</translation>
    </message>
    <message>
        <source>Only one of the statements can give rows for a file.</source>
        <translation>Nur eine der Anweisungen kann Zeilen für eine Datei liefern.</translation>
    </message>
    <message>
        <source>None of the chunk files that this manifest lists is beside it.</source>
        <translation>Keine der Teildateien, die dieses Manifest aufführt, liegt im selben Ordner.</translation>
    </message>
    <message>
        <source>The chunk file %1 holds more records than were written to it.</source>
        <translation>Die Teildatei %1 enthält mehr Datensätze, als hineingeschrieben wurden.</translation>
    </message>
    <message>
        <source>The chunk file %1 is missing, or no longer holds this record.</source>
        <translation>Die Teildatei %1 fehlt oder enthält diesen Datensatz nicht mehr.</translation>
    </message>
    <message>
        <source>Another program is writing files of the same names.</source>
        <translation>Ein anderes Programm schreibt gerade Dateien mit denselben Namen.</translation>
    </message>
    <message>
        <source>The manifest of the chunks is damaged or incomplete. Split their source again.</source>
        <translation>Das Manifest der Teildateien ist beschädigt oder unvollständig. Teilen Sie deren Quelle erneut auf.</translation>
    </message>
    <message>
        <source>A newer Sluice wrote these chunks.</source>
        <translation>Diese Teildateien stammen von einer neueren Sluice-Version.</translation>
    </message>
    <message>
        <source>The records have a field &quot;%1&quot; already. Give the new one another name with AS.</source>
        <translation>Die Datensätze haben bereits ein Feld „%1“. Geben Sie dem neuen mit AS einen anderen Namen.</translation>
    </message>
    <message>
        <source>The output cannot go into the folder that is being read.</source>
        <translation>Die Ausgabe kann nicht in dem Ordner liegen, der gelesen wird.</translation>
    </message>
    <message>
        <source>streams</source>
        <translation>streamt</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>lagert aus</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Only a few blocks of whole records are held.</source>
        <translation>Nur wenige Blöcke ganzer Datensätze liegen im Speicher.</translation>
    </message>
    <message>
        <source>SQLite tests each record as it passes, and stores none.</source>
        <translation>SQLite prüft jeden Datensatz im Durchlauf und speichert keinen.</translation>
    </message>
    <message>
        <source>The last record may belong to any group, so SQLite sorts the keys on disk.</source>
        <translation>Der letzte Datensatz kann zu jeder Gruppe gehören, daher sortiert SQLite die Schlüssel auf dem Datenträger.</translation>
    </message>
    <message>
        <source>runs in the database</source>
        <translation>läuft in der Datenbank</translation>
    </message>
    <message>
        <source>SQLite&apos;s aggregates must see all records of a group before they give its row.</source>
        <translation>Die Aggregate von SQLite brauchen alle Datensätze einer Gruppe, bevor sie deren Zeile liefern.</translation>
    </message>
    <message>
        <source>SQLite computes each row from one record.</source>
        <translation>SQLite berechnet jede Zeile aus einem Datensatz.</translation>
    </message>
    <message>
        <source>A new row passes at once, and is remembered in an index on disk.</source>
        <translation>Eine neue Zeile geht sofort durch und wird in einem Index auf dem Datenträger vermerkt.</translation>
    </message>
    <message>
        <source>The last record may sort first, so SQLite sorts runs on disk and merges them.</source>
        <translation>Der letzte Datensatz kann an den Anfang gehören, daher sortiert SQLite Abschnitte auf dem Datenträger und führt sie zusammen.</translation>
    </message>
    <message>
        <source>The step before it still has to read everything.</source>
        <translation>Der Schritt davor muss trotzdem alles lesen.</translation>
    </message>
    <message>
        <source>Reading stops once there are enough rows.</source>
        <translation>Das Lesen endet, sobald genug Zeilen vorliegen.</translation>
    </message>
    <message>
        <source>Find the columns</source>
        <translation>Spalten ermitteln</translation>
    </message>
    <message>
        <source>The last record may have a new field, so rows wait on disk for the header. With --select they need not.</source>
        <translation>Der letzte Datensatz kann ein neues Feld haben, daher warten die Zeilen auf dem Datenträger auf die Kopfzeile. Mit --select entfällt das.</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>A workbook is a ZIP, which is packed from disk at the end.</source>
        <translation>Eine Arbeitsmappe ist ein ZIP-Archiv, das am Ende vom Datenträger gepackt wird.</translation>
    </message>
    <message>
        <source>Each row goes out as it comes.</source>
        <translation>Jede Zeile wird sofort ausgegeben.</translation>
    </message>
    <message>
        <source>a semicolon is out of place</source>
        <translation>ein Semikolon steht an falscher Stelle</translation>
    </message>
    <message>
        <source>A field inside another is written %1.</source>
        <translation>Ein Feld innerhalb eines anderen wird %1 geschrieben.</translation>
    </message>
    <message>
        <source>The SQL is wrong: %1. A name with spaces, or one such as &quot;order&quot;, needs double quotes.</source>
        <translation>Das SQL ist fehlerhaft: %1. Namen mit Leerzeichen oder solche wie &quot;order&quot; brauchen doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>Whole records have no numbered columns. Name the field to sort or group by.</source>
        <translation>Ganze Datensätze haben keine nummerierten Spalten. Nennen Sie das Feld, nach dem sortiert oder gruppiert wird.</translation>
    </message>
    <message>
        <source>Some values that were compared with a number are not plain numbers, such as n/a or 1,5. They count as greater than any.</source>
        <translation>Einige mit einer Zahl verglichene Werte sind keine reinen Zahlen, etwa n/a oder 1,5. Sie gelten als größer als jede Zahl.</translation>
    </message>
    <message>
        <source>Records of several kinds were written together: %1. --record picks one.</source>
        <translation>Datensätze mehrerer Arten wurden zusammen geschrieben: %1. --record wählt eine Art aus.</translation>
    </message>
    <message>
        <source>Values that stand outside the records were not written. A load keeps those too.</source>
        <translation>Werte außerhalb der Datensätze wurden nicht geschrieben. Ein Import behält auch diese.</translation>
    </message>
    <message>
        <source>The records stream by once, so a subquery cannot read them again. Load them, and use sql.</source>
        <translation>Die Datensätze laufen nur einmal durch, eine Unterabfrage kann sie also nicht erneut lesen. Laden Sie sie und verwenden Sie sql.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken for the field %2, but a later record has one of just that name. Write %2 or %3.</source>
        <translation>„%1“ wurde als das Feld %2 verstanden, aber ein späterer Datensatz hat eines mit genau diesem Namen. Schreiben Sie %2 oder %3.</translation>
    </message>
    <message>
        <source>No record that was read has a value &quot;%1&quot;.</source>
        <translation>Kein gelesener Datensatz hat einen Wert „%1“.</translation>
    </message>
    <message>
        <source>Where %1 is a list, it is one value in JSON. json_each(%2) gives its members.</source>
        <translation>Wo %1 eine Liste ist, bildet sie einen einzigen JSON-Wert. json_each(%2) liefert ihre Elemente.</translation>
    </message>
    <message>
        <source>SQL cannot tell %1 from %2, and both stood for the first. The second is %3.</source>
        <translation>SQL kann %1 nicht von %2 unterscheiden; beide standen für das erste Feld. Das zweite heißt %3.</translation>
    </message>
    <message>
        <source>No record has a value &quot;%1&quot;. There are %2. Text in SQL stands in &apos;single quotes&apos;.</source>
        <translation>Kein Datensatz hat einen Wert „%1“. Vorhanden: %2. Text steht in SQL in &apos;einfachen Anführungszeichen&apos;.</translation>
    </message>
    <message>
        <source>In %1, line %2 was taken for the header, and this for a title: &quot;%3&quot;.</source>
        <translation>In %1 wurde Zeile %2 als Kopfzeile verwendet und dies als Titel: „%3“.</translation>
    </message>
    <message>
        <source>In %1, line %2 was taken for the header, though it does not look like one.</source>
        <translation>In %1 wurde Zeile %2 als Kopfzeile verwendet, obwohl sie nicht danach aussieht.</translation>
    </message>
    <message>
        <source>--header-line or --no-header says otherwise.</source>
        <translation>Mit --header-line oder --no-header lässt sich das ändern.</translation>
    </message>
    <message>
        <source>Above its header: %1</source>
        <translation>Über der Kopfzeile: %1</translation>
    </message>
    <message>
        <source>A quote opens a field, and none closes it. A quote inside a field is written twice.</source>
        <translation>Ein Anführungszeichen öffnet ein Feld, aber keines schließt es. Innerhalb eines Felds werden Anführungszeichen verdoppelt.</translation>
    </message>
    <message>
        <source>The row has more fields than the %1 of its header. A value with the separator in it needs quotes.</source>
        <translation>Die Zeile hat mehr Felder als die Kopfzeile (%1). Ein Wert, der das Trennzeichen enthält, braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>The file has no header: it is empty.</source>
        <translation>Die Datei hat keine Kopfzeile: Sie ist leer.</translation>
    </message>
    <message>
        <source>No line ends in the first megabyte, so it has no header.</source>
        <translation>Im ersten Megabyte endet keine Zeile, daher gibt es keine Kopfzeile.</translation>
    </message>
    <message>
        <source>The entry is shorter than when its load began.</source>
        <translation>Der Eintrag ist kürzer als zu Beginn seines Imports.</translation>
    </message>
    <message>
        <source>The record is larger than the limit of %1 (--max-record-size).</source>
        <translation>Der Datensatz überschreitet das Limit von %1 (--max-record-size).</translation>
    </message>
    <message>
        <source>It has a NUL character, which no text may hold.</source>
        <translation>Die Daten enthalten ein NUL-Zeichen, das in keinem Text stehen darf.</translation>
    </message>
    <message>
        <source>It has bytes that are not in the document&apos;s encoding.</source>
        <translation>Der Text enthält Bytes, die nicht zur Kodierung des Dokuments passen.</translation>
    </message>
    <message>
        <source>The separator is one ASCII character other than a quote, or the word tab.</source>
        <translation>Das Trennzeichen ist ein einzelnes ASCII-Zeichen (kein Anführungszeichen) oder das Wort tab.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known. iconv -l lists those that are.</source>
        <translation>Die Kodierung „%1“ ist unbekannt. iconv -l listet die bekannten auf.</translation>
    </message>
    <message>
        <source>It has bytes that are not UTF-8, so it was probably saved in another encoding. Name that with --encoding, such as windows-1252.</source>
        <translation>Der Text enthält Bytes, die kein UTF-8 sind, und wurde wohl in einer anderen Kodierung gespeichert. Geben Sie diese mit --encoding an, z. B. windows-1252.</translation>
    </message>
    <message>
        <source>The demo&apos;s database has other loads too. Move it away first.</source>
        <translation>Die Datenbank der Demo enthält auch andere Importe. Verschieben Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The demo needs %1 of free disk space here. Choose a smaller size.</source>
        <translation>Die Demo benötigt hier %1 freien Platz auf dem Datenträger. Wählen Sie eine kleinere Größe.</translation>
    </message>
    <message>
        <source>A whole-document parse gives up on it, because it is not well-formed.</source>
        <translation>Der DOM-Parser bricht ab, weil das Dokument nicht wohlgeformt ist.</translation>
    </message>
    <message>
        <source>The program sluice-cli, which runs the comparison, is neither beside Sluice nor on the PATH.</source>
        <translation>Das Programm sluice-cli, das den Vergleich ausführt, liegt weder neben Sluice noch im PATH.</translation>
    </message>
    <message>
        <source>The whole-document parse ended early. %1</source>
        <translation>Der DOM-Parser wurde vorzeitig beendet. %1</translation>
    </message>
    <message>
        <source>✓ Passed</source>
        <translation>✓ Bestanden</translation>
    </message>
    <message>
        <source>✗ Failed</source>
        <translation>✗ Nicht bestanden</translation>
    </message>
    <message>
        <source>Correct the text under each marker, save this file as UTF-8, and load it into the same database.
     Keep the marker lines. To settle a reject without loading anything, put a comment in place of its text.</source>
        <translation>Korrigieren Sie den Text unter jeder Markierung, speichern Sie diese Datei als UTF-8 und laden Sie sie
     in dieselbe Datenbank. Behalten Sie die Markierungszeilen bei. Um eine Abweisung zu erledigen, ohne
     etwas zu laden, ersetzen Sie ihren Text durch einen Kommentar.</translation>
    </message>
    <message>
        <source>Only the start of its text is here.</source>
        <translation>Hier steht nur der Anfang des Texts.</translation>
    </message>
    <message>
        <source>These are the rejects of a load that is not in this database, or is not finished.</source>
        <translation>Dies sind die Abweisungen eines Imports, der nicht in dieser Datenbank liegt oder nicht abgeschlossen ist.</translation>
    </message>
    <message>
        <source>It is resolved already.</source>
        <translation>Die Abweisung ist bereits erledigt.</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>Es ist kein Text vorhanden.</translation>
    </message>
    <message>
        <source>The load cannot resume, because other entries open now than before. Give the same password and limits, or use --again.</source>
        <translation>Der Import kann nicht fortgesetzt werden, weil sich jetzt andere Einträge öffnen lassen als zuvor. Geben Sie dasselbe Passwort und dieselben Limits an oder verwenden Sie --again.</translation>
    </message>
    <message>
        <source>The load cannot resume. %1</source>
        <translation>Der Import kann nicht fortgesetzt werden. %1</translation>
    </message>
    <message>
        <source>There is not enough memory. --max-record-size bounds what a record may take.</source>
        <translation>Der Speicher reicht nicht aus. --max-record-size begrenzt, wie viel ein Datensatz belegen darf.</translation>
    </message>
    <message>
        <source>The source and the database are the same file.</source>
        <translation>Quelle und Datenbank sind dieselbe Datei.</translation>
    </message>
    <message>
        <source>Only an archive in a file can be loaded in parts.</source>
        <translation>Nur ein Archiv, das als Datei vorliegt, kann in Teilen geladen werden.</translation>
    </message>
    <message>
        <source>The corrections went with the earlier load. They are saved in %1: load that file to make them again.</source>
        <translation>Die Korrekturen wurden mit dem früheren Import entfernt. Sie sind in %1 gesichert: Laden Sie diese Datei, um sie erneut anzuwenden.</translation>
    </message>
    <message>
        <source>Load %1 has appended these records to %2, and Sluice never takes rows out of your table. Delete them there, remove that load, and load again.</source>
        <translation>Import %1 hat diese Datensätze an %2 angehängt, und Sluice entfernt nie Zeilen aus Ihrer Tabelle. Löschen Sie sie dort, entfernen Sie jenen Import und laden Sie erneut.</translation>
    </message>
    <message>
        <source>Some chunk files were missing. A load of their source takes the place of this one.</source>
        <translation>Einige Teildateien fehlten. Ein Import ihrer Quelle ersetzt diesen Import.</translation>
    </message>
    <message>
        <source>It replaces load %1.</source>
        <translation>Dieser Import ersetzt Import %1.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Checking for an earlier load</source>
        <translation>Suche nach früherem Import</translation>
    </message>
    <message>
        <source>Waiting for another load into this database</source>
        <translation>Warten auf einen anderen Import in diese Datenbank</translation>
    </message>
    <message>
        <source>Waiting for another program to release the database</source>
        <translation>Warten, bis ein anderes Programm die Datenbank freigibt</translation>
    </message>
    <message>
        <source>Waiting for the server to come back</source>
        <translation>Warten, bis der Server wieder erreichbar ist</translation>
    </message>
    <message>
        <source>Finding where the load stopped</source>
        <translation>Suche nach der Abbruchstelle</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Aufteilen</translation>
    </message>
    <message>
        <source>Moving the files</source>
        <translation>Verschieben der Dateien</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>A source is a file or folder. A database is read with transfer.</source>
        <translation>Eine Quelle ist eine Datei oder ein Ordner. Datenbanken werden mit transfer gelesen.</translation>
    </message>
    <message>
        <source>The schema cannot be opened: %1.</source>
        <translation>Das Schema kann nicht geöffnet werden: %1.</translation>
    </message>
    <message>
        <source>Load %1 has the same content, with other options. Use --again to replace it.</source>
        <translation>Import %1 hat denselben Inhalt, aber andere Optionen. Mit --again ersetzen Sie ihn.</translation>
    </message>
    <message>
        <source>Already loaded, as load %1 from %2. Nothing was added; --again replaces that load.</source>
        <translation>Bereits geladen, als Import %1 aus %2. Es wurde nichts hinzugefügt; --again ersetzt jenen Import.</translation>
    </message>
    <message>
        <source>The problems are those of that load. A new password, limit or schema needs --again.</source>
        <translation>Die Probleme stammen aus jenem Import. Für ein neues Passwort, Limit oder Schema ist --again nötig.</translation>
    </message>
    <message>
        <source>Already loaded, as a part of load %1 from %2.</source>
        <translation>Bereits geladen, als Teil von Import %1 aus %2.</translation>
    </message>
    <message>
        <source>%1 --again replaces only a whole load: use it on that folder.</source>
        <translation>%1 --again ersetzt nur ganze Importe: Wenden Sie es auf jenen Ordner an.</translation>
    </message>
    <message>
        <source>%1 Nothing was added.</source>
        <translation>%1 Es wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>Load %1 has the same content, in another number of parts. Give that number, or remove its loads.</source>
        <translation>Import %1 hat denselben Inhalt, aber eine andere Anzahl von Teilen. Geben Sie diese Anzahl an oder entfernen Sie die zugehörigen Importe.</translation>
    </message>
    <message>
        <source>Load %1 began on the same content with other options. Give those to resume it, or use --again to start over.</source>
        <translation>Import %1 wurde mit demselben Inhalt und anderen Optionen begonnen. Geben Sie diese an, um ihn fortzusetzen, oder beginnen Sie mit --again von vorn.</translation>
    </message>
    <message>
        <source>Resumed after record %1.</source>
        <translation>Nach Datensatz %1 fortgesetzt.</translation>
    </message>
    <message>
        <source>Rejects of load %1 that are now resolved: %2.</source>
        <translation>Jetzt erledigte Abweisungen von Import %1: %2.</translation>
    </message>
    <message>
        <source>Skipped %1. %2</source>
        <translation>%1 übersprungen. %2</translation>
    </message>
    <message>
        <source>Skipped %1 more, which sluice_entries lists.</source>
        <translation>Außerdem übersprungen: %1, aufgeführt in sluice_entries.</translation>
    </message>
    <message>
        <source>%1 has more fields than a table can have columns. The rest are in %2, by name.</source>
        <translation>%1 hat mehr Felder, als eine Tabelle Spalten haben kann. Die übrigen stehen mit ihrem Namen in %2.</translation>
    </message>
    <message>
        <source>%1.%2 stays text. %3 Settle it in the window, or with %4.</source>
        <translation>%1.%2 bleibt Text. %3 Legen Sie die Lesart im Fenster fest oder mit %4.</translation>
    </message>
    <message>
        <source>More columns stay text for such reasons: %1.</source>
        <translation>Weitere Spalten, die aus solchen Gründen Text bleiben: %1.</translation>
    </message>
    <message>
        <source>Left out %1, as asked.</source>
        <translation>%1 wurde wie gewünscht ausgelassen.</translation>
    </message>
    <message>
        <source>Nothing is at %1, so nothing was left out.</source>
        <translation>Unter %1 steht nichts, daher wurde nichts ausgelassen.</translation>
    </message>
    <message>
        <source>No record is at %1.</source>
        <translation>Unter %1 steht kein Datensatz.</translation>
    </message>
    <message>
        <source>Load %1 is still running.</source>
        <translation>Import %1 läuft noch.</translation>
    </message>
    <message>
        <source>Run the recipe again: Gold still counts those rows, and Silver lacks any that they had replaced.</source>
        <translation>Führen Sie das Rezept erneut aus: Gold zählt diese Zeilen noch mit, und in Silver fehlen die von ihnen ersetzten.</translation>
    </message>
    <message>
        <source>The rows that it appended to %1 are still there.</source>
        <translation>Die Zeilen, die der Import an %1 angehängt hat, sind noch vorhanden.</translation>
    </message>
    <message>
        <source>Not all values of %1.%2 can be read that way. Nothing was changed.</source>
        <translation>Nicht alle Werte von %1.%2 lassen sich so lesen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Load %1 is not finished. Resume it first.</source>
        <translation>Import %1 ist nicht abgeschlossen. Setzen Sie ihn zuerst fort.</translation>
    </message>
    <message>
        <source>Correction of reject %1</source>
        <translation>Korrektur von Abweisung %1</translation>
    </message>
    <message>
        <source>The report does not match its schema: %1</source>
        <translation>Der Bericht entspricht nicht seinem Schema: %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eins von %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>nach Muster %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>items: %1</source>
        <translation>Elemente: %1</translation>
    </message>
    <message>
        <source>required properties</source>
        <translation>erforderliche Eigenschaften</translation>
    </message>
    <message>
        <source>all are there</source>
        <translation>alle vorhanden</translation>
    </message>
    <message>
        <source>Fingerprint the file</source>
        <translation>Fingerabdruck bilden</translation>
    </message>
    <message>
        <source>Unpack and decode</source>
        <translation>Entpacken, dekodieren</translation>
    </message>
    <message>
        <source>Find the records</source>
        <translation>Datensätze finden</translation>
    </message>
    <message>
        <source>Parse and type</source>
        <translation>Parsen, typisieren</translation>
    </message>
    <message>
        <source>Write rows</source>
        <translation>Zeilen schreiben</translation>
    </message>
    <message>
        <source>Commit to disk</source>
        <translation>Festschreiben</translation>
    </message>
    <message>
        <source>Some chunks of the earlier split were edited or gone. Those that were edited are still there, and would load as documents of their own.</source>
        <translation>Einige Teildateien der früheren Aufteilung wurden bearbeitet oder fehlten. Die bearbeiteten sind noch vorhanden und würden als eigene Dokumente geladen.</translation>
    </message>
    <message>
        <source>The chunks cannot go into the folder that is being split.</source>
        <translation>Die Teildateien können nicht in dem Ordner liegen, der aufgeteilt wird.</translation>
    </message>
    <message>
        <source>Only XML can be split. convert writes CSV and JSON in other formats.</source>
        <translation>Nur XML lässt sich aufteilen. convert schreibt CSV und JSON in andere Formate.</translation>
    </message>
    <message>
        <source>Only XML is split. The records of CSV and JSON files are in the manifest.</source>
        <translation>Nur XML wird aufgeteilt. Die Datensätze von CSV- und JSON-Dateien stehen im Manifest.</translation>
    </message>
    <message>
        <source>Split into %1 in %2. Files: %3. Found %4 = %5 written + %6 rejected.</source>
        <translation>In %2 aufgeteilt, Ziel: %1. Dateien: %3. %4 gefunden = %5 geschrieben + %6 abgewiesen.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Quelle ist leer.</translation>
    </message>
    <message>
        <source>It holds no XML, CSV or JSON file.</source>
        <translation>Die Quelle enthält keine XML-, CSV- oder JSON-Datei.</translation>
    </message>
    <message>
        <source>No element is at %1. The records seem to be at %2.</source>
        <translation>Unter %1 steht kein Element. Die Datensätze stehen offenbar unter %2.</translation>
    </message>
    <message>
        <source>If it is a list, choose its members with --record.</source>
        <translation>Falls es eine Liste ist, wählen Sie ihre Elemente mit --record.</translation>
    </message>
    <message>
        <source>The document ends in the middle of a value.</source>
        <translation>Das Dokument endet mitten in einem Wert.</translation>
    </message>
    <message>
        <source>The document ends early: the bracket on line %1 is not closed.</source>
        <translation>Das Dokument endet vorzeitig: Die Klammer in Zeile %1 wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>The JSON ends early: a quote or a bracket is not closed.</source>
        <translation>Das JSON endet vorzeitig: Ein Anführungszeichen oder eine Klammer wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A key in double quotes is expected.</source>
        <translation>Ein Schlüssel in doppelten Anführungszeichen wird erwartet.</translation>
    </message>
    <message>
        <source>A colon is expected after the key.</source>
        <translation>Nach dem Schlüssel wird ein Doppelpunkt erwartet.</translation>
    </message>
    <message>
        <source>A comma or } is expected. A quote inside a string is written \&quot;.</source>
        <translation>Ein Komma oder } wird erwartet. Ein Anführungszeichen in einer Zeichenkette wird \&quot; geschrieben.</translation>
    </message>
    <message>
        <source>A comma or ] is expected. A quote inside a string is written \&quot;.</source>
        <translation>Ein Komma oder ] wird erwartet. Ein Anführungszeichen in einer Zeichenkette wird \&quot; geschrieben.</translation>
    </message>
    <message>
        <source>A string has a wrong escape, or a line break or control character without one.</source>
        <translation>Eine Zeichenkette enthält eine falsche Escape-Sequenz oder einen Zeilenumbruch oder ein Steuerzeichen ohne Escape-Sequenz.</translation>
    </message>
    <message>
        <source>A number is larger than 1e308.</source>
        <translation>Eine Zahl ist größer als 1e308.</translation>
    </message>
    <message>
        <source>More follows the end of the value. Is there a bracket too many?</source>
        <translation>Nach dem Ende des Werts folgt noch etwas. Ist eine Klammer zu viel?</translation>
    </message>
    <message>
        <source>It is not a JSON value.</source>
        <translation>Das ist kein JSON-Wert.</translation>
    </message>
    <message>
        <source>A string has \u0000, or half of a surrogate pair, which no text may hold.</source>
        <translation>Eine Zeichenkette enthält \u0000 oder ein halbes Surrogatpaar, was in keinem Text stehen darf.</translation>
    </message>
    <message>
        <source>The workbook cannot be written: %1</source>
        <translation>Die Arbeitsmappe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>An Excel sheet has at most %1 columns.</source>
        <translation>Ein Excel-Blatt hat höchstens %1 Spalten.</translation>
    </message>
    <message>
        <source>In record %1, %2 is longer than the %3 characters of an Excel cell. The other formats can hold it.</source>
        <translation>In Datensatz %1 ist %2 länger als die %3 Zeichen einer Excel-Zelle. Die anderen Formate können den Wert aufnehmen.</translation>
    </message>
    <message>
        <source>In record %1, %2 has a control character, which XML cannot hold. The other formats can.</source>
        <translation>In Datensatz %1 enthält %2 ein Steuerzeichen, das XML nicht aufnehmen kann. Die anderen Formate können es.</translation>
    </message>
    <message>
        <source>%1, byte %2</source>
        <translation>%1, Byte %2</translation>
    </message>
    <message>
        <source>✗ The database differs from the source in: %1.</source>
        <translation>✗ Die Datenbank weicht hier von der Quelle ab: %1.</translation>
    </message>
    <message>
        <source>The row has no values of its own.</source>
        <translation>Die Zeile hat keine eigenen Werte.</translation>
    </message>
    <message>
        <source>✓ Every value matches the source.</source>
        <translation>✓ Alle Werte stimmen mit der Quelle überein.</translation>
    </message>
    <message>
        <source>%1 of %2 values match the source. The others could not be checked in this text.</source>
        <translation>Mit der Quelle übereinstimmende Werte: %1 von %2. Der Rest ließ sich in diesem Text nicht prüfen.</translation>
    </message>
    <message>
        <source>These are words between the elements of their parent. Its row shows them.</source>
        <translation>Dies ist Text zwischen den Elementen des übergeordneten Elements. Dessen Zeile zeigt ihn.</translation>
    </message>
    <message>
        <source>The row&apos;s element cannot be found. An entity of the DTD may have brought it.</source>
        <translation>Das Element der Zeile ist nicht zu finden. Es stammt vielleicht aus einer Entität der DTD.</translation>
    </message>
    <message>
        <source>%1 has no row with the _id %2.</source>
        <translation>%1 hat keine Zeile mit der _id %2.</translation>
    </message>
    <message>
        <source>The table %1 is no longer there.</source>
        <translation>Die Tabelle %1 ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>The raw text of this row can be shown once its file has been loaded to the end.</source>
        <translation>Der Rohtext dieser Zeile kann angezeigt werden, sobald ihre Datei vollständig geladen ist.</translation>
    </message>
    <message>
        <source>The source is no longer there.</source>
        <translation>Die Quelle ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>Its content is not what was loaded.</source>
        <translation>Der Inhalt ist nicht derselbe wie beim Laden.</translation>
    </message>
    <message>
        <source>The entry cannot be opened.</source>
        <translation>Der Eintrag kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The row&apos;s value is not within the first %1 of what holds it.</source>
        <translation>Der Wert der Zeile liegt nicht in den ersten %1 des umgebenden Texts.</translation>
    </message>
    <message>
        <source>%1 is only for masking.</source>
        <translation>%1 dient nur zum Maskieren.</translation>
    </message>
    <message>
        <source>There is no parameter &quot;%1&quot;. Declare it under parameters.</source>
        <translation>Es gibt keinen Parameter „%1“. Deklarieren Sie ihn unter parameters.</translation>
    </message>
    <message>
        <source>%1 is masked, so a reference to it needs mask: hash on both columns.</source>
        <translation>%1 ist maskiert, daher braucht ein Verweis darauf mask: hash in beiden Spalten.</translation>
    </message>
    <message>
        <source>A hash needs a secret key. Put one in the environment variable SLUICE_SET_MASK_KEY.</source>
        <translation>Ein Hash braucht einen geheimen Schlüssel. Hinterlegen Sie ihn in der Umgebungsvariablen SLUICE_SET_MASK_KEY.</translation>
    </message>
    <message>
        <source>No list &quot;%1&quot; is nested here.</source>
        <translation>Hier ist keine Liste „%1“ verschachtelt.</translation>
    </message>
    <message>
        <source>Say what becomes of the rows in that database: rows: replace, or rows: append. A file would end in .%1.</source>
        <translation>Geben Sie an, was mit den Zeilen in jener Datenbank geschieht: rows: replace oder rows: append. Eine Datei würde auf .%1 enden.</translation>
    </message>
    <message>
        <source>The key rows is for a database.</source>
        <translation>Der Schlüssel rows gilt nur für Datenbanken.</translation>
    </message>
    <message>
        <source>Only JSON and XML files can nest.</source>
        <translation>Nur JSON- und XML-Dateien erlauben Verschachtelung.</translation>
    </message>
    <message>
        <source>Two outputs go to this file.</source>
        <translation>Zwei Ausgaben gehen in diese Datei.</translation>
    </message>
    <message>
        <source>These need each other in a circle: %1.</source>
        <translation>Diese hängen zirkulär voneinander ab: %1.</translation>
    </message>
    <message>
        <source>Names that begin with sluice_ or bronze_ are those of Sluice&apos;s own tables.</source>
        <translation>Namen, die mit sluice_ oder bronze_ beginnen, sind den eigenen Tabellen von Sluice vorbehalten.</translation>
    </message>
    <message>
        <source>Silver cannot read %1, which is made from it.</source>
        <translation>Silver kann %1 nicht lesen, da es aus Silver erzeugt wird.</translation>
    </message>
    <message>
        <source>Keys are expected here.</source>
        <translation>Hier werden Schlüssel erwartet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use up to 48 letters, digits and underscores, with a letter first.</source>
        <translation>„%1“ ist kein gültiger Name. Verwenden Sie bis zu 48 Buchstaben, Ziffern und Unterstriche, mit einem Buchstaben am Anfang.</translation>
    </message>
    <message>
        <source>A reference is written TABLE.COLUMN.</source>
        <translation>Ein Verweis wird TABLE.COLUMN geschrieben.</translation>
    </message>
    <message>
        <source>format and invalid need a type.</source>
        <translation>format und invalid erfordern type.</translation>
    </message>
    <message>
        <source>scale needs the type decimal.</source>
        <translation>scale erfordert den Typ decimal.</translation>
    </message>
    <message>
        <source>invalid: default needs a default.</source>
        <translation>invalid: default erfordert einen Standardwert (default).</translation>
    </message>
    <message>
        <source>The pattern is malformed: %1.</source>
        <translation>Das Muster ist fehlerhaft: %1.</translation>
    </message>
    <message>
        <source>keep and version need a key.</source>
        <translation>keep und version erfordern key.</translation>
    </message>
    <message>
        <source>One of count, total, average, minimum and maximum is expected here, as in %1.</source>
        <translation>Hier wird count, total, average, minimum oder maximum erwartet, wie in %1.</translation>
    </message>
    <message>
        <source>A Gold step is a SELECT, or has the keys from and totals.</source>
        <translation>Ein Gold-Schritt ist ein SELECT oder hat die Schlüssel from und totals.</translation>
    </message>
    <message>
        <source>An output needs the keys from and to.</source>
        <translation>Eine Ausgabe braucht die Schlüssel from und to.</translation>
    </message>
    <message>
        <source>A source needs the key file.</source>
        <translation>Eine Quelle braucht den Schlüssel file.</translation>
    </message>
    <message>
        <source>The parameter %1 has no value. Give it one with --set %1=VALUE, or in %2.</source>
        <translation>Der Parameter %1 hat keinen Wert. Setzen Sie ihn mit --set %1=VALUE oder in %2.</translation>
    </message>
    <message>
        <source>The parameter %1 takes a value like its default, %2.</source>
        <translation>Der Parameter %1 erwartet einen Wert in der Art seines Standardwerts %2.</translation>
    </message>
    <message>
        <source>The recipe is empty.</source>
        <translation>Das Rezept ist leer.</translation>
    </message>
    <message>
        <source>The recipe has no parameter &quot;%1&quot;.</source>
        <translation>Das Rezept hat keinen Parameter „%1“.</translation>
    </message>
    <message>
        <source>A parameter is set as NAME=VALUE.</source>
        <translation>Ein Parameter wird als NAME=VALUE gesetzt.</translation>
    </message>
    <message>
        <source>SQL is expected here.</source>
        <translation>Hier wird SQL erwartet.</translation>
    </message>
    <message>
        <source>The brackets in this SQL do not pair up.</source>
        <translation>Die Klammern in diesem SQL sind nicht paarig.</translation>
    </message>
    <message>
        <source>Only one SQL statement can stand here.</source>
        <translation>Hier kann nur eine SQL-Anweisung stehen.</translation>
    </message>
    <message>
        <source>A quote or comment in this SQL is not closed.</source>
        <translation>Ein Anführungszeichen oder Kommentar in diesem SQL wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>In SQL, a value from outside is a parameter, written :name.</source>
        <translation>In SQL ist ein Wert von außen ein Parameter, geschrieben als :name.</translation>
    </message>
    <message>
        <source>The format of a number is an example, such as &quot;1,234.50&quot; or &quot;1.234,50&quot;.</source>
        <translation>Das Format einer Zahl ist ein Beispiel wie &quot;1,234.50&quot; oder &quot;1.234,50&quot;.</translation>
    </message>
    <message>
        <source>The format of a boolean is its two words, such as yes/no.</source>
        <translation>Das Format eines Wahrheitswerts besteht aus seinen zwei Wörtern, z. B. yes/no.</translation>
    </message>
    <message>
        <source>A year is YYYY. Two digits do not say which century.</source>
        <translation>Ein Jahr wird YYYY geschrieben. Zwei Ziffern lassen das Jahrhundert offen.</translation>
    </message>
    <message>
        <source>A format is made of YYYY, MM, MMM, DD, HH, MI, SS and AM, each at most once.</source>
        <translation>Ein Format besteht aus YYYY, MM, MMM, DD, HH, MI, SS und AM, jeweils höchstens einmal.</translation>
    </message>
    <message>
        <source>A format needs a year, a month and a day, such as DD.MM.YYYY.</source>
        <translation>Ein Format braucht Jahr, Monat und Tag, z. B. DD.MM.YYYY.</translation>
    </message>
    <message>
        <source>Text has no format.</source>
        <translation>Text hat kein Format.</translation>
    </message>
    <message>
        <source>No record of %1 has the field %2, so every row has its default.</source>
        <translation>Kein Datensatz von %1 hat das Feld %2, daher erhält jede Zeile den Standardwert.</translation>
    </message>
    <message>
        <source>Two columns of %1 would be named %2.</source>
        <translation>Zwei Spalten von %1 würden %2 heißen.</translation>
    </message>
    <message>
        <source>A computed column needs no rename. Give it the name that you want.</source>
        <translation>Eine berechnete Spalte braucht kein rename. Geben Sie ihr gleich den gewünschten Namen.</translation>
    </message>
    <message>
        <source>%1 is text, because of the value &quot;%2&quot;, so it has no range. Give it a type.</source>
        <translation>%1 ist wegen des Werts „%2“ Text und hat daher keinen Wertebereich. Geben Sie der Spalte einen Typ.</translation>
    </message>
    <message>
        <source>Later loads are merged by %1, so it has to stay in Silver. It can be masked with a hash.</source>
        <translation>Spätere Importe werden über %1 zusammengeführt, daher muss die Spalte in Silver bleiben. Sie lässt sich mit einem Hash maskieren.</translation>
    </message>
    <message>
        <source>A version cannot be masked.</source>
        <translation>Eine Version kann nicht maskiert werden.</translation>
    </message>
    <message>
        <source>%1 is text, because of the value &quot;%2&quot;, so 9 would come after 10. Give it a type.</source>
        <translation>%1 ist wegen des Werts „%2“ Text, daher käme 9 nach 10. Geben Sie der Spalte einen Typ.</translation>
    </message>
    <message>
        <source>Say which column %1 has in common with %2, as in by: customer_id.</source>
        <translation>Geben Sie an, welche Spalte %1 mit %2 gemeinsam hat, z. B. by: customer_id.</translation>
    </message>
    <message>
        <source>%1 has no columns to write.</source>
        <translation>%1 hat keine Spalten zum Schreiben.</translation>
    </message>
    <message>
        <source>%1 has more digits than can be added exactly.</source>
        <translation>%1 hat mehr Stellen, als sich exakt addieren lassen.</translation>
    </message>
    <message>
        <source>%1 is a table of Gold. Filter or sort it with SQL.</source>
        <translation>%1 ist eine Gold-Tabelle. Filtern oder sortieren Sie sie mit SQL.</translation>
    </message>
    <message>
        <source>Transferred block by block.</source>
        <translation>Blockweise übertragen.</translation>
    </message>
    <message>
        <source>Streamed to the file.</source>
        <translation>In die Datei gestreamt.</translation>
    </message>
    <message>
        <source>Each table is sorted once by its key, on disk, and merged while it is written.</source>
        <translation>Jede Tabelle wird einmal auf dem Datenträger nach ihrem Schlüssel sortiert und beim Schreiben zusammengeführt.</translation>
    </message>
    <message>
        <source>That is the recipe&apos;s own database, where a Gold step makes a table.</source>
        <translation>Das ist die Datenbank des Rezepts selbst; dort legt ein Gold-Schritt Tabellen an.</translation>
    </message>
    <message>
        <source>%1 is among the sources, so the next run would load it.</source>
        <translation>%1 gehört zu den Quellen und würde beim nächsten Lauf geladen.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Does its folder exist?</source>
        <translation>%1 kann nicht geschrieben werden. Existiert der Ordner?</translation>
    </message>
    <message>
        <source>Rows of %1 that belong to no parent, and so are not in %2: %3.</source>
        <translation>Zeilen von %1, die keine übergeordnete Zeile haben und daher in %2 fehlen: %3.</translation>
    </message>
    <message>
        <source>Streamed into Bronze, in place of its earlier content.</source>
        <translation>In Bronze gestreamt, anstelle des früheren Inhalts.</translation>
    </message>
    <message>
        <source>Streamed into Bronze, unless it is loaded already.</source>
        <translation>In Bronze gestreamt, sofern nicht bereits geladen.</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silver</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>%1 abgewiesen</translation>
    </message>
    <message>
        <source>loaded already</source>
        <translation>bereits geladen</translation>
    </message>
    <message>
        <source>%1 in Bronze = %2 in Silver + %3 duplicates + %4 quarantined</source>
        <translation>%1 in Bronze = %2 in Silver + %3 doppelt + %4 in Quarantäne</translation>
    </message>
    <message>
        <source>Silver and Gold are up to date, but not every output was written.</source>
        <translation>Silver und Gold sind aktuell, aber nicht alle Ausgaben wurden geschrieben.</translation>
    </message>
    <message>
        <source>What was loaded stays loaded. The recipe&apos;s tables and outputs are as they were.</source>
        <translation>Was geladen wurde, bleibt geladen. Die Tabellen und Ausgaben des Rezepts sind unverändert.</translation>
    </message>
    <message>
        <source>The recipe&apos;s tables and outputs are as they were.</source>
        <translation>Die Tabellen und Ausgaben des Rezepts sind unverändert.</translation>
    </message>
    <message>
        <source>%1 masks %2, and this recipe would show it. Mask it here too, or take the mask out of that one and run it.</source>
        <translation>%1 maskiert %2, und dieses Rezept würde die Spalte offenlegen. Maskieren Sie sie auch hier, oder entfernen Sie die Maske aus jenem Rezept und führen Sie es aus.</translation>
    </message>
    <message>
        <source>No file is named like %1.</source>
        <translation>Kein Dateiname passt zu %1.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>The database has a table or view %1 that Sluice did not make. Choose another name.</source>
        <translation>Die Datenbank hat eine Tabelle oder View %1, die nicht von Sluice stammt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A table whose rows go wherever their parents go.</source>
        <translation>Eine Tabelle, deren Zeilen ihren übergeordneten Zeilen folgen.</translation>
    </message>
    <message>
        <source>A table. New loads are cleaned, checked and added.</source>
        <translation>Eine Tabelle. Neue Importe werden bereinigt, geprüft und hinzugefügt.</translation>
    </message>
    <message>
        <source>A table. New loads are cleaned, checked and merged by %1.</source>
        <translation>Eine Tabelle. Neue Importe werden bereinigt, geprüft und über %1 zusammengeführt.</translation>
    </message>
    <message>
        <source>A recipe cannot read %1, which keeps the original of what is masked.</source>
        <translation>Ein Rezept kann %1 nicht lesen, da dort das Original der maskierten Werte steht.</translation>
    </message>
    <message>
        <source>A typed view of Bronze, since it has no rules.</source>
        <translation>Eine typisierte View auf Bronze, da es keine Regeln gibt.</translation>
    </message>
    <message>
        <source>%1 is a table of Silver. Give this step another name.</source>
        <translation>%1 ist eine Silver-Tabelle. Geben Sie diesem Schritt einen anderen Namen.</translation>
    </message>
    <message>
        <source>SQL, in the database.</source>
        <translation>SQL, in der Datenbank.</translation>
    </message>
    <message>
        <source>Exact aggregates, in one pass in the database.</source>
        <translation>Exakte Aggregate, in einem Durchlauf in der Datenbank.</translation>
    </message>
    <message>
        <source>Indexed: %1.</source>
        <translation>Indiziert: %1.</translation>
    </message>
    <message>
        <source>%1 was made by %2, and is now made by this recipe.</source>
        <translation>%1 wurde von %2 erzeugt und wird jetzt von diesem Rezept erzeugt.</translation>
    </message>
    <message>
        <source>The recipe no longer makes %1, so it was dropped.</source>
        <translation>%1 wird vom Rezept nicht mehr erzeugt und wurde daher gelöscht.</translation>
    </message>
    <message>
        <source>%1 has no rules any more, so it is a view again.</source>
        <translation>%1 hat keine Regeln mehr und ist daher wieder eine View.</translation>
    </message>
    <message>
        <source>The column %1 changed from %2 to text, because of the value &quot;%3&quot;. Give it a type and a format under silver, or remove that load.</source>
        <translation>Die Spalte %1 wurde wegen des Werts „%3“ von %2 zu Text. Geben Sie ihr unter silver einen Typ und ein Format, oder entfernen Sie jenen Import.</translation>
    </message>
    <message>
        <source>Bronze does not hold the rows of %1 that its loads reported. Has another program changed it?</source>
        <translation>Bronze enthält nicht die Zeilen von %1, die die Importe gemeldet haben. Hat ein anderes Programm etwas geändert?</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 durch %2</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows</source>
        <translation>Die ersten %1 von %2 Zeilen</translation>
    </message>
    <message>
        <source>Preview of the first rows: %1</source>
        <translation>Vorschau der ersten Zeilen: %1</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>Vorschau: %1</translation>
    </message>
    <message>
        <source>The column&apos;s type is %1, so this has to be written like %2.</source>
        <translation>Die Spalte hat den Typ %1, daher muss dies wie %2 geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 is %2, and not a number. Give it a type under silver.</source>
        <translation>%1 hat den Typ %2 und ist keine Zahl. Geben Sie der Spalte unter silver einen Typ.</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>%1, since resuming</source>
        <translation>%1, seit Fortsetzung</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Text read</source>
        <translation>Gelesener Text</translation>
    </message>
    <message>
        <source>Records loaded</source>
        <translation>Geladene Datensätze</translation>
    </message>
    <message>
        <source>Records per second</source>
        <translation>Datensätze pro Sekunde</translation>
    </message>
    <message>
        <source>%1: up to %2</source>
        <translation>%1: bis zu %2</translation>
    </message>
    <message>
        <source>Load %1 is not finished, so it cannot be compared.</source>
        <translation>Import %1 ist nicht abgeschlossen und lässt sich daher nicht vergleichen.</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>missing column</source>
        <translation>Spalte fehlt</translation>
    </message>
    <message>
        <source>new column</source>
        <translation>neue Spalte</translation>
    </message>
    <message>
        <source>other type</source>
        <translation>anderer Typ</translation>
    </message>
    <message>
        <source>other type, because of &quot;%1&quot;</source>
        <translation>anderer Typ, wegen „%1“</translation>
    </message>
    <message>
        <source>%1 empty</source>
        <translation>%1 leer</translation>
    </message>
    <message>
        <source>more empties</source>
        <translation>mehr Leerwerte</translation>
    </message>
    <message>
        <source>fewer empties</source>
        <translation>weniger Leerwerte</translation>
    </message>
    <message>
        <source>Records found</source>
        <translation>Datensätze gefunden</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Rows in %1</source>
        <translation>Zeilen in %1</translation>
    </message>
    <message>
        <source>new table</source>
        <translation>neue Tabelle</translation>
    </message>
    <message>
        <source>missing table</source>
        <translation>Tabelle fehlt</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Time by stage, summed over all threads</source>
        <translation>Zeit je Phase, über alle Threads summiert</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Rejects by reason</source>
        <translation>Abweisungen nach Grund</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Rejects</source>
        <translation>Abweisungen</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>The first rejects</source>
        <translation>Die ersten Abweisungen</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Entries that could not be loaded: %1</source>
        <translation>Einträge, die nicht geladen werden konnten: %1</translation>
    </message>
    <message>
        <source>Tables, by the values of this load</source>
        <translation>Tabellen, nach den Werten dieses Imports</translation>
    </message>
    <message>
        <source>%1, from %2. Rows: %3</source>
        <translation>%1, aus %2. Zeilen: %3</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>From %1 into %2. Started %3 with Sluice %4.</source>
        <translation>Von %1 nach %2. Gestartet %3 mit Sluice %4.</translation>
    </message>
    <message>
        <source>Status: %1. %2</source>
        <translation>Status: %1. %2</translation>
    </message>
    <message>
        <source>Checks that failed: %1.</source>
        <translation>Nicht bestandene Prüfungen: %1.</translation>
    </message>
    <message>
        <source>Every record is accounted for, and all %1 checks passed.</source>
        <translation>Jeder Datensatz ist nachgewiesen, und alle %1 Prüfungen sind bestanden.</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Max. Speicher</translation>
    </message>
    <message>
        <source>The text read, the time and the charts are those since the load was resumed.</source>
        <translation>Gelesener Text, Zeit und Diagramme gelten ab der Fortsetzung des Imports.</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählungen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Counted in the database</source>
        <translation>In der Datenbank gezählt</translation>
    </message>
    <message>
        <source>The report against its JSON Schema</source>
        <translation>Abgleich des Berichts mit seinem JSON-Schema</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The report as JSON</source>
        <translation>Der Bericht als JSON</translation>
    </message>
    <message>
        <source>Load %1 is not finished, so its figures cannot be checked.</source>
        <translation>Import %1 ist nicht abgeschlossen, daher lassen sich seine Zahlen nicht prüfen.</translation>
    </message>
    <message>
        <source>Found = loaded + rejected</source>
        <translation>Gefunden = geladen + abgewiesen</translation>
    </message>
    <message>
        <source>Loaded: rows in the tables of records</source>
        <translation>Geladen: Zeilen in den Datensatztabellen</translation>
    </message>
    <message>
        <source>Rejected: rows in sluice_rejects</source>
        <translation>Abgewiesen: Zeilen in sluice_rejects</translation>
    </message>
    <message>
        <source>Found: the sum over all entries</source>
        <translation>Gefunden: Summe über alle Einträge</translation>
    </message>
    <message>
        <source>The split that wrote these chunks was interrupted. Nothing was loaded: run it again.</source>
        <translation>Die Aufteilung, aus der diese Teildateien stammen, wurde unterbrochen. Es wurde nichts geladen: Führen Sie sie erneut aus.</translation>
    </message>
    <message>
        <source>It has no such reply.</source>
        <translation>Eine solche Antwort ist nicht vorgesehen.</translation>
    </message>
    <message>
        <source>The file has gone, or its name is taken in %1.</source>
        <translation>Die Datei ist verschwunden, oder ihr Name ist in %1 schon vergeben.</translation>
    </message>
    <message>
        <source>Others can reach %1, so it needs a token. Set SLUICE_TOKEN, or http.token in the configuration.</source>
        <translation>%1 ist für andere erreichbar und braucht daher ein Token. Setzen Sie SLUICE_TOKEN oder http.token in der Konfiguration.</translation>
    </message>
    <message>
        <source>The Host header does not name this server. Other names can be listed in http.hosts.</source>
        <translation>Der Host-Header nennt nicht diesen Server. Weitere Namen lassen sich in http.hosts eintragen.</translation>
    </message>
    <message>
        <source>Pages from another origin may not use this server.</source>
        <translation>Seiten anderer Herkunft (Origin) dürfen diesen Server nicht verwenden.</translation>
    </message>
    <message>
        <source>The folders for uploads, unpacked files, chunks, processed files and failed ones must all be different ones.</source>
        <translation>Die Ordner für Uploads, entpackte Dateien, Teildateien, verarbeitete und fehlgeschlagene Dateien müssen alle verschieden sein.</translation>
    </message>
    <message>
        <source>The database&apos;s folder does not exist, or is read-only.</source>
        <translation>Der Ordner der Datenbank existiert nicht oder ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>TLS needs a certificate and a key, and one cannot be opened: %1.</source>
        <translation>TLS braucht ein Zertifikat und einen Schlüssel, und eins davon lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address in numbers, such as 127.0.0.1 or 0.0.0.0.</source>
        <translation>„%1“ ist keine numerische Adresse wie 127.0.0.1 oder 0.0.0.0.</translation>
    </message>
    <message>
        <source>The server cannot listen on port %1 of %2: %3.</source>
        <translation>Der Server kann Port %1 auf %2 nicht öffnen: %3.</translation>
    </message>
    <message>
        <source>The certificate and key are not a PEM pair</source>
        <translation>Zertifikat und Schlüssel sind kein PEM-Paar</translation>
    </message>
    <message>
        <source>There is more than one part named &quot;file&quot;. Send one file at a time, and put the names of parts in quotes.</source>
        <translation>Es gibt mehr als einen Teil namens &quot;file&quot;. Senden Sie jeweils nur eine Datei und setzen Sie die Namen der Teile in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The reply would break the contract: %1</source>
        <translation>Die Antwort würde den API-Vertrag verletzen: %1</translation>
    </message>
    <message>
        <source>The upload is larger than the limit of %1 (max-upload-size).</source>
        <translation>Der Upload überschreitet das Limit von %1 (max-upload-size).</translation>
    </message>
    <message>
        <source>The server is stopping. Ask again later: nothing is loaded twice.</source>
        <translation>Der Server wird beendet. Versuchen Sie es später erneut: Nichts wird doppelt geladen.</translation>
    </message>
    <message>
        <source>There is nothing at this path. Uploads go to /dhw.</source>
        <translation>Unter diesem Pfad gibt es nichts. Uploads gehen an /dhw.</translation>
    </message>
    <message>
        <source>This path takes only %1.</source>
        <translation>Dieser Pfad akzeptiert nur %1.</translation>
    </message>
    <message>
        <source>The token is missing or wrong. Send it as &quot;Authorization: Bearer TOKEN&quot;.</source>
        <translation>Das Token fehlt oder ist falsch. Senden Sie es als &quot;Authorization: Bearer TOKEN&quot;.</translation>
    </message>
    <message>
        <source>The body must be multipart/form-data, with the ZIP in a part named &quot;file&quot;.</source>
        <translation>Der Body muss multipart/form-data sein, mit dem ZIP-Archiv in einem Teil namens &quot;file&quot;.</translation>
    </message>
    <message>
        <source>The queue is full (max-queue). Try again in a moment.</source>
        <translation>Die Warteschlange ist voll (max-queue). Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The form is malformed, or lacks its closing boundary. Nothing was loaded.</source>
        <translation>Das Formular ist fehlerhaft, oder die abschließende Boundary fehlt. Es wurde nichts geladen.</translation>
    </message>
    <message>
        <source>There is no part named &quot;file&quot;.</source>
        <translation>Es gibt keinen Teil namens &quot;file&quot;.</translation>
    </message>
    <message>
        <source>The job was cancelled.</source>
        <translation>Der Auftrag wurde abgebrochen.</translation>
    </message>
    <message>
        <source>There is no such job, or it ended long ago. Posting its file again gives its count.</source>
        <translation>Diesen Auftrag gibt es nicht, oder er ist längst beendet. Senden Sie seine Datei erneut, um die Anzahl zu erhalten.</translation>
    </message>
    <message>
        <source>&quot;after&quot; must be the id of a reject.</source>
        <translation>&quot;after&quot; muss die ID einer Abweisung sein.</translation>
    </message>
    <message>
        <source>There is no such load.</source>
        <translation>Diesen Import gibt es nicht.</translation>
    </message>
    <message>
        <source>The upload cannot be written to disk.</source>
        <translation>Der Upload kann nicht auf den Datenträger geschrieben werden.</translation>
    </message>
    <message>
        <source>Another server uses this folder.</source>
        <translation>Ein anderer Server verwendet diesen Ordner.</translation>
    </message>
    <message>
        <source>The watched folder must not be one of those that Sluice fills.</source>
        <translation>Der überwachte Ordner darf keiner von denen sein, die Sluice füllt.</translation>
    </message>
    <message>
        <source>Another Sluice watches this folder.</source>
        <translation>Eine andere Sluice-Instanz überwacht diesen Ordner.</translation>
    </message>
    <message>
        <source>The folder cannot be removed.</source>
        <translation>Der Ordner kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>The source has more different paths than the limit of %1 (--max-paths). Are its element names values, such as ids?</source>
        <translation>Die Quelle hat mehr verschiedene Pfade als das Limit von %1 (--max-paths). Sind ihre Elementnamen Werte, etwa IDs?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may stand for a missing value.</source>
        <translation>„%1“ könnte für einen fehlenden Wert stehen.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot; the mark may separate thousands or decimals, and no value shows which.</source>
        <translation>In „%1“ kann das Zeichen Tausender oder Nachkommastellen abtrennen, und kein Wert klärt das.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot; the day or the month may come first, and no value shows which.</source>
        <translation>In „%1“ kann der Tag oder der Monat zuerst stehen, und kein Wert klärt das.</translation>
    </message>
    <message>
        <source>Elements are nested deeper than the limit of %1 levels (--max-depth).</source>
        <translation>Elemente sind tiefer verschachtelt, als das Limit von %1 erlaubt (--max-depth).</translation>
    </message>
    <message>
        <source>Take markers as NULL</source>
        <translation>Platzhalter als NULL</translation>
    </message>
    <message>
        <source>Decimal point (1,234.5)</source>
        <translation>Dezimalpunkt (1,234.5)</translation>
    </message>
    <message>
        <source>Decimal comma (1.234,5)</source>
        <translation>Dezimalkomma (1.234,5)</translation>
    </message>
    <message>
        <source>Day first (31/12)</source>
        <translation>Tag zuerst (31/12)</translation>
    </message>
    <message>
        <source>Month first (12/31)</source>
        <translation>Monat zuerst (12/31)</translation>
    </message>
    <message>
        <source>Keep it as text</source>
        <translation>Als Text behalten</translation>
    </message>
    <message>
        <source>A Deflate64 entry needs the program unzip, which was not found.</source>
        <translation>Ein Deflate64-Eintrag benötigt das Programm unzip, das nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Der Ordner %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The gzip checksum (CRC) is wrong: the file is damaged.</source>
        <translation>Die gzip-Prüfsumme (CRC) ist falsch: Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The compressed data is damaged.</source>
        <translation>Die komprimierten Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>The compressed data is incomplete: the file is truncated.</source>
        <translation>Die komprimierten Daten sind unvollständig: Die Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The input cannot be read.</source>
        <translation>Die Eingabe kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Datei oder Ordner nicht gefunden.</translation>
    </message>
    <message>
        <source>The source changed while it was being read. Load it again when it is complete.</source>
        <translation>Die Quelle hat sich beim Lesen geändert. Laden Sie sie erneut, sobald sie vollständig ist.</translation>
    </message>
    <message>
        <source>%1 The files of the tar archive in it cannot be trusted.</source>
        <translation>%1 Die Dateien des enthaltenen tar-Archivs sind nicht verlässlich.</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>Das Passwort ist falsch.</translation>
    </message>
    <message>
        <source>This kind of packing cannot be read (%1). Unpack it first.</source>
        <translation>Dieses Packformat kann nicht gelesen werden (%1). Entpacken Sie die Datei zuerst.</translation>
    </message>
    <message>
        <source>The password is wrong, or the entry is damaged.</source>
        <translation>Das Passwort ist falsch, oder der Eintrag ist beschädigt.</translation>
    </message>
    <message>
        <source>The packed data is incomplete (%1).</source>
        <translation>Die gepackten Daten sind unvollständig (%1).</translation>
    </message>
    <message>
        <source>The packed data is damaged or incomplete.</source>
        <translation>Die gepackten Daten sind beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The packed data is damaged or incomplete (%1).</source>
        <translation>Die gepackten Daten sind beschädigt oder unvollständig (%1).</translation>
    </message>
    <message>
        <source>Its content is loaded already.</source>
        <translation>Der Inhalt ist bereits geladen.</translation>
    </message>
    <message>
        <source>It is not a data file.</source>
        <translation>Das ist keine Datendatei.</translation>
    </message>
    <message>
        <source>Archives are nested deeper than the limit of %1 (--max-archive-depth).</source>
        <translation>Archive sind tiefer verschachtelt, als das Limit von %1 erlaubt (--max-archive-depth).</translation>
    </message>
    <message>
        <source>The archive is empty.</source>
        <translation>Das Archiv ist leer.</translation>
    </message>
    <message>
        <source>It is a DTD.</source>
        <translation>Das ist eine DTD.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is not XML, CSV or JSON, nor an archive that Sluice can read.</source>
        <translation>Das ist weder XML, CSV oder JSON noch ein Archiv, das Sluice lesen kann.</translation>
    </message>
    <message>
        <source>The ZIP archive is damaged or incomplete: its directory cannot be read.</source>
        <translation>Das ZIP-Archiv ist beschädigt oder unvollständig: Sein Verzeichnis kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The checksum (CRC) is wrong: the entry is damaged.</source>
        <translation>Die Prüfsumme (CRC) ist falsch: Der Eintrag ist beschädigt.</translation>
    </message>
    <message>
        <source>The entry is damaged: it is not where the archive&apos;s directory says.</source>
        <translation>Der Eintrag ist beschädigt: Er steht nicht dort, wo das Verzeichnis des Archivs ihn angibt.</translation>
    </message>
    <message>
        <source>The entry needs a password. Type it when asked, or set SLUICE_PASSWORD.</source>
        <translation>Der Eintrag erfordert ein Passwort. Geben Sie es auf Nachfrage ein oder setzen Sie SLUICE_PASSWORD.</translation>
    </message>
    <message>
        <source>The PostgreSQL address is malformed, or has an option that is not known. Write it as in postgresql://user@host:5432/database?sslmode=require&amp;schema=sales, with %40 for an @ and %2F for a / in a password.</source>
        <translation>Die PostgreSQL-Adresse ist fehlerhaft oder enthält eine unbekannte Option. Schreiben Sie sie wie postgresql://user@host:5432/database?sslmode=require&amp;schema=sales, im Passwort mit %40 für ein @ und %2F für ein /.</translation>
    </message>
    <message>
        <source>The database has no name.</source>
        <translation>Die Datenbank hat keinen Namen.</translation>
    </message>
    <message>
        <source>A database is a SQLite file, or an address that begins with postgresql://.</source>
        <translation>Eine Datenbank ist eine SQLite-Datei oder eine Adresse, die mit postgresql:// beginnt.</translation>
    </message>
    <message>
        <source>the value for %1 is not one of the type %2, or has too many digits</source>
        <translation>der Wert für %1 ist nicht vom Typ %2 oder hat zu viele Stellen</translation>
    </message>
    <message>
        <source>A mapping is written FIELD=COLUMN, once for each column.</source>
        <translation>Eine Zuordnung wird FIELD=COLUMN geschrieben, einmal je Spalte.</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot; to append to. Create it first.</source>
        <translation>Es gibt keine Tabelle „%1“ zum Anhängen. Legen Sie sie zuerst an.</translation>
    </message>
    <message>
        <source>The table %1 has no column &quot;%2&quot;.</source>
        <translation>Die Tabelle %1 hat keine Spalte „%2“.</translation>
    </message>
    <message>
        <source>%1 turns out to have decimal commas. Load it with --read-as decimal-comma.</source>
        <translation>%1 enthält offenbar Dezimalkommas. Laden Sie mit --read-as decimal-comma.</translation>
    </message>
    <message>
        <source>The source has several kinds of record, and one table can take only one. Choose it with --record.</source>
        <translation>Die Quelle hat mehrere Arten von Datensätzen, und eine Tabelle kann nur eine aufnehmen. Wählen Sie sie mit --record.</translation>
    </message>
    <message>
        <source>The field %1 repeats, or is past the limit of columns, so one column cannot take it.</source>
        <translation>Das Feld %1 wiederholt sich oder liegt jenseits des Spaltenlimits und passt daher nicht in eine einzelne Spalte.</translation>
    </message>
    <message>
        <source>No field has the name of a column of %1. Pair them with --map FIELD=COLUMN. The fields are %2.</source>
        <translation>Kein Feld heißt wie eine Spalte von %1. Ordnen Sie sie mit --map FIELD=COLUMN zu. Felder: %2.</translation>
    </message>
    <message>
        <source>No record has a single field &quot;%1&quot;. Those that are not mapped are: %2.</source>
        <translation>Kein Datensatz hat ein einzelnes Feld „%1“. Nicht zugeordnet: %2.</translation>
    </message>
    <message>
        <source>The records were appended to %1.</source>
        <translation>Die Datensätze wurden an %1 angehängt.</translation>
    </message>
    <message>
        <source>It has no column for these, which are in Sluice&apos;s own table only: %1.</source>
        <translation>Dort fehlen Spalten für diese Felder, die nur in der eigenen Tabelle von Sluice stehen: %1.</translation>
    </message>
    <message>
        <source>Load %1: %2</source>
        <translation>Import %1: %2</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1, can resume</source>
        <translation>%1, fortsetzbar</translation>
    </message>
    <message>
        <source>The load was interrupted.</source>
        <translation>Der Import wurde unterbrochen.</translation>
    </message>
    <message>
        <source>A newer Sluice wrote this database, in format %1; this one knows format %2. It was left as it is.</source>
        <translation>Eine neuere Sluice-Version hat diese Datenbank im Format %1 geschrieben; diese Version kennt Format %2. Die Datenbank bleibt unverändert.</translation>
    </message>
    <message>
        <source>The database has no load %1.</source>
        <translation>Die Datenbank hat keinen Import %1.</translation>
    </message>
    <message>
        <source>There is no such database.</source>
        <translation>Diese Datenbank gibt es nicht.</translation>
    </message>
    <message>
        <source>The database refuses it: %1.</source>
        <translation>Die Datenbank lehnt das ab: %1.</translation>
    </message>
    <message>
        <source>The file is not a SQLite database. It was left as it is.</source>
        <translation>Die Datei ist keine SQLite-Datenbank. Sie bleibt unverändert.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The database cannot be written or read (%1). Is the disk full?</source>
        <translation>Die Datenbank kann nicht geschrieben oder gelesen werden (%1). Ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>The database or its folder is read-only.</source>
        <translation>Die Datenbank oder ihr Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The database cannot be opened. Does its folder exist, and may you write to it?</source>
        <translation>Die Datenbank kann nicht geöffnet werden. Existiert ihr Ordner, und haben Sie dort Schreibrechte?</translation>
    </message>
    <message>
        <source>The database reports: %1</source>
        <translation>Die Datenbank meldet: %1</translation>
    </message>
    <message>
        <source>Another program keeps the database locked. Finish its query or transaction, and try again.</source>
        <translation>Ein anderes Programm sperrt die Datenbank. Beenden Sie dessen Abfrage oder Transaktion und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This needs a Qt whose SQLite driver is built on the same SQLite library as Sluice.</source>
        <translation>Dafür ist ein Qt nötig, dessen SQLite-Treiber dieselbe SQLite-Bibliothek verwendet wie Sluice.</translation>
    </message>
    <message>
        <source>The database&apos;s folder does not exist.</source>
        <translation>Der Ordner der Datenbank existiert nicht.</translation>
    </message>
    <message>
        <source>That is a folder. The database is a file, such as sluice.sqlite.</source>
        <translation>Das ist ein Ordner. Die Datenbank ist eine Datei, z. B. sluice.sqlite.</translation>
    </message>
    <message>
        <source>The database&apos;s folder is read-only, or its disk is full.</source>
        <translation>Der Ordner der Datenbank ist schreibgeschützt, oder der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The database cannot be written. Is the disk full?</source>
        <translation>Die Datenbank kann nicht geschrieben werden. Ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>The values of %1, the earlier ones too, are now in the table %2.</source>
        <translation>Die Werte von %1, auch die früheren, stehen jetzt in der Tabelle %2.</translation>
    </message>
    <message>
        <source>%1 turned out to repeat. Its values, the earlier ones too, moved to the table %2.</source>
        <translation>%1 kommt doch mehrfach vor. Die Werte, auch die früheren, wurden in die Tabelle %2 verschoben.</translation>
    </message>
    <message>
        <source>Qt&apos;s PostgreSQL driver is not installed. In Debian it is libqt6sql6-psql.</source>
        <translation>Der PostgreSQL-Treiber von Qt ist nicht installiert. In Debian heißt er libqt6sql6-psql.</translation>
    </message>
    <message>
        <source>PostgreSQL cannot be reached: %1</source>
        <translation>PostgreSQL ist nicht erreichbar: %1</translation>
    </message>
    <message>
        <source>No schema is on the search path. Add ?schema=NAME to the address.</source>
        <translation>Im Suchpfad steht kein Schema. Ergänzen Sie die Adresse um ?schema=NAME.</translation>
    </message>
    <message>
        <source>The connection to PostgreSQL was lost: %1</source>
        <translation>Die Verbindung zu PostgreSQL wurde unterbrochen: %1</translation>
    </message>
    <message>
        <source>Your view %1 does not fit what Silver would become, so Silver was left as it is. Change or drop the view, and try again. %2</source>
        <translation>Ihre View %1 passt nicht zum neuen Aufbau von Silver, daher bleibt Silver unverändert. Ändern oder löschen Sie die View und versuchen Sie es erneut. %2</translation>
    </message>
    <message>
        <source>Sluice does not make a materialized view anew.</source>
        <translation>Sluice legt materialisierte Views nicht neu an.</translation>
    </message>
    <message>
        <source>Another program changed the table %1 during the load.</source>
        <translation>Ein anderes Programm hat die Tabelle %1 während des Imports geändert.</translation>
    </message>
    <message>
        <source>The source needs more tables than the limit of %1 (--max-tables).</source>
        <translation>Die Quelle benötigt mehr Tabellen als das Limit von %1 (--max-tables).</translation>
    </message>
    <message>
        <source>The column %1 changed from %2 to %3.</source>
        <translation>Der Typ der Spalte %1 hat sich von %2 zu %3 geändert.</translation>
    </message>
    <message>
        <source>The column %1 changed from %2 to text, because of the value &quot;%3&quot;.</source>
        <translation>Die Spalte %1 wurde wegen des Werts „%3“ von %2 zu Text.</translation>
    </message>
    <message>
        <source>The column %1, its earlier values too, is now read as %2.</source>
        <translation>Die Spalte %1 wird jetzt samt ihren früheren Werten als %2 gelesen.</translation>
    </message>
    <message>
        <source>The declared encoding &quot;%1&quot; is not known.</source>
        <translation>Die deklarierte Kodierung „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>There is no table or view &quot;%1&quot;.</source>
        <translation>Es gibt keine Tabelle oder View „%1“.</translation>
    </message>
    <message>
        <source>Requests can be json, jsonl or csv.</source>
        <translation>Anfragen können json, jsonl oder csv sein.</translation>
    </message>
    <message>
        <source>The address is malformed, or has a password in it. A token goes in SLUICE_DESTINATION_TOKEN.</source>
        <translation>Die Adresse ist fehlerhaft oder enthält ein Passwort. Ein Token gehört in SLUICE_DESTINATION_TOKEN.</translation>
    </message>
    <message>
        <source>The token has a space or a character that a header cannot hold.</source>
        <translation>Das Token enthält ein Leerzeichen oder ein Zeichen, das in einem Header nicht stehen darf.</translation>
    </message>
    <message>
        <source>A text has bytes that are not UTF-8.</source>
        <translation>Ein Text enthält Bytes, die kein UTF-8 sind.</translation>
    </message>
    <message>
        <source>The endpoint answers %1: %2</source>
        <translation>Der Endpunkt antwortet mit %1: %2</translation>
    </message>
    <message>
        <source>The endpoint answers %1.</source>
        <translation>Der Endpunkt antwortet mit %1.</translation>
    </message>
    <message>
        <source>The endpoint cannot be reached: %1.</source>
        <translation>Der Endpunkt ist nicht erreichbar: %1.</translation>
    </message>
    <message>
        <source>Is SLUICE_DESTINATION_TOKEN right?</source>
        <translation>Ist SLUICE_DESTINATION_TOKEN korrekt?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a view. Name a table with --into.</source>
        <translation>„%1“ ist eine View. Geben Sie mit --into eine Tabelle an.</translation>
    </message>
    <message>
        <source>The source and the destination are the same table. Name another with --into.</source>
        <translation>Quelle und Ziel sind dieselbe Tabelle. Geben Sie mit --into eine andere an.</translation>
    </message>
    <message>
        <source>The table %1 has no column &quot;%2&quot;. Leave it out with --select, or use --map.</source>
        <translation>Die Tabelle %1 hat keine Spalte „%2“. Lassen Sie sie mit --select weg oder verwenden Sie --map.</translation>
    </message>
    <message>
        <source>Two columns would go to %1. Leave one out with --select, or use --map.</source>
        <translation>Zwei Spalten würden nach %1 geschrieben. Lassen Sie eine mit --select weg oder verwenden Sie --map.</translation>
    </message>
    <message>
        <source>SQLite would not keep all digits of %1. Declare its column as TEXT.</source>
        <translation>SQLite würde nicht alle Stellen von %1 behalten. Deklarieren Sie die Spalte als TEXT.</translation>
    </message>
    <message>
        <source>The ODBC driver manager cannot be used.</source>
        <translation>Der ODBC-Treibermanager ist nicht nutzbar.</translation>
    </message>
    <message>
        <source>The ODBC driver reports: %1</source>
        <translation>Der ODBC-Treiber meldet: %1</translation>
    </message>
    <message>
        <source>The source has no column &quot;%1&quot;.</source>
        <translation>Die Quelle hat keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;. Give one another name with AS.</source>
        <translation>Zwei Spalten heißen „%1“. Geben Sie einer mit AS einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot be the key: some rows share its value, or have none.</source>
        <translation>%1 eignet sich nicht als Schlüssel: Einige Zeilen haben denselben Wert oder keinen.</translation>
    </message>
    <message>
        <source>Within one SQLite file, a view or query needs --key.</source>
        <translation>Innerhalb derselben SQLite-Datei braucht eine View oder Abfrage --key.</translation>
    </message>
    <message>
        <source>These rows were sent there before, with another watermark or none. Add --again once, to send them all anew.</source>
        <translation>Diese Zeilen wurden schon dorthin gesendet, mit einer anderen oder ohne Delta-Spalte. Geben Sie einmalig --again an, um alle neu zu senden.</translation>
    </message>
    <message>
        <source>More rows are refused than the %1 that --max-failed allows. The latest: %2</source>
        <translation>Es wurden mehr Zeilen abgelehnt, als --max-failed erlaubt (%1). Zuletzt: %2</translation>
    </message>
    <message>
        <source>Most rows in a block</source>
        <translation>Max. Zeilen je Block</translation>
    </message>
    <message>
        <source>Refused rows to tolerate</source>
        <translation>Max. abgelehnte Zeilen</translation>
    </message>
    <message>
        <source>Most rows in a request</source>
        <translation>Max. Zeilen je Anfrage</translation>
    </message>
    <message>
        <source>Most requests at once</source>
        <translation>Max. parallele Anfragen</translation>
    </message>
    <message>
        <source>Retries of a request</source>
        <translation>Wiederholungen je Anfrage</translation>
    </message>
    <message>
        <source>Name a table, or else give a query and the table that it goes into.</source>
        <translation>Geben Sie eine Tabelle an oder aber eine Abfrage und deren Zieltabelle.</translation>
    </message>
    <message>
        <source>a query</source>
        <translation>eine Abfrage</translation>
    </message>
    <message>
        <source>This transfer was done before, so nothing was sent. --again sends all rows once more.</source>
        <translation>Diese Übertragung ist bereits erfolgt, daher wurde nichts gesendet. --again sendet alle Zeilen noch einmal.</translation>
    </message>
    <message>
        <source>Sent to %1 in %2. Found %3 = %4 transferred + %5 rejected.</source>
        <translation>In %2 an %1 gesendet. %3 gefunden = %4 übertragen + %5 abgewiesen.</translation>
    </message>
    <message>
        <source>It went on from an earlier attempt.</source>
        <translation>Ein früherer Versuch wurde fortgesetzt.</translation>
    </message>
    <message>
        <source>The rejects are in the table sluice_transfer_rejects of %1.</source>
        <translation>Die Abweisungen stehen in der Tabelle sluice_transfer_rejects von %1.</translation>
    </message>
    <message>
        <source>The entity %1 is not declared.</source>
        <translation>Die Entität %1 ist nicht deklariert.</translation>
    </message>
    <message>
        <source>The entity %1 is not declared. Is %2 beside the file?</source>
        <translation>Die Entität %1 ist nicht deklariert. Liegt %2 neben der Datei?</translation>
    </message>
    <message>
        <source>The entity %1 stands for another file, and Sluice opens none.</source>
        <translation>Die Entität %1 steht für eine andere Datei, und solche öffnet Sluice nicht.</translation>
    </message>
    <message>
        <source>The entity %1 refers to itself, or nests past the limit of 64 levels.</source>
        <translation>Die Entität %1 verweist auf sich selbst oder ist tiefer verschachtelt als das Limit von 64 Ebenen.</translation>
    </message>
    <message>
        <source>An &amp; stands by itself. In XML it is written &amp;amp;.</source>
        <translation>Ein &amp; steht allein. In XML wird es &amp;amp; geschrieben.</translation>
    </message>
    <message>
        <source>Its entities expand past the limit of %1 (--max-entity-size).</source>
        <translation>Die Entitäten expandieren über das Limit von %1 hinaus (--max-entity-size).</translation>
    </message>
    <message>
        <source>The start tag of &lt;%1&gt; has no &gt;, or a &lt; in one of its values.</source>
        <translation>Dem Start-Tag von &lt;%1&gt; fehlt das &gt;, oder einer seiner Werte enthält ein &lt;.</translation>
    </message>
    <message>
        <source>A &lt; begins no tag. In text it is written &amp;lt;.</source>
        <translation>Ein &lt; leitet kein Tag ein. In Text wird es &amp;lt; geschrieben.</translation>
    </message>
    <message>
        <source>A tag does not end.</source>
        <translation>Ein Tag endet nicht.</translation>
    </message>
    <message>
        <source>The document ends in the middle of a tag.</source>
        <translation>Das Dokument endet mitten in einem Tag.</translation>
    </message>
    <message>
        <source>A file holds several documents, one after another. All were loaded.</source>
        <translation>Eine Datei enthält mehrere Dokumente hintereinander. Alle wurden geladen.</translation>
    </message>
    <message>
        <source>A comment or CDATA section in &lt;%1&gt; does not end.</source>
        <translation>Ein Kommentar oder CDATA-Abschnitt in &lt;%1&gt; endet nicht.</translation>
    </message>
    <message>
        <source>The end tag &lt;/%1&gt; is missing.</source>
        <translation>Das End-Tag &lt;/%1&gt; fehlt.</translation>
    </message>
    <message>
        <source>The document ends before &lt;/%1&gt;.</source>
        <translation>Das Dokument endet vor &lt;/%1&gt;.</translation>
    </message>
    <message>
        <source>Text stands outside any record.</source>
        <translation>Text steht außerhalb der Datensätze.</translation>
    </message>
    <message>
        <source>A CDATA section does not end.</source>
        <translation>Ein CDATA-Abschnitt endet nicht.</translation>
    </message>
    <message>
        <source>Text stands outside the document&apos;s root element.</source>
        <translation>Text steht außerhalb des Wurzelelements des Dokuments.</translation>
    </message>
    <message>
        <source>The end tag &lt;/%1&gt; has no start tag.</source>
        <translation>Zum End-Tag &lt;/%1&gt; gibt es kein Start-Tag.</translation>
    </message>
    <message>
        <source>The end tag of &lt;%1&gt;, which begins on line %2, is missing.</source>
        <translation>Das End-Tag von &lt;%1&gt; (Beginn in Zeile %2) fehlt.</translation>
    </message>
    <message>
        <source>The end tag &lt;/%1&gt; is malformed.</source>
        <translation>Das End-Tag &lt;/%1&gt; ist fehlerhaft.</translation>
    </message>
    <message>
        <source>The document is empty: it has no elements.</source>
        <translation>Das Dokument ist leer: Es hat keine Elemente.</translation>
    </message>
    <message>
        <source>The document ends early: &lt;%1&gt;, which begins on line %2, is not closed.</source>
        <translation>Das Dokument endet vorzeitig: &lt;%1&gt; (Beginn in Zeile %2) wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>These are exported rejects. Load the file by its own name, not packed, piped or in a folder.</source>
        <translation>Dies sind exportierte Abweisungen. Laden Sie die Datei direkt, nicht gepackt, per Pipe oder in einem Ordner.</translation>
    </message>
    <message>
        <source>A comment or processing instruction does not end.</source>
        <translation>Ein Kommentar oder eine Verarbeitungsanweisung endet nicht.</translation>
    </message>
    <message>
        <source>Another document begins, though &lt;%1&gt;, which begins on line %2, is not closed.</source>
        <translation>Ein weiteres Dokument beginnt, obwohl &lt;%1&gt; (Beginn in Zeile %2) nicht geschlossen ist.</translation>
    </message>
    <message>
        <source>White space stands before an XML declaration. It was ignored.</source>
        <translation>Vor einer XML-Deklaration steht Leerraum. Er wurde ignoriert.</translation>
    </message>
    <message>
        <source>A document declares XML 1.1. It was read as XML 1.0.</source>
        <translation>Ein Dokument deklariert XML 1.1. Es wurde als XML 1.0 gelesen.</translation>
    </message>
    <message>
        <source>A document in %1 follows text in %2. Save it as a file of its own.</source>
        <translation>Ein Dokument in %1 folgt auf Text in %2. Speichern Sie es als eigene Datei.</translation>
    </message>
    <message>
        <source>A DOCTYPE does not end, or stands inside the document.</source>
        <translation>Ein DOCTYPE endet nicht oder steht innerhalb des Dokuments.</translation>
    </message>
    <message>
        <source>A document&apos;s inline DTD is faulty. Its sound declarations were used.</source>
        <translation>Die interne DTD eines Dokuments ist fehlerhaft. Ihre gültigen Deklarationen wurden verwendet.</translation>
    </message>
    <message>
        <source>A tag, comment or CDATA section in &lt;%1&gt; is not closed.</source>
        <translation>Ein Tag, Kommentar oder CDATA-Abschnitt in &lt;%1&gt; wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>The start tag &lt;%1&gt; is missing or misspelt.</source>
        <translation>Das Start-Tag &lt;%1&gt; fehlt oder ist falsch geschrieben.</translation>
    </message>
    <message>
        <source>A tag, quote, comment or CDATA section is not closed.</source>
        <translation>Ein Tag, Anführungszeichen, Kommentar oder CDATA-Abschnitt wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>The XML is not well-formed in or around its first tag. %1</source>
        <translation>Das XML ist im oder beim ersten Tag nicht wohlgeformt. %1</translation>
    </message>
    <message>
        <source>The XML is not well-formed inside &lt;%1&gt;. %2</source>
        <translation>Das XML ist innerhalb von &lt;%1&gt; nicht wohlgeformt. %2</translation>
    </message>
    <message>
        <source>The entity &amp;%1; is not declared.</source>
        <translation>Die Entität &amp;%1; ist nicht deklariert.</translation>
    </message>
    <message>
        <source>It does not match the schema. %1</source>
        <translation>Der Datensatz entspricht nicht dem Schema. %1</translation>
    </message>
    <message>
        <source>The schema cannot be used. %1</source>
        <translation>Das Schema ist nicht verwendbar. %1</translation>
    </message>
    <message>
        <source>It does not match the schema, which does not allow the element around it.</source>
        <translation>Der Datensatz entspricht nicht dem Schema, das sein umgebendes Element nicht zulässt.</translation>
    </message>
    <message>
        <source>It has bytes that are not UTF-8. If the file is in another encoding, its first line must declare that, as in &lt;?xml version=&quot;1.0&quot; encoding=&quot;windows-1252&quot;?&gt;.</source>
        <translation>Der Text enthält Bytes, die kein UTF-8 sind. Hat die Datei eine andere Kodierung, muss ihre erste Zeile diese deklarieren, wie in &lt;?xml version=&quot;1.0&quot; encoding=&quot;windows-1252&quot;?&gt;.</translation>
    </message>
    <message>
        <source>Some values hold control characters, which XML 1.0 forbids. They were kept.</source>
        <translation>Einige Werte enthalten Steuerzeichen, die XML 1.0 verbietet. Sie wurden beibehalten.</translation>
    </message>
    <message>
        <source>SQLite databases (*.sqlite *.sqlite3 *.db);;All files (*)</source>
        <translation>SQLite-Datenbanken (*.sqlite *.sqlite3 *.db);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Verwenden</translation>
    </message>
    <message>
        <source>Choose a database, or name a new one</source>
        <translation>Datenbank wählen oder neue benennen</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>Sluice</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Failed. %1</source>
        <translation>Fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>Übersprungen. %1</translation>
    </message>
    <message>
        <source>Not in the preview</source>
        <translation>Nicht in der Vorschau</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Entries (%1)</source>
        <translation>Einträge (%1)</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>OUT ersetzen, falls vorhanden.</translation>
    </message>
    <message>
        <source>A SQLite file, or a postgresql:// address (default: %1).</source>
        <translation>Eine SQLite-Datei oder eine postgresql://-Adresse (Standard: %1).</translation>
    </message>
    <message>
        <source>The file exists. --force replaces it.</source>
        <translation>Die Datei existiert bereits. --force ersetzt sie.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>--%1 is empty.</source>
        <translation>--%1 ist leer.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>--%1 takes a size such as 64KB or 50MB, up to %2.</source>
        <translation>--%1 erwartet eine Größe wie 64KB oder 50MB, höchstens %2.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 erwartet einen dieser Werte: %2.</translation>
    </message>
    <message>
        <source>%1 is a number from 1, and &quot;%2&quot; is not.</source>
        <translation>%1 muss eine Zahl ab 1 sein, und „%2“ ist keine.</translation>
    </message>
    <message>
        <source>That password is wrong. Password: </source>
        <translation>Das Passwort ist falsch. Passwort: </translation>
    </message>
    <message>
        <source>Password of the archive: </source>
        <translation>Passwort des Archivs: </translation>
    </message>
    <message>
        <source>Writes the records of a source in another format, in bounded memory and with no database.
A field is named as in the file, or as a load would name it: &quot;First Name&quot;, price_currency.

Exit status: 0 all written, 3 some records or entries are broken, 1 failed, 2 wrong usage.</source>
        <translation>Schreibt die Datensätze einer Quelle in ein anderes Format, mit begrenztem Speicher und ohne Datenbank.
Felder heißen wie in der Datei oder wie nach einem Import: &quot;First Name&quot;, price_currency.

Exit-Status: 0 alles geschrieben, 3 einige Datensätze oder Einträge fehlerhaft, 1 fehlgeschlagen,
2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>XML, CSV or JSON, an archive or folder of those, or - for standard input.</source>
        <translation>XML, CSV oder JSON, ein Archiv oder Ordner damit oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>SQL, such as &apos;title, price * 2 AS twice&apos;. * is the whole record.</source>
        <translation>SQL, z. B. &apos;title, price * 2 AS twice&apos;. * ist der ganze Datensatz.</translation>
    </message>
    <message>
        <source>SQL, such as &quot;price &gt; 10 AND genre = &apos;Travel&apos;&quot;.</source>
        <translation>SQL, z. B. &quot;price &gt; 10 AND genre = &apos;Travel&apos;&quot;.</translation>
    </message>
    <message>
        <source>SQL. With no --select, each group is counted.</source>
        <translation>SQL. Ohne --select wird jede Gruppe gezählt.</translation>
    </message>
    <message>
        <source>SQL, such as &apos;price DESC, title&apos;.</source>
        <translation>SQL, z. B. &apos;price DESC, title&apos;.</translation>
    </message>
    <message>
        <source>Write equal rows once.</source>
        <translation>Gleiche Zeilen nur einmal schreiben.</translation>
    </message>
    <message>
        <source>Stop after this many rows.</source>
        <translation>Nach so vielen Zeilen aufhören.</translation>
    </message>
    <message>
        <source>Say of each step whether it streams, and why. Nothing is written.</source>
        <translation>Für jeden Schritt anzeigen, ob er streamt und warum. Es wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>Load %1, %2: %3 rejected, %4 still open.</source>
        <translation>Import %1, %2: %3 abgewiesen, %4 noch offen.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Abweisung</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>These are the first %1. The table sluice_rejects has them all.</source>
        <translation>Dies sind die ersten %1. Die Tabelle sluice_rejects enthält alle.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Lists the loads of a database.</source>
        <translation>Listet die Importe einer Datenbank auf.</translation>
    </message>
    <message>
        <source>Print the list as JSON.</source>
        <translation>Die Liste als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The database has no loads.</source>
        <translation>Die Datenbank hat keine Importe.</translation>
    </message>
    <message>
        <source>Takes a load out of a database: its rows, its rejects and their corrections.</source>
        <translation>Entfernt einen Import aus einer Datenbank: seine Zeilen, seine Abweisungen und deren Korrekturen.</translation>
    </message>
    <message>
        <source>Its number, as sluice-cli loads shows it.</source>
        <translation>Seine Nummer, wie sluice-cli loads sie zeigt.</translation>
    </message>
    <message>
        <source>Removed load %1.</source>
        <translation>Import %1 entfernt.</translation>
    </message>
    <message>
        <source>Lists the rejects of a load, or exports the open ones. Correct the exported file and load it
into the same database: its records join the same tables, and their rejects are resolved.</source>
        <translation>Listet die Abweisungen eines Imports auf oder exportiert die offenen. Korrigieren Sie die exportierte
Datei und laden Sie sie in dieselbe Datenbank: Ihre Datensätze kommen in dieselben Tabellen, und die
Abweisungen sind erledigt.</translation>
    </message>
    <message>
        <source>The file to export to.</source>
        <translation>Die Zieldatei des Exports.</translation>
    </message>
    <message>
        <source>The load (default: the latest that has open rejects).</source>
        <translation>Der Import (Standard: der letzte mit offenen Abweisungen).</translation>
    </message>
    <message>
        <source>No load has open rejects.</source>
        <translation>Kein Import hat offene Abweisungen.</translation>
    </message>
    <message>
        <source>Exported the open rejects of load %1 to %2: %3. Correct them there, and load that file.</source>
        <translation>Offene Abweisungen von Import %1 nach %2 exportiert: %3. Korrigieren Sie sie dort und laden Sie diese Datei.</translation>
    </message>
    <message>
        <source>Counts the rows of a load in the database, and holds its figures against them. With OUT, saves
its report as one HTML page, or its charts as SVG. Exit status 1 means that a check failed.</source>
        <translation>Zählt die Zeilen eines Imports in der Datenbank und gleicht seine Zahlen damit ab. Mit OUT wird sein
Bericht als eine HTML-Seite gespeichert oder seine Diagramme als SVG. Exit-Status 1 bedeutet, dass
eine Prüfung nicht bestanden wurde.</translation>
    </message>
    <message>
        <source>A name that ends in .html or .svg.</source>
        <translation>Ein Name, der auf .html oder .svg endet.</translation>
    </message>
    <message>
        <source>OUT must end in .html or .svg.</source>
        <translation>OUT muss auf .html oder .svg enden.</translation>
    </message>
    <message>
        <source>Wrote %1. Checks that failed: %2.</source>
        <translation>%1 geschrieben. Nicht bestandene Prüfungen: %2.</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Gezählt</translation>
    </message>
    <message>
        <source>Compares two loads: their counts, columns, types and empties.</source>
        <translation>Vergleicht zwei Importe: Zählungen, Spalten, Typen und Leerwerte.</translation>
    </message>
    <message>
        <source>The number of a load.</source>
        <translation>Die Nummer eines Imports.</translation>
    </message>
    <message>
        <source>That of another.</source>
        <translation>Die eines anderen.</translation>
    </message>
    <message>
        <source>Also save their charts, laid over each other, as SVG.</source>
        <translation>Auch ihre Diagramme überlagert als SVG speichern.</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>Import %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Writes a made-up book catalog of any size, and says which totals a load of it must give.</source>
        <translation>Schreibt einen fiktiven Buchkatalog beliebiger Größe und nennt die Summen, die sein Import ergeben muss.</translation>
    </message>
    <message>
        <source>A name that ends in .zip, or in .xml for plain XML.</source>
        <translation>Ein Name, der auf .zip endet, oder auf .xml für ungepacktes XML.</translation>
    </message>
    <message>
        <source>Of the XML, such as 500MB or 5GB (default: 50MB).</source>
        <translation>Größe des XML, z. B. 500MB oder 5GB (Standard: 50MB).</translation>
    </message>
    <message>
        <source>The same seed gives the same catalog (default: 1).</source>
        <translation>Derselbe Startwert ergibt denselben Katalog (Standard: 1).</translation>
    </message>
    <message>
        <source>Print the totals as JSON.</source>
        <translation>Die Summen als JSON ausgeben.</translation>
    </message>
    <message>
        <source>OUT must end in .zip or .xml.</source>
        <translation>OUT muss auf .zip oder .xml enden.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1: %2 of XML, with %3 books and %4 tags. The prices add up to %5.</source>
        <translation>%1 geschrieben: %2 XML, Bücher: %3, Tags: %4. Die Summe der Preise ist %5.</translation>
    </message>
    <message>
        <source>Reads XML the usual way, as one tree in memory (libxml2), and says what that takes.
It stops at a memory cap. Nothing is written.</source>
        <translation>Liest XML wie üblich als einen Baum im Speicher (libxml2) und nennt den Aufwand dafür.
Stoppt an einem Speicherlimit. Es wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>XML, or an archive of it.</source>
        <translation>XML oder ein Archiv damit.</translation>
    </message>
    <message>
        <source>Stop at this much memory (default: 2GB, or half of what is free).</source>
        <translation>Bei so viel Speicher stoppen (Standard: 2GB oder die Hälfte des freien Speichers).</translation>
    </message>
    <message>
        <source>Print each measurement as a line of JSON.</source>
        <translation>Jede Messung als JSON-Zeile ausgeben.</translation>
    </message>
    <message>
        <source>%1 of XML took %2 of memory and %3</source>
        <translation>%1 XML brauchten %2 Speicher und %3</translation>
    </message>
    <message>
        <source>Parsed: %1.</source>
        <translation>Geparst: %1.</translation>
    </message>
    <message>
        <source>Stopped at the cap: %1.</source>
        <translation>Am Limit gestoppt: %1.</translation>
    </message>
    <message>
        <source>Reject the records that do not match this XML Schema.</source>
        <translation>Datensätze abweisen, die diesem XML-Schema nicht entsprechen.</translation>
    </message>
    <message>
        <source>For the columns whose values leave it open: %1. Can be repeated, also for a file that is loaded.</source>
        <translation>Lesart für Spalten mit mehrdeutigen Werten: %1. Mehrfach möglich, auch für eine bereits geladene Datei.</translation>
    </message>
    <message>
        <source>Print the report as JSON, also when the command fails.</source>
        <translation>Den Bericht als JSON ausgeben, auch wenn der Befehl fehlschlägt.</translation>
    </message>
    <message>
        <source>How long another program may keep the database locked (default: %1).</source>
        <translation>Wie lange ein anderes Programm die Datenbank sperren darf (Standard: %1).</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Loads XML, CSV or JSON into typed, related tables. The same content is never loaded twice,
and a load that was interrupted resumes. The password of an archive is asked for, or read from
SLUICE_PASSWORD.

Exit status: 0 all loaded, 3 loaded with rejects or failed entries, 1 failed, 2 wrong usage.</source>
        <translation>Lädt XML, CSV oder JSON in typisierte, verknüpfte Tabellen. Derselbe Inhalt wird nie doppelt geladen,
und ein unterbrochener Import wird fortgesetzt. Das Passwort eines Archivs wird abgefragt oder aus
SLUICE_PASSWORD gelesen.

Exit-Status: 0 alles geladen, 3 geladen mit Abweisungen oder fehlgeschlagenen Einträgen,
1 fehlgeschlagen, 2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>XML, CSV, JSON, an archive of those (zip, gz, tar, 7z, bz2, xz, zst), a folder, corrected rejects, or - for standard input.</source>
        <translation>XML, CSV, JSON, ein Archiv damit (zip, gz, tar, 7z, bz2, xz, zst), ein Ordner, korrigierte Abweisungen oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Replace an earlier load of the same content.</source>
        <translation>Einen früheren Import desselben Inhalts ersetzen.</translation>
    </message>
    <message>
        <source>Also append the records to this table of yours, all or none of them.</source>
        <translation>Die Datensätze auch an diese eigene Tabelle anhängen, alle oder keinen.</translation>
    </message>
    <message>
        <source>For --into, where the names differ. Can be repeated.</source>
        <translation>Für --into, wo die Namen abweichen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Load only every Nth entry of an archive, from the Kth on.</source>
        <translation>Nur jeden N-ten Eintrag eines Archivs laden, ab dem K-ten.</translation>
    </message>
    <message>
        <source>qt reads everything with QXmlStreamReader (default: fast).</source>
        <translation>qt liest alles mit QXmlStreamReader (Standard: fast).</translation>
    </message>
    <message>
        <source>qt writes everything with QSqlQuery (default: native).</source>
        <translation>qt schreibt alles mit QSqlQuery (Standard: native).</translation>
    </message>
    <message>
        <source>How many threads work (default: by the number of cores).</source>
        <translation>Anzahl der Threads (Standard: nach Anzahl der Kerne).</translation>
    </message>
    <message>
        <source>How much text goes into one commit (default: %1).</source>
        <translation>Textmenge je Commit (Standard: %1).</translation>
    </message>
    <message>
        <source>--map needs --into.</source>
        <translation>--map erfordert --into.</translation>
    </message>
    <message>
        <source>--part takes two numbers, such as 2/8.</source>
        <translation>--part erwartet zwei Zahlen, z. B. 2/8.</translation>
    </message>
    <message>
        <source>Shows the records, tables and columns that a load would give, from the start of each entry.
Nothing is written.</source>
        <translation>Zeigt anhand des Anfangs jedes Eintrags, welche Datensätze, Tabellen und Spalten ein Import ergäbe.
Es wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>Anything that load takes.</source>
        <translation>Alles, was load annimmt.</translation>
    </message>
    <message>
        <source>Of OUT, whatever its name: %1. Standard output is csv unless this is given.</source>
        <translation>Format von OUT, unabhängig vom Namen: %1. Ohne diese Angabe ist die Standardausgabe csv.</translation>
    </message>
    <message>
        <source>Begin CSV with the byte order mark that Excel needs to read UTF-8.</source>
        <translation>CSV mit der Byte Order Mark (BOM) beginnen, die Excel zum Lesen von UTF-8 braucht.</translation>
    </message>
    <message>
        <source>In CSV, put no apostrophe before text that a spreadsheet would run as a formula.</source>
        <translation>In CSV keinen Apostroph vor Text setzen, den eine Tabellenkalkulation als Formel ausführen würde.</translation>
    </message>
    <message>
        <source>A name that ends in .%1, or - for standard output.</source>
        <translation>Ein Name, der auf .%1 endet, oder - für die Standardausgabe.</translation>
    </message>
    <message>
        <source>OUT must end in one of these, or --format must name one: %1.</source>
        <translation>OUT muss auf eines dieser Formate enden, oder --format muss eines nennen: %1.</translation>
    </message>
    <message>
        <source>Wrote %1. Rows: %2.</source>
        <translation>%1 geschrieben. Zeilen: %2.</translation>
    </message>
    <message>
        <source>Fails. %1</source>
        <translation>Schlägt fehl. %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message numerus="yes">
        <source>Loaded %1 record(s) into %2 in %3.</source>
        <translation>
            <numerusform>%1 Datensatz in %2 geladen, Dauer: %3.</numerusform>
            <numerusform>%1 Datensätze in %2 geladen, Dauer: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>%1 (record)</source>
        <translation>%1 (Datensatz)</translation>
    </message>
    <message>
        <source>Found %1 = %2 loaded + %3 rejected. Read %4 in %5 of memory.</source>
        <translation>%1 gefunden = %2 geladen + %3 abgewiesen. %4 mit %5 Speicher gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>%1: the first %2 hold %3 record(s). Types may widen, and columns and tables may be added.</source>
        <translation>
            <numerusform>%1: Die ersten %2 enthalten %3 Datensatz. Typen können sich erweitern, Spalten und Tabellen hinzukommen.</numerusform>
            <numerusform>%1: Die ersten %2 enthalten %3 Datensätze. Typen können sich erweitern, Spalten und Tabellen hinzukommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2, %3 record(s).</source>
        <translation>
            <numerusform>%1: %2, %3 Datensatz.</numerusform>
            <numerusform>%1: %2, %3 Datensätze.</numerusform>
        </translation>
    </message>
    <message>
        <source>the record</source>
        <translation>der Datensatz</translation>
    </message>
    <message>
        <source>encloses records</source>
        <translation>umschließt Datensätze</translation>
    </message>
    <message>
        <source>inside %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>%1  %2, %3; rows: %4</source>
        <translation>%1  %2, %3; Zeilen: %4</translation>
    </message>
    <message>
        <source>%1 more.</source>
        <translation>%1 weitere.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Cancelled: %1</source>
        <translation>Abgebrochen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 record(s) kept. Run the same command again to resume.</source>
        <translation>
            <numerusform>%1 Datensatz bleibt erhalten. Führen Sie zum Fortsetzen denselben Befehl erneut aus.</numerusform>
            <numerusform>%1 Datensätze bleiben erhalten. Führen Sie zum Fortsetzen denselben Befehl erneut aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Abgewiesen: %1</translation>
    </message>
    <message>
        <source>To correct the rejects: sluice-cli rejects rejects.xml --load %1 --from %2</source>
        <translation>Zum Korrigieren der Abweisungen: sluice-cli rejects rejects.xml --load %1 --from %2</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>  %1 by %2</source>
        <translation>  %1 durch %2</translation>
    </message>
    <message>
        <source>Ran into %1 in %2, with a peak of %3.</source>
        <translation>In %1 ausgeführt, Dauer: %2, max. Speicher: %3.</translation>
    </message>
    <message>
        <source>Loads a recipe&apos;s sources, cleans and merges what is new into Silver, computes Gold and writes the
outputs. Paths in a recipe are relative to it.

Exit status: 0 done, 3 done with rejects or quarantined rows, 1 failed, 2 wrong usage.</source>
        <translation>Lädt die Quellen eines Rezepts, bereinigt Neues und führt es in Silver zusammen, berechnet Gold und
schreibt die Ausgaben. Pfade in einem Rezept gelten relativ zu diesem.

Exit-Status: 0 fertig, 3 fertig mit Abweisungen oder Zeilen in Quarantäne, 1 fehlgeschlagen,
2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>The window writes one, or see resources/examples.</source>
        <translation>Lässt sich im Fenster erstellen; siehe auch resources/examples.</translation>
    </message>
    <message>
        <source>A database in place of the recipe&apos;s.</source>
        <translation>Eine Datenbank anstelle der des Rezepts.</translation>
    </message>
    <message>
        <source>Gives a parameter a value. Can be repeated.</source>
        <translation>Setzt einen Parameter. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Check the recipe and show its plan. Nothing is written.</source>
        <translation>Das Rezept prüfen und seinen Plan anzeigen. Es wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>Make Silver anew from Bronze, not only from the new loads.</source>
        <translation>Silver ganz aus Bronze neu aufbauen, nicht nur aus den neuen Importen.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>%1 %2: %3, %4 loaded, %5 rejected, %6</source>
        <translation>%1 %2: %3, %4 geladen, %5 abgewiesen, %6</translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation>nichts Neues</translation>
    </message>
    <message>
        <source>Holds the folders processed and failed, and those for work in hand (default: %1).</source>
        <translation>Enthält die Ordner processed und failed sowie die Arbeitsordner (Standard: %1).</translation>
    </message>
    <message>
        <source>Unpack each file, and split it into a file per record on its way. The tables are the same.</source>
        <translation>Jede Datei erst entpacken und in eine Datei je Datensatz aufteilen. Die Tabellen sind dieselben.</translation>
    </message>
    <message>
        <source>How long a watched file that may be incomplete must be left alone (default: %1).</source>
        <translation>Wie lange eine womöglich unvollständige überwachte Datei unverändert bleiben muss (Standard: %1).</translation>
    </message>
    <message>
        <source>Run this recipe after each load, without its own sources.</source>
        <translation>Dieses Rezept nach jedem Import ausführen, ohne dessen eigene Quellen.</translation>
    </message>
    <message>
        <source>Gives a parameter of the recipe a value. Can be repeated.</source>
        <translation>Setzt einen Parameter des Rezepts. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>A YAML file of settings. The other options overrule it.</source>
        <translation>Eine YAML-Datei mit Einstellungen. Die anderen Optionen haben Vorrang.</translation>
    </message>
    <message>
        <source>Watching %1, and loading into %2. Files then go to %3, or to %4.</source>
        <translation>Überwacht %1 und lädt in %2. Dateien kommen danach in %3 oder %4.</translation>
    </message>
    <message>
        <source>Listening on %1, and loading into %2. Try:
  %3</source>
        <translation>Erreichbar unter %1, lädt in %2. Zum Ausprobieren:
  %3</translation>
    </message>
    <message>
        <source>Stopping. The next start loads what is still waiting.</source>
        <translation>Wird beendet. Der nächste Start lädt, was noch wartet.</translation>
    </message>
    <message>
        <source>Takes uploads at POST /dhw and loads them, until Ctrl+C or SIGTERM. Its address in a browser is a
console for the API. With SLUICE_TOKEN set, clients must send that token.</source>
        <translation>Nimmt Uploads per POST /dhw an und lädt sie, bis Strg+C oder SIGTERM. Im Browser zeigt die Adresse eine
Konsole für die API. Ist SLUICE_TOKEN gesetzt, müssen Clients dieses Token senden.</translation>
    </message>
    <message>
        <source>The port, or 0 for any that is free (default: %1).</source>
        <translation>Der Port oder 0 für einen beliebigen freien (Standard: %1).</translation>
    </message>
    <message>
        <source>The address to listen on (default: %1). One that others can reach needs a token.</source>
        <translation>Die Adresse des Servers (Standard: %1). Ist sie für andere erreichbar, ist ein Token nötig.</translation>
    </message>
    <message>
        <source>Also load whatever arrives in this folder.</source>
        <translation>Auch alles laden, was in diesem Ordner eingeht.</translation>
    </message>
    <message>
        <source>Loads whatever arrives in a folder, oldest first, until Ctrl+C or SIGTERM. After its commit a file is
moved to the folder processed. One that cannot be loaded goes to failed, with its reason.</source>
        <translation>Lädt alles, was in einem Ordner eingeht, das Älteste zuerst, bis Strg+C oder SIGTERM. Nach dem Commit
kommt eine Datei in den Ordner processed. Lässt sie sich nicht laden, kommt sie samt Grund in failed.</translation>
    </message>
    <message>
        <source>It can be left out where the configuration has folders.watched.</source>
        <translation>Kann entfallen, wenn die Konfiguration folders.watched enthält.</translation>
    </message>
    <message>
        <source>Take this element as the record, such as /catalog/book. Repeat it for several kinds.</source>
        <translation>Dieses Element als Datensatz verwenden, z. B. /catalog/book. Für mehrere Arten mehrfach angeben.</translation>
    </message>
    <message>
        <source>Leave out this element, attribute or field, such as /catalog/book/@id. Can be repeated.</source>
        <translation>Dieses Element, Attribut oder Feld auslassen, z. B. /catalog/book/@id. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Of CSV or JSON, such as windows-1252 (default: UTF-8, or by the byte order mark).</source>
        <translation>Kodierung von CSV oder JSON, z. B. windows-1252 (Standard: UTF-8 oder laut BOM).</translation>
    </message>
    <message>
        <source>Of CSV: one character, or tab (default: found out).</source>
        <translation>Für CSV: ein Zeichen oder tab (Standard: automatisch).</translation>
    </message>
    <message>
        <source>Of CSV: the line with the headings (default: found out).</source>
        <translation>Für CSV: die Zeile mit den Überschriften (Standard: automatisch).</translation>
    </message>
    <message>
        <source>The CSV has no headings. Its columns are column_1, column_2 and so on.</source>
        <translation>Die CSV-Datei hat keine Kopfzeile. Ihre Spalten heißen column_1, column_2 usw.</translation>
    </message>
    <message>
        <source>In the CSV, a quote is a character like any other.</source>
        <translation>In der CSV-Datei ist ein Anführungszeichen ein Zeichen wie jedes andere.</translation>
    </message>
    <message>
        <source>Of CSV or JSON: the name of its table, in place of the file&apos;s.</source>
        <translation>Für CSV oder JSON: der Name der Tabelle anstelle des Dateinamens.</translation>
    </message>
    <message>
        <source>Of a source that is one file: xml, csv or json (default: found out).</source>
        <translation>Für eine Quelle aus einer einzigen Datei: xml, csv oder json (Standard: automatisch).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path. Write it as in /catalog/book.</source>
        <translation>„%1“ ist kein Pfad. Schreiben Sie ihn wie /catalog/book.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a way to read a column. There are: %2.</source>
        <translation>„%1“ ist keine Lesart für Spalten. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>Writes each record as a standalone XML file, named by its id or else its number. No file is
overwritten. A hidden manifest beside them lets load and watch give the source&apos;s own tables.

Exit status: 0 all written, 3 some records or entries are broken, 1 failed, 2 wrong usage.</source>
        <translation>Schreibt jeden Datensatz als eigenständige XML-Datei, benannt nach seiner ID oder sonst seiner Nummer.
Keine Datei wird überschrieben. Dank eines versteckten Manifests daneben ergeben load und watch
dieselben Tabellen wie die Quelle.

Exit-Status: 0 alles geschrieben, 3 einige Datensätze oder Einträge fehlerhaft, 1 fehlgeschlagen,
2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>XML, an archive or folder of it, or - for standard input.</source>
        <translation>XML, ein Archiv oder Ordner damit oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>The folder for the files. It is created if need be.</source>
        <translation>Der Ordner für die Dateien. Er wird bei Bedarf angelegt.</translation>
    </message>
    <message>
        <source>Put up to this many records in a file (default: 1).</source>
        <translation>Bis zu so viele Datensätze in eine Datei schreiben (Standard: 1).</translation>
    </message>
    <message>
        <source>Such as book, or bronze_book for the values as written.</source>
        <translation>Z. B. book, oder bronze_book für die Werte im Original.</translation>
    </message>
    <message>
        <source>These are the first %1 rows. Give OUT to get them all.</source>
        <translation>Dies sind die ersten %1 Zeilen. Geben Sie OUT an, um alle zu erhalten.</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Most common</source>
        <translation>Am häufigsten</translation>
    </message>
    <message>
        <source>Runs SQL. sum(), total() and avg() add decimals exactly.</source>
        <translation>Führt SQL aus. sum(), total() und avg() addieren Dezimalzahlen exakt.</translation>
    </message>
    <message>
        <source>One or more statements. The rows of the last are printed.</source>
        <translation>Eine oder mehrere Anweisungen. Die Zeilen der letzten werden ausgegeben.</translation>
    </message>
    <message>
        <source>For all rows.</source>
        <translation>Für alle Zeilen.</translation>
    </message>
    <message>
        <source>Allow changes, other than to the tables that Sluice keeps.</source>
        <translation>Änderungen erlauben, außer an den von Sluice verwalteten Tabellen.</translation>
    </message>
    <message>
        <source>Done. Rows changed: %1.</source>
        <translation>Fertig. Geänderte Zeilen: %1.</translation>
    </message>
    <message>
        <source>Writes a table as CSV, TSV, JSON, JSON Lines, XML or an Excel workbook.</source>
        <translation>Schreibt eine Tabelle als CSV, TSV, JSON, JSON Lines, XML oder Excel-Arbeitsmappe.</translation>
    </message>
    <message>
        <source>As under a heading in the window: title:river, &apos;price:&gt;10&apos; or price:10~20. Can be repeated.</source>
        <translation>Wie unter einer Überschrift im Fenster: title:river, &apos;price:&gt;10&apos; oder price:10~20. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Sort by this column.</source>
        <translation>Nach dieser Spalte sortieren.</translation>
    </message>
    <message>
        <source>Put the greatest first.</source>
        <translation>Absteigend sortieren.</translation>
    </message>
    <message>
        <source>In JSON or XML, put the rows of the tables below it inside each row.</source>
        <translation>In JSON oder XML die Zeilen der Untertabellen in jede Zeile verschachteln.</translation>
    </message>
    <message>
        <source>Only JSON and XML can nest.</source>
        <translation>Nur JSON und XML erlauben Verschachtelung.</translation>
    </message>
    <message>
        <source>--filter takes COLUMN:TEXT, once for each column. A range is written price:10~20.</source>
        <translation>--filter erwartet COLUMN:TEXT, einmal je Spalte. Ein Bereich wird price:10~20 geschrieben.</translation>
    </message>
    <message>
        <source>Lists the tables, or describes the columns of one, or one column in detail.</source>
        <translation>Listet die Tabellen auf, beschreibt die Spalten einer Tabelle oder eine Spalte im Detail.</translation>
    </message>
    <message>
        <source>Adds its common values and a histogram.</source>
        <translation>Zeigt auch ihre häufigsten Werte und ein Histogramm.</translation>
    </message>
    <message>
        <source>Look at every row of a large table, not at a sample.</source>
        <translation>Alle Zeilen einer großen Tabelle auswerten statt einer Stichprobe.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Übergeordnet</translation>
    </message>
    <message>
        <source>Text because of</source>
        <translation>Text wegen</translation>
    </message>
    <message>
        <source>Says how to read a column whose values leave it open, such as 03/04/2025. Bronze stays as it is.</source>
        <translation>Legt die Lesart einer Spalte mit mehrdeutigen Werten wie 03/04/2025 fest. Bronze bleibt unverändert.</translation>
    </message>
    <message>
        <source>Such as book.</source>
        <translation>Z. B. book.</translation>
    </message>
    <message>
        <source>Such as price.</source>
        <translation>Z. B. price.</translation>
    </message>
    <message>
        <source>Of these: %1. Or auto, which takes back what was said.</source>
        <translation>Möglich sind: %1. Oder auto, was die Festlegung zurücknimmt.</translation>
    </message>
    <message>
        <source>The column&apos;s type has not changed.</source>
        <translation>Der Typ der Spalte hat sich nicht geändert.</translation>
    </message>
    <message>
        <source>Prints the text that a row came from, read again from its source, and checks the row&apos;s values
against it. Exit status 1 means that one differs.</source>
        <translation>Gibt den Text aus, aus dem eine Zeile stammt, neu aus der Quelle gelesen, und gleicht die Werte der
Zeile damit ab. Exit-Status 1 bedeutet, dass einer abweicht.</translation>
    </message>
    <message>
        <source>The row&apos;s _id.</source>
        <translation>Die _id der Zeile.</translation>
    </message>
    <message>
        <source>Where the source is now, if it has moved.</source>
        <translation>Wo die Quelle jetzt liegt, falls sie verschoben wurde.</translation>
    </message>
    <message>
        <source>--source says where the loaded one is now.</source>
        <translation>Mit --source geben Sie an, wo die geladene Quelle jetzt liegt.</translation>
    </message>
    <message>
        <source>A SQLite file, a postgresql:// address, or odbc: and a DSN or connection string.</source>
        <translation>Eine SQLite-Datei, eine postgresql://-Adresse oder odbc: mit DSN oder Verbindungszeichenfolge.</translation>
    </message>
    <message>
        <source>The table or view to read.</source>
        <translation>Die zu lesende Tabelle oder View.</translation>
    </message>
    <message>
        <source>A SELECT to read, in place of a table.</source>
        <translation>Ein SELECT, das anstelle einer Tabelle gelesen wird.</translation>
    </message>
    <message>
        <source>A database, an http(s):// address, or a file that ends in .%1.</source>
        <translation>Eine Datenbank, eine http(s)://-Adresse oder eine Datei, die auf .%1 endet.</translation>
    </message>
    <message>
        <source>The table to write, which is created if need be (default: as --table).</source>
        <translation>Die Zieltabelle, die bei Bedarf angelegt wird (Standard: wie --table).</translation>
    </message>
    <message>
        <source>The columns to read, in the source&apos;s SQL.</source>
        <translation>Die zu lesenden Spalten, im SQL der Quelle.</translation>
    </message>
    <message>
        <source>The rows to read, in the source&apos;s SQL.</source>
        <translation>Die zu lesenden Zeilen, im SQL der Quelle.</translation>
    </message>
    <message>
        <source>Gives a column another name. Can be repeated.</source>
        <translation>Benennt eine Spalte um. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Unique columns to read it by (default: the primary key).</source>
        <translation>Eindeutige Spalten, nach denen gelesen wird (Standard: der Primärschlüssel).</translation>
    </message>
    <message>
        <source>Later runs send only the rows in which this column has risen.</source>
        <translation>Delta-Spalte: Spätere Läufe senden nur Zeilen, in denen ihr Wert gestiegen ist.</translation>
    </message>
    <message>
        <source>Send all rows, whatever has been sent before.</source>
        <translation>Alle Zeilen senden, auch bereits gesendete.</translation>
    </message>
    <message>
        <source>Of requests: json (the default), jsonl or csv. Or of a file, whatever its name.</source>
        <translation>Format der Anfragen: json (Standard), jsonl oder csv. Oder das einer Datei, unabhängig vom Namen.</translation>
    </message>
    <message>
        <source>%1 (default: %2).</source>
        <translation>%1 (Standard: %2).</translation>
    </message>
    <message>
        <source>For rows on their way (default: %1).</source>
        <translation>Speicher für Zeilen, die unterwegs sind (Standard: %1).</translation>
    </message>
    <message>
        <source>Where a transfer to an endpoint or file is remembered (default: %1).</source>
        <translation>Wo eine Übertragung an einen Endpunkt oder in eine Datei vermerkt wird (Standard: %1).</translation>
    </message>
    <message>
        <source>Replace a file that exists.</source>
        <translation>Eine vorhandene Datei ersetzen.</translation>
    </message>
    <message>
        <source>Moves the rows of a table or query to another database, a file or an HTTP endpoint, block by block.
One that was interrupted resumes. SLUICE_DESTINATION_TOKEN is sent as a bearer token.

Exit status: 0 all arrived, 3 some rows were refused, 1 failed, 2 wrong usage.</source>
        <translation>Überträgt die Zeilen einer Tabelle oder Abfrage blockweise in eine andere Datenbank, eine Datei oder an
einen HTTP-Endpunkt. Eine unterbrochene Übertragung wird fortgesetzt. SLUICE_DESTINATION_TOKEN wird als
Bearer-Token gesendet.

Exit-Status: 0 alles angekommen, 3 einige Zeilen abgelehnt, 1 fehlgeschlagen, 2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>Cancelled. Run the same command again to go on.</source>
        <translation>Abgebrochen. Führen Sie zum Fortsetzen denselben Befehl erneut aus.</translation>
    </message>
    <message>
        <source>The first row was refused because: %1</source>
        <translation>Grund für die erste abgelehnte Zeile: %1</translation>
    </message>
    <message>
        <source>Load XML, CSV, JSON, archives or folders into a database</source>
        <translation>XML, CSV, JSON, Archive oder Ordner in eine Datenbank laden</translation>
    </message>
    <message>
        <source>Show the records and tables that a load would give</source>
        <translation>Datensätze und Tabellen anzeigen, die ein Import ergäbe</translation>
    </message>
    <message>
        <source>Write a source in another format, filtered, sorted or grouped</source>
        <translation>Eine Quelle in ein anderes Format schreiben, gefiltert, sortiert oder gruppiert</translation>
    </message>
    <message>
        <source>Run a recipe: load, clean, merge, join and publish</source>
        <translation>Ein Rezept ausführen: laden, bereinigen, zusammenführen, verknüpfen und ausgeben</translation>
    </message>
    <message>
        <source>Take uploads over HTTP, and load them</source>
        <translation>Uploads per HTTP annehmen und laden</translation>
    </message>
    <message>
        <source>Load whatever arrives in a folder</source>
        <translation>Alles laden, was in einem Ordner eingeht</translation>
    </message>
    <message>
        <source>Write each record as an XML file of its own</source>
        <translation>Jeden Datensatz als eigene XML-Datei schreiben</translation>
    </message>
    <message>
        <source>Move a table or query to a database, a file or an endpoint</source>
        <translation>Tabelle oder Abfrage in eine Datenbank, eine Datei oder an einen Endpunkt übertragen</translation>
    </message>
    <message>
        <source>Run SQL, with exact sums</source>
        <translation>SQL ausführen, mit exakten Summen</translation>
    </message>
    <message>
        <source>Write a table as CSV, JSON, XML or Excel</source>
        <translation>Eine Tabelle als CSV, JSON, XML oder Excel schreiben</translation>
    </message>
    <message>
        <source>Describe the tables, a table&apos;s columns, or one column</source>
        <translation>Die Tabellen, die Spalten einer Tabelle oder eine Spalte beschreiben</translation>
    </message>
    <message>
        <source>Say how to read a column that is ambiguous</source>
        <translation>Die Lesart einer mehrdeutigen Spalte festlegen</translation>
    </message>
    <message>
        <source>Show the text that a row came from</source>
        <translation>Den Text anzeigen, aus dem eine Zeile stammt</translation>
    </message>
    <message>
        <source>List the loads of a database</source>
        <translation>Die Importe einer Datenbank auflisten</translation>
    </message>
    <message>
        <source>Check a load&apos;s counts, or save its report as HTML</source>
        <translation>Die Zählungen eines Imports prüfen oder seinen Bericht als HTML speichern</translation>
    </message>
    <message>
        <source>Compare two loads</source>
        <translation>Zwei Importe vergleichen</translation>
    </message>
    <message>
        <source>List the rejects of a load, or export them for correction</source>
        <translation>Die Abweisungen eines Imports auflisten oder zur Korrektur exportieren</translation>
    </message>
    <message>
        <source>Take a load out of a database</source>
        <translation>Einen Import aus einer Datenbank entfernen</translation>
    </message>
    <message>
        <source>Write a book catalog of any size to try Sluice on</source>
        <translation>Einen Buchkatalog beliebiger Größe zum Ausprobieren von Sluice schreiben</translation>
    </message>
    <message>
        <source>Measure a whole-document parse of a file, for comparison</source>
        <translation>Zum Vergleich einen DOM-Parser an einer Datei messen</translation>
    </message>
    <message>
        <source>Usage: sluice-cli COMMAND [options]

Sluice turns XML, CSV and JSON that is too big to open into typed, related tables.

Commands:
%1

Try it:
  sluice-cli demo books.zip --size 500MB
  sluice-cli load books.zip --to books.sqlite

sluice-cli COMMAND --help lists the options of a command.</source>
        <translation>Aufruf: sluice-cli COMMAND [Optionen]

Sluice macht aus XML, CSV und JSON, das zu groß zum Öffnen ist, typisierte, verknüpfte Tabellen.

Befehle:
%1

Zum Ausprobieren:
  sluice-cli demo books.zip --size 500MB
  sluice-cli load books.zip --to books.sqlite

sluice-cli COMMAND --help listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>Error: &quot;%1&quot; is not a command. See sluice-cli --help.</source>
        <translation>Fehler: „%1“ ist kein Befehl. Siehe sluice-cli --help.</translation>
    </message>
    <message>
        <source>Error: %1 See sluice-cli %2 --help.</source>
        <translation>Fehler: %1 Siehe sluice-cli %2 --help.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Turns XML, CSV and JSON that is too big to open into typed, related tables.</source>
        <translation>Macht aus XML, CSV und JSON, das zu groß zum Öffnen ist, typisierte, verknüpfte Tabellen.</translation>
    </message>
    <message>
        <source>Files or folders to load, a database to browse, or a recipe.</source>
        <translation>Zu ladende Dateien oder Ordner, eine Datenbank zum Ansehen oder ein Rezept.</translation>
    </message>
    <message>
        <source>Start loading without waiting for a click.</source>
        <translation>Mit dem Laden beginnen, ohne auf einen Klick zu warten.</translation>
    </message>
    <message>
        <source>A SQLite file, or a postgresql:// address (default: the last one used, but %1 with --load).</source>
        <translation>Eine SQLite-Datei oder eine postgresql://-Adresse (Standard: die zuletzt verwendete, mit --load aber %1).</translation>
    </message>
    <message>
        <source>Close when the load ends, with the exit status of sluice-cli.</source>
        <translation>Nach dem Import schließen, mit dem Exit-Status von sluice-cli.</translation>
    </message>
    <message>
        <source>Rows were removed during the export. Run it again.</source>
        <translation>Während des Exports wurden Zeilen entfernt. Starten Sie ihn erneut.</translation>
    </message>
    <message>
        <source>It is a spreadsheet. Save its sheet as CSV, and load that.</source>
        <translation>Das ist eine Arbeitsmappe. Speichern Sie das Blatt als CSV und laden Sie diese Datei.</translation>
    </message>
    <message>
        <source>A load makes a database, such as data.sqlite. convert writes files like this one.</source>
        <translation>Ein Import erzeugt eine Datenbank, etwa data.sqlite. Dateien wie diese schreibt convert.</translation>
    </message>
    <message>
        <source>Its columns in %1 stay, and hold only the first value.</source>
        <translation>Die Spalten dazu in %1 bleiben und enthalten nur den ersten Wert.</translation>
    </message>
    <message>
        <source>The last argument looks like a database.</source>
        <translation>Das letzte Argument sieht nach einer Datenbank aus.</translation>
    </message>
    <message>
        <source>Here the database is named with --%1.</source>
        <translation>Die Datenbank wird hier mit --%1 angegeben.</translation>
    </message>
    <message>
        <source>Error: A command comes before the file, as in sluice-cli load FILE. See sluice-cli --help.</source>
        <translation>Fehler: Vor der Datei steht ein Befehl, wie in sluice-cli load FILE. Siehe sluice-cli --help.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::Bars</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>sluice::ui::BusyBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Waiting for the database…</source>
        <translation>Warten auf die Datenbank…</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ChartSaver</name>
    <message>
        <source>Save c&amp;harts…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Save the charts</source>
        <translation>Diagramme speichern</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Grafik (*.svg)</translation>
    </message>
    <message>
        <source>The name must end in .png or .svg.</source>
        <translation>Der Name muss auf .png oder .svg enden.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ComparePanel</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Tick two finished loads</source>
        <translation>Zwei abgeschlossene Importe markieren</translation>
    </message>
    <message>
        <source>You will see how their counts, columns, types and empties differ.</source>
        <translation>Sie sehen dann, wie sich Zählungen, Spalten, Typen und Leerwerte unterscheiden.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>&amp;Differences</source>
        <translation>&amp;Unterschiede</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>Import %1</translation>
    </message>
    <message>
        <source>&amp;Differences (%1)</source>
        <translation>&amp;Unterschiede (%1)</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ConnectionDialog</name>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Named like the user</source>
        <translation>Wie der Benutzername</translation>
    </message>
    <message>
        <source>The usual one. Another is created if need be</source>
        <translation>Das übliche. Ein anderes wird bei Bedarf angelegt</translation>
    </message>
    <message>
        <source>Your login name</source>
        <translation>Ihr Anmeldename</translation>
    </message>
    <message>
        <source>From the keychain, .pgpass or PGPASSWORD</source>
        <translation>Aus Schlüsselbund, .pgpass oder PGPASSWORD</translation>
    </message>
    <message>
        <source>&amp;Keep the password in the keychain</source>
        <translation>Passwort &amp;im Schlüsselbund speichern</translation>
    </message>
    <message>
        <source>Connect to PostgreSQL</source>
        <translation>Mit PostgreSQL verbinden</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>&amp;Host</translation>
    </message>
    <message>
        <source>P&amp;ort</source>
        <translation>P&amp;ort</translation>
    </message>
    <message>
        <source>&amp;Database</source>
        <translation>&amp;Datenbank</translation>
    </message>
    <message>
        <source>&amp;Schema</source>
        <translation>&amp;Schema</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Benutzer</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>&amp;Encryption</source>
        <translation>V&amp;erschlüsselung</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Use &amp;it</source>
        <translation>&amp;Verwenden</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
        <source>Connected to PostgreSQL %1. Tables will go into the schema %2.</source>
        <translation>Mit PostgreSQL %1 verbunden. Tabellen werden im Schema %2 angelegt.</translation>
    </message>
    <message>
        <source>Connected to PostgreSQL %1, but you may not create tables in the schema %2.</source>
        <translation>Mit PostgreSQL %1 verbunden, aber Sie dürfen im Schema %2 keine Tabellen anlegen.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ConvertDialog</name>
    <message>
        <source>All fields. Or such as: title, price * 2 AS twice</source>
        <translation>Alle Felder. Oder z. B.: title, price * 2 AS twice</translation>
    </message>
    <message>
        <source>All records. Or such as: price &gt; 10 AND genre = &apos;Travel&apos;</source>
        <translation>Alle Datensätze. Oder z. B.: price &gt; 10 AND genre = &apos;Travel&apos;</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>As in the file. Or such as: price DESC</source>
        <translation>Wie in der Datei. Oder z. B.: price DESC</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>Write e&amp;qual rows once</source>
        <translation>Gleiche &amp;Zeilen nur einmal</translation>
    </message>
    <message>
        <source>How it will run</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Konvertieren</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Select</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>&amp;Where</translation>
    </message>
    <message>
        <source>&amp;Group by</source>
        <translation>&amp;Group by</translation>
    </message>
    <message>
        <source>&amp;Order by</source>
        <translation>&amp;Order by</translation>
    </message>
    <message>
        <source>&amp;Limit</source>
        <translation>&amp;Limit</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Convert %1</source>
        <translation>%1 konvertieren</translation>
    </message>
    <message>
        <source>To CSV, JSON, XML or Excel, with no database. The clauses are SQL.</source>
        <translation>In CSV, JSON, XML oder Excel, ohne Datenbank. Die Klauseln sind SQL.</translation>
    </message>
    <message>
        <source>Broken records were left out: %1. The first is on line %2. %3</source>
        <translation>Ausgelassene fehlerhafte Datensätze: %1. Der erste steht in Zeile %2. %3</translation>
    </message>
</context>
<context>
    <name>sluice::ui::CorrectionPanel</name>
    <message>
        <source>Raw text of the chosen reject</source>
        <translation>Rohtext der gewählten Abweisung</translation>
    </message>
    <message>
        <source>&amp;Undo my edits</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Load the correction</source>
        <translation>Korrektur &amp;laden</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Strg+Eingabe</translation>
    </message>
    <message>
        <source>Loading the correction…</source>
        <translation>Korrektur wird geladen…</translation>
    </message>
    <message>
        <source>It has been corrected, by load %1.</source>
        <translation>Durch Import %1 korrigiert.</translation>
    </message>
    <message>
        <source>It can be corrected once its load has finished.</source>
        <translation>Eine Korrektur ist möglich, sobald der Import abgeschlossen ist.</translation>
    </message>
    <message>
        <source>This text cannot be edited here. Export the rejects to correct it.</source>
        <translation>Dieser Text lässt sich hier nicht bearbeiten. Exportieren Sie die Abweisungen, um ihn zu korrigieren.</translation>
    </message>
    <message>
        <source>There is no text. Type what is missing, or a &lt;!-- comment --&gt; to settle it.</source>
        <translation>Es ist kein Text vorhanden. Geben Sie das Fehlende ein oder einen &lt;!-- Kommentar --&gt;, um die Abweisung zu erledigen.</translation>
    </message>
    <message>
        <source>These are your edits so far.</source>
        <translation>Dies sind Ihre bisherigen Änderungen.</translation>
    </message>
    <message>
        <source>Correct the marked place. Your file is not changed.</source>
        <translation>Korrigieren Sie die markierte Stelle. Ihre Datei wird nicht geändert.</translation>
    </message>
    <message>
        <source>Each � stands for a byte that could not be read. Type the right character in its place.</source>
        <translation>Jedes � steht für ein unlesbares Byte. Ersetzen Sie es durch das richtige Zeichen.</translation>
    </message>
    <message>
        <source>It was not loaded. %1</source>
        <translation>Die Korrektur wurde nicht geladen. %1</translation>
    </message>
    <message>
        <source>A correction is being loaded.</source>
        <translation>Eine Korrektur wird gerade geladen.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::DemoPage</name>
    <message>
        <source>&amp;Run the demo</source>
        <translation>Demo s&amp;tarten</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Sto&amp;ppen</translation>
    </message>
    <message>
        <source>&amp;Browse its tables</source>
        <translation>Ta&amp;bellen ansehen</translation>
    </message>
    <message>
        <source>The same file, read in two ways. Every point is measured on this machine.</source>
        <translation>Dieselbe Datei, auf zwei Arten gelesen. Jeder Punkt wird auf diesem Rechner gemessen.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Choose a size, and run the demo</source>
        <translation>Größe wählen und Demo starten</translation>
    </message>
    <message>
        <source>Sluice writes a made-up book catalog of that size and loads it. Then libxml2 reads the same file the usual way,
as one tree in memory, in a process of its own that is stopped at a memory cap.</source>
        <translation>Sluice schreibt einen fiktiven Buchkatalog dieser Größe und lädt ihn. Dann liest libxml2 dieselbe Datei
wie üblich als einen Baum im Speicher, in einem eigenen Prozess, der an einem Speicherlimit stoppt.</translation>
    </message>
    <message>
        <source>Flat memory, shown</source>
        <translation>Konstanter Speicher im Test</translation>
    </message>
    <message>
        <source>&amp;Delete the demo&apos;s files (%1)…</source>
        <translation>Demodateien &amp;löschen (%1)…</translation>
    </message>
    <message>
        <source>A load is running, and its memory would be in the chart. Wait for it to end.</source>
        <translation>Ein Import läuft, und sein Speicher ginge ins Diagramm ein. Warten Sie, bis er beendet ist.</translation>
    </message>
    <message>
        <source>Sluice loaded all %1. The whole-document parse reached its cap of %2 after %3 of the file.</source>
        <translation>Sluice hat die ganzen %1 geladen. Der DOM-Parser erreichte sein Limit von %2 nach %3 der Datei.</translation>
    </message>
    <message>
        <source>For %1 of XML, the whole-document parse took %2 times the memory, and stored nothing.</source>
        <translation>Für %1 XML brauchte der DOM-Parser %2-mal so viel Speicher und hat nichts gespeichert.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Step 1 of 3: writing %1 of XML into a ZIP file</source>
        <translation>Schritt 1 von 3: %1 XML werden in eine ZIP-Datei geschrieben</translation>
    </message>
    <message>
        <source>Step 2 of 3: Sluice loads it into typed tables</source>
        <translation>Schritt 2 von 3: Sluice lädt sie in typisierte Tabellen</translation>
    </message>
    <message>
        <source>Step 3 of 3: libxml2 parses it as one tree, under a cap of %1</source>
        <translation>Schritt 3 von 3: libxml2 parst sie als einen Baum, mit einem Limit von %1</translation>
    </message>
    <message>
        <source>Sluice, with this window</source>
        <translation>Sluice, samt Fenster</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Records in tables</source>
        <translation>Datensätze in Tabellen</translation>
    </message>
    <message>
        <source>Whole-document parse</source>
        <translation>DOM-Parser</translation>
    </message>
    <message>
        <source>Read before the cap</source>
        <translation>Gelesen bis zum Limit</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Sluice, %1</source>
        <translation>Sluice, %1</translation>
    </message>
    <message>
        <source>Memory while reading %1 of XML</source>
        <translation>Speicher beim Lesen von %1 XML</translation>
    </message>
    <message>
        <source>libxml2 DOM, stopped at the cap</source>
        <translation>libxml2 DOM, am Limit gestoppt</translation>
    </message>
    <message>
        <source>libxml2 DOM</source>
        <translation>libxml2 DOM</translation>
    </message>
    <message>
        <source>XML read by Sluice</source>
        <translation>Von Sluice gelesenes XML</translation>
    </message>
    <message>
        <source>Delete the demo&apos;s files</source>
        <translation>Demodateien löschen</translation>
    </message>
    <message>
        <source>Delete the catalogs and databases in %1?</source>
        <translation>Kataloge und Datenbanken in %1 löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>sluice::ui::Exporter</name>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>An export is under way. Wait for it, or cancel it.</source>
        <translation>Ein Export läuft. Warten Sie oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>CSV for Excel, with a byte order mark (*.csv)</source>
        <translation>CSV für Excel, mit BOM (*.csv)</translation>
    </message>
    <message>
        <source>CSV in plain UTF-8 (*.csv)</source>
        <translation>CSV in reinem UTF-8 (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>Tab-separated (*.tsv)</source>
        <translation>Tabulatorgetrennt (*.tsv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>XML (*.xml)</source>
        <translation>XML (*.xml)</translation>
    </message>
    <message>
        <source>JSON, with child tables nested (*.json)</source>
        <translation>JSON, mit verschachtelten Untertabellen (*.json)</translation>
    </message>
    <message>
        <source>JSON Lines, with child tables nested (*.jsonl)</source>
        <translation>JSON Lines, mit verschachtelten Untertabellen (*.jsonl)</translation>
    </message>
    <message>
        <source>XML, with child tables nested (*.xml)</source>
        <translation>XML, mit verschachtelten Untertabellen (*.xml)</translation>
    </message>
    <message>
        <source>Saved %1. Rows: %2.</source>
        <translation>%1 gespeichert. Zeilen: %2.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>An export is under way, and will leave no file.</source>
        <translation>Ein Export läuft und wird keine Datei hinterlassen.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::FlowView</name>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Read when it runs</source>
        <translation>Wird beim Ausführen gelesen</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Noch nicht ausgeführt</translation>
    </message>
    <message>
        <source>%1 set aside</source>
        <translation>%1 aussortiert</translation>
    </message>
    <message>
        <source>Bronze: as written</source>
        <translation>Bronze: im Original</translation>
    </message>
    <message>
        <source>Silver: cleaned</source>
        <translation>Silver: bereinigt</translation>
    </message>
    <message>
        <source>Gold: joined and summed</source>
        <translation>Gold: verknüpft, summiert</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>The steps of the recipe</source>
        <translation>Die Schritte des Rezepts</translation>
    </message>
    <message>
        <source>Earlier loads</source>
        <translation>Frühere Importe</translation>
    </message>
</context>
<context>
    <name>sluice::ui::GridHeader</name>
    <message>
        <source>Filter for %1</source>
        <translation>Filter für %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Text finds the cells that contain it. =, &lt;&gt;, &lt;, &gt; and 10~20 compare. = alone finds empty cells.</source>
        <translation>Text findet Zellen, die ihn enthalten. =, &lt;&gt;, &lt;, &gt; und 10~20 vergleichen. = allein findet leere Zellen.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::HistoryPage</name>
    <message>
        <source>&amp;Open</source>
        <translation>Öff&amp;nen</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>This database has no loads yet</source>
        <translation>Diese Datenbank hat noch keine Importe</translation>
    </message>
    <message>
        <source>Each load is kept here with its charts and its report.</source>
        <translation>Jeder Import wird hier mit Diagrammen und Bericht aufbewahrt.</translation>
    </message>
    <message>
        <source>Space ticks a load for comparison. Enter opens it.</source>
        <translation>Die Leertaste markiert einen Import zum Vergleich. Eingabe öffnet ihn.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Removing the load…</source>
        <translation>Import wird entfernt…</translation>
    </message>
    <message>
        <source>The latest %1 of %2 loads. Tick some to compare them.</source>
        <translation>Die letzten %1 von %2 Importen. Markieren Sie einige zum Vergleichen.</translation>
    </message>
    <message>
        <source>Tick loads to lay their charts over each other, and two to see how they differ.</source>
        <translation>Markieren Sie Importe, um ihre Diagramme zu überlagern; bei zweien sehen Sie die Unterschiede.</translation>
    </message>
    <message>
        <source>Remove a load</source>
        <translation>Import entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Remove load %1, with its %2 record(s) and any corrections?
The source file is not touched.</source>
        <translation>
            <numerusform>Import %1 mit %2 Datensatz und etwaigen Korrekturen entfernen?
Die Quelldatei bleibt unberührt.</numerusform>
            <numerusform>Import %1 mit seinen %2 Datensätzen und etwaigen Korrekturen entfernen?
Die Quelldatei bleibt unberührt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Removed load %1.</source>
        <translation>Import %1 entfernt.</translation>
    </message>
    <message>
        <source>A load is being removed. If you stop, it stays.</source>
        <translation>Ein Import wird gerade entfernt. Wenn Sie stoppen, bleibt er erhalten.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::LoadPage</name>
    <message>
        <source>Records found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Text since resuming</source>
        <translation>Text seit Fortsetzung</translation>
    </message>
    <message>
        <source>Text read</source>
        <translation>Gelesener Text</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1 MB/s</source>
        <translation>%1 MB/s</translation>
    </message>
    <message>
        <source>Time since resuming</source>
        <translation>Zeit seit Fortsetzung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>A&amp;bbrechen</translation>
    </message>
    <message>
        <source>Take out of the &amp;queue</source>
        <translation>Aus Warteschlange &amp;nehmen</translation>
    </message>
    <message>
        <source>See the &amp;rejects</source>
        <translation>Ab&amp;weisungen</translation>
    </message>
    <message>
        <source>Save r&amp;eport…</source>
        <translation>B&amp;ericht speichern…</translation>
    </message>
    <message>
        <source>&amp;Browse the tables</source>
        <translation>&amp;Tabellen ansehen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Saving the report…</source>
        <translation>Bericht wird gespeichert…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Progress, charts and checks</source>
        <translation>Fortschritt, Diagramme und Prüfungen</translation>
    </message>
    <message>
        <source>Nothing is loading</source>
        <translation>Kein Import läuft</translation>
    </message>
    <message>
        <source>Drop a file on the window to watch it load. Earlier loads are in History.</source>
        <translation>Ziehen Sie eine Datei ins Fenster, um ihren Import zu verfolgen. Frühere Importe stehen im Verlauf.</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 wird geladen</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>In der Warteschlange</translation>
    </message>
    <message>
        <source>It starts when the loads before it have ended.</source>
        <translation>Der Import beginnt, sobald die vorherigen beendet sind.</translation>
    </message>
    <message>
        <source>Load %1 has been removed</source>
        <translation>Import %1 wurde entfernt</translation>
    </message>
    <message>
        <source>Drop a file on the window to load another.</source>
        <translation>Ziehen Sie eine Datei ins Fenster, um sie zu laden.</translation>
    </message>
    <message>
        <source>Opening load %1…</source>
        <translation>Import %1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Wird abgebrochen</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>Wird pausiert</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>We&amp;iter</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Cancelled: %1</source>
        <translation>Abgebrochen: %1</translation>
    </message>
    <message>
        <source>Could not load %1</source>
        <translation>%1 konnte nicht geladen werden</translation>
    </message>
    <message>
        <source>Already loaded: %1</source>
        <translation>Bereits geladen: %1</translation>
    </message>
    <message>
        <source>Loaded %1</source>
        <translation>%1 geladen</translation>
    </message>
    <message>
        <source>Load %1 in %2</source>
        <translation>Import %1 in %2</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>Erneut &amp;versuchen</translation>
    </message>
    <message numerus="yes">
        <source>%1 record(s) kept, out of sight until the load finishes. Resume goes on from there.</source>
        <translation>
            <numerusform>%1 Datensatz bleibt erhalten, ist aber erst nach Abschluss des Imports sichtbar. „Fortsetzen“ macht dort weiter.</numerusform>
            <numerusform>%1 Datensätze bleiben erhalten, sind aber erst nach Abschluss des Imports sichtbar. „Fortsetzen“ macht dort weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was added to the database.</source>
        <translation>Der Datenbank wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>The same content is in the database as load %1, so nothing was added.</source>
        <translation>Derselbe Inhalt liegt als Import %1 in der Datenbank, daher wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>Entries that could not be loaded: %1. The tab Entries says why.</source>
        <translation>Einträge, die nicht geladen werden konnten: %1. Der Tab „Einträge“ nennt den Grund.</translation>
    </message>
    <message>
        <source>Counting the rows in the database…</source>
        <translation>Zeilen in der Datenbank werden gezählt…</translation>
    </message>
    <message>
        <source>%1 found = %2 loaded + %3 rejected</source>
        <translation>%1 gefunden = %2 geladen + %3 abgewiesen</translation>
    </message>
    <message>
        <source>✗ The database does not hold what this load reported. The tab Checks says where they differ.</source>
        <translation>✗ Die Datenbank enthält nicht, was dieser Import gemeldet hat. Der Tab „Prüfungen“ zeigt die Abweichungen.</translation>
    </message>
    <message>
        <source>✓ %1, as counted in the database.</source>
        <translation>✓ %1, in der Datenbank nachgezählt.</translation>
    </message>
    <message>
        <source>A report is being saved.</source>
        <translation>Ein Bericht wird gerade gespeichert.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::LoadQueue</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>sluice::ui::MainWindow</name>
    <message>
        <source>Sluice</source>
        <translation>Sluice</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>Choose the &amp;database…</source>
        <translation>&amp;Datenbank wählen…</translation>
    </message>
    <message>
        <source>Connect to &amp;PostgreSQL…</source>
        <translation>Mit &amp;PostgreSQL verbinden…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>A&amp;ktualisieren</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Dunkles D&amp;esign</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>That of the system</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Sluice will speak that language from its next start.</source>
        <translation>Sluice verwendet diese Sprache ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Progress of the load</source>
        <translation>Fortschritt des Imports</translation>
    </message>
    <message>
        <source>Choose another database</source>
        <translation>Andere Datenbank wählen</translation>
    </message>
    <message>
        <source>Database: %1</source>
        <translation>Datenbank: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Paused: %1</source>
        <translation>Pausiert: %1</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 wird geladen</translation>
    </message>
    <message>
        <source>The recipe has changes that are not saved.</source>
        <translation>Das Rezept hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>A load is running. Loading the file again goes on from its last commit.</source>
        <translation>Ein Import läuft. Wenn Sie die Datei erneut laden, wird er ab dem letzten Commit fortgesetzt.</translation>
    </message>
    <message>
        <source>Files that are still waiting, and will not be loaded: %1.</source>
        <translation>Dateien, die noch warten und nicht geladen werden: %1.</translation>
    </message>
    <message>
        <source>Stop and close?</source>
        <translation>Stoppen und schließen?</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Stoppen und schließen</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Weiterarbeiten</translation>
    </message>
</context>
<context>
    <name>sluice::ui::Page</name>
    <message>
        <source>&amp;Load a file</source>
        <translation>Datei &amp;laden</translation>
    </message>
</context>
<context>
    <name>sluice::ui::PasswordPrompt</name>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>That password is wrong. Try again:</source>
        <translation>Das Passwort ist falsch. Versuchen Sie es erneut:</translation>
    </message>
    <message>
        <source>The archive is encrypted. Its password:</source>
        <translation>Das Archiv ist verschlüsselt. Passwort:</translation>
    </message>
</context>
<context>
    <name>sluice::ui::PreviewPage</name>
    <message>
        <source>First rows of the chosen table</source>
        <translation>Erste Zeilen der gewählten Tabelle</translation>
    </message>
    <message>
        <source>Found automatically</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>By their names. Or such as: title=name, price=amount</source>
        <translation>Nach Namen. Oder z. B.: title=name, price=amount</translation>
    </message>
    <message>
        <source>&amp;Replace the earlier load</source>
        <translation>Früheren Import &amp;ersetzen</translation>
    </message>
    <message>
        <source>Undo &amp;my choices</source>
        <translation>Zu&amp;rücksetzen</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>O&amp;ptionen</translation>
    </message>
    <message>
        <source>Co&amp;nvert…</source>
        <translation>Ko&amp;nvertieren…</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Write it as CSV, JSON, XML or Excel, with no database</source>
        <translation>Als CSV, JSON, XML oder Excel schreiben, ohne Datenbank</translation>
    </message>
    <message>
        <source>Paths such as /catalog/book, with commas between them</source>
        <translation>Pfade wie /catalog/book, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Paths such as /catalog/book/@id, with commas between them</source>
        <translation>Pfade wie /catalog/book/@id, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Validate against</source>
        <translation>Schema zum Validieren</translation>
    </message>
    <message>
        <source>XML Schemas (*.xsd)</source>
        <translation>XML-Schemas (*.xsd)</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>Daten&amp;sätze</translation>
    </message>
    <message>
        <source>Leave o&amp;ut</source>
        <translation>A&amp;uslassen</translation>
    </message>
    <message>
        <source>&amp;XML Schema</source>
        <translation>&amp;XML-Schema</translation>
    </message>
    <message>
        <source>Also append to your &amp;table</source>
        <translation>Auch an eigene &amp;Tabelle anhängen</translation>
    </message>
    <message>
        <source>&amp;Fields to columns</source>
        <translation>Feldzu&amp;ordnung</translation>
    </message>
    <message>
        <source>A record is what is counted, and rejected if broken. Untick what you do not want.</source>
        <translation>Datensätze werden gezählt und bei Fehlern abgewiesen. Wählen Sie ab, was Sie nicht brauchen.</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>This table has no rows in the preview.</source>
        <translation>Diese Tabelle hat in der Vorschau keine Zeilen.</translation>
    </message>
    <message>
        <source>The tables that you will get</source>
        <translation>Diese Tabellen entstehen</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>PostgreSQL…</source>
        <translation>PostgreSQL…</translation>
    </message>
    <message>
        <source>Into the &amp;database</source>
        <translation>&amp;In Datenbank</translation>
    </message>
    <message>
        <source>Looking inside…</source>
        <translation>Inhalt wird untersucht…</translation>
    </message>
    <message>
        <source>Only the start is read, and nothing is written.</source>
        <translation>Nur der Anfang wird gelesen, und nichts wird geschrieben.</translation>
    </message>
    <message>
        <source>Records at %1</source>
        <translation>Datensätze unter %1</translation>
    </message>
    <message>
        <source>Shown from the first %1; the load looks at every value</source>
        <translation>Vorschau der ersten %1; der Import prüft jeden Wert</translation>
    </message>
    <message>
        <source>There is nothing to load</source>
        <translation>Es gibt nichts zu laden</translation>
    </message>
    <message>
        <source>Change its options, drop another file on the window, or go back to the start page.</source>
        <translation>Ändern Sie die Optionen, ziehen Sie eine andere Datei ins Fenster oder kehren Sie zur Startseite zurück.</translation>
    </message>
    <message numerus="yes">
        <source>An earlier load of this file stopped after %1 record(s). Resume goes on from there.</source>
        <translation>
            <numerusform>Ein früherer Import dieser Datei stoppte nach %1 Datensatz. „Fortsetzen“ macht dort weiter.</numerusform>
            <numerusform>Ein früherer Import dieser Datei stoppte nach %1 Datensätzen. „Fortsetzen“ macht dort weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the file is the same, this load takes the place of load %1.</source>
        <translation>Ist die Datei dieselbe, ersetzt dieser Import den Import %1.</translation>
    </message>
    <message>
        <source>Its corrected rejects will be open again. The corrections are saved to a file that you can load.</source>
        <translation>Dessen korrigierte Abweisungen sind dann wieder offen. Die Korrekturen werden in einer Datei gesichert, die Sie laden können.</translation>
    </message>
    <message>
        <source>This file was loaded before, as load %1. Unless it has changed, loading it again adds nothing.</source>
        <translation>Diese Datei wurde bereits als Import %1 geladen. Ist sie unverändert, fügt erneutes Laden nichts hinzu.</translation>
    </message>
    <message>
        <source>%1 cannot be loaded. %2</source>
        <translation>%1 kann nicht geladen werden. %2</translation>
    </message>
    <message>
        <source>Broken records will be set aside as rejects: %1 so far. The first is on line %2. %3</source>
        <translation>Fehlerhafte Datensätze werden als Abweisungen aussortiert, bisher %1. Der erste steht in Zeile %2. %3</translation>
    </message>
    <message>
        <source>It has bytes that are not UTF-8. Choose its encoding above, and see whether the rows then read right.</source>
        <translation>Die Datei enthält Bytes, die kein UTF-8 sind. Wählen Sie oben ihre Kodierung und prüfen Sie, ob die Zeilen dann richtig aussehen.</translation>
    </message>
    <message>
        <source>Add to the &amp;queue</source>
        <translation>In &amp;Warteschlange</translation>
    </message>
    <message>
        <source>&amp;Load all %1</source>
        <translation>Alle %1 &amp;laden</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Laden</translation>
    </message>
</context>
<context>
    <name>sluice::ui::PreviewPanel</name>
    <message>
        <source>The first rows of the step</source>
        <translation>Die ersten Zeilen des Schritts</translation>
    </message>
    <message>
        <source>Quarantined rows</source>
        <translation>Zeilen in Quarantäne</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Quarantäne</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>It has no rows.</source>
        <translation>Keine Zeilen vorhanden.</translation>
    </message>
    <message>
        <source>Quarantine (%1)</source>
        <translation>Quarantäne (%1)</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ProfilePanel</name>
    <message>
        <source>Look at all rows</source>
        <translation>Alle Zeilen auswerten</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Most common</source>
        <translation>Am häufigsten</translation>
    </message>
    <message>
        <source>Most common values</source>
        <translation>Häufigste Werte</translation>
    </message>
    <message>
        <source>Profile of the chosen column</source>
        <translation>Profil der gewählten Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
</context>
<context>
    <name>sluice::ui::QueryLibrary</name>
    <message>
        <source>Tables and their columns</source>
        <translation>Tabellen und ihre Spalten</translation>
    </message>
    <message>
        <source>Saved queries</source>
        <translation>Gespeicherte Abfragen</translation>
    </message>
    <message>
        <source>Queries that were run</source>
        <translation>Ausgeführte Abfragen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Double-click a name to insert it.</source>
        <translation>Ein Doppelklick fügt den Namen ein.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Ctrl+S saves a query.</source>
        <translation>Strg+S speichert eine Abfrage.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Double-click to edit.</source>
        <translation>Zum Bearbeiten doppelklicken.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Delete a query</source>
        <translation>Abfrage löschen</translation>
    </message>
    <message>
        <source>Delete the saved query &quot;%1&quot;?</source>
        <translation>Gespeicherte Abfrage „%1“ löschen?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Save the query</source>
        <translation>Abfrage speichern</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Replace the saved query &quot;%1&quot;?</source>
        <translation>Gespeicherte Abfrage „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>sluice::ui::QueuePanel</name>
    <message>
        <source>known</source>
        <translation>bekannt</translation>
    </message>
    <message>
        <source>Cancel all</source>
        <translation>Alle abbrechen</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Queue: %1 of %2 done</source>
        <translation>Warteschlange: %1 von %2 fertig</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>lädt</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
</context>
<context>
    <name>sluice::ui::Rail</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Progress, charts and checks</source>
        <translation>Fortschritt, Diagramme und Prüfungen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Browse rows beside their raw text</source>
        <translation>Zeilen neben ihrem Rohtext ansehen</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Query the database</source>
        <translation>Datenbank abfragen</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Clean, merge, join and publish</source>
        <translation>Bereinigen, zusammenführen, verknüpfen und ausgeben</translation>
    </message>
    <message>
        <source>Rejects</source>
        <translation>Abweisungen</translation>
    </message>
    <message>
        <source>Look at broken records, and correct them</source>
        <translation>Fehlerhafte Datensätze ansehen und korrigieren</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Reopen, compare and remove loads</source>
        <translation>Importe erneut öffnen, vergleichen und entfernen</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Take uploads, or watch a folder</source>
        <translation>Uploads annehmen oder einen Ordner überwachen</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transfer</translation>
    </message>
    <message>
        <source>Move a table to a database, a file or an endpoint</source>
        <translation>Tabelle in eine Datenbank, eine Datei oder an einen Endpunkt übertragen</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Sluice beside a whole-document parse</source>
        <translation>Sluice im Vergleich mit einem DOM-Parser</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RawPanel</name>
    <message>
        <source>Raw text of the chosen row</source>
        <translation>Rohtext der gewählten Zeile</translation>
    </message>
    <message>
        <source>Unpacking up to the row…</source>
        <translation>Entpacken bis zur Zeile…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>No row is chosen</source>
        <translation>Keine Zeile gewählt</translation>
    </message>
    <message>
        <source>Click a cell to see the text that it came from.</source>
        <translation>Klicken Sie auf eine Zelle, um den Text zu sehen, aus dem sie stammt.</translation>
    </message>
    <message>
        <source>Reading the source…</source>
        <translation>Quelle wird gelesen…</translation>
    </message>
    <message>
        <source>Packed data can be read only from its start.</source>
        <translation>Gepackte Daten lassen sich nur von Anfang an lesen.</translation>
    </message>
    <message>
        <source>, its start</source>
        <translation>, nur der Anfang</translation>
    </message>
    <message>
        <source>The raw text cannot be shown</source>
        <translation>Der Rohtext kann nicht angezeigt werden</translation>
    </message>
    <message>
        <source>The source has moved or changed</source>
        <translation>Die Quelle wurde verschoben oder geändert</translation>
    </message>
    <message>
        <source>Find it…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>Wo liegt %1?</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RecipeEditors</name>
    <message>
        <source>The recipe, as YAML</source>
        <translation>Das Rezept als YAML</translation>
    </message>
    <message>
        <source>SQL of the Gold step</source>
        <translation>SQL des Gold-Schritts</translation>
    </message>
    <message>
        <source>Parameters, not saved: name=value name=value</source>
        <translation>Parameter, nicht gespeichert: name=wert name=wert</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>SQL of %1</source>
        <translation>SQL von %1</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RecipePage</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>A recipe cleans, merges and joins what you load</source>
        <translation>Ein Rezept bereinigt, vereint und verknüpft, was Sie laden</translation>
    </message>
    <message>
        <source>Load a file first, open a recipe, or add a source to a new one.</source>
        <translation>Laden Sie zuerst eine Datei, öffnen Sie ein Rezept oder fügen Sie einem neuen eine Quelle hinzu.</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>Probelauf…</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>&amp;Rules for this column…</source>
        <translation>&amp;Regeln für diese Spalte…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>A &amp;source…</source>
        <translation>&amp;Quelle…</translation>
    </message>
    <message>
        <source>Add a source</source>
        <translation>Quelle hinzufügen</translation>
    </message>
    <message>
        <source>A &amp;computed column…</source>
        <translation>Berechnete S&amp;palte…</translation>
    </message>
    <message>
        <source>Add a column to %1</source>
        <translation>Spalte zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A &amp;Gold step…</source>
        <translation>&amp;Gold-Schritt…</translation>
    </message>
    <message>
        <source>An &amp;output of this table…</source>
        <translation>&amp;Ausgabe dieser Tabelle…</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Rezept öffnen</translation>
    </message>
    <message>
        <source>Recipes (*.yaml *.yml)</source>
        <translation>Rezepte (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>This recipe is running. Wait for it, or cancel it.</source>
        <translation>Dieses Rezept läuft gerade. Warten Sie oder brechen Sie es ab.</translation>
    </message>
    <message>
        <source>Leave this recipe?</source>
        <translation>Dieses Rezept verlassen?</translation>
    </message>
    <message>
        <source>The recipe has changes that are not saved.</source>
        <translation>Das Rezept hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Weiterarbeiten</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>Recipes (*.yaml)</source>
        <translation>Rezepte (*.yaml)</translation>
    </message>
    <message>
        <source>Add a Gold step</source>
        <translation>Gold-Schritt hinzufügen</translation>
    </message>
    <message>
        <source>The name of its table</source>
        <translation>Name der Tabelle</translation>
    </message>
    <message>
        <source>Write %1 to</source>
        <translation>%1 schreiben nach</translation>
    </message>
    <message>
        <source>CSV in plain UTF-8 (*.csv)</source>
        <translation>CSV in reinem UTF-8 (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>XML (*.xml)</source>
        <translation>XML (*.xml)</translation>
    </message>
    <message>
        <source>Rules are for the columns of Silver. Choose one of its tables.</source>
        <translation>Regeln gelten für Spalten in Silver. Wählen Sie eine Silver-Tabelle.</translation>
    </message>
    <message>
        <source>Its rows show once the recipe is mended.</source>
        <translation>Die Zeilen erscheinen, sobald das Rezept korrigiert ist.</translation>
    </message>
    <message>
        <source>Run the recipe to load its sources.</source>
        <translation>Führen Sie das Rezept aus, um seine Quellen zu laden.</translation>
    </message>
    <message>
        <source>Cancelled. Run it again to go on.</source>
        <translation>Abgebrochen. Führen Sie es zum Fortsetzen erneut aus.</translation>
    </message>
    <message>
        <source>Done in %1.</source>
        <translation>Fertig in %1.</translation>
    </message>
    <message>
        <source>Rejected records: %1. Quarantined rows: %2.</source>
        <translation>Abgewiesene Datensätze: %1. Zeilen in Quarantäne: %2.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>New, and not saved</source>
        <translation>Neu, nicht gespeichert</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, geändert</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>A&amp;bbrechen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>Rules for %1…</source>
        <translation>Regeln für %1…</translation>
    </message>
    <message>
        <source>A recipe is running. Its tables and outputs will stay as they were.</source>
        <translation>Ein Rezept läuft. Seine Tabellen und Ausgaben bleiben unverändert.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RejectsPage</name>
    <message>
        <source>&amp;Export all…</source>
        <translation>Alle &amp;exportieren…</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Rejects with the chosen reason</source>
        <translation>Abweisungen mit dem gewählten Grund</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Show &amp;more</source>
        <translation>&amp;Mehr anzeigen</translation>
    </message>
    <message>
        <source>There are no rejects</source>
        <translation>Es gibt keine Abweisungen</translation>
    </message>
    <message>
        <source>A broken record never stops a load. It is kept here with its reason, for you to correct.</source>
        <translation>Ein fehlerhafter Datensatz stoppt nie einen Import. Er wird hier samt Grund zur Korrektur aufbewahrt.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>To correct many at once in a text editor</source>
        <translation>Um viele auf einmal in einem Texteditor zu korrigieren</translation>
    </message>
    <message>
        <source>Rejects</source>
        <translation>Abweisungen</translation>
    </message>
    <message>
        <source>The correction is in the tables.</source>
        <translation>Die Korrektur steht in den Tabellen.</translation>
    </message>
    <message>
        <source>Records that could not be read</source>
        <translation>Datensätze, die nicht gelesen werden konnten</translation>
    </message>
    <message>
        <source>%1 rejected, %2 still open</source>
        <translation>%1 abgewiesen, %2 noch offen</translation>
    </message>
    <message>
        <source>✓ Corrected</source>
        <translation>✓ Korrigiert</translation>
    </message>
    <message>
        <source>Export the open rejects</source>
        <translation>Offene Abweisungen exportieren</translation>
    </message>
    <message>
        <source>XML (*.xml)</source>
        <translation>XML (*.xml)</translation>
    </message>
    <message>
        <source>Exported to %1: %2. Correct them in a text editor, then drop that file on this window.</source>
        <translation>Nach %1 exportiert: %2. Korrigieren Sie die Datei in einem Texteditor und ziehen Sie sie dann in dieses Fenster.</translation>
    </message>
    <message>
        <source>Rejects are being exported.</source>
        <translation>Abweisungen werden gerade exportiert.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ResultTabs</name>
    <message>
        <source>Counts against the database</source>
        <translation>Abgleich der Zählungen mit der Datenbank</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Gezählt</translation>
    </message>
    <message>
        <source>Checks against the JSON Schema</source>
        <translation>Abgleich mit dem JSON-Schema</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>The report as JSON</source>
        <translation>Der Bericht als JSON</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>The figures against rows counted in the database</source>
        <translation>Abgleich der Zahlen mit den in der Datenbank gezählten Zeilen</translation>
    </message>
    <message>
        <source>The report against its JSON Schema</source>
        <translation>Abgleich des Berichts mit seinem JSON-Schema</translation>
    </message>
    <message>
        <source>The rows that this load gave each table. Double-click one to browse it.</source>
        <translation>Die Zeilen dieses Imports je Tabelle. Ein Doppelklick öffnet die Tabelle.</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>&amp;Input size for scale</source>
        <translation>Text&amp;menge</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tabellen (%1)</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
    <message>
        <source>Checks (%1 failed)</source>
        <translation>Prüfungen (%1 nicht bestanden)</translation>
    </message>
    <message>
        <source>Checks (%1 passed)</source>
        <translation>Prüfungen (%1 bestanden)</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RowGrid</name>
    <message>
        <source>Position in the rows</source>
        <translation>Position in den Zeilen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy with &amp;headings</source>
        <translation>&amp;Mit Überschriften kopieren</translation>
    </message>
    <message>
        <source>That is too much for the clipboard. Export it instead.</source>
        <translation>Das ist zu viel für die Zwischenablage. Exportieren Sie es stattdessen.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RowModel</name>
    <message>
        <source>Text because of: %1</source>
        <translation>Text wegen: %1</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RuleDialog</name>
    <message>
        <source>Part of the &amp;key: the last row wins</source>
        <translation>Teil des &amp;Schlüssels: Die letzte Zeile gilt</translation>
    </message>
    <message>
        <source>Rules for %1</source>
        <translation>Regeln für %1</translation>
    </message>
    <message>
        <source>As its values give it</source>
        <translation>Aus den Werten ermittelt</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Bereinigen</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>SQL, such as: price * quantity</source>
        <translation>SQL, z. B.: price * quantity</translation>
    </message>
    <message>
        <source>Rename to</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Such as DD.MM.YYYY or 1.234,50</source>
        <translation>Z. B. DD.MM.YYYY oder 1.234,50</translation>
    </message>
    <message>
        <source>If that fails</source>
        <translation>Bei Fehler</translation>
    </message>
    <message>
        <source>Quarantine the row</source>
        <translation>Zeile in Quarantäne</translation>
    </message>
    <message>
        <source>Make it NULL</source>
        <translation>Auf NULL setzen</translation>
    </message>
    <message>
        <source>Take the default</source>
        <translation>Standardwert nehmen</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standardwert</translation>
    </message>
    <message>
        <source>For NULL or absent values</source>
        <translation>Für NULL oder fehlende Werte</translation>
    </message>
    <message>
        <source>&amp;Trim white space</source>
        <translation>&amp;Leerraum trimmen</translation>
    </message>
    <message>
        <source>&amp;Drop the column</source>
        <translation>Spalte &amp;entfernen</translation>
    </message>
    <message>
        <source>Check and mask</source>
        <translation>Prüfen und maskieren</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Eins von</translation>
    </message>
    <message>
        <source>Such as: open, repaid</source>
        <translation>Z. B.: offen, getilgt</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Such as: [A-Z]{2}[0-9]+</source>
        <translation>Z. B.: [A-Z]{2}[0-9]+</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>Enthalten in</translation>
    </message>
    <message>
        <source>Such as: customers.id</source>
        <translation>Z. B.: customers.id</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Redact</source>
        <translation>Schwärzen</translation>
    </message>
    <message>
        <source>Keep the last 4</source>
        <translation>Letzte 4 behalten</translation>
    </message>
    <message>
        <source>Keyed hash</source>
        <translation>Hash mit Schlüssel</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&amp;Required</source>
        <translation>&amp;Pflichtfeld</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Put in the recipe</source>
        <translation>Ins &amp;Rezept übernehmen</translation>
    </message>
    <message>
        <source>Silver would have no such values.</source>
        <translation>Silver hätte keine solchen Werte.</translation>
    </message>
    <message>
        <source>Its first values would be: %1</source>
        <translation>Die ersten Werte wären: %1</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RunCharts</name>
    <message>
        <source>Time by stage</source>
        <translation>Zeit je Phase</translation>
    </message>
    <message>
        <source>summed over all threads</source>
        <translation>über alle Threads summiert</translation>
    </message>
    <message>
        <source>%1 at most, for the whole process</source>
        <translation>höchstens %1, für den ganzen Prozess</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>%1 im Schnitt</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ServerPage</name>
    <message>
        <source>splitting</source>
        <translation>teilt auf</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>verschiebt</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>lädt</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>Take &amp;uploads at POST /dhw, on port</source>
        <translation>&amp;Uploads per POST /dhw annehmen, Port</translation>
    </message>
    <message>
        <source>&amp;Watch the folder</source>
        <translation>&amp;Ordner überwachen</translation>
    </message>
    <message>
        <source>Sta&amp;ged: unpack each file, and split it into a file per record on its way. Slower, with the same tables.</source>
        <translation>&amp;Gestuft: erst entpacken und in eine Datei je Datensatz aufteilen. Langsamer, gleiche Tabellen.</translation>
    </message>
    <message>
        <source>After each load, run the &amp;recipe</source>
        <translation>&amp;Rezept nach jedem Import ausführen</translation>
    </message>
    <message>
        <source>Its own sources are left out</source>
        <translation>Ohne dessen eigene Quellen</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The server is off</source>
        <translation>Der Server ist aus</translation>
    </message>
    <message>
        <source>Start it, and other programs can post a ZIP, or put files in a folder.
Each is loaded once, and then kept in a folder beside the database.</source>
        <translation>Nach dem Start können andere Programme ein ZIP-Archiv senden oder Dateien in einen Ordner legen.
Jede Datei wird einmal geladen und dann in einem Ordner neben der Datenbank aufbewahrt.</translation>
    </message>
    <message>
        <source>S&amp;plit a file…</source>
        <translation>Datei au&amp;fteilen…</translation>
    </message>
    <message>
        <source>Write each record of an XML file as a file of its own</source>
        <translation>Jeden Datensatz einer XML-Datei als eigene Datei schreiben</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Splitting…</source>
        <translation>Wird aufgeteilt…</translation>
    </message>
    <message>
        <source>Choose a configuration</source>
        <translation>Konfiguration wählen</translation>
    </message>
    <message>
        <source>YAML (*.yaml *.yml)</source>
        <translation>YAML (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>The folder to watch</source>
        <translation>Zu überwachender Ordner</translation>
    </message>
    <message>
        <source>Its files are moved out of it once they are loaded</source>
        <translation>Geladene Dateien werden aus dem Ordner verschoben</translation>
    </message>
    <message>
        <source>Much slower, and the tables are the same</source>
        <translation>Viel langsamer, und die Tabellen sind dieselben</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Ordner überwachen</translation>
    </message>
    <message>
        <source>The recipe to run</source>
        <translation>Auszuführendes Rezept</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Rezept öffnen</translation>
    </message>
    <message>
        <source>Recipes (*.yaml *.yml)</source>
        <translation>Rezepte (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Split a file</source>
        <translation>Datei aufteilen</translation>
    </message>
    <message>
        <source>The folder for the chunks</source>
        <translation>Ordner für die Teildateien</translation>
    </message>
    <message>
        <source>A command that uploads a file</source>
        <translation>Ein Befehl, der eine Datei hochlädt</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Open the &amp;API console</source>
        <translation>A&amp;PI-Konsole öffnen</translation>
    </message>
    <message>
        <source>Use a &amp;configuration file…</source>
        <translation>Ko&amp;nfigurationsdatei…</translation>
    </message>
    <message>
        <source>Do not use the &amp;configuration file</source>
        <translation>Ohne Ko&amp;nfigurationsdatei</translation>
    </message>
    <message>
        <source>&amp;Stop the server</source>
        <translation>&amp;Server stoppen</translation>
    </message>
    <message>
        <source>&amp;Start the server</source>
        <translation>&amp;Server starten</translation>
    </message>
    <message>
        <source>Takes files over HTTP, or from a folder</source>
        <translation>Nimmt Dateien per HTTP oder aus einem Ordner an</translation>
    </message>
    <message>
        <source>With the settings of %1</source>
        <translation>Mit den Einstellungen aus %1</translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation>Erreichbar unter %1</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>Überwacht %1</translation>
    </message>
    <message>
        <source>Loading into %1</source>
        <translation>Lädt in %1</translation>
    </message>
    <message>
        <source>Choose a folder to watch, or take only uploads.</source>
        <translation>Wählen Sie einen Ordner zum Überwachen oder nehmen Sie nur Uploads an.</translation>
    </message>
    <message>
        <source>Nothing has arrived yet</source>
        <translation>Noch nichts eingegangen</translation>
    </message>
    <message>
        <source>Copy the line above into a terminal, with the name of your file.</source>
        <translation>Kopieren Sie die Zeile oben in ein Terminal und setzen Sie Ihren Dateinamen ein.</translation>
    </message>
    <message>
        <source>Put a file in the watched folder.</source>
        <translation>Legen Sie eine Datei in den überwachten Ordner.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Überwacht</translation>
    </message>
    <message>
        <source>Uploads</source>
        <translation>Uploads</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>Entpackt</translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation>Teildateien</translation>
    </message>
    <message>
        <source>Processed</source>
        <translation>Verarbeitet</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>A split is under way, and will leave no files.</source>
        <translation>Eine Aufteilung läuft und wird keine Dateien hinterlassen.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::SettleBar</name>
    <message>
        <source>Take that back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>%1 is read as you said.</source>
        <translation>%1 wird wie von Ihnen festgelegt gelesen.</translation>
    </message>
    <message>
        <source>%1 is read as: %2.</source>
        <translation>%1 wird so gelesen: %2.</translation>
    </message>
    <message>
        <source>%1 stays text. %2</source>
        <translation>%1 bleibt Text. %2</translation>
    </message>
</context>
<context>
    <name>sluice::ui::SqlPage</name>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Allow &amp;changes</source>
        <translation>Ä&amp;nderungen erlauben</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>There is no database to query yet</source>
        <translation>Noch keine Datenbank zum Abfragen</translation>
    </message>
    <message>
        <source>Load a file, or drop a SQLite database on the window.</source>
        <translation>Laden Sie eine Datei oder ziehen Sie eine SQLite-Datenbank ins Fenster.</translation>
    </message>
    <message>
        <source>Type SQL, and press Ctrl+Enter to run it, or only the part that is selected.</source>
        <translation>Geben Sie SQL ein. Strg+Eingabe führt es aus, bei einer Auswahl nur diese.</translation>
    </message>
    <message>
        <source>For tables, views and indexes of your own. Those that Sluice keeps stay as they are.</source>
        <translation>Für eigene Tabellen, Views und Indizes. Die von Sluice verwalteten bleiben unverändert.</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Strg+Eingabe</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>SQLite&apos;s dialect. Sums of money are exact here.</source>
        <translation>SQLite-Dialekt. Summen von Geldbeträgen sind hier exakt.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Run a query to see its rows here.</source>
        <translation>Führen Sie eine Abfrage aus, um hier ihre Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>Done. Rows changed: %1.</source>
        <translation>Fertig. Geänderte Zeilen: %1.</translation>
    </message>
    <message>
        <source>The query gives no rows.</source>
        <translation>Die Abfrage liefert keine Zeilen.</translation>
    </message>
    <message>
        <source>The first %1 rows; Export gives them all</source>
        <translation>Die ersten %1 Zeilen; „Exportieren“ liefert alle</translation>
    </message>
    <message>
        <source>A query is running.</source>
        <translation>Eine Abfrage läuft.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>Dateien ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a fo&amp;lder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>&amp;Try it with sample data</source>
        <translation>Mit &amp;Beispieldaten testen</translation>
    </message>
    <message>
        <source>Drop a ZIP of XML, CSV or JSON here</source>
        <translation>ZIP mit XML, CSV oder JSON hierher ziehen</translation>
    </message>
    <message>
        <source>However large it is, it becomes typed, related tables.
You see them before anything is written.</source>
        <translation>Egal wie groß: Daraus werden typisierte, verknüpfte Tabellen.
Sie sehen sie, bevor etwas geschrieben wird.</translation>
    </message>
    <message>
        <source>Also plain files, gzip, tar, 7z, bzip2, xz and zstd. Several files make a queue.</source>
        <translation>Auch ungepackte Dateien, gzip, tar, 7z, bzip2, xz und zstd. Mehrere Dateien bilden eine Warteschlange.</translation>
    </message>
    <message>
        <source>Writing the sample…</source>
        <translation>Beispiel wird geschrieben…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Data, archives and databases (*.xml *.csv *.tsv *.txt *.json *.jsonl *.ndjson *.zip *.gz *.tgz *.tar *.7z *.bz2 *.xz *.zst *.osm *.gpx *.sqlite *.db);;All files (*)</source>
        <translation>Daten, Archive und Datenbanken (*.xml *.csv *.tsv *.txt *.json *.jsonl *.ndjson *.zip *.gz *.tgz *.tar *.7z *.bz2 *.xz *.zst *.osm *.gpx *.sqlite *.db);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ordner öffnen</translation>
    </message>
</context>
<context>
    <name>sluice::ui::StructureTree</name>
    <message>
        <source>Make record</source>
        <translation>Als Datensatz</translation>
    </message>
    <message>
        <source>Structure of the document</source>
        <translation>Struktur des Dokuments</translation>
    </message>
    <message>
        <source>Space leaves a path out. Enter makes it the record.</source>
        <translation>Die Leertaste lässt einen Pfad aus. Eingabe macht ihn zum Datensatz.</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>● Record</source>
        <translation>● Datensatz</translation>
    </message>
</context>
<context>
    <name>sluice::ui::TableBrowser</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>&amp;Filter this column</source>
        <translation>Diese Spalte &amp;filtern</translation>
    </message>
    <message>
        <source>Show only this &amp;value</source>
        <translation>Nur diesen &amp;Wert anzeigen</translation>
    </message>
    <message>
        <source>&amp;Sort by this column</source>
        <translation>Nach dieser Spalte &amp;sortieren</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>Wird sortiert…</translation>
    </message>
    <message>
        <source>Sorting by %1…</source>
        <translation>Wird nach %1 sortiert…</translation>
    </message>
    <message>
        <source>Correct the filter to see rows.</source>
        <translation>Korrigieren Sie den Filter, um Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>Stopped. Change a filter or the sort to search again.</source>
        <translation>Gestoppt. Ändern Sie einen Filter oder die Sortierung, um erneut zu suchen.</translation>
    </message>
    <message>
        <source>This table has no rows.</source>
        <translation>Diese Tabelle hat keine Zeilen.</translation>
    </message>
    <message>
        <source>No row passes the filters. Clear one to see more.</source>
        <translation>Keine Zeile passt zu den Filtern. Löschen Sie einen, um mehr zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 row(s) so far</source>
        <translation>
            <numerusform>Bisher %1 Zeile</numerusform>
            <numerusform>Bisher %1 Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for rows</source>
        <translation>Zeilen werden gesucht</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Keine Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %1 row(s)</source>
        <translation>
            <numerusform>Nach %1 Zeile gestoppt</numerusform>
            <numerusform>Nach %1 Zeilen gestoppt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 row(s)</source>
        <translation>
            <numerusform>%1 von %2 Zeile</numerusform>
            <numerusform>%1 von %2 Zeilen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sluice::ui::TableChart</name>
    <message>
        <source>A chart needs rows with a column of numbers.</source>
        <translation>Ein Diagramm braucht Zeilen mit einer Zahlenspalte.</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>Diagrammtyp</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>of</source>
        <translation>für</translation>
    </message>
    <message>
        <source>by</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>sluice::ui::TableTree</name>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The records at %1</source>
        <translation>Die Datensätze unter %1</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>%1, %2 empty</source>
        <translation>%1, %2 leer</translation>
    </message>
</context>
<context>
    <name>sluice::ui::TablesPage</name>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>&amp;Silver: typed</source>
        <translation>&amp;Silver: typisiert</translation>
    </message>
    <message>
        <source>&amp;Bronze: as written</source>
        <translation>&amp;Bronze: im Original</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← Zurück</translation>
    </message>
    <message>
        <source>&amp;Clear the filters</source>
        <translation>Filter lös&amp;chen</translation>
    </message>
    <message>
        <source>This database has no tables yet</source>
        <translation>Diese Datenbank hat noch keine Tabellen</translation>
    </message>
    <message>
        <source>Load a file, or drop a database that Sluice has made on the window.</source>
        <translation>Laden Sie eine Datei oder ziehen Sie eine von Sluice erstellte Datenbank ins Fenster.</translation>
    </message>
    <message>
        <source>Raw te&amp;xt</source>
        <translation>Rohte&amp;xt</translation>
    </message>
    <message>
        <source>Column &amp;profile</source>
        <translation>Spalten&amp;profil</translation>
    </message>
    <message>
        <source>&amp;Go to a row</source>
        <translation>Zu Zeile sprin&amp;gen</translation>
    </message>
    <message>
        <source>&amp;Rules for this column…</source>
        <translation>&amp;Regeln für diese Spalte…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Go to row</source>
        <translation>Zu Zeile</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Rows beside their raw text</source>
        <translation>Zeilen neben ihrem Rohtext</translation>
    </message>
    <message>
        <source>Show this row&apos;s parent in %1 (Alt+Up)</source>
        <translation>Übergeordnete Zeile in %1 anzeigen (Alt+↑)</translation>
    </message>
    <message>
        <source>Show this row&apos;s children in %1</source>
        <translation>Untergeordnete Zeilen in %1 anzeigen</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
    <message>
        <source>Show this row&apos;s children in another table</source>
        <translation>Untergeordnete Zeilen in einer anderen Tabelle anzeigen</translation>
    </message>
    <message>
        <source>Type the number of a row, from 1 to %1.</source>
        <translation>Geben Sie eine Zeilennummer von 1 bis %1 ein.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::TextOptionsRow</name>
    <message>
        <source>UTF-8, or by its byte order mark</source>
        <translation>UTF-8 oder laut BOM</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thai</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch, vereinfacht</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch, traditionell</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Old Mac</source>
        <translation>Alter Mac</translation>
    </message>
    <message>
        <source>DOS</source>
        <translation>DOS</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Found automatically</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>Kodierun&amp;g</translation>
    </message>
    <message>
        <source>Sep&amp;arator</source>
        <translation>Trennzei&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Header</source>
        <translation>&amp;Kopfzeile</translation>
    </message>
</context>
<context>
    <name>sluice::ui::TransferPage</name>
    <message>
        <source>A table or view, or a SELECT</source>
        <translation>Tabelle, View oder SELECT</translation>
    </message>
    <message>
        <source>All. Or SQL, such as: id, price * 2 AS twice</source>
        <translation>Alle. Oder SQL, z. B.: id, price * 2 AS twice</translation>
    </message>
    <message>
        <source>All. Or SQL, such as: price &gt; 10</source>
        <translation>Alle. Oder SQL, z. B.: price &gt; 10</translation>
    </message>
    <message>
        <source>The primary key</source>
        <translation>Der Primärschlüssel</translation>
    </message>
    <message>
        <source>None. With one, later runs send only what is new</source>
        <translation>Keine. Sonst senden spätere Läufe nur Neues</translation>
    </message>
    <message>
        <source>A database, a file such as out.csv, or https://…</source>
        <translation>Datenbank, out.csv oder https://…</translation>
    </message>
    <message>
        <source>Named like the source&apos;s. Created if need be</source>
        <translation>Wie in der Quelle. Wird bei Bedarf angelegt</translation>
    </message>
    <message>
        <source>None. Or such as: title=name, price=amount</source>
        <translation>Keine. Oder z. B.: title=name, price=amount</translation>
    </message>
    <message>
        <source>None. It is not saved</source>
        <translation>Keins. Wird nicht gespeichert</translation>
    </message>
    <message>
        <source>Send &amp;all rows, whatever was sent before</source>
        <translation>Alle Zeilen &amp;senden, auch bereits gesendete</translation>
    </message>
    <message>
        <source>&amp;Transfer</source>
        <translation>Über&amp;tragen</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Übertragung</translation>
    </message>
    <message>
        <source>From SQLite, PostgreSQL or ODBC to a database, a file or an HTTP endpoint, block by block</source>
        <translation>Blockweise von SQLite, PostgreSQL oder ODBC in eine Datenbank, eine Datei oder an einen HTTP-Endpunkt</translation>
    </message>
    <message>
        <source>Cancelled. Start it again to go on.</source>
        <translation>Abgebrochen. Starten Sie zum Fortsetzen erneut.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>PostgreSQL…</source>
        <translation>PostgreSQL…</translation>
    </message>
    <message>
        <source>A SQLite file, a postgresql:// address, or odbc: and a DSN or connection string</source>
        <translation>Eine SQLite-Datei, eine postgresql://-Adresse oder odbc: mit DSN oder Verbindungszeichenfolge</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>Delta-Spalte</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>New names</source>
        <translation>Neue Namen</translation>
    </message>
    <message>
        <source>Bearer token</source>
        <translation>Bearer-Token</translation>
    </message>
    <message>
        <source>Requests in</source>
        <translation>Anfrageformat</translation>
    </message>
    <message>
        <source>Memory for rows</source>
        <translation>Speicher für Zeilen</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>A&amp;bbrechen</translation>
    </message>
    <message>
        <source>Say where the rows go.</source>
        <translation>Geben Sie ein Ziel für die Zeilen an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>The memory is a size such as 50MB.</source>
        <translation>Geben Sie den Speicher als Größe an, z. B. 50MB.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>%1 exists.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Transferred</source>
        <translation>Übertragen</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Zeilen pro Sekunde</translation>
    </message>
    <message>
        <source>Memory of the window</source>
        <translation>Speicher des Fensters</translation>
    </message>
    <message>
        <source>A transfer is under way. Starting it again goes on from its last block.</source>
        <translation>Eine Übertragung läuft. Ein erneuter Start setzt sie ab dem letzten Block fort.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::Workbench</name>
    <message>
        <source>There is no keychain to keep the password in, so it is known only until the window closes. ~/.pgpass can keep it.</source>
        <translation>Es gibt keinen Schlüsselbund für das Passwort, daher gilt es nur bis zum Schließen des Fensters. In ~/.pgpass lässt es sich hinterlegen.</translation>
    </message>
</context>
</TS>
