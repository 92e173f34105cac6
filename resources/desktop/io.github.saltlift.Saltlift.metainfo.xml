<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.saltlift.Saltlift</id>
  <name>Saltlift</name>
  <summary>Upgrade and repair a Salt fleet</summary>
  <summary xml:lang="de">Eine Salt-Flotte aktualisieren und reparieren</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      Saltlift upgrades Salt inside a maintenance window: masters first, then minions in waves. It watches each host
      and proves that its agent answers on the new version. It also finds hosts that an earlier upgrade left
      broken, and repairs them.
    </p>
    <p xml:lang="de">
      Saltlift aktualisiert Salt innerhalb eines Wartungsfensters: zuerst die Master, dann die Minions in Wellen. Es
      beobachtet jeden Host und weist nach, dass sein Agent mit der neuen Version antwortet. Außerdem findet
      und repariert es Hosts, die ein früheres Upgrade defekt hinterlassen hat.
    </p>
  </description>
  <launchable type="desktop-id">io.github.saltlift.Saltlift.desktop</launchable>
  <url type="homepage">https://example.org/saltlift</url>
  <provides>
    <binary>saltlift</binary>
    <binary>saltlift-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
