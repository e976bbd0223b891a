<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>sluice</name>
    <message>
        <source>entry %1</source>
        <translation>entrée %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Reject larger records (default: %1).</source>
        <translation>Rejeter les enregistrements plus volumineux (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>Reject records that nest deeper (default: %1).</source>
        <translation>Rejeter les enregistrements imbriqués plus profondément (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>Reject records whose entities expand further (default: %1).</source>
        <translation>Rejeter les enregistrements dont les entités se développent au-delà (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>Open archives inside archives this deep (default: %1).</source>
        <translation>Ouvrir les archives imbriquées jusqu’à cette profondeur (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>Refuse a source with more different paths (default: %1).</source>
        <translation>Refuser une source qui a davantage de chemins distincts (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>Refuse a source that needs more tables (default: %1).</source>
        <translation>Refuser une source qui exige davantage de tables (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Another program has made a file of this name meanwhile. It was left as it is.</source>
        <translation>Un autre programme a créé entre-temps un fichier de ce nom. Il a été laissé tel quel.</translation>
    </message>
    <message>
        <source>That is the database or the source. Choose another name.</source>
        <translation>Il s’agit de la base ou de la source. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The folder cannot be opened: %1.</source>
        <translation>Impossible d’ouvrir le dossier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The folder cannot be created, or is read-only.</source>
        <translation>Le dossier ne peut pas être créé, ou est en lecture seule.</translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <translation>Le système signale&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file cannot be moved to %1: %2.</source>
        <translation>Impossible de déplacer le fichier vers %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A temporary file in %1 cannot be used: %2. Set TMPDIR to a folder with room.</source>
        <translation>Impossible d’utiliser un fichier temporaire dans %1&#xa0;: %2. Indiquez dans TMPDIR un dossier où il reste de la place.</translation>
    </message>
    <message numerus="yes">
        <source>%1 row(s)</source>
        <translation>
            <numerusform>%1 ligne</numerusform>
            <numerusform>%1 lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 record(s)</source>
        <translation>
            <numerusform>%1 enregistrement</numerusform>
            <numerusform>%1 enregistrements</numerusform>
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
        <translation>Impossible d’ouvrir le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is too large to be a file of settings.</source>
        <translation>Ce fichier est trop volumineux pour un fichier de réglages.</translation>
    </message>
    <message>
        <source>It has bytes that are not UTF-8. Save it in that encoding.</source>
        <translation>Le fichier contient des octets non UTF-8. Enregistrez-le dans cet encodage.</translation>
    </message>
    <message>
        <source>A second document begins here. Take out the --- before it.</source>
        <translation>Un second document commence ici. Retirez le --- qui le précède.</translation>
    </message>
    <message>
        <source>It is not valid YAML: %1.</source>
        <translation>Ce n’est pas du YAML valide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>One value is expected here.</source>
        <translation>Une seule valeur est attendue ici.</translation>
    </message>
    <message>
        <source>A variable of the environment is written ${NAME}.</source>
        <translation>Une variable d’environnement s’écrit ${NAME}.</translation>
    </message>
    <message>
        <source>The environment variable %1 is not set.</source>
        <translation>La variable d’environnement %1 n’est pas définie.</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>La valeur est vide.</translation>
    </message>
    <message>
        <source>Keys are expected here, of these: %1.</source>
        <translation>Des clés sont attendues ici, parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known. Here it can be: %2.</source>
        <translation>La clé «&#xa0;%1&#xa0;» est inconnue. Clés possibles ici&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; stands twice.</source>
        <translation>La clé «&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; has no value.</source>
        <translation>La clé «&#xa0;%1&#xa0;» n’a pas de valeur.</translation>
    </message>
    <message>
        <source>true or false is expected here.</source>
        <translation>true ou false est attendu ici.</translation>
    </message>
    <message>
        <source>A size such as 50MB is expected here, up to %1.</source>
        <translation>Une taille telle que 50MB est attendue ici, jusqu’à %1.</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is expected here.</source>
        <translation>Un nombre entier de %1 à %2 est attendu ici.</translation>
    </message>
    <message>
        <source>Names are expected here, each with a colon after it.</source>
        <translation>Des noms sont attendus ici, chacun suivi d’un deux-points.</translation>
    </message>
    <message>
        <source>One of these is expected here: %1.</source>
        <translation>L’une de ces valeurs est attendue ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Sluice adds this column.</source>
        <translation>Sluice ajoute cette colonne.</translation>
    </message>
    <message>
        <source>The _id of the row in %1.</source>
        <translation>Le _id de la ligne dans %1.</translation>
    </message>
    <message>
        <source>A recipe has made this table.</source>
        <translation>Une recette a créé cette table.</translation>
    </message>
    <message>
        <source>Here every value is kept as it was written.</source>
        <translation>Ici, chaque valeur est conservée telle qu’elle a été écrite.</translation>
    </message>
    <message>
        <source>You have said that it is text.</source>
        <translation>Vous avez indiqué qu’il s’agit de texte.</translation>
    </message>
    <message>
        <source>Every value can be read as: %1.</source>
        <translation>Toutes les valeurs peuvent se lire ainsi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It has only empty values.</source>
        <translation>Elle n’a que des valeurs vides.</translation>
    </message>
    <message>
        <source>It was kept as text by the value &quot;%1&quot;.</source>
        <translation>Elle reste en texte à cause de la valeur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Every value is a whole number.</source>
        <translation>Toutes les valeurs sont des entiers.</translation>
    </message>
    <message>
        <source>Every value is a number. Most decimal places: %1.</source>
        <translation>Toutes les valeurs sont des nombres. Décimales au plus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Every value is true or false.</source>
        <translation>Toutes les valeurs sont true ou false.</translation>
    </message>
    <message>
        <source>Every value is a date.</source>
        <translation>Toutes les valeurs sont des dates.</translation>
    </message>
    <message>
        <source>Every value is a date with a time.</source>
        <translation>Toutes les valeurs sont des dates avec heure.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Length in characters</source>
        <translation>Longueur en caractères</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>%1 of rows (%2)</source>
        <translation>%1 des lignes (%2)</translation>
    </message>
    <message>
        <source>In a sample of %1 rows</source>
        <translation>Sur un échantillon de %1 lignes</translation>
    </message>
    <message numerus="yes">
        <source>In all %1 row(s)</source>
        <translation>
            <numerusform>Sur un total de %1 ligne</numerusform>
            <numerusform>Sur un total de %1 lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, no value repeats.</source>
        <translation>%1, aucune valeur ne se répète.</translation>
    </message>
    <message numerus="yes">
        <source>%1, there are %2 different value(s).</source>
        <translation>
            <numerusform>%1, il y a %2 valeur distincte.</numerusform>
            <numerusform>%1, il y a %2 valeurs distinctes.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, so it cannot be added. Leave it out with WHERE, or convert it</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre et ne peut pas être additionné. Excluez-le avec WHERE, ou convertissez-le</translation>
    </message>
    <message>
        <source>%1 holds numbers, and &quot;%2&quot; is not one. Write it as in 1234.5, with no commas.</source>
        <translation>%1 contient des nombres, et «&#xa0;%2&#xa0;» n’en est pas un. Écrivez-le sous la forme 1234.5, sans virgule.</translation>
    </message>
    <message>
        <source>%1 holds dates. Write &quot;%2&quot; as in 2025-12-31, 2025-12 or 2025.</source>
        <translation>%1 contient des dates. Écrivez «&#xa0;%2&#xa0;» sous la forme 2025-12-31, 2025-12 ou 2025.</translation>
    </message>
    <message>
        <source>%1 holds true and false, and &quot;%2&quot; is neither.</source>
        <translation>%1 contient true et false, et «&#xa0;%2&#xa0;» n’est ni l’un ni l’autre.</translation>
    </message>
    <message>
        <source>That would change the database, and changes are not allowed.</source>
        <translation>Cela modifierait la base, or les modifications ne sont pas autorisées.</translation>
    </message>
    <message>
        <source>Sluice keeps %1, so it cannot be changed. Copy it to a table of your own.</source>
        <translation>Sluice gère %1, qui n’est donc pas modifiable. Faites-en une copie dans votre propre table.</translation>
    </message>
    <message>
        <source>On PostgreSQL all the statements are one transaction already. Leave out BEGIN and COMMIT.</source>
        <translation>Sur PostgreSQL, toutes les instructions forment déjà une seule transaction. Omettez BEGIN et COMMIT.</translation>
    </message>
    <message>
        <source>There is no statement to run.</source>
        <translation>Aucune instruction à exécuter.</translation>
    </message>
    <message>
        <source>COPY needs psql. Use a load or an export here.</source>
        <translation>COPY nécessite psql. Utilisez ici un chargement ou un export.</translation>
    </message>
    <message>
        <source>Its other fields are in the table %1.</source>
        <translation>Ses autres champs sont dans la table %1.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. It has %3.</source>
        <translation>%1 n’a pas de colonne «&#xa0;%2&#xa0;». Ses colonnes&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 is a table of Gold. Read it with sql or export.</source>
        <translation>%1 est une table Gold. Lisez-la avec sql ou export.</translation>
    </message>
    <message>
        <source>No load has made a table yet.</source>
        <translation>Aucun chargement n’a encore créé de table.</translation>
    </message>
    <message>
        <source>No load has made a table &quot;%1&quot;. There are %2.</source>
        <translation>Aucun chargement n’a créé de table «&#xa0;%1&#xa0;». Tables existantes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The transaction has no COMMIT, so it was rolled back.</source>
        <translation>La transaction n’a pas de COMMIT&#xa0;: elle a donc été annulée.</translation>
    </message>
    <message>
        <source>Only one of the statements can give rows for a file.</source>
        <translation>Une seule des instructions peut fournir les lignes d’un fichier.</translation>
    </message>
    <message>
        <source>None of the chunk files that this manifest lists is beside it.</source>
        <translation>Aucun des fragments listés par ce manifeste ne se trouve à côté de lui.</translation>
    </message>
    <message>
        <source>The chunk file %1 holds more records than were written to it.</source>
        <translation>Le fragment %1 contient plus d’enregistrements qu’il n’en a reçu.</translation>
    </message>
    <message>
        <source>The chunk file %1 is missing, or no longer holds this record.</source>
        <translation>Le fragment %1 est absent, ou ne contient plus cet enregistrement.</translation>
    </message>
    <message>
        <source>Another program is writing files of the same names.</source>
        <translation>Un autre programme écrit des fichiers portant les mêmes noms.</translation>
    </message>
    <message>
        <source>The manifest of the chunks is damaged or incomplete. Split their source again.</source>
        <translation>Le manifeste des fragments est endommagé ou incomplet. Découpez à nouveau leur source.</translation>
    </message>
    <message>
        <source>A newer Sluice wrote these chunks.</source>
        <translation>Ces fragments ont été écrits par une version plus récente de Sluice.</translation>
    </message>
    <message>
        <source>The records have a field &quot;%1&quot; already. Give the new one another name with AS.</source>
        <translation>Les enregistrements ont déjà un champ «&#xa0;%1&#xa0;». Donnez un autre nom au nouveau avec AS.</translation>
    </message>
    <message>
        <source>The output cannot go into the folder that is being read.</source>
        <translation>La sortie ne peut pas aller dans le dossier en cours de lecture.</translation>
    </message>
    <message>
        <source>streams</source>
        <translation>en flux</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>sur disque</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Only a few blocks of whole records are held.</source>
        <translation>Seuls quelques blocs d’enregistrements entiers sont gardés en mémoire.</translation>
    </message>
    <message>
        <source>SQLite tests each record as it passes, and stores none.</source>
        <translation>SQLite teste chaque enregistrement au passage, sans en stocker aucun.</translation>
    </message>
    <message>
        <source>The last record may belong to any group, so SQLite sorts the keys on disk.</source>
        <translation>Le dernier enregistrement peut être de n’importe quel groupe&#xa0;: SQLite trie donc les clés sur disque.</translation>
    </message>
    <message>
        <source>runs in the database</source>
        <translation>dans la base</translation>
    </message>
    <message>
        <source>SQLite&apos;s aggregates must see all records of a group before they give its row.</source>
        <translation>Les agrégats de SQLite doivent voir tous les enregistrements d’un groupe avant d’en donner la ligne.</translation>
    </message>
    <message>
        <source>SQLite computes each row from one record.</source>
        <translation>SQLite calcule chaque ligne à partir d’un seul enregistrement.</translation>
    </message>
    <message>
        <source>A new row passes at once, and is remembered in an index on disk.</source>
        <translation>Une nouvelle ligne passe aussitôt, et est mémorisée dans un index sur disque.</translation>
    </message>
    <message>
        <source>The last record may sort first, so SQLite sorts runs on disk and merges them.</source>
        <translation>Le dernier enregistrement peut se classer premier&#xa0;: SQLite trie donc par lots sur disque, puis les fusionne.</translation>
    </message>
    <message>
        <source>The step before it still has to read everything.</source>
        <translation>L’étape précédente doit tout de même tout lire.</translation>
    </message>
    <message>
        <source>Reading stops once there are enough rows.</source>
        <translation>La lecture s’arrête dès qu’il y a assez de lignes.</translation>
    </message>
    <message>
        <source>Find the columns</source>
        <translation>Trouver les colonnes</translation>
    </message>
    <message>
        <source>The last record may have a new field, so rows wait on disk for the header. With --select they need not.</source>
        <translation>Le dernier enregistrement peut avoir un nouveau champ&#xa0;: les lignes attendent donc l’en-tête sur disque. --select évite cette attente.</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>Écrire en %1</translation>
    </message>
    <message>
        <source>A workbook is a ZIP, which is packed from disk at the end.</source>
        <translation>Un classeur est un ZIP, compressé à la fin depuis le disque.</translation>
    </message>
    <message>
        <source>Each row goes out as it comes.</source>
        <translation>Chaque ligne sort dès qu’elle arrive.</translation>
    </message>
    <message>
        <source>a semicolon is out of place</source>
        <translation>un point-virgule est mal placé</translation>
    </message>
    <message>
        <source>A field inside another is written %1.</source>
        <translation>Un champ contenu dans un autre s’écrit %1.</translation>
    </message>
    <message>
        <source>The SQL is wrong: %1. A name with spaces, or one such as &quot;order&quot;, needs double quotes.</source>
        <translation>Le SQL est incorrect&#xa0;: %1. Un nom avec des espaces, ou tel que &quot;order&quot;, exige des guillemets droits doubles.</translation>
    </message>
    <message>
        <source>Whole records have no numbered columns. Name the field to sort or group by.</source>
        <translation>Les enregistrements entiers n’ont pas de colonnes numérotées. Nommez le champ de tri ou de regroupement.</translation>
    </message>
    <message>
        <source>Some values that were compared with a number are not plain numbers, such as n/a or 1,5. They count as greater than any.</source>
        <translation>Certaines valeurs comparées à un nombre ne sont pas des nombres simples, comme n/a ou 1,5. Elles comptent comme supérieures à tout nombre.</translation>
    </message>
    <message>
        <source>Records of several kinds were written together: %1. --record picks one.</source>
        <translation>Des enregistrements de plusieurs sortes ont été écrits ensemble&#xa0;: %1. --record permet d’en choisir une.</translation>
    </message>
    <message>
        <source>Values that stand outside the records were not written. A load keeps those too.</source>
        <translation>Les valeurs situées hors des enregistrements n’ont pas été écrites. Un chargement les conserve aussi.</translation>
    </message>
    <message>
        <source>The records stream by once, so a subquery cannot read them again. Load them, and use sql.</source>
        <translation>Les enregistrements ne défilent qu’une fois&#xa0;: une sous-requête ne peut pas les relire. Chargez-les, puis utilisez sql.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken for the field %2, but a later record has one of just that name. Write %2 or %3.</source>
        <translation>«&#xa0;%1&#xa0;» a été pris pour le champ %2, mais un enregistrement ultérieur a un champ de ce nom exact. Écrivez %2 ou %3.</translation>
    </message>
    <message>
        <source>No record that was read has a value &quot;%1&quot;.</source>
        <translation>Aucun enregistrement lu n’a de valeur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Where %1 is a list, it is one value in JSON. json_each(%2) gives its members.</source>
        <translation>Lorsque %1 est une liste, c’est une seule valeur en JSON. json_each(%2) en donne les membres.</translation>
    </message>
    <message>
        <source>SQL cannot tell %1 from %2, and both stood for the first. The second is %3.</source>
        <translation>SQL ne distingue pas %1 de %2, et les deux ont désigné le premier. Le second s’écrit %3.</translation>
    </message>
    <message>
        <source>No record has a value &quot;%1&quot;. There are %2. Text in SQL stands in &apos;single quotes&apos;.</source>
        <translation>Aucun enregistrement n’a de valeur «&#xa0;%1&#xa0;». Il existe&#xa0;: %2. En SQL, le texte se met entre &apos;apostrophes&apos;.</translation>
    </message>
    <message>
        <source>In %1, line %2 was taken for the header, and this for a title: &quot;%3&quot;.</source>
        <translation>Dans %1, la ligne %2 a été prise pour l’en-tête, et ceci pour un titre&#xa0;: «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>In %1, line %2 was taken for the header, though it does not look like one.</source>
        <translation>Dans %1, la ligne %2 a été prise pour l’en-tête, bien qu’elle n’y ressemble pas.</translation>
    </message>
    <message>
        <source>--header-line or --no-header says otherwise.</source>
        <translation>--header-line ou --no-header permet d’en décider autrement.</translation>
    </message>
    <message>
        <source>Above its header: %1</source>
        <translation>Au-dessus de son en-tête&#xa0;: %1</translation>
    </message>
    <message>
        <source>A quote opens a field, and none closes it. A quote inside a field is written twice.</source>
        <translation>Un guillemet ouvre un champ, et aucun ne le ferme. Dans un champ, un guillemet doit être doublé.</translation>
    </message>
    <message>
        <source>The row has more fields than the %1 of its header. A value with the separator in it needs quotes.</source>
        <translation>La ligne a plus de champs que son en-tête, qui en a %1. Une valeur contenant le séparateur exige des guillemets.</translation>
    </message>
    <message>
        <source>The file has no header: it is empty.</source>
        <translation>Le fichier n’a pas d’en-tête&#xa0;: il est vide.</translation>
    </message>
    <message>
        <source>No line ends in the first megabyte, so it has no header.</source>
        <translation>Aucune ligne ne se termine dans le premier mégaoctet&#xa0;: il n’y a donc pas d’en-tête.</translation>
    </message>
    <message>
        <source>The entry is shorter than when its load began.</source>
        <translation>L’entrée est plus courte qu’au début de son chargement.</translation>
    </message>
    <message>
        <source>The record is larger than the limit of %1 (--max-record-size).</source>
        <translation>L’enregistrement dépasse la limite de %1 (--max-record-size).</translation>
    </message>
    <message>
        <source>It has a NUL character, which no text may hold.</source>
        <translation>Contient un caractère NUL, interdit dans tout texte.</translation>
    </message>
    <message>
        <source>It has bytes that are not in the document&apos;s encoding.</source>
        <translation>Contient des octets étrangers à l’encodage du document.</translation>
    </message>
    <message>
        <source>The separator is one ASCII character other than a quote, or the word tab.</source>
        <translation>Le séparateur est un seul caractère ASCII autre qu’un guillemet, ou le mot tab.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known. iconv -l lists those that are.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu. iconv -l liste les encodages connus.</translation>
    </message>
    <message>
        <source>It has bytes that are not UTF-8, so it was probably saved in another encoding. Name that with --encoding, such as windows-1252.</source>
        <translation>Contient des octets non UTF-8&#xa0;: le fichier est sans doute dans un autre encodage. Indiquez-le avec --encoding, par exemple windows-1252.</translation>
    </message>
    <message>
        <source>The demo&apos;s database has other loads too. Move it away first.</source>
        <translation>La base de la démo contient aussi d’autres chargements. Déplacez-la d’abord.</translation>
    </message>
    <message>
        <source>The demo needs %1 of free disk space here. Choose a smaller size.</source>
        <translation>La démo a besoin ici de %1 d’espace disque libre. Choisissez une taille plus petite.</translation>
    </message>
    <message>
        <source>A whole-document parse gives up on it, because it is not well-formed.</source>
        <translation>L’analyse du document entier échoue, car il n’est pas bien formé.</translation>
    </message>
    <message>
        <source>The program sluice-cli, which runs the comparison, is neither beside Sluice nor on the PATH.</source>
        <translation>Le programme sluice-cli, qui effectue la comparaison, n’est ni à côté de Sluice ni dans le PATH.</translation>
    </message>
    <message>
        <source>The whole-document parse ended early. %1</source>
        <translation>L’analyse du document entier s’est arrêtée prématurément. %1</translation>
    </message>
    <message>
        <source>✓ Passed</source>
        <translation>✓ Réussi</translation>
    </message>
    <message>
        <source>✗ Failed</source>
        <translation>✗ Échec</translation>
    </message>
    <message>
        <source>Correct the text under each marker, save this file as UTF-8, and load it into the same database.
     Keep the marker lines. To settle a reject without loading anything, put a comment in place of its text.</source>
        <translation>Corrigez le texte sous chaque marqueur, enregistrez ce fichier en UTF-8 et chargez-le dans la même base.
     Gardez les lignes de marqueur. Pour régler un rejet sans rien charger, remplacez son texte par
     un commentaire.</translation>
    </message>
    <message>
        <source>Only the start of its text is here.</source>
        <translation>Seul le début de son texte figure ici.</translation>
    </message>
    <message>
        <source>These are the rejects of a load that is not in this database, or is not finished.</source>
        <translation>Ces rejets sont ceux d’un chargement absent de cette base, ou inachevé.</translation>
    </message>
    <message>
        <source>It is resolved already.</source>
        <translation>Ce rejet est déjà résolu.</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>Ce rejet n’a pas de texte.</translation>
    </message>
    <message>
        <source>The load cannot resume, because other entries open now than before. Give the same password and limits, or use --again.</source>
        <translation>Le chargement ne peut pas reprendre, car les entrées qui s’ouvrent ne sont plus les mêmes. Donnez le même mot de passe et les mêmes limites, ou utilisez --again.</translation>
    </message>
    <message>
        <source>The load cannot resume. %1</source>
        <translation>Le chargement ne peut pas reprendre. %1</translation>
    </message>
    <message>
        <source>There is not enough memory. --max-record-size bounds what a record may take.</source>
        <translation>La mémoire est insuffisante. --max-record-size limite ce qu’un enregistrement peut occuper.</translation>
    </message>
    <message>
        <source>The source and the database are the same file.</source>
        <translation>La source et la base sont un même fichier.</translation>
    </message>
    <message>
        <source>Only an archive in a file can be loaded in parts.</source>
        <translation>Seule une archive contenue dans un fichier peut être chargée par parties.</translation>
    </message>
    <message>
        <source>The corrections went with the earlier load. They are saved in %1: load that file to make them again.</source>
        <translation>Les corrections ont été supprimées avec le chargement précédent. Elles sont enregistrées dans %1&#xa0;: chargez ce fichier pour les rétablir.</translation>
    </message>
    <message>
        <source>Load %1 has appended these records to %2, and Sluice never takes rows out of your table. Delete them there, remove that load, and load again.</source>
        <translation>Le chargement %1 a ajouté ces enregistrements à %2, et Sluice ne retire jamais de lignes de votre table. Retirez-les de cette table, supprimez ce chargement, puis rechargez.</translation>
    </message>
    <message>
        <source>Some chunk files were missing. A load of their source takes the place of this one.</source>
        <translation>Des fragments manquaient. Un chargement de leur source remplacera celui-ci.</translation>
    </message>
    <message>
        <source>It replaces load %1.</source>
        <translation>Il remplace le chargement %1.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Démarrage</translation>
    </message>
    <message>
        <source>Checking for an earlier load</source>
        <translation>Recherche d’un chargement précédent</translation>
    </message>
    <message>
        <source>Waiting for another load into this database</source>
        <translation>En attente d’un autre chargement dans cette base</translation>
    </message>
    <message>
        <source>Waiting for another program to release the database</source>
        <translation>En attente qu’un autre programme libère la base</translation>
    </message>
    <message>
        <source>Waiting for the server to come back</source>
        <translation>En attente du retour du serveur</translation>
    </message>
    <message>
        <source>Finding where the load stopped</source>
        <translation>Recherche du point de reprise</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Chargement</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Découpage</translation>
    </message>
    <message>
        <source>Moving the files</source>
        <translation>Déplacement des fichiers</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Finalisation</translation>
    </message>
    <message>
        <source>A source is a file or folder. A database is read with transfer.</source>
        <translation>Une source est un fichier ou un dossier. Une base se lit avec transfer.</translation>
    </message>
    <message>
        <source>The schema cannot be opened: %1.</source>
        <translation>Impossible d’ouvrir le schéma&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Load %1 has the same content, with other options. Use --again to replace it.</source>
        <translation>Le chargement %1 a le même contenu, avec d’autres options. Utilisez --again pour le remplacer.</translation>
    </message>
    <message>
        <source>Already loaded, as load %1 from %2. Nothing was added; --again replaces that load.</source>
        <translation>Déjà chargé&#xa0;: chargement %1, depuis %2. Rien n’a été ajouté&#xa0;; --again remplace ce chargement.</translation>
    </message>
    <message>
        <source>The problems are those of that load. A new password, limit or schema needs --again.</source>
        <translation>Les problèmes sont ceux de ce chargement. Changer de mot de passe, de limite ou de schéma exige --again.</translation>
    </message>
    <message>
        <source>Already loaded, as a part of load %1 from %2.</source>
        <translation>Déjà chargé&#xa0;: fait partie du chargement %1, depuis %2.</translation>
    </message>
    <message>
        <source>%1 --again replaces only a whole load: use it on that folder.</source>
        <translation>%1 --again ne remplace qu’un chargement entier&#xa0;: utilisez-le sur ce dossier.</translation>
    </message>
    <message>
        <source>%1 Nothing was added.</source>
        <translation>%1 Rien n’a été ajouté.</translation>
    </message>
    <message>
        <source>Load %1 has the same content, in another number of parts. Give that number, or remove its loads.</source>
        <translation>Le chargement %1 a le même contenu, en un autre nombre de parties. Indiquez ce nombre, ou supprimez ses chargements.</translation>
    </message>
    <message>
        <source>Load %1 began on the same content with other options. Give those to resume it, or use --again to start over.</source>
        <translation>Le chargement %1 a commencé sur le même contenu avec d’autres options. Indiquez-les pour le reprendre, ou utilisez --again pour recommencer.</translation>
    </message>
    <message>
        <source>Resumed after record %1.</source>
        <translation>Reprise après l’enregistrement %1.</translation>
    </message>
    <message>
        <source>Rejects of load %1 that are now resolved: %2.</source>
        <translation>Rejets du chargement %1 désormais résolus&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Skipped %1. %2</source>
        <translation>Entrée ignorée&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>Skipped %1 more, which sluice_entries lists.</source>
        <translation>Autres entrées ignorées, listées dans sluice_entries&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has more fields than a table can have columns. The rest are in %2, by name.</source>
        <translation>%1 a plus de champs qu’une table ne peut avoir de colonnes. Les autres sont dans %2, par nom.</translation>
    </message>
    <message>
        <source>%1.%2 stays text. %3 Settle it in the window, or with %4.</source>
        <translation>%1.%2 reste en texte. %3 Tranchez dans la fenêtre, ou avec %4.</translation>
    </message>
    <message>
        <source>More columns stay text for such reasons: %1.</source>
        <translation>Autres colonnes restées en texte pour des raisons semblables&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out %1, as asked.</source>
        <translation>%1 a été exclu, comme demandé.</translation>
    </message>
    <message>
        <source>Nothing is at %1, so nothing was left out.</source>
        <translation>Il n’y a rien sous %1&#xa0;: rien n’a donc été exclu.</translation>
    </message>
    <message>
        <source>No record is at %1.</source>
        <translation>Aucun enregistrement sous %1.</translation>
    </message>
    <message>
        <source>Load %1 is still running.</source>
        <translation>Le chargement %1 est encore en cours.</translation>
    </message>
    <message>
        <source>Run the recipe again: Gold still counts those rows, and Silver lacks any that they had replaced.</source>
        <translation>Relancez la recette&#xa0;: Gold compte encore ces lignes, et il manque à Silver celles qu’elles avaient remplacées.</translation>
    </message>
    <message>
        <source>The rows that it appended to %1 are still there.</source>
        <translation>Les lignes qu’il a ajoutées à %1 y sont toujours.</translation>
    </message>
    <message>
        <source>Not all values of %1.%2 can be read that way. Nothing was changed.</source>
        <translation>Certaines valeurs de %1.%2 ne peuvent pas se lire ainsi. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Load %1 is not finished. Resume it first.</source>
        <translation>Le chargement %1 n’est pas terminé. Reprenez-le d’abord.</translation>
    </message>
    <message>
        <source>Correction of reject %1</source>
        <translation>Correction du rejet %1</translation>
    </message>
    <message>
        <source>The report does not match its schema: %1</source>
        <translation>Le rapport n’est pas conforme à son schéma&#xa0;: %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>parmi %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>à partir de %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>jusqu’à %1</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>de la forme %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>avec %1</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>items: %1</source>
        <translation>éléments&#xa0;: %1</translation>
    </message>
    <message>
        <source>required properties</source>
        <translation>propriétés obligatoires</translation>
    </message>
    <message>
        <source>all are there</source>
        <translation>toutes présentes</translation>
    </message>
    <message>
        <source>Fingerprint the file</source>
        <translation>Calcul de l’empreinte</translation>
    </message>
    <message>
        <source>Unpack and decode</source>
        <translation>Extraction et décodage</translation>
    </message>
    <message>
        <source>Find the records</source>
        <translation>Repérage des enregistrements</translation>
    </message>
    <message>
        <source>Parse and type</source>
        <translation>Analyse et typage</translation>
    </message>
    <message>
        <source>Write rows</source>
        <translation>Écriture des lignes</translation>
    </message>
    <message>
        <source>Commit to disk</source>
        <translation>Validation sur disque</translation>
    </message>
    <message>
        <source>Some chunks of the earlier split were edited or gone. Those that were edited are still there, and would load as documents of their own.</source>
        <translation>Des fragments du découpage précédent ont été modifiés ou ont disparu. Ceux qui ont été modifiés sont toujours là, et seraient chargés comme des documents à part.</translation>
    </message>
    <message>
        <source>The chunks cannot go into the folder that is being split.</source>
        <translation>Les fragments ne peuvent pas aller dans le dossier en cours de découpage.</translation>
    </message>
    <message>
        <source>Only XML can be split. convert writes CSV and JSON in other formats.</source>
        <translation>Seul le XML peut être découpé. convert écrit le CSV et le JSON dans d’autres formats.</translation>
    </message>
    <message>
        <source>Only XML is split. The records of CSV and JSON files are in the manifest.</source>
        <translation>Seul le XML est découpé. Les enregistrements des fichiers CSV et JSON sont dans le manifeste.</translation>
    </message>
    <message>
        <source>Split into %1 in %2. Files: %3. Found %4 = %5 written + %6 rejected.</source>
        <translation>Découpé dans %1 en %2. Fichiers&#xa0;: %3. Trouvés&#xa0;: %4 = écrits&#xa0;: %5 + rejetés&#xa0;: %6.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Il n’y a aucun contenu.</translation>
    </message>
    <message>
        <source>It holds no XML, CSV or JSON file.</source>
        <translation>Ne contient aucun fichier XML, CSV ou JSON.</translation>
    </message>
    <message>
        <source>No element is at %1. The records seem to be at %2.</source>
        <translation>Aucun élément sous %1. Les enregistrements semblent être sous %2.</translation>
    </message>
    <message>
        <source>If it is a list, choose its members with --record.</source>
        <translation>S’il s’agit d’une liste, choisissez ses membres avec --record.</translation>
    </message>
    <message>
        <source>The document ends in the middle of a value.</source>
        <translation>Le document se termine au milieu d’une valeur.</translation>
    </message>
    <message>
        <source>The document ends early: the bracket on line %1 is not closed.</source>
        <translation>Le document se termine trop tôt&#xa0;: le crochet ou l’accolade de la ligne %1 ne se referme pas.</translation>
    </message>
    <message>
        <source>The JSON ends early: a quote or a bracket is not closed.</source>
        <translation>Le JSON se termine trop tôt&#xa0;: un guillemet, un crochet ou une accolade ne se referme pas.</translation>
    </message>
    <message>
        <source>A key in double quotes is expected.</source>
        <translation>Une clé entre guillemets doubles est attendue.</translation>
    </message>
    <message>
        <source>A colon is expected after the key.</source>
        <translation>Un deux-points est attendu après la clé.</translation>
    </message>
    <message>
        <source>A comma or } is expected. A quote inside a string is written \&quot;.</source>
        <translation>Une virgule ou } est attendue. Dans une chaîne, un guillemet s’écrit \&quot;.</translation>
    </message>
    <message>
        <source>A comma or ] is expected. A quote inside a string is written \&quot;.</source>
        <translation>Une virgule ou ] est attendue. Dans une chaîne, un guillemet s’écrit \&quot;.</translation>
    </message>
    <message>
        <source>A string has a wrong escape, or a line break or control character without one.</source>
        <translation>Une chaîne contient un échappement incorrect, ou un saut de ligne ou caractère de contrôle non échappé.</translation>
    </message>
    <message>
        <source>A number is larger than 1e308.</source>
        <translation>Un nombre dépasse 1e308.</translation>
    </message>
    <message>
        <source>More follows the end of the value. Is there a bracket too many?</source>
        <translation>Du texte suit la fin de la valeur. Y a-t-il un crochet ou une accolade en trop&#xa0;?</translation>
    </message>
    <message>
        <source>It is not a JSON value.</source>
        <translation>Ce n’est pas une valeur JSON.</translation>
    </message>
    <message>
        <source>A string has \u0000, or half of a surrogate pair, which no text may hold.</source>
        <translation>Une chaîne contient \u0000 ou une demi-paire de substitution, ce qui est interdit dans tout texte.</translation>
    </message>
    <message>
        <source>The workbook cannot be written: %1</source>
        <translation>Impossible d’écrire le classeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>An Excel sheet has at most %1 columns.</source>
        <translation>Une feuille Excel a au plus %1 colonnes.</translation>
    </message>
    <message>
        <source>In record %1, %2 is longer than the %3 characters of an Excel cell. The other formats can hold it.</source>
        <translation>Dans l’enregistrement %1, %2 dépasse les %3 caractères d’une cellule Excel. Les autres formats l’acceptent.</translation>
    </message>
    <message>
        <source>In record %1, %2 has a control character, which XML cannot hold. The other formats can.</source>
        <translation>Dans l’enregistrement %1, %2 contient un caractère de contrôle, que XML n’accepte pas. Les autres formats l’acceptent.</translation>
    </message>
    <message>
        <source>%1, byte %2</source>
        <translation>%1, octet %2</translation>
    </message>
    <message>
        <source>✗ The database differs from the source in: %1.</source>
        <translation>✗ La base diffère de la source pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The row has no values of its own.</source>
        <translation>La ligne n’a pas de valeurs propres.</translation>
    </message>
    <message>
        <source>✓ Every value matches the source.</source>
        <translation>✓ Toutes les valeurs sont conformes à la source.</translation>
    </message>
    <message>
        <source>%1 of %2 values match the source. The others could not be checked in this text.</source>
        <translation>Valeurs conformes à la source&#xa0;: %1 sur %2. Les autres n’ont pas pu être contrôlées dans ce texte.</translation>
    </message>
    <message>
        <source>These are words between the elements of their parent. Its row shows them.</source>
        <translation>Ce sont des mots situés entre les éléments de leur parent. La ligne de celui-ci les montre.</translation>
    </message>
    <message>
        <source>The row&apos;s element cannot be found. An entity of the DTD may have brought it.</source>
        <translation>L’élément de la ligne est introuvable. Il provient peut-être d’une entité de la DTD.</translation>
    </message>
    <message>
        <source>%1 has no row with the _id %2.</source>
        <translation>%1 n’a aucune ligne dont le _id est %2.</translation>
    </message>
    <message>
        <source>The table %1 is no longer there.</source>
        <translation>La table %1 n’existe plus.</translation>
    </message>
    <message>
        <source>The raw text of this row can be shown once its file has been loaded to the end.</source>
        <translation>Le texte brut de cette ligne pourra être affiché une fois son fichier entièrement chargé.</translation>
    </message>
    <message>
        <source>The source is no longer there.</source>
        <translation>La source n’est plus à son emplacement.</translation>
    </message>
    <message>
        <source>Its content is not what was loaded.</source>
        <translation>Son contenu n’est pas celui qui a été chargé.</translation>
    </message>
    <message>
        <source>The entry cannot be opened.</source>
        <translation>Impossible d’ouvrir l’entrée.</translation>
    </message>
    <message>
        <source>The row&apos;s value is not within the first %1 of what holds it.</source>
        <translation>La valeur de la ligne n’est pas dans les premiers %1 de ce qui la contient.</translation>
    </message>
    <message>
        <source>%1 is only for masking.</source>
        <translation>%1 ne sert qu’au masquage.</translation>
    </message>
    <message>
        <source>There is no parameter &quot;%1&quot;. Declare it under parameters.</source>
        <translation>Le paramètre «&#xa0;%1&#xa0;» n’existe pas. Déclarez-le sous parameters.</translation>
    </message>
    <message>
        <source>%1 is masked, so a reference to it needs mask: hash on both columns.</source>
        <translation>La colonne %1 est masquée&#xa0;: pour y faire référence, il faut mask: hash sur les deux colonnes.</translation>
    </message>
    <message>
        <source>A hash needs a secret key. Put one in the environment variable SLUICE_SET_MASK_KEY.</source>
        <translation>Un hachage exige une clé secrète. Mettez-en une dans la variable d’environnement SLUICE_SET_MASK_KEY.</translation>
    </message>
    <message>
        <source>No list &quot;%1&quot; is nested here.</source>
        <translation>Aucune liste «&#xa0;%1&#xa0;» n’est imbriquée ici.</translation>
    </message>
    <message>
        <source>Say what becomes of the rows in that database: rows: replace, or rows: append. A file would end in .%1.</source>
        <translation>Indiquez ce que deviennent les lignes de cette base&#xa0;: rows: replace ou rows: append. Un fichier se terminerait par .%1.</translation>
    </message>
    <message>
        <source>The key rows is for a database.</source>
        <translation>La clé rows est réservée aux bases de données.</translation>
    </message>
    <message>
        <source>Only JSON and XML files can nest.</source>
        <translation>Seuls les fichiers JSON et XML permettent l’imbrication.</translation>
    </message>
    <message>
        <source>Two outputs go to this file.</source>
        <translation>Deux sorties vont dans ce fichier.</translation>
    </message>
    <message>
        <source>These need each other in a circle: %1.</source>
        <translation>Dépendance circulaire entre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Names that begin with sluice_ or bronze_ are those of Sluice&apos;s own tables.</source>
        <translation>Les noms commençant par sluice_ ou bronze_ sont réservés aux tables de Sluice.</translation>
    </message>
    <message>
        <source>Silver cannot read %1, which is made from it.</source>
        <translation>Silver ne peut pas lire %1, qui en est issue.</translation>
    </message>
    <message>
        <source>Keys are expected here.</source>
        <translation>Des clés sont attendues ici.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use up to 48 letters, digits and underscores, with a letter first.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être un nom. Utilisez jusqu’à 48 lettres, chiffres et tirets bas, en commençant par une lettre.</translation>
    </message>
    <message>
        <source>A reference is written TABLE.COLUMN.</source>
        <translation>Une référence s’écrit TABLE.COLUMN.</translation>
    </message>
    <message>
        <source>format and invalid need a type.</source>
        <translation>format et invalid exigent type.</translation>
    </message>
    <message>
        <source>scale needs the type decimal.</source>
        <translation>scale exige le type decimal.</translation>
    </message>
    <message>
        <source>invalid: default needs a default.</source>
        <translation>invalid: default exige une valeur default.</translation>
    </message>
    <message>
        <source>The pattern is malformed: %1.</source>
        <translation>Le motif est mal formé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>keep and version need a key.</source>
        <translation>keep et version exigent key.</translation>
    </message>
    <message>
        <source>One of count, total, average, minimum and maximum is expected here, as in %1.</source>
        <translation>count, total, average, minimum ou maximum est attendu ici, comme dans %1.</translation>
    </message>
    <message>
        <source>A Gold step is a SELECT, or has the keys from and totals.</source>
        <translation>Une étape Gold est un SELECT, ou possède les clés from et totals.</translation>
    </message>
    <message>
        <source>An output needs the keys from and to.</source>
        <translation>Une sortie exige les clés from et to.</translation>
    </message>
    <message>
        <source>A source needs the key file.</source>
        <translation>Une source exige la clé file.</translation>
    </message>
    <message>
        <source>The parameter %1 has no value. Give it one with --set %1=VALUE, or in %2.</source>
        <translation>Le paramètre %1 n’a pas de valeur. Donnez-lui-en une avec --set %1=VALUE, ou dans %2.</translation>
    </message>
    <message>
        <source>The parameter %1 takes a value like its default, %2.</source>
        <translation>Le paramètre %1 attend une valeur du même genre que sa valeur par défaut, %2.</translation>
    </message>
    <message>
        <source>The recipe is empty.</source>
        <translation>La recette est vide.</translation>
    </message>
    <message>
        <source>The recipe has no parameter &quot;%1&quot;.</source>
        <translation>La recette n’a pas de paramètre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A parameter is set as NAME=VALUE.</source>
        <translation>Un paramètre se définit sous la forme NAME=VALUE.</translation>
    </message>
    <message>
        <source>SQL is expected here.</source>
        <translation>Du SQL est attendu ici.</translation>
    </message>
    <message>
        <source>The brackets in this SQL do not pair up.</source>
        <translation>Les parenthèses de ce SQL ne sont pas appariées.</translation>
    </message>
    <message>
        <source>Only one SQL statement can stand here.</source>
        <translation>Une seule instruction SQL est admise ici.</translation>
    </message>
    <message>
        <source>A quote or comment in this SQL is not closed.</source>
        <translation>Un guillemet ou un commentaire de ce SQL n’est pas fermé.</translation>
    </message>
    <message>
        <source>In SQL, a value from outside is a parameter, written :name.</source>
        <translation>En SQL, une valeur extérieure est un paramètre, noté :name.</translation>
    </message>
    <message>
        <source>The format of a number is an example, such as &quot;1,234.50&quot; or &quot;1.234,50&quot;.</source>
        <translation>Le format d’un nombre est un exemple, tel que &quot;1,234.50&quot; ou &quot;1.234,50&quot;.</translation>
    </message>
    <message>
        <source>The format of a boolean is its two words, such as yes/no.</source>
        <translation>Le format d’un booléen se compose de ses deux mots, par exemple yes/no.</translation>
    </message>
    <message>
        <source>A year is YYYY. Two digits do not say which century.</source>
        <translation>Une année s’écrit YYYY. Deux chiffres n’indiquent pas le siècle.</translation>
    </message>
    <message>
        <source>A format is made of YYYY, MM, MMM, DD, HH, MI, SS and AM, each at most once.</source>
        <translation>Un format se compose de YYYY, MM, MMM, DD, HH, MI, SS et AM, chacun une fois au plus.</translation>
    </message>
    <message>
        <source>A format needs a year, a month and a day, such as DD.MM.YYYY.</source>
        <translation>Un format exige une année, un mois et un jour, par exemple DD.MM.YYYY.</translation>
    </message>
    <message>
        <source>Text has no format.</source>
        <translation>Le texte n’a pas de format.</translation>
    </message>
    <message>
        <source>No record of %1 has the field %2, so every row has its default.</source>
        <translation>Aucun enregistrement de %1 n’a le champ %2&#xa0;: chaque ligne reçoit donc sa valeur par défaut.</translation>
    </message>
    <message>
        <source>Two columns of %1 would be named %2.</source>
        <translation>Deux colonnes de %1 s’appelleraient %2.</translation>
    </message>
    <message>
        <source>A computed column needs no rename. Give it the name that you want.</source>
        <translation>Une colonne calculée n’a pas besoin de rename. Donnez-lui directement le nom voulu.</translation>
    </message>
    <message>
        <source>%1 is text, because of the value &quot;%2&quot;, so it has no range. Give it a type.</source>
        <translation>%1 est du texte, à cause de la valeur «&#xa0;%2&#xa0;», et n’a donc pas de plage. Donnez-lui un type.</translation>
    </message>
    <message>
        <source>Later loads are merged by %1, so it has to stay in Silver. It can be masked with a hash.</source>
        <translation>Les chargements suivants sont fusionnés selon %1, qui doit donc rester dans Silver. Un hachage peut la masquer.</translation>
    </message>
    <message>
        <source>A version cannot be masked.</source>
        <translation>Une version ne peut pas être masquée.</translation>
    </message>
    <message>
        <source>%1 is text, because of the value &quot;%2&quot;, so 9 would come after 10. Give it a type.</source>
        <translation>%1 est du texte, à cause de la valeur «&#xa0;%2&#xa0;»&#xa0;: 9 viendrait donc après 10. Donnez-lui un type.</translation>
    </message>
    <message>
        <source>Say which column %1 has in common with %2, as in by: customer_id.</source>
        <translation>Indiquez la colonne commune à %1 et %2, par exemple by: customer_id.</translation>
    </message>
    <message>
        <source>%1 has no columns to write.</source>
        <translation>%1 n’a aucune colonne à écrire.</translation>
    </message>
    <message>
        <source>%1 has more digits than can be added exactly.</source>
        <translation>%1 a trop de chiffres pour une addition exacte.</translation>
    </message>
    <message>
        <source>%1 is a table of Gold. Filter or sort it with SQL.</source>
        <translation>%1 est une table Gold. Filtrez-la ou triez-la en SQL.</translation>
    </message>
    <message>
        <source>Transferred block by block.</source>
        <translation>Transfert bloc par bloc.</translation>
    </message>
    <message>
        <source>Streamed to the file.</source>
        <translation>Écriture en flux dans le fichier.</translation>
    </message>
    <message>
        <source>Each table is sorted once by its key, on disk, and merged while it is written.</source>
        <translation>Chaque table est triée une fois selon sa clé, sur disque, puis fusionnée pendant l’écriture.</translation>
    </message>
    <message>
        <source>That is the recipe&apos;s own database, where a Gold step makes a table.</source>
        <translation>C’est la base de la recette elle-même&#xa0;: une table s’y crée par une étape Gold.</translation>
    </message>
    <message>
        <source>%1 is among the sources, so the next run would load it.</source>
        <translation>%1 fait partie des sources&#xa0;: la prochaine exécution le chargerait.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Does its folder exist?</source>
        <translation>Impossible d’écrire %1. Son dossier existe-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Rows of %1 that belong to no parent, and so are not in %2: %3.</source>
        <translation>Lignes de %1 sans parent, donc absentes de %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Streamed into Bronze, in place of its earlier content.</source>
        <translation>Chargement en flux dans Bronze, à la place de son contenu précédent.</translation>
    </message>
    <message>
        <source>Streamed into Bronze, unless it is loaded already.</source>
        <translation>Chargement en flux dans Bronze, sauf s’il est déjà fait.</translation>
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
        <translation>Sortie</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>rejets&#xa0;: %1</translation>
    </message>
    <message>
        <source>loaded already</source>
        <translation>déjà chargée</translation>
    </message>
    <message>
        <source>%1 in Bronze = %2 in Silver + %3 duplicates + %4 quarantined</source>
        <translation>%1 dans Bronze = %2 dans Silver + %3 en double + %4 en quarantaine</translation>
    </message>
    <message>
        <source>Silver and Gold are up to date, but not every output was written.</source>
        <translation>Silver et Gold sont à jour, mais certaines sorties n’ont pas été écrites.</translation>
    </message>
    <message>
        <source>What was loaded stays loaded. The recipe&apos;s tables and outputs are as they were.</source>
        <translation>Ce qui a été chargé le reste. Les tables et les sorties de la recette sont inchangées.</translation>
    </message>
    <message>
        <source>The recipe&apos;s tables and outputs are as they were.</source>
        <translation>Les tables et les sorties de la recette sont inchangées.</translation>
    </message>
    <message>
        <source>%1 masks %2, and this recipe would show it. Mask it here too, or take the mask out of that one and run it.</source>
        <translation>%1 masque %2, que cette recette dévoilerait. Masquez-la ici aussi, ou retirez le masque de l’autre recette et exécutez-la.</translation>
    </message>
    <message>
        <source>No file is named like %1.</source>
        <translation>Aucun nom de fichier ne correspond à %1.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Le fichier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>The database has a table or view %1 that Sluice did not make. Choose another name.</source>
        <translation>La base a une table ou une vue %1 que Sluice n’a pas créée. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A table whose rows go wherever their parents go.</source>
        <translation>Une table dont les lignes suivent leurs parents.</translation>
    </message>
    <message>
        <source>A table. New loads are cleaned, checked and added.</source>
        <translation>Une table. Les nouveaux chargements sont nettoyés, contrôlés et ajoutés.</translation>
    </message>
    <message>
        <source>A table. New loads are cleaned, checked and merged by %1.</source>
        <translation>Une table. Les nouveaux chargements sont nettoyés, contrôlés et fusionnés selon %1.</translation>
    </message>
    <message>
        <source>A recipe cannot read %1, which keeps the original of what is masked.</source>
        <translation>Une recette ne peut pas lire %1, qui conserve l’original de ce qui est masqué.</translation>
    </message>
    <message>
        <source>A typed view of Bronze, since it has no rules.</source>
        <translation>Une vue typée de Bronze, en l’absence de règles.</translation>
    </message>
    <message>
        <source>%1 is a table of Silver. Give this step another name.</source>
        <translation>%1 est une table Silver. Donnez un autre nom à cette étape.</translation>
    </message>
    <message>
        <source>SQL, in the database.</source>
        <translation>SQL, dans la base.</translation>
    </message>
    <message>
        <source>Exact aggregates, in one pass in the database.</source>
        <translation>Agrégats exacts, en une passe dans la base.</translation>
    </message>
    <message>
        <source>Indexed: %1.</source>
        <translation>Index&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 was made by %2, and is now made by this recipe.</source>
        <translation>%1 était produite par %2, et l’est désormais par cette recette.</translation>
    </message>
    <message>
        <source>The recipe no longer makes %1, so it was dropped.</source>
        <translation>La recette ne produit plus %1, qui a donc été supprimée.</translation>
    </message>
    <message>
        <source>%1 has no rules any more, so it is a view again.</source>
        <translation>%1 n’a plus de règles et redevient donc une vue.</translation>
    </message>
    <message>
        <source>The column %1 changed from %2 to text, because of the value &quot;%3&quot;. Give it a type and a format under silver, or remove that load.</source>
        <translation>La colonne %1 est passée de %2 à text, à cause de la valeur «&#xa0;%3&#xa0;». Donnez-lui un type et un format sous silver, ou supprimez ce chargement.</translation>
    </message>
    <message>
        <source>Bronze does not hold the rows of %1 that its loads reported. Has another program changed it?</source>
        <translation>Bronze ne contient pas les lignes de %1 déclarées par ses chargements. Un autre programme l’a-t-il modifié&#xa0;?</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 par %2</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows</source>
        <translation>Les %1 premières lignes sur %2</translation>
    </message>
    <message>
        <source>Preview of the first rows: %1</source>
        <translation>Aperçu des premières lignes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation>Aperçu&#xa0;: %1</translation>
    </message>
    <message>
        <source>The column&apos;s type is %1, so this has to be written like %2.</source>
        <translation>La colonne est de type %1&#xa0;: ceci doit donc s’écrire sous la forme %2.</translation>
    </message>
    <message>
        <source>%1 is %2, and not a number. Give it a type under silver.</source>
        <translation>%1 est de type %2, et non un nombre. Donnez-lui un type sous silver.</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>%1, since resuming</source>
        <translation>%1, depuis la reprise</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Text read</source>
        <translation>Texte lu</translation>
    </message>
    <message>
        <source>Records loaded</source>
        <translation>Enregistrements chargés</translation>
    </message>
    <message>
        <source>Records per second</source>
        <translation>Enregistrements par seconde</translation>
    </message>
    <message>
        <source>%1: up to %2</source>
        <translation>%1&#xa0;: jusqu’à %2</translation>
    </message>
    <message>
        <source>Load %1 is not finished, so it cannot be compared.</source>
        <translation>Le chargement %1 n’est pas terminé et ne peut donc pas être comparé.</translation>
    </message>
    <message>
        <source>same</source>
        <translation>identique</translation>
    </message>
    <message>
        <source>missing column</source>
        <translation>colonne absente</translation>
    </message>
    <message>
        <source>new column</source>
        <translation>nouvelle colonne</translation>
    </message>
    <message>
        <source>other type</source>
        <translation>autre type</translation>
    </message>
    <message>
        <source>other type, because of &quot;%1&quot;</source>
        <translation>autre type, à cause de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 empty</source>
        <translation>%1 de vides</translation>
    </message>
    <message>
        <source>more empties</source>
        <translation>plus de vides</translation>
    </message>
    <message>
        <source>fewer empties</source>
        <translation>moins de vides</translation>
    </message>
    <message>
        <source>Records found</source>
        <translation>Enregistrements trouvés</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Chargés</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetés</translation>
    </message>
    <message>
        <source>Rows in %1</source>
        <translation>Lignes dans %1</translation>
    </message>
    <message>
        <source>new table</source>
        <translation>nouvelle table</translation>
    </message>
    <message>
        <source>missing table</source>
        <translation>table absente</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Time by stage, summed over all threads</source>
        <translation>Temps par étape, cumulé sur tous les threads</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Rejects by reason</source>
        <translation>Rejets par motif</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Rejects</source>
        <translation>Rejets</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Corrigés</translation>
    </message>
    <message>
        <source>The first rejects</source>
        <translation>Premiers rejets</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Entries that could not be loaded: %1</source>
        <translation>Entrées impossibles à charger&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tables, by the values of this load</source>
        <translation>Tables, d’après les valeurs de ce chargement</translation>
    </message>
    <message>
        <source>%1, from %2. Rows: %3</source>
        <translation>%1, issue de %2. Lignes&#xa0;: %3</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vides</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>From %1 into %2. Started %3 with Sluice %4.</source>
        <translation>De %1 vers %2. Démarré le %3 avec Sluice %4.</translation>
    </message>
    <message>
        <source>Status: %1. %2</source>
        <translation>État&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>Checks that failed: %1.</source>
        <translation>Contrôles en échec&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Every record is accounted for, and all %1 checks passed.</source>
        <translation>Aucun enregistrement ne manque, et les %1 contrôles ont tous réussi.</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Pic de mémoire</translation>
    </message>
    <message>
        <source>The text read, the time and the charts are those since the load was resumed.</source>
        <translation>Le texte lu, la durée et les graphiques partent de la reprise du chargement.</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Décomptes</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Déclaré</translation>
    </message>
    <message>
        <source>Counted in the database</source>
        <translation>Compté dans la base</translation>
    </message>
    <message>
        <source>The report against its JSON Schema</source>
        <translation>Conformité du rapport à son schéma JSON</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propriété</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>The report as JSON</source>
        <translation>Le rapport en JSON</translation>
    </message>
    <message>
        <source>Load %1 is not finished, so its figures cannot be checked.</source>
        <translation>Le chargement %1 n’est pas terminé&#xa0;: ses chiffres ne peuvent pas être contrôlés.</translation>
    </message>
    <message>
        <source>Found = loaded + rejected</source>
        <translation>Trouvés = chargés + rejetés</translation>
    </message>
    <message>
        <source>Loaded: rows in the tables of records</source>
        <translation>Chargés&#xa0;: lignes des tables d’enregistrements</translation>
    </message>
    <message>
        <source>Rejected: rows in sluice_rejects</source>
        <translation>Rejetés&#xa0;: lignes de sluice_rejects</translation>
    </message>
    <message>
        <source>Found: the sum over all entries</source>
        <translation>Trouvés&#xa0;: somme de toutes les entrées</translation>
    </message>
    <message>
        <source>The split that wrote these chunks was interrupted. Nothing was loaded: run it again.</source>
        <translation>Le découpage qui a écrit ces fragments a été interrompu. Rien n’a été chargé&#xa0;: relancez-le.</translation>
    </message>
    <message>
        <source>It has no such reply.</source>
        <translation>Il ne prévoit pas cette réponse.</translation>
    </message>
    <message>
        <source>The file has gone, or its name is taken in %1.</source>
        <translation>Le fichier a disparu, ou son nom est déjà pris dans %1.</translation>
    </message>
    <message>
        <source>Others can reach %1, so it needs a token. Set SLUICE_TOKEN, or http.token in the configuration.</source>
        <translation>%1 est accessible à des tiers et exige donc un jeton. Définissez SLUICE_TOKEN, ou http.token dans la configuration.</translation>
    </message>
    <message>
        <source>The Host header does not name this server. Other names can be listed in http.hosts.</source>
        <translation>L’en-tête Host ne désigne pas ce serveur. D’autres noms peuvent être listés dans http.hosts.</translation>
    </message>
    <message>
        <source>Pages from another origin may not use this server.</source>
        <translation>Les pages d’une autre origine ne peuvent pas utiliser ce serveur.</translation>
    </message>
    <message>
        <source>The folders for uploads, unpacked files, chunks, processed files and failed ones must all be different ones.</source>
        <translation>Les dossiers des envois, des fichiers extraits, des fragments, des fichiers traités et des échecs doivent tous être distincts.</translation>
    </message>
    <message>
        <source>The database&apos;s folder does not exist, or is read-only.</source>
        <translation>Le dossier de la base n’existe pas, ou est en lecture seule.</translation>
    </message>
    <message>
        <source>TLS needs a certificate and a key, and one cannot be opened: %1.</source>
        <translation>TLS exige un certificat et une clé, et l’un des deux ne peut pas être ouvert&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address in numbers, such as 127.0.0.1 or 0.0.0.0.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse numérique, telle que 127.0.0.1 ou 0.0.0.0.</translation>
    </message>
    <message>
        <source>The server cannot listen on port %1 of %2: %3.</source>
        <translation>Le serveur ne peut pas écouter sur le port %1 de %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The certificate and key are not a PEM pair</source>
        <translation>Le certificat et la clé ne forment pas une paire PEM</translation>
    </message>
    <message>
        <source>There is more than one part named &quot;file&quot;. Send one file at a time, and put the names of parts in quotes.</source>
        <translation>Plusieurs parties sont nommées &quot;file&quot;. Envoyez un fichier à la fois, et mettez les noms des parties entre guillemets.</translation>
    </message>
    <message>
        <source>The reply would break the contract: %1</source>
        <translation>La réponse enfreindrait le contrat&#xa0;: %1</translation>
    </message>
    <message>
        <source>The upload is larger than the limit of %1 (max-upload-size).</source>
        <translation>L’envoi dépasse la limite de %1 (max-upload-size).</translation>
    </message>
    <message>
        <source>The server is stopping. Ask again later: nothing is loaded twice.</source>
        <translation>Le serveur s’arrête. Réessayez plus tard&#xa0;: rien n’est chargé deux fois.</translation>
    </message>
    <message>
        <source>There is nothing at this path. Uploads go to /dhw.</source>
        <translation>Il n’y a rien à ce chemin. Les envois se font sur /dhw.</translation>
    </message>
    <message>
        <source>This path takes only %1.</source>
        <translation>Ce chemin n’accepte que %1.</translation>
    </message>
    <message>
        <source>The token is missing or wrong. Send it as &quot;Authorization: Bearer TOKEN&quot;.</source>
        <translation>Le jeton est absent ou incorrect. Envoyez-le sous la forme &quot;Authorization: Bearer TOKEN&quot;.</translation>
    </message>
    <message>
        <source>The body must be multipart/form-data, with the ZIP in a part named &quot;file&quot;.</source>
        <translation>Le corps doit être en multipart/form-data, avec le ZIP dans une partie nommée &quot;file&quot;.</translation>
    </message>
    <message>
        <source>The queue is full (max-queue). Try again in a moment.</source>
        <translation>La file d’attente est pleine (max-queue). Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The form is malformed, or lacks its closing boundary. Nothing was loaded.</source>
        <translation>Le formulaire est mal formé, ou son délimiteur final manque. Rien n’a été chargé.</translation>
    </message>
    <message>
        <source>There is no part named &quot;file&quot;.</source>
        <translation>Aucune partie n’est nommée &quot;file&quot;.</translation>
    </message>
    <message>
        <source>The job was cancelled.</source>
        <translation>La tâche a été annulée.</translation>
    </message>
    <message>
        <source>There is no such job, or it ended long ago. Posting its file again gives its count.</source>
        <translation>Cette tâche n’existe pas, ou est terminée depuis longtemps. Renvoyez son fichier pour obtenir son décompte.</translation>
    </message>
    <message>
        <source>&quot;after&quot; must be the id of a reject.</source>
        <translation>&quot;after&quot; doit être l’identifiant d’un rejet.</translation>
    </message>
    <message>
        <source>There is no such load.</source>
        <translation>Ce chargement n’existe pas.</translation>
    </message>
    <message>
        <source>The upload cannot be written to disk.</source>
        <translation>Impossible d’écrire l’envoi sur le disque.</translation>
    </message>
    <message>
        <source>Another server uses this folder.</source>
        <translation>Un autre serveur utilise ce dossier.</translation>
    </message>
    <message>
        <source>The watched folder must not be one of those that Sluice fills.</source>
        <translation>Le dossier surveillé ne doit pas être l’un de ceux que Sluice remplit.</translation>
    </message>
    <message>
        <source>Another Sluice watches this folder.</source>
        <translation>Un autre Sluice surveille ce dossier.</translation>
    </message>
    <message>
        <source>The folder cannot be removed.</source>
        <translation>Impossible de supprimer le dossier.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>The source has more different paths than the limit of %1 (--max-paths). Are its element names values, such as ids?</source>
        <translation>La source dépasse la limite de %1 chemins distincts (--max-paths). Ses noms d’éléments sont-ils des valeurs, comme des identifiants&#xa0;?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may stand for a missing value.</source>
        <translation>«&#xa0;%1&#xa0;» désigne peut-être une valeur manquante.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot; the mark may separate thousands or decimals, and no value shows which.</source>
        <translation>Dans «&#xa0;%1&#xa0;», le signe peut séparer les milliers ou les décimales, et aucune valeur ne permet de le savoir.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot; the day or the month may come first, and no value shows which.</source>
        <translation>Dans «&#xa0;%1&#xa0;», le jour ou le mois peut venir en premier, et aucune valeur ne permet de le savoir.</translation>
    </message>
    <message>
        <source>Elements are nested deeper than the limit of %1 levels (--max-depth).</source>
        <translation>L’imbrication des éléments dépasse la limite de %1 niveaux (--max-depth).</translation>
    </message>
    <message>
        <source>Take markers as NULL</source>
        <translation>Marqueurs = NULL</translation>
    </message>
    <message>
        <source>Decimal point (1,234.5)</source>
        <translation>Point décimal (1,234.5)</translation>
    </message>
    <message>
        <source>Decimal comma (1.234,5)</source>
        <translation>Virgule décimale (1.234,5)</translation>
    </message>
    <message>
        <source>Day first (31/12)</source>
        <translation>Jour d’abord (31/12)</translation>
    </message>
    <message>
        <source>Month first (12/31)</source>
        <translation>Mois d’abord (12/31)</translation>
    </message>
    <message>
        <source>Keep it as text</source>
        <translation>Garder en texte</translation>
    </message>
    <message>
        <source>A Deflate64 entry needs the program unzip, which was not found.</source>
        <translation>Une entrée Deflate64 exige le programme unzip, qui est introuvable.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Impossible de lire le dossier %1.</translation>
    </message>
    <message>
        <source>The gzip checksum (CRC) is wrong: the file is damaged.</source>
        <translation>La somme de contrôle gzip (CRC) est incorrecte&#xa0;: le fichier est endommagé.</translation>
    </message>
    <message>
        <source>The compressed data is damaged.</source>
        <translation>Les données compressées sont endommagées.</translation>
    </message>
    <message>
        <source>The compressed data is incomplete: the file is truncated.</source>
        <translation>Les données compressées sont incomplètes&#xa0;: le fichier est tronqué.</translation>
    </message>
    <message>
        <source>The input cannot be read.</source>
        <translation>Impossible de lire les données d’entrée.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ce fichier ou dossier n’existe pas.</translation>
    </message>
    <message>
        <source>The source changed while it was being read. Load it again when it is complete.</source>
        <translation>La source a changé pendant sa lecture. Rechargez-la quand elle sera complète.</translation>
    </message>
    <message>
        <source>%1 The files of the tar archive in it cannot be trusted.</source>
        <translation>%1 Les fichiers de l’archive tar qui s’y trouve ne sont pas fiables.</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>Le mot de passe est incorrect.</translation>
    </message>
    <message>
        <source>This kind of packing cannot be read (%1). Unpack it first.</source>
        <translation>Ce type de compression n’est pas pris en charge (%1). Décompressez d’abord le fichier.</translation>
    </message>
    <message>
        <source>The password is wrong, or the entry is damaged.</source>
        <translation>Le mot de passe est incorrect, ou l’entrée est endommagée.</translation>
    </message>
    <message>
        <source>The packed data is incomplete (%1).</source>
        <translation>Les données compressées sont incomplètes (%1).</translation>
    </message>
    <message>
        <source>The packed data is damaged or incomplete.</source>
        <translation>Les données compressées sont endommagées ou incomplètes.</translation>
    </message>
    <message>
        <source>The packed data is damaged or incomplete (%1).</source>
        <translation>Les données compressées sont endommagées ou incomplètes (%1).</translation>
    </message>
    <message>
        <source>Its content is loaded already.</source>
        <translation>Son contenu est déjà chargé.</translation>
    </message>
    <message>
        <source>It is not a data file.</source>
        <translation>Ce n’est pas un fichier de données.</translation>
    </message>
    <message>
        <source>Archives are nested deeper than the limit of %1 (--max-archive-depth).</source>
        <translation>L’imbrication des archives dépasse la limite de %1 (--max-archive-depth).</translation>
    </message>
    <message>
        <source>The archive is empty.</source>
        <translation>L’archive est vide.</translation>
    </message>
    <message>
        <source>It is a DTD.</source>
        <translation>C’est une DTD.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>It is not XML, CSV or JSON, nor an archive that Sluice can read.</source>
        <translation>Ce n’est ni du XML, du CSV ou du JSON, ni une archive lisible par Sluice.</translation>
    </message>
    <message>
        <source>The ZIP archive is damaged or incomplete: its directory cannot be read.</source>
        <translation>L’archive ZIP est endommagée ou incomplète&#xa0;: son répertoire est illisible.</translation>
    </message>
    <message>
        <source>The checksum (CRC) is wrong: the entry is damaged.</source>
        <translation>La somme de contrôle (CRC) est incorrecte&#xa0;: l’entrée est endommagée.</translation>
    </message>
    <message>
        <source>The entry is damaged: it is not where the archive&apos;s directory says.</source>
        <translation>L’entrée est endommagée&#xa0;: elle n’est pas là où l’indique le répertoire de l’archive.</translation>
    </message>
    <message>
        <source>The entry needs a password. Type it when asked, or set SLUICE_PASSWORD.</source>
        <translation>L’entrée exige un mot de passe. Saisissez-le à l’invite, ou définissez SLUICE_PASSWORD.</translation>
    </message>
    <message>
        <source>The PostgreSQL address is malformed, or has an option that is not known. Write it as in postgresql://user@host:5432/database?sslmode=require&amp;schema=sales, with %40 for an @ and %2F for a / in a password.</source>
        <translation>L’adresse PostgreSQL est mal formée, ou comporte une option inconnue. Écrivez-la sous la forme postgresql://user@host:5432/database?sslmode=require&amp;schema=sales, avec %40 pour un @ et %2F pour un / dans un mot de passe.</translation>
    </message>
    <message>
        <source>The database has no name.</source>
        <translation>La base n’a pas de nom.</translation>
    </message>
    <message>
        <source>A database is a SQLite file, or an address that begins with postgresql://.</source>
        <translation>Une base est un fichier SQLite, ou une adresse commençant par postgresql://.</translation>
    </message>
    <message>
        <source>the value for %1 is not one of the type %2, or has too many digits</source>
        <translation>la valeur de %1 n’est pas de type %2, ou a trop de chiffres</translation>
    </message>
    <message>
        <source>A mapping is written FIELD=COLUMN, once for each column.</source>
        <translation>Une correspondance s’écrit FIELD=COLUMN, une fois par colonne.</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot; to append to. Create it first.</source>
        <translation>Il n’y a pas de table «&#xa0;%1&#xa0;» à compléter. Créez-la d’abord.</translation>
    </message>
    <message>
        <source>The table %1 has no column &quot;%2&quot;.</source>
        <translation>La table %1 n’a pas de colonne «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 turns out to have decimal commas. Load it with --read-as decimal-comma.</source>
        <translation>Il s’avère que %1 a des virgules décimales. Chargez avec --read-as decimal-comma.</translation>
    </message>
    <message>
        <source>The source has several kinds of record, and one table can take only one. Choose it with --record.</source>
        <translation>La source a plusieurs sortes d’enregistrements, et une table n’en accepte qu’une. Choisissez-la avec --record.</translation>
    </message>
    <message>
        <source>The field %1 repeats, or is past the limit of columns, so one column cannot take it.</source>
        <translation>Le champ %1 se répète, ou dépasse la limite de colonnes&#xa0;: une colonne ne peut donc pas le recevoir.</translation>
    </message>
    <message>
        <source>No field has the name of a column of %1. Pair them with --map FIELD=COLUMN. The fields are %2.</source>
        <translation>Aucun champ ne porte le nom d’une colonne de %1. Associez-les avec --map FIELD=COLUMN. Champs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No record has a single field &quot;%1&quot;. Those that are not mapped are: %2.</source>
        <translation>Aucun enregistrement n’a de champ simple «&#xa0;%1&#xa0;». Champs sans correspondance&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The records were appended to %1.</source>
        <translation>Les enregistrements ont été ajoutés à %1.</translation>
    </message>
    <message>
        <source>It has no column for these, which are in Sluice&apos;s own table only: %1.</source>
        <translation>Elle n’a pas de colonne pour ces champs, qui ne sont que dans la table de Sluice&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Load %1: %2</source>
        <translation>Chargement %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>running</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>annulé</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>%1, can resume</source>
        <translation>%1, reprise possible</translation>
    </message>
    <message>
        <source>The load was interrupted.</source>
        <translation>Le chargement a été interrompu.</translation>
    </message>
    <message>
        <source>A newer Sluice wrote this database, in format %1; this one knows format %2. It was left as it is.</source>
        <translation>Une version plus récente de Sluice a écrit cette base, au format %1&#xa0;; celle-ci connaît le format %2. La base a été laissée telle quelle.</translation>
    </message>
    <message>
        <source>The database has no load %1.</source>
        <translation>La base n’a pas de chargement %1.</translation>
    </message>
    <message>
        <source>There is no such database.</source>
        <translation>Cette base n’existe pas.</translation>
    </message>
    <message>
        <source>The database refuses it: %1.</source>
        <translation>Refus de la base&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file is not a SQLite database. It was left as it is.</source>
        <translation>Le fichier n’est pas une base SQLite. Il a été laissé tel quel.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The database cannot be written or read (%1). Is the disk full?</source>
        <translation>Impossible de lire ou d’écrire dans la base (%1). Le disque est-il plein&#xa0;?</translation>
    </message>
    <message>
        <source>The database or its folder is read-only.</source>
        <translation>La base ou son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>The database cannot be opened. Does its folder exist, and may you write to it?</source>
        <translation>Impossible d’ouvrir la base. Son dossier existe-t-il, et avez-vous le droit d’y écrire&#xa0;?</translation>
    </message>
    <message>
        <source>The database reports: %1</source>
        <translation>La base signale&#xa0;: %1</translation>
    </message>
    <message>
        <source>Another program keeps the database locked. Finish its query or transaction, and try again.</source>
        <translation>Un autre programme verrouille la base. Terminez sa requête ou sa transaction, puis réessayez.</translation>
    </message>
    <message>
        <source>This needs a Qt whose SQLite driver is built on the same SQLite library as Sluice.</source>
        <translation>Il faut pour cela un Qt dont le pilote SQLite repose sur la même bibliothèque SQLite que Sluice.</translation>
    </message>
    <message>
        <source>The database&apos;s folder does not exist.</source>
        <translation>Le dossier de la base n’existe pas.</translation>
    </message>
    <message>
        <source>That is a folder. The database is a file, such as sluice.sqlite.</source>
        <translation>C’est un dossier. La base est un fichier, tel que sluice.sqlite.</translation>
    </message>
    <message>
        <source>The database&apos;s folder is read-only, or its disk is full.</source>
        <translation>Le dossier de la base est en lecture seule, ou son disque est plein.</translation>
    </message>
    <message>
        <source>The database cannot be written. Is the disk full?</source>
        <translation>Impossible d’écrire dans la base. Le disque est-il plein&#xa0;?</translation>
    </message>
    <message>
        <source>The values of %1, the earlier ones too, are now in the table %2.</source>
        <translation>Les valeurs de %1, y compris les précédentes, sont désormais dans la table %2.</translation>
    </message>
    <message>
        <source>%1 turned out to repeat. Its values, the earlier ones too, moved to the table %2.</source>
        <translation>Il s’avère que %1 se répète. Ses valeurs, y compris les précédentes, sont passées dans la table %2.</translation>
    </message>
    <message>
        <source>Qt&apos;s PostgreSQL driver is not installed. In Debian it is libqt6sql6-psql.</source>
        <translation>Le pilote PostgreSQL de Qt n’est pas installé. Sous Debian, il s’agit de libqt6sql6-psql.</translation>
    </message>
    <message>
        <source>PostgreSQL cannot be reached: %1</source>
        <translation>PostgreSQL est injoignable&#xa0;: %1</translation>
    </message>
    <message>
        <source>No schema is on the search path. Add ?schema=NAME to the address.</source>
        <translation>Aucun schéma ne figure dans le chemin de recherche. Ajoutez ?schema=NAME à l’adresse.</translation>
    </message>
    <message>
        <source>The connection to PostgreSQL was lost: %1</source>
        <translation>La connexion à PostgreSQL a été perdue&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your view %1 does not fit what Silver would become, so Silver was left as it is. Change or drop the view, and try again. %2</source>
        <translation>Votre vue %1 est incompatible avec ce que deviendrait Silver, qui a donc été laissé tel quel. Modifiez ou supprimez la vue, puis réessayez. %2</translation>
    </message>
    <message>
        <source>Sluice does not make a materialized view anew.</source>
        <translation>Sluice ne recrée pas les vues matérialisées.</translation>
    </message>
    <message>
        <source>Another program changed the table %1 during the load.</source>
        <translation>Un autre programme a modifié la table %1 pendant le chargement.</translation>
    </message>
    <message>
        <source>The source needs more tables than the limit of %1 (--max-tables).</source>
        <translation>La source exige plus de tables que la limite de %1 (--max-tables).</translation>
    </message>
    <message>
        <source>The column %1 changed from %2 to %3.</source>
        <translation>La colonne %1 est passée de %2 à %3.</translation>
    </message>
    <message>
        <source>The column %1 changed from %2 to text, because of the value &quot;%3&quot;.</source>
        <translation>La colonne %1 est passée de %2 à text, à cause de la valeur «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>The column %1, its earlier values too, is now read as %2.</source>
        <translation>La colonne %1, valeurs précédentes comprises, se lit désormais ainsi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The declared encoding &quot;%1&quot; is not known.</source>
        <translation>L’encodage déclaré «&#xa0;%1&#xa0;» est inconnu.</translation>
    </message>
    <message>
        <source>There is no table or view &quot;%1&quot;.</source>
        <translation>Il n’y a pas de table ni de vue «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Requests can be json, jsonl or csv.</source>
        <translation>Les requêtes peuvent être en json, jsonl ou csv.</translation>
    </message>
    <message>
        <source>The address is malformed, or has a password in it. A token goes in SLUICE_DESTINATION_TOKEN.</source>
        <translation>L’adresse est mal formée, ou contient un mot de passe. Un jeton se place dans SLUICE_DESTINATION_TOKEN.</translation>
    </message>
    <message>
        <source>The token has a space or a character that a header cannot hold.</source>
        <translation>Le jeton contient une espace ou un caractère interdit dans un en-tête.</translation>
    </message>
    <message>
        <source>A text has bytes that are not UTF-8.</source>
        <translation>Un texte contient des octets non UTF-8.</translation>
    </message>
    <message>
        <source>The endpoint answers %1: %2</source>
        <translation>Le point de terminaison répond %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The endpoint answers %1.</source>
        <translation>Le point de terminaison répond %1.</translation>
    </message>
    <message>
        <source>The endpoint cannot be reached: %1.</source>
        <translation>Le point de terminaison est injoignable&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Is SLUICE_DESTINATION_TOKEN right?</source>
        <translation>SLUICE_DESTINATION_TOKEN est-il correct&#xa0;?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a view. Name a table with --into.</source>
        <translation>«&#xa0;%1&#xa0;» est une vue. Indiquez une table avec --into.</translation>
    </message>
    <message>
        <source>The source and the destination are the same table. Name another with --into.</source>
        <translation>La source et la destination sont une même table. Indiquez-en une autre avec --into.</translation>
    </message>
    <message>
        <source>The table %1 has no column &quot;%2&quot;. Leave it out with --select, or use --map.</source>
        <translation>La table %1 n’a pas de colonne «&#xa0;%2&#xa0;». Excluez-la avec --select, ou utilisez --map.</translation>
    </message>
    <message>
        <source>Two columns would go to %1. Leave one out with --select, or use --map.</source>
        <translation>Deux colonnes iraient dans %1. Excluez-en une avec --select, ou utilisez --map.</translation>
    </message>
    <message>
        <source>SQLite would not keep all digits of %1. Declare its column as TEXT.</source>
        <translation>SQLite ne conserverait pas tous les chiffres de %1. Déclarez sa colonne en TEXT.</translation>
    </message>
    <message>
        <source>The ODBC driver manager cannot be used.</source>
        <translation>Le gestionnaire de pilotes ODBC est inutilisable.</translation>
    </message>
    <message>
        <source>The ODBC driver reports: %1</source>
        <translation>Le pilote ODBC signale&#xa0;: %1</translation>
    </message>
    <message>
        <source>The source has no column &quot;%1&quot;.</source>
        <translation>La source n’a pas de colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;. Give one another name with AS.</source>
        <translation>Deux colonnes s’appellent «&#xa0;%1&#xa0;». Renommez-en une avec AS.</translation>
    </message>
    <message>
        <source>%1 cannot be the key: some rows share its value, or have none.</source>
        <translation>%1 ne peut pas être la clé&#xa0;: certaines lignes y ont la même valeur, ou n’en ont pas.</translation>
    </message>
    <message>
        <source>Within one SQLite file, a view or query needs --key.</source>
        <translation>Au sein d’un même fichier SQLite, une vue ou une requête exige --key.</translation>
    </message>
    <message>
        <source>These rows were sent there before, with another watermark or none. Add --again once, to send them all anew.</source>
        <translation>Ces lignes y ont déjà été envoyées, avec un autre repère ou sans repère. Ajoutez --again une fois pour toutes les renvoyer.</translation>
    </message>
    <message>
        <source>More rows are refused than the %1 that --max-failed allows. The latest: %2</source>
        <translation>Le nombre de lignes refusées dépasse la limite de %1 fixée par --max-failed. Dernier refus&#xa0;: %2</translation>
    </message>
    <message>
        <source>Most rows in a block</source>
        <translation>Lignes max. par bloc</translation>
    </message>
    <message>
        <source>Refused rows to tolerate</source>
        <translation>Refus tolérés</translation>
    </message>
    <message>
        <source>Most rows in a request</source>
        <translation>Lignes max. par requête</translation>
    </message>
    <message>
        <source>Most requests at once</source>
        <translation>Requêtes simultanées</translation>
    </message>
    <message>
        <source>Retries of a request</source>
        <translation>Relances par requête</translation>
    </message>
    <message>
        <source>Name a table, or else give a query and the table that it goes into.</source>
        <translation>Indiquez une table, ou bien une requête et la table qui la reçoit.</translation>
    </message>
    <message>
        <source>a query</source>
        <translation>une requête</translation>
    </message>
    <message>
        <source>This transfer was done before, so nothing was sent. --again sends all rows once more.</source>
        <translation>Ce transfert a déjà été effectué&#xa0;: rien n’a été envoyé. --again renvoie toutes les lignes.</translation>
    </message>
    <message>
        <source>Sent to %1 in %2. Found %3 = %4 transferred + %5 rejected.</source>
        <translation>Envoyé vers %1 en %2. Trouvées&#xa0;: %3 = transférées&#xa0;: %4 + rejetées&#xa0;: %5.</translation>
    </message>
    <message>
        <source>It went on from an earlier attempt.</source>
        <translation>Le transfert a repris après une tentative précédente.</translation>
    </message>
    <message>
        <source>The rejects are in the table sluice_transfer_rejects of %1.</source>
        <translation>Les rejets sont dans la table sluice_transfer_rejects de %1.</translation>
    </message>
    <message>
        <source>The entity %1 is not declared.</source>
        <translation>L’entité %1 n’est pas déclarée.</translation>
    </message>
    <message>
        <source>The entity %1 is not declared. Is %2 beside the file?</source>
        <translation>L’entité %1 n’est pas déclarée. %2 est-il à côté du fichier&#xa0;?</translation>
    </message>
    <message>
        <source>The entity %1 stands for another file, and Sluice opens none.</source>
        <translation>L’entité %1 désigne un autre fichier, et Sluice n’en ouvre aucun.</translation>
    </message>
    <message>
        <source>The entity %1 refers to itself, or nests past the limit of 64 levels.</source>
        <translation>L’entité %1 fait référence à elle-même, ou dépasse la limite de 64 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>An &amp; stands by itself. In XML it is written &amp;amp;.</source>
        <translation>Un &amp; est isolé. En XML, il s’écrit &amp;amp;.</translation>
    </message>
    <message>
        <source>Its entities expand past the limit of %1 (--max-entity-size).</source>
        <translation>Ses entités se développent au-delà de la limite de %1 (--max-entity-size).</translation>
    </message>
    <message>
        <source>The start tag of &lt;%1&gt; has no &gt;, or a &lt; in one of its values.</source>
        <translation>La balise ouvrante de &lt;%1&gt; n’a pas de &gt;, ou a un &lt; dans l’une de ses valeurs.</translation>
    </message>
    <message>
        <source>A &lt; begins no tag. In text it is written &amp;lt;.</source>
        <translation>Un &lt; n’ouvre aucune balise. Dans du texte, il s’écrit &amp;lt;.</translation>
    </message>
    <message>
        <source>A tag does not end.</source>
        <translation>Une balise ne se termine pas.</translation>
    </message>
    <message>
        <source>The document ends in the middle of a tag.</source>
        <translation>Le document se termine au milieu d’une balise.</translation>
    </message>
    <message>
        <source>A file holds several documents, one after another. All were loaded.</source>
        <translation>Un fichier contient plusieurs documents à la suite. Tous ont été chargés.</translation>
    </message>
    <message>
        <source>A comment or CDATA section in &lt;%1&gt; does not end.</source>
        <translation>Un commentaire ou une section CDATA dans &lt;%1&gt; ne se termine pas.</translation>
    </message>
    <message>
        <source>The end tag &lt;/%1&gt; is missing.</source>
        <translation>La balise fermante &lt;/%1&gt; manque.</translation>
    </message>
    <message>
        <source>The document ends before &lt;/%1&gt;.</source>
        <translation>Le document se termine avant &lt;/%1&gt;.</translation>
    </message>
    <message>
        <source>Text stands outside any record.</source>
        <translation>Du texte se trouve hors de tout enregistrement.</translation>
    </message>
    <message>
        <source>A CDATA section does not end.</source>
        <translation>Une section CDATA ne se termine pas.</translation>
    </message>
    <message>
        <source>Text stands outside the document&apos;s root element.</source>
        <translation>Du texte se trouve hors de l’élément racine du document.</translation>
    </message>
    <message>
        <source>The end tag &lt;/%1&gt; has no start tag.</source>
        <translation>La balise fermante &lt;/%1&gt; n’a pas de balise ouvrante.</translation>
    </message>
    <message>
        <source>The end tag of &lt;%1&gt;, which begins on line %2, is missing.</source>
        <translation>Il manque la balise fermante de &lt;%1&gt;, qui commence à la ligne %2.</translation>
    </message>
    <message>
        <source>The end tag &lt;/%1&gt; is malformed.</source>
        <translation>La balise fermante &lt;/%1&gt; est mal formée.</translation>
    </message>
    <message>
        <source>The document is empty: it has no elements.</source>
        <translation>Le document est vide&#xa0;: il n’a aucun élément.</translation>
    </message>
    <message>
        <source>The document ends early: &lt;%1&gt;, which begins on line %2, is not closed.</source>
        <translation>Le document se termine trop tôt&#xa0;: &lt;%1&gt;, qui commence à la ligne %2, n’est pas fermé.</translation>
    </message>
    <message>
        <source>These are exported rejects. Load the file by its own name, not packed, piped or in a folder.</source>
        <translation>Ce sont des rejets exportés. Chargez le fichier directement par son nom, sans archive, tube ni dossier.</translation>
    </message>
    <message>
        <source>A comment or processing instruction does not end.</source>
        <translation>Un commentaire ou une instruction de traitement ne se termine pas.</translation>
    </message>
    <message>
        <source>Another document begins, though &lt;%1&gt;, which begins on line %2, is not closed.</source>
        <translation>Un autre document commence alors que &lt;%1&gt;, ouvert à la ligne %2, n’est pas fermé.</translation>
    </message>
    <message>
        <source>White space stands before an XML declaration. It was ignored.</source>
        <translation>Des espaces précèdent une déclaration XML. Il n’en a pas été tenu compte.</translation>
    </message>
    <message>
        <source>A document declares XML 1.1. It was read as XML 1.0.</source>
        <translation>Un document déclare XML 1.1. Il a été lu comme du XML 1.0.</translation>
    </message>
    <message>
        <source>A document in %1 follows text in %2. Save it as a file of its own.</source>
        <translation>Un document en %1 suit du texte en %2. Enregistrez-le dans un fichier à part.</translation>
    </message>
    <message>
        <source>A DOCTYPE does not end, or stands inside the document.</source>
        <translation>Un DOCTYPE ne se termine pas, ou se trouve à l’intérieur du document.</translation>
    </message>
    <message>
        <source>A document&apos;s inline DTD is faulty. Its sound declarations were used.</source>
        <translation>La DTD interne d’un document est erronée. Ses déclarations correctes ont été utilisées.</translation>
    </message>
    <message>
        <source>A tag, comment or CDATA section in &lt;%1&gt; is not closed.</source>
        <translation>Une balise, un commentaire ou une section CDATA dans &lt;%1&gt; ne se referme pas.</translation>
    </message>
    <message>
        <source>The start tag &lt;%1&gt; is missing or misspelt.</source>
        <translation>La balise ouvrante &lt;%1&gt; est absente ou mal orthographiée.</translation>
    </message>
    <message>
        <source>A tag, quote, comment or CDATA section is not closed.</source>
        <translation>Une balise, un guillemet, un commentaire ou une section CDATA ne se referme pas.</translation>
    </message>
    <message>
        <source>The XML is not well-formed in or around its first tag. %1</source>
        <translation>Le XML est mal formé dans sa première balise ou à proximité. %1</translation>
    </message>
    <message>
        <source>The XML is not well-formed inside &lt;%1&gt;. %2</source>
        <translation>Le XML est mal formé dans &lt;%1&gt;. %2</translation>
    </message>
    <message>
        <source>The entity &amp;%1; is not declared.</source>
        <translation>L’entité &amp;%1; n’est pas déclarée.</translation>
    </message>
    <message>
        <source>It does not match the schema. %1</source>
        <translation>Non conforme au schéma. %1</translation>
    </message>
    <message>
        <source>The schema cannot be used. %1</source>
        <translation>Le schéma est inutilisable. %1</translation>
    </message>
    <message>
        <source>It does not match the schema, which does not allow the element around it.</source>
        <translation>Non conforme au schéma, qui n’autorise pas l’élément englobant.</translation>
    </message>
    <message>
        <source>It has bytes that are not UTF-8. If the file is in another encoding, its first line must declare that, as in &lt;?xml version=&quot;1.0&quot; encoding=&quot;windows-1252&quot;?&gt;.</source>
        <translation>Contient des octets non UTF-8. Si le fichier est dans un autre encodage, sa première ligne doit le déclarer, par exemple &lt;?xml version=&quot;1.0&quot; encoding=&quot;windows-1252&quot;?&gt;.</translation>
    </message>
    <message>
        <source>Some values hold control characters, which XML 1.0 forbids. They were kept.</source>
        <translation>Certaines valeurs contiennent des caractères de contrôle, interdits en XML 1.0. Ils ont été conservés.</translation>
    </message>
    <message>
        <source>SQLite databases (*.sqlite *.sqlite3 *.db);;All files (*)</source>
        <translation>Bases SQLite (*.sqlite *.sqlite3 *.db);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Utiliser</translation>
    </message>
    <message>
        <source>Choose a database, or name a new one</source>
        <translation>Choisir une base, ou en nommer une nouvelle</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>Sluice</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Enreg.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Failed. %1</source>
        <translation>Échec. %1</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>Ignorée. %1</translation>
    </message>
    <message>
        <source>Not in the preview</source>
        <translation>Hors de l’aperçu</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>Entries (%1)</source>
        <translation>Entrées (%1)</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>Remplacer OUT s’il existe.</translation>
    </message>
    <message>
        <source>A SQLite file, or a postgresql:// address (default: %1).</source>
        <translation>Un fichier SQLite, ou une adresse postgresql:// (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>The file exists. --force replaces it.</source>
        <translation>Le fichier existe déjà. --force le remplace.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Utilisation&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop.</translation>
    </message>
    <message>
        <source>--%1 is empty.</source>
        <translation>--%1 est vide.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 attend un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>--%1 takes a size such as 64KB or 50MB, up to %2.</source>
        <translation>--%1 attend une taille telle que 64KB ou 50MB, jusqu’à %2.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 attend l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is a number from 1, and &quot;%2&quot; is not.</source>
        <translation>%1 doit être un nombre à partir de 1, ce que «&#xa0;%2&#xa0;» n’est pas.</translation>
    </message>
    <message>
        <source>That password is wrong. Password: </source>
        <translation>Ce mot de passe est incorrect. Mot de passe&#xa0;: </translation>
    </message>
    <message>
        <source>Password of the archive: </source>
        <translation>Mot de passe de l’archive&#xa0;: </translation>
    </message>
    <message>
        <source>Writes the records of a source in another format, in bounded memory and with no database.
A field is named as in the file, or as a load would name it: &quot;First Name&quot;, price_currency.

Exit status: 0 all written, 3 some records or entries are broken, 1 failed, 2 wrong usage.</source>
        <translation>Écrit les enregistrements d’une source dans un autre format, en mémoire bornée et sans base de données.
Un champ se nomme comme dans le fichier, ou comme après un chargement&#xa0;: &quot;First Name&quot;, price_currency.

Code de sortie&#xa0;: 0 tout est écrit, 3 enregistrements ou entrées défectueux, 1 échec, 2 usage incorrect.</translation>
    </message>
    <message>
        <source>XML, CSV or JSON, an archive or folder of those, or - for standard input.</source>
        <translation>Du XML, CSV ou JSON, une archive ou un dossier qui en contient, ou - pour l’entrée standard.</translation>
    </message>
    <message>
        <source>SQL, such as &apos;title, price * 2 AS twice&apos;. * is the whole record.</source>
        <translation>Du SQL, par exemple &apos;title, price * 2 AS twice&apos;. * désigne l’enregistrement entier.</translation>
    </message>
    <message>
        <source>SQL, such as &quot;price &gt; 10 AND genre = &apos;Travel&apos;&quot;.</source>
        <translation>Du SQL, par exemple &quot;price &gt; 10 AND genre = &apos;Travel&apos;&quot;.</translation>
    </message>
    <message>
        <source>SQL. With no --select, each group is counted.</source>
        <translation>Du SQL. Sans --select, chaque groupe est compté.</translation>
    </message>
    <message>
        <source>SQL, such as &apos;price DESC, title&apos;.</source>
        <translation>Du SQL, par exemple &apos;price DESC, title&apos;.</translation>
    </message>
    <message>
        <source>Write equal rows once.</source>
        <translation>N’écrire qu’une fois les lignes identiques.</translation>
    </message>
    <message>
        <source>Stop after this many rows.</source>
        <translation>S’arrêter après ce nombre de lignes.</translation>
    </message>
    <message>
        <source>Say of each step whether it streams, and why. Nothing is written.</source>
        <translation>Indiquer pour chaque étape si elle se fait en flux, et pourquoi. Rien n’est écrit.</translation>
    </message>
    <message>
        <source>Load %1, %2: %3 rejected, %4 still open.</source>
        <translation>Chargement %1, %2. Rejets&#xa0;: %3, encore ouverts&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejet</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>résolu</translation>
    </message>
    <message>
        <source>open</source>
        <translation>ouvert</translation>
    </message>
    <message>
        <source>These are the first %1. The table sluice_rejects has them all.</source>
        <translation>Ce sont les %1 premiers. La table sluice_rejects les contient tous.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 écrit.</translation>
    </message>
    <message>
        <source>Lists the loads of a database.</source>
        <translation>Liste les chargements d’une base.</translation>
    </message>
    <message>
        <source>Print the list as JSON.</source>
        <translation>Afficher la liste en JSON.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Chargement</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouverts</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>The database has no loads.</source>
        <translation>La base n’a aucun chargement.</translation>
    </message>
    <message>
        <source>Takes a load out of a database: its rows, its rejects and their corrections.</source>
        <translation>Supprime un chargement d’une base&#xa0;: ses lignes, ses rejets et leurs corrections.</translation>
    </message>
    <message>
        <source>Its number, as sluice-cli loads shows it.</source>
        <translation>Son numéro, tel que l’affiche sluice-cli loads.</translation>
    </message>
    <message>
        <source>Removed load %1.</source>
        <translation>Chargement %1 supprimé.</translation>
    </message>
    <message>
        <source>Lists the rejects of a load, or exports the open ones. Correct the exported file and load it
into the same database: its records join the same tables, and their rejects are resolved.</source>
        <translation>Liste les rejets d’un chargement, ou exporte ceux qui sont ouverts. Corrigez le fichier exporté et
chargez-le dans la même base&#xa0;: ses enregistrements rejoignent les mêmes tables, et leurs rejets sont
résolus.</translation>
    </message>
    <message>
        <source>The file to export to.</source>
        <translation>Le fichier vers lequel exporter.</translation>
    </message>
    <message>
        <source>The load (default: the latest that has open rejects).</source>
        <translation>Le chargement (par défaut&#xa0;: le dernier qui a des rejets ouverts).</translation>
    </message>
    <message>
        <source>No load has open rejects.</source>
        <translation>Aucun chargement n’a de rejets ouverts.</translation>
    </message>
    <message>
        <source>Exported the open rejects of load %1 to %2: %3. Correct them there, and load that file.</source>
        <translation>Rejets ouverts du chargement %1 exportés dans %2&#xa0;: %3. Corrigez-les dans ce fichier, puis chargez-le.</translation>
    </message>
    <message>
        <source>Counts the rows of a load in the database, and holds its figures against them. With OUT, saves
its report as one HTML page, or its charts as SVG. Exit status 1 means that a check failed.</source>
        <translation>Compte les lignes d’un chargement dans la base et les compare à ses chiffres. Avec OUT, enregistre son
rapport en une page HTML, ou ses graphiques en SVG. Le code de sortie 1 signale un contrôle en échec.</translation>
    </message>
    <message>
        <source>A name that ends in .html or .svg.</source>
        <translation>Un nom se terminant par .html ou .svg.</translation>
    </message>
    <message>
        <source>OUT must end in .html or .svg.</source>
        <translation>OUT doit se terminer par .html ou .svg.</translation>
    </message>
    <message>
        <source>Wrote %1. Checks that failed: %2.</source>
        <translation>%1 écrit. Contrôles en échec&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Compté</translation>
    </message>
    <message>
        <source>Compares two loads: their counts, columns, types and empties.</source>
        <translation>Compare deux chargements&#xa0;: leurs décomptes, colonnes, types et valeurs vides.</translation>
    </message>
    <message>
        <source>The number of a load.</source>
        <translation>Le numéro d’un chargement.</translation>
    </message>
    <message>
        <source>That of another.</source>
        <translation>Celui d’un autre.</translation>
    </message>
    <message>
        <source>Also save their charts, laid over each other, as SVG.</source>
        <translation>Enregistrer aussi leurs graphiques, superposés, en SVG.</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>Chargement %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Writes a made-up book catalog of any size, and says which totals a load of it must give.</source>
        <translation>Écrit un catalogue de livres fictif de toute taille, et indique les totaux attendus de son chargement.</translation>
    </message>
    <message>
        <source>A name that ends in .zip, or in .xml for plain XML.</source>
        <translation>Un nom se terminant par .zip, ou par .xml pour du XML simple.</translation>
    </message>
    <message>
        <source>Of the XML, such as 500MB or 5GB (default: 50MB).</source>
        <translation>Taille du XML, par exemple 500MB ou 5GB (par défaut&#xa0;: 50MB).</translation>
    </message>
    <message>
        <source>The same seed gives the same catalog (default: 1).</source>
        <translation>La même graine donne le même catalogue (par défaut&#xa0;: 1).</translation>
    </message>
    <message>
        <source>Print the totals as JSON.</source>
        <translation>Afficher les totaux en JSON.</translation>
    </message>
    <message>
        <source>OUT must end in .zip or .xml.</source>
        <translation>OUT doit se terminer par .zip ou .xml.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Écriture de %1</translation>
    </message>
    <message>
        <source>Wrote %1: %2 of XML, with %3 books and %4 tags. The prices add up to %5.</source>
        <translation>%1 écrit&#xa0;: %2 de XML. Livres&#xa0;: %3, étiquettes&#xa0;: %4. La somme des prix est de %5.</translation>
    </message>
    <message>
        <source>Reads XML the usual way, as one tree in memory (libxml2), and says what that takes.
It stops at a memory cap. Nothing is written.</source>
        <translation>Lit du XML de façon classique, en un seul arbre en mémoire (libxml2), et indique ce que cela coûte.
S’arrête à un plafond de mémoire. Rien n’est écrit.</translation>
    </message>
    <message>
        <source>XML, or an archive of it.</source>
        <translation>Du XML, ou une archive qui en contient.</translation>
    </message>
    <message>
        <source>Stop at this much memory (default: 2GB, or half of what is free).</source>
        <translation>S’arrêter à cette quantité de mémoire (par défaut&#xa0;: 2GB, ou la moitié de la mémoire libre).</translation>
    </message>
    <message>
        <source>Print each measurement as a line of JSON.</source>
        <translation>Afficher chaque mesure sous forme de ligne JSON.</translation>
    </message>
    <message>
        <source>%1 of XML took %2 of memory and %3</source>
        <translation>%1 de XML ont demandé %2 de mémoire et %3</translation>
    </message>
    <message>
        <source>Parsed: %1.</source>
        <translation>Analyse terminée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Stopped at the cap: %1.</source>
        <translation>Arrêt au plafond&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Reject the records that do not match this XML Schema.</source>
        <translation>Rejeter les enregistrements non conformes à ce schéma XML.</translation>
    </message>
    <message>
        <source>For the columns whose values leave it open: %1. Can be repeated, also for a file that is loaded.</source>
        <translation>Pour les colonnes aux valeurs ambiguës&#xa0;: %1. Répétable, et valable aussi pour un fichier déjà chargé.</translation>
    </message>
    <message>
        <source>Print the report as JSON, also when the command fails.</source>
        <translation>Afficher le rapport en JSON, même si la commande échoue.</translation>
    </message>
    <message>
        <source>How long another program may keep the database locked (default: %1).</source>
        <translation>Durée pendant laquelle un autre programme peut verrouiller la base (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>encore %1</translation>
    </message>
    <message>
        <source>Loads XML, CSV or JSON into typed, related tables. The same content is never loaded twice,
and a load that was interrupted resumes. The password of an archive is asked for, or read from
SLUICE_PASSWORD.

Exit status: 0 all loaded, 3 loaded with rejects or failed entries, 1 failed, 2 wrong usage.</source>
        <translation>Charge du XML, CSV ou JSON dans des tables typées et reliées. Un même contenu n’est jamais chargé deux
fois, et un chargement interrompu reprend. Le mot de passe d’une archive est demandé, ou lu dans
SLUICE_PASSWORD.

Code de sortie&#xa0;: 0 tout est chargé, 3 chargé avec rejets ou entrées en échec, 1 échec, 2 usage incorrect.</translation>
    </message>
    <message>
        <source>XML, CSV, JSON, an archive of those (zip, gz, tar, 7z, bz2, xz, zst), a folder, corrected rejects, or - for standard input.</source>
        <translation>Du XML, CSV ou JSON, une archive qui en contient (zip, gz, tar, 7z, bz2, xz, zst), un dossier, des rejets corrigés, ou - pour l’entrée standard.</translation>
    </message>
    <message>
        <source>Replace an earlier load of the same content.</source>
        <translation>Remplacer un chargement précédent du même contenu.</translation>
    </message>
    <message>
        <source>Also append the records to this table of yours, all or none of them.</source>
        <translation>Ajouter aussi les enregistrements à cette table qui vous appartient&#xa0;: tous ou aucun.</translation>
    </message>
    <message>
        <source>For --into, where the names differ. Can be repeated.</source>
        <translation>Pour --into, lorsque les noms diffèrent. Répétable.</translation>
    </message>
    <message>
        <source>Load only every Nth entry of an archive, from the Kth on.</source>
        <translation>Ne charger qu’une entrée d’archive sur N, à partir de la K-ième.</translation>
    </message>
    <message>
        <source>qt reads everything with QXmlStreamReader (default: fast).</source>
        <translation>qt lit tout avec QXmlStreamReader (par défaut&#xa0;: fast).</translation>
    </message>
    <message>
        <source>qt writes everything with QSqlQuery (default: native).</source>
        <translation>qt écrit tout avec QSqlQuery (par défaut&#xa0;: native).</translation>
    </message>
    <message>
        <source>How many threads work (default: by the number of cores).</source>
        <translation>Nombre de threads de travail (par défaut&#xa0;: selon le nombre de cœurs).</translation>
    </message>
    <message>
        <source>How much text goes into one commit (default: %1).</source>
        <translation>Quantité de texte par validation (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>--map needs --into.</source>
        <translation>--map exige --into.</translation>
    </message>
    <message>
        <source>--part takes two numbers, such as 2/8.</source>
        <translation>--part attend deux nombres, par exemple 2/8.</translation>
    </message>
    <message>
        <source>Shows the records, tables and columns that a load would give, from the start of each entry.
Nothing is written.</source>
        <translation>Montre les enregistrements, tables et colonnes que donnerait un chargement, d’après le début de chaque
entrée. Rien n’est écrit.</translation>
    </message>
    <message>
        <source>Anything that load takes.</source>
        <translation>Tout ce qu’accepte load.</translation>
    </message>
    <message>
        <source>Of OUT, whatever its name: %1. Standard output is csv unless this is given.</source>
        <translation>Format de OUT, quel que soit son nom&#xa0;: %1. Sans cette option, la sortie standard est en csv.</translation>
    </message>
    <message>
        <source>Begin CSV with the byte order mark that Excel needs to read UTF-8.</source>
        <translation>Commencer le CSV par la marque d’ordre des octets (BOM) dont Excel a besoin pour lire l’UTF-8.</translation>
    </message>
    <message>
        <source>In CSV, put no apostrophe before text that a spreadsheet would run as a formula.</source>
        <translation>En CSV, ne pas mettre d’apostrophe devant un texte qu’un tableur exécuterait comme une formule.</translation>
    </message>
    <message>
        <source>A name that ends in .%1, or - for standard output.</source>
        <translation>Un nom se terminant par .%1, ou - pour la sortie standard.</translation>
    </message>
    <message>
        <source>OUT must end in one of these, or --format must name one: %1.</source>
        <translation>OUT doit avoir l’une de ces extensions, ou --format en nommer une&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Wrote %1. Rows: %2.</source>
        <translation>%1 écrit. Lignes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Fails. %1</source>
        <translation>Échec. %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Note&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Loaded %1 record(s) into %2 in %3.</source>
        <translation>
            <numerusform>%1 enregistrement chargé dans %2 en %3.</numerusform>
            <numerusform>%1 enregistrements chargés dans %2 en %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>%1 (record)</source>
        <translation>%1 (enregistrement)</translation>
    </message>
    <message>
        <source>Found %1 = %2 loaded + %3 rejected. Read %4 in %5 of memory.</source>
        <translation>Trouvés&#xa0;: %1 = chargés&#xa0;: %2 + rejetés&#xa0;: %3. Lecture de %4 avec %5 de mémoire.</translation>
    </message>
    <message numerus="yes">
        <source>%1: the first %2 hold %3 record(s). Types may widen, and columns and tables may be added.</source>
        <translation>
            <numerusform>%1&#xa0;: les premiers %2 contiennent %3 enregistrement. Les types peuvent s’élargir, et des colonnes et des tables s’ajouter.</numerusform>
            <numerusform>%1&#xa0;: les premiers %2 contiennent %3 enregistrements. Les types peuvent s’élargir, et des colonnes et des tables s’ajouter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2, %3 record(s).</source>
        <translation>
            <numerusform>%1&#xa0;: %2, %3 enregistrement.</numerusform>
            <numerusform>%1&#xa0;: %2, %3 enregistrements.</numerusform>
        </translation>
    </message>
    <message>
        <source>the record</source>
        <translation>l’enregistrement</translation>
    </message>
    <message>
        <source>encloses records</source>
        <translation>englobe les enregistrements</translation>
    </message>
    <message>
        <source>inside %1</source>
        <translation>dans %1</translation>
    </message>
    <message>
        <source>%1  %2, %3; rows: %4</source>
        <translation>%1  %2, %3&#xa0;; lignes&#xa0;: %4</translation>
    </message>
    <message>
        <source>%1 more.</source>
        <translation>%1 de plus.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cancelled: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 record(s) kept. Run the same command again to resume.</source>
        <translation>
            <numerusform>%1 enregistrement conservé. Relancez la même commande pour reprendre.</numerusform>
            <numerusform>%1 enregistrements conservés. Relancez la même commande pour reprendre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Échec&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Rejeté&#xa0;: %1</translation>
    </message>
    <message>
        <source>To correct the rejects: sluice-cli rejects rejects.xml --load %1 --from %2</source>
        <translation>Pour corriger les rejets&#xa0;: sluice-cli rejects rejects.xml --load %1 --from %2</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Couche</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Comment</translation>
    </message>
    <message>
        <source>  %1 by %2</source>
        <translation>  %1 par %2</translation>
    </message>
    <message>
        <source>Ran into %1 in %2, with a peak of %3.</source>
        <translation>Exécutée dans %1 en %2, avec un pic de %3.</translation>
    </message>
    <message>
        <source>Loads a recipe&apos;s sources, cleans and merges what is new into Silver, computes Gold and writes the
outputs. Paths in a recipe are relative to it.

Exit status: 0 done, 3 done with rejects or quarantined rows, 1 failed, 2 wrong usage.</source>
        <translation>Charge les sources d’une recette, nettoie et fusionne les nouveautés dans Silver, calcule Gold et écrit
les sorties. Les chemins d’une recette sont relatifs à celle-ci.

Code de sortie&#xa0;: 0 terminé, 3 terminé avec rejets ou lignes en quarantaine, 1 échec, 2 usage incorrect.</translation>
    </message>
    <message>
        <source>The window writes one, or see resources/examples.</source>
        <translation>La fenêtre permet d’en écrire une&#xa0;; voir aussi resources/examples.</translation>
    </message>
    <message>
        <source>A database in place of the recipe&apos;s.</source>
        <translation>Une base à la place de celle de la recette.</translation>
    </message>
    <message>
        <source>Gives a parameter a value. Can be repeated.</source>
        <translation>Donner une valeur à un paramètre. Répétable.</translation>
    </message>
    <message>
        <source>Check the recipe and show its plan. Nothing is written.</source>
        <translation>Contrôler la recette et afficher son plan. Rien n’est écrit.</translation>
    </message>
    <message>
        <source>Make Silver anew from Bronze, not only from the new loads.</source>
        <translation>Recréer Silver à partir de tout Bronze, et non des seuls nouveaux chargements.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>%1 %2: %3, %4 loaded, %5 rejected, %6</source>
        <translation>%1 %2&#xa0;: %3, chargés&#xa0;: %4, rejetés&#xa0;: %5, %6</translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation>rien de nouveau</translation>
    </message>
    <message>
        <source>Holds the folders processed and failed, and those for work in hand (default: %1).</source>
        <translation>Contient les dossiers processed et failed, et ceux du travail en cours (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>Unpack each file, and split it into a file per record on its way. The tables are the same.</source>
        <translation>Extraire chaque fichier et le découper en un fichier par enregistrement. Les tables sont les mêmes.</translation>
    </message>
    <message>
        <source>How long a watched file that may be incomplete must be left alone (default: %1).</source>
        <translation>Durée pendant laquelle un fichier surveillé, peut-être incomplet, doit rester inchangé (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>Run this recipe after each load, without its own sources.</source>
        <translation>Exécuter cette recette après chaque chargement, sans ses propres sources.</translation>
    </message>
    <message>
        <source>Gives a parameter of the recipe a value. Can be repeated.</source>
        <translation>Donner une valeur à un paramètre de la recette. Répétable.</translation>
    </message>
    <message>
        <source>A YAML file of settings. The other options overrule it.</source>
        <translation>Un fichier YAML de réglages. Les autres options l’emportent sur lui.</translation>
    </message>
    <message>
        <source>Watching %1, and loading into %2. Files then go to %3, or to %4.</source>
        <translation>Surveillance de %1, chargement dans %2. Les fichiers vont ensuite dans %3 ou dans %4.</translation>
    </message>
    <message>
        <source>Listening on %1, and loading into %2. Try:
  %3</source>
        <translation>À l’écoute sur %1, chargement dans %2. Essayez&#xa0;:
  %3</translation>
    </message>
    <message>
        <source>Stopping. The next start loads what is still waiting.</source>
        <translation>Arrêt. Ce qui est encore en attente sera chargé au prochain démarrage.</translation>
    </message>
    <message>
        <source>Takes uploads at POST /dhw and loads them, until Ctrl+C or SIGTERM. Its address in a browser is a
console for the API. With SLUICE_TOKEN set, clients must send that token.</source>
        <translation>Reçoit des envois sur POST /dhw et les charge, jusqu’à Ctrl+C ou SIGTERM. Dans un navigateur, son adresse
ouvre une console de l’API. Si SLUICE_TOKEN est défini, les clients doivent envoyer ce jeton.</translation>
    </message>
    <message>
        <source>The port, or 0 for any that is free (default: %1).</source>
        <translation>Le port, ou 0 pour n’importe quel port libre (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>The address to listen on (default: %1). One that others can reach needs a token.</source>
        <translation>L’adresse d’écoute (par défaut&#xa0;: %1). Une adresse accessible à des tiers exige un jeton.</translation>
    </message>
    <message>
        <source>Also load whatever arrives in this folder.</source>
        <translation>Charger aussi tout ce qui arrive dans ce dossier.</translation>
    </message>
    <message>
        <source>Loads whatever arrives in a folder, oldest first, until Ctrl+C or SIGTERM. After its commit a file is
moved to the folder processed. One that cannot be loaded goes to failed, with its reason.</source>
        <translation>Charge tout ce qui arrive dans un dossier, par ordre d’ancienneté, jusqu’à Ctrl+C ou SIGTERM. Une fois
validé, un fichier va dans le dossier processed. S’il est impossible à charger, il va dans failed, avec
son motif.</translation>
    </message>
    <message>
        <source>It can be left out where the configuration has folders.watched.</source>
        <translation>Facultatif si la configuration contient folders.watched.</translation>
    </message>
    <message>
        <source>Take this element as the record, such as /catalog/book. Repeat it for several kinds.</source>
        <translation>Prendre cet élément comme enregistrement, par exemple /catalog/book. À répéter pour plusieurs sortes.</translation>
    </message>
    <message>
        <source>Leave out this element, attribute or field, such as /catalog/book/@id. Can be repeated.</source>
        <translation>Exclure cet élément, attribut ou champ, par exemple /catalog/book/@id. Répétable.</translation>
    </message>
    <message>
        <source>Of CSV or JSON, such as windows-1252 (default: UTF-8, or by the byte order mark).</source>
        <translation>Encodage du CSV ou du JSON, par exemple windows-1252 (par défaut&#xa0;: UTF-8, ou selon le BOM).</translation>
    </message>
    <message>
        <source>Of CSV: one character, or tab (default: found out).</source>
        <translation>Pour le CSV&#xa0;: un caractère, ou tab (par défaut&#xa0;: détecté).</translation>
    </message>
    <message>
        <source>Of CSV: the line with the headings (default: found out).</source>
        <translation>Pour le CSV&#xa0;: la ligne d’en-tête (par défaut&#xa0;: détectée).</translation>
    </message>
    <message>
        <source>The CSV has no headings. Its columns are column_1, column_2 and so on.</source>
        <translation>Le CSV n’a pas d’en-tête. Ses colonnes sont column_1, column_2, etc.</translation>
    </message>
    <message>
        <source>In the CSV, a quote is a character like any other.</source>
        <translation>Dans le CSV, le guillemet est un caractère comme un autre.</translation>
    </message>
    <message>
        <source>Of CSV or JSON: the name of its table, in place of the file&apos;s.</source>
        <translation>Pour le CSV ou le JSON&#xa0;: le nom de sa table, à la place de celui du fichier.</translation>
    </message>
    <message>
        <source>Of a source that is one file: xml, csv or json (default: found out).</source>
        <translation>Pour une source d’un seul fichier&#xa0;: xml, csv ou json (par défaut&#xa0;: détecté).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path. Write it as in /catalog/book.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un chemin. Écrivez-le sous la forme /catalog/book.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a way to read a column. There are: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une façon de lire une colonne. Choix possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Writes each record as a standalone XML file, named by its id or else its number. No file is
overwritten. A hidden manifest beside them lets load and watch give the source&apos;s own tables.

Exit status: 0 all written, 3 some records or entries are broken, 1 failed, 2 wrong usage.</source>
        <translation>Écrit chaque enregistrement dans un fichier XML autonome, nommé d’après son id ou, à défaut, son numéro.
Aucun fichier n’est écrasé. Un manifeste caché, placé à côté, permet à load et watch de produire les
mêmes tables que la source.

Code de sortie&#xa0;: 0 tout est écrit, 3 enregistrements ou entrées défectueux, 1 échec, 2 usage incorrect.</translation>
    </message>
    <message>
        <source>XML, an archive or folder of it, or - for standard input.</source>
        <translation>Du XML, une archive ou un dossier qui en contient, ou - pour l’entrée standard.</translation>
    </message>
    <message>
        <source>The folder for the files. It is created if need be.</source>
        <translation>Le dossier des fichiers. Il est créé au besoin.</translation>
    </message>
    <message>
        <source>Put up to this many records in a file (default: 1).</source>
        <translation>Mettre au plus ce nombre d’enregistrements par fichier (par défaut&#xa0;: 1).</translation>
    </message>
    <message>
        <source>Such as book, or bronze_book for the values as written.</source>
        <translation>Par exemple book, ou bronze_book pour les valeurs telles quelles.</translation>
    </message>
    <message>
        <source>These are the first %1 rows. Give OUT to get them all.</source>
        <translation>Ce sont les %1 premières lignes. Indiquez OUT pour les obtenir toutes.</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Somme</translation>
    </message>
    <message>
        <source>Most common</source>
        <translation>Plus fréquentes</translation>
    </message>
    <message>
        <source>Runs SQL. sum(), total() and avg() add decimals exactly.</source>
        <translation>Exécute du SQL. sum(), total() et avg() additionnent les décimaux de façon exacte.</translation>
    </message>
    <message>
        <source>One or more statements. The rows of the last are printed.</source>
        <translation>Une ou plusieurs instructions. Les lignes de la dernière sont affichées.</translation>
    </message>
    <message>
        <source>For all rows.</source>
        <translation>Pour obtenir toutes les lignes.</translation>
    </message>
    <message>
        <source>Allow changes, other than to the tables that Sluice keeps.</source>
        <translation>Autoriser les modifications, sauf dans les tables que gère Sluice.</translation>
    </message>
    <message>
        <source>Done. Rows changed: %1.</source>
        <translation>Terminé. Lignes modifiées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Writes a table as CSV, TSV, JSON, JSON Lines, XML or an Excel workbook.</source>
        <translation>Écrit une table en CSV, TSV, JSON, JSON Lines, XML ou dans un classeur Excel.</translation>
    </message>
    <message>
        <source>As under a heading in the window: title:river, &apos;price:&gt;10&apos; or price:10~20. Can be repeated.</source>
        <translation>Comme sous un en-tête dans la fenêtre&#xa0;: title:river, &apos;price:&gt;10&apos; ou price:10~20. Répétable.</translation>
    </message>
    <message>
        <source>Sort by this column.</source>
        <translation>Trier par cette colonne.</translation>
    </message>
    <message>
        <source>Put the greatest first.</source>
        <translation>Trier par ordre décroissant.</translation>
    </message>
    <message>
        <source>In JSON or XML, put the rows of the tables below it inside each row.</source>
        <translation>En JSON ou XML, imbriquer dans chaque ligne celles de ses tables enfants.</translation>
    </message>
    <message>
        <source>Only JSON and XML can nest.</source>
        <translation>Seuls JSON et XML permettent l’imbrication.</translation>
    </message>
    <message>
        <source>--filter takes COLUMN:TEXT, once for each column. A range is written price:10~20.</source>
        <translation>--filter attend COLUMN:TEXT, une fois par colonne. Une plage s’écrit price:10~20.</translation>
    </message>
    <message>
        <source>Lists the tables, or describes the columns of one, or one column in detail.</source>
        <translation>Liste les tables, ou décrit les colonnes de l’une d’elles, ou une colonne en détail.</translation>
    </message>
    <message>
        <source>Adds its common values and a histogram.</source>
        <translation>Ajoute ses valeurs fréquentes et un histogramme.</translation>
    </message>
    <message>
        <source>Look at every row of a large table, not at a sample.</source>
        <translation>Examiner toutes les lignes d’une grande table, et non un échantillon.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Parent</translation>
    </message>
    <message>
        <source>Text because of</source>
        <translation>Texte à cause de</translation>
    </message>
    <message>
        <source>Says how to read a column whose values leave it open, such as 03/04/2025. Bronze stays as it is.</source>
        <translation>Indique comment lire une colonne aux valeurs ambiguës, comme 03/04/2025. Bronze reste inchangé.</translation>
    </message>
    <message>
        <source>Such as book.</source>
        <translation>Par exemple book.</translation>
    </message>
    <message>
        <source>Such as price.</source>
        <translation>Par exemple price.</translation>
    </message>
    <message>
        <source>Of these: %1. Or auto, which takes back what was said.</source>
        <translation>Parmi&#xa0;: %1. Ou auto, qui annule le choix précédent.</translation>
    </message>
    <message>
        <source>The column&apos;s type has not changed.</source>
        <translation>Le type de la colonne n’a pas changé.</translation>
    </message>
    <message>
        <source>Prints the text that a row came from, read again from its source, and checks the row&apos;s values
against it. Exit status 1 means that one differs.</source>
        <translation>Affiche le texte dont provient une ligne, relu dans sa source, et y compare les valeurs de la ligne.
Le code de sortie 1 signifie que l’une d’elles diffère.</translation>
    </message>
    <message>
        <source>The row&apos;s _id.</source>
        <translation>Le _id de la ligne.</translation>
    </message>
    <message>
        <source>Where the source is now, if it has moved.</source>
        <translation>L’emplacement actuel de la source, si elle a été déplacée.</translation>
    </message>
    <message>
        <source>--source says where the loaded one is now.</source>
        <translation>--source indique où se trouve maintenant la source chargée.</translation>
    </message>
    <message>
        <source>A SQLite file, a postgresql:// address, or odbc: and a DSN or connection string.</source>
        <translation>Un fichier SQLite, une adresse postgresql://, ou odbc: suivi d’un DSN ou d’une chaîne de connexion.</translation>
    </message>
    <message>
        <source>The table or view to read.</source>
        <translation>La table ou la vue à lire.</translation>
    </message>
    <message>
        <source>A SELECT to read, in place of a table.</source>
        <translation>Un SELECT à lire, à la place d’une table.</translation>
    </message>
    <message>
        <source>A database, an http(s):// address, or a file that ends in .%1.</source>
        <translation>Une base, une adresse http(s)://, ou un fichier se terminant par .%1.</translation>
    </message>
    <message>
        <source>The table to write, which is created if need be (default: as --table).</source>
        <translation>La table à écrire, créée au besoin (par défaut&#xa0;: comme --table).</translation>
    </message>
    <message>
        <source>The columns to read, in the source&apos;s SQL.</source>
        <translation>Les colonnes à lire, dans le SQL de la source.</translation>
    </message>
    <message>
        <source>The rows to read, in the source&apos;s SQL.</source>
        <translation>Les lignes à lire, dans le SQL de la source.</translation>
    </message>
    <message>
        <source>Gives a column another name. Can be repeated.</source>
        <translation>Renommer une colonne. Répétable.</translation>
    </message>
    <message>
        <source>Unique columns to read it by (default: the primary key).</source>
        <translation>Colonnes uniques selon lesquelles lire (par défaut&#xa0;: la clé primaire).</translation>
    </message>
    <message>
        <source>Later runs send only the rows in which this column has risen.</source>
        <translation>Repère&#xa0;: les exécutions suivantes n’envoient que les lignes où cette colonne a augmenté.</translation>
    </message>
    <message>
        <source>Send all rows, whatever has been sent before.</source>
        <translation>Envoyer toutes les lignes, même celles déjà envoyées.</translation>
    </message>
    <message>
        <source>Of requests: json (the default), jsonl or csv. Or of a file, whatever its name.</source>
        <translation>Format des requêtes&#xa0;: json (par défaut), jsonl ou csv. Ou d’un fichier, quel que soit son nom.</translation>
    </message>
    <message>
        <source>%1 (default: %2).</source>
        <translation>%1 (par défaut&#xa0;: %2).</translation>
    </message>
    <message>
        <source>For rows on their way (default: %1).</source>
        <translation>Mémoire pour les lignes en transit (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>Where a transfer to an endpoint or file is remembered (default: %1).</source>
        <translation>Où est mémorisé un transfert vers un point de terminaison ou un fichier (par défaut&#xa0;: %1).</translation>
    </message>
    <message>
        <source>Replace a file that exists.</source>
        <translation>Remplacer un fichier existant.</translation>
    </message>
    <message>
        <source>Moves the rows of a table or query to another database, a file or an HTTP endpoint, block by block.
One that was interrupted resumes. SLUICE_DESTINATION_TOKEN is sent as a bearer token.

Exit status: 0 all arrived, 3 some rows were refused, 1 failed, 2 wrong usage.</source>
        <translation>Transfère bloc par bloc les lignes d’une table ou d’une requête vers une autre base, un fichier ou un
point de terminaison HTTP. Un transfert interrompu reprend. SLUICE_DESTINATION_TOKEN est envoyé comme
jeton Bearer.

Code de sortie&#xa0;: 0 tout est arrivé, 3 des lignes ont été refusées, 1 échec, 2 usage incorrect.</translation>
    </message>
    <message>
        <source>Cancelled. Run the same command again to go on.</source>
        <translation>Annulé. Relancez la même commande pour continuer.</translation>
    </message>
    <message>
        <source>The first row was refused because: %1</source>
        <translation>Motif du refus de la première ligne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Load XML, CSV, JSON, archives or folders into a database</source>
        <translation>Charger XML, CSV, JSON, archives ou dossiers dans une base</translation>
    </message>
    <message>
        <source>Show the records and tables that a load would give</source>
        <translation>Montrer les enregistrements et tables que donnerait un chargement</translation>
    </message>
    <message>
        <source>Write a source in another format, filtered, sorted or grouped</source>
        <translation>Écrire une source dans un autre format, filtrée, triée ou groupée</translation>
    </message>
    <message>
        <source>Run a recipe: load, clean, merge, join and publish</source>
        <translation>Exécuter une recette&#xa0;: charger, nettoyer, fusionner, joindre, publier</translation>
    </message>
    <message>
        <source>Take uploads over HTTP, and load them</source>
        <translation>Recevoir des envois par HTTP et les charger</translation>
    </message>
    <message>
        <source>Load whatever arrives in a folder</source>
        <translation>Charger tout ce qui arrive dans un dossier</translation>
    </message>
    <message>
        <source>Write each record as an XML file of its own</source>
        <translation>Écrire chaque enregistrement dans un fichier XML à part</translation>
    </message>
    <message>
        <source>Move a table or query to a database, a file or an endpoint</source>
        <translation>Transférer une table ou requête vers une base, un fichier ou un point de terminaison</translation>
    </message>
    <message>
        <source>Run SQL, with exact sums</source>
        <translation>Exécuter du SQL, avec des sommes exactes</translation>
    </message>
    <message>
        <source>Write a table as CSV, JSON, XML or Excel</source>
        <translation>Écrire une table en CSV, JSON, XML ou Excel</translation>
    </message>
    <message>
        <source>Describe the tables, a table&apos;s columns, or one column</source>
        <translation>Décrire les tables, les colonnes d’une table, ou une colonne</translation>
    </message>
    <message>
        <source>Say how to read a column that is ambiguous</source>
        <translation>Indiquer comment lire une colonne ambiguë</translation>
    </message>
    <message>
        <source>Show the text that a row came from</source>
        <translation>Montrer le texte dont provient une ligne</translation>
    </message>
    <message>
        <source>List the loads of a database</source>
        <translation>Lister les chargements d’une base</translation>
    </message>
    <message>
        <source>Check a load&apos;s counts, or save its report as HTML</source>
        <translation>Contrôler les décomptes d’un chargement, ou enregistrer son rapport HTML</translation>
    </message>
    <message>
        <source>Compare two loads</source>
        <translation>Comparer deux chargements</translation>
    </message>
    <message>
        <source>List the rejects of a load, or export them for correction</source>
        <translation>Lister les rejets d’un chargement, ou les exporter pour correction</translation>
    </message>
    <message>
        <source>Take a load out of a database</source>
        <translation>Supprimer un chargement d’une base</translation>
    </message>
    <message>
        <source>Write a book catalog of any size to try Sluice on</source>
        <translation>Écrire un catalogue de livres de toute taille pour essayer Sluice</translation>
    </message>
    <message>
        <source>Measure a whole-document parse of a file, for comparison</source>
        <translation>Mesurer l’analyse d’un document entier, pour comparaison</translation>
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
        <translation>Utilisation&#xa0;: sluice-cli COMMAND [options]

Sluice transforme en tables typées et reliées le XML, le CSV et le JSON trop gros pour être ouverts.

Commandes&#xa0;:
%1

Pour essayer&#xa0;:
  sluice-cli demo books.zip --size 500MB
  sluice-cli load books.zip --to books.sqlite

sluice-cli COMMAND --help liste les options d’une commande.</translation>
    </message>
    <message>
        <source>Error: &quot;%1&quot; is not a command. See sluice-cli --help.</source>
        <translation>Erreur&#xa0;: «&#xa0;%1&#xa0;» n’est pas une commande. Voir sluice-cli --help.</translation>
    </message>
    <message>
        <source>Error: %1 See sluice-cli %2 --help.</source>
        <translation>Erreur&#xa0;: %1 Voir sluice-cli %2 --help.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Annulé. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Turns XML, CSV and JSON that is too big to open into typed, related tables.</source>
        <translation>Transforme en tables typées et reliées le XML, le CSV et le JSON trop gros pour être ouverts.</translation>
    </message>
    <message>
        <source>Files or folders to load, a database to browse, or a recipe.</source>
        <translation>Des fichiers ou dossiers à charger, une base à parcourir, ou une recette.</translation>
    </message>
    <message>
        <source>Start loading without waiting for a click.</source>
        <translation>Lancer le chargement sans attendre de clic.</translation>
    </message>
    <message>
        <source>A SQLite file, or a postgresql:// address (default: the last one used, but %1 with --load).</source>
        <translation>Un fichier SQLite, ou une adresse postgresql:// (par défaut&#xa0;: la dernière base utilisée, mais %1 avec --load).</translation>
    </message>
    <message>
        <source>Close when the load ends, with the exit status of sluice-cli.</source>
        <translation>Fermer à la fin du chargement, avec le code de sortie de sluice-cli.</translation>
    </message>
    <message>
        <source>Rows were removed during the export. Run it again.</source>
        <translation>Des lignes ont été supprimées pendant l’export. Relancez-le.</translation>
    </message>
    <message>
        <source>It is a spreadsheet. Save its sheet as CSV, and load that.</source>
        <translation>C’est un classeur. Enregistrez sa feuille en CSV, puis chargez ce fichier.</translation>
    </message>
    <message>
        <source>A load makes a database, such as data.sqlite. convert writes files like this one.</source>
        <translation>Un chargement crée une base, comme data.sqlite. C’est convert qui écrit ce type de fichier.</translation>
    </message>
    <message>
        <source>Its columns in %1 stay, and hold only the first value.</source>
        <translation>Ses colonnes restent dans %1 et ne contiennent que la première valeur.</translation>
    </message>
    <message>
        <source>The last argument looks like a database.</source>
        <translation>Le dernier argument ressemble à une base.</translation>
    </message>
    <message>
        <source>Here the database is named with --%1.</source>
        <translation>Ici, la base s’indique avec --%1.</translation>
    </message>
    <message>
        <source>Error: A command comes before the file, as in sluice-cli load FILE. See sluice-cli --help.</source>
        <translation>Erreur&#xa0;: une commande précède le fichier, comme dans sluice-cli load FILE. Voir sluice-cli --help.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::Bars</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>sluice::ui::BusyBar</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Waiting for the database…</source>
        <translation>En attente de la base…</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ChartSaver</name>
    <message>
        <source>Save c&amp;harts…</source>
        <translation>Enre&amp;gistrer…</translation>
    </message>
    <message>
        <source>Save the charts</source>
        <translation>Enregistrer les graphiques</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dessin SVG (*.svg)</translation>
    </message>
    <message>
        <source>The name must end in .png or .svg.</source>
        <translation>Le nom doit se terminer par .png ou .svg.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>À %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ComparePanel</name>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Tick two finished loads</source>
        <translation>Cochez deux chargements terminés</translation>
    </message>
    <message>
        <source>You will see how their counts, columns, types and empties differ.</source>
        <translation>Vous verrez en quoi diffèrent leurs décomptes, colonnes, types et valeurs vides.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>&amp;Differences</source>
        <translation>&amp;Différences</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>Chargement %1</translation>
    </message>
    <message>
        <source>&amp;Differences (%1)</source>
        <translation>&amp;Différences (%1)</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ConnectionDialog</name>
    <message>
        <source>This machine</source>
        <translation>Cette machine</translation>
    </message>
    <message>
        <source>Named like the user</source>
        <translation>Même nom que l’utilisateur</translation>
    </message>
    <message>
        <source>The usual one. Another is created if need be</source>
        <translation>L’habituel. Un autre est créé au besoin</translation>
    </message>
    <message>
        <source>Your login name</source>
        <translation>Votre nom de session</translation>
    </message>
    <message>
        <source>From the keychain, .pgpass or PGPASSWORD</source>
        <translation>Depuis le trousseau, .pgpass ou PGPASSWORD</translation>
    </message>
    <message>
        <source>&amp;Keep the password in the keychain</source>
        <translation>&amp;Garder le mot de passe dans le trousseau</translation>
    </message>
    <message>
        <source>Connect to PostgreSQL</source>
        <translation>Se connecter à PostgreSQL</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>&amp;Hôte</translation>
    </message>
    <message>
        <source>P&amp;ort</source>
        <translation>&amp;Port</translation>
    </message>
    <message>
        <source>&amp;Database</source>
        <translation>&amp;Base</translation>
    </message>
    <message>
        <source>&amp;Schema</source>
        <translation>&amp;Schéma</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Utilisateur</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Mot de passe</translation>
    </message>
    <message>
        <source>&amp;Encryption</source>
        <translation>&amp;Chiffrement</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Tester</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Use &amp;it</source>
        <translation>Ut&amp;iliser</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Connected to PostgreSQL %1. Tables will go into the schema %2.</source>
        <translation>Connecté à PostgreSQL %1. Les tables iront dans le schéma %2.</translation>
    </message>
    <message>
        <source>Connected to PostgreSQL %1, but you may not create tables in the schema %2.</source>
        <translation>Connecté à PostgreSQL %1, mais vous n’avez pas le droit de créer des tables dans le schéma %2.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ConvertDialog</name>
    <message>
        <source>All fields. Or such as: title, price * 2 AS twice</source>
        <translation>Tous les champs. Ou par ex.&#xa0;: title, price * 2 AS twice</translation>
    </message>
    <message>
        <source>All records. Or such as: price &gt; 10 AND genre = &apos;Travel&apos;</source>
        <translation>Tous les enregistrements. Ou par ex.&#xa0;: price &gt; 10 AND genre = &apos;Travel&apos;</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>As in the file. Or such as: price DESC</source>
        <translation>Comme dans le fichier. Ou par ex.&#xa0;: price DESC</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Toutes les lignes</translation>
    </message>
    <message>
        <source>Write e&amp;qual rows once</source>
        <translation>Éliminer les &amp;doublons</translation>
    </message>
    <message>
        <source>How it will run</source>
        <translation>Déroulement</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Comment</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Convertir</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Sélectionner</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>&amp;Filtrer</translation>
    </message>
    <message>
        <source>&amp;Group by</source>
        <translation>&amp;Grouper par</translation>
    </message>
    <message>
        <source>&amp;Order by</source>
        <translation>&amp;Trier par</translation>
    </message>
    <message>
        <source>&amp;Limit</source>
        <translation>&amp;Limite</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>Convert %1</source>
        <translation>Convertir %1</translation>
    </message>
    <message>
        <source>To CSV, JSON, XML or Excel, with no database. The clauses are SQL.</source>
        <translation>En CSV, JSON, XML ou Excel, sans base de données. Les clauses sont en SQL.</translation>
    </message>
    <message>
        <source>Broken records were left out: %1. The first is on line %2. %3</source>
        <translation>Enregistrements défectueux exclus&#xa0;: %1. Le premier est à la ligne %2. %3</translation>
    </message>
</context>
<context>
    <name>sluice::ui::CorrectionPanel</name>
    <message>
        <source>Raw text of the chosen reject</source>
        <translation>Texte brut du rejet choisi</translation>
    </message>
    <message>
        <source>&amp;Undo my edits</source>
        <translation>&amp;Annuler mes modifications</translation>
    </message>
    <message>
        <source>&amp;Load the correction</source>
        <translation>Charger la c&amp;orrection</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Entrée</translation>
    </message>
    <message>
        <source>Loading the correction…</source>
        <translation>Chargement de la correction…</translation>
    </message>
    <message>
        <source>It has been corrected, by load %1.</source>
        <translation>Ce rejet a été corrigé par le chargement %1.</translation>
    </message>
    <message>
        <source>It can be corrected once its load has finished.</source>
        <translation>Ce rejet pourra être corrigé une fois son chargement terminé.</translation>
    </message>
    <message>
        <source>This text cannot be edited here. Export the rejects to correct it.</source>
        <translation>Ce texte n’est pas modifiable ici. Exportez les rejets pour le corriger.</translation>
    </message>
    <message>
        <source>There is no text. Type what is missing, or a &lt;!-- comment --&gt; to settle it.</source>
        <translation>Il n’y a pas de texte. Saisissez ce qui manque, ou un &lt;!-- commentaire --&gt; pour régler le rejet.</translation>
    </message>
    <message>
        <source>These are your edits so far.</source>
        <translation>Voici vos modifications en cours.</translation>
    </message>
    <message>
        <source>Correct the marked place. Your file is not changed.</source>
        <translation>Corrigez l’endroit signalé. Votre fichier n’est pas modifié.</translation>
    </message>
    <message>
        <source>Each � stands for a byte that could not be read. Type the right character in its place.</source>
        <translation>Chaque � représente un octet illisible. Remplacez-le par le bon caractère.</translation>
    </message>
    <message>
        <source>It was not loaded. %1</source>
        <translation>La correction n’a pas été chargée. %1</translation>
    </message>
    <message>
        <source>A correction is being loaded.</source>
        <translation>Une correction est en cours de chargement.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::DemoPage</name>
    <message>
        <source>&amp;Run the demo</source>
        <translation>&amp;Lancer la démo</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>&amp;Browse its tables</source>
        <translation>&amp;Parcourir ses tables</translation>
    </message>
    <message>
        <source>The same file, read in two ways. Every point is measured on this machine.</source>
        <translation>Le même fichier, lu de deux façons. Chaque point est mesuré sur cette machine.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Choose a size, and run the demo</source>
        <translation>Choisissez une taille et lancez la démo</translation>
    </message>
    <message>
        <source>Sluice writes a made-up book catalog of that size and loads it. Then libxml2 reads the same file the usual way,
as one tree in memory, in a process of its own that is stopped at a memory cap.</source>
        <translation>Sluice écrit un catalogue de livres fictif de cette taille et le charge. Puis libxml2 lit le même fichier
de façon classique, en un seul arbre en mémoire, dans un processus à part dont la mémoire est plafonnée.</translation>
    </message>
    <message>
        <source>Flat memory, shown</source>
        <translation>Mémoire constante&#xa0;: la preuve</translation>
    </message>
    <message>
        <source>&amp;Delete the demo&apos;s files (%1)…</source>
        <translation>&amp;Supprimer les fichiers (%1)…</translation>
    </message>
    <message>
        <source>A load is running, and its memory would be in the chart. Wait for it to end.</source>
        <translation>Un chargement est en cours, et sa mémoire figurerait dans le graphique. Attendez qu’il se termine.</translation>
    </message>
    <message>
        <source>Sluice loaded all %1. The whole-document parse reached its cap of %2 after %3 of the file.</source>
        <translation>Sluice a tout chargé (%1). L’analyse du document entier a atteint son plafond de %2 après %3 du fichier.</translation>
    </message>
    <message>
        <source>For %1 of XML, the whole-document parse took %2 times the memory, and stored nothing.</source>
        <translation>Pour %1 de XML, l’analyse du document entier a pris %2 fois plus de mémoire, sans rien stocker.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Démo arrêtée.</translation>
    </message>
    <message>
        <source>Step 1 of 3: writing %1 of XML into a ZIP file</source>
        <translation>Étape 1 sur 3&#xa0;: écriture de %1 de XML dans un fichier ZIP</translation>
    </message>
    <message>
        <source>Step 2 of 3: Sluice loads it into typed tables</source>
        <translation>Étape 2 sur 3&#xa0;: Sluice le charge dans des tables typées</translation>
    </message>
    <message>
        <source>Step 3 of 3: libxml2 parses it as one tree, under a cap of %1</source>
        <translation>Étape 3 sur 3&#xa0;: libxml2 l’analyse en un seul arbre, avec un plafond de %1</translation>
    </message>
    <message>
        <source>Sluice, with this window</source>
        <translation>Sluice, fenêtre comprise</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Records in tables</source>
        <translation>Enreg. en tables</translation>
    </message>
    <message>
        <source>Whole-document parse</source>
        <translation>Analyse du document entier</translation>
    </message>
    <message>
        <source>Read before the cap</source>
        <translation>Lu avant le plafond</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lu</translation>
    </message>
    <message>
        <source>Sluice, %1</source>
        <translation>Sluice, %1</translation>
    </message>
    <message>
        <source>Memory while reading %1 of XML</source>
        <translation>Mémoire pendant la lecture de %1 de XML</translation>
    </message>
    <message>
        <source>libxml2 DOM, stopped at the cap</source>
        <translation>DOM libxml2, arrêté au plafond</translation>
    </message>
    <message>
        <source>libxml2 DOM</source>
        <translation>DOM libxml2</translation>
    </message>
    <message>
        <source>XML read by Sluice</source>
        <translation>XML lu par Sluice</translation>
    </message>
    <message>
        <source>Delete the demo&apos;s files</source>
        <translation>Supprimer les fichiers de la démo</translation>
    </message>
    <message>
        <source>Delete the catalogs and databases in %1?</source>
        <translation>Supprimer les catalogues et les bases de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conserver</translation>
    </message>
</context>
<context>
    <name>sluice::ui::Exporter</name>
    <message>
        <source>Exporting…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>An export is under way. Wait for it, or cancel it.</source>
        <translation>Un export est en cours. Attendez la fin, ou annulez-le.</translation>
    </message>
    <message>
        <source>CSV for Excel, with a byte order mark (*.csv)</source>
        <translation>CSV pour Excel, avec BOM (*.csv)</translation>
    </message>
    <message>
        <source>CSV in plain UTF-8 (*.csv)</source>
        <translation>CSV en UTF-8 simple (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Classeur Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Tab-separated (*.tsv)</source>
        <translation>Séparé par des tabulations (*.tsv)</translation>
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
        <translation>JSON, tables enfants imbriquées (*.json)</translation>
    </message>
    <message>
        <source>JSON Lines, with child tables nested (*.jsonl)</source>
        <translation>JSON Lines, tables enfants imbriquées (*.jsonl)</translation>
    </message>
    <message>
        <source>XML, with child tables nested (*.xml)</source>
        <translation>XML, tables enfants imbriquées (*.xml)</translation>
    </message>
    <message>
        <source>Saved %1. Rows: %2.</source>
        <translation>%1 enregistré. Lignes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>An export is under way, and will leave no file.</source>
        <translation>Un export est en cours, et ne laissera aucun fichier.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::FlowView</name>
    <message>
        <source>Running…</source>
        <translation>Exécution…</translation>
    </message>
    <message>
        <source>Read when it runs</source>
        <translation>Lue à l’exécution</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Non exécutée</translation>
    </message>
    <message>
        <source>%1 set aside</source>
        <translation>%1 à l’écart</translation>
    </message>
    <message>
        <source>Bronze: as written</source>
        <translation>Bronze&#xa0;: tel quel</translation>
    </message>
    <message>
        <source>Silver: cleaned</source>
        <translation>Silver&#xa0;: nettoyé</translation>
    </message>
    <message>
        <source>Gold: joined and summed</source>
        <translation>Gold&#xa0;: joint et agrégé</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Sorties</translation>
    </message>
    <message>
        <source>The steps of the recipe</source>
        <translation>Les étapes de la recette</translation>
    </message>
    <message>
        <source>Earlier loads</source>
        <translation>Chargements passés</translation>
    </message>
</context>
<context>
    <name>sluice::ui::GridHeader</name>
    <message>
        <source>Filter for %1</source>
        <translation>Filtre de %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Text finds the cells that contain it. =, &lt;&gt;, &lt;, &gt; and 10~20 compare. = alone finds empty cells.</source>
        <translation>Un texte trouve les cellules qui le contiennent. =, &lt;&gt;, &lt;, &gt; et 10~20 comparent. = seul trouve les cellules vides.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::HistoryPage</name>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Chargements</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Chargement</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Chargés</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetés</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Ouverts</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>This database has no loads yet</source>
        <translation>Cette base n’a pas encore de chargement</translation>
    </message>
    <message>
        <source>Each load is kept here with its charts and its report.</source>
        <translation>Chaque chargement est conservé ici avec ses graphiques et son rapport.</translation>
    </message>
    <message>
        <source>Space ticks a load for comparison. Enter opens it.</source>
        <translation>Espace coche un chargement à comparer. Entrée l’ouvre.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Removing the load…</source>
        <translation>Suppression du chargement…</translation>
    </message>
    <message>
        <source>The latest %1 of %2 loads. Tick some to compare them.</source>
        <translation>Les %1 derniers chargements sur %2. Cochez-en pour les comparer.</translation>
    </message>
    <message>
        <source>Tick loads to lay their charts over each other, and two to see how they differ.</source>
        <translation>Cochez des chargements pour superposer leurs graphiques, ou deux pour voir leurs différences.</translation>
    </message>
    <message>
        <source>Remove a load</source>
        <translation>Supprimer un chargement</translation>
    </message>
    <message numerus="yes">
        <source>Remove load %1, with its %2 record(s) and any corrections?
The source file is not touched.</source>
        <translation>
            <numerusform>Supprimer le chargement %1, avec %2 enregistrement et les corrections éventuelles&#xa0;?
Le fichier source reste intact.</numerusform>
            <numerusform>Supprimer le chargement %1, avec ses %2 enregistrements et les corrections éventuelles&#xa0;?
Le fichier source reste intact.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Removed load %1.</source>
        <translation>Chargement %1 supprimé.</translation>
    </message>
    <message>
        <source>A load is being removed. If you stop, it stays.</source>
        <translation>Un chargement est en cours de suppression. Si vous arrêtez, il sera conservé.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::LoadPage</name>
    <message>
        <source>Records found</source>
        <translation>Trouvés</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Chargés</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetés</translation>
    </message>
    <message>
        <source>Text since resuming</source>
        <translation>Texte depuis reprise</translation>
    </message>
    <message>
        <source>Text read</source>
        <translation>Texte lu</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>%1 MB/s</source>
        <translation>%1 Mo/s</translation>
    </message>
    <message>
        <source>Time since resuming</source>
        <translation>Durée depuis reprise</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Take out of the &amp;queue</source>
        <translation>Re&amp;tirer de la file</translation>
    </message>
    <message>
        <source>See the &amp;rejects</source>
        <translation>Voir les re&amp;jets</translation>
    </message>
    <message>
        <source>Save r&amp;eport…</source>
        <translation>&amp;Enregistrer le rapport…</translation>
    </message>
    <message>
        <source>&amp;Browse the tables</source>
        <translation>Voir les ta&amp;bles</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Saving the report…</source>
        <translation>Enregistrement du rapport…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Enregistrer le rapport</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Page web (*.html)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Chargement</translation>
    </message>
    <message>
        <source>Progress, charts and checks</source>
        <translation>Progression, graphiques et contrôles</translation>
    </message>
    <message>
        <source>Nothing is loading</source>
        <translation>Aucun chargement en cours</translation>
    </message>
    <message>
        <source>Drop a file on the window to watch it load. Earlier loads are in History.</source>
        <translation>Déposez un fichier sur la fenêtre pour suivre son chargement. Les précédents sont dans l’Historique.</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>Chargement de %1</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>En attente de son tour</translation>
    </message>
    <message>
        <source>It starts when the loads before it have ended.</source>
        <translation>Il démarrera quand les chargements précédents seront terminés.</translation>
    </message>
    <message>
        <source>Load %1 has been removed</source>
        <translation>Le chargement %1 a été supprimé</translation>
    </message>
    <message>
        <source>Drop a file on the window to load another.</source>
        <translation>Déposez un fichier sur la fenêtre pour en charger un autre.</translation>
    </message>
    <message>
        <source>Opening load %1…</source>
        <translation>Ouverture du chargement %1…</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Annulation</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>Mise en pause</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>encore %1</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>C&amp;ontinuer</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Cancelled: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Could not load %1</source>
        <translation>Impossible de charger %1</translation>
    </message>
    <message>
        <source>Already loaded: %1</source>
        <translation>Déjà chargé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Loaded %1</source>
        <translation>Chargé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Load %1 in %2</source>
        <translation>Chargement %1 dans %2</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>Rée&amp;ssayer</translation>
    </message>
    <message numerus="yes">
        <source>%1 record(s) kept, out of sight until the load finishes. Resume goes on from there.</source>
        <translation>
            <numerusform>%1 enregistrement conservé, invisible jusqu’à la fin du chargement. «&#xa0;Reprendre&#xa0;» repart de là.</numerusform>
            <numerusform>%1 enregistrements conservés, invisibles jusqu’à la fin du chargement. «&#xa0;Reprendre&#xa0;» repart de là.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was added to the database.</source>
        <translation>Rien n’a été ajouté à la base.</translation>
    </message>
    <message>
        <source>The same content is in the database as load %1, so nothing was added.</source>
        <translation>Le même contenu est déjà dans la base (chargement %1)&#xa0;: rien n’a été ajouté.</translation>
    </message>
    <message>
        <source>Entries that could not be loaded: %1. The tab Entries says why.</source>
        <translation>Entrées impossibles à charger&#xa0;: %1. L’onglet Entrées en donne la raison.</translation>
    </message>
    <message>
        <source>Counting the rows in the database…</source>
        <translation>Comptage des lignes dans la base…</translation>
    </message>
    <message>
        <source>%1 found = %2 loaded + %3 rejected</source>
        <translation>Trouvés&#xa0;: %1 = chargés&#xa0;: %2 + rejetés&#xa0;: %3</translation>
    </message>
    <message>
        <source>✗ The database does not hold what this load reported. The tab Checks says where they differ.</source>
        <translation>✗ La base ne contient pas ce que ce chargement a déclaré. L’onglet Contrôles indique les écarts.</translation>
    </message>
    <message>
        <source>✓ %1, as counted in the database.</source>
        <translation>✓ %1, d’après le comptage dans la base.</translation>
    </message>
    <message>
        <source>A report is being saved.</source>
        <translation>Un rapport est en cours d’enregistrement.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::LoadQueue</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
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
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>&amp;Effacer la liste</translation>
    </message>
    <message>
        <source>Choose the &amp;database…</source>
        <translation>Choisir la &amp;base…</translation>
    </message>
    <message>
        <source>Connect to &amp;PostgreSQL…</source>
        <translation>Se connecter à &amp;PostgreSQL…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>&amp;Actualiser</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Thème &amp;sombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>That of the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>Sluice will speak that language from its next start.</source>
        <translation>Sluice utilisera cette langue au prochain démarrage.</translation>
    </message>
    <message>
        <source>Progress of the load</source>
        <translation>Progression du chargement</translation>
    </message>
    <message>
        <source>Choose another database</source>
        <translation>Choisir une autre base</translation>
    </message>
    <message>
        <source>Database: %1</source>
        <translation>Base&#xa0;: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>Paused: %1</source>
        <translation>En pause&#xa0;: %1</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>Chargement de %1</translation>
    </message>
    <message>
        <source>The recipe has changes that are not saved.</source>
        <translation>La recette a des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>A load is running. Loading the file again goes on from its last commit.</source>
        <translation>Un chargement est en cours. Recharger le fichier le reprendra à sa dernière validation.</translation>
    </message>
    <message>
        <source>Files that are still waiting, and will not be loaded: %1.</source>
        <translation>Fichiers encore en attente, qui ne seront pas chargés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Stop and close?</source>
        <translation>Arrêter et fermer&#xa0;?</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Arrêter et fermer</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Continuer à travailler</translation>
    </message>
</context>
<context>
    <name>sluice::ui::Page</name>
    <message>
        <source>&amp;Load a file</source>
        <translation>&amp;Charger un fichier</translation>
    </message>
</context>
<context>
    <name>sluice::ui::PasswordPrompt</name>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>That password is wrong. Try again:</source>
        <translation>Ce mot de passe est incorrect. Réessayez&#xa0;:</translation>
    </message>
    <message>
        <source>The archive is encrypted. Its password:</source>
        <translation>L’archive est chiffrée. Son mot de passe&#xa0;:</translation>
    </message>
</context>
<context>
    <name>sluice::ui::PreviewPage</name>
    <message>
        <source>First rows of the chosen table</source>
        <translation>Premières lignes de la table choisie</translation>
    </message>
    <message>
        <source>Found automatically</source>
        <translation>Détection auto</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>By their names. Or such as: title=name, price=amount</source>
        <translation>Selon leurs noms. Ou par ex.&#xa0;: title=name, price=amount</translation>
    </message>
    <message>
        <source>&amp;Replace the earlier load</source>
        <translation>&amp;Remplacer le chargement précédent</translation>
    </message>
    <message>
        <source>Undo &amp;my choices</source>
        <translation>Annuler &amp;mes choix</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>O&amp;ptions</translation>
    </message>
    <message>
        <source>Co&amp;nvert…</source>
        <translation>Co&amp;nvertir…</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Ret&amp;our</translation>
    </message>
    <message>
        <source>Write it as CSV, JSON, XML or Excel, with no database</source>
        <translation>Écrire en CSV, JSON, XML ou Excel, sans base de données</translation>
    </message>
    <message>
        <source>Paths such as /catalog/book, with commas between them</source>
        <translation>Chemins tels que /catalog/book, séparés par des virgules</translation>
    </message>
    <message>
        <source>Paths such as /catalog/book/@id, with commas between them</source>
        <translation>Chemins tels que /catalog/book/@id, séparés par des virgules</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Validate against</source>
        <translation>Valider avec un schéma</translation>
    </message>
    <message>
        <source>XML Schemas (*.xsd)</source>
        <translation>Schémas XML (*.xsd)</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>Enre&amp;gistrements</translation>
    </message>
    <message>
        <source>Leave o&amp;ut</source>
        <translation>Excl&amp;ure</translation>
    </message>
    <message>
        <source>&amp;XML Schema</source>
        <translation>Schéma &amp;XML</translation>
    </message>
    <message>
        <source>Also append to your &amp;table</source>
        <translation>Ajouter aussi à &amp;votre table</translation>
    </message>
    <message>
        <source>&amp;Fields to columns</source>
        <translation>Champs vers co&amp;lonnes</translation>
    </message>
    <message>
        <source>A record is what is counted, and rejected if broken. Untick what you do not want.</source>
        <translation>L’enregistrement est ce qui est compté, et rejeté s’il est défectueux. Décochez le superflu.</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Structure</translation>
    </message>
    <message>
        <source>This table has no rows in the preview.</source>
        <translation>Cette table n’a aucune ligne dans l’aperçu.</translation>
    </message>
    <message>
        <source>The tables that you will get</source>
        <translation>Les tables que vous obtiendrez</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>PostgreSQL…</source>
        <translation>PostgreSQL…</translation>
    </message>
    <message>
        <source>Into the &amp;database</source>
        <translation>Dans la &amp;base</translation>
    </message>
    <message>
        <source>Looking inside…</source>
        <translation>Examen du contenu…</translation>
    </message>
    <message>
        <source>Only the start is read, and nothing is written.</source>
        <translation>Seul le début est lu, et rien n’est écrit.</translation>
    </message>
    <message>
        <source>Records at %1</source>
        <translation>Enregistrements sous %1</translation>
    </message>
    <message>
        <source>Shown from the first %1; the load looks at every value</source>
        <translation>Aperçu des premiers %1&#xa0;; le chargement examine toutes les valeurs</translation>
    </message>
    <message>
        <source>There is nothing to load</source>
        <translation>Rien à charger</translation>
    </message>
    <message>
        <source>Change its options, drop another file on the window, or go back to the start page.</source>
        <translation>Modifiez ses options, déposez un autre fichier sur la fenêtre, ou revenez à la page Accueil.</translation>
    </message>
    <message numerus="yes">
        <source>An earlier load of this file stopped after %1 record(s). Resume goes on from there.</source>
        <translation>
            <numerusform>Un chargement précédent de ce fichier s’est arrêté après %1 enregistrement. «&#xa0;Reprendre&#xa0;» repart de là.</numerusform>
            <numerusform>Un chargement précédent de ce fichier s’est arrêté après %1 enregistrements. «&#xa0;Reprendre&#xa0;» repart de là.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the file is the same, this load takes the place of load %1.</source>
        <translation>Si le fichier est le même, ce chargement remplace le chargement %1.</translation>
    </message>
    <message>
        <source>Its corrected rejects will be open again. The corrections are saved to a file that you can load.</source>
        <translation>Ses rejets corrigés seront rouverts. Les corrections sont enregistrées dans un fichier que vous pourrez charger.</translation>
    </message>
    <message>
        <source>This file was loaded before, as load %1. Unless it has changed, loading it again adds nothing.</source>
        <translation>Ce fichier a déjà été chargé (chargement %1). S’il n’a pas changé, le recharger n’ajoutera rien.</translation>
    </message>
    <message>
        <source>%1 cannot be loaded. %2</source>
        <translation>Impossible de charger %1. %2</translation>
    </message>
    <message>
        <source>Broken records will be set aside as rejects: %1 so far. The first is on line %2. %3</source>
        <translation>Les enregistrements défectueux seront écartés comme rejets&#xa0;: %1 jusqu’ici. Le premier est à la ligne %2. %3</translation>
    </message>
    <message>
        <source>It has bytes that are not UTF-8. Choose its encoding above, and see whether the rows then read right.</source>
        <translation>Le fichier contient des octets non UTF-8. Choisissez son encodage ci-dessus, et vérifiez que les lignes s’affichent bien.</translation>
    </message>
    <message>
        <source>Add to the &amp;queue</source>
        <translation>&amp;Ajouter à la file</translation>
    </message>
    <message>
        <source>&amp;Load all %1</source>
        <translation>Tout &amp;charger (%1)</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>Repren&amp;dre</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Charger</translation>
    </message>
</context>
<context>
    <name>sluice::ui::PreviewPanel</name>
    <message>
        <source>The first rows of the step</source>
        <translation>Premières lignes de l’étape</translation>
    </message>
    <message>
        <source>Quarantined rows</source>
        <translation>Lignes en quarantaine</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Chargement</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Quarantaine</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>It has no rows.</source>
        <translation>Aucune ligne.</translation>
    </message>
    <message>
        <source>Quarantine (%1)</source>
        <translation>Quarantaine (%1)</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ProfilePanel</name>
    <message>
        <source>Look at all rows</source>
        <translation>Examiner toutes les lignes</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>Most common</source>
        <translation>Plus fréquentes</translation>
    </message>
    <message>
        <source>Most common values</source>
        <translation>Valeurs les plus fréquentes</translation>
    </message>
    <message>
        <source>Profile of the chosen column</source>
        <translation>Profil de la colonne choisie</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vides</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Somme</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Comptage…</translation>
    </message>
</context>
<context>
    <name>sluice::ui::QueryLibrary</name>
    <message>
        <source>Tables and their columns</source>
        <translation>Les tables et leurs colonnes</translation>
    </message>
    <message>
        <source>Saved queries</source>
        <translation>Requêtes enregistrées</translation>
    </message>
    <message>
        <source>Queries that were run</source>
        <translation>Requêtes exécutées</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Double-click a name to insert it.</source>
        <translation>Double-cliquez sur un nom pour l’insérer.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Ctrl+S saves a query.</source>
        <translation>Ctrl+S enregistre une requête.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Requêtes</translation>
    </message>
    <message>
        <source>Double-click to edit.</source>
        <translation>Double-cliquez pour modifier.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Delete a query</source>
        <translation>Supprimer une requête</translation>
    </message>
    <message>
        <source>Delete the saved query &quot;%1&quot;?</source>
        <translation>Supprimer la requête enregistrée «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Save the query</source>
        <translation>Enregistrer la requête</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Son nom&#xa0;:</translation>
    </message>
    <message>
        <source>Replace the saved query &quot;%1&quot;?</source>
        <translation>Remplacer la requête enregistrée «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>sluice::ui::QueuePanel</name>
    <message>
        <source>known</source>
        <translation>déjà chargé</translation>
    </message>
    <message>
        <source>Cancel all</source>
        <translation>Tout annuler</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>File d’attente</translation>
    </message>
    <message>
        <source>Queue: %1 of %2 done</source>
        <translation>File d’attente&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en attente</translation>
    </message>
</context>
<context>
    <name>sluice::ui::Rail</name>
    <message>
        <source>Start</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Chargement</translation>
    </message>
    <message>
        <source>Progress, charts and checks</source>
        <translation>Progression, graphiques et contrôles</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Browse rows beside their raw text</source>
        <translation>Parcourir les lignes à côté de leur texte brut</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Query the database</source>
        <translation>Interroger la base</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Clean, merge, join and publish</source>
        <translation>Nettoyer, fusionner, joindre et publier</translation>
    </message>
    <message>
        <source>Rejects</source>
        <translation>Rejets</translation>
    </message>
    <message>
        <source>Look at broken records, and correct them</source>
        <translation>Examiner et corriger les enregistrements défectueux</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Reopen, compare and remove loads</source>
        <translation>Rouvrir, comparer et supprimer des chargements</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Take uploads, or watch a folder</source>
        <translation>Recevoir des envois ou surveiller un dossier</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transfert</translation>
    </message>
    <message>
        <source>Move a table to a database, a file or an endpoint</source>
        <translation>Transférer une table vers une base, un fichier ou un point de terminaison</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Démo</translation>
    </message>
    <message>
        <source>Sluice beside a whole-document parse</source>
        <translation>Sluice face à une analyse du document entier</translation>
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
        <translation>Texte brut de la ligne choisie</translation>
    </message>
    <message>
        <source>Unpacking up to the row…</source>
        <translation>Décompression jusqu’à la ligne…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>No row is chosen</source>
        <translation>Aucune ligne choisie</translation>
    </message>
    <message>
        <source>Click a cell to see the text that it came from.</source>
        <translation>Cliquez sur une cellule pour voir le texte dont elle provient.</translation>
    </message>
    <message>
        <source>Reading the source…</source>
        <translation>Lecture de la source…</translation>
    </message>
    <message>
        <source>Packed data can be read only from its start.</source>
        <translation>Des données compressées ne se lisent que depuis le début.</translation>
    </message>
    <message>
        <source>, its start</source>
        <translation>, début seulement</translation>
    </message>
    <message>
        <source>The raw text cannot be shown</source>
        <translation>Impossible d’afficher le texte brut</translation>
    </message>
    <message>
        <source>The source has moved or changed</source>
        <translation>La source a été déplacée ou modifiée</translation>
    </message>
    <message>
        <source>Find it…</source>
        <translation>Localiser…</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>Où se trouve %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RecipeEditors</name>
    <message>
        <source>The recipe, as YAML</source>
        <translation>La recette, en YAML</translation>
    </message>
    <message>
        <source>SQL of the Gold step</source>
        <translation>SQL de l’étape Gold</translation>
    </message>
    <message>
        <source>Parameters, not saved: name=value name=value</source>
        <translation>Paramètres, non enregistrés&#xa0;: nom=valeur nom=valeur</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>SQL of %1</source>
        <translation>SQL de %1</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RecipePage</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>A recipe cleans, merges and joins what you load</source>
        <translation>Une recette nettoie, fusionne et joint ce que vous chargez</translation>
    </message>
    <message>
        <source>Load a file first, open a recipe, or add a source to a new one.</source>
        <translation>Chargez d’abord un fichier, ouvrez une recette, ou ajoutez une source à une nouvelle recette.</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>Essai en cours…</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>&amp;Rules for this column…</source>
        <translation>&amp;Règles de la colonne…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Enreg&amp;istrer</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouvelle</translation>
    </message>
    <message>
        <source>A &amp;source…</source>
        <translation>Une &amp;source…</translation>
    </message>
    <message>
        <source>Add a source</source>
        <translation>Ajouter une source</translation>
    </message>
    <message>
        <source>A &amp;computed column…</source>
        <translation>Une &amp;colonne calculée…</translation>
    </message>
    <message>
        <source>Add a column to %1</source>
        <translation>Ajouter une colonne à %1</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>A &amp;Gold step…</source>
        <translation>Une étape &amp;Gold…</translation>
    </message>
    <message>
        <source>An &amp;output of this table…</source>
        <translation>Une sor&amp;tie de cette table…</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Ouvrir une recette</translation>
    </message>
    <message>
        <source>Recipes (*.yaml *.yml)</source>
        <translation>Recettes (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>This recipe is running. Wait for it, or cancel it.</source>
        <translation>Cette recette est en cours d’exécution. Attendez la fin, ou annulez-la.</translation>
    </message>
    <message>
        <source>Leave this recipe?</source>
        <translation>Quitter cette recette&#xa0;?</translation>
    </message>
    <message>
        <source>The recipe has changes that are not saved.</source>
        <translation>La recette a des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Abandonner les modifications</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Continuer à travailler</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Enregistrer la recette</translation>
    </message>
    <message>
        <source>Recipes (*.yaml)</source>
        <translation>Recettes (*.yaml)</translation>
    </message>
    <message>
        <source>Add a Gold step</source>
        <translation>Ajouter une étape Gold</translation>
    </message>
    <message>
        <source>The name of its table</source>
        <translation>Nom de sa table</translation>
    </message>
    <message>
        <source>Write %1 to</source>
        <translation>Écrire %1 dans</translation>
    </message>
    <message>
        <source>CSV in plain UTF-8 (*.csv)</source>
        <translation>CSV en UTF-8 simple (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Classeur Excel (*.xlsx)</translation>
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
        <translation>Les règles s’appliquent aux colonnes de Silver. Choisissez l’une de ses tables.</translation>
    </message>
    <message>
        <source>Its rows show once the recipe is mended.</source>
        <translation>Ses lignes s’afficheront une fois la recette corrigée.</translation>
    </message>
    <message>
        <source>Run the recipe to load its sources.</source>
        <translation>Exécutez la recette pour charger ses sources.</translation>
    </message>
    <message>
        <source>Cancelled. Run it again to go on.</source>
        <translation>Annulé. Relancez la recette pour continuer.</translation>
    </message>
    <message>
        <source>Done in %1.</source>
        <translation>Terminé en %1.</translation>
    </message>
    <message>
        <source>Rejected records: %1. Quarantined rows: %2.</source>
        <translation>Enregistrements rejetés&#xa0;: %1. Lignes en quarantaine&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>New, and not saved</source>
        <translation>Nouvelle, non enregistrée</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, modifiée</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Annu&amp;ler</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Exécuter</translation>
    </message>
    <message>
        <source>Rules for %1…</source>
        <translation>Règles de %1…</translation>
    </message>
    <message>
        <source>A recipe is running. Its tables and outputs will stay as they were.</source>
        <translation>Une recette est en cours d’exécution. Ses tables et ses sorties resteront inchangées.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RejectsPage</name>
    <message>
        <source>&amp;Export all…</source>
        <translation>&amp;Tout exporter…</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Motifs</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvert</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Rejects with the chosen reason</source>
        <translation>Rejets pour le motif choisi</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Show &amp;more</source>
        <translation>Afficher &amp;plus</translation>
    </message>
    <message>
        <source>There are no rejects</source>
        <translation>Aucun rejet</translation>
    </message>
    <message>
        <source>A broken record never stops a load. It is kept here with its reason, for you to correct.</source>
        <translation>Un enregistrement défectueux n’arrête jamais un chargement. Il est conservé ici avec son motif, pour que vous le corrigiez.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Chargement</translation>
    </message>
    <message>
        <source>To correct many at once in a text editor</source>
        <translation>Pour en corriger plusieurs à la fois dans un éditeur de texte</translation>
    </message>
    <message>
        <source>Rejects</source>
        <translation>Rejets</translation>
    </message>
    <message>
        <source>The correction is in the tables.</source>
        <translation>La correction est dans les tables.</translation>
    </message>
    <message>
        <source>Records that could not be read</source>
        <translation>Enregistrements qui n’ont pas pu être lus</translation>
    </message>
    <message>
        <source>%1 rejected, %2 still open</source>
        <translation>Rejets&#xa0;: %1, encore ouverts&#xa0;: %2</translation>
    </message>
    <message>
        <source>✓ Corrected</source>
        <translation>✓ Corrigé</translation>
    </message>
    <message>
        <source>Export the open rejects</source>
        <translation>Exporter les rejets ouverts</translation>
    </message>
    <message>
        <source>XML (*.xml)</source>
        <translation>XML (*.xml)</translation>
    </message>
    <message>
        <source>Exported to %1: %2. Correct them in a text editor, then drop that file on this window.</source>
        <translation>Rejets exportés dans %1&#xa0;: %2. Corrigez-les dans un éditeur de texte, puis déposez ce fichier sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Rejects are being exported.</source>
        <translation>Des rejets sont en cours d’export.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ResultTabs</name>
    <message>
        <source>Counts against the database</source>
        <translation>Décomptes comparés à la base</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Déclaré</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Compté</translation>
    </message>
    <message>
        <source>Checks against the JSON Schema</source>
        <translation>Contrôles selon le schéma JSON</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propriété</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>The report as JSON</source>
        <translation>Le rapport en JSON</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>The figures against rows counted in the database</source>
        <translation>Les chiffres comparés aux lignes comptées dans la base</translation>
    </message>
    <message>
        <source>The report against its JSON Schema</source>
        <translation>Conformité du rapport à son schéma JSON</translation>
    </message>
    <message>
        <source>The rows that this load gave each table. Double-click one to browse it.</source>
        <translation>Les lignes que ce chargement a ajoutées à chaque table. Double-cliquez sur une table pour la parcourir.</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>&amp;Input size for scale</source>
        <translation>Texte &amp;lu</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tables (%1)</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Notes (%1)</translation>
    </message>
    <message>
        <source>Checks (%1 failed)</source>
        <translation>Contrôles (%1 en échec)</translation>
    </message>
    <message>
        <source>Checks (%1 passed)</source>
        <translation>Contrôles (%1 OK)</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RowGrid</name>
    <message>
        <source>Position in the rows</source>
        <translation>Position dans les lignes</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Tout sélecti&amp;onner</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Copy with &amp;headings</source>
        <translation>Copier avec les e&amp;n-têtes</translation>
    </message>
    <message>
        <source>That is too much for the clipboard. Export it instead.</source>
        <translation>C’est trop pour le presse-papiers. Faites plutôt un export.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RowModel</name>
    <message>
        <source>Text because of: %1</source>
        <translation>Texte à cause de&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RuleDialog</name>
    <message>
        <source>Part of the &amp;key: the last row wins</source>
        <translation>Dans la &amp;clé&#xa0;: la dernière ligne l’emporte</translation>
    </message>
    <message>
        <source>Rules for %1</source>
        <translation>Règles de %1</translation>
    </message>
    <message>
        <source>As its values give it</source>
        <translation>Selon ses valeurs</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Nettoyer</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Calculer</translation>
    </message>
    <message>
        <source>SQL, such as: price * quantity</source>
        <translation>SQL, par ex.&#xa0;: price * quantity</translation>
    </message>
    <message>
        <source>Rename to</source>
        <translation>Renommer en</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Such as DD.MM.YYYY or 1.234,50</source>
        <translation>Par ex. DD.MM.YYYY ou 1.234,50</translation>
    </message>
    <message>
        <source>If that fails</source>
        <translation>En cas d’échec</translation>
    </message>
    <message>
        <source>Quarantine the row</source>
        <translation>Ligne en quarantaine</translation>
    </message>
    <message>
        <source>Make it NULL</source>
        <translation>Mettre à NULL</translation>
    </message>
    <message>
        <source>Take the default</source>
        <translation>Valeur par défaut</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>For NULL or absent values</source>
        <translation>Si NULL ou valeur absente</translation>
    </message>
    <message>
        <source>&amp;Trim white space</source>
        <translation>&amp;Rogner les espaces</translation>
    </message>
    <message>
        <source>&amp;Drop the column</source>
        <translation>&amp;Supprimer la colonne</translation>
    </message>
    <message>
        <source>Check and mask</source>
        <translation>Contrôler et masquer</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Parmi</translation>
    </message>
    <message>
        <source>Such as: open, repaid</source>
        <translation>Par ex.&#xa0;: open, repaid</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Such as: [A-Z]{2}[0-9]+</source>
        <translation>Par ex.&#xa0;: [A-Z]{2}[0-9]+</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>Présent dans</translation>
    </message>
    <message>
        <source>Such as: customers.id</source>
        <translation>Par ex.&#xa0;: customers.id</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Masque</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Redact</source>
        <translation>Caviarder</translation>
    </message>
    <message>
        <source>Keep the last 4</source>
        <translation>Garder les 4 derniers</translation>
    </message>
    <message>
        <source>Keyed hash</source>
        <translation>Hachage à clé</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>&amp;Required</source>
        <translation>&amp;Obligatoire</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Put in the recipe</source>
        <translation>&amp;Ajouter à la recette</translation>
    </message>
    <message>
        <source>Silver would have no such values.</source>
        <translation>Silver n’aurait pas ces valeurs.</translation>
    </message>
    <message>
        <source>Its first values would be: %1</source>
        <translation>Ses premières valeurs seraient&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sluice::ui::RunCharts</name>
    <message>
        <source>Time by stage</source>
        <translation>Temps par étape</translation>
    </message>
    <message>
        <source>summed over all threads</source>
        <translation>cumul de tous les threads</translation>
    </message>
    <message>
        <source>%1 at most, for the whole process</source>
        <translation>%1 au plus, pour tout le processus</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>%1 en moyenne</translation>
    </message>
</context>
<context>
    <name>sluice::ui::ServerPage</name>
    <message>
        <source>splitting</source>
        <translation>découpage</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>déplacement</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>en attente</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>chargement</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>annulé</translation>
    </message>
    <message>
        <source>Take &amp;uploads at POST /dhw, on port</source>
        <translation>Recevoir les &amp;envois sur POST /dhw, port</translation>
    </message>
    <message>
        <source>&amp;Watch the folder</source>
        <translation>&amp;Surveiller le dossier</translation>
    </message>
    <message>
        <source>Sta&amp;ged: unpack each file, and split it into a file per record on its way. Slower, with the same tables.</source>
        <translation>Par é&amp;tapes&#xa0;: extraire chaque fichier et le découper en un fichier par enregistrement. Plus lent, mêmes tables.</translation>
    </message>
    <message>
        <source>After each load, run the &amp;recipe</source>
        <translation>Après chaque chargement, exécuter la &amp;recette</translation>
    </message>
    <message>
        <source>Its own sources are left out</source>
        <translation>Ses propres sources sont exclues</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Arrivées</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Enreg.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>The server is off</source>
        <translation>Le serveur est arrêté</translation>
    </message>
    <message>
        <source>Start it, and other programs can post a ZIP, or put files in a folder.
Each is loaded once, and then kept in a folder beside the database.</source>
        <translation>Démarrez-le&#xa0;: d’autres programmes pourront envoyer un ZIP ou déposer des fichiers dans un dossier.
Chacun est chargé une seule fois, puis conservé dans un dossier à côté de la base.</translation>
    </message>
    <message>
        <source>S&amp;plit a file…</source>
        <translation>Déco&amp;uper un fichier…</translation>
    </message>
    <message>
        <source>Write each record of an XML file as a file of its own</source>
        <translation>Écrire chaque enregistrement d’un fichier XML dans un fichier à part</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Splitting…</source>
        <translation>Découpage…</translation>
    </message>
    <message>
        <source>Choose a configuration</source>
        <translation>Choisir une configuration</translation>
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
        <translation>Dossier à surveiller</translation>
    </message>
    <message>
        <source>Its files are moved out of it once they are loaded</source>
        <translation>Ses fichiers en sont retirés une fois chargés</translation>
    </message>
    <message>
        <source>Much slower, and the tables are the same</source>
        <translation>Bien plus lent, pour les mêmes tables</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Surveiller un dossier</translation>
    </message>
    <message>
        <source>The recipe to run</source>
        <translation>Recette à exécuter</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Ouvrir une recette</translation>
    </message>
    <message>
        <source>Recipes (*.yaml *.yml)</source>
        <translation>Recettes (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Split a file</source>
        <translation>Découper un fichier</translation>
    </message>
    <message>
        <source>The folder for the chunks</source>
        <translation>Dossier des fragments</translation>
    </message>
    <message>
        <source>A command that uploads a file</source>
        <translation>Une commande qui envoie un fichier</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Open the &amp;API console</source>
        <translation>Ouvrir la console &amp;API</translation>
    </message>
    <message>
        <source>Use a &amp;configuration file…</source>
        <translation>Fichier de confi&amp;guration…</translation>
    </message>
    <message>
        <source>Do not use the &amp;configuration file</source>
        <translation>Ignorer le fichier de confi&amp;guration</translation>
    </message>
    <message>
        <source>&amp;Stop the server</source>
        <translation>Arrêter le ser&amp;veur</translation>
    </message>
    <message>
        <source>&amp;Start the server</source>
        <translation>&amp;Démarrer le serveur</translation>
    </message>
    <message>
        <source>Takes files over HTTP, or from a folder</source>
        <translation>Reçoit des fichiers par HTTP ou depuis un dossier</translation>
    </message>
    <message>
        <source>With the settings of %1</source>
        <translation>Avec les réglages de %1</translation>
    </message>
    <message>
        <source>Listening on %1</source>
        <translation>À l’écoute sur %1</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>Surveillance de %1</translation>
    </message>
    <message>
        <source>Loading into %1</source>
        <translation>Chargement dans %1</translation>
    </message>
    <message>
        <source>Choose a folder to watch, or take only uploads.</source>
        <translation>Choisissez un dossier à surveiller, ou ne recevez que des envois.</translation>
    </message>
    <message>
        <source>Nothing has arrived yet</source>
        <translation>Rien n’est encore arrivé</translation>
    </message>
    <message>
        <source>Copy the line above into a terminal, with the name of your file.</source>
        <translation>Copiez la ligne ci-dessus dans un terminal, avec le nom de votre fichier.</translation>
    </message>
    <message>
        <source>Put a file in the watched folder.</source>
        <translation>Déposez un fichier dans le dossier surveillé.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Surveillés</translation>
    </message>
    <message>
        <source>Uploads</source>
        <translation>Envois</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>Extraits</translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation>Fragments</translation>
    </message>
    <message>
        <source>Processed</source>
        <translation>Traités</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>A split is under way, and will leave no files.</source>
        <translation>Un découpage est en cours, et ne laissera aucun fichier.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::SettleBar</name>
    <message>
        <source>Take that back</source>
        <translation>Annuler ce choix</translation>
    </message>
    <message>
        <source>%1 is read as you said.</source>
        <translation>%1 se lit comme vous l’avez indiqué.</translation>
    </message>
    <message>
        <source>%1 is read as: %2.</source>
        <translation>%1 se lit ainsi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 stays text. %2</source>
        <translation>%1 reste en texte. %2</translation>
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
        <translation>Autoriser les &amp;modifications</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>There is no database to query yet</source>
        <translation>Aucune base à interroger pour l’instant</translation>
    </message>
    <message>
        <source>Load a file, or drop a SQLite database on the window.</source>
        <translation>Chargez un fichier, ou déposez une base SQLite sur la fenêtre.</translation>
    </message>
    <message>
        <source>Type SQL, and press Ctrl+Enter to run it, or only the part that is selected.</source>
        <translation>Saisissez du SQL, puis appuyez sur Ctrl+Entrée pour exécuter le tout, ou seulement la sélection.</translation>
    </message>
    <message>
        <source>For tables, views and indexes of your own. Those that Sluice keeps stay as they are.</source>
        <translation>Pour vos propres tables, vues et index. Ceux que gère Sluice restent inchangés.</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>Enregi&amp;strer…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Exécuter</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Entrée</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Exécution…</translation>
    </message>
    <message>
        <source>SQLite&apos;s dialect. Sums of money are exact here.</source>
        <translation>Dialecte SQLite. Les sommes de montants sont exactes ici.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Run a query to see its rows here.</source>
        <translation>Exécutez une requête pour voir ses lignes ici.</translation>
    </message>
    <message>
        <source>Done. Rows changed: %1.</source>
        <translation>Terminé. Lignes modifiées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The query gives no rows.</source>
        <translation>La requête ne renvoie aucune ligne.</translation>
    </message>
    <message>
        <source>The first %1 rows; Export gives them all</source>
        <translation>Les %1 premières lignes&#xa0;; «&#xa0;Exporter&#xa0;» les donne toutes</translation>
    </message>
    <message>
        <source>A query is running.</source>
        <translation>Une requête est en cours.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>&amp;Ouvrir des fichiers…</translation>
    </message>
    <message>
        <source>Open a fo&amp;lder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>&amp;Try it with sample data</source>
        <translation>Essayer avec un e&amp;xemple</translation>
    </message>
    <message>
        <source>Drop a ZIP of XML, CSV or JSON here</source>
        <translation>Déposez ici un ZIP de XML, CSV ou JSON</translation>
    </message>
    <message>
        <source>However large it is, it becomes typed, related tables.
You see them before anything is written.</source>
        <translation>Quelle que soit sa taille, il devient des tables typées et reliées.
Vous les voyez avant toute écriture.</translation>
    </message>
    <message>
        <source>Also plain files, gzip, tar, 7z, bzip2, xz and zstd. Several files make a queue.</source>
        <translation>Aussi&#xa0;: fichiers simples, gzip, tar, 7z, bzip2, xz et zstd. Plusieurs fichiers forment une file d’attente.</translation>
    </message>
    <message>
        <source>Writing the sample…</source>
        <translation>Écriture de l’exemple…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Data, archives and databases (*.xml *.csv *.tsv *.txt *.json *.jsonl *.ndjson *.zip *.gz *.tgz *.tar *.7z *.bz2 *.xz *.zst *.osm *.gpx *.sqlite *.db);;All files (*)</source>
        <translation>Données, archives et bases (*.xml *.csv *.tsv *.txt *.json *.jsonl *.ndjson *.zip *.gz *.tgz *.tar *.7z *.bz2 *.xz *.zst *.osm *.gpx *.sqlite *.db);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ouvrir un dossier</translation>
    </message>
</context>
<context>
    <name>sluice::ui::StructureTree</name>
    <message>
        <source>Make record</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Structure of the document</source>
        <translation>Structure du document</translation>
    </message>
    <message>
        <source>Space leaves a path out. Enter makes it the record.</source>
        <translation>Espace exclut un chemin. Entrée en fait l’enregistrement.</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Vus</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Exclu</translation>
    </message>
    <message>
        <source>● Record</source>
        <translation>● Enreg.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::TableBrowser</name>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>&amp;Filter this column</source>
        <translation>&amp;Filtrer cette colonne</translation>
    </message>
    <message>
        <source>Show only this &amp;value</source>
        <translation>N’afficher que cette &amp;valeur</translation>
    </message>
    <message>
        <source>&amp;Sort by this column</source>
        <translation>&amp;Trier par cette colonne</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>Tri…</translation>
    </message>
    <message>
        <source>Sorting by %1…</source>
        <translation>Tri par %1…</translation>
    </message>
    <message>
        <source>Correct the filter to see rows.</source>
        <translation>Corrigez le filtre pour voir des lignes.</translation>
    </message>
    <message>
        <source>Stopped. Change a filter or the sort to search again.</source>
        <translation>Recherche arrêtée. Modifiez un filtre ou le tri pour la relancer.</translation>
    </message>
    <message>
        <source>This table has no rows.</source>
        <translation>Cette table n’a aucune ligne.</translation>
    </message>
    <message>
        <source>No row passes the filters. Clear one to see more.</source>
        <translation>Aucune ligne ne correspond aux filtres. Effacez-en un pour en voir davantage.</translation>
    </message>
    <message numerus="yes">
        <source>%1 row(s) so far</source>
        <translation>
            <numerusform>%1 ligne jusqu’ici</numerusform>
            <numerusform>%1 lignes jusqu’ici</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for rows</source>
        <translation>Recherche de lignes</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Aucune ligne</translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %1 row(s)</source>
        <translation>
            <numerusform>Arrêt après %1 ligne</numerusform>
            <numerusform>Arrêt après %1 lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 row(s)</source>
        <translation>
            <numerusform>%1 sur %2 ligne</numerusform>
            <numerusform>%1 sur %2 lignes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sluice::ui::TableChart</name>
    <message>
        <source>A chart needs rows with a column of numbers.</source>
        <translation>Un graphique exige des lignes avec une colonne de nombres.</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barres</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>Type de graphique</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>of</source>
        <translation>de</translation>
    </message>
    <message>
        <source>by</source>
        <translation>par</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>sluice::ui::TableTree</name>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>The records at %1</source>
        <translation>Les enregistrements sous %1</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clé</translation>
    </message>
    <message>
        <source>%1, %2 empty</source>
        <translation>%1, %2 de vides</translation>
    </message>
</context>
<context>
    <name>sluice::ui::TablesPage</name>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>&amp;Silver: typed</source>
        <translation>&amp;Silver&#xa0;: typé</translation>
    </message>
    <message>
        <source>&amp;Bronze: as written</source>
        <translation>&amp;Bronze&#xa0;: tel quel</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← Retour</translation>
    </message>
    <message>
        <source>&amp;Clear the filters</source>
        <translation>Effacer les fi&amp;ltres</translation>
    </message>
    <message>
        <source>This database has no tables yet</source>
        <translation>Cette base n’a pas encore de table</translation>
    </message>
    <message>
        <source>Load a file, or drop a database that Sluice has made on the window.</source>
        <translation>Chargez un fichier, ou déposez sur la fenêtre une base créée par Sluice.</translation>
    </message>
    <message>
        <source>Raw te&amp;xt</source>
        <translation>Te&amp;xte brut</translation>
    </message>
    <message>
        <source>Column &amp;profile</source>
        <translation>&amp;Profil de colonne</translation>
    </message>
    <message>
        <source>&amp;Go to a row</source>
        <translation>&amp;Atteindre une ligne</translation>
    </message>
    <message>
        <source>&amp;Rules for this column…</source>
        <translation>&amp;Règles de la colonne…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Go to row</source>
        <translation>N° de ligne</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Rows beside their raw text</source>
        <translation>Les lignes à côté de leur texte brut</translation>
    </message>
    <message>
        <source>Show this row&apos;s parent in %1 (Alt+Up)</source>
        <translation>Afficher le parent de cette ligne dans %1 (Alt+Haut)</translation>
    </message>
    <message>
        <source>Show this row&apos;s children in %1</source>
        <translation>Afficher les enfants de cette ligne dans %1</translation>
    </message>
    <message>
        <source>more</source>
        <translation>autres</translation>
    </message>
    <message>
        <source>Show this row&apos;s children in another table</source>
        <translation>Afficher les enfants de cette ligne dans une autre table</translation>
    </message>
    <message>
        <source>Type the number of a row, from 1 to %1.</source>
        <translation>Saisissez un numéro de ligne, de 1 à %1.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::TextOptionsRow</name>
    <message>
        <source>UTF-8, or by its byte order mark</source>
        <translation>UTF-8, ou selon le BOM</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europe occidentale</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamien</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thaï</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Old Mac</source>
        <translation>Ancien Mac</translation>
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
        <translation>Détection auto</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barre verticale</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Encodage</translation>
    </message>
    <message>
        <source>Sep&amp;arator</source>
        <translation>&amp;Séparateur</translation>
    </message>
    <message>
        <source>&amp;Header</source>
        <translation>En-&amp;tête</translation>
    </message>
</context>
<context>
    <name>sluice::ui::TransferPage</name>
    <message>
        <source>A table or view, or a SELECT</source>
        <translation>Une table, une vue ou un SELECT</translation>
    </message>
    <message>
        <source>All. Or SQL, such as: id, price * 2 AS twice</source>
        <translation>Toutes. Ou du SQL&#xa0;: id, price * 2 AS twice</translation>
    </message>
    <message>
        <source>All. Or SQL, such as: price &gt; 10</source>
        <translation>Toutes. Ou du SQL&#xa0;: price &gt; 10</translation>
    </message>
    <message>
        <source>The primary key</source>
        <translation>La clé primaire</translation>
    </message>
    <message>
        <source>None. With one, later runs send only what is new</source>
        <translation>Aucun. Sert à n’envoyer ensuite que les nouveautés</translation>
    </message>
    <message>
        <source>A database, a file such as out.csv, or https://…</source>
        <translation>Base, out.csv ou https://…</translation>
    </message>
    <message>
        <source>Named like the source&apos;s. Created if need be</source>
        <translation>Même nom qu’à la source. Créée au besoin</translation>
    </message>
    <message>
        <source>None. Or such as: title=name, price=amount</source>
        <translation>Aucun. Ou par ex.&#xa0;: title=name, price=amount</translation>
    </message>
    <message>
        <source>None. It is not saved</source>
        <translation>Aucun. Il n’est pas enregistré</translation>
    </message>
    <message>
        <source>Send &amp;all rows, whatever was sent before</source>
        <translation>&amp;Envoyer toutes les lignes, même déjà envoyées</translation>
    </message>
    <message>
        <source>&amp;Transfer</source>
        <translation>&amp;Transférer</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transfert</translation>
    </message>
    <message>
        <source>From SQLite, PostgreSQL or ODBC to a database, a file or an HTTP endpoint, block by block</source>
        <translation>De SQLite, PostgreSQL ou ODBC vers une base, un fichier ou un point de terminaison HTTP, bloc par bloc</translation>
    </message>
    <message>
        <source>Cancelled. Start it again to go on.</source>
        <translation>Annulé. Relancez le transfert pour continuer.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>PostgreSQL…</source>
        <translation>PostgreSQL…</translation>
    </message>
    <message>
        <source>A SQLite file, a postgresql:// address, or odbc: and a DSN or connection string</source>
        <translation>Un fichier SQLite, une adresse postgresql://, ou odbc: suivi d’un DSN ou d’une chaîne de connexion</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>Repère</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Destination</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>New names</source>
        <translation>Nouveaux noms</translation>
    </message>
    <message>
        <source>Bearer token</source>
        <translation>Jeton Bearer</translation>
    </message>
    <message>
        <source>Requests in</source>
        <translation>Requêtes en</translation>
    </message>
    <message>
        <source>Memory for rows</source>
        <translation>Mémoire des lignes</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Say where the rows go.</source>
        <translation>Indiquez la destination des lignes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>The memory is a size such as 50MB.</source>
        <translation>La mémoire est une taille telle que 50MB.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Remplacer le fichier&#xa0;?</translation>
    </message>
    <message>
        <source>%1 exists.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Transferred</source>
        <translation>Transférées</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Refusées</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Lignes par seconde</translation>
    </message>
    <message>
        <source>Memory of the window</source>
        <translation>Mémoire de la fenêtre</translation>
    </message>
    <message>
        <source>A transfer is under way. Starting it again goes on from its last block.</source>
        <translation>Un transfert est en cours. Le relancer le reprendra à son dernier bloc.</translation>
    </message>
</context>
<context>
    <name>sluice::ui::Workbench</name>
    <message>
        <source>There is no keychain to keep the password in, so it is known only until the window closes. ~/.pgpass can keep it.</source>
        <translation>Faute de trousseau, le mot de passe n’est retenu que jusqu’à la fermeture de la fenêtre. ~/.pgpass peut le conserver.</translation>
    </message>
</context>
</TS>
