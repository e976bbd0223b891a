<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>sluice</name>
    <message numerus="yes">
        <source>%1 row(s)</source>
        <translation>
            <numerusform>%1 row</numerusform>
            <numerusform>%1 rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 record(s)</source>
        <translation>
            <numerusform>%1 record</numerusform>
            <numerusform>%1 records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all %1 row(s)</source>
        <translation>
            <numerusform>In the %1 row</numerusform>
            <numerusform>In all %1 rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, there are %2 different value(s).</source>
        <translation>
            <numerusform>%1, there is just %2 value.</numerusform>
            <numerusform>%1, there are %2 different values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loaded %1 record(s) into %2 in %3.</source>
        <translation>
            <numerusform>Loaded %1 record into %2 in %3.</numerusform>
            <numerusform>Loaded %1 records into %2 in %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the first %2 hold %3 record(s). Types may widen, and columns and tables may be added.</source>
        <translation>
            <numerusform>%1: the first %2 hold %3 record. Types may widen, and columns and tables may be added.</numerusform>
            <numerusform>%1: the first %2 hold %3 records. Types may widen, and columns and tables may be added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2, %3 record(s).</source>
        <translation>
            <numerusform>%1: %2, %3 record.</numerusform>
            <numerusform>%1: %2, %3 records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 record(s) kept. Run the same command again to resume.</source>
        <translation>
            <numerusform>%1 record is kept. Run the same command again to resume.</numerusform>
            <numerusform>%1 records are kept. Run the same command again to resume.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sluice::ui::HistoryPage</name>
    <message numerus="yes">
        <source>Remove load %1, with its %2 record(s) and any corrections?
The source file is not touched.</source>
        <translation>
            <numerusform>Remove load %1, with its %2 record and any corrections?
The source file is not touched.</numerusform>
            <numerusform>Remove load %1, with its %2 records and any corrections?
The source file is not touched.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sluice::ui::LoadPage</name>
    <message numerus="yes">
        <source>%1 record(s) kept, out of sight until the load finishes. Resume goes on from there.</source>
        <translation>
            <numerusform>%1 record is kept, out of sight until the load finishes. Resume goes on from there.</numerusform>
            <numerusform>%1 records are kept, out of sight until the load finishes. Resume goes on from there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sluice::ui::PreviewPage</name>
    <message numerus="yes">
        <source>An earlier load of this file stopped after %1 record(s). Resume goes on from there.</source>
        <translation>
            <numerusform>An earlier load of this file stopped after %1 record. Resume goes on from there.</numerusform>
            <numerusform>An earlier load of this file stopped after %1 records. Resume goes on from there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sluice::ui::TableBrowser</name>
    <message numerus="yes">
        <source>%1 row(s) so far</source>
        <translation>
            <numerusform>%1 row so far</numerusform>
            <numerusform>%1 rows so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %1 row(s)</source>
        <translation>
            <numerusform>Stopped after %1 row</numerusform>
            <numerusform>Stopped after %1 rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 row(s)</source>
        <translation>
            <numerusform>%1 of %2 row</numerusform>
            <numerusform>%1 of %2 rows</numerusform>
        </translation>
    </message>
</context>
</TS>
