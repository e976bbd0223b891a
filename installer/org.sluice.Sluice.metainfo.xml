<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sluice.Sluice</id>
  <name>Sluice</name>
  <summary>Turn files that are too big to open into tables</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND Apache-2.0 AND GPL-3.0-only</project_license>
  <description>
    <p>
      Drop a ZIP of XML, CSV or JSON on the window. Seconds later it is typed, related tables in SQLite or PostgreSQL, with
      every record accounted for, and each row can be checked against its raw text.
    </p>
    <p>Recipes clean, merge and join the tables, and publish the results.</p>
  </description>
  <launchable type="desktop-id">org.sluice.Sluice.desktop</launchable>
  <provides>
    <binary>sluice</binary>
    <binary>sluice-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
