<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated; no native speaker has reviewed it. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Address</name>
    <message>
        <source>the %1 &quot;%2&quot; %3</source>
        <translation>%1 „%2“ %3</translation>
    </message>
    <message>
        <source>is longer than %1 characters</source>
        <translation>ist länger als %1 Zeichen</translation>
    </message>
    <message>
        <source>has a word that begins with a dash, like an option</source>
        <translation>enthält ein Wort, das wie eine Option mit einem Strich beginnt</translation>
    </message>
    <message>
        <source>cannot contain a space</source>
        <translation>darf kein Leerzeichen enthalten</translation>
    </message>
    <message>
        <source>cannot contain emoji or other rare symbols</source>
        <translation>darf keine Emojis oder andere seltene Zeichen enthalten</translation>
    </message>
    <message>
        <source>cannot contain &quot;%1&quot;</source>
        <translation>darf „%1“ nicht enthalten</translation>
    </message>
    <message>
        <source>cannot contain the character U+%1</source>
        <translation>darf das Zeichen U+%1 nicht enthalten</translation>
    </message>
    <message>
        <source>is not an IPv6 address</source>
        <translation>ist keine IPv6-Adresse</translation>
    </message>
    <message>
        <source>is not an IPv4 address: four numbers up to 255, without leading zeros</source>
        <translation>ist keine IPv4-Adresse: vier Zahlen bis 255, ohne führende Nullen</translation>
    </message>
    <message>
        <source>is not a host name</source>
        <translation>ist kein Hostname</translation>
    </message>
    <message>
        <source>jump host</source>
        <translation>Jump-Host</translation>
    </message>
    <message>
        <source>has more than %1 hops</source>
        <translation>hat mehr als %1 Zwischenstationen</translation>
    </message>
    <message>
        <source>in the jump host, %1</source>
        <translation>beim Jump-Host: %1</translation>
    </message>
    <message>
        <source>there is no user before the @</source>
        <translation>vor dem @ steht kein Benutzer</translation>
    </message>
    <message>
        <source>an address cannot carry a password; write user@host:port</source>
        <translation>eine Adresse darf kein Passwort enthalten; schreiben Sie benutzer@host:port</translation>
    </message>
    <message>
        <source>address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>should look like [2001:db8::1]:22</source>
        <translation>muss aussehen wie [2001:db8::1]:22</translation>
    </message>
    <message>
        <source>the address is empty</source>
        <translation>die Adresse ist leer</translation>
    </message>
    <message>
        <source>port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>is not a number from 1 to 65535</source>
        <translation>ist keine Zahl von 1 bis 65535</translation>
    </message>
    <message>
        <source>the host has no name</source>
        <translation>der Host hat keinen Namen</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>begins or ends with a space</source>
        <translation>beginnt oder endet mit einem Leerzeichen</translation>
    </message>
    <message>
        <source>user</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>key file</source>
        <translation>Schlüsseldatei</translation>
    </message>
    <message>
        <source>is not a usable path</source>
        <translation>ist kein verwendbarer Pfad</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>is not a usable name</source>
        <translation>ist kein verwendbarer Name</translation>
    </message>
</context>
<context>
    <name>Inventory</name>
    <message>
        <source>there are more groups than the limit of %L1</source>
        <translation>es gibt mehr als die erlaubten %L1 Gruppen</translation>
    </message>
    <message>
        <source>the group &quot;all&quot; cannot be a child</source>
        <translation>die Gruppe „all“ kann keine Untergruppe sein</translation>
    </message>
    <message>
        <source>there are more variables than the limit of %L1</source>
        <translation>es gibt mehr als die erlaubten %L1 Variablen</translation>
    </message>
    <message>
        <source>as in Ansible, this port is ignored: %1 first appears on line %2</source>
        <translation>wie in Ansible wird dieser Port ignoriert: %1 steht zuerst in Zeile %2</translation>
    </message>
    <message>
        <source>%1 has two addresses: %2 here and %3 on line %4; as in Ansible, this one counts</source>
        <translation>%1 hat zwei Adressen: hier %2 und %3 in Zeile %4; wie in Ansible gilt diese hier</translation>
    </message>
    <message>
        <source>the group %1 ends up inside itself</source>
        <translation>die Gruppe %1 enthält am Ende sich selbst</translation>
    </message>
    <message>
        <source>the nesting is deeper than the limit of %1</source>
        <translation>die Verschachtelung ist tiefer als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %L1 characters</source>
        <translation>die Zeile ist länger als die erlaubten %L1 Zeichen</translation>
    </message>
    <message>
        <source>a section should look like [web], [web:vars] or [web:children], with no spaces</source>
        <translation>ein Abschnitt muss aussehen wie [web], [web:vars] oder [web:children], ohne Leerzeichen</translation>
    </message>
    <message>
        <source>the section&apos;s type is %1, but can only be vars or children</source>
        <translation>der Typ des Abschnitts ist %1, erlaubt sind aber nur vars und children</translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation>ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>a variable belongs after a host, or in a section such as [all:vars]</source>
        <translation>eine Variable gehört hinter einen Host oder in einen Abschnitt wie [all:vars]</translation>
    </message>
    <message>
        <source>word %1 should be name=value; quote a value that has spaces</source>
        <translation>Wort %1 muss die Form name=wert haben; setzen Sie Werte mit Leerzeichen in Anführungszeichen</translation>
    </message>
    <message>
        <source>a line in a vars section should be name=value</source>
        <translation>eine Zeile in einem vars-Abschnitt muss die Form name=wert haben</translation>
    </message>
    <message>
        <source>a line in a children section should be the name of one group</source>
        <translation>eine Zeile in einem children-Abschnitt muss der Name einer einzigen Gruppe sein</translation>
    </message>
    <message>
        <source>a list of names is expected here</source>
        <translation>hier wird eine Liste von Namen erwartet</translation>
    </message>
    <message>
        <source>the group %1 should have hosts, children or vars under it</source>
        <translation>unter der Gruppe %1 müssen hosts, children oder vars stehen</translation>
    </message>
    <message>
        <source>this is read as %1, though Ansible knows it only in lower case</source>
        <translation>dies wird als %1 gelesen, obwohl Ansible es nur kleingeschrieben kennt</translation>
    </message>
    <message>
        <source>%1 is encrypted with Ansible Vault, which Saltlift does not open</source>
        <translation>%1 ist mit Ansible Vault verschlüsselt, das Saltlift nicht öffnet</translation>
    </message>
    <message>
        <source>%1 must be a single value</source>
        <translation>%1 muss ein einzelner Wert sein</translation>
    </message>
    <message>
        <source>%1 is a template that only Ansible can fill in</source>
        <translation>%1 ist eine Vorlage, die nur Ansible ausfüllen kann</translation>
    </message>
    <message>
        <source>%1 is a template with a variable that is not set, or is in a vault</source>
        <translation>%1 ist eine Vorlage mit einer Variablen, die nicht gesetzt ist oder in einem Vault liegt</translation>
    </message>
    <message>
        <source>%1 is too long</source>
        <translation>%1 ist zu lang</translation>
    </message>
    <message>
        <source>%1; it is asked for when needed</source>
        <translation>%1; bei Bedarf wird danach gefragt</translation>
    </message>
    <message>
        <source>variables must be &quot;name: value&quot; lines</source>
        <translation>Variablen müssen Zeilen der Form „name: wert“ sein</translation>
    </message>
    <message>
        <source>%1; the keys of your SSH configuration are used</source>
        <translation>%1; die Schlüssel Ihrer SSH-Konfiguration werden verwendet</translation>
    </message>
    <message>
        <source>the connection %1 is ignored: Saltlift reaches every host over SSH</source>
        <translation>die Verbindungsart %1 wird ignoriert: Saltlift erreicht jeden Host über SSH</translation>
    </message>
    <message>
        <source>cannot read the folder</source>
        <translation>der Ordner kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>the files of this folder are larger than the limit of %1 MiB</source>
        <translation>die Dateien dieses Ordners sind größer als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>the file is encrypted with Ansible Vault, so what it sets is not used</source>
        <translation>die Datei ist mit Ansible Vault verschlüsselt, ihre Werte werden deshalb nicht verwendet</translation>
    </message>
    <message>
        <source>what is under %1 should be &quot;name:&quot; lines, with no dashes</source>
        <translation>unter %1 müssen Zeilen der Form „name:“ stehen, ohne Striche</translation>
    </message>
    <message>
        <source>as in Ansible, %1 is ignored: a group has only hosts, children and vars</source>
        <translation>wie in Ansible wird %1 ignoriert: Eine Gruppe hat nur hosts, children und vars</translation>
    </message>
    <message>
        <source>%1 has the same address and port as %2</source>
        <translation>%1 hat dieselbe Adresse und denselben Port wie %2</translation>
    </message>
    <message>
        <source>%1 has two %2: %3 here and %4 on line %5; remove or rename one</source>
        <translation>%1 hat zwei %2: hier %3 und %4 in Zeile %5; entfernen Sie einen Eintrag oder benennen Sie ihn um</translation>
    </message>
    <message>
        <source>addresses</source>
        <translation>Adressen</translation>
    </message>
    <message>
        <source>ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>users</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>key files</source>
        <translation>Schlüsseldateien</translation>
    </message>
    <message>
        <source>jump hosts</source>
        <translation>Jump-Hosts</translation>
    </message>
    <message>
        <source>%1 has another password on line %2</source>
        <translation>%1 hat in Zeile %2 ein anderes Passwort</translation>
    </message>
    <message>
        <source>%1 is also on line %2, and is listed once</source>
        <translation>%1 steht auch in Zeile %2 und wird nur einmal aufgeführt</translation>
    </message>
    <message>
        <source>further notes, not shown: %L1</source>
        <translation>weitere, nicht angezeigte Hinweise: %L1</translation>
    </message>
    <message>
        <source>there are more hosts than the limit of %L1</source>
        <translation>es gibt mehr als die erlaubten %L1 Hosts</translation>
    </message>
    <message>
        <source>there are more group memberships than the limit of %L1</source>
        <translation>es gibt mehr als die erlaubten %L1 Gruppenmitgliedschaften</translation>
    </message>
    <message>
        <source>the port %1 is not a number from 1 to 65535</source>
        <translation>der Port %1 ist keine Zahl von 1 bis 65535</translation>
    </message>
    <message>
        <source>the address %1 contradicts the port %2</source>
        <translation>die Adresse %1 widerspricht dem Port %2</translation>
    </message>
    <message>
        <source>the address %1 contradicts the user %2</source>
        <translation>die Adresse %1 widerspricht dem Benutzer %2</translation>
    </message>
    <message>
        <source>salt-key did not list the minions; it said %1</source>
        <translation>salt-key hat die Minions nicht aufgelistet; die Ausgabe war %1</translation>
    </message>
    <message>
        <source>the master&apos;s cache of grains could not be read</source>
        <translation>der Grains-Cache des Masters konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>the key of %1 is not accepted yet, so it is left out</source>
        <translation>der Schlüssel von %1 ist noch nicht akzeptiert, der Host wird deshalb ausgelassen</translation>
    </message>
    <message>
        <source>the key of %1 is rejected, so it is left out</source>
        <translation>der Schlüssel von %1 ist abgelehnt, der Host wird deshalb ausgelassen</translation>
    </message>
    <message>
        <source>a machine that calls itself %1 was denied, and is left out</source>
        <translation>ein Rechner, der sich %1 nennt, wurde abgewiesen und wird ausgelassen</translation>
    </message>
    <message>
        <source>the minion %1 is left out: %2</source>
        <translation>der Minion %1 wird ausgelassen: %2</translation>
    </message>
    <message>
        <source>the file is encrypted with Ansible Vault; give Saltlift the output of &quot;ansible-inventory --list&quot;</source>
        <translation>die Datei ist mit Ansible Vault verschlüsselt; geben Sie Saltlift die Ausgabe von „ansible-inventory --list“</translation>
    </message>
    <message>
        <source>this is a program, and Saltlift runs none; run it yourself and give Saltlift its output</source>
        <translation>dies ist ein Programm, und Saltlift führt keines aus; führen Sie es selbst aus und geben Sie Saltlift die Ausgabe</translation>
    </message>
    <message>
        <source>this is a key or a certificate, not an inventory</source>
        <translation>dies ist ein Schlüssel oder ein Zertifikat, kein Inventar</translation>
    </message>
    <message>
        <source>this configures a dynamic inventory; give Saltlift the output of &quot;ansible-inventory --list&quot;</source>
        <translation>dies konfiguriert ein dynamisches Inventar; geben Sie Saltlift die Ausgabe von „ansible-inventory --list“</translation>
    </message>
    <message>
        <source>the range %1 %2</source>
        <translation>der Bereich %1 %2</translation>
    </message>
    <message>
        <source>should look like [01:20], [a:f] or [1:9:2]</source>
        <translation>muss aussehen wie [01:20], [a:f] oder [1:9:2]</translation>
    </message>
    <message>
        <source>has leading zeros, so both ends need the same number of digits</source>
        <translation>hat führende Nullen, deshalb brauchen beide Enden gleich viele Ziffern</translation>
    </message>
    <message>
        <source>ends before it begins</source>
        <translation>endet, bevor er beginnt</translation>
    </message>
    <message>
        <source>the host %1 is longer than %2 characters</source>
        <translation>der Host %1 ist länger als %2 Zeichen</translation>
    </message>
    <message>
        <source>%1 has a &quot;[&quot; without its &quot;]&quot;</source>
        <translation>%1 hat ein „[“ ohne zugehöriges „]“</translation>
    </message>
    <message>
        <source>write a port after a colon, as in 192.0.2.1:2222</source>
        <translation>schreiben Sie den Port hinter einen Doppelpunkt, wie in 192.0.2.1:2222</translation>
    </message>
    <message>
        <source>a word and an IP address on one line are read as one host: its name and its address</source>
        <translation>ein Wort und eine IP-Adresse in einer Zeile werden als ein Host gelesen: sein Name und seine Adresse</translation>
    </message>
    <message>
        <source>this line has several words; write one user@host:port a line, or add a header row such as &quot;name,address,user,port&quot;</source>
        <translation>diese Zeile hat mehrere Wörter; schreiben Sie je Zeile ein benutzer@host:port, oder ergänzen Sie eine Kopfzeile wie „name,address,user,port“</translation>
    </message>
    <message>
        <source>each item of a list must be one user@host:port</source>
        <translation>jeder Eintrag einer Liste muss ein einzelnes benutzer@host:port sein</translation>
    </message>
    <message>
        <source>there are more columns than the limit of %L1</source>
        <translation>es gibt mehr als die erlaubten %L1 Spalten</translation>
    </message>
    <message>
        <source>a cell is longer than the limit of %L1 characters</source>
        <translation>eine Zelle ist länger als die erlaubten %L1 Zeichen</translation>
    </message>
    <message>
        <source>a quoted cell has text after its closing quote; write a quote inside a cell twice</source>
        <translation>in einer Zelle folgt Text auf das schließende Anführungszeichen; schreiben Sie Anführungszeichen in einer Zelle doppelt</translation>
    </message>
    <message>
        <source>%1 is encrypted or kept in sdb; write the value itself</source>
        <translation>%1 ist verschlüsselt oder liegt in sdb; schreiben Sie den Wert selbst</translation>
    </message>
    <message>
        <source>the name of a grain is too long</source>
        <translation>der Name eines Grains ist zu lang</translation>
    </message>
    <message>
        <source>%1 must have an address, or settings such as host and user, not a list</source>
        <translation>%1 braucht eine Adresse oder Einstellungen wie host und user, keine Liste</translation>
    </message>
    <message>
        <source>the setting %1 belongs under a host; indent it</source>
        <translation>die Einstellung %1 gehört unter einen Host; rücken Sie sie ein</translation>
    </message>
    <message>
        <source>%1 is taken as shared settings, not as a host</source>
        <translation>%1 wird als gemeinsame Einstellungen gelesen, nicht als Host</translation>
    </message>
    <message>
        <source>%1 has no &quot;host&quot;, and %2 is not a roster setting</source>
        <translation>%1 hat kein „host“, und %2 ist keine Roster-Einstellung</translation>
    </message>
    <message>
        <source>%1 has another %2 on line %3</source>
        <translation>%1 hat in Zeile %3 einen anderen Wert für %2</translation>
    </message>
    <message>
        <source>the &quot;host&quot; of %1 is empty</source>
        <translation>„host“ von %1 ist leer</translation>
    </message>
    <message>
        <source>passwords that are encrypted or kept in sdb are not read; Saltlift asks when it needs one</source>
        <translation>verschlüsselte oder in sdb abgelegte Passwörter werden nicht gelesen; Saltlift fragt, wenn es eines braucht</translation>
    </message>
    <message>
        <source>%1 looks like a host, but is indented under %2</source>
        <translation>%1 sieht aus wie ein Host, ist aber unter %2 eingerückt</translation>
    </message>
    <message>
        <source>%1 is ignored: Saltlift runs nothing that a roster names</source>
        <translation>%1 wird ignoriert: Saltlift führt nichts aus, was ein Roster nennt</translation>
    </message>
    <message>
        <source>the setting %1 is ignored</source>
        <translation>die Einstellung %1 wird ignoriert</translation>
    </message>
    <message>
        <source>this is a Jinja template; render it first, as with &quot;salt-call --local slsutil.renderer FILE&quot;</source>
        <translation>dies ist eine Jinja-Vorlage; rendern Sie sie zuerst, etwa mit „salt-call --local slsutil.renderer DATEI“</translation>
    </message>
    <message>
        <source>a roster is made of &quot;name: address&quot; lines, or of names with settings under them</source>
        <translation>ein Roster besteht aus Zeilen der Form „name: adresse“ oder aus Namen mit Einstellungen darunter</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>die Datei ist größer als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>this is a folder; name the inventory file in it</source>
        <translation>dies ist ein Ordner; geben Sie die Inventardatei darin an</translation>
    </message>
    <message>
        <source>cannot open the file: %1</source>
        <translation>die Datei kann nicht geöffnet werden: %1</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>this is a workbook or an archive; save the sheet as CSV, or paste its cells</source>
        <translation>dies ist eine Arbeitsmappe oder ein Archiv; speichern Sie das Blatt als CSV, oder fügen Sie seine Zellen ein</translation>
    </message>
    <message>
        <source>the file is compressed; unpack it first</source>
        <translation>die Datei ist komprimiert; entpacken Sie sie zuerst</translation>
    </message>
    <message>
        <source>the file has more than the limit of %L1 lines</source>
        <translation>die Datei hat mehr als die erlaubten %L1 Zeilen</translation>
    </message>
    <message>
        <source>the ssh option %1 is not taken from an inventory; put it in your SSH configuration</source>
        <translation>die ssh-Option %1 wird nicht aus einem Inventar übernommen; tragen Sie sie in Ihre SSH-Konfiguration ein</translation>
    </message>
    <message>
        <source>a quote in the ssh arguments is not closed</source>
        <translation>ein Anführungszeichen in den ssh-Argumenten wird nicht geschlossen</translation>
    </message>
    <message>
        <source>this row has more cells than the header; quote a cell that holds the delimiter</source>
        <translation>diese Zeile hat mehr Zellen als die Kopfzeile; setzen Sie Zellen, die das Trennzeichen enthalten, in Anführungszeichen</translation>
    </message>
    <message>
        <source>this row has fewer cells than the header; write - for an empty one</source>
        <translation>diese Zeile hat weniger Zellen als die Kopfzeile; schreiben Sie - für eine leere</translation>
    </message>
    <message>
        <source>this row has neither a name nor an address</source>
        <translation>diese Zeile hat weder einen Namen noch eine Adresse</translation>
    </message>
    <message>
        <source>%1 has no address, so it is reached by its name</source>
        <translation>%1 hat keine Adresse und wird deshalb über den Namen erreicht</translation>
    </message>
    <message>
        <source>the column %1 holds an IP address; title it &quot;address&quot;, or remove it</source>
        <translation>die Spalte %1 enthält eine IP-Adresse; nennen Sie sie „address“, oder entfernen Sie sie</translation>
    </message>
    <message>
        <source>the header is repeated here, and is skipped</source>
        <translation>die Kopfzeile wiederholt sich hier und wird übersprungen</translation>
    </message>
    <message>
        <source>this row begins with #, and is skipped</source>
        <translation>diese Zeile beginnt mit # und wird übersprungen</translation>
    </message>
    <message>
        <source>%1 is taken for a total, and is skipped</source>
        <translation>%1 wird als Summenzeile gelesen und übersprungen</translation>
    </message>
    <message>
        <source>there are two columns like %1; rename the one that is not meant</source>
        <translation>es gibt zwei Spalten wie %1; benennen Sie die nicht gemeinte um</translation>
    </message>
    <message>
        <source>these columns are ignored: %1</source>
        <translation>diese Spalten werden ignoriert: %1</translation>
    </message>
    <message>
        <source>the address is the first of these that is filled: %1</source>
        <translation>als Adresse gilt die erste ausgefüllte dieser Spalten: %1</translation>
    </message>
    <message>
        <source>this line is above the header, and is skipped</source>
        <translation>diese Zeile steht über der Kopfzeile und wird übersprungen</translation>
    </message>
    <message>
        <source>neither YAML nor JSON has comments of this kind; remove it</source>
        <translation>weder YAML noch JSON kennt Kommentare dieser Art; entfernen Sie ihn</translation>
    </message>
    <message>
        <source>this is not valid YAML: it is indented with a tab; use spaces</source>
        <translation>dies ist kein gültiges YAML: Es ist mit einem Tabulator eingerückt; verwenden Sie Leerzeichen</translation>
    </message>
    <message>
        <source>this is not valid YAML: a quote on this line or above is never closed</source>
        <translation>dies ist kein gültiges YAML: Ein Anführungszeichen in dieser Zeile oder darüber wird nie geschlossen</translation>
    </message>
    <message>
        <source>this is not valid YAML: %1</source>
        <translation>dies ist kein gültiges YAML: %1</translation>
    </message>
    <message>
        <source>with aliases expanded there are more values than the limit of %L1</source>
        <translation>mit aufgelösten Aliasen gibt es mehr als die erlaubten %L1 Werte</translation>
    </message>
    <message>
        <source>a key must be plain text; if this is a template, render it first</source>
        <translation>ein Schlüssel muss einfacher Text sein; falls dies eine Vorlage ist, rendern Sie sie zuerst</translation>
    </message>
    <message>
        <source>&quot;&lt;&lt;&quot; can only merge maps</source>
        <translation>„&lt;&lt;“ kann nur Maps zusammenführen</translation>
    </message>
    <message>
        <source>this is not valid YAML: unexpected character</source>
        <translation>dies ist kein gültiges YAML: unerwartetes Zeichen</translation>
    </message>
    <message>
        <source>an alias refers to the value that contains it</source>
        <translation>ein Alias verweist auf den Wert, der ihn enthält</translation>
    </message>
    <message>
        <source>a map or list has more entries than the limit of %L1</source>
        <translation>eine Map oder Liste hat mehr als die erlaubten %L1 Einträge</translation>
    </message>
    <message>
        <source>a second YAML document begins here; check the indentation, or remove the &quot;---&quot;</source>
        <translation>hier beginnt ein zweites YAML-Dokument; prüfen Sie die Einrückung, oder entfernen Sie das „---“</translation>
    </message>
    <message>
        <source>no section defines the group %1</source>
        <translation>kein Abschnitt definiert die Gruppe %1</translation>
    </message>
    <message>
        <source>%1 is left out: its connection is %2, and not SSH</source>
        <translation>%1 wird ausgelassen: Seine Verbindung ist %2 und nicht SSH</translation>
    </message>
    <message>
        <source>word %1 is not a user@host:port</source>
        <translation>Wort %1 hat nicht die Form user@host:port</translation>
    </message>
    <message>
        <source>write a colon and a space after %1</source>
        <translation>schreiben Sie nach %1 einen Doppelpunkt und ein Leerzeichen</translation>
    </message>
    <message>
        <source>roster_defaults fills in what each host leaves out</source>
        <translation>roster_defaults ergänzt, was ein Host nicht selbst angibt</translation>
    </message>
    <message>
        <source>the file has no hosts</source>
        <translation>die Datei enthält keine Hosts</translation>
    </message>
    <message>
        <source>a value on this line is not UTF-8; save the file as UTF-8</source>
        <translation>ein Wert in dieser Zeile ist kein UTF-8; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>this line has a zero byte, which text does not; save the file as UTF-8</source>
        <translation>diese Zeile enthält ein Nullbyte, das in Text nicht vorkommt; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>the route must be ssh, master or auto, not %1</source>
        <translation>der Weg muss ssh, master oder auto sein, nicht %1</translation>
    </message>
    <message>
        <source>the master knows no address that only %1 has, so SSH would go by its id</source>
        <translation>der Master kennt keine Adresse, die nur %1 gehört; SSH nähme deshalb seine ID</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Upgrades and repairs a Salt fleet.</source>
        <translation>Aktualisiert und repariert eine Salt-Flotte.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Open the hosts of this inventory.</source>
        <translation>Die Hosts dieses Inventars öffnen.</translation>
    </message>
    <message>
        <source>Use this SSH configuration, as ssh -F does.</source>
        <translation>Diese SSH-Konfiguration verwenden, wie bei ssh -F.</translation>
    </message>
    <message>
        <source>Keep history, fleets and settings here.</source>
        <translation>Verlauf, Flotten und Einstellungen hier speichern.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>See saltlift --help.</source>
        <translation>Siehe saltlift --help.</translation>
    </message>
</context>
<context>
    <name>Target</name>
    <message>
        <source>The target is empty.</source>
        <translation>Das Ziel ist leer.</translation>
    </message>
    <message>
        <source>The target has more than %1 words; name many hosts with L@.</source>
        <translation>Das Ziel hat mehr als %1 Wörter; geben Sie viele Hosts mit L@ an.</translation>
    </message>
    <message>
        <source>The target has a &quot;)&quot; without its &quot;(&quot;.</source>
        <translation>Das Ziel hat ein „)“ ohne zugehöriges „(“.</translation>
    </message>
    <message>
        <source>The target needs &quot;and&quot; or &quot;or&quot; before &quot;%1&quot;.</source>
        <translation>Das Ziel braucht „and“ oder „or“ vor „%1“.</translation>
    </message>
    <message>
        <source>The target is nested more than %1 deep.</source>
        <translation>Das Ziel ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The target ends too early, after &quot;%1&quot;.</source>
        <translation>Das Ziel endet zu früh, nach „%1“.</translation>
    </message>
    <message>
        <source>The target needs a pattern before &quot;%1&quot;.</source>
        <translation>Das Ziel braucht ein Muster vor „%1“.</translation>
    </message>
    <message>
        <source>The target has a &quot;(&quot; without its &quot;)&quot;.</source>
        <translation>Das Ziel hat ein „(“ ohne zugehöriges „)“.</translation>
    </message>
    <message>
        <source>The target cannot use &quot;%1&quot;: %2.</source>
        <translation>„%1“ ist im Ziel nicht verwendbar: %2.</translation>
    </message>
    <message>
        <source>the regular expression is not valid: %1</source>
        <translation>der reguläre Ausdruck ist ungültig: %1</translation>
    </message>
    <message>
        <source>it has more than %1 colons</source>
        <translation>es hat mehr als %1 Doppelpunkte</translation>
    </message>
    <message>
        <source>it needs a grain and a value, as in G@os:Debian</source>
        <translation>es braucht ein Grain und einen Wert, wie in G@os:Debian</translation>
    </message>
    <message>
        <source>it needs an address or a subnet, as in S@10.0.0.0/24</source>
        <translation>es braucht eine Adresse oder ein Subnetz, wie in S@10.0.0.0/24</translation>
    </message>
    <message>
        <source>nothing follows the @</source>
        <translation>auf das @ folgt nichts</translation>
    </message>
    <message>
        <source>it needs a key and a value, as in I@team:dba</source>
        <translation>es braucht einen Schlüssel und einen Wert, wie in I@team:dba</translation>
    </message>
    <message>
        <source>the matchers are L@, E@, G@, P@, I@, J@, N@ and S@</source>
        <translation>die Matcher sind L@, E@, G@, P@, I@, J@, N@ und S@</translation>
    </message>
</context>
<context>
    <name>accept-answer</name>
    <message>
        <source>If none can until it is upgraded, retry with --accept answer and a reason (--override).</source>
        <translation>Kann das keiner vor seinem Upgrade, wiederholen Sie mit --accept answer und einem Grund (--override).</translation>
    </message>
</context>
<context>
    <name>accept-key</name>
    <message>
        <source>If the fingerprints agree, run there: salt-key -a %1</source>
        <translation>Stimmen die Fingerabdrücke überein, führen Sie dort aus: salt-key -a %1</translation>
    </message>
</context>
<context>
    <name>accept-master-changes</name>
    <message>
        <source>If that is as intended, retry and accept it (--accept-master-changes).</source>
        <translation>Ist das so gewollt, wiederholen Sie den Lauf und nehmen Sie es an (--accept-master-changes).</translation>
    </message>
</context>
<context>
    <name>accept-rejected-key</name>
    <message>
        <source>If you trust the host, run on %1: salt-key --include-rejected -a %2</source>
        <translation>Wenn Sie dem Host vertrauen, führen Sie auf %1 aus: salt-key --include-rejected -a %2</translation>
    </message>
</context>
<context>
    <name>accepted-key-is-others</name>
    <message>
        <source>The key that the master has accepted for that id is not this host&apos;s.</source>
        <translation>Der Schlüssel, den der Master dafür angenommen hat, ist nicht der dieses Hosts.</translation>
    </message>
</context>
<context>
    <name>accepted-keys-added</name>
    <message>
        <source>The master accepts keys that it did not before the install: %1.</source>
        <translation>Der Master nimmt Schlüssel an, die er vor der Installation nicht annahm: %1.</translation>
    </message>
</context>
<context>
    <name>accepted-keys-lost</name>
    <message>
        <source>The master no longer accepts the keys that it had for: %1.</source>
        <translation>Der Master nimmt die bisherigen Schlüssel dieser Minions nicht mehr an: %1.</translation>
    </message>
</context>
<context>
    <name>access-lost-on-reboot</name>
    <message>
        <source>%1 would not come back from a reboot, and Saltlift reaches the host by it.</source>
        <translation>%1 käme nach einem Neustart nicht wieder, und Saltlift erreicht den Host darüber.</translation>
    </message>
</context>
<context>
    <name>add-argument</name>
    <message>
        <source>Add the argument to the state.</source>
        <translation>Ergänzen Sie das Argument im State.</translation>
    </message>
</context>
<context>
    <name>add-kill-mode</name>
    <message>
        <source>If Salt is to upgrade itself again, add KillMode=process (--choose add-kill-mode).</source>
        <translation>Soll Salt sich wieder selbst aktualisieren, setzen Sie KillMode=process (--choose add-kill-mode).</translation>
    </message>
</context>
<context>
    <name>add-master</name>
    <message>
        <source>Add the master to the inventory.</source>
        <translation>Nehmen Sie den Master ins Inventar auf.</translation>
    </message>
</context>
<context>
    <name>add-or-repair-master</name>
    <message>
        <source>Add the minion&apos;s master to the inventory, or repair that master, and scan again.</source>
        <translation>Nehmen Sie den Master des Minions ins Inventar auf oder reparieren Sie diesen, und scannen Sie erneut.</translation>
    </message>
</context>
<context>
    <name>add-packages</name>
    <message>
        <source>Add what is missing, and plan again.</source>
        <translation>Fügen Sie das Fehlende hinzu, und planen Sie erneut.</translation>
    </message>
</context>
<context>
    <name>add-packages-or-leave-out</name>
    <message>
        <source>Add them, or leave the host out.</source>
        <translation>Fügen Sie sie hinzu, oder lassen Sie den Host aus.</translation>
    </message>
</context>
<context>
    <name>add-python-library</name>
    <message>
        <source>It probably lacks a Python library there. Let the plan reinstall the salt-pip modules (--reinstall-pip), or add the library (--install-extension).</source>
        <translation>Vermutlich fehlt dort eine Python-Bibliothek. Lassen Sie den Plan die salt-pip-Module neu installieren (--reinstall-pip), oder fügen Sie die Bibliothek hinzu (--install-extension).</translation>
    </message>
</context>
<context>
    <name>add-requisite</name>
    <message>
        <source>If the order of the two matters, say so with a requisite.</source>
        <translation>Wenn die Reihenfolge der beiden zählt, legen Sie sie mit einer Abhängigkeit fest.</translation>
    </message>
</context>
<context>
    <name>address-of-other-machine</name>
    <message>
        <source>%1 leads to another machine than the minion&apos;s.</source>
        <translation>%1 führt zu einem anderen Rechner als dem des Minions.</translation>
    </message>
</context>
<context>
    <name>after-proof</name>
    <message>
        <source>After the host had been proven: %1</source>
        <translation>Nach dem Nachweis des Hosts: %1</translation>
    </message>
</context>
<context>
    <name>after-run</name>
    <message>
        <source>After the run had ended: %1</source>
        <translation>Nach dem Ende des Laufs: %1</translation>
    </message>
</context>
<context>
    <name>after-wave-failed</name>
    <message>
        <source>The command after &quot;%1&quot; failed. %2</source>
        <translation>Der Befehl nach „%1“ ist fehlgeschlagen. %2</translation>
    </message>
</context>
<context>
    <name>age-days</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tagen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>age-hours</name>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>age-minutes</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>age-under-a-minute</name>
    <message>
        <source>less than a minute</source>
        <translation>weniger als einer Minute</translation>
    </message>
</context>
<context>
    <name>agent-died-on-version</name>
    <message>
        <source>%1 did not stay up on %2.</source>
        <translation>%1 lief unter %2 nicht durch.</translation>
    </message>
</context>
<context>
    <name>agent-ended-early</name>
    <message>
        <source>The agent last ended soon after a start.</source>
        <translation>Der Agent endete zuletzt bald nach dem Start.</translation>
    </message>
</context>
<context>
    <name>agent-ended-once</name>
    <message>
        <source>%1 ended by itself once, and was started again.</source>
        <translation>%1 hat sich einmal von selbst beendet und wurde neu gestartet.</translation>
    </message>
</context>
<context>
    <name>agent-just-started</name>
    <message>
        <source>The agent has only just started.</source>
        <translation>Der Agent ist gerade erst gestartet.</translation>
    </message>
</context>
<context>
    <name>algorithms-unsupported</name>
    <message>
        <source>The SSH configuration allows only algorithms that libssh lacks: %1.</source>
        <translation>Die SSH-Konfiguration erlaubt nur Algorithmen, die libssh fehlen: %1.</translation>
    </message>
</context>
<context>
    <name>all-minions-shut-out</name>
    <message>
        <source>Without --lower-auth, the master would shut out every minion that answers through it.</source>
        <translation>Ohne --lower-auth würde der Master jeden Minion aussperren, der über ihn antwortet.</translation>
    </message>
</context>
<context>
    <name>allow-cmd-run</name>
    <message>
        <source>Allow cmd.run_all on the minion, or give it the route ssh.</source>
        <translation>Erlauben Sie cmd.run_all auf dem Minion, oder geben Sie ihm den Weg ssh.</translation>
    </message>
</context>
<context>
    <name>allow-pin-changes</name>
    <message>
        <source>Let the plan change pins and lift holds (--change-pins).</source>
        <translation>Erlauben Sie dem Plan, Pins zu ändern und Holds aufzuheben (--change-pins).</translation>
    </message>
</context>
<context>
    <name>already-on-version</name>
    <message>
        <source>Already on %1.</source>
        <translation>Bereits auf %1.</translation>
    </message>
</context>
<context>
    <name>and-more</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiterer</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>and-more-sentences</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>another-canary</name>
    <message>
        <source>Another minion is the canary instead.</source>
        <translation>Ein anderer Minion tritt an seine Stelle.</translation>
    </message>
</context>
<context>
    <name>answer-and-schedule-unknown</name>
    <message>
        <source>So it is not known whether the minion answers, or what pillar has scheduled.</source>
        <translation>Daher ist nicht bekannt, ob der Minion antwortet und was das Pillar eingeplant hat.</translation>
    </message>
</context>
<context>
    <name>answers-ambiguous</name>
    <message>
        <source>The hosts&apos; answers cannot be told apart.</source>
        <translation>Die Antworten der Hosts lassen sich nicht unterscheiden.</translation>
    </message>
</context>
<context>
    <name>answers-as-other-version</name>
    <message>
        <source>%1 answers as %2, though %3 is installed.</source>
        <translation>%1 antwortet mit Version %2, obwohl %3 installiert ist.</translation>
    </message>
</context>
<context>
    <name>answers-as-wrong-version</name>
    <message>
        <source>The minion answers as %1, not %2.</source>
        <translation>Der Minion antwortet mit Version %1 statt %2.</translation>
    </message>
</context>
<context>
    <name>api-running</name>
    <message>
        <source>salt-api is running.</source>
        <translation>salt-api läuft.</translation>
    </message>
</context>
<context>
    <name>api-silent</name>
    <message>
        <source>salt-api no longer answers on port %1.</source>
        <translation>salt-api antwortet auf Port %1 nicht mehr.</translation>
    </message>
</context>
<context>
    <name>api-status-changed</name>
    <message>
        <source>salt-api answers on port %1 with HTTP %2, and no longer with %3.</source>
        <translation>salt-api antwortet auf Port %1 mit HTTP %2 und nicht mehr mit %3.</translation>
    </message>
</context>
<context>
    <name>api-stopped-for-install</name>
    <message>
        <source>salt-api is stopped for the install and started again.</source>
        <translation>salt-api wird für die Installation gestoppt und danach wieder gestartet.</translation>
    </message>
</context>
<context>
    <name>argument-ignored</name>
    <message>
        <source>%1 ignores the argument %2 under %3</source>
        <translation>%1 ignoriert das Argument %2 unter %3</translation>
    </message>
</context>
<context>
    <name>argument-needed</name>
    <message>
        <source>%1 needs the argument %2 under %3</source>
        <translation>%1 braucht unter %3 das Argument %2</translation>
    </message>
</context>
<context>
    <name>argument-refused</name>
    <message>
        <source>%1 does not take the argument %2 under %3</source>
        <translation>%1 nimmt das Argument %2 unter %3 nicht an</translation>
    </message>
</context>
<context>
    <name>at-jump-host</name>
    <message>
        <source>At the jump host %1: %2</source>
        <translation>Am Jump-Host %1: %2</translation>
    </message>
</context>
<context>
    <name>auth-version-left-lowered</name>
    <message>
        <source>minimum_auth_version is still lowered from an earlier run.</source>
        <translation>minimum_auth_version ist noch von einem früheren Lauf abgesenkt.</translation>
    </message>
</context>
<context>
    <name>auth-version-lowered-for-run</name>
    <message>
        <source>The setting is lowered for the run, which reopens CVE-2025-62349 meanwhile.</source>
        <translation>Der Wert wird für den Lauf abgesenkt, was CVE-2025-62349 solange wieder öffnet.</translation>
    </message>
</context>
<context>
    <name>auth-version-restored</name>
    <message>
        <source>minimum_auth_version has its earlier value again.</source>
        <translation>minimum_auth_version hat wieder den früheren Wert.</translation>
    </message>
</context>
<context>
    <name>auth-version-shuts-out</name>
    <message>
        <source>minimum_auth_version on %1 shuts out Salt %2.</source>
        <translation>minimum_auth_version auf %1 sperrt Salt %2 aus.</translation>
    </message>
</context>
<context>
    <name>auth-version-still-lowered</name>
    <message>
        <source>minimum_auth_version is still lowered; the master puts it back by itself. %1</source>
        <translation>minimum_auth_version ist noch herabgesetzt; der Master stellt es selbst zurück. %1</translation>
    </message>
</context>
<context>
    <name>automation-could-undo</name>
    <message>
        <source>These could undo the change: %1.</source>
        <translation>Folgendes könnte die Änderung rückgängig machen: %1.</translation>
    </message>
</context>
<context>
    <name>avoid-masked-text</name>
    <message>
        <source>From 3008 on, str() and format() mask those. Use json.dumps() or join(), or take single values.</source>
        <translation>Ab 3008 maskieren str() und format() diese Werte. Verwenden Sie json.dumps() oder join(), oder nehmen Sie einzelne Werte.</translation>
    </message>
</context>
<context>
    <name>avoid-masked-type</name>
    <message>
        <source>List those keys under &quot;present&quot;, or check their types in Jinja.</source>
        <translation>Führen Sie diese Schlüssel unter &quot;present&quot; auf, oder prüfen Sie ihre Typen in Jinja.</translation>
    </message>
</context>
<context>
    <name>awaits-master-rollback</name>
    <message>
        <source>The minion cannot answer until its master is rolled back too.</source>
        <translation>Der Minion kann erst antworten, wenn auch sein Master zurückgerollt ist.</translation>
    </message>
</context>
<context>
    <name>bad-host-name</name>
    <message>
        <source>&quot;%1&quot; is not a host name or address</source>
        <translation>„%1“ ist weder ein Hostname noch eine Adresse</translation>
    </message>
</context>
<context>
    <name>bad-jump-host</name>
    <message>
        <source>the jump host &quot;%1&quot; is not written as user@host:port</source>
        <translation>der Jump-Host „%1“ hat nicht die Form benutzer@host:port</translation>
    </message>
</context>
<context>
    <name>bad-port</name>
    <message>
        <source>%1 is not a port</source>
        <translation>%1 ist kein Port</translation>
    </message>
</context>
<context>
    <name>bad-release-needs-you</name>
    <message>
        <source>The guard finishes an interrupted install, but a bad release needs your repair.</source>
        <translation>Der Wächter schließt eine unterbrochene Installation ab, doch eine fehlerhafte Version müssen Sie reparieren.</translation>
    </message>
</context>
<context>
    <name>bad-user-name</name>
    <message>
        <source>&quot;%1&quot; is not a user name</source>
        <translation>„%1“ ist kein Benutzername</translation>
    </message>
</context>
<context>
    <name>baseline-incomplete</name>
    <message>
        <source>Not all that the master serves could be recorded. %1</source>
        <translation>Nicht alles, was der Master ausliefert, ließ sich festhalten. %1</translation>
    </message>
</context>
<context>
    <name>before-wave-failed</name>
    <message>
        <source>The command before &quot;%1&quot; failed. %2</source>
        <translation>Der Befehl vor „%1“ ist fehlgeschlagen. %2</translation>
    </message>
</context>
<context>
    <name>break-requisite-cycle</name>
    <message>
        <source>Remove that requisite, or let it name single states. From 3008 on, &quot;sls:&quot; also covers the files that the named one includes.</source>
        <translation>Entfernen Sie diese Abhängigkeit, oder lassen Sie sie einzelne States nennen. Ab 3008 umfasst „sls:“ auch die Dateien, die die genannte einbindet.</translation>
    </message>
</context>
<context>
    <name>bring-wheels</name>
    <message>
        <source>The host&apos;s pip cannot get that package. Bring it, and all that it needs, in a folder (--wheels).</source>
        <translation>Das pip des Hosts bekommt dieses Paket nicht. Bringen Sie es mit allem, was es braucht, in einem Ordner mit (--wheels).</translation>
    </message>
</context>
<context>
    <name>can-roll-back</name>
    <message>
        <source>The host can go back to %1 by itself.</source>
        <translation>Der Host kann selbst zu %1 zurückkehren.</translation>
    </message>
</context>
<context>
    <name>cannot-become-root</name>
    <message>
        <source>%1 cannot become root. The host said: %2. Allow this user in sudoers, or log in as root.</source>
        <translation>%1 kann nicht root werden. Ausgabe des Hosts: %2. Erlauben Sie es diesem Benutzer in sudoers, oder melden Sie sich als root an.</translation>
    </message>
</context>
<context>
    <name>change-state-first</name>
    <message>
        <source>Change that state, or its pillar, before the highstate runs again.</source>
        <translation>Ändern Sie diesen State oder sein Pillar, bevor der Highstate wieder läuft.</translation>
    </message>
</context>
<context>
    <name>changed-intent</name>
    <message>
        <source>was &quot;%1&quot; and is now &quot;%2&quot;. %3</source>
        <translation>war „%1“ und ist jetzt „%2“. %3</translation>
    </message>
</context>
<context>
    <name>changed-masters</name>
    <message>
        <source>the host&apos;s masters are now %1.</source>
        <translation>die Master des Hosts sind jetzt %1.</translation>
    </message>
</context>
<context>
    <name>changed-new-minion</name>
    <message>
        <source>%1: accepted by a master since, and not in the plan.</source>
        <translation>%1: inzwischen von einem Master akzeptiert und nicht im Plan.</translation>
    </message>
</context>
<context>
    <name>changed-step-added</name>
    <message>
        <source>new step: %1</source>
        <translation>neuer Schritt: %1</translation>
    </message>
</context>
<context>
    <name>changed-step-dropped</name>
    <message>
        <source>step dropped: %1</source>
        <translation>entfallener Schritt: %1</translation>
    </message>
</context>
<context>
    <name>changed-version</name>
    <message>
        <source>the host has %1 now, not %2.</source>
        <translation>der Host hat jetzt %1 statt %2.</translation>
    </message>
</context>
<context>
    <name>changed-warning</name>
    <message>
        <source>new warning: %1</source>
        <translation>neue Warnung: %1</translation>
    </message>
</context>
<context>
    <name>changed-wave</name>
    <message>
        <source>now in: %1.</source>
        <translation>jetzt in: %1.</translation>
    </message>
</context>
<context>
    <name>check-exits</name>
    <message>
        <source>exits with %1</source>
        <translation>endet mit %1</translation>
    </message>
</context>
<context>
    <name>check-failed-once</name>
    <message>
        <source>Your check has failed at least once since the host was proven.</source>
        <translation>Ihre Prüfung schlug seit dem Nachweis des Hosts mindestens einmal fehl.</translation>
    </message>
</context>
<context>
    <name>check-fails</name>
    <message>
        <source>Your check fails. It %1</source>
        <translation>Ihre Prüfung schlägt fehl. Sie %1</translation>
    </message>
</context>
<context>
    <name>check-fails-before</name>
    <message>
        <source>Your check fails before the change. It %1</source>
        <translation>Ihre Prüfung schlägt schon vor der Änderung fehl. Sie %1</translation>
    </message>
</context>
<context>
    <name>check-firewall</name>
    <message>
        <source>Check the firewall and the route.</source>
        <translation>Prüfen Sie die Firewall und die Route.</translation>
    </message>
</context>
<context>
    <name>check-master-port</name>
    <message>
        <source>Check the minion&apos;s setting master_port, and the firewall.</source>
        <translation>Prüfen Sie die Einstellung master_port des Minions und die Firewall.</translation>
    </message>
</context>
<context>
    <name>check-master-signing</name>
    <message>
        <source>Check master_sign_pubkey on the master, and the minion&apos;s copy of its public signing key.</source>
        <translation>Prüfen Sie master_sign_pubkey auf dem Master und die Kopie seines öffentlichen Signaturschlüssels auf dem Minion.</translation>
    </message>
</context>
<context>
    <name>check-not-encrypted</name>
    <message>
        <source>Your check could not be encrypted for this minion, and every other minion could read it.</source>
        <translation>Ihre Prüfung ließ sich für diesen Minion nicht verschlüsseln, und jeder andere Minion könnte sie lesen.</translation>
    </message>
</context>
<context>
    <name>check-not-run</name>
    <message>
        <source>Your check could not be run on the host.</source>
        <translation>Ihre Prüfung ließ sich auf dem Host nicht ausführen.</translation>
    </message>
</context>
<context>
    <name>check-output-exit-code</name>
    <message>
        <source>(exit code %1)</source>
        <translation>(Exit-Code %1)</translation>
    </message>
</context>
<context>
    <name>check-output-passed</name>
    <message>
        <source>(passed)</source>
        <translation>(bestanden)</translation>
    </message>
</context>
<context>
    <name>check-passes</name>
    <message>
        <source>Your check passes.</source>
        <translation>Ihre Prüfung besteht.</translation>
    </message>
</context>
<context>
    <name>check-ports-and-accept</name>
    <message>
        <source>Check that the minion can reach ports 4505 and 4506 there, then accept the key that it sends.</source>
        <translation>Prüfen Sie, ob der Minion dort die Ports 4505 und 4506 erreicht, und akzeptieren Sie dann den Schlüssel, den er sendet.</translation>
    </message>
</context>
<context>
    <name>check-required-states</name>
    <message>
        <source>Check that the file exists, and that each state which it requires or extends does.</source>
        <translation>Prüfen Sie, ob es die Datei gibt und jeden State, den sie voraussetzt oder erweitert.</translation>
    </message>
</context>
<context>
    <name>check-settings</name>
    <message>
        <source>Check the settings against the release notes. From 3008 on, discovery needs master_finger.</source>
        <translation>Prüfen Sie die Einstellungen anhand der Versionshinweise. Ab 3008 braucht discovery einen master_finger.</translation>
    </message>
</context>
<context>
    <name>check-states-for-version</name>
    <message>
        <source>Make sure that no state sets Salt&apos;s version or pin back.</source>
        <translation>Stellen Sie sicher, dass kein State die Version oder den Pin von Salt zurücksetzt.</translation>
    </message>
</context>
<context>
    <name>check-still-fails</name>
    <message>
        <source>Your check fails as it did before. It %1</source>
        <translation>Ihre Prüfung schlägt fehl wie zuvor. Sie %1</translation>
    </message>
</context>
<context>
    <name>check-timed-out</name>
    <message>
        <source>did not end in time</source>
        <translation>endete nicht rechtzeitig</translation>
    </message>
</context>
<context>
    <name>check-user-and-key</name>
    <message>
        <source>Check the user name, and that the host has your key.</source>
        <translation>Prüfen Sie den Benutzernamen und ob der Host Ihren Schlüssel hat.</translation>
    </message>
</context>
<context>
    <name>check-version-dependence</name>
    <message>
        <source>Check that the file is meant to depend on Salt&apos;s version or on what it has. With --deep, the cause can also be an onlyif or an unless that ends otherwise.</source>
        <translation>Prüfen Sie, ob die Datei von der Salt-Version oder von deren Umfang abhängen soll. Mit --deep kann die Ursache auch ein onlyif oder unless sein, das anders ausgeht.</translation>
    </message>
</context>
<context>
    <name>checksum-differs</name>
    <message>
        <source>Its checksum is not the one in the plan.</source>
        <translation>Die Prüfsumme ist nicht die aus dem Plan.</translation>
    </message>
</context>
<context>
    <name>children-would-end</name>
    <message>
        <source>Salt has started these programs, and the minion&apos;s restart would end them: %1.</source>
        <translation>Salt hat diese Programme gestartet, und der Neustart des Minions würde sie beenden: %1.</translation>
    </message>
</context>
<context>
    <name>clean-salt-python</name>
    <message>
        <source>Take out what was added to Salt&apos;s Python, or reinstall Salt&apos;s packages.</source>
        <translation>Entfernen Sie, was dem Python von Salt hinzugefügt wurde, oder installieren Sie die Pakete von Salt neu.</translation>
    </message>
</context>
<context>
    <name>closed-by-peer</name>
    <message>
        <source>the other side closed it</source>
        <translation>die Gegenseite hat sie geschlossen</translation>
    </message>
</context>
<context>
    <name>closed-without-greeting</name>
    <message>
        <source>%1 closed the connection without an SSH greeting. Check the port, and sshd&apos;s MaxStartups, PerSourcePenalties and access rules.</source>
        <translation>%1 hat die Verbindung ohne SSH-Begrüßung beendet. Prüfen Sie den Port sowie MaxStartups, PerSourcePenalties und die Zugriffsregeln von sshd.</translation>
    </message>
</context>
<context>
    <name>command-exited</name>
    <message>
        <source>The command exited with %1.</source>
        <translation>Der Befehl endete mit Exit-Code %1.</translation>
    </message>
</context>
<context>
    <name>command-needs-ssh</name>
    <message>
        <source>The job holds a command of yours, which is not published, and the host has no SSH.</source>
        <translation>Der Job enthält einen Ihrer Befehle, der nicht veröffentlicht wird, und der Host hat kein SSH.</translation>
    </message>
</context>
<context>
    <name>command-timed-out</name>
    <message>
        <source>The command did not finish within %1.</source>
        <translation>Der Befehl wurde nicht innerhalb von %1 fertig.</translation>
    </message>
</context>
<context>
    <name>compare-fingerprints</name>
    <message>
        <source>Compare salt-call --local key.finger here with salt-key -f %2 on %1.</source>
        <translation>Vergleichen Sie salt-call --local key.finger hier mit salt-key -f %2 auf %1.</translation>
    </message>
</context>
<context>
    <name>compare-master-finger</name>
    <message>
        <source>Compare that setting with salt-key -F on the master.</source>
        <translation>Vergleichen Sie diese Einstellung mit salt-key -F auf dem Master.</translation>
    </message>
</context>
<context>
    <name>compare-with-none</name>
    <message>
        <source>Compare the result with none, which works alike under both versions.</source>
        <translation>Vergleichen Sie das Ergebnis mit none; das wirkt unter beiden Versionen gleich.</translation>
    </message>
</context>
<context>
    <name>compile-failed</name>
    <message>
        <source>%1 does not compile under %2</source>
        <translation>%1 kompiliert nicht unter %2</translation>
    </message>
</context>
<context>
    <name>compile-too-slow</name>
    <message>
        <source>Compiling took more than %1 s</source>
        <translation>Das Kompilieren dauerte länger als %1 s</translation>
    </message>
</context>
<context>
    <name>configuration-broken</name>
    <message>
        <source>Error parsing configuration: %1.</source>
        <translation>Fehler beim Lesen der Konfiguration: %1.</translation>
    </message>
</context>
<context>
    <name>connection-closed</name>
    <message>
        <source>it was closed</source>
        <translation>sie wurde geschlossen</translation>
    </message>
</context>
<context>
    <name>connection-not-tried</name>
    <message>
        <source>No connection was tried: %1.</source>
        <translation>Es wurde keine Verbindung versucht: %1.</translation>
    </message>
</context>
<context>
    <name>connection-refused</name>
    <message>
        <source>%1 refused the connection. Check the port, and that sshd is running.</source>
        <translation>%1 hat die Verbindung abgelehnt. Prüfen Sie den Port und ob sshd läuft.</translation>
    </message>
</context>
<context>
    <name>connection-timed-out</name>
    <message>
        <source>%1 did not answer within %2. Check that the host is up, and that no firewall is in the way.</source>
        <translation>%1 hat nicht innerhalb von %2 geantwortet. Prüfen Sie, ob der Host läuft und keine Firewall im Weg ist.</translation>
    </message>
</context>
<context>
    <name>copy-denied-key</name>
    <message>
        <source>The key is good, so keep it. On %1, copy minions_denied/%2 over minions/%2.</source>
        <translation>Der Schlüssel ist in Ordnung, behalten Sie ihn. Kopieren Sie auf %1 minions_denied/%2 über minions/%2.</translation>
    </message>
</context>
<context>
    <name>copy-master-key</name>
    <message>
        <source>Put that master&apos;s master.pub there.</source>
        <translation>Legen Sie dort die master.pub dieses Masters ab.</translation>
    </message>
</context>
<context>
    <name>copy-master-key-again</name>
    <message>
        <source>The two copies may differ in line ends or spaces: copy master.pub over minion_master.pub. Otherwise check master_finger and key signing.</source>
        <translation>Die beiden Kopien können sich in Zeilenenden oder Leerzeichen unterscheiden: Kopieren Sie master.pub über minion_master.pub. Prüfen Sie sonst master_finger und die Signatur des Schlüssels.</translation>
    </message>
</context>
<context>
    <name>correct-file</name>
    <message>
        <source>Correct that file.</source>
        <translation>Korrigieren Sie diese Datei.</translation>
    </message>
</context>
<context>
    <name>correct-master-name</name>
    <message>
        <source>Correct the minion&apos;s setting &quot;master&quot;, or that name.</source>
        <translation>Korrigieren Sie die Einstellung &quot;master&quot; des Minions oder diesen Namen.</translation>
    </message>
</context>
<context>
    <name>correct-source</name>
    <message>
        <source>Correct or remove the source. This finding stays until a scan has refreshed the lists (--refresh).</source>
        <translation>Korrigieren oder entfernen Sie die Quelle. Dieser Befund bleibt, bis ein Scan die Listen aktualisiert hat (--refresh).</translation>
    </message>
</context>
<context>
    <name>correct-unit-program</name>
    <message>
        <source>Make the unit start /usr/bin/%1. See %2.</source>
        <translation>Lassen Sie die Unit /usr/bin/%1 starten. Siehe %2.</translation>
    </message>
</context>
<context>
    <name>create-user</name>
    <message>
        <source>Create that user, or correct the setting &quot;user&quot;.</source>
        <translation>Legen Sie diesen Benutzer an oder korrigieren Sie die Einstellung &quot;user&quot;.</translation>
    </message>
</context>
<context>
    <name>current-but-unproven</name>
    <message>
        <source>The host has %1, but is not proven. %2</source>
        <translation>Der Host hat %1, aber der Nachweis fehlt. %2</translation>
    </message>
</context>
<context>
    <name>daemon-program-missing</name>
    <message>
        <source>The daemon&apos;s program, %1, is missing.</source>
        <translation>Das Programm des Dienstes, %1, fehlt.</translation>
    </message>
</context>
<context>
    <name>daemon-user-missing</name>
    <message>
        <source>The daemon&apos;s user, %1, does not exist.</source>
        <translation>Der Benutzer des Dienstes, %1, existiert nicht.</translation>
    </message>
</context>
<context>
    <name>daemons-stopped-for-install</name>
    <message>
        <source>That user&apos;s daemons are stopped for the install.</source>
        <translation>Die Dienste dieses Benutzers werden für die Installation gestoppt.</translation>
    </message>
</context>
<context>
    <name>database-clean</name>
    <message>
        <source>No install was left unfinished.</source>
        <translation>Keine Installation ist unvollendet geblieben.</translation>
    </message>
</context>
<context>
    <name>delete-trusted-master-key</name>
    <message>
        <source>If the master&apos;s key was replaced on purpose, delete pki/minion/minion_master.pub here and restart the minion.</source>
        <translation>Wurde der Schlüssel des Masters absichtlich ersetzt, löschen Sie hier pki/minion/minion_master.pub und starten Sie den Minion neu.</translation>
    </message>
</context>
<context>
    <name>delivery-stalled</name>
    <message>
        <source>The host takes no more of it.</source>
        <translation>Der Host nimmt nichts mehr davon an.</translation>
    </message>
</context>
<context>
    <name>do-not-accept-key</name>
    <message>
        <source>Do not accept that key.</source>
        <translation>Akzeptieren Sie diesen Schlüssel nicht.</translation>
    </message>
</context>
<context>
    <name>downgrade-pending</name>
    <message>
        <source>The package manager prefers %1, so a routine upgrade could downgrade Salt.</source>
        <translation>Der Paketmanager bevorzugt %1; ein Routine-Upgrade könnte Salt deshalb herabstufen.</translation>
    </message>
</context>
<context>
    <name>downgraded</name>
    <message>
        <source>The host was upgraded to %1, and something else has taken it back to %2.</source>
        <translation>Der Host wurde auf %1 aktualisiert, und etwas anderes hat ihn auf %2 zurückgesetzt.</translation>
    </message>
</context>
<context>
    <name>downloaded</name>
    <message>
        <source>%1 is on the host, ready to install.</source>
        <translation>%1 liegt auf dem Host zur Installation bereit.</translation>
    </message>
</context>
<context>
    <name>dpkg-journal-not-empty</name>
    <message>
        <source>dpkg&apos;s journal in /var/lib/dpkg/updates is not empty</source>
        <translation>das Journal von dpkg in /var/lib/dpkg/updates ist nicht leer</translation>
    </message>
</context>
<context>
    <name>dpkg-killed-with-unit</name>
    <message>
        <source>systemd killed dpkg along with %1, which had started it.</source>
        <translation>systemd hat dpkg zusammen mit %1 beendet, das es gestartet hatte.</translation>
    </message>
</context>
<context>
    <name>effect-note</name>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
</context>
<context>
    <name>effect-warning</name>
    <message>
        <source>Would break if run</source>
        <translation>Würde bei Ausführung scheitern</translation>
    </message>
</context>
<context>
    <name>enable-or-override</name>
    <message>
        <source>Enable it, or override this with a reason (--override).</source>
        <translation>Aktivieren Sie die Unit, oder übergehen Sie dies mit einer Begründung (--override).</translation>
    </message>
</context>
<context>
    <name>enable-or-start-after</name>
    <message>
        <source>Enable them, or start them in the command after the host (--after-host). The host fails if they are not back.</source>
        <translation>Aktivieren Sie sie, oder starten Sie sie im Befehl nach dem Host (--after-host). Der Host schlägt fehl, wenn sie fehlen.</translation>
    </message>
</context>
<context>
    <name>end-hung-job</name>
    <message>
        <source>An upgrade waits for it, and so does any state run. If it has hung, run there: salt-call saltutil.kill_job %1</source>
        <translation>Ein Upgrade wartet auf ihn, ebenso jeder State-Lauf. Falls er hängt, führen Sie dort aus: salt-call saltutil.kill_job %1</translation>
    </message>
</context>
<context>
    <name>end-hung-refresh</name>
    <message>
        <source>If it has hung, end the process %1 there, and check the source that it waits for.</source>
        <translation>Falls sie hängt, beenden Sie dort den Prozess %1, und prüfen Sie die Quelle, auf die sie wartet.</translation>
    </message>
</context>
<context>
    <name>end-processes-first</name>
    <message>
        <source>End these first: %1.</source>
        <translation>Beenden Sie zuerst diese: %1.</translation>
    </message>
</context>
<context>
    <name>estate-files-checked</name>
    <message numerus="yes">
        <source>%1 of %n file(s) checked.</source>
        <translation>
            <numerusform>%1 von %n Datei geprüft.</numerusform>
            <numerusform>%1 von %n Dateien geprüft.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>excuse-master-proof</name>
    <message>
        <source>Nothing could prove the master&apos;s upgrade. Repair that, or excuse that proof with --accept answer=%1 and a reason (--override).</source>
        <translation>Nichts könnte das Upgrade des Masters nachweisen. Reparieren Sie das, oder erlassen Sie den Nachweis mit --accept answer=%1 und einem Grund (--override).</translation>
    </message>
</context>
<context>
    <name>extension-needs-new-version</name>
    <message>
        <source>The host is on %1 already, and an extension is installed only with a new Salt.</source>
        <translation>Der Host ist schon auf %1, und eine Erweiterung wird nur mit einem neuen Salt installiert.</translation>
    </message>
</context>
<context>
    <name>few-inodes</name>
    <message>
        <source>Only %1 inodes are free for %2.</source>
        <translation>Für %2 sind nur %1 Inodes frei.</translation>
    </message>
</context>
<context>
    <name>file-list-changed</name>
    <message>
        <source>The file server&apos;s listing has changed, from %1 to %2.</source>
        <translation>Die Dateiliste des Fileservers hat sich geändert, von %1 zu %2.</translation>
    </message>
</context>
<context>
    <name>file-list-failed</name>
    <message>
        <source>salt-run fileserver.file_list failed.</source>
        <translation>salt-run fileserver.file_list ist fehlgeschlagen.</translation>
    </message>
</context>
<context>
    <name>file-list-lost</name>
    <message>
        <source>The file server no longer lists its files.</source>
        <translation>Der Dateiserver listet seine Dateien nicht mehr auf.</translation>
    </message>
</context>
<context>
    <name>file-not-fetched</name>
    <message>
        <source>%1 could not be fetched from the master&apos;s file server. %2</source>
        <translation>%1 konnte nicht vom Dateiserver des Masters geholt werden. %2</translation>
    </message>
</context>
<context>
    <name>file-system-read-only</name>
    <message>
        <source>%1 is on a read-only file system.</source>
        <translation>%1 liegt auf einem schreibgeschützten Dateisystem.</translation>
    </message>
</context>
<context>
    <name>files-are-given-back</name>
    <message>
        <source>The files are given back before the daemon restarts.</source>
        <translation>Der Eigentümer der Dateien wird vor dem Neustart wiederhergestellt.</translation>
    </message>
</context>
<context>
    <name>files-no-longer-served</name>
    <message>
        <source>The file server lists these files, and no longer serves them: %1.</source>
        <translation>Der Dateiserver listet diese Dateien, liefert sie aber nicht mehr aus: %1.</translation>
    </message>
</context>
<context>
    <name>files-not-served</name>
    <message>
        <source>The master %1 cannot serve the files. %2</source>
        <translation>Der Master %1 kann die Dateien nicht bereitstellen. %2</translation>
    </message>
</context>
<context>
    <name>files-unreadable</name>
    <message>
        <source>%1 runs as %2, who cannot read some of its files.</source>
        <translation>%1 läuft als %2 und kann deshalb einige seiner Dateien nicht lesen.</translation>
    </message>
</context>
<context>
    <name>filter-differs</name>
    <message>
        <source>Under %2, a match of %1 without groups is true, and no longer empty</source>
        <translation>Unter %2 ist ein Treffer von %1 ohne Gruppen wahr und nicht mehr leer</translation>
    </message>
</context>
<context>
    <name>find-cause-first</name>
    <message>
        <source>Find the cause before you upgrade the host again.</source>
        <translation>Klären Sie die Ursache vor dem nächsten Upgrade des Hosts.</translation>
    </message>
</context>
<context>
    <name>find-key-owner</name>
    <message>
        <source>Find out whose the accepted key is before you change either.</source>
        <translation>Klären Sie, wem der akzeptierte Schlüssel gehört, bevor Sie einen der beiden ändern.</translation>
    </message>
</context>
<context>
    <name>find-replacement-function</name>
    <message>
        <source>The module is still there. Look in its documentation for what replaces the function.</source>
        <translation>Das Modul gibt es noch. Seine Dokumentation nennt den Ersatz für die Funktion.</translation>
    </message>
</context>
<context>
    <name>find-what-downgrades</name>
    <message>
        <source>Look for a state or a pin that sets Salt&apos;s version. A plan names such states.</source>
        <translation>Suchen Sie einen State oder Pin, der die Version von Salt setzt. Ein Plan nennt solche States.</translation>
    </message>
</context>
<context>
    <name>find-why-agent-ended</name>
    <message>
        <source>Find out why the agent ended.</source>
        <translation>Finden Sie heraus, warum sich der Agent beendet hat.</translation>
    </message>
</context>
<context>
    <name>folder-lacks-host-packages</name>
    <message>
        <source>The folder has none of this host&apos;s packages, for %1 on %2.</source>
        <translation>Der Ordner enthält keines der Pakete dieses Hosts, für %1 auf %2.</translation>
    </message>
</context>
<context>
    <name>folder-lacks-package</name>
    <message>
        <source>The folder of packages lacks %1 %2 for %3.</source>
        <translation>Im Paketordner fehlt %1 %2 für %3.</translation>
    </message>
</context>
<context>
    <name>foreign-minion</name>
    <message>
        <source>Saltlift does not upgrade this kind of minion: %1.</source>
        <translation>Saltlift aktualisiert diese Art von Minion nicht: %1.</translation>
    </message>
</context>
<context>
    <name>foreign-minion-silent</name>
    <message>
        <source>The minion does not answer.</source>
        <translation>Der Minion antwortet nicht.</translation>
    </message>
</context>
<context>
    <name>foreign-program</name>
    <message>
        <source>%1 starts %2, which no package of Salt&apos;s owns.</source>
        <translation>%1 startet %2, das zu keinem Paket von Salt gehört.</translation>
    </message>
</context>
<context>
    <name>foreign-salt-code</name>
    <message>
        <source>%1 loads Salt from %2, which no package of Salt&apos;s owns.</source>
        <translation>%1 lädt Salt aus %2, das zu keinem Paket von Salt gehört.</translation>
    </message>
</context>
<context>
    <name>free-some-space</name>
    <message>
        <source>Free some space.</source>
        <translation>Schaffen Sie Platz.</translation>
    </message>
</context>
<context>
    <name>free-space-first</name>
    <message>
        <source>Free some space before installing anything.</source>
        <translation>Schaffen Sie Platz, bevor Sie etwas installieren.</translation>
    </message>
</context>
<context>
    <name>give-files-back</name>
    <message>
        <source>Give the files back to %1.</source>
        <translation>Machen Sie %1 wieder zum Eigentümer der Dateien.</translation>
    </message>
</context>
<context>
    <name>give-files-back-from-user</name>
    <message>
        <source>That user can take the daemon over. Give the files back.</source>
        <translation>Dieser Benutzer kann den Dienst übernehmen. Stellen Sie den Eigentümer wieder her.</translation>
    </message>
</context>
<context>
    <name>give-own-id</name>
    <message>
        <source>Give each host an id and a key of its own.</source>
        <translation>Geben Sie jedem Host eine eigene ID und einen eigenen Schlüssel.</translation>
    </message>
</context>
<context>
    <name>give-signing-key</name>
    <message>
        <source>Give the minion the master&apos;s public signing key, or take that setting out.</source>
        <translation>Geben Sie dem Minion den öffentlichen Signaturschlüssel des Masters, oder entfernen Sie die Einstellung.</translation>
    </message>
</context>
<context>
    <name>go-back-or-upgrade-master</name>
    <message>
        <source>Salt does not support that. Go back to an earlier version, or upgrade the master.</source>
        <translation>Salt unterstützt das nicht. Kehren Sie zu einer früheren Version zurück, oder aktualisieren Sie den Master.</translation>
    </message>
</context>
<context>
    <name>grains-missing</name>
    <message>
        <source>%1 answers, but has no os grains, so pkg and most states fail.</source>
        <translation>%1 antwortet, hat aber keine os-Grains, deshalb schlagen pkg und die meisten States fehl.</translation>
    </message>
</context>
<context>
    <name>grains-not-refreshed</name>
    <message>
        <source>The grains were not refreshed: %1</source>
        <translation>Die Grains wurden nicht aktualisiert: %1</translation>
    </message>
</context>
<context>
    <name>grains-refresh-missed</name>
    <message>
        <source>These minions did not refresh their grains: %1.</source>
        <translation>Diese Minions haben ihre Grains nicht aktualisiert: %1.</translation>
    </message>
</context>
<context>
    <name>grains-refreshed</name>
    <message>
        <source>The master&apos;s minions have refreshed their grains.</source>
        <translation>Die Minions des Masters haben ihre Grains aktualisiert.</translation>
    </message>
</context>
<context>
    <name>group-host-failed</name>
    <message>
        <source>Another host of the group %1 failed, and may be down.</source>
        <translation>Ein anderer Host der Gruppe %1 ist fehlgeschlagen und vielleicht ausgefallen.</translation>
    </message>
</context>
<context>
    <name>guard-ended-for-other-work</name>
    <message>
        <source>The guard stood down for other work on the host.</source>
        <translation>Der Wächter hat anderer Arbeit auf dem Host Platz gemacht.</translation>
    </message>
</context>
<context>
    <name>guard-finished-install</name>
    <message>
        <source>The install was interrupted, and the guard finished it.</source>
        <translation>Die Installation wurde unterbrochen, und der Wächter hat sie abgeschlossen.</translation>
    </message>
</context>
<context>
    <name>guard-finishing</name>
    <message>
        <source>The guard is finishing the install of %1.</source>
        <translation>Der Wächter schließt die Installation von %1 ab.</translation>
    </message>
</context>
<context>
    <name>guard-kept</name>
    <message>
        <source>The guard has kept %1.</source>
        <translation>Der Wächter hat %1 behalten.</translation>
    </message>
</context>
<context>
    <name>guard-kept-unproven</name>
    <message>
        <source>The guard has kept %1, which was not proven.</source>
        <translation>Der Wächter hat %1 ohne Nachweis behalten.</translation>
    </message>
</context>
<context>
    <name>guard-left-host</name>
    <message>
        <source>The guard was not to go back, and left the host as it was.</source>
        <translation>Der Wächter sollte nicht zurückkehren und hat den Host so belassen.</translation>
    </message>
</context>
<context>
    <name>guard-rollback-failed</name>
    <message>
        <source>Going back to %1 did not give a working agent either.</source>
        <translation>Auch die Rückkehr zu %1 ergab keinen funktionierenden Agenten.</translation>
    </message>
</context>
<context>
    <name>guard-rolled-back</name>
    <message>
        <source>The guard went back to %1.</source>
        <translation>Der Wächter ist zu %1 zurückgekehrt.</translation>
    </message>
</context>
<context>
    <name>guard-rolling-back</name>
    <message>
        <source>The guard is going back to %1.</source>
        <translation>Der Wächter kehrt zu %1 zurück.</translation>
    </message>
</context>
<context>
    <name>guard-watching</name>
    <message>
        <source>The guard is watching the upgrade to %1.</source>
        <translation>Der Wächter beobachtet das Upgrade auf %1.</translation>
    </message>
</context>
<context>
    <name>guards-still-watching</name>
    <message>
        <source>Guards were still watching on %1. A later scan adds what they did.</source>
        <translation>Auf %1 beobachteten die Wächter noch. Ein späterer Scan ergänzt, was sie getan haben.</translation>
    </message>
</context>
<context>
    <name>handshake-failed</name>
    <message>
        <source>The SSH handshake with %1 failed: %2.</source>
        <translation>Der SSH-Handshake mit %1 ist fehlgeschlagen: %2.</translation>
    </message>
</context>
<context>
    <name>handshake-timed-out</name>
    <message>
        <source>%1 did not finish the SSH handshake within %2. Check its load and the network.</source>
        <translation>%1 hat den SSH-Handshake nicht innerhalb von %2 abgeschlossen. Prüfen Sie seine Last und das Netzwerk.</translation>
    </message>
</context>
<context>
    <name>has-root</name>
    <message>
        <source>Saltlift has root access.</source>
        <translation>Saltlift hat Root-Zugriff.</translation>
    </message>
</context>
<context>
    <name>has-stand-in</name>
    <message>
        <source>Others of the same system and states stand in for the host.</source>
        <translation>Andere Hosts mit gleichem System und gleichen States vertreten diesen Host.</translation>
    </message>
</context>
<context>
    <name>health-api</name>
    <message>
        <source>salt-api</source>
        <translation>salt-api</translation>
    </message>
</context>
<context>
    <name>health-check</name>
    <message>
        <source>your check</source>
        <translation>Ihre Prüfung</translation>
    </message>
</context>
<context>
    <name>health-compared</name>
    <message>
        <source>Compared: %1.</source>
        <translation>Verglichen: %1.</translation>
    </message>
</context>
<context>
    <name>health-errors</name>
    <message>
        <source>errors in Salt&apos;s logs</source>
        <translation>Fehler in den Protokollen von Salt</translation>
    </message>
</context>
<context>
    <name>health-kinds-not-seen</name>
    <message>
        <source>These could not be looked at after the change: %1.</source>
        <translation>Dies ließ sich nach der Änderung nicht prüfen: %1.</translation>
    </message>
</context>
<context>
    <name>health-mine</name>
    <message>
        <source>the mine</source>
        <translation>die Mine</translation>
    </message>
</context>
<context>
    <name>health-modes</name>
    <message>
        <source>owners and modes</source>
        <translation>Besitzer und Rechte</translation>
    </message>
</context>
<context>
    <name>health-not-looked-at</name>
    <message>
        <source>What worked before was not looked at.</source>
        <translation>Was vorher funktionierte, wurde nicht geprüft.</translation>
    </message>
</context>
<context>
    <name>health-not-recorded</name>
    <message>
        <source>What works on the host could not be recorded. %1</source>
        <translation>Was auf dem Host funktioniert, ließ sich nicht festhalten. %1</translation>
    </message>
</context>
<context>
    <name>health-not-seen</name>
    <message>
        <source>What worked before could not be looked at. %1</source>
        <translation>Was vorher funktionierte, ließ sich nicht prüfen. %1</translation>
    </message>
</context>
<context>
    <name>health-ports</name>
    <message>
        <source>ports</source>
        <translation>Ports</translation>
    </message>
</context>
<context>
    <name>health-proxies</name>
    <message>
        <source>proxy minions</source>
        <translation>Proxy-Minions</translation>
    </message>
</context>
<context>
    <name>health-services</name>
    <message>
        <source>services</source>
        <translation>Dienste</translation>
    </message>
</context>
<context>
    <name>health-states</name>
    <message>
        <source>the size of the highstate</source>
        <translation>die Größe des Highstates</translation>
    </message>
</context>
<context>
    <name>highstate-shrank</name>
    <message numerus="yes">
        <source>The highstate had %n state(s) from %1, and now has %2.</source>
        <translation>
            <numerusform>Der Highstate hatte %n State aus %1 und hat jetzt %2.</numerusform>
            <numerusform>Der Highstate hatte %n States aus %1 und hat jetzt %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>highstate-state-unknown</name>
    <message>
        <source>The minion did not say whether highstate is enabled again.</source>
        <translation>Der Minion hat nicht gemeldet, ob Highstate wieder eingeschaltet ist.</translation>
    </message>
</context>
<context>
    <name>highstate-still-disabled</name>
    <message>
        <source>Highstate is still disabled. Run there: salt-call state.enable highstate</source>
        <translation>Highstate ist noch abgeschaltet. Führen Sie dort aus: salt-call state.enable highstate</translation>
    </message>
</context>
<context>
    <name>highstate-would-undo</name>
    <message>
        <source>The next highstate would undo the change: %1</source>
        <translation>Der nächste Highstate würde die Änderung rückgängig machen: %1</translation>
    </message>
</context>
<context>
    <name>hooks-would-be-published</name>
    <message>
        <source>The commands before and after the host would be published to every minion of its master.</source>
        <translation>Die Befehle vor und nach dem Host würden an jeden Minion seines Masters veröffentlicht.</translation>
    </message>
</context>
<context>
    <name>host-and-port</name>
    <message>
        <source>%1 port %2</source>
        <translation>%1 Port %2</translation>
    </message>
</context>
<context>
    <name>host-busy</name>
    <message>
        <source>Another Saltlift job held the host.</source>
        <translation>Ein anderer Saltlift-Job hat den Host belegt.</translation>
    </message>
</context>
<context>
    <name>host-certificate-unsupported</name>
    <message>
        <source>ssh may know this host by a certificate, which Saltlift cannot check.</source>
        <translation>ssh kennt diesen Host vielleicht über ein Zertifikat, das Saltlift nicht prüfen kann.</translation>
    </message>
</context>
<context>
    <name>host-changed-since-plan</name>
    <message>
        <source>The host has changed since the plan was made, and now has %1 of %2. Plan again.</source>
        <translation>Der Host hat sich seit der Planung verändert und hat jetzt Version %1 von %2. Planen Sie neu.</translation>
    </message>
</context>
<context>
    <name>host-changed-since-scan</name>
    <message>
        <source>The host has changed since it was scanned, and needs other steps. Review them and repair again.</source>
        <translation>Der Host hat sich seit dem Scan verändert und braucht andere Schritte. Sehen Sie sich diese an und reparieren Sie erneut.</translation>
    </message>
</context>
<context>
    <name>host-files-checked</name>
    <message numerus="yes">
        <source>%1 of the host&apos;s %n file(s) checked.</source>
        <translation>
            <numerusform>%1 von %n Datei des Hosts geprüft.</numerusform>
            <numerusform>%1 von %n Dateien des Hosts geprüft.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>host-key-changed</name>
    <message>
        <source>The host key of %1 has changed to %2, so someone may be posing as it.</source>
        <translation>Der Host-Schlüssel von %1 hat sich zu %2 geändert; vielleicht gibt sich jemand als dieser Host aus.</translation>
    </message>
</context>
<context>
    <name>host-key-revoked</name>
    <message>
        <source>The host key %1 is revoked in %2. Give the host a new key.</source>
        <translation>Der Host-Schlüssel %1 ist in %2 widerrufen. Geben Sie dem Host einen neuen Schlüssel.</translation>
    </message>
</context>
<context>
    <name>host-key-unknown</name>
    <message>
        <source>The host key of %1 is not known yet. Check its fingerprint, %2 %3, and trust it.</source>
        <translation>Der Host-Schlüssel von %1 ist noch unbekannt. Prüfen Sie seinen Fingerabdruck, %2 %3, und vertrauen Sie ihm dann.</translation>
    </message>
</context>
<context>
    <name>host-not-reached</name>
    <message>
        <source>%1 could not be reached: %2. Check the address and the network.</source>
        <translation>%1 war nicht erreichbar: %2. Prüfen Sie die Adresse und das Netzwerk.</translation>
    </message>
</context>
<context>
    <name>host-reply-too-long</name>
    <message>
        <source>The host printed more than %1 bytes, so its reply was dropped.</source>
        <translation>Der Host hat mehr als %1 Bytes ausgegeben; seine Antwort wurde deshalb verworfen.</translation>
    </message>
</context>
<context>
    <name>host-waits-for-jobs</name>
    <message>
        <source>The host waits up to %1 s for them before its install.</source>
        <translation>Der Host wartet vor seiner Installation bis zu %1 s auf sie.</translation>
    </message>
</context>
<context>
    <name>hosts-will-reboot</name>
    <message>
        <source>These hosts will reboot: %1. So will any that asks for it after its install.</source>
        <translation>Diese Hosts starten neu: %1. Ebenso jeder, der es nach der Installation verlangt.</translation>
    </message>
</context>
<context>
    <name>hours-and-minutes</name>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
</context>
<context>
    <name>id-answered-by-other</name>
    <message>
        <source>Another host answers under this host&apos;s minion id, %1.</source>
        <translation>Ein anderer Host antwortet unter der Minion-ID dieses Hosts, %1.</translation>
    </message>
</context>
<context>
    <name>id-used-twice</name>
    <message>
        <source>The host&apos;s minion id, %1, is also that of %2.</source>
        <translation>Die Minion-ID des Hosts, %1, ist auch die von %2.</translation>
    </message>
</context>
<context>
    <name>install-extension</name>
    <message>
        <source>The extension %1 provides it. Add it to the plan (--install-extension %1).</source>
        <translation>Die Erweiterung %1 enthält es. Nehmen Sie sie in den Plan auf (--install-extension %1).</translation>
    </message>
</context>
<context>
    <name>install-moves-home</name>
    <message>
        <source>The install moves the home of %1 to %2, which fails while that user has a process.</source>
        <translation>Die Installation verlegt das Home-Verzeichnis von %1 nach %2. Das schlägt fehl, solange dieser Benutzer einen Prozess hat.</translation>
    </message>
</context>
<context>
    <name>install-not-finished</name>
    <message>
        <source>The install of %1 could not be finished.</source>
        <translation>Die Installation von %1 ließ sich nicht abschließen.</translation>
    </message>
</context>
<context>
    <name>install-python-modules</name>
    <message>
        <source>Python modules that your states need, such as python3-pymysql, must then come from salt-pip.</source>
        <translation>Python-Module, die Ihre States brauchen, etwa python3-pymysql, müssen dann von salt-pip kommen.</translation>
    </message>
</context>
<context>
    <name>install-salt</name>
    <message>
        <source>Install Salt, or take the host out of the inventory.</source>
        <translation>Installieren Sie Salt, oder nehmen Sie den Host aus dem Inventar.</translation>
    </message>
</context>
<context>
    <name>install-salt-again</name>
    <message>
        <source>Install Salt again, or take the host out of the inventory.</source>
        <translation>Installieren Sie Salt erneut, oder nehmen Sie den Host aus dem Inventar.</translation>
    </message>
</context>
<context>
    <name>install-takes-other-user</name>
    <message>
        <source>%1 runs as %2, but the install takes %3 to mean that its files belong to %4.</source>
        <translation>%1 läuft als %2, aber die Installation schließt aus %3, dass seine Dateien %4 gehören.</translation>
    </message>
</context>
<context>
    <name>install-with-salt-pip</name>
    <message>
        <source>Run there: salt-pip install %1</source>
        <translation>Führen Sie dort aus: salt-pip install %1</translation>
    </message>
</context>
<context>
    <name>install-would-remove</name>
    <message>
        <source>The install would remove %1.</source>
        <translation>Die Installation würde %1 entfernen.</translation>
    </message>
</context>
<context>
    <name>installed-and-candidate</name>
    <message>
        <source>Installed %1, candidate %2</source>
        <translation>Installiert %1, Kandidat %2</translation>
    </message>
</context>
<context>
    <name>installed-salt</name>
    <message>
        <source>the installed Salt</source>
        <translation>dem installierten Salt</translation>
    </message>
</context>
<context>
    <name>intent-change</name>
    <message>
        <source>Changes</source>
        <translation>Wird geändert</translation>
    </message>
</context>
<context>
    <name>intent-current</name>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
</context>
<context>
    <name>intent-held-back</name>
    <message>
        <source>Held back</source>
        <translation>Zurückgestellt</translation>
    </message>
</context>
<context>
    <name>intent-left-out</name>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
</context>
<context>
    <name>interrupted-configuring</name>
    <message>
        <source>%1 stopped before %2 was configured.</source>
        <translation>%1 hat abgebrochen, bevor %2 konfiguriert war.</translation>
    </message>
</context>
<context>
    <name>interrupted-unpacking</name>
    <message>
        <source>%1 was interrupted while unpacking %2.</source>
        <translation>%1 wurde beim Entpacken von %2 unterbrochen.</translation>
    </message>
</context>
<context>
    <name>interrupted-with-duplicates</name>
    <message>
        <source>%1 was interrupted and left two versions of %2.</source>
        <translation>%1 wurde unterbrochen und hat zwei Versionen von %2 hinterlassen.</translation>
    </message>
</context>
<context>
    <name>interrupted-with-journal</name>
    <message>
        <source>%1 was interrupted and left its journal behind.</source>
        <translation>%1 wurde unterbrochen und hat sein Journal hinterlassen.</translation>
    </message>
</context>
<context>
    <name>job-connection-lost</name>
    <message>
        <source>The connection to the host was lost during its job, which continues without Saltlift. Resume the run to check it again. %1</source>
        <translation>Die Verbindung zum Host ging während seines Jobs verloren, der ohne Saltlift weiterläuft. Nehmen Sie den Lauf wieder auf, um erneut nachzusehen. %1</translation>
    </message>
</context>
<context>
    <name>job-died</name>
    <message>
        <source>The job died before it had finished.</source>
        <translation>Der Job ist vorzeitig abgebrochen.</translation>
    </message>
</context>
<context>
    <name>job-died-with-host</name>
    <message>
        <source>The job died when the host went down. The host has booted again since.</source>
        <translation>Der Job ist mit dem Host ausgefallen, der inzwischen neu gebootet hat.</translation>
    </message>
</context>
<context>
    <name>job-ended-before-install</name>
    <message>
        <source>The job ended before %1 was installed.</source>
        <translation>Der Job endete, bevor %1 installiert war.</translation>
    </message>
</context>
<context>
    <name>job-hung</name>
    <message>
        <source>The Salt job %1 %2.</source>
        <translation>Der Salt-Job %1 %2.</translation>
    </message>
</context>
<context>
    <name>job-not-started</name>
    <message>
        <source>The host&apos;s job did not start. %1</source>
        <translation>Der Job ließ sich nicht starten. %1</translation>
    </message>
</context>
<context>
    <name>job-overdue</name>
    <message>
        <source>The job is overdue after %1, and was left to run. Resume the run to check it again.</source>
        <translation>Der Job ist nach %1 überfällig und läuft weiter. Nehmen Sie den Lauf wieder auf, um erneut nachzusehen.</translation>
    </message>
</context>
<context>
    <name>job-still-open</name>
    <message>
        <source>Its job %1 is still open.</source>
        <translation>Sein Job %1 ist noch offen.</translation>
    </message>
</context>
<context>
    <name>job-stopped</name>
    <message>
        <source>The job stopped at: %1</source>
        <translation>Der Job brach ab bei: %1</translation>
    </message>
</context>
<context>
    <name>job-waits-for-lock</name>
    <message>
        <source>The job waits up to %1 s for that package manager.</source>
        <translation>Der Job wartet bis zu %1 s auf diesen Paketmanager.</translation>
    </message>
</context>
<context>
    <name>jobs-running-on-minions</name>
    <message>
        <source>Salt jobs are running on: %1.</source>
        <translation>Salt-Jobs laufen auf: %1.</translation>
    </message>
</context>
<context>
    <name>jump-host-cannot-reach</name>
    <message>
        <source>The jump host %1 could not reach %2: %3.</source>
        <translation>Der Jump-Host %1 konnte %2 nicht erreichen: %3.</translation>
    </message>
</context>
<context>
    <name>jump-host-lost</name>
    <message>
        <source>The connection to the jump host %1 was lost: %2.</source>
        <translation>Die Verbindung zum Jump-Host %1 ging verloren: %2.</translation>
    </message>
</context>
<context>
    <name>jump-loop</name>
    <message>
        <source>the jump hosts form a loop, or a chain of more than %1</source>
        <translation>die Jump-Hosts bilden eine Schleife oder eine Kette von mehr als %1</translation>
    </message>
</context>
<context>
    <name>key-denied</name>
    <message>
        <source>%1 has denied the minion&apos;s key, because it holds another for the same id.</source>
        <translation>%1 hat den Schlüssel des Minions abgewiesen, weil dort für dieselbe ID ein anderer liegt.</translation>
    </message>
</context>
<context>
    <name>key-needs-ssh-agent</name>
    <message>
        <source>%1 cannot be used directly: add its key to ssh-agent.</source>
        <translation>%1 ist nicht direkt verwendbar: Fügen Sie den Schlüssel zu ssh-agent hinzu.</translation>
    </message>
</context>
<context>
    <name>key-pending</name>
    <message>
        <source>The minion&apos;s key is waiting to be accepted on %1.</source>
        <translation>Der Schlüssel des Minions wartet auf %1 darauf, akzeptiert zu werden.</translation>
    </message>
</context>
<context>
    <name>key-rejected</name>
    <message>
        <source>%1 has rejected the minion&apos;s key.</source>
        <translation>%1 hat den Schlüssel des Minions abgelehnt.</translation>
    </message>
</context>
<context>
    <name>key-with-certificate</name>
    <message>
        <source>%1 with its certificate</source>
        <translation>%1 mit seinem Zertifikat</translation>
    </message>
</context>
<context>
    <name>keys-from-ssh-agent</name>
    <message>
        <source>%1 from the agent</source>
        <translation>%1 aus dem SSH-Agenten</translation>
    </message>
</context>
<context>
    <name>keys-in-other-folder</name>
    <message>
        <source>The host&apos;s keys are in %1, where Salt&apos;s own packages do not look. Those would start with new keys.</source>
        <translation>Die Schlüssel des Hosts liegen in %1, wo Salts eigene Pakete nicht suchen. Diese würden mit neuen Schlüsseln starten.</translation>
    </message>
</context>
<context>
    <name>keys-offered</name>
    <message>
        <source>Keys offered: %1.</source>
        <translation>Angebotene Schlüssel: %1.</translation>
    </message>
</context>
<context>
    <name>lease-held</name>
    <message>
        <source>%1 is held by %2 since %3, for run %4.</source>
        <translation>%1 ist von %2 belegt (seit %3), für Lauf %4.</translation>
    </message>
</context>
<context>
    <name>lease-not-written</name>
    <message>
        <source>The lease on %1 could not be written. %2</source>
        <translation>Die Belegung von %1 ließ sich nicht schreiben. %2</translation>
    </message>
</context>
<context>
    <name>lease-taken-over</name>
    <message>
        <source>%1 was taken over by %2 at %3, for run %4.</source>
        <translation>%1 wurde von %2 übernommen (%3), für Lauf %4.</translation>
    </message>
</context>
<context>
    <name>left-out</name>
    <message>
        <source>Left out by %1.</source>
        <translation>Ausgelassen von %1.</translation>
    </message>
</context>
<context>
    <name>left-out-of-plan</name>
    <message>
        <source>Left out of the plan.</source>
        <translation>Im Plan ausgelassen.</translation>
    </message>
</context>
<context>
    <name>left-unproven</name>
    <message>
        <source>Run %1 left the host unproven.</source>
        <translation>Lauf %1 hat den Host ohne Nachweis hinterlassen.</translation>
    </message>
</context>
<context>
    <name>let-package-manager-finish</name>
    <message>
        <source>Let the package manager finish, then scan again.</source>
        <translation>Warten Sie, bis der Paketmanager fertig ist, und scannen Sie erneut.</translation>
    </message>
</context>
<context>
    <name>let-runner-finish</name>
    <message>
        <source>Let the runner finish, or override this with a reason (--override).</source>
        <translation>Warten Sie das Ende ab, oder übergehen Sie dies mit einer Begründung (--override).</translation>
    </message>
</context>
<context>
    <name>lift-hold</name>
    <message>
        <source>Lift the hold, or let a plan lift it for its install only.</source>
        <translation>Heben Sie den Hold auf, oder lassen Sie ihn von einem Plan nur für die Installation aufheben.</translation>
    </message>
</context>
<context>
    <name>limit-of-group</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>limit-of-no-group</name>
    <message>
        <source>%1 of the hosts in no group</source>
        <translation>%1 der Hosts ohne Gruppe</translation>
    </message>
</context>
<context>
    <name>listed-twice</name>
    <message>
        <source>This is the same machine as %1. A plan takes it once, under that name.</source>
        <translation>Dies ist derselbe Rechner wie %1. Ein Plan nimmt ihn einmal auf, unter jenem Namen.</translation>
    </message>
</context>
<context>
    <name>little-space</name>
    <message>
        <source>Only %1 MiB are free for %2.</source>
        <translation>Für %2 sind nur %1 MiB frei.</translation>
    </message>
</context>
<context>
    <name>local-call-not-asked</name>
    <message>
        <source>salt-call --local was not asked.</source>
        <translation>salt-call --local wurde nicht gefragt.</translation>
    </message>
</context>
<context>
    <name>lock-not-released</name>
    <message>
        <source>Another package manager, process %1, did not end within %2 s. A scan says what it waits for.</source>
        <translation>Ein anderer Paketmanager, Prozess %1, endete nicht innerhalb von %2 s. Ein Scan sagt, worauf er wartet.</translation>
    </message>
</context>
<context>
    <name>login-connection-ended</name>
    <message>
        <source>The connection to %1 ended during the login: %2.</source>
        <translation>Die Verbindung zu %1 endete während der Anmeldung: %2.</translation>
    </message>
</context>
<context>
    <name>login-refused</name>
    <message>
        <source>%1 did not let %2 log in (it takes: %3).</source>
        <translation>%1 hat die Anmeldung von %2 abgelehnt (akzeptierte Verfahren: %3).</translation>
    </message>
</context>
<context>
    <name>login-stalled</name>
    <message>
        <source>%1 stopped answering during the login. Check its load and the network.</source>
        <translation>%1 hat während der Anmeldung nicht mehr geantwortet. Prüfen Sie seine Last und das Netzwerk.</translation>
    </message>
</context>
<context>
    <name>look-for-custom-grain</name>
    <message>
        <source>If a refresh does not help, look for a custom grain that takes their place.</source>
        <translation>Hilft das Neuladen nicht, suchen Sie nach einem eigenen Grain, das sie ersetzt.</translation>
    </message>
</context>
<context>
    <name>lost-before-script</name>
    <message>
        <source>The connection to %1 was lost before anything ran: %2.</source>
        <translation>Die Verbindung zu %1 ging verloren, bevor etwas ausgeführt wurde: %2.</translation>
    </message>
</context>
<context>
    <name>lost-during-script</name>
    <message>
        <source>The connection to %1 was lost while the script ran: %2.</source>
        <translation>Die Verbindung zu %1 ging verloren, während das Skript lief: %2.</translation>
    </message>
</context>
<context>
    <name>machine-listed-again</name>
    <message>
        <source>The inventory also lists this machine as %1.</source>
        <translation>Das Inventar führt diesen Rechner auch als %1.</translation>
    </message>
</context>
<context>
    <name>machine-planned-once</name>
    <message>
        <source>The plan has the machine only once.</source>
        <translation>Der Plan nimmt den Rechner nur einmal auf.</translation>
    </message>
</context>
<context>
    <name>major-version-changes</name>
    <message>
        <source>This changes the major version, from %1 to %2.</source>
        <translation>Dies wechselt die Hauptversion, von %1 auf %2.</translation>
    </message>
</context>
<context>
    <name>make-pillar-alike</name>
    <message>
        <source>A master that serves other pillar fails its proof. Make the key render alike under both versions.</source>
        <translation>Ein Master, der anderes Pillar liefert, besteht seinen Nachweis nicht. Sorgen Sie dafür, dass der Schlüssel unter beiden Versionen gleich rendert.</translation>
    </message>
</context>
<context>
    <name>master-cannot-read</name>
    <message>
        <source>The master&apos;s user can no longer read: %1.</source>
        <translation>Der Benutzer des Masters kann nicht mehr lesen: %1.</translation>
    </message>
</context>
<context>
    <name>master-did-not-serve</name>
    <message>
        <source>salt-master did not serve on %1.</source>
        <translation>salt-master hat mit %1 keine Anfragen bedient.</translation>
    </message>
</context>
<context>
    <name>master-down</name>
    <message>
        <source>The master %1 is down.</source>
        <translation>Der Master %1 läuft nicht.</translation>
    </message>
</context>
<context>
    <name>master-down-before-install</name>
    <message>
        <source>The master went down just before its install.</source>
        <translation>Der Master ist kurz vor seiner Installation ausgefallen.</translation>
    </message>
</context>
<context>
    <name>master-down-or-stale</name>
    <message>
        <source>The master %1 is down, or runs other code than is installed.</source>
        <translation>Der Master %1 läuft nicht oder führt anderen Code aus, als installiert ist.</translation>
    </message>
</context>
<context>
    <name>master-finger-wrong</name>
    <message>
        <source>The minion&apos;s setting master_finger does not fit the key of %1.</source>
        <translation>Die Einstellung master_finger des Minions passt nicht zum Schlüssel von %1.</translation>
    </message>
</context>
<context>
    <name>master-guard-uncommitted</name>
    <message>
        <source>The guard on the master %1 may still go back to its old version.</source>
        <translation>Der Wächter auf dem Master %1 kann noch zur alten Version zurückkehren.</translation>
    </message>
</context>
<context>
    <name>master-has-no-key</name>
    <message>
        <source>%1 has no key for the minion.</source>
        <translation>%1 hat keinen Schlüssel für den Minion.</translation>
    </message>
</context>
<context>
    <name>master-held-back</name>
    <message>
        <source>The master %1 is held back.</source>
        <translation>Der Master %1 ist zurückgestellt.</translation>
    </message>
</context>
<context>
    <name>master-key-changed</name>
    <message>
        <source>The master&apos;s own key is not the one that it had.</source>
        <translation>Der Schlüssel des Masters ist nicht mehr derselbe.</translation>
    </message>
</context>
<context>
    <name>master-key-refused-by-setting</name>
    <message>
        <source>With its setting %1, the minion refuses its master&apos;s key.</source>
        <translation>Mit seiner Einstellung %1 lehnt der Minion den Schlüssel seines Masters ab.</translation>
    </message>
</context>
<context>
    <name>master-key-replaced</name>
    <message>
        <source>The master&apos;s key on disk is no longer the one that these minions trust: %1.</source>
        <translation>Der gespeicherte Schlüssel des Masters ist nicht mehr der, dem diese Minions vertrauen: %1.</translation>
    </message>
</context>
<context>
    <name>master-key-untrusted</name>
    <message>
        <source>The key of %1 is not the one that the minion trusts.</source>
        <translation>Der Schlüssel von %1 ist nicht der, dem der Minion vertraut.</translation>
    </message>
</context>
<context>
    <name>master-left-unproven</name>
    <message>
        <source>Run %1 left the master %2 unproven.</source>
        <translation>Lauf %1 hat den Master %2 ohne Nachweis hinterlassen.</translation>
    </message>
</context>
<context>
    <name>master-name-no-longer-resolves</name>
    <message>
        <source>The master&apos;s name, %1, no longer resolves. The minion is signed in at %2.</source>
        <translation>Der Name des Masters, %1, lässt sich nicht mehr auflösen. Der Minion ist bei %2 angemeldet.</translation>
    </message>
</context>
<context>
    <name>master-name-unresolved</name>
    <message>
        <source>The master&apos;s name, %1, does not resolve on this host.</source>
        <translation>Der Name des Masters, %1, lässt sich auf diesem Host nicht auflösen.</translation>
    </message>
</context>
<context>
    <name>master-not-asked</name>
    <message>
        <source>The master was not asked.</source>
        <translation>Der Master wurde nicht gefragt.</translation>
    </message>
</context>
<context>
    <name>master-not-in-inventory</name>
    <message>
        <source>The minion&apos;s master (%1) is not in the inventory, so it cannot be asked.</source>
        <translation>Der Master des Minions (%1) ist nicht erreichbar: Kein Host des Inventars ist dieser Master.</translation>
    </message>
</context>
<context>
    <name>master-not-proven</name>
    <message>
        <source>The master %1 was not proven on the new version.</source>
        <translation>Für den Master %1 wurde die neue Version nicht nachgewiesen.</translation>
    </message>
</context>
<context>
    <name>master-not-running</name>
    <message>
        <source>salt-master is not running there.</source>
        <translation>salt-master läuft dort nicht.</translation>
    </message>
</context>
<context>
    <name>master-port-closed</name>
    <message>
        <source>The minion would sign in at %1, which takes no connection from this host.</source>
        <translation>Der Minion würde sich bei %1 anmelden, wo keine Verbindung von diesem Host angenommen wird.</translation>
    </message>
</context>
<context>
    <name>master-publishes-nothing</name>
    <message>
        <source>None of its minions answers, although they are signed in. It seems to publish nothing.</source>
        <translation>Keiner seiner Minions antwortet, obwohl sie angemeldet sind. Er scheint nichts zu veröffentlichen.</translation>
    </message>
</context>
<context>
    <name>master-question-failed</name>
    <message>
        <source>The master could not be asked: %1</source>
        <translation>Der Master konnte nicht gefragt werden: %1</translation>
    </message>
</context>
<context>
    <name>master-shuts-out</name>
    <message>
        <source>%1 shuts out Salt %2.</source>
        <translation>%1 sperrt Salt %2 aus.</translation>
    </message>
</context>
<context>
    <name>master-signature-missing</name>
    <message>
        <source>The minion wants a signature on the key of %1, and gets none that it can verify.</source>
        <translation>Der Minion verlangt eine Signatur auf dem Schlüssel von %1 und erhält keine, die er prüfen kann.</translation>
    </message>
</context>
<context>
    <name>master-silent</name>
    <message>
        <source>salt-master is up but does not answer.</source>
        <translation>salt-master läuft, antwortet aber nicht.</translation>
    </message>
</context>
<context>
    <name>master-stays-older</name>
    <message>
        <source>The master %1 stays on %2, which is older than %3.</source>
        <translation>Der Master %1 bleibt auf %2, und das ist älter als %3.</translation>
    </message>
</context>
<context>
    <name>master-stopped-on-purpose</name>
    <message>
        <source>The host&apos;s master is stopped on purpose.</source>
        <translation>Der Master des Hosts ist mit Absicht gestoppt.</translation>
    </message>
</context>
<context>
    <name>master-takes-no-connection</name>
    <message>
        <source>The minion cannot reach its master: %1 takes no connection from this host.</source>
        <translation>Der Minion erreicht seinen Master nicht: %1 nimmt von diesem Host keine Verbindung an.</translation>
    </message>
</context>
<context>
    <name>master-unknown</name>
    <message>
        <source>The host&apos;s master (%1) is unknown.</source>
        <translation>Der Master des Hosts (%1) ist unbekannt.</translation>
    </message>
</context>
<context>
    <name>master-unprovable</name>
    <message>
        <source>Nothing could prove the master&apos;s upgrade. Repair that, or override this with a reason (--override).</source>
        <translation>Das Upgrade des Masters ließe sich nicht nachweisen. Beheben Sie das, oder übergehen Sie dies mit einer Begründung (--override).</translation>
    </message>
</context>
<context>
    <name>master-version-unknown</name>
    <message>
        <source>The master %1 is unreachable, so its version is unknown.</source>
        <translation>Der Master %1 ist nicht erreichbar, dessen Version ist deshalb unbekannt.</translation>
    </message>
</context>
<context>
    <name>matchers-failed</name>
    <message>
        <source>Salt&apos;s matchers did not run there.</source>
        <translation>Die Matcher von Salt liefen dort nicht.</translation>
    </message>
</context>
<context>
    <name>mend-and-retry</name>
    <message>
        <source>Put that right and retry. If it is as intended, retry with --accept health=%1 and a reason (--override).</source>
        <translation>Beheben Sie das und wiederholen Sie. Ist es so gewollt, wiederholen Sie mit --accept health=%1 und einem Grund (--override).</translation>
    </message>
</context>
<context>
    <name>mend-custom-module</name>
    <message>
        <source>Change the module so that it loads under both versions, or add the library that it imports (--install-extension).</source>
        <translation>Ändern Sie das Modul so, dass es unter beiden Versionen lädt, oder fügen Sie die importierte Bibliothek hinzu (--install-extension).</translation>
    </message>
</context>
<context>
    <name>mend-on-host</name>
    <message>
        <source>Put that right on the host.</source>
        <translation>Beheben Sie das auf dem Host.</translation>
    </message>
</context>
<context>
    <name>mine-shrank</name>
    <message numerus="yes">
        <source>The mine had %1 from %n minion(s), and now has it from %2. To fill it, run: salt &apos;*&apos; mine.update</source>
        <translation>
            <numerusform>Die Mine hatte %1 von %n Minion und hat es jetzt von %2. Zum Füllen führen Sie aus: salt &apos;*&apos; mine.update</numerusform>
            <numerusform>Die Mine hatte %1 von %n Minions und hat es jetzt von %2. Zum Füllen führen Sie aus: salt &apos;*&apos; mine.update</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>minion-at-job-limit</name>
    <message>
        <source>The minion is busy with %1, and takes no other job meanwhile (process_count_max).</source>
        <translation>Der Minion ist mit %1 beschäftigt und nimmt so lange keinen anderen Job an (process_count_max).</translation>
    </message>
</context>
<context>
    <name>minion-cannot-read-files</name>
    <message>
        <source>The minion cannot read its own files.</source>
        <translation>Der Minion kann seine eigenen Dateien nicht lesen.</translation>
    </message>
</context>
<context>
    <name>minion-could-sign-in</name>
    <message>
        <source>The master&apos;s minions are with other masters, and %1 could sign in to it.</source>
        <translation>Die Minions des Masters sind bei anderen Mastern, und %1 konnte sich bei ihm anmelden.</translation>
    </message>
</context>
<context>
    <name>minion-did-not-sign-in</name>
    <message>
        <source>%1 did not sign in and get ready on %2, although its master served.</source>
        <translation>%1 hat sich mit %2 nicht angemeldet oder wurde nicht bereit, obwohl sein Master Anfragen bediente.</translation>
    </message>
</context>
<context>
    <name>minion-id-would-change</name>
    <message>
        <source>The minion&apos;s id would change to %1.</source>
        <translation>Die ID des Minions würde sich in %1 ändern.</translation>
    </message>
</context>
<context>
    <name>minion-id-would-change-from</name>
    <message>
        <source>The minion&apos;s id would change from %1 to %2.</source>
        <translation>Die ID des Minions würde sich von %1 in %2 ändern.</translation>
    </message>
</context>
<context>
    <name>minion-key-replaced</name>
    <message>
        <source>The minion&apos;s key on disk is no longer the one that %1 has accepted.</source>
        <translation>Der gespeicherte Schlüssel des Minions ist nicht mehr der, den %1 akzeptiert hat.</translation>
    </message>
</context>
<context>
    <name>minion-log-says</name>
    <message>
        <source>The minion&apos;s log says: %1</source>
        <translation>Im Log des Minions steht: %1</translation>
    </message>
</context>
<context>
    <name>minion-may-be-busy</name>
    <message>
        <source>It may only be busy, since process_count_max makes a minion queue its jobs. Scan again later, or look at its console: salt-call --local saltutil.running</source>
        <translation>Vielleicht ist er nur beschäftigt, denn mit process_count_max stellt ein Minion Jobs in eine Warteschlange. Scannen Sie später erneut, oder sehen Sie an seiner Konsole nach: salt-call --local saltutil.running</translation>
    </message>
</context>
<context>
    <name>minion-not-asked</name>
    <message>
        <source>It is not known whether the minion answers. %1</source>
        <translation>Es ist nicht bekannt, ob der Minion antwortet. %1</translation>
    </message>
</context>
<context>
    <name>minion-not-connected</name>
    <message>
        <source>The minion has no connection to its master, and the cause is not known.</source>
        <translation>Der Minion hat keine Verbindung zu seinem Master, und die Ursache ist unbekannt.</translation>
    </message>
</context>
<context>
    <name>minion-not-root</name>
    <message>
        <source>The minion answers, but runs as %1 and not as root.</source>
        <translation>Der Minion antwortet, läuft aber als %1 und nicht als root.</translation>
    </message>
</context>
<context>
    <name>minion-ran-no-job</name>
    <message>
        <source>%1 was up on %2, but ran no job.</source>
        <translation>%1 lief mit %2, führte aber keinen Job aus.</translation>
    </message>
</context>
<context>
    <name>minion-reply-too-long</name>
    <message>
        <source>The minion&apos;s reply was too long, and was dropped.</source>
        <translation>Die Antwort des Minions war zu lang und wurde verworfen.</translation>
    </message>
</context>
<context>
    <name>minion-route-shut-out</name>
    <message>
        <source>The host is reached through its minion alone, which its master would shut out.</source>
        <translation>Der Host wird nur über seinen Minion erreicht, den sein Master aussperren würde.</translation>
    </message>
</context>
<context>
    <name>minion-route-without-old-packages</name>
    <message>
        <source>The host is reached through its minion alone, and has no way back if that fails.</source>
        <translation>Der Host wird nur über seinen Minion erreicht und hat keinen Rückweg, falls dieser ausfällt.</translation>
    </message>
</context>
<context>
    <name>minion-runs-no-commands</name>
    <message>
        <source>The minion answers, but runs no commands: %1</source>
        <translation>Der Minion antwortet, führt aber keine Befehle aus: %1</translation>
    </message>
</context>
<context>
    <name>minion-silent</name>
    <message>
        <source>%1 is up but does not answer. %2</source>
        <translation>%1 läuft, antwortet aber nicht. %2</translation>
    </message>
</context>
<context>
    <name>minion-silent-through-master</name>
    <message>
        <source>The minion does not answer through %1.</source>
        <translation>Der Minion antwortet nicht über %1.</translation>
    </message>
</context>
<context>
    <name>minion-start-delay</name>
    <message>
        <source>The minion waits for up to %1 s after its start (random_startup_delay).</source>
        <translation>Der Minion wartet nach seinem Start bis zu %1 s (random_startup_delay).</translation>
    </message>
</context>
<context>
    <name>minion-suspended</name>
    <message>
        <source>The minion&apos;s process is suspended.</source>
        <translation>Der Prozess des Minions ist angehalten.</translation>
    </message>
</context>
<context>
    <name>minion-versions-unknown</name>
    <message>
        <source>The version of these accepted minions is unknown: %1.</source>
        <translation>Die Version dieser akzeptierten Minions ist unbekannt: %1.</translation>
    </message>
</context>
<context>
    <name>minion-would-be-newer</name>
    <message>
        <source>%1 would be newer than this master.</source>
        <translation>%1 wäre neuer als dieser Master.</translation>
    </message>
</context>
<context>
    <name>minion-would-leave-master</name>
    <message>
        <source>The minion would leave its master at %2 for %1.</source>
        <translation>Der Minion würde von seinem Master unter %2 zu %1 wechseln.</translation>
    </message>
</context>
<context>
    <name>minion-would-not-restart</name>
    <message>
        <source>The minion is up, but would not survive a restart: a new process of Salt does not start.</source>
        <translation>Der Minion läuft, würde aber keinen Neustart überstehen: Ein neuer Prozess von Salt startet nicht.</translation>
    </message>
</context>
<context>
    <name>minions-answer</name>
    <message>
        <source>Minions answer through this master.</source>
        <translation>Minions antworten über diesen Master.</translation>
    </message>
</context>
<context>
    <name>minions-answering</name>
    <message>
        <source>Minions that answer through this master: %1</source>
        <translation>Minions, die über diesen Master antworten: %1</translation>
    </message>
</context>
<context>
    <name>minions-cut-off</name>
    <message>
        <source>Those minions are cut off until they are upgraded over SSH. Or lower the setting for the run (--lower-auth), which reopens CVE-2025-62349 meanwhile.</source>
        <translation>Diese Minions sind abgeschnitten, bis sie über SSH aktualisiert werden. Oder senken Sie den Wert für den Lauf ab (--lower-auth), was CVE-2025-62349 solange wieder öffnet.</translation>
    </message>
</context>
<context>
    <name>minions-left-newer</name>
    <message>
        <source>These minions would be left newer than %1: %2.</source>
        <translation>Diese Minions wären danach neuer als %1: %2.</translation>
    </message>
</context>
<context>
    <name>minions-no-longer-answer</name>
    <message>
        <source>These minions answered before the install and no longer do: %1.</source>
        <translation>Diese Minions haben vor der Installation geantwortet und tun es nicht mehr: %1.</translation>
    </message>
</context>
<context>
    <name>minions-shut-out</name>
    <message>
        <source>minimum_auth_version in Salt %1 shuts out: %2.</source>
        <translation>minimum_auth_version in Salt %1 sperrt aus: %2.</translation>
    </message>
</context>
<context>
    <name>minions-shut-out-for-good</name>
    <message>
        <source>Salt %1 would shut out these minions, and Saltlift has no other way to them: %2.</source>
        <translation>Salt %1 würde diese Minions aussperren, und Saltlift hat keinen anderen Weg zu ihnen: %2.</translation>
    </message>
</context>
<context>
    <name>minutes</name>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
</context>
<context>
    <name>minutes-and-seconds</name>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
</context>
<context>
    <name>mode-changed</name>
    <message>
        <source>The owner, group or mode of %1 has changed, from %2 to %3.</source>
        <translation>Besitzer, Gruppe oder Rechte von %1 haben sich geändert, von %2 zu %3.</translation>
    </message>
</context>
<context>
    <name>module-already-missing</name>
    <message>
        <source>%1 (%2) is already missing</source>
        <translation>%1 (%2) fehlt schon jetzt</translation>
    </message>
</context>
<context>
    <name>module-auth</name>
    <message>
        <source>authentication</source>
        <translation>Authentifizierung</translation>
    </message>
</context>
<context>
    <name>module-beacon</name>
    <message>
        <source>beacon</source>
        <translation>Beacon</translation>
    </message>
</context>
<context>
    <name>module-broken</name>
    <message>
        <source>The custom module %1 fails at %2 under %3</source>
        <translation>Das eigene Modul %1 scheitert unter %3 an %2</translation>
    </message>
</context>
<context>
    <name>module-engine</name>
    <message>
        <source>engine</source>
        <translation>Engine</translation>
    </message>
</context>
<context>
    <name>module-execution</name>
    <message>
        <source>execution module</source>
        <translation>Ausführungsmodul</translation>
    </message>
</context>
<context>
    <name>module-file-gone</name>
    <message>
        <source>%1 (%2), which has %3, is gone in %4</source>
        <translation>%1 (%2), das %3 enthält, fehlt in %4</translation>
    </message>
</context>
<context>
    <name>module-file-server</name>
    <message>
        <source>file server back end</source>
        <translation>Dateiserver-Backend</translation>
    </message>
</context>
<context>
    <name>module-function</name>
    <message>
        <source>function</source>
        <translation>Funktion</translation>
    </message>
</context>
<context>
    <name>module-gone</name>
    <message>
        <source>%1 (%2) is gone in %3</source>
        <translation>%1 (%2) entfällt in %3</translation>
    </message>
</context>
<context>
    <name>module-grains</name>
    <message>
        <source>grains module</source>
        <translation>Grains-Modul</translation>
    </message>
</context>
<context>
    <name>module-outputter</name>
    <message>
        <source>outputter</source>
        <translation>Outputter</translation>
    </message>
</context>
<context>
    <name>module-pillar</name>
    <message>
        <source>external pillar</source>
        <translation>externes Pillar</translation>
    </message>
</context>
<context>
    <name>module-renderer</name>
    <message>
        <source>renderer</source>
        <translation>Renderer</translation>
    </message>
</context>
<context>
    <name>module-returner</name>
    <message>
        <source>returner</source>
        <translation>Returner</translation>
    </message>
</context>
<context>
    <name>module-runner</name>
    <message>
        <source>runner</source>
        <translation>Runner</translation>
    </message>
</context>
<context>
    <name>module-serializer</name>
    <message>
        <source>serializer</source>
        <translation>Serializer</translation>
    </message>
</context>
<context>
    <name>module-state</name>
    <message>
        <source>state module</source>
        <translation>State-Modul</translation>
    </message>
</context>
<context>
    <name>module-unloadable</name>
    <message>
        <source>%1 (%2) does not load under %3</source>
        <translation>%1 (%2) lädt nicht unter %3</translation>
    </message>
</context>
<context>
    <name>modules-left-behind</name>
    <message>
        <source>A new Python would leave these modules behind: %1.</source>
        <translation>Mit einem neuen Python gingen diese Module verloren: %1.</translation>
    </message>
</context>
<context>
    <name>move-call-out-of-template</name>
    <message>
        <source>The result may depend on that call. Move it from the template into a state, or check this file by hand and go on with a reason (--override).</source>
        <translation>Das Ergebnis kann von diesem Aufruf abhängen. Verlegen Sie ihn aus der Vorlage in einen State, oder prüfen Sie diese Datei von Hand und fahren Sie mit einer Begründung fort (--override).</translation>
    </message>
</context>
<context>
    <name>move-pin</name>
    <message>
        <source>Move the pin to the installed version; a plan that may change pins does so.</source>
        <translation>Setzen Sie den Pin auf die installierte Version; ein Plan, der Pins ändern darf, tut das.</translation>
    </message>
</context>
<context>
    <name>must-stay-up</name>
    <message>
        <source>The host counts as repaired once the agent has stayed up for %1.</source>
        <translation>Der Host gilt als repariert, wenn der Agent %1 lang gelaufen ist.</translation>
    </message>
</context>
<context>
    <name>mutual-masters</name>
    <message>
        <source>This host and %1 are each other&apos;s master.</source>
        <translation>Dieser Host und %1 sind gegenseitig ihr Master.</translation>
    </message>
</context>
<context>
    <name>mutual-masters-order</name>
    <message>
        <source>The minion on the first of the two to be upgraded is newer than the other master, until that follows.</source>
        <translation>Der Minion auf dem zuerst aktualisierten Host ist neuer als der andere Master, bis dieser nachzieht.</translation>
    </message>
</context>
<context>
    <name>name-not-resolved</name>
    <message>
        <source>The name %1 could not be looked up: %2. Check its spelling, or give an address.</source>
        <translation>Der Name %1 ließ sich nicht auflösen: %2. Prüfen Sie die Schreibweise, oder geben Sie eine Adresse an.</translation>
    </message>
</context>
<context>
    <name>named-master-question-failed</name>
    <message>
        <source>The master %1 could not be asked. %2</source>
        <translation>Der Master %1 konnte nicht gefragt werden. %2</translation>
    </message>
</context>
<context>
    <name>needs-master</name>
    <message>
        <source>to send something to the master</source>
        <translation>eine Sendung an den Master</translation>
    </message>
</context>
<context>
    <name>needs-privilege</name>
    <message>
        <source>a privilege or a device</source>
        <translation>ein Vorrecht oder ein Gerät</translation>
    </message>
</context>
<context>
    <name>needs-write</name>
    <message>
        <source>to write a file</source>
        <translation>Schreibzugriff auf eine Datei</translation>
    </message>
</context>
<context>
    <name>needs-write-or-daemon</name>
    <message>
        <source>to write, or to reach a daemon</source>
        <translation>Schreibzugriff oder einen Dienst</translation>
    </message>
</context>
<context>
    <name>new-logged-error</name>
    <message>
        <source>%1 logs a new error over and over, from %2. Its log has the text.</source>
        <translation>%1 protokolliert immer wieder einen neuen Fehler, aus %2. Der Text steht in seinem Protokoll.</translation>
    </message>
</context>
<context>
    <name>new-logged-exception</name>
    <message>
        <source>%1 logs a new error over and over: %2, raised at %3.</source>
        <translation>%1 protokolliert immer wieder einen neuen Fehler: %2, ausgelöst in %3.</translation>
    </message>
</context>
<context>
    <name>newer-protocol</name>
    <message>
        <source>Salt %1 signs in with a newer protocol than %2 on its master %3.</source>
        <translation>Salt %1 meldet sich mit einem neueren Protokoll an als %2 auf seinem Master %3.</translation>
    </message>
</context>
<context>
    <name>newer-than-master</name>
    <message>
        <source>The host has Salt %1, which is newer than its master&apos;s %2.</source>
        <translation>Der Host hat Salt %1 und ist damit neuer als sein Master mit %2.</translation>
    </message>
</context>
<context>
    <name>newer-than-wanted</name>
    <message>
        <source>The host has %1, which is newer than %2.</source>
        <translation>Der Host hat %1, und das ist neuer als %2.</translation>
    </message>
</context>
<context>
    <name>no-answer-in-time</name>
    <message>
        <source>no answer within %1</source>
        <translation>keine Antwort innerhalb von %1</translation>
    </message>
</context>
<context>
    <name>no-answer-through-master</name>
    <message>
        <source>The minion does not answer through its master. %1</source>
        <translation>Der Minion antwortet nicht über seinen Master. %1</translation>
    </message>
</context>
<context>
    <name>no-change-needed</name>
    <message>
        <source>The host needed no change when its turn came. %1</source>
        <translation>Als der Host an der Reihe war, gab es nichts zu tun. %1</translation>
    </message>
</context>
<context>
    <name>no-file-roots</name>
    <message>
        <source>Its fileserver_backend lacks &quot;roots&quot;, or it has no file_roots.</source>
        <translation>In seinem fileserver_backend fehlt „roots“, oder er hat keine file_roots.</translation>
    </message>
</context>
<context>
    <name>no-health-record</name>
    <message>
        <source>The host has no record of what worked before its change.</source>
        <translation>Der Host hat keine Aufzeichnung dessen, was vor seiner Änderung funktionierte.</translation>
    </message>
</context>
<context>
    <name>no-highstate</name>
    <message>
        <source>The host has no highstate.</source>
        <translation>Der Host hat keinen Highstate.</translation>
    </message>
</context>
<context>
    <name>no-key-offered</name>
    <message>
        <source>There was no key to offer.</source>
        <translation>Es gab keinen Schlüssel anzubieten.</translation>
    </message>
</context>
<context>
    <name>no-master</name>
    <message>
        <source>The host has no master.</source>
        <translation>Der Host hat keinen Master.</translation>
    </message>
</context>
<context>
    <name>no-master-accepts-minion</name>
    <message>
        <source>No master of the inventory that could be reached has accepted the minion %1.</source>
        <translation>Kein erreichbarer Master des Inventars hat den Minion %1 angenommen.</translation>
    </message>
</context>
<context>
    <name>no-minion-answers</name>
    <message>
        <source>No minion answers through this master.</source>
        <translation>Kein Minion antwortet über diesen Master.</translation>
    </message>
</context>
<context>
    <name>no-minion-newer</name>
    <message>
        <source>No minion will be newer than this master.</source>
        <translation>Kein Minion wird neuer sein als dieser Master.</translation>
    </message>
</context>
<context>
    <name>no-minion-running</name>
    <message>
        <source>No minion is running on this host, so none can be asked.</source>
        <translation>Hier läuft kein Minion, der sich fragen ließe.</translation>
    </message>
</context>
<context>
    <name>no-old-packages</name>
    <message>
        <source>The host has no way back. %1</source>
        <translation>Der Host hat keinen Rückweg. %1</translation>
    </message>
</context>
<context>
    <name>no-other-host-of-group</name>
    <message>
        <source>The host would reboot while no other host of the group %1 is reachable.</source>
        <translation>Der Host würde neu starten, während kein anderer Host der Gruppe %1 erreichbar ist.</translation>
    </message>
</context>
<context>
    <name>no-package-manager-running</name>
    <message>
        <source>No package manager is running.</source>
        <translation>Kein Paketmanager arbeitet gerade.</translation>
    </message>
</context>
<context>
    <name>no-pin-in-the-way</name>
    <message>
        <source>No hold or pin is in the way.</source>
        <translation>Kein Hold und kein Pin steht im Weg.</translation>
    </message>
</context>
<context>
    <name>no-reboot-asked</name>
    <message>
        <source>No host asks for a reboot now. One that does after its install is rebooted.</source>
        <translation>Zurzeit verlangt kein Host einen Neustart. Wer ihn nach der Installation verlangt, wird neu gestartet.</translation>
    </message>
</context>
<context>
    <name>no-rehearsal-result</name>
    <message>
        <source>The host gave no result.</source>
        <translation>Der Host hat kein Ergebnis geliefert.</translation>
    </message>
</context>
<context>
    <name>no-response</name>
    <message>
        <source>no response for %1</source>
        <translation>seit %1 kam keine Antwort</translation>
    </message>
</context>
<context>
    <name>no-safe-version</name>
    <message>
        <source>No repository and no cache on the host has a version that is safe to install. Make the earlier version available, or upgrade the master first.</source>
        <translation>Kein Repository und kein Cache auf dem Host hat eine Version, die sich gefahrlos installieren lässt. Stellen Sie die frühere Version bereit, oder aktualisieren Sie zuerst den Master.</translation>
    </message>
</context>
<context>
    <name>no-salt-found</name>
    <message>
        <source>No Salt package, and no Salt program on the path.</source>
        <translation>Kein Salt-Paket und kein Salt-Programm im Suchpfad.</translation>
    </message>
</context>
<context>
    <name>no-salt-pip</name>
    <message>
        <source>These packages of Salt have no salt-pip, so no extension can be installed.</source>
        <translation>Diese Salt-Pakete haben kein salt-pip, daher lässt sich keine Erweiterung installieren.</translation>
    </message>
</context>
<context>
    <name>no-salt-unit</name>
    <message>
        <source>The host has no systemd unit of Salt&apos;s to check.</source>
        <translation>Der Host hat keine systemd-Unit von Salt, die sich prüfen ließe.</translation>
    </message>
</context>
<context>
    <name>no-sandbox</name>
    <message>
        <source>The host cannot make a sandbox (%1)</source>
        <translation>Der Host kann keine Sandbox anlegen (%1)</translation>
    </message>
</context>
<context>
    <name>no-ssh-greeting</name>
    <message>
        <source>%1 accepted the connection, but sent no SSH greeting within %2. Check the port, and whether the host hangs.</source>
        <translation>%1 hat die Verbindung angenommen, aber innerhalb von %2 keine SSH-Begrüßung gesendet. Prüfen Sie den Port und ob der Host hängt.</translation>
    </message>
</context>
<context>
    <name>none-configured</name>
    <message>
        <source>none configured</source>
        <translation>keiner konfiguriert</translation>
    </message>
</context>
<context>
    <name>not-a-master</name>
    <message>
        <source>The host is not a master, so its roll back leaves no minion newer.</source>
        <translation>Der Host ist kein Master; sein Zurückrollen lässt daher keinen Minion neuer zurück.</translation>
    </message>
</context>
<context>
    <name>not-checked</name>
    <message>
        <source>Not checked: %1.</source>
        <translation>Nicht geprüft: %1.</translation>
    </message>
</context>
<context>
    <name>not-delivered</name>
    <message>
        <source>%1 could not be delivered. %2</source>
        <translation>%1 konnte nicht übertragen werden. %2</translation>
    </message>
</context>
<context>
    <name>not-downloaded</name>
    <message>
        <source>The packages of %1 are not on the host.</source>
        <translation>Die Pakete von %1 liegen nicht auf dem Host.</translation>
    </message>
</context>
<context>
    <name>not-packaged</name>
    <message>
        <source>Salt was not installed from a package.</source>
        <translation>Salt wurde nicht aus einem Paket installiert.</translation>
    </message>
</context>
<context>
    <name>not-proven</name>
    <message>
        <source>The host could not be proven. %1</source>
        <translation>Der Nachweis war nicht möglich. %1</translation>
    </message>
</context>
<context>
    <name>not-rebooted</name>
    <message>
        <source>The host did not reboot.</source>
        <translation>Der Host hat nicht neu gebootet.</translation>
    </message>
</context>
<context>
    <name>not-rehearsed</name>
    <message>
        <source>Not rehearsed: %1</source>
        <translation>Nicht geprobt: %1</translation>
    </message>
</context>
<context>
    <name>not-rehearsed-yet</name>
    <message>
        <source>The upgrade has not been rehearsed yet.</source>
        <translation>Das Upgrade wurde noch nicht geprobt.</translation>
    </message>
</context>
<context>
    <name>not-scanned</name>
    <message>
        <source>The host has not been scanned.</source>
        <translation>Der Host wurde nicht gescannt.</translation>
    </message>
</context>
<context>
    <name>nothing</name>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
</context>
<context>
    <name>nothing-wrong</name>
    <message>
        <source>Nothing is wrong.</source>
        <translation>Alles ist in Ordnung.</translation>
    </message>
</context>
<context>
    <name>old-minions-unknown</name>
    <message>
        <source>The master could not be asked which minions are too old for it, so any that is not in the inventory may be. %1</source>
        <translation>Der Master konnte nicht gefragt werden, welche Minions für ihn zu alt sind; das kann jeder sein, der nicht im Inventar steht. %1</translation>
    </message>
</context>
<context>
    <name>old-version-unavailable</name>
    <message>
        <source>No repository and no cache on the host has %1.</source>
        <translation>Kein Repository und kein Cache auf dem Host hat %1.</translation>
    </message>
</context>
<context>
    <name>on-hold</name>
    <message>
        <source>On hold: %1.</source>
        <translation>Auf Hold: %1.</translation>
    </message>
</context>
<context>
    <name>only-host-of-group</name>
    <message>
        <source>This is the inventory&apos;s only host of the group %1, and it will reboot.</source>
        <translation>Dies ist der einzige Host der Gruppe %1 im Inventar, und er wird neu starten.</translation>
    </message>
</context>
<context>
    <name>order-differs</name>
    <message>
        <source>Under %1, the state at %2 runs after the one at %3, and no longer before it</source>
        <translation>Unter %1 läuft der State in %2 nach dem in %3, und nicht mehr davor</translation>
    </message>
</context>
<context>
    <name>order-kept</name>
    <message>
        <source>The host will be no newer than its masters.</source>
        <translation>Der Host wird nicht neuer sein als seine Master.</translation>
    </message>
</context>
<context>
    <name>other-key-pending</name>
    <message>
        <source>A key that is not this minion&apos;s is waiting under its id on %1.</source>
        <translation>Auf %1 wartet unter der ID des Minions ein anderer Schlüssel als seiner.</translation>
    </message>
</context>
<context>
    <name>other-key-rejected</name>
    <message>
        <source>%1 has rejected another key under the minion&apos;s id, and so refuses this one too.</source>
        <translation>%1 hat unter der ID des Minions einen anderen Schlüssel abgelehnt und weist deshalb auch diesen ab.</translation>
    </message>
</context>
<context>
    <name>other-master-name-blocks</name>
    <message>
        <source>The name of one of its masters, %1, does not resolve, and the minion waits for it.</source>
        <translation>Der Name eines seiner Master, %1, lässt sich nicht auflösen, und der Minion wartet darauf.</translation>
    </message>
</context>
<context>
    <name>other-master-name-would-block</name>
    <message>
        <source>The name of one of its masters, %1, does not resolve, and the minion would wait for it.</source>
        <translation>Der Name eines seiner Master, %1, lässt sich nicht auflösen, und der Minion würde darauf warten.</translation>
    </message>
</context>
<context>
    <name>out-of-time</name>
    <message>
        <source>The host would not finish within the maintenance window; it needs about %1.</source>
        <translation>Der Host würde im Wartungsfenster nicht fertig; er braucht etwa %1.</translation>
    </message>
</context>
<context>
    <name>overridden</name>
    <message>
        <source>Overridden: %1</source>
        <translation>Übergangen: %1</translation>
    </message>
</context>
<context>
    <name>override-covers-only-shown</name>
    <message>
        <source>The override covers only what its plan showed. To accept this too, give a new reason.</source>
        <translation>Die Begründung deckt nur, was ihr Plan gezeigt hat. Um auch dies hinzunehmen, geben Sie eine neue an.</translation>
    </message>
</context>
<context>
    <name>override-does-not-cover</name>
    <message>
        <source>The override does not cover this, since its plan did not show it.</source>
        <translation>Das Übergehen gilt hierfür nicht, da sein Plan dies nicht zeigte.</translation>
    </message>
</context>
<context>
    <name>own-upgrades-are-safe</name>
    <message>
        <source>Saltlift&apos;s own upgrades are safe from this.</source>
        <translation>Die Upgrades von Saltlift sind davon nicht betroffen.</translation>
    </message>
</context>
<context>
    <name>package-at-other-version</name>
    <message>
        <source>%1 is at %2, not %3.</source>
        <translation>%1 hat Version %2 statt %3.</translation>
    </message>
</context>
<context>
    <name>package-gone</name>
    <message>
        <source>%1 is no longer installed.</source>
        <translation>%1 ist nicht mehr installiert.</translation>
    </message>
</context>
<context>
    <name>package-manager-hung</name>
    <message>
        <source>It has probably hung. Look at it there with &quot;pstree -p %1&quot;. Answer or end what it waits for, not the package manager itself, and then repair the host.</source>
        <translation>Wahrscheinlich hängt er. Sehen Sie dort mit „pstree -p %1“ nach. Beantworten oder beenden Sie, worauf er wartet, nicht den Paketmanager selbst, und reparieren Sie dann den Host.</translation>
    </message>
</context>
<context>
    <name>package-manager-says</name>
    <message>
        <source>Its package manager says: %1</source>
        <translation>Seine Paketverwaltung meldet: %1</translation>
    </message>
</context>
<context>
    <name>package-manager-unsupported</name>
    <message>
        <source>The host&apos;s package manager is %1, which Saltlift cannot drive.</source>
        <translation>Die Paketverwaltung des Hosts ist %1, und die kann Saltlift nicht steuern.</translation>
    </message>
</context>
<context>
    <name>package-not-listed</name>
    <message>
        <source>No package list on the host names %1.</source>
        <translation>Keine Paketliste auf dem Host nennt %1.</translation>
    </message>
</context>
<context>
    <name>packages-busy</name>
    <message>
        <source>A package manager is running: %1.</source>
        <translation>Ein Paketmanager arbeitet gerade: %1.</translation>
    </message>
</context>
<context>
    <name>packages-changed-since-plan</name>
    <message>
        <source>The packages have changed since the plan was made. Roll back again.</source>
        <translation>Die Pakete haben sich seit der Planung geändert. Rollen Sie erneut zurück.</translation>
    </message>
</context>
<context>
    <name>packages-differ</name>
    <message>
        <source>Salt&apos;s packages are at different versions.</source>
        <translation>Die Pakete von Salt haben unterschiedliche Versionen.</translation>
    </message>
</context>
<context>
    <name>packages-held</name>
    <message>
        <source>Somebody has put Salt&apos;s packages on hold.</source>
        <translation>Jemand hat die Pakete von Salt auf Hold gesetzt.</translation>
    </message>
</context>
<context>
    <name>passphrase-wrong</name>
    <message>
        <source>The passphrase did not open %1.</source>
        <translation>Mit der Passphrase ließ sich %1 nicht öffnen.</translation>
    </message>
</context>
<context>
    <name>password-expired</name>
    <message>
        <source>The password has expired. Change it with ssh first.</source>
        <translation>Das Passwort ist abgelaufen. Ändern Sie es zuerst mit ssh.</translation>
    </message>
</context>
<context>
    <name>password-refused</name>
    <message>
        <source>The password or code was refused.</source>
        <translation>Das Passwort oder der Code wurde abgelehnt.</translation>
    </message>
</context>
<context>
    <name>path-gone</name>
    <message>
        <source>%1 is gone.</source>
        <translation>%1 ist verschwunden.</translation>
    </message>
</context>
<context>
    <name>pillar-differs-from-before</name>
    <message>
        <source>The pillar of %1 differs from before the install, under: %2.</source>
        <translation>Das Pillar von %1 weicht vom Stand vor der Installation ab, unter: %2.</translation>
    </message>
</context>
<context>
    <name>pillar-key-lost</name>
    <message>
        <source>The pillar key %1 is lost under %2</source>
        <translation>Der Pillar-Schlüssel %1 fehlt unter %2</translation>
    </message>
</context>
<context>
    <name>pillar-keys-changed</name>
    <message>
        <source>The pillar keys of %1 have changed, from [%2] to [%3].</source>
        <translation>Die Pillar-Schlüssel von %1 haben sich geändert, von [%2] zu [%3].</translation>
    </message>
</context>
<context>
    <name>pillar-keys-lost</name>
    <message>
        <source>These minions gave their pillar keys before the install and no longer do: %1.</source>
        <translation>Diese Minions nannten vor der Installation ihre Pillar-Schlüssel und tun es nicht mehr: %1.</translation>
    </message>
</context>
<context>
    <name>pillar-masked</name>
    <message>
        <source>%1 gives ********** in place of the value under %2</source>
        <translation>%1 liefert unter %2 ********** statt des Werts</translation>
    </message>
</context>
<context>
    <name>pillar-masked-as-text</name>
    <message>
        <source>A list or a dictionary from pillar turns into ********** as text under %1</source>
        <translation>Eine Liste oder ein Dictionary aus dem Pillar wird unter %1 als Text zu **********</translation>
    </message>
</context>
<context>
    <name>pillar-masked-type</name>
    <message>
        <source>%1 fails under %2, since it sees ********** for a number or a truth value</source>
        <translation>%1 scheitert unter %2, weil es ********** statt einer Zahl oder eines Wahrheitswerts sieht</translation>
    </message>
</context>
<context>
    <name>pillar-not-compared</name>
    <message>
        <source>Pillar could not be compared with that from before the install.</source>
        <translation>Das Pillar ließ sich nicht mit dem Stand vor der Installation vergleichen.</translation>
    </message>
</context>
<context>
    <name>pillar-rendering-unfinished</name>
    <message>
        <source>Salt&apos;s Python did not finish rendering pillar on the master.</source>
        <translation>Salts Python hat das Pillar auf dem Master nicht zu Ende gerendert.</translation>
    </message>
</context>
<context>
    <name>pillar-value-differs</name>
    <message>
        <source>The pillar key %1 has another value under %2</source>
        <translation>Der Pillar-Schlüssel %1 hat unter %2 einen anderen Wert</translation>
    </message>
</context>
<context>
    <name>pin-in-the-way</name>
    <message>
        <source>%1 (&quot;%2&quot;) would hide %3 or undo the install.</source>
        <translation>%1 („%2“) würde %3 verdecken oder die Installation rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>plan-changes-pin</name>
    <message>
        <source>The plan changes a pin or lifts a hold.</source>
        <translation>Der Plan ändert einen Pin oder hebt einen Hold auf.</translation>
    </message>
</context>
<context>
    <name>plan-host-apart</name>
    <message>
        <source>Plan the host apart, with the distribution&apos;s package of the extension (--also-install).</source>
        <translation>Planen Sie den Host getrennt, mit dem Paket der Distribution für die Erweiterung (--also-install).</translation>
    </message>
</context>
<context>
    <name>plan-master-or-override</name>
    <message>
        <source>Put the master in the plan, or override this with a reason (--override).</source>
        <translation>Nehmen Sie den Master in den Plan auf, oder übergehen Sie dies mit einer Begründung (--override).</translation>
    </message>
</context>
<context>
    <name>plan-supported-version</name>
    <message>
        <source>Plan a move to a supported major version.</source>
        <translation>Planen Sie den Wechsel auf eine unterstützte Hauptversion.</translation>
    </message>
</context>
<context>
    <name>port-closed</name>
    <message>
        <source>Nothing listens on %1 any more. It was %2.</source>
        <translation>Auf %1 lauscht nichts mehr. Es war %2.</translation>
    </message>
</context>
<context>
    <name>private-key-unusable</name>
    <message>
        <source>The daemon&apos;s private key, %1, is missing or does not match its public key.</source>
        <translation>Der private Schlüssel des Dienstes, %1, fehlt oder passt nicht zu seinem öffentlichen.</translation>
    </message>
</context>
<context>
    <name>program-not-started</name>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>%1 konnte nicht gestartet werden: %2</translation>
    </message>
</context>
<context>
    <name>program-replaced</name>
    <message>
        <source>The program of process %1 has been replaced on disk.</source>
        <translation>Das Programm von Prozess %1 wurde auf der Platte ersetzt.</translation>
    </message>
</context>
<context>
    <name>program-timed-out</name>
    <message>
        <source>%1 did not finish within %2</source>
        <translation>%1 wurde nicht innerhalb von %2 fertig</translation>
    </message>
</context>
<context>
    <name>proof-missing</name>
    <message>
        <source>On %1, with a proof missing. %2</source>
        <translation>Auf %1, aber ein Nachweis fehlt. %2</translation>
    </message>
</context>
<context>
    <name>proven</name>
    <message>
        <source>Proven on %1.</source>
        <translation>Nachgewiesen auf %1.</translation>
    </message>
</context>
<context>
    <name>proxy-command-failed</name>
    <message>
        <source>The ProxyCommand failed: %1.</source>
        <translation>Das ProxyCommand ist fehlgeschlagen: %1.</translation>
    </message>
</context>
<context>
    <name>proxy-command-refused</name>
    <message>
        <source>The ProxyCommand reached no SSH server. The command said: %1.</source>
        <translation>Das ProxyCommand hat keinen SSH-Server erreicht. Die Ausgabe des Befehls: %1.</translation>
    </message>
</context>
<context>
    <name>proxy-command-silent</name>
    <message>
        <source>The ProxyCommand reached no SSH server, and gave no reason. Try it by hand.</source>
        <translation>Das ProxyCommand hat keinen SSH-Server erreicht und keinen Grund genannt. Probieren Sie es von Hand.</translation>
    </message>
</context>
<context>
    <name>proxy-minion-silent</name>
    <message>
        <source>The proxy minion %1 answered before, and no longer does.</source>
        <translation>Der Proxy-Minion %1 antwortete vorher und tut es nicht mehr.</translation>
    </message>
</context>
<context>
    <name>proxy-minion-stale</name>
    <message>
        <source>The proxy minion %1 still answers as %2.</source>
        <translation>Der Proxy-Minion %1 antwortet noch als %2.</translation>
    </message>
</context>
<context>
    <name>proxy-minions-must-answer</name>
    <message>
        <source>Each that answers now must answer on the new version. Units salt-proxy@ restart with the minion; restart any other in the command after the host (--after-host).</source>
        <translation>Jeder, der jetzt antwortet, muss auch mit der neuen Version antworten. Units salt-proxy@ starten mit dem Minion neu; starten Sie andere im Befehl nach dem Host neu (--after-host).</translation>
    </message>
</context>
<context>
    <name>proxy-minions-run</name>
    <message>
        <source>Proxy minions run here: %1.</source>
        <translation>Hier laufen Proxy-Minions: %1.</translation>
    </message>
</context>
<context>
    <name>put-check-in-script</name>
    <message>
        <source>Put it into a script on the host and give only its path, or give the host the route ssh.</source>
        <translation>Legen Sie sie als Skript auf den Host und geben Sie nur dessen Pfad an, oder geben Sie dem Host die Route ssh.</translation>
    </message>
</context>
<context>
    <name>put-hooks-in-scripts</name>
    <message>
        <source>Put each into a script on the host and give only its path, or give the host the route ssh.</source>
        <translation>Legen Sie jeden in ein Skript auf dem Host und geben Sie nur dessen Pfad an, oder geben Sie dem Host den Weg ssh.</translation>
    </message>
</context>
<context>
    <name>put-keys-back</name>
    <message>
        <source>Put the earlier keys back.</source>
        <translation>Stellen Sie die früheren Schlüssel wieder her.</translation>
    </message>
</context>
<context>
    <name>put-master-key-back</name>
    <message>
        <source>Put the earlier master.pem and master.pub back.</source>
        <translation>Stellen Sie die früheren master.pem und master.pub wieder her.</translation>
    </message>
</context>
<context>
    <name>put-minion-key-back</name>
    <message>
        <source>Put the earlier minion.pem and minion.pub back.</source>
        <translation>Stellen Sie die früheren minion.pem und minion.pub wieder her.</translation>
    </message>
</context>
<context>
    <name>put-unit-file-back</name>
    <message>
        <source>Put that file back, or correct the unit: systemctl cat %1</source>
        <translation>Legen Sie die Datei zurück, oder berichtigen Sie die Unit: systemctl cat %1</translation>
    </message>
</context>
<context>
    <name>python-becomes-own</name>
    <message>
        <source>Salt moves from the system&apos;s Python to one of its own.</source>
        <translation>Salt wechselt vom Python des Systems zu einem eigenen.</translation>
    </message>
</context>
<context>
    <name>reach-group-or-override</name>
    <message>
        <source>Make the other hosts reachable, or override this with a reason (--override).</source>
        <translation>Machen Sie die anderen erreichbar, oder übergehen Sie dies mit einer Begründung (--override).</translation>
    </message>
</context>
<context>
    <name>reach-minions-or-override</name>
    <message>
        <source>Make those minions reachable, delete their keys, or override this with a reason (--override).</source>
        <translation>Machen Sie diese Minions erreichbar, löschen Sie ihre Schlüssel, oder übergehen Sie dies mit einer Begründung (--override).</translation>
    </message>
</context>
<context>
    <name>read-error-on-host</name>
    <message>
        <source>Its error can quote a secret, and so stays on the host. Check the file against the release notes, or run this on a host that has the new version: salt-call state.apply test=True</source>
        <translation>Die Fehlermeldung kann ein Geheimnis enthalten und bleibt daher auf dem Host. Prüfen Sie die Datei anhand der Versionshinweise, oder führen Sie auf einem Host mit der neuen Version dies aus: salt-call state.apply test=True</translation>
    </message>
</context>
<context>
    <name>read-pin-change</name>
    <message>
        <source>Read the change before you approve it.</source>
        <translation>Lesen Sie die Änderung, bevor Sie sie freigeben.</translation>
    </message>
</context>
<context>
    <name>read-release-notes</name>
    <message>
        <source>Read the release notes: modules that your states or pillar use may be gone.</source>
        <translation>Lesen Sie die Versionshinweise: Module, die Ihre States oder Ihr Pillar verwenden, könnten entfallen sein.</translation>
    </message>
</context>
<context>
    <name>read-release-notes-too</name>
    <message>
        <source>Read the release notes too: a rehearsal covers states, pillar and plugins.</source>
        <translation>Lesen Sie auch die Versionshinweise: Ein Probelauf deckt States, Pillar und Plugins ab.</translation>
    </message>
</context>
<context>
    <name>read-undo-journal</name>
    <message>
        <source>The host&apos;s journal has the cause: journalctl -u &apos;saltlift-undo-*&apos;</source>
        <translation>Die Ursache steht im Journal des Hosts: journalctl -u &apos;saltlift-undo-*&apos;</translation>
    </message>
</context>
<context>
    <name>read-unit-log</name>
    <message>
        <source>Read the unit&apos;s last log lines for the cause.</source>
        <translation>Die Ursache steht in den letzten Zeilen im Log der Unit.</translation>
    </message>
</context>
<context>
    <name>reboot-host</name>
    <message>
        <source>Reboot the host, or let a plan reboot it after the install.</source>
        <translation>Booten Sie den Host neu, oder lassen Sie das einen Plan nach der Installation tun.</translation>
    </message>
</context>
<context>
    <name>reboot-limits</name>
    <message>
        <source>At once, at most: %1.</source>
        <translation>Gleichzeitig höchstens: %1.</translation>
    </message>
</context>
<context>
    <name>reboot-marker</name>
    <message>
        <source>An earlier update left its marker in /run.</source>
        <translation>Ein früheres Update hat seine Markierung in /run hinterlassen.</translation>
    </message>
</context>
<context>
    <name>reboot-required</name>
    <message>
        <source>The host asks for a reboot.</source>
        <translation>Der Host verlangt einen Reboot.</translation>
    </message>
</context>
<context>
    <name>refresh-failed</name>
    <message>
        <source>The last refresh of the package lists failed: %1</source>
        <translation>Die letzte Aktualisierung der Paketlisten schlug fehl: %1</translation>
    </message>
</context>
<context>
    <name>refresh-or-add-repository</name>
    <message>
        <source>Refresh the package lists, or add a repository that has it.</source>
        <translation>Aktualisieren Sie die Paketlisten, oder fügen Sie ein Repository mit dieser Version hinzu.</translation>
    </message>
</context>
<context>
    <name>refresh-or-correct-source</name>
    <message>
        <source>Refresh the package lists. If that fails, correct or remove the source.</source>
        <translation>Aktualisieren Sie die Paketlisten. Schlägt das fehl, korrigieren oder entfernen Sie die Quelle.</translation>
    </message>
</context>
<context>
    <name>refresh-running</name>
    <message>
        <source>A refresh of the package lists %1. The host may only look up to date.</source>
        <translation>Eine Aktualisierung der Paketlisten %1. Der Host sieht vielleicht nur aktuell aus.</translation>
    </message>
</context>
<context>
    <name>rehearsal-breaks</name>
    <message>
        <source>Would break</source>
        <translation>Würde scheitern</translation>
    </message>
</context>
<context>
    <name>rehearsal-broken-before</name>
    <message>
        <source>Already broken</source>
        <translation>Schon defekt</translation>
    </message>
</context>
<context>
    <name>rehearsal-differs</name>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
</context>
<context>
    <name>rehearsal-found-nothing</name>
    <message>
        <source>The rehearsal found nothing that would break on %1.</source>
        <translation>Der Probelauf fand nichts, was auf %1 fehlschlüge.</translation>
    </message>
</context>
<context>
    <name>rehearsal-got-no-pillar</name>
    <message>
        <source>Salt could not sign in to the master, or got no pillar</source>
        <translation>Salt konnte sich nicht am Master anmelden oder bekam kein Pillar</translation>
    </message>
</context>
<context>
    <name>rehearsal-sound</name>
    <message>
        <source>Sound</source>
        <translation>In Ordnung</translation>
    </message>
</context>
<context>
    <name>rehearsal-unknown</name>
    <message>
        <source>No verdict</source>
        <translation>Kein Urteil</translation>
    </message>
</context>
<context>
    <name>rehearsed-again-in-job</name>
    <message>
        <source>Each host is rehearsed again in its own job, once its master is upgraded.</source>
        <translation>Jeder Host wird in seinem eigenen Job erneut geprobt, sobald sein Master aktualisiert ist.</translation>
    </message>
</context>
<context>
    <name>rehearsed-first</name>
    <message>
        <source>That is done before the first change, and holds back the hosts that would break.</source>
        <translation>Das geschieht vor der ersten Änderung und stellt die Hosts zurück, die fehlschlagen würden.</translation>
    </message>
</context>
<context>
    <name>reinstall-daemon</name>
    <message>
        <source>Reinstall the daemon&apos;s package, or correct its unit.</source>
        <translation>Installieren Sie das Paket des Dienstes neu oder korrigieren Sie seine Unit.</translation>
    </message>
</context>
<context>
    <name>reinstall-modules</name>
    <message>
        <source>Let the plan reinstall them (--reinstall-pip).</source>
        <translation>Lassen Sie sie vom Plan neu installieren (--reinstall-pip).</translation>
    </message>
</context>
<context>
    <name>relay-failed</name>
    <message>
        <source>The master %1 could not pass the request on. %2</source>
        <translation>Der Master %1 konnte die Anfrage nicht weitergeben. %2</translation>
    </message>
</context>
<context>
    <name>relay-reply-too-long</name>
    <message>
        <source>It sent more than a reply can hold.</source>
        <translation>Er hat mehr gesendet, als eine Antwort fassen kann.</translation>
    </message>
</context>
<context>
    <name>relay-unresponsive</name>
    <message>
        <source>It stopped responding.</source>
        <translation>Er antwortet nicht mehr.</translation>
    </message>
</context>
<context>
    <name>remove-argument</name>
    <message>
        <source>Remove the argument. The new version has none that is like it.</source>
        <translation>Entfernen Sie das Argument. Die neue Version hat kein ähnliches.</translation>
    </message>
</context>
<context>
    <name>remove-from-inventory</name>
    <message>
        <source>Take one of the two out of the inventory.</source>
        <translation>Nehmen Sie einen der beiden aus dem Inventar.</translation>
    </message>
</context>
<context>
    <name>remove-master-name</name>
    <message>
        <source>Take that name out of the minion&apos;s setting &quot;master&quot;, or make it resolve.</source>
        <translation>Nehmen Sie den Namen aus der Einstellung „master“ des Minions, oder machen Sie ihn auflösbar.</translation>
    </message>
</context>
<context>
    <name>remove-requisite</name>
    <message>
        <source>Remove that requisite, or include the file that has the state.</source>
        <translation>Entfernen Sie diese Abhängigkeit, oder binden Sie die Datei mit dem State ein.</translation>
    </message>
</context>
<context>
    <name>remove-shadowing-programs</name>
    <message>
        <source>Saltlift calls the package&apos;s, but people and scripts get these. Remove them if pip left them.</source>
        <translation>Saltlift ruft die des Pakets auf, Menschen und Skripte aber diese. Entfernen Sie sie, falls pip sie hinterließ.</translation>
    </message>
</context>
<context>
    <name>remove-unresolved-master</name>
    <message>
        <source>That name does not resolve. Take it out of the minion&apos;s setting &quot;master&quot;, or make it resolve.</source>
        <translation>Dieser Name lässt sich nicht auflösen. Nehmen Sie ihn aus der Einstellung „master“ des Minions, oder machen Sie ihn auflösbar.</translation>
    </message>
</context>
<context>
    <name>rename-argument</name>
    <message>
        <source>The argument is probably called %1 now.</source>
        <translation>Das Argument heißt jetzt vermutlich %1.</translation>
    </message>
</context>
<context>
    <name>render-failed</name>
    <message>
        <source>%1 does not render under %2</source>
        <translation>%1 rendert nicht unter %2</translation>
    </message>
</context>
<context>
    <name>repair-check-or-override</name>
    <message>
        <source>Repair the host or the check, or override this with a reason (--override).</source>
        <translation>Reparieren Sie den Host oder die Prüfung, oder übergehen Sie dies mit einem Grund (--override).</translation>
    </message>
</context>
<context>
    <name>repair-master-first</name>
    <message>
        <source>Repair the master first.</source>
        <translation>Reparieren Sie zuerst den Master.</translation>
    </message>
</context>
<context>
    <name>repair-or-roll-back</name>
    <message>
        <source>Repair the host first, or roll it back.</source>
        <translation>Reparieren Sie den Host zuerst, oder rollen Sie ihn zurück.</translation>
    </message>
</context>
<context>
    <name>replace-source</name>
    <message>
        <source>Replace it with Salt&apos;s current repository, or with your mirror.</source>
        <translation>Ersetzen Sie sie durch Salts aktuelle Paketquelle oder durch Ihren Spiegel.</translation>
    </message>
</context>
<context>
    <name>repository-broken</name>
    <message>
        <source>A package repository is missing or cannot be read, so the host may only look up to date.</source>
        <translation>Ein Paket-Repository fehlt oder ist nicht lesbar; der Host wirkt deshalb vielleicht nur aktuell.</translation>
    </message>
</context>
<context>
    <name>requisite-cycle</name>
    <message>
        <source>The requisite &quot;%1&quot; makes a cycle, for which %2 refuses all states</source>
        <translation>Die Abhängigkeit „%1“ bildet einen Kreis, weshalb %2 alle States ablehnt</translation>
    </message>
</context>
<context>
    <name>requisite-missing</name>
    <message>
        <source>The requisite &quot;%1&quot; names no state, for which %2 refuses all states</source>
        <translation>Die Abhängigkeit „%1“ nennt keinen State, weshalb %2 alle States ablehnt</translation>
    </message>
</context>
<context>
    <name>resolve-conflict</name>
    <message>
        <source>Saltlift removes nothing. Resolve the conflict on the host.</source>
        <translation>Saltlift entfernt nichts. Lösen Sie den Konflikt auf dem Host.</translation>
    </message>
</context>
<context>
    <name>resolve-on-host</name>
    <message>
        <source>Resolve that on the host.</source>
        <translation>Beheben Sie das auf dem Host.</translation>
    </message>
</context>
<context>
    <name>resolve-or-override</name>
    <message>
        <source>Resolve that and rehearse again, or go on with a reason (--override).</source>
        <translation>Beheben Sie das und proben Sie erneut, oder fahren Sie mit einer Begründung fort (--override).</translation>
    </message>
</context>
<context>
    <name>resolve-other-causes</name>
    <message>
        <source>Resolve the master&apos;s other causes first; one of them may provide this key.</source>
        <translation>Beheben Sie zuerst die anderen Ursachen des Masters; eine davon liefert vielleicht diesen Schlüssel.</translation>
    </message>
</context>
<context>
    <name>restart-service</name>
    <message>
        <source>Restart its service on the host.</source>
        <translation>Starten Sie seinen Dienst auf dem Host neu.</translation>
    </message>
</context>
<context>
    <name>restart-unsafe</name>
    <message>
        <source>%1 is up, but would not survive a restart. %2</source>
        <translation>%1 läuft, würde einen Neustart aber nicht überstehen. %2</translation>
    </message>
</context>
<context>
    <name>restore-master-access</name>
    <message>
        <source>Restore access to the master.</source>
        <translation>Stellen Sie den Zugang zum Master wieder her.</translation>
    </message>
</context>
<context>
    <name>results-may-be-lost</name>
    <message>
        <source>Results that arrive while the master restarts may be lost.</source>
        <translation>Ergebnisse, die während des Neustarts des Masters eintreffen, können verloren gehen.</translation>
    </message>
</context>
<context>
    <name>retired-source</name>
    <message>
        <source>The host has a source at an address where Salt no longer publishes.</source>
        <translation>Der Host hat eine Quelle unter einer Adresse, unter der Salt nichts mehr veröffentlicht.</translation>
    </message>
</context>
<context>
    <name>revoked-keys-unreadable</name>
    <message>
        <source>The list of revoked host keys, %1, cannot be read, so no host key is trusted.</source>
        <translation>Die Liste widerrufener Host-Schlüssel, %1, ist nicht lesbar; deshalb wird keinem Host-Schlüssel vertraut.</translation>
    </message>
</context>
<context>
    <name>roll-minions-back-first</name>
    <message>
        <source>Roll those minions back first.</source>
        <translation>Rollen Sie diese Minions zuerst zurück.</translation>
    </message>
</context>
<context>
    <name>rolls-back-as-it-is</name>
    <message>
        <source>The host goes back as it is.</source>
        <translation>Der Host wird aus diesem Zustand zurückgerollt.</translation>
    </message>
</context>
<context>
    <name>root-has-no-shell</name>
    <message>
        <source>root may log in, but gets no shell. The host said: %1. Try a user who has sudo.</source>
        <translation>root darf sich anmelden, erhält aber keine Shell. Ausgabe des Hosts: %1. Versuchen Sie einen Benutzer mit sudo-Recht.</translation>
    </message>
</context>
<context>
    <name>root-shell-timed-out</name>
    <message>
        <source>%1 let %2 in, but no root shell started within %3. The host said: %4. Check its load, the login scripts and sudo.</source>
        <translation>%1 hat die Anmeldung von %2 angenommen, aber innerhalb von %3 startete keine root-Shell. Ausgabe des Hosts: %4. Prüfen Sie seine Last, die Anmeldeskripte und sudo.</translation>
    </message>
</context>
<context>
    <name>run-as-services</name>
    <message>
        <source>Run them as services, or add KillMode=process first (repair --choose add-kill-mode).</source>
        <translation>Betreiben Sie sie als Dienste, oder setzen Sie zuerst KillMode=process (repair --choose add-kill-mode).</translation>
    </message>
</context>
<context>
    <name>run-at-console</name>
    <message>
        <source>Run this as root at its console: %1</source>
        <translation>Führen Sie dies als root an seiner Konsole aus: %1</translation>
    </message>
</context>
<context>
    <name>run-checks-first</name>
    <message>
        <source>The run checks the host first, and installs nothing there. If the host is broken, repair it, roll it back or leave it out.</source>
        <translation>Der Lauf prüft den Host zuerst und installiert dort nichts. Ist er defekt, reparieren Sie ihn, rollen Sie ihn zurück oder lassen Sie ihn aus.</translation>
    </message>
</context>
<context>
    <name>runner-in-progress</name>
    <message>
        <source>An orchestration or runner is in progress: %1.</source>
        <translation>Eine Orchestrierung oder ein Runner arbeitet gerade: %1.</translation>
    </message>
</context>
<context>
    <name>salt-does-not-load</name>
    <message>
        <source>Salt&apos;s code does not load (%1).</source>
        <translation>Der Code von Salt lässt sich nicht laden (%1).</translation>
    </message>
</context>
<context>
    <name>salt-failed</name>
    <message>
        <source>Salt stopped with an error (%1)</source>
        <translation>Salt brach mit einem Fehler ab (%1)</translation>
    </message>
</context>
<context>
    <name>salt-job-did-not-end</name>
    <message>
        <source>The Salt job %1 did not end within %2 s. If it has hung, run there: salt-call saltutil.kill_job %3</source>
        <translation>Der Salt-Job %1 endete nicht innerhalb von %2 s. Falls er hängt, führen Sie dort aus: salt-call saltutil.kill_job %3</translation>
    </message>
</context>
<context>
    <name>salt-jobs-running</name>
    <message>
        <source>Salt jobs are running here: %1.</source>
        <translation>Hier laufen Salt-Jobs: %1.</translation>
    </message>
</context>
<context>
    <name>salt-missing</name>
    <message>
        <source>Salt is not installed.</source>
        <translation>Salt ist nicht installiert.</translation>
    </message>
</context>
<context>
    <name>salt-printed-nothing</name>
    <message>
        <source>salt printed nothing.</source>
        <translation>salt hat nichts ausgegeben.</translation>
    </message>
</context>
<context>
    <name>salt-removed</name>
    <message>
        <source>The package manager removed %1, at %2.</source>
        <translation>Der Paketmanager entfernte %1, Zeitpunkt: %2.</translation>
    </message>
</context>
<context>
    <name>saltlift::AccessController</name>
    <message numerus="yes">
        <source>%n host(s) cannot be scanned until you trust a new host key.</source>
        <translation>
            <numerusform>%n Host kann erst gescannt werden, wenn Sie einem neuen Host-Schlüssel vertrauen.</numerusform>
            <numerusform>%n Hosts können erst gescannt werden, wenn Sie einem neuen Host-Schlüssel vertrauen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>Forget the passwords and passphrases that Saltlift holds, in memory and in the keychain?</source>
        <translation>Die Passwörter und Passphrasen vergessen, die Saltlift im Arbeitsspeicher und im Schlüsselbund hält?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>The passwords are forgotten.</source>
        <translation>Die Passwörter wurden entfernt.</translation>
    </message>
    <message>
        <source>This host&apos;s address or user is not valid.</source>
        <translation>Die Adresse oder der Benutzer dieses Hosts ist ungültig.</translation>
    </message>
    <message>
        <source>No terminal could be started; you can name one in the settings. This command is on the clipboard:

%1</source>
        <translation>Es ließ sich kein Terminal starten; Sie können in den Einstellungen eines angeben. Dieser Befehl liegt in der Zwischenablage:

%1</translation>
    </message>
</context>
<context>
    <name>saltlift::Actions</name>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suche</translation>
    </message>
    <message>
        <source>&amp;Hosts</source>
        <translation>&amp;Hosts</translation>
    </message>
    <message>
        <source>&amp;Filters</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>Host&apos;s &amp;details</source>
        <translation>&amp;Details des Hosts</translation>
    </message>
    <message>
        <source>Host&apos;s &amp;log</source>
        <translation>&amp;Protokoll des Hosts</translation>
    </message>
    <message>
        <source>Host&apos;s h&amp;istory</source>
        <translation>&amp;Verlauf des Hosts</translation>
    </message>
    <message>
        <source>H&amp;elp</source>
        <translation>H&amp;ilfe</translation>
    </message>
    <message>
        <source>&amp;About Saltlift</source>
        <translation>Ü&amp;ber Saltlift</translation>
    </message>
    <message>
        <source>&amp;Fleet</source>
        <translation>&amp;Flotte</translation>
    </message>
    <message>
        <source>Ask a &amp;master…</source>
        <translation>&amp;Master fragen…</translation>
    </message>
    <message>
        <source>&amp;Import a file…</source>
        <translation>Datei &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Paste a list…</source>
        <translation>&amp;Liste einfügen…</translation>
    </message>
    <message>
        <source>Read its source &amp;again</source>
        <translation>&amp;Quelle neu einlesen</translation>
    </message>
    <message>
        <source>&amp;Export as a roster…</source>
        <translation>Als Roster e&amp;xportieren…</translation>
    </message>
    <message>
        <source>S&amp;witch fleet</source>
        <translation>Flotte &amp;wechseln</translation>
    </message>
    <message>
        <source>&amp;New fleet</source>
        <translation>&amp;Neue Flotte</translation>
    </message>
    <message>
        <source>&amp;Rename fleet…</source>
        <translation>Flotte &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Remove &amp;fleet…</source>
        <translation>Flotte en&amp;tfernen…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Scan</source>
        <translation>&amp;Scannen</translation>
    </message>
    <message>
        <source>Scan se&amp;lected</source>
        <translation>Aus&amp;wahl scannen</translation>
    </message>
    <message>
        <source>Re&amp;fresh package lists</source>
        <translation>Paket&amp;listen aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation>&amp;Reparieren</translation>
    </message>
    <message>
        <source>Repair &amp;all flagged…</source>
        <translation>&amp;Alle auffälligen reparieren…</translation>
    </message>
    <message>
        <source>Repair a host &amp;by address…</source>
        <translation>Host &amp;per Adresse reparieren…</translation>
    </message>
    <message>
        <source>Open &amp;terminal</source>
        <translation>&amp;Terminal öffnen</translation>
    </message>
    <message>
        <source>Copy &amp;diagnosis</source>
        <translation>&amp;Diagnose kopieren</translation>
    </message>
    <message>
        <source>&amp;Copy rows</source>
        <translation>Zeilen &amp;kopieren</translation>
    </message>
    <message>
        <source>Add &amp;host…</source>
        <translation>Host &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Edit host…</source>
        <translation>Host &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Re&amp;move from fleet…</source>
        <translation>Aus der Flotte &amp;entfernen…</translation>
    </message>
    <message>
        <source>Review new host &amp;keys…</source>
        <translation>&amp;Neue Host-Schlüssel prüfen…</translation>
    </message>
    <message>
        <source>Forget &amp;passwords…</source>
        <translation>Passwörter &amp;vergessen…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>Plan an &amp;upgrade…</source>
        <translation>&amp;Upgrade planen…</translation>
    </message>
    <message>
        <source>&amp;Download ahead…</source>
        <translation>Vorab &amp;herunterladen…</translation>
    </message>
    <message>
        <source>&amp;Open a plan…</source>
        <translation>Pl&amp;an öffnen…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausieren</translation>
    </message>
    <message>
        <source>&amp;Stop after the current hosts…</source>
        <translation>Nach den aktuellen Hosts &amp;stoppen…</translation>
    </message>
    <message>
        <source>&amp;Move selected to a wave…</source>
        <translation>Auswahl in eine Welle &amp;verschieben…</translation>
    </message>
    <message>
        <source>&amp;Leave selected out…</source>
        <translation>Aus&amp;wahl auslassen…</translation>
    </message>
    <message>
        <source>Put minimum_auth_version &amp;back</source>
        <translation>minimum_auth_version &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Keep it lowered until its deadline</source>
        <translation>&amp;Bis zur Frist abgesenkt lassen</translation>
    </message>
    <message>
        <source>&amp;Resume…</source>
        <translation>Wieder auf&amp;nehmen…</translation>
    </message>
    <message>
        <source>Retry &amp;failed…</source>
        <translation>&amp;Fehlgeschlagene wiederholen…</translation>
    </message>
    <message>
        <source>Roll back selec&amp;ted…</source>
        <translation>Auswahl zurück&amp;rollen…</translation>
    </message>
    <message>
        <source>Re&amp;ports</source>
        <translation>&amp;Berichte</translation>
    </message>
    <message>
        <source>Export the &amp;fleet as it stands…</source>
        <translation>Aktuellen Stand der &amp;Flotte exportieren…</translation>
    </message>
    <message>
        <source>Remove &amp;old runs…</source>
        <translation>&amp;Alte Läufe entfernen…</translation>
    </message>
    <message>
        <source>Remove old &amp;jobs from hosts…</source>
        <translation>Alte &amp;Jobs von den Hosts entfernen…</translation>
    </message>
    <message>
        <source>Go o&amp;n</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>Übe&amp;rsicht</translation>
    </message>
    <message>
        <source>Needs &amp;attention</source>
        <translation>Handlungs&amp;bedarf</translation>
    </message>
    <message>
        <source>&amp;Waves</source>
        <translation>&amp;Wellen</translation>
    </message>
    <message>
        <source>&amp;Changes</source>
        <translation>Ä&amp;nderungen</translation>
    </message>
    <message>
        <source>The change&apos;s s&amp;tory</source>
        <translation>&amp;Ablauf der Änderung</translation>
    </message>
    <message>
        <source>&amp;Notices</source>
        <translation>&amp;Meldungen</translation>
    </message>
    <message>
        <source>Show or hide the &amp;panel</source>
        <translation>&amp;Seitenleiste ein- oder ausblenden</translation>
    </message>
    <message>
        <source>&amp;Enlarge the log</source>
        <translation>Protokoll ver&amp;größern</translation>
    </message>
    <message>
        <source>Set the &amp;target version…</source>
        <translation>&amp;Zielversion festlegen…</translation>
    </message>
    <message>
        <source>Review &amp;and approve…</source>
        <translation>Prüfen und frei&amp;geben…</translation>
    </message>
    <message>
        <source>Change the l&amp;imits…</source>
        <translation>&amp;Grenzen ändern…</translation>
    </message>
    <message>
        <source>Let selected re&amp;join</source>
        <translation>Ausgewählte wieder &amp;einreihen</translation>
    </message>
    <message>
        <source>Roll back the cha&amp;nge…</source>
        <translation>Ä&amp;nderung zurückrollen…</translation>
    </message>
    <message>
        <source>S&amp;how the latest change</source>
        <translation>Letzte Änderung an&amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Close the change&apos;s view</source>
        <translation>Ansicht der Änderung s&amp;chließen</translation>
    </message>
    <message>
        <source>Export this &amp;change…</source>
        <translation>Diese Ä&amp;nderung exportieren…</translation>
    </message>
    <message>
        <source>&amp;Rehearsal</source>
        <translation>P&amp;robelauf</translation>
    </message>
    <message>
        <source>R&amp;ehearse an upgrade…</source>
        <translation>Upgrade pr&amp;oben…</translation>
    </message>
    <message>
        <source>Set the r&amp;oute to the minions…</source>
        <translation>&amp;Weg zu den Minions festlegen…</translation>
    </message>
    <message>
        <source>&amp;Write the fix…</source>
        <translation>&amp;Korrektur schreiben…</translation>
    </message>
</context>
<context>
    <name>saltlift::ApprovalDialog</name>
    <message>
        <source>What the approval rests on</source>
        <translation>Worauf die Freigabe beruht</translation>
    </message>
    <message>
        <source>Approve the next wave</source>
        <translation>Nächste Welle freigeben</translation>
    </message>
    <message>
        <source>Go on with %1?</source>
        <translation>Mit %1 fortfahren?</translation>
    </message>
    <message>
        <source>&amp;Stop the run…</source>
        <translation>Lauf &amp;stoppen…</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>&amp;Approve</source>
        <translation>&amp;Freigeben</translation>
    </message>
</context>
<context>
    <name>saltlift::Banners</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Notice %1 of %2</source>
        <translation>Meldung %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s). The last: %1</source>
        <translation>
            <numerusform>%n Hinweis. Der letzte: %1</numerusform>
            <numerusform>%n Hinweise. Der letzte: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
</context>
<context>
    <name>saltlift::BoundForm</name>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>The clocks skip %1 in that time zone.</source>
        <translation>In dieser Zeitzone entfällt %1 durch die Zeitumstellung.</translation>
    </message>
    <message>
        <source>Nothing set</source>
        <translation>Nichts eingestellt</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Einen Ordner wählen</translation>
    </message>
</context>
<context>
    <name>saltlift::CauseList</name>
    <message>
        <source>Show only these hosts</source>
        <translation>Nur diese Hosts zeigen</translation>
    </message>
    <message numerus="yes">
        <source>Repair %n…</source>
        <translation>
            <numerusform>%n reparieren…</numerusform>
            <numerusform>%n reparieren…</numerusform>
        </translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Einreihen</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n in progress</source>
        <translation>
            <numerusform>%1: %n in Arbeit</numerusform>
            <numerusform>%1: %n in Arbeit</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: none left</source>
        <translation>%1: keiner mehr</translation>
    </message>
    <message>
        <source>Saltlift has no repair for this now</source>
        <translation>Saltlift hat dafür jetzt keine Reparatur</translation>
    </message>
    <message numerus="yes">
        <source>Repair %n</source>
        <translation>
            <numerusform>%n reparieren</numerusform>
            <numerusform>%n reparieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>No host needs attention.</source>
        <translation>Kein Host hat Handlungsbedarf.</translation>
    </message>
</context>
<context>
    <name>saltlift::ChangeController</name>
    <message>
        <source>This run had other addresses for %1. The status and the log are the run&apos;s; the other columns, repairs and terminals are those of this fleet&apos;s hosts.</source>
        <translation>Dieser Lauf hatte für %1 andere Adressen. Status und Protokoll stammen aus dem Lauf; die übrigen Spalten, Reparaturen und Terminals gehören zu den Hosts dieser Flotte.</translation>
    </message>
</context>
<context>
    <name>saltlift::Engine</name>
    <message>
        <source>Run %1 has finished, and left nothing to resume.</source>
        <translation>Lauf %1 ist beendet; es gibt nichts wieder aufzunehmen.</translation>
    </message>
    <message>
        <source>There is no upgrade to roll back.</source>
        <translation>Es gibt kein Upgrade, das sich zurückrollen ließe.</translation>
    </message>
    <message>
        <source>Job folders removed: %1. These hosts were unreachable: %2.</source>
        <translation>Entfernte Job-Ordner: %1. Diese Hosts waren nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>Another run is in progress here.</source>
        <translation>Hier ist bereits ein anderer Lauf im Gang.</translation>
    </message>
    <message>
        <source>No run is in progress.</source>
        <translation>Es ist kein Lauf im Gang.</translation>
    </message>
    <message>
        <source>%1 can rejoin once a repair has proven it. Repair it first.</source>
        <translation>%1 kann wieder eingereiht werden, sobald eine Reparatur den Host nachgewiesen hat. Reparieren Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>A temporary folder for the fix cannot be written.</source>
        <translation>Ein temporärer Ordner für die Korrektur lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>There is no fix to write: the rehearsal found no missing module that an extension or the installed Salt has.</source>
        <translation>Es gibt keine Korrektur zu schreiben: Der Probelauf hat kein fehlendes Modul gefunden, das eine Erweiterung oder das installierte Salt enthält.</translation>
    </message>
</context>
<context>
    <name>saltlift::FixController</name>
    <message>
        <source>Choose an empty folder for the fix</source>
        <translation>Leeren Ordner für die Korrektur wählen</translation>
    </message>
    <message>
        <source>Gathering the missing modules…</source>
        <translation>Die fehlenden Module werden gesammelt…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>saltlift::FleetController</name>
    <message>
        <source>One-off repair</source>
        <translation>Einmalige Reparatur</translation>
    </message>
    <message>
        <source>My hosts</source>
        <translation>Meine Hosts</translation>
    </message>
    <message>
        <source>Remove %1 from this fleet? Nothing changes on any host, or in any file.</source>
        <translation>%1 aus dieser Flotte entfernen? Auf den Hosts und in Dateien ändert sich nichts.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Repair a host by address</source>
        <translation>Host per Adresse reparieren</translation>
    </message>
    <message>
        <source>%1 is in this fleet already: repair it from its row.</source>
        <translation>%1 ist bereits in dieser Flotte: Reparieren Sie ihn in seiner Zeile.</translation>
    </message>
    <message>
        <source>Rename the fleet</source>
        <translation>Flotte umbenennen</translation>
    </message>
    <message>
        <source>A fleet needs a name.</source>
        <translation>Eine Flotte braucht einen Namen.</translation>
    </message>
    <message>
        <source>Another fleet has that name.</source>
        <translation>Eine andere Flotte hat bereits diesen Namen.</translation>
    </message>
    <message>
        <source>Remove this fleet from Saltlift? Its hosts, its file and the history of its runs stay.</source>
        <translation>Diese Flotte aus Saltlift entfernen? Ihre Hosts, ihre Datei und der Verlauf ihrer Läufe bleiben erhalten.</translation>
    </message>
    <message>
        <source>Give the address as user@host:port. Saltlift scans the host and shows what a repair would run. The host is not saved in any fleet.</source>
        <translation>Geben Sie die Adresse als benutzer@host:port an. Saltlift scannt den Host und zeigt, was eine Reparatur ausführen würde. Der Host wird in keiner Flotte gespeichert.</translation>
    </message>
    <message>
        <source>Set the route</source>
        <translation>Weg festlegen</translation>
    </message>
    <message>
        <source>How should Saltlift reach this fleet&apos;s minions? Masters are always reached over SSH. To give one host another route, edit it.</source>
        <translation>Wie soll Saltlift die Minions dieser Flotte erreichen? Master werden immer über SSH erreicht. Um einem Host einen anderen Weg zu geben, bearbeiten Sie ihn.</translation>
    </message>
</context>
<context>
    <name>saltlift::FleetPage</name>
    <message>
        <source>No host matches. Change the search, or choose another filter.</source>
        <translation>Kein Host passt. Ändern Sie die Suche, oder wählen Sie einen anderen Filter.</translation>
    </message>
    <message>
        <source>No host is in this state.</source>
        <translation>Kein Host ist in diesem Zustand.</translation>
    </message>
    <message>
        <source>This fleet has no hosts. Add some from the Fleet menu.</source>
        <translation>Diese Flotte hat keine Hosts. Fügen Sie im Menü „Flotte“ welche hinzu.</translation>
    </message>
    <message>
        <source>What the rehearsal found</source>
        <translation>Ergebnis des Probelaufs</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Nothing found so far.</source>
        <translation>Bisher nichts gefunden.</translation>
    </message>
    <message>
        <source>The rehearsal found nothing that would break.</source>
        <translation>Der Probelauf hat nichts gefunden, was fehlschlagen würde.</translation>
    </message>
    <message>
        <source>To see what an upgrade would break, choose Run, Rehearse an upgrade.</source>
        <translation>„Upgrade proben“ zeigt, was nach einem Upgrade fehlschlagen würde.</translation>
    </message>
</context>
<context>
    <name>saltlift::FormDialog</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>saltlift::HostDialog</name>
    <message>
        <source>Add a host</source>
        <translation>Host hinzufügen</translation>
    </message>
    <message>
        <source>Edit the host</source>
        <translation>Host bearbeiten</translation>
    </message>
    <message>
        <source>What you leave empty comes from your SSH configuration.</source>
        <translation>Was Sie leer lassen, kommt aus Ihrer SSH-Konfiguration.</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>&amp;Adresse:</translation>
    </message>
    <message>
        <source>A name or an IP address</source>
        <translation>Ein Name oder eine IP-Adresse</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>The same as the address</source>
        <translation>Wie die Adresse</translation>
    </message>
    <message>
        <source>&amp;User:</source>
        <translation>&amp;Benutzer:</translation>
    </message>
    <message>
        <source>root, or one who may use sudo</source>
        <translation>root oder ein Benutzer mit sudo-Recht</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Port:</translation>
    </message>
    <message>
        <source>&amp;Groups:</source>
        <translation>&amp;Gruppen:</translation>
    </message>
    <message>
        <source>Such as web, production</source>
        <translation>Etwa web, produktion</translation>
    </message>
    <message>
        <source>&amp;Key file:</source>
        <translation>&amp;Schlüsseldatei:</translation>
    </message>
    <message>
        <source>&amp;Jump host:</source>
        <translation>&amp;Jump-Host:</translation>
    </message>
    <message>
        <source>As configured</source>
        <translation>Wie konfiguriert</translation>
    </message>
    <message>
        <source>The fleet already has a host named %1.</source>
        <translation>Die Flotte hat bereits einen Host namens %1.</translation>
    </message>
    <message>
        <source>Jump host&apos;s k&amp;ey file:</source>
        <translation>Schlüsseldatei d&amp;es Jump-Hosts:</translation>
    </message>
    <message>
        <source>&amp;Route:</source>
        <translation>&amp;Weg:</translation>
    </message>
</context>
<context>
    <name>saltlift::HostKeysDialog</name>
    <message>
        <source>New host keys</source>
        <translation>Neue Host-Schlüssel</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message numerus="yes">
        <source>This machine does not know the keys of %n host(s). Compare each fingerprint with one from a source that you trust, such as ssh-keygen -l on the host&apos;s console. The ticked keys are added to %1.</source>
        <translation>
            <numerusform>Dieser Rechner kennt den Schlüssel von %n Host nicht. Vergleichen Sie den Fingerabdruck mit einem aus vertrauenswürdiger Quelle, etwa mit ssh-keygen -l auf der Konsole des Hosts. Angehakte Schlüssel werden in %1 eingetragen.</numerusform>
            <numerusform>Dieser Rechner kennt die Schlüssel von %n Hosts nicht. Vergleichen Sie jeden Fingerabdruck mit einem aus vertrauenswürdiger Quelle, etwa mit ssh-keygen -l auf der Konsole des Hosts. Angehakte Schlüssel werden in %1 eingetragen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Trust %n key(s)</source>
        <translation>
            <numerusform>%n Schlüssel &amp;vertrauen</numerusform>
            <numerusform>%n Schlüsseln &amp;vertrauen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::HostTable</name>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
</context>
<context>
    <name>saltlift::HostTableModel</name>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>OS</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Give them another turn in the run</source>
        <translation>Im Lauf noch einmal einreihen</translation>
    </message>
    <message>
        <source>Failed in the run</source>
        <translation>Im Lauf fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1, in the run</source>
        <translation>%1, im Lauf</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Ready for another turn</source>
        <translation>Bereit für einen neuen Versuch</translation>
    </message>
</context>
<context>
    <name>saltlift::Inspector</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Host&apos;s history</source>
        <translation>Verlauf des Hosts</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>The change&apos;s story</source>
        <translation>Ablauf der Änderung</translation>
    </message>
    <message>
        <source>No run has touched this host.</source>
        <translation>Dieser Host war noch an keinem Lauf beteiligt.</translation>
    </message>
    <message>
        <source>Details, log, history and change</source>
        <translation>Details, Protokoll, Verlauf und Änderung</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>No host selected</source>
        <translation>Kein Host ausgewählt</translation>
    </message>
    <message>
        <source>Select a host to see its findings, its log and its history.</source>
        <translation>Wählen Sie einen Host, um seine Befunde, sein Protokoll und seinen Verlauf zu sehen.</translation>
    </message>
    <message>
        <source>Select a host to read why.</source>
        <translation>Wählen Sie einen Host, um den Grund zu lesen.</translation>
    </message>
    <message>
        <source>What the repairs run</source>
        <translation>Was die Reparaturen ausführen</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
</context>
<context>
    <name>saltlift::KnownFleet</name>
    <message>
        <source>The scan results were not stored. %1</source>
        <translation>Der Stand der Hosts wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>What the guards did was not added to the history. %1</source>
        <translation>Was die Wächter getan haben, wurde nicht in den Verlauf aufgenommen. %1</translation>
    </message>
</context>
<context>
    <name>saltlift::LimitsDialog</name>
    <message>
        <source>Change the limits</source>
        <translation>Grenzen ändern</translation>
    </message>
    <message>
        <source>The change counts from the next host that starts, and is recorded.</source>
        <translation>Die Änderung gilt ab dem nächsten Host, der startet, und wird festgehalten.</translation>
    </message>
    <message>
        <source>The window &amp;ends:</source>
        <translation>Das Wartungsfenster &amp;endet:</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Such as 04:30, or +2h from now. Times are in %1.</source>
        <translation>Etwa 04:30, oder +2h ab jetzt. Die Zeiten gelten in %1.</translation>
    </message>
    <message>
        <source>&amp;Hosts at once:</source>
        <translation>&amp;Hosts gleichzeitig:</translation>
    </message>
    <message>
        <source>&amp;Failures allowed:</source>
        <translation>Erlaubte &amp;Fehlschläge:</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>saltlift::LogController</name>
    <message>
        <source>%1 of %2, on %3</source>
        <translation>%1 vom %2, auf %3</translation>
    </message>
    <message>
        <source>An earlier log: %1 of %2, on %3</source>
        <translation>Ein früheres Protokoll: %1 vom %2, auf %3</translation>
    </message>
</context>
<context>
    <name>saltlift::LogPane</name>
    <message>
        <source>Search the log</source>
        <translation>Protokoll durchsuchen</translation>
    </message>
    <message>
        <source>Search the log; Enter finds the next</source>
        <translation>Protokoll durchsuchen; weiter mit Enter</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>saltlift::LogView</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>What a job prints on this host appears here.</source>
        <translation>Hier erscheint, was ein Job auf diesem Host ausgibt.</translation>
    </message>
    <message numerus="yes">
        <source>[%n earlier character(s) not shown]</source>
        <translation>
            <numerusform>[%n früheres Zeichen nicht angezeigt]</numerusform>
            <numerusform>[%n frühere Zeichen nicht angezeigt]</numerusform>
        </translation>
    </message>
    <message>
        <source>[Earlier lines are not shown]</source>
        <translation>[Frühere Zeilen werden nicht gezeigt]</translation>
    </message>
</context>
<context>
    <name>saltlift::MainWindow</name>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>New fleet</source>
        <translation>Neue Flotte</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Nothing was changed. To work with another history, start Saltlift with --state-dir.</source>
        <translation>Es wurde nichts geändert. Um mit einem anderen Verlauf zu arbeiten, starten Sie Saltlift mit --state-dir.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>About Saltlift</source>
        <translation>Über Saltlift</translation>
    </message>
    <message>
        <source>Saltlift %1

Upgrades and repairs Salt fleets: masters first, then minions, each one proven.

Under the Apache License 2.0. Built with Qt %2.</source>
        <translation>Saltlift %1

Aktualisiert und repariert Salt-Flotten: zuerst die Master, dann die Minions, jeden mit Nachweis.

Unter der Apache-Lizenz 2.0. Erstellt mit Qt %2.

Die deutsche Übersetzung stammt von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scannen</translation>
    </message>
    <message>
        <source>Refresh lists</source>
        <translation>Listen aktualisieren</translation>
    </message>
    <message>
        <source>Repair all…</source>
        <translation>Alle reparieren…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Plan an upgrade…</source>
        <translation>Upgrade planen…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search, or a target such as web* and G@os:Debian</source>
        <translation>Suchbegriff oder Ziel wie web* and G@os:Debian</translation>
    </message>
    <message>
        <source>A run is in progress. If you quit now, jobs that have begun finish by themselves on their hosts, and the hosts put temporary settings back by their deadlines.

No further host starts, queued repairs are dropped, and nothing is proven or notified.

Saltlift offers to resume the run when you open it again.</source>
        <translation>Ein Lauf ist im Gang. Wenn Sie jetzt beenden, laufen begonnene Jobs auf ihren Hosts selbst zu Ende, und die Hosts setzen vorübergehende Einstellungen fristgerecht zurück.

Kein weiterer Host startet, wartende Reparaturen entfallen, und nichts wird nachgewiesen oder gemeldet.

Saltlift bietet beim nächsten Öffnen an, den Lauf wieder aufzunehmen.</translation>
    </message>
</context>
<context>
    <name>saltlift::NoticeController</name>
    <message>
        <source>The webhook&apos;s address is not in the keychain, so nothing will be sent to it.</source>
        <translation>Die Adresse des Webhooks liegt nicht im Schlüsselbund; es wird deshalb nichts an ihn gesendet.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Saltlift cannot keep this machine awake. If it sleeps, the run waits for it.</source>
        <translation>Saltlift kann diesen Rechner nicht wach halten. Geht er in den Ruhezustand, wartet der Lauf auf ihn.</translation>
    </message>
    <message>
        <source>The webhook needs an address.</source>
        <translation>Der Webhook braucht eine Adresse.</translation>
    </message>
    <message>
        <source>Delivered.</source>
        <translation>Zugestellt.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>A test from Saltlift</source>
        <translation>Ein Test von Saltlift</translation>
    </message>
    <message>
        <source>No run has taken place.</source>
        <translation>Es hat kein Lauf stattgefunden.</translation>
    </message>
    <message>
        <source>The webhook&apos;s address is kept only until Saltlift closes. %1</source>
        <translation>Die Adresse des Webhooks bleibt nur erhalten, bis Saltlift beendet wird. %1</translation>
    </message>
    <message>
        <source>A run is in progress</source>
        <translation>Ein Lauf ist im Gang</translation>
    </message>
</context>
<context>
    <name>saltlift::OverviewPage</name>
    <message>
        <source>By master and group</source>
        <translation>Nach Master und Gruppe</translation>
    </message>
    <message>
        <source>No host has a group or a known master.</source>
        <translation>Kein Host hat eine Gruppe oder einen bekannten Master.</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Hosts at the target, over past runs</source>
        <translation>Hosts am Ziel, über frühere Läufe</translation>
    </message>
</context>
<context>
    <name>saltlift::PasteDialog</name>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>One host a line, as user@host:port, where user and port may be left out. Rows from a spreadsheet, a roster or an Ansible inventory work too.</source>
        <translation>Ein Host je Zeile, als benutzer@host:port, wobei Benutzer und Port fehlen dürfen. Zeilen aus einer Tabelle, ein Roster oder ein Ansible-Inventar gehen auch.</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>&amp;Add the hosts</source>
        <translation>Hosts &amp;hinzufügen</translation>
    </message>
</context>
<context>
    <name>saltlift::PlanController</name>
    <message>
        <source>Open a plan</source>
        <translation>Plan öffnen</translation>
    </message>
    <message>
        <source>Plans (*.json);;All files (*)</source>
        <translation>Pläne (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Retry the failed and skipped hosts</source>
        <translation>Fehlgeschlagene und übersprungene Hosts erneut versuchen</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Plan an upgrade</source>
        <translation>Upgrade planen</translation>
    </message>
    <message>
        <source>Saved plan %1</source>
        <translation>Gespeicherter Plan %1</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Rollback</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>Plan speichern</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Saved as %1, with the digest %2.</source>
        <translation>Gespeichert als %1, mit der Prüfsumme %2.</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 ist keine Datei.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Load a profile</source>
        <translation>Profil laden</translation>
    </message>
    <message>
        <source>Profiles (*.yaml *.yml);;All files (*)</source>
        <translation>Profile (*.yaml *.yml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save as a profile</source>
        <translation>Als Profil speichern</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Rehearse an upgrade</source>
        <translation>Upgrade proben</translation>
    </message>
</context>
<context>
    <name>saltlift::PlanDialog</name>
    <message>
        <source>&amp;Only download the packages</source>
        <translation>Pakete &amp;nur herunterladen</translation>
    </message>
    <message>
        <source>&amp;Check again</source>
        <translation>Erneut &amp;prüfen</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>R&amp;eport…</source>
        <translation>&amp;Bericht…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Nothing has changed since the plan was saved.</source>
        <translation>Seit dem Speichern des Plans hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message numerus="yes">
        <source>C&amp;heck %n host(s)</source>
        <translation>
            <numerusform>%n Host prü&amp;fen</numerusform>
            <numerusform>%n Hosts prü&amp;fen</numerusform>
        </translation>
    </message>
    <message>
        <source>Leasing the hosts…</source>
        <translation>Die Hosts werden belegt…</translation>
    </message>
    <message>
        <source>Scanning the hosts. This changes nothing on them.</source>
        <translation>Die Hosts werden geprüft. Auf ihnen ändert sich dabei nichts.</translation>
    </message>
    <message>
        <source>Load a &amp;profile…</source>
        <translation>Profil &amp;laden…</translation>
    </message>
    <message>
        <source>Save as a prof&amp;ile…</source>
        <translation>Als Prof&amp;il speichern…</translation>
    </message>
    <message>
        <source>The plan is made again once the repair has finished.</source>
        <translation>Der Plan wird neu erstellt, sobald die Reparatur beendet ist.</translation>
    </message>
    <message>
        <source>%1. This changes nothing on them.</source>
        <translation>%1. Auf den Hosts ändert sich dabei nichts.</translation>
    </message>
    <message>
        <source>For this change the hosts must be asked. Press Enter, or Check again.</source>
        <translation>Für diese Änderung müssen die Hosts gefragt werden. Drücken Sie Enter oder „Erneut prüfen“.</translation>
    </message>
    <message>
        <source>Rehearsing, which installs nothing. The plan is made again afterwards.</source>
        <translation>Der Probelauf läuft und installiert nichts. Danach wird der Plan neu erstellt.</translation>
    </message>
    <message numerus="yes">
        <source>Re&amp;hearse %n host(s) again</source>
        <translation>
            <numerusform>%n &amp;Host erneut proben</numerusform>
            <numerusform>%n &amp;Hosts erneut proben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Rehearse on %n host(s) first</source>
        <translation>
            <numerusform>Erst auf %n Host p&amp;roben</numerusform>
            <numerusform>Erst auf %n Hosts p&amp;roben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::PlanForm</name>
    <message>
        <source>The whole fleet (%1)</source>
        <translation>Die ganze Flotte (%1)</translation>
    </message>
    <message>
        <source>Those in the table (%1)</source>
        <translation>Die in der Tabelle (%1)</translation>
    </message>
    <message>
        <source>Those selected (%1)</source>
        <translation>Die ausgewählten (%1)</translation>
    </message>
    <message>
        <source>Hosts:</source>
        <translation>Hosts:</translation>
    </message>
    <message>
        <source>Matching:</source>
        <translation>Passend zu:</translation>
    </message>
    <message>
        <source>All, or such as web* or N@db</source>
        <translation>Alle, oder etwa web* oder N@db</translation>
    </message>
    <message>
        <source>&quot;latest&quot; is the vendor&apos;s newest package; &quot;stays&quot; leaves these hosts.</source>
        <translation>„latest“ ist das neueste Paket des Anbieters; „stays“ lässt diese Hosts unverändert.</translation>
    </message>
    <message>
        <source>Waves and limits</source>
        <translation>Wellen und Grenzen</translation>
    </message>
    <message>
        <source>Maintenance window</source>
        <translation>Wartungsfenster</translation>
    </message>
    <message>
        <source>Around the install</source>
        <translation>Rund um die Installation</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Nachfragen</translation>
    </message>
    <message>
        <source>Put it back anyway</source>
        <translation>Trotzdem zurücksetzen</translation>
    </message>
    <message>
        <source>Keep it lowered until then</source>
        <translation>Bis dahin abgesenkt lassen</translation>
    </message>
    <message>
        <source>Commands before and after</source>
        <translation>Befehle davor und danach</translation>
    </message>
    <message>
        <source>Time limits</source>
        <translation>Zeitlimits</translation>
    </message>
    <message>
        <source>Python modules</source>
        <translation>Python-Module</translation>
    </message>
    <message>
        <source>Rehearsal and extensions</source>
        <translation>Probelauf und Erweiterungen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>All hosts</source>
        <translation>Alle Hosts</translation>
    </message>
    <message>
        <source>A few of each kind</source>
        <translation>Einige jeder Art</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>saltlift::PlanView</name>
    <message>
        <source>Planned hosts</source>
        <translation>Geplante Hosts</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Preflight</source>
        <translation>Vorabprüfung</translation>
    </message>
    <message>
        <source>Packages or reason</source>
        <translation>Pakete oder Grund</translation>
    </message>
    <message>
        <source>What runs on the host</source>
        <translation>Was auf dem Host ausgeführt wird</translation>
    </message>
    <message>
        <source>&amp;Move to a wave…</source>
        <translation>In eine Welle &amp;verschieben…</translation>
    </message>
    <message>
        <source>Read this first</source>
        <translation>Bitte zuerst lesen</translation>
    </message>
    <message>
        <source>Starting approves these changes to pins.</source>
        <translation>Mit dem Start geben Sie diese Änderungen an Pins frei.</translation>
    </message>
    <message>
        <source>Put &amp;back in</source>
        <translation>&amp;Wieder einplanen</translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation>&amp;Auslassen</translation>
    </message>
    <message>
        <source>A new last wave</source>
        <translation>Eine neue letzte Welle</translation>
    </message>
    <message>
        <source>Move to a wave</source>
        <translation>In eine Welle verschieben</translation>
    </message>
    <message numerus="yes">
        <source>Move %n host(s) to:</source>
        <translation>
            <numerusform>%n Host verschieben nach:</numerusform>
            <numerusform>%n Hosts verschieben nach:</numerusform>
        </translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Nichts fällt auf.</translation>
    </message>
    <message>
        <source>Search the plan</source>
        <translation>Plan durchsuchen</translation>
    </message>
    <message numerus="yes">
        <source>Repair %n host(s) &amp;first…</source>
        <translation>
            <numerusform>&amp;Zuerst %n Host reparieren…</numerusform>
            <numerusform>&amp;Zuerst %n Hosts reparieren…</numerusform>
        </translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Plan wird erstellt …</translation>
    </message>
    <message>
        <source>Some hosts have warnings. Click a host to read them.</source>
        <translation>Einige Hosts haben Warnungen. Klicken Sie auf einen Host, um sie zu lesen.</translation>
    </message>
</context>
<context>
    <name>saltlift::RepairController</name>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This also configures %1, which may restart their services.</source>
        <translation>Dabei wird auch Folgendes konfiguriert, was die zugehörigen Dienste neu starten kann: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be repaired now. %2</source>
        <translation>%1 kann jetzt nicht repariert werden. %2</translation>
    </message>
    <message numerus="yes">
        <source>The diagnosis of %n host(s) is on the clipboard.</source>
        <translation>
            <numerusform>Die Diagnose von %n Host liegt in der Zwischenablage.</numerusform>
            <numerusform>Die Diagnose von %n Hosts liegt in der Zwischenablage.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scan has not found the master of %1 yet. Try again when it has finished.</source>
        <translation>Der Scan hat den Master von %1 noch nicht gefunden. Versuchen Sie es erneut, wenn er fertig ist.</translation>
    </message>
    <message>
        <source>%1 has changed since its steps were shown, so nothing was run there. Review its steps again.</source>
        <translation>%1 hat sich geändert, seit die Schritte gezeigt wurden; dort wurde nichts ausgeführt. Prüfen Sie die Schritte erneut.</translation>
    </message>
</context>
<context>
    <name>saltlift::ReportController</name>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Remove old runs</source>
        <translation>Alte Läufe entfernen</translation>
    </message>
    <message>
        <source>Remove, with their logs, the finished runs that are older than this many days. They can then be neither reported nor rolled back.</source>
        <translation>Beendete Läufe samt Protokollen entfernen, die älter sind als so viele Tage. Für sie gibt es danach weder Bericht noch Rollback.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n run(s).</source>
        <translation>
            <numerusform>%n Lauf wurde entfernt.</numerusform>
            <numerusform>%n Läufe wurden entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove old jobs from hosts</source>
        <translation>Alte Jobs von den Hosts entfernen</translation>
    </message>
    <message>
        <source>On every host of this fleet, remove Saltlift&apos;s job folders and its backups of /etc/salt that are older than this many days.</source>
        <translation>Auf jedem Host dieser Flotte die Job-Ordner von Saltlift und seine Sicherungen von /etc/salt entfernen, die älter sind als so viele Tage.</translation>
    </message>
    <message>
        <source>Removing old jobs…</source>
        <translation>Alte Jobs werden entfernt…</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n folder(s) from the hosts.</source>
        <translation>
            <numerusform>%n Ordner wurde von den Hosts entfernt.</numerusform>
            <numerusform>%n Ordner wurden von den Hosts entfernt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::RunController</name>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message numerus="yes">
        <source>The run that %1 started on %2 is unfinished: %3 of %n host(s) done.</source>
        <translation>
            <numerusform>Der Lauf, den %1 am %2 gestartet hat, ist nicht beendet: %3 von %n Host erledigt.</numerusform>
            <numerusform>Der Lauf, den %1 am %2 gestartet hat, ist nicht beendet: %3 von %n Hosts erledigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>Wieder aufnehmen…</translation>
    </message>
    <message>
        <source>Resume this run? Saltlift finds the jobs that had begun, and then goes on with the hosts that were not reached. No job runs twice.</source>
        <translation>Diesen Lauf wieder aufnehmen? Saltlift findet die begonnenen Jobs und macht dann mit den Hosts weiter, die noch nicht an der Reihe waren. Kein Job läuft zweimal.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wieder aufnehmen</translation>
    </message>
    <message>
        <source>Take over only if you know that the other run is dead, or have agreed it with its operator. The other run can then start nothing more on these hosts.</source>
        <translation>Übernehmen Sie nur, wenn Sie wissen, dass der andere Lauf tot ist, oder es mit der zuständigen Person abgesprochen haben. Der andere Lauf kann auf diesen Hosts dann nichts mehr starten.</translation>
    </message>
</context>
<context>
    <name>saltlift::SecretDialog</name>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>&amp;Secret:</source>
        <translation>&amp;Geheimnis:</translation>
    </message>
    <message>
        <source>&amp;Use it for:</source>
        <translation>&amp;Verwenden für:</translation>
    </message>
    <message>
        <source>&amp;Remember it in the system keychain</source>
        <translation>Im &amp;Schlüsselbund des Systems speichern</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>&amp;Passwort:</translation>
    </message>
    <message>
        <source>%1 asks for the password of %2.</source>
        <translation>%1 fragt nach dem Passwort von %2.</translation>
    </message>
    <message>
        <source>sudo on %1 asks for the password of %2.</source>
        <translation>sudo auf %1 fragt nach dem Passwort von %2.</translation>
    </message>
    <message>
        <source>The key %1 needs its passphrase.</source>
        <translation>Der Schlüssel %1 braucht seine Passphrase.</translation>
    </message>
    <message>
        <source>&amp;Passphrase:</source>
        <translation>&amp;Passphrase:</translation>
    </message>
    <message>
        <source>%1 asks for a one-time code for %2.</source>
        <translation>%1 fragt nach einem Einmalcode für %2.</translation>
    </message>
    <message>
        <source>&amp;Code:</source>
        <translation>&amp;Code:</translation>
    </message>
    <message>
        <source>This host only</source>
        <translation>Nur diesen Host</translation>
    </message>
    <message>
        <source>The group %1</source>
        <translation>Die Gruppe %1</translation>
    </message>
    <message>
        <source>The whole fleet</source>
        <translation>Die ganze Flotte</translation>
    </message>
    <message numerus="yes">
        <source>%n more question(s) waiting. Cancel declines them all.</source>
        <translation>
            <numerusform>%n weitere Frage wartet. Abbrechen lehnt alle ab.</numerusform>
            <numerusform>%n weitere Fragen warten. Abbrechen lehnt alle ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>The host&apos;s prompt: %1</source>
        <translation>Im Wortlaut: %1</translation>
    </message>
    <message>
        <source>The last answer was refused.</source>
        <translation>Die letzte Eingabe wurde abgelehnt.</translation>
    </message>
    <message>
        <source>Type an answer first, or cancel.</source>
        <translation>Geben Sie zuerst etwas ein, oder brechen Sie ab.</translation>
    </message>
</context>
<context>
    <name>saltlift::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Appearance:</source>
        <translation>&amp;Darstellung:</translation>
    </message>
    <message>
        <source>&amp;Scan a fleet when it opens</source>
        <translation>Flotte beim Öffnen &amp;scannen</translation>
    </message>
    <message>
        <source>&amp;Keep this machine awake during a run</source>
        <translation>Diesen Rechner während eines Laufs wach &amp;halten</translation>
    </message>
    <message>
        <source>&amp;Terminal:</source>
        <translation>&amp;Terminal:</translation>
    </message>
    <message>
        <source>Notifications:</source>
        <translation>Benachrichtigungen:</translation>
    </message>
    <message>
        <source>On the &amp;desktop, when a run ends or needs you</source>
        <translation>Auf dem Des&amp;ktop, wenn ein Lauf endet oder Sie braucht</translation>
    </message>
    <message>
        <source>&amp;Webhook:</source>
        <translation>&amp;Webhook:</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>The first one found, or such as konsole -e</source>
        <translation>Das erste gefundene, oder etwa konsole -e</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Plain JSON</source>
        <translation>Einfaches JSON</translation>
    </message>
    <message>
        <source>Slack or Mattermost</source>
        <translation>Slack oder Mattermost</translation>
    </message>
    <message>
        <source>In the keychain; type to replace it</source>
        <translation>Im Schlüsselbund; zum Ersetzen neu eingeben</translation>
    </message>
    <message>
        <source>https://…, kept in the keychain</source>
        <translation>https://…, wird im Schlüsselbund gespeichert</translation>
    </message>
    <message>
        <source>Send a t&amp;est</source>
        <translation>T&amp;est senden</translation>
    </message>
    <message>
        <source>Webhook add&amp;ress:</source>
        <translation>Webhook-Ad&amp;resse:</translation>
    </message>
</context>
<context>
    <name>saltlift::Sidebar</name>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Upgrades and repairs are kept here.</source>
        <translation>Hier erscheinen Upgrades und Reparaturen.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
</context>
<context>
    <name>saltlift::SourceController</name>
    <message>
        <source>Import hosts</source>
        <translation>Hosts importieren</translation>
    </message>
    <message>
        <source>Ask a master</source>
        <translation>Master fragen</translation>
    </message>
    <message>
        <source>The master&apos;s address, as host or user@host:port:</source>
        <translation>Die Adresse des Masters, als host oder benutzer@host:port:</translation>
    </message>
    <message>
        <source>Asking %1 for its minions…</source>
        <translation>%1 wird nach seinen Minions gefragt…</translation>
    </message>
    <message numerus="yes">
        <source>The master knows %n host(s).</source>
        <translation>
            <numerusform>Der Master kennt %n Host.</numerusform>
            <numerusform>Der Master kennt %n Hosts.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Die Liste</translation>
    </message>
    <message>
        <source>Export as a roster</source>
        <translation>Als Roster exportieren</translation>
    </message>
    <message>
        <source>salt-ssh roster</source>
        <translation>salt-ssh-Roster</translation>
    </message>
    <message>
        <source>Saltlift never rewrites a file that it imported. Choose another name.</source>
        <translation>Saltlift überschreibt nie eine Datei, die es importiert hat. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>The hosts were read, with %n note(s).</source>
        <translation>
            <numerusform>Die Hosts wurden gelesen, mit %n Hinweis.</numerusform>
            <numerusform>Die Hosts wurden gelesen, mit %n Hinweisen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
</context>
<context>
    <name>saltlift::SourceDialog</name>
    <message>
        <source>Replace the retired source</source>
        <translation>Stillgelegte Quelle ersetzen</translation>
    </message>
    <message>
        <source>&amp;Mirror:</source>
        <translation>&amp;Spiegel:</translation>
    </message>
    <message>
        <source>&amp;Suite, for apt:</source>
        <translation>S&amp;uite, für apt:</translation>
    </message>
    <message>
        <source>&amp;Key&apos;s address:</source>
        <translation>&amp;Adresse des Schlüssels:</translation>
    </message>
    <message>
        <source>Key&apos;s &amp;fingerprint:</source>
        <translation>&amp;Fingerabdruck des Schlüssels:</translation>
    </message>
    <message>
        <source>&amp;Change:</source>
        <translation>Än&amp;derung:</translation>
    </message>
    <message>
        <source>As in Salt&apos;s current repository</source>
        <translation>Wie in Salts aktueller Paketquelle</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>saltlift::SpreadBar</name>
    <message>
        <source>Spread of versions</source>
        <translation>Verteilung der Versionen</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>version unknown</source>
        <translation>Version unbekannt</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>defekt</translation>
    </message>
</context>
<context>
    <name>saltlift::SshTransport</name>
    <message>
        <source>The secrets in memory are forgotten, but the system keychain could not be cleared: %1.</source>
        <translation>Die Geheimnisse im Arbeitsspeicher sind entfernt, aber der Schlüsselbund des Systems ließ sich nicht leeren: %1.</translation>
    </message>
</context>
<context>
    <name>saltlift::StatusStrip</name>
    <message>
        <source>Limits…</source>
        <translation>Grenzen…</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>Stoppen…</translation>
    </message>
    <message>
        <source>Roll back…</source>
        <translation>Zurückrollen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Set the target…</source>
        <translation>Ziel festlegen…</translation>
    </message>
    <message>
        <source>%1 of %2 at the target</source>
        <translation>%1 von %2 am Ziel</translation>
    </message>
</context>
<context>
    <name>saltlift::SteeringController</name>
    <message>
        <source>Stop the run</source>
        <translation>Lauf stoppen</translation>
    </message>
    <message>
        <source>Only minions that are still waiting can be moved, and none of those is selected.</source>
        <translation>Verschieben lassen sich nur Minions, die noch warten, und von diesen ist keiner ausgewählt.</translation>
    </message>
    <message>
        <source>Move to a wave</source>
        <translation>In eine Welle verschieben</translation>
    </message>
    <message>
        <source>Move %1 to:</source>
        <translation>%1 verschieben nach:</translation>
    </message>
    <message>
        <source>Only hosts that are still waiting can be left out, and none of those is selected.</source>
        <translation>Auslassen lassen sich nur Hosts, die noch warten, und von diesen ist keiner ausgewählt.</translation>
    </message>
    <message>
        <source>Leave %1 out of this run?</source>
        <translation>%1 in diesem Lauf auslassen?</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Stop this run? The hosts in progress finish, and the others are skipped.</source>
        <translation>Diesen Lauf stoppen? Begonnene Hosts laufen zu Ende, die übrigen werden übersprungen.</translation>
    </message>
</context>
<context>
    <name>saltlift::TargetController</name>
    <message>
        <source>Set the target version</source>
        <translation>Zielversion festlegen</translation>
    </message>
    <message>
        <source>Hosts below the target count as upgradable, and new plans move to it. Setting it changes no host.</source>
        <translation>Hosts unterhalb des Ziels gelten als aktualisierbar, und neue Pläne führen dorthin. Das Festlegen ändert keinen Host.</translation>
    </message>
    <message>
        <source>&amp;Version:</source>
        <translation>&amp;Version:</translation>
    </message>
    <message>
        <source>The newest of the masters&apos; major version</source>
        <translation>Die neueste der Hauptversion der Master</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Festlegen</translation>
    </message>
</context>
<context>
    <name>saltlift::TimelineView</name>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>No change is in view. Plan an upgrade, or choose an earlier change.</source>
        <translation>Keine Änderung ist geöffnet. Planen Sie ein Upgrade, oder wählen Sie eine frühere Änderung.</translation>
    </message>
</context>
<context>
    <name>saltlift::Tr</name>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>%1 kann nicht angelegt werden: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take --%2. See saltlift-cli %1 --help.</source>
        <translation>„%1“ kennt die Option --%2 nicht. Siehe saltlift-cli %1 --help.</translation>
    </message>
    <message>
        <source>Usage: saltlift-cli %1 [OPTIONS]</source>
        <translation>Aufruf: saltlift-cli %1 [OPTIONEN]</translation>
    </message>
    <message>
        <source>Name a command. See saltlift-cli --help.</source>
        <translation>Geben Sie einen Befehl an. Siehe saltlift-cli --help.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. See saltlift-cli --help.</source>
        <translation>Es gibt keinen Befehl „%1“. Siehe saltlift-cli --help.</translation>
    </message>
    <message>
        <source>Saltlift never rewrites a file that it reads. Name another with -o.</source>
        <translation>Saltlift überschreibt nie eine Datei, die es liest. Geben Sie mit -o eine andere an.</translation>
    </message>
    <message>
        <source>OK: no update pending, no skew, no fault. Hosts: %1</source>
        <translation>OK: kein Update ausstehend, kein Versionsversatz, keine Störung. Hosts: %1</translation>
    </message>
    <message>
        <source>Hosts that need attention: %1 of %2</source>
        <translation>Hosts mit Handlungsbedarf: %1 von %2</translation>
    </message>
    <message>
        <source>Give only one of a run, --plan, --ticket and --current.</source>
        <translation>Geben Sie nur eines an: einen Lauf, --plan, --ticket oder --current.</translation>
    </message>
    <message>
        <source>Run %1 has no host &quot;%2&quot;.</source>
        <translation>Lauf %1 hat keinen Host „%2“.</translation>
    </message>
    <message>
        <source>--format takes html, pdf, csv, json or md.</source>
        <translation>--format erwartet html, pdf, csv, json oder md.</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Geben Sie mit -o die Ausgabedatei an.</translation>
    </message>
    <message>
        <source>Written to %1</source>
        <translation>Geschrieben nach %1</translation>
    </message>
    <message>
        <source>Remove the runs that ended before %1?</source>
        <translation>Die Läufe entfernen, die vor %1 endeten?</translation>
    </message>
    <message>
        <source>Remove the runs that ended before %1, and their job folders and backups on the hosts?</source>
        <translation>Die Läufe entfernen, die vor %1 endeten, samt ihren Job-Ordnern und Sicherungen auf den Hosts?</translation>
    </message>
    <message>
        <source>Runs removed: %1. Job folders removed: %2.</source>
        <translation>Entfernte Läufe: %1. Entfernte Job-Ordner: %2.</translation>
    </message>
    <message>
        <source>The webhook is forgotten.</source>
        <translation>Der Webhook wurde entfernt.</translation>
    </message>
    <message>
        <source>Say &quot;set&quot; or &quot;forget&quot;. The address is read from standard input, since it is a secret.</source>
        <translation>Geben Sie „set“ oder „forget“ an. Die Adresse wird von der Standardeingabe gelesen, da sie geheim ist.</translation>
    </message>
    <message>
        <source>The webhook&apos;s address:</source>
        <translation>Adresse des Webhooks:</translation>
    </message>
    <message>
        <source>The webhook is kept in the keychain.</source>
        <translation>Der Webhook ist im Schlüsselbund gespeichert.</translation>
    </message>
    <message>
        <source>The passwords are forgotten.</source>
        <translation>Die Passwörter wurden entfernt.</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;. It takes: %3.</source>
        <translation>--%1 kann nicht „%2“ sein. Erwartet wird: %3.</translation>
    </message>
    <message>
        <source>a time such as 90s, 5m, 2h or 30d</source>
        <translation>eine Dauer wie 90s, 5m, 2h oder 30d</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a reason, for the record</source>
        <translation>eine Begründung für den Bericht</translation>
    </message>
    <message>
        <source>a file that can be read</source>
        <translation>eine lesbare Datei</translation>
    </message>
    <message>
        <source>There is no host &quot;%1&quot;.</source>
        <translation>Es gibt keinen Host „%1“.</translation>
    </message>
    <message>
        <source>There is no group &quot;%1&quot;.</source>
        <translation>Es gibt keine Gruppe „%1“.</translation>
    </message>
    <message>
        <source>A saved plan runs as it was approved, so --%1 cannot go with --plan.</source>
        <translation>Ein gespeicherter Plan läuft so, wie er freigegeben wurde; --%1 passt deshalb nicht zu --plan.</translation>
    </message>
    <message>
        <source>Hosts to change: %1. Go ahead?</source>
        <translation>Zu ändernde Hosts: %1. Fortfahren?</translation>
    </message>
    <message>
        <source>Saved as %1, with SHA-256 %2</source>
        <translation>Gespeichert als %1, mit SHA-256 %2</translation>
    </message>
    <message>
        <source>Resume run %1?</source>
        <translation>Lauf %1 wieder aufnehmen?</translation>
    </message>
    <message>
        <source>--notify takes json or slack.</source>
        <translation>--notify erwartet json oder slack.</translation>
    </message>
    <message>
        <source>No webhook is set. Run saltlift-cli webhook set, or give --webhook-fd.</source>
        <translation>Es ist kein Webhook eingerichtet. Führen Sie saltlift-cli webhook set aus, oder geben Sie --webhook-fd an.</translation>
    </message>
    <message>
        <source>Stopping after the current hosts. Interrupt again to leave at once.</source>
        <translation>Stopp nach den aktuellen Hosts. Unterbrechen Sie erneut, um sofort zu beenden.</translation>
    </message>
    <message>
        <source>%1 left in the window</source>
        <translation>Noch %1 im Wartungsfenster</translation>
    </message>
    <message>
        <source>Soaking for %1</source>
        <translation>Wartezeit: %1</translation>
    </message>
    <message>
        <source>Waiting for approval of: %1. Run: saltlift-cli approve %2</source>
        <translation>Wartet auf Freigabe von: %1. Befehl: saltlift-cli approve %2</translation>
    </message>
    <message>
        <source>Or type &quot;approve&quot; or &quot;stop&quot; here.</source>
        <translation>Oder geben Sie hier „approve“ oder „stop“ ein.</translation>
    </message>
    <message>
        <source>Run: saltlift-cli stragglers restore|keep %1</source>
        <translation>Befehl: saltlift-cli stragglers restore|keep %1</translation>
    </message>
    <message>
        <source>Or type &quot;restore&quot; or &quot;keep&quot; here.</source>
        <translation>Oder geben Sie hier „restore“ oder „keep“ ein.</translation>
    </message>
    <message>
        <source>No fleet is saved as &quot;%1&quot;.</source>
        <translation>Es ist keine Flotte als „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>--%1 needs the number of an open descriptor with a line to read.</source>
        <translation>--%1 braucht die Nummer eines offenen Deskriptors, aus dem sich eine Zeile lesen lässt.</translation>
    </message>
    <message>
        <source>Password of %1:</source>
        <translation>Passwort von %1:</translation>
    </message>
    <message>
        <source>sudo password of %1:</source>
        <translation>sudo-Passwort von %1:</translation>
    </message>
    <message>
        <source>Passphrase of %1:</source>
        <translation>Passphrase von %1:</translation>
    </message>
    <message>
        <source>The last answer was refused.</source>
        <translation>Die letzte Antwort wurde abgelehnt.</translation>
    </message>
    <message>
        <source>Use it for %1 on the other hosts too?</source>
        <translation>Auch auf den anderen Hosts für %1 verwenden?</translation>
    </message>
    <message>
        <source>These host keys are new. Compare them with what you know of the hosts:</source>
        <translation>Diese Host-Schlüssel sind neu. Vergleichen Sie sie mit dem, was Sie über die Hosts wissen:</translation>
    </message>
    <message>
        <source>Trust them from now on?</source>
        <translation>Ihnen ab jetzt vertrauen?</translation>
    </message>
    <message>
        <source>The inventory has no hosts.</source>
        <translation>Das Inventar hat keine Hosts.</translation>
    </message>
    <message>
        <source>Name an inventory with -i FILE, or a saved fleet with --fleet NAME.</source>
        <translation>Geben Sie mit -i DATEI ein Inventar oder mit --fleet NAME eine gespeicherte Flotte an.</translation>
    </message>
    <message>
        <source>The target &quot;%1&quot; matches no host.</source>
        <translation>Das Ziel „%1“ passt zu keinem Host.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Nothing was changed: there is no terminal to ask at. Give --yes to go ahead.</source>
        <translation>Es wurde nichts geändert: Für die Rückfrage fehlt ein Terminal. Geben Sie --yes an, um fortzufahren.</translation>
    </message>
    <message>
        <source>Say &quot;restore&quot; or &quot;keep&quot;.</source>
        <translation>Geben Sie „restore“ oder „keep“ an.</translation>
    </message>
    <message>
        <source>Recorded for run %1.</source>
        <translation>Für Lauf %1 vermerkt.</translation>
    </message>
    <message>
        <source>For deb, rpm or suse packages: a version, &quot;latest&quot; or &quot;stays&quot;. Repeatable.</source>
        <translation>Für deb-, rpm- oder suse-Pakete: eine Version, „latest“ oder „stays“. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The change ticket&apos;s reference, for the report.</source>
        <translation>Die Kennung des Änderungstickets, für den Bericht.</translation>
    </message>
    <message>
        <source>The groups that this limit is for; by default all.</source>
        <translation>Die Gruppen, für die diese Grenze gilt; standardmäßig alle.</translation>
    </message>
    <message>
        <source>One failure more than this stops new starts (5).</source>
        <translation>Bei mehr Fehlschlägen startet kein weiterer Host (5).</translation>
    </message>
    <message>
        <source>How long an agent must stay up (10s).</source>
        <translation>Wie lange ein Agent stabil laufen muss (10s).</translation>
    </message>
    <message>
        <source>How long to wait for a minion&apos;s answer (2m).</source>
        <translation>Wie lange auf die Antwort eines Minions gewartet wird (2m).</translation>
    </message>
    <message>
        <source>How long to wait for another package manager (5m).</source>
        <translation>Wie lange auf einen anderen Paketmanager gewartet wird (5m).</translation>
    </message>
    <message>
        <source>Minions that go first; one failure among them stops the run.</source>
        <translation>Minions, die den Anfang machen; ein Fehlschlag unter ihnen stoppt den Lauf.</translation>
    </message>
    <message>
        <source>Put a minion in that wave. Repeatable.</source>
        <translation>Einen Minion dieser Welle zuordnen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Hosts to leave out.</source>
        <translation>Hosts, die ausgelassen werden.</translation>
    </message>
    <message>
        <source>Wait for an approval between waves.</source>
        <translation>Zwischen den Wellen auf eine Freigabe warten.</translation>
    </message>
    <message>
        <source>The start of the maintenance window: 22:00, 2027-01-31T22:00 or +30m.</source>
        <translation>Der Beginn des Wartungsfensters: 22:00, 2027-01-31T22:00 oder +30m.</translation>
    </message>
    <message>
        <source>The time to allow for a host, in place of the measured estimate.</source>
        <translation>Die Zeit, die je Host eingeplant wird, anstelle der gemessenen Schätzung.</translation>
    </message>
    <message>
        <source>Move Salt&apos;s pins to the target, and lift holds for the install.</source>
        <translation>Die Pins von Salt auf das Ziel setzen und Holds für die Installation aufheben.</translation>
    </message>
    <message>
        <source>How long a host waits for its own Salt jobs (5m).</source>
        <translation>Wie lange ein Host auf seine eigenen Salt-Jobs wartet (5m).</translation>
    </message>
    <message>
        <source>Lower minimum_auth_version for the run. This reopens CVE-2025-62349 meanwhile.</source>
        <translation>minimum_auth_version für den Lauf absenken. Das öffnet CVE-2025-62349 solange wieder.</translation>
    </message>
    <message>
        <source>Suspend highstate runs on each host during its job.</source>
        <translation>Highstate-Läufe auf jedem Host während seines Jobs aussetzen.</translation>
    </message>
    <message>
        <source>Reinstall the modules that were added with salt-pip.</source>
        <translation>Die mit salt-pip hinzugefügten Module neu installieren.</translation>
    </message>
    <message>
        <source>Further packages for the role master, syndic or minion. Repeatable.</source>
        <translation>Weitere Pakete für die Rolle master, syndic oder minion. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Reboot a host that asks for it, and wait for its return.</source>
        <translation>Einen Host neu booten, der es verlangt, und auf seine Rückkehr warten.</translation>
    </message>
    <message>
        <source>Run on each host before its install.</source>
        <translation>Wird auf jedem Host vor seiner Installation ausgeführt.</translation>
    </message>
    <message>
        <source>Run here before each wave, with its hosts on standard input.</source>
        <translation>Wird hier vor jeder Welle ausgeführt, mit ihren Hosts auf der Standardeingabe.</translation>
    </message>
    <message>
        <source>Run here after each wave.</source>
        <translation>Wird hier nach jeder Welle ausgeführt.</translation>
    </message>
    <message>
        <source>The limit for each of these commands (5m).</source>
        <translation>Das Zeitlimit für jeden dieser Befehle (5m).</translation>
    </message>
    <message>
        <source>Take the hosts over from another run that holds them.</source>
        <translation>Die Hosts von einem anderen Lauf übernehmen, der sie belegt.</translation>
    </message>
    <message>
        <source>Post to the webhook when the run ends, stops or waits.</source>
        <translation>An den Webhook melden, wenn der Lauf endet, stoppt oder wartet.</translation>
    </message>
    <message>
        <source>Read the webhook&apos;s address from this descriptor, and not from the keychain.</source>
        <translation>Die Adresse des Webhooks aus diesem Deskriptor lesen statt aus dem Schlüsselbund.</translation>
    </message>
    <message>
        <source>A roster, an Ansible inventory, a spreadsheet or a list of hosts.</source>
        <translation>Ein Roster, ein Ansible-Inventar, eine Tabelle oder eine Liste von Hosts.</translation>
    </message>
    <message>
        <source>A fleet that was saved in the window, in place of a file.</source>
        <translation>Eine im Fenster gespeicherte Flotte, anstelle einer Datei.</translation>
    </message>
    <message>
        <source>The SSH configuration, as for ssh -F.</source>
        <translation>Die SSH-Konfiguration, wie bei ssh -F.</translation>
    </message>
    <message>
        <source>Only the hosts that match, as in Salt: web*, L@a,b, G@os:Debian, N@group.</source>
        <translation>Nur die passenden Hosts, wie in Salt: web*, L@a,b, G@os:Debian, N@gruppe.</translation>
    </message>
    <message>
        <source>Where the history is kept.</source>
        <translation>Wo der Verlauf gespeichert wird.</translation>
    </message>
    <message>
        <source>Print one JSON document.</source>
        <translation>Ein einzelnes JSON-Dokument ausgeben.</translation>
    </message>
    <message>
        <source>Change hosts without asking first.</source>
        <translation>Hosts ohne Rückfrage ändern.</translation>
    </message>
    <message>
        <source>The most logins in progress at once (64).</source>
        <translation>Höchstzahl gleichzeitig laufender Anmeldungen (64).</translation>
    </message>
    <message>
        <source>How long a login may take (15s).</source>
        <translation>Wie lange eine Anmeldung dauern darf (15s).</translation>
    </message>
    <message>
        <source>Read the SSH password from this descriptor.</source>
        <translation>Das SSH-Passwort aus diesem Deskriptor lesen.</translation>
    </message>
    <message>
        <source>Read sudo&apos;s password from this descriptor.</source>
        <translation>Das sudo-Passwort aus diesem Deskriptor lesen.</translation>
    </message>
    <message>
        <source>Read the keys&apos; passphrase from this descriptor.</source>
        <translation>Die Passphrase der Schlüssel aus diesem Deskriptor lesen.</translation>
    </message>
    <message>
        <source>Keep the secrets given now in the system keychain.</source>
        <translation>Die jetzt angegebenen Geheimnisse im Schlüsselbund des Systems speichern.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die Ausgabedatei.</translation>
    </message>
    <message>
        <source>A saved plan.</source>
        <translation>Ein gespeicherter Plan.</translation>
    </message>
    <message>
        <source>Update the hosts&apos; package lists first.</source>
        <translation>Zuerst die Paketlisten der Hosts aktualisieren.</translation>
    </message>
    <message>
        <source>Show what would run, and change nothing.</source>
        <translation>Anzeigen, was ausgeführt würde, und nichts ändern.</translation>
    </message>
    <message>
        <source>List the inventory as understood, without connecting.</source>
        <translation>Das Inventar so auflisten, wie es verstanden wurde, ohne Verbindungen aufzubauen.</translation>
    </message>
    <message>
        <source>Ask this master, as user@host:port, for its minions.</source>
        <translation>Diesen Master, als benutzer@host:port, nach seinen Minions fragen.</translation>
    </message>
    <message>
        <source>Write the hosts as a salt-ssh roster.</source>
        <translation>Die Hosts als salt-ssh-Roster schreiben.</translation>
    </message>
    <message>
        <source>Show versions and findings.</source>
        <translation>Versionen und Befunde anzeigen.</translation>
    </message>
    <message>
        <source>Exit 0 only if no host has an update pending, skew or a fault.</source>
        <translation>Nur dann mit 0 enden, wenn kein Host ein ausstehendes Update, einen Versionsversatz oder eine Störung hat.</translation>
    </message>
    <message>
        <source>Show stages, waves, preflight results and what will run. Installs nothing.</source>
        <translation>Stufen, Wellen, Vorabprüfungen und die geplanten Schritte anzeigen. Installiert nichts.</translation>
    </message>
    <message>
        <source>Download a plan&apos;s packages to the hosts ahead of time.</source>
        <translation>Die Pakete eines Plans vorab auf die Hosts herunterladen.</translation>
    </message>
    <message>
        <source>Upgrade: masters first, then minions.</source>
        <translation>Aktualisieren: zuerst die Master, dann die Minions.</translation>
    </message>
    <message>
        <source>Repair the flagged hosts.</source>
        <translation>Die auffälligen Hosts reparieren.</translation>
    </message>
    <message>
        <source>One host, as user@host:port; needs no inventory.</source>
        <translation>Ein einzelner Host, als benutzer@host:port; braucht kein Inventar.</translation>
    </message>
    <message>
        <source>Take an upgrade&apos;s hosts back to their earlier versions, minions first.</source>
        <translation>Die Hosts eines Upgrades auf ihre früheren Versionen zurückrollen, zuerst die Minions.</translation>
    </message>
    <message>
        <source>Let the next wave start.</source>
        <translation>Die nächste Welle freigeben.</translation>
    </message>
    <message>
        <source>Start no further host for now.</source>
        <translation>Vorerst keinen weiteren Host starten.</translation>
    </message>
    <message>
        <source>End a pause.</source>
        <translation>Eine Pause beenden.</translation>
    </message>
    <message>
        <source>Stop after the current hosts.</source>
        <translation>Nach den aktuellen Hosts stoppen.</translation>
    </message>
    <message>
        <source>Leave a waiting host out of a run.</source>
        <translation>Einen wartenden Host in einem Lauf auslassen.</translation>
    </message>
    <message>
        <source>Move a waiting minion to another wave.</source>
        <translation>Einen wartenden Minion in eine andere Welle verschieben.</translation>
    </message>
    <message>
        <source>Decide whether minimum_auth_version is put back now.</source>
        <translation>Entscheiden, ob minimum_auth_version jetzt zurückgesetzt wird.</translation>
    </message>
    <message>
        <source>List past runs.</source>
        <translation>Frühere Läufe auflisten.</translation>
    </message>
    <message>
        <source>Print a host&apos;s log.</source>
        <translation>Das Protokoll eines Hosts ausgeben.</translation>
    </message>
    <message>
        <source>Export a report; of the latest run by default.</source>
        <translation>Einen Bericht exportieren; standardmäßig zum letzten Lauf.</translation>
    </message>
    <message>
        <source>By default the file&apos;s ending, or else md.</source>
        <translation>Standardmäßig nach der Dateiendung, sonst md.</translation>
    </message>
    <message>
        <source>All runs of this ticket.</source>
        <translation>Alle Läufe dieses Tickets.</translation>
    </message>
    <message>
        <source>The fleet as it stands, after a scan.</source>
        <translation>Der aktuelle Stand der Flotte, nach einem Scan.</translation>
    </message>
    <message>
        <source>Remove old runs, and with an inventory old job folders on its hosts.</source>
        <translation>Alte Läufe entfernen, mit einem Inventar auch alte Job-Ordner auf dessen Hosts.</translation>
    </message>
    <message>
        <source>What counts as old (90d).</source>
        <translation>Was als alt gilt (90d).</translation>
    </message>
    <message>
        <source>Keep the webhook&apos;s address, read from standard input, in the keychain.</source>
        <translation>Die Adresse des Webhooks von der Standardeingabe lesen und im Schlüsselbund speichern.</translation>
    </message>
    <message>
        <source>Remove all remembered passwords from the keychain.</source>
        <translation>Alle gespeicherten Passwörter aus dem Schlüsselbund entfernen.</translation>
    </message>
    <message>
        <source>[y/N]</source>
        <translation>[j/N]</translation>
    </message>
    <message>
        <source>y</source>
        <comment>the letter for yes</comment>
        <translation>j</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>This also configures, and may restart: %1</source>
        <translation>Dabei wird auch konfiguriert und vielleicht neu gestartet: %1</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <translation>Schätzung: %1</translation>
    </message>
    <message>
        <source>Starts no earlier than %1</source>
        <translation>Beginnt frühestens: %1</translation>
    </message>
    <message>
        <source>Ends by %1</source>
        <translation>Endet spätestens: %1</translation>
    </message>
    <message>
        <source>The estimate is longer than the window, so some hosts may be skipped.</source>
        <translation>Die Schätzung ist länger als das Wartungsfenster; einige Hosts werden deshalb vielleicht übersprungen.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>OS</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Lists refreshed</source>
        <translation>Listen aktualisiert</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>in Ordnung</translation>
    </message>
    <message>
        <source>Nothing has changed since the plan was saved.</source>
        <translation>Seit dem Speichern des Plans hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>Changed since the plan was saved:</source>
        <translation>Geändert seit dem Speichern des Plans:</translation>
    </message>
    <message>
        <source>Not changed</source>
        <translation>Nicht geändert</translation>
    </message>
    <message>
        <source>Accepted by a master, but not in this plan: %1</source>
        <translation>Von einem Master akzeptiert, aber nicht in diesem Plan: %1</translation>
    </message>
    <message>
        <source>Runs on this machine for each wave: %1</source>
        <translation>Läuft für jede Welle auf diesem Rechner: %1</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Run %1. %2. %3</source>
        <translation>Lauf %1. %2. %3</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>[%1 bytes of this line cut]</source>
        <translation>[%1 Bytes dieser Zeile gekürzt]</translation>
    </message>
    <message>
        <source>The host&apos;s reply was cut short.</source>
        <translation>Die Antwort des Hosts war unvollständig.</translation>
    </message>
    <message>
        <source>The host did not run the script.</source>
        <translation>Der Host hat das Skript nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Not scanned</source>
        <translation>Nicht gescannt</translation>
    </message>
    <message>
        <source>Upgradable</source>
        <translation>Aktualisierbar</translation>
    </message>
    <message>
        <source>Scan the host.</source>
        <translation>Scannen Sie den Host.</translation>
    </message>
    <message>
        <source>The fleet has no hosts.</source>
        <translation>Die Flotte hat keine Hosts.</translation>
    </message>
    <message>
        <source>With an update pending: %1.</source>
        <translation>Mit ausstehendem Update: %1.</translation>
    </message>
    <message>
        <source>Hosts that need attention: %1 of %2.</source>
        <translation>Hosts mit Handlungsbedarf: %1 von %2.</translation>
    </message>
    <message>
        <source>No host has a fault.</source>
        <translation>Kein Host hat eine Störung.</translation>
    </message>
    <message>
        <source>Oldest scan</source>
        <translation>Ältester Scan</translation>
    </message>
    <message>
        <source>Newest scan</source>
        <translation>Neuester Scan</translation>
    </message>
    <message>
        <source>Repair: %1</source>
        <translation>Reparatur: %1</translation>
    </message>
    <message>
        <source>The Salt fleet</source>
        <translation>Die Salt-Flotte</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that this text is translated into.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Succeeded: %1 of %2. Failed or unknown: %3. Skipped: %4.</source>
        <translation>Erfolgreich: %1 von %2. Fehlgeschlagen oder unbekannt: %3. Übersprungen: %4.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Run %1, ticket %2</source>
        <translation>Lauf %1, Ticket %2</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>%1 stopped the run.</source>
        <translation>%1 hat den Lauf gestoppt.</translation>
    </message>
    <message>
        <source>stopped, no further host starts</source>
        <translation>gestoppt, kein weiterer Host startet</translation>
    </message>
    <message>
        <source>waiting for approval</source>
        <translation>wartet auf Freigabe</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Als Nächstes: %1.</translation>
    </message>
    <message>
        <source>waiting for a decision</source>
        <translation>wartet auf eine Entscheidung</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>A PDF needs Qt&apos;s graphics, which this program has not started.</source>
        <translation>Ein PDF braucht die Grafik von Qt, die dieses Programm nicht gestartet hat.</translation>
    </message>
    <message>
        <source>A PDF needs a font, and this machine has none. Install one, such as fonts-dejavu-core.</source>
        <translation>Ein PDF braucht eine Schriftart, und dieser Rechner hat keine. Installieren Sie eine, etwa fonts-dejavu-core.</translation>
    </message>
    <message>
        <source>Qt could not write the PDF.</source>
        <translation>Qt konnte das PDF nicht schreiben.</translation>
    </message>
    <message>
        <source>The plan changes no host.</source>
        <translation>Der Plan ändert keinen Host.</translation>
    </message>
    <message>
        <source>Hosts to change: %1 of %2, in about %3.</source>
        <translation>Zu ändernde Hosts: %1 von %2, in etwa %3.</translation>
    </message>
    <message>
        <source>Held back: %1.</source>
        <translation>Zurückgestellt: %1.</translation>
    </message>
    <message>
        <source>Read the warnings first.</source>
        <translation>Lesen Sie zuerst die Warnungen.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Vorhaben</translation>
    </message>
    <message>
        <source>Preflight</source>
        <translation>Vorabprüfung</translation>
    </message>
    <message>
        <source>This also configures: %1</source>
        <translation>Dabei wird auch konfiguriert: %1</translation>
    </message>
    <message>
        <source>On the operator&apos;s machine, before each wave</source>
        <translation>Auf dem steuernden Rechner, vor jeder Welle</translation>
    </message>
    <message>
        <source>On the operator&apos;s machine, after each wave</source>
        <translation>Auf dem steuernden Rechner, nach jeder Welle</translation>
    </message>
    <message>
        <source>Plan: %1</source>
        <translation>Plan: %1</translation>
    </message>
    <message>
        <source>Hosts at once</source>
        <translation>Hosts gleichzeitig</translation>
    </message>
    <message>
        <source>Failures allowed</source>
        <translation>Erlaubte Fehlschläge</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Der Plan</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>Was ausgeführt wird</translation>
    </message>
    <message>
        <source>Written by Saltlift on %1</source>
        <translation>Erstellt von Saltlift am %1</translation>
    </message>
    <message>
        <source>Accepted minions outside the plan</source>
        <translation>Akzeptierte Minions außerhalb des Plans</translation>
    </message>
    <message>
        <source>A master has accepted these, and no plan here covers them: %1</source>
        <translation>Ein Master hat diese akzeptiert, aber kein Plan hier umfasst sie: %1</translation>
    </message>
    <message>
        <source>Window opens</source>
        <translation>Beginn des Wartungsfensters</translation>
    </message>
    <message>
        <source>Window closes</source>
        <translation>Ende des Wartungsfensters</translation>
    </message>
    <message>
        <source>Follows run</source>
        <translation>Folgt auf Lauf</translation>
    </message>
    <message>
        <source>Approved plan (SHA-256)</source>
        <translation>Freigegebener Plan (SHA-256)</translation>
    </message>
    <message>
        <source>This plan (SHA-256)</source>
        <translation>Dieser Plan (SHA-256)</translation>
    </message>
    <message>
        <source>Differs from the approved plan: %1</source>
        <translation>Weicht vom freigegebenen Plan ab: %1</translation>
    </message>
    <message>
        <source>The plan may move Salt&apos;s pins and lift its holds.</source>
        <translation>Der Plan darf die Pins von Salt ändern und Holds aufheben.</translation>
    </message>
    <message>
        <source>The plan may lower minimum_auth_version for up to %1.</source>
        <translation>Der Plan darf minimum_auth_version für bis zu %1 absenken.</translation>
    </message>
    <message>
        <source>The plan leaves out on purpose: %1</source>
        <translation>Der Plan lässt absichtlich aus: %1</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Nirgends.</translation>
    </message>
    <message>
        <source>Proof failed: %1.</source>
        <translation>Nachweis fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Proof missing: %1.</source>
        <translation>Nachweis fehlt: %1.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>In run %1: %2.</source>
        <translation>In Lauf %1: %2.</translation>
    </message>
    <message>
        <source>New configuration was kept aside: %1</source>
        <translation>Neue Konfiguration wurde daneben abgelegt: %1</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht gestartet</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Compare the new configuration with the one in use: %1</source>
        <translation>Vergleichen Sie die neue Konfiguration mit der verwendeten: %1</translation>
    </message>
    <message>
        <source>Last phase: %1.</source>
        <translation>Letzte Phase: %1.</translation>
    </message>
    <message>
        <source>The run has not reached the host.</source>
        <translation>Der Lauf ist noch nicht bei diesem Host angekommen.</translation>
    </message>
    <message>
        <source>Not upgraded</source>
        <translation>Nicht aktualisiert</translation>
    </message>
    <message>
        <source>Repaired, but the upgrade of run %1 is still to do.</source>
        <translation>Repariert, aber das Upgrade aus Lauf %1 steht noch aus.</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Nicht nachgewiesen</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Proofs</source>
        <translation>Nachweise</translation>
    </message>
    <message>
        <source>Agent down</source>
        <translation>Ohne Agent</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1, Lauf %2</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>minimum_auth_version was left lowered. At its deadline these are shut out: %1</source>
        <translation>minimum_auth_version blieb abgesenkt. Bei Ablauf der Frist werden ausgesperrt: %1</translation>
    </message>
    <message>
        <source>Putting minimum_auth_version back shuts out: %1.</source>
        <translation>Das Zurücksetzen von minimum_auth_version sperrt aus: %1.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Hosts not done: %1 of %2.</source>
        <translation>Nicht erledigte Hosts: %1 von %2.</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>Nicht beendet.</translation>
    </message>
    <message>
        <source>Stopped early.</source>
        <translation>Vorzeitig gestoppt.</translation>
    </message>
    <message>
        <source>Incomplete.</source>
        <translation>Unvollständig.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, nach %2</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Approvals, overrides and deviations</source>
        <translation>Freigaben, Ausnahmen und Abweichungen</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>Report: %1</source>
        <translation>Bericht: %1</translation>
    </message>
    <message>
        <source>Change report</source>
        <translation>Änderungsbericht</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Timeline: %1</source>
        <translation>Zeitleiste: %1</translation>
    </message>
    <message>
        <source>The proofs: %1.</source>
        <translation>Die Nachweise: %1.</translation>
    </message>
    <message>
        <source>The end of each failure&apos;s log</source>
        <translation>Das Protokollende jedes Fehlschlags</translation>
    </message>
    <message>
        <source>No run has the ticket &quot;%1&quot;.</source>
        <translation>Kein Lauf hat das Ticket „%1“.</translation>
    </message>
    <message>
        <source>%1 of %2 succeeded</source>
        <translation>%1 von %2 erfolgreich</translation>
    </message>
    <message>
        <source>The system keychain, which keeps the webhook&apos;s address, cannot be used: %1</source>
        <translation>Der Schlüsselbund des Systems, in dem die Adresse des Webhooks liegt, ist nicht verwendbar: %1</translation>
    </message>
    <message>
        <source>[%1 bytes cut; the whole log is in the job&apos;s folder on the host]</source>
        <translation>[%1 Bytes gekürzt; das ganze Protokoll liegt im Job-Ordner auf dem Host]</translation>
    </message>
    <message>
        <source>Run %1 has finished.</source>
        <translation>Lauf %1 ist beendet.</translation>
    </message>
    <message>
        <source>Run %1 is not waiting for an approval.</source>
        <translation>Lauf %1 wartet nicht auf eine Freigabe.</translation>
    </message>
    <message>
        <source>Run %1 is not waiting for that decision.</source>
        <translation>Lauf %1 wartet nicht auf diese Entscheidung.</translation>
    </message>
    <message>
        <source>%1 is not waiting for its turn in run %2.</source>
        <translation>%1 wartet in Lauf %2 nicht auf seinen Start.</translation>
    </message>
    <message>
        <source>Only a minion can be moved, and only to a wave of minions that is not over.</source>
        <translation>Nur ein Minion lässt sich verschieben, und nur in eine Minion-Welle, die noch nicht vorbei ist.</translation>
    </message>
    <message>
        <source>The store %1 is damaged (%2). Saltlift leaves it as it is. Restore the folder %3 from a backup, or move it aside to start with an empty history.</source>
        <translation>Die Datenbank %1 ist beschädigt (%2). Saltlift lässt sie unverändert. Stellen Sie den Ordner %3 aus einer Sicherung wieder her, oder verschieben Sie ihn, um mit leerem Verlauf zu beginnen.</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is missing. Install it; Debian calls it libqt6sql6-sqlite.</source>
        <translation>Der SQLite-Treiber von Qt fehlt. Installieren Sie ihn; unter Debian heißt er libqt6sql6-sqlite.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space, then try again.</source>
        <translation>Der Datenträger mit %1 ist voll. Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cannot use the store %1: %2. Check that its disk has free space and works.</source>
        <translation>Die Datenbank %1 kann nicht verwendet werden: %2. Prüfen Sie, ob ihr Datenträger freien Platz hat und funktioniert.</translation>
    </message>
    <message>
        <source>Another process keeps the store %1 locked. If it is suspended, let it go on or end it.</source>
        <translation>Ein anderer Prozess sperrt die Datenbank %1. Falls er angehalten ist, setzen Sie ihn fort oder beenden Sie ihn.</translation>
    </message>
    <message>
        <source>Cannot use the store %1: %2.</source>
        <translation>Die Datenbank %1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>it has no format number</source>
        <translation>sie hat keine Formatnummer</translation>
    </message>
    <message>
        <source>A newer Saltlift wrote the store %1 (format %2; this one reads up to %3). It is left as it is. Use that Saltlift, or another folder with --state-dir.</source>
        <translation>Ein neueres Saltlift hat die Datenbank %1 geschrieben (Format %2; dieses liest bis %3). Sie bleibt unverändert. Verwenden Sie jenes Saltlift oder mit --state-dir einen anderen Ordner.</translation>
    </message>
    <message>
        <source>it is not a Saltlift store</source>
        <translation>sie ist keine Saltlift-Datenbank</translation>
    </message>
    <message>
        <source>the fleet %1 cannot be read</source>
        <translation>die Flotte %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>The store in %1 belongs to another user. Run Saltlift as that user, or choose another folder with --state-dir.</source>
        <translation>Die Datenbank in %1 gehört einem anderen Benutzer. Starten Sie Saltlift als dieser Benutzer, oder wählen Sie mit --state-dir einen anderen Ordner.</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the disk is full or cannot be written</source>
        <translation>der Datenträger ist voll oder nicht beschreibbar</translation>
    </message>
    <message>
        <source>the outcome of %1 in run %2 cannot be read</source>
        <translation>das Ergebnis von %1 in Lauf %2 ist nicht lesbar</translation>
    </message>
    <message>
        <source>Saltlift cut the middle of this log. Characters left out: %1</source>
        <translation>Saltlift hat dieses Protokoll in der Mitte gekürzt. Ausgelassene Zeichen: %1</translation>
    </message>
    <message>
        <source>There is no run yet.</source>
        <translation>Es gibt noch keinen Lauf.</translation>
    </message>
    <message>
        <source>There is no run %1.</source>
        <translation>Es gibt keinen Lauf %1.</translation>
    </message>
    <message>
        <source>The plan of run %1</source>
        <translation>Der Plan von Lauf %1</translation>
    </message>
    <message>
        <source>There is a run %1 already.</source>
        <translation>Es gibt bereits einen Lauf %1.</translation>
    </message>
    <message>
        <source>event %1 of run %2 cannot be read</source>
        <translation>Ereignis %1 von Lauf %2 ist nicht lesbar</translation>
    </message>
    <message>
        <source>Run %1 left no host to retry.</source>
        <translation>Lauf %1 hat keinen Host für einen neuen Versuch hinterlassen.</translation>
    </message>
    <message>
        <source>Run %1 is not an upgrade, so it cannot be rolled back.</source>
        <translation>Lauf %1 ist kein Upgrade und kann deshalb nicht zurückgerollt werden.</translation>
    </message>
    <message>
        <source>Run %1 changed none of these hosts.</source>
        <translation>Lauf %1 hat keinen dieser Hosts geändert.</translation>
    </message>
    <message>
        <source>Scanned: %1</source>
        <translation>Gescannt: %1</translation>
    </message>
    <message>
        <source>Upgraded</source>
        <translation>Aktualisiert</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>Zurückgerollt</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Heruntergeladen</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Restarting</source>
        <translation>Dienstneustart</translation>
    </message>
    <message>
        <source>Rebooting</source>
        <translation>Reboot</translation>
    </message>
    <message>
        <source>Proving</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>Asking the master</source>
        <translation>Anfrage an den Master</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>syndic</source>
        <translation>Syndic</translation>
    </message>
    <message>
        <source>minion</source>
        <translation>Minion</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Masters</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Syndics</source>
        <translation>Syndics</translation>
    </message>
    <message>
        <source>Minions</source>
        <translation>Minions</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Upgrade</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Rollback</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Waiting for approval</source>
        <translation>Wartet auf Freigabe</translation>
    </message>
    <message>
        <source>Waiting for a decision</source>
        <translation>Wartet auf Entscheidung</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird gestoppt</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Warn</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Packages at the target</source>
        <translation>Pakete auf Zielversion</translation>
    </message>
    <message>
        <source>Package database clean</source>
        <translation>Paketdatenbank sauber</translation>
    </message>
    <message>
        <source>Services up on the new code</source>
        <translation>Dienste laufen mit neuem Code</translation>
    </message>
    <message>
        <source>Answers through its master</source>
        <translation>Antwortet über seinen Master</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Erbracht</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>%1 resumed the run.</source>
        <translation>%1 hat den Lauf wieder aufgenommen.</translation>
    </message>
    <message>
        <source>%1 approved: %2.</source>
        <translation>%1 hat freigegeben: %2.</translation>
    </message>
    <message>
        <source>%1 paused the run.</source>
        <translation>%1 hat den Lauf pausiert.</translation>
    </message>
    <message>
        <source>%1 asked to stop after the current hosts.</source>
        <translation>%1 hat den Stopp nach den aktuellen Hosts angefordert.</translation>
    </message>
    <message>
        <source>%1 moved %2 to: %3.</source>
        <translation>%1 hat %2 verschoben nach: %3.</translation>
    </message>
    <message>
        <source>%1 left %2 out.</source>
        <translation>%1 hat %2 ausgelassen.</translation>
    </message>
    <message>
        <source>%1 overrode a block on %2: %3</source>
        <translation>%1 hat eine Blockade auf %2 übergangen: %3</translation>
    </message>
    <message>
        <source>%1 chose to keep minimum_auth_version lowered until its deadline.</source>
        <translation>%1 hat entschieden, minimum_auth_version bis zur Frist abgesenkt zu lassen.</translation>
    </message>
    <message>
        <source>%1 chose to put minimum_auth_version back.</source>
        <translation>%1 hat entschieden, minimum_auth_version zurückzusetzen.</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>%1 is in two waves, or is not a host that changes.</source>
        <translation>%1 steht in zwei Wellen oder ist kein Host, der geändert wird.</translation>
    </message>
    <message>
        <source>%1 is in no wave.</source>
        <translation>%1 steht in keiner Welle.</translation>
    </message>
    <message>
        <source>A plan may be at most %1 MiB.</source>
        <translation>Ein Plan darf höchstens %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>This is not a Saltlift plan.</source>
        <translation>Dies ist kein Saltlift-Plan.</translation>
    </message>
    <message>
        <source>A newer Saltlift wrote this plan (format %1). Open it with that one.</source>
        <translation>Ein neueres Saltlift hat diesen Plan geschrieben (Format %1). Öffnen Sie ihn damit.</translation>
    </message>
    <message>
        <source>The value at %1 is not one that a plan can have.</source>
        <translation>Der Wert bei %1 ist in einem Plan nicht zulässig.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version of Salt. Give one such as 3006.27.</source>
        <translation>„%1“ ist keine Version von Salt. Geben Sie eine wie 3006.27 an.</translation>
    </message>
    <message>
        <source>A time limit must be between one second and seven days.</source>
        <translation>Ein Zeitlimit muss zwischen einer Sekunde und sieben Tagen liegen.</translation>
    </message>
    <message>
        <source>A time cannot be negative or longer than seven days.</source>
        <translation>Eine Dauer darf weder negativ noch länger als sieben Tage sein.</translation>
    </message>
    <message>
        <source>The maintenance window ends before it starts.</source>
        <translation>Das Wartungsfenster endet, bevor es beginnt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time zone. Give one such as Europe/Berlin.</source>
        <translation>„%1“ ist keine Zeitzone. Geben Sie eine wie Europe/Berlin an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number of hosts nor a share such as 10%.</source>
        <translation>„%1“ ist weder eine Anzahl von Hosts noch ein Anteil wie 10%.</translation>
    </message>
    <message>
        <source>At least one host must be allowed at once.</source>
        <translation>Mindestens ein Host muss gleichzeitig erlaubt sein.</translation>
    </message>
    <message>
        <source>A wave needs at least one host.</source>
        <translation>Eine Welle braucht mindestens einen Host.</translation>
    </message>
    <message>
        <source>Waves are numbered from 1 to 1000.</source>
        <translation>Wellen sind von 1 bis 1000 nummeriert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a package.</source>
        <translation>„%1“ ist kein Paketname.</translation>
    </message>
    <message>
        <source>Unmask and start</source>
        <translation>Demaskieren und starten</translation>
    </message>
    <message>
        <source>Whoever masked the agent meant it not to run.</source>
        <translation>Wer den Agenten maskiert hat, wollte nicht, dass er läuft.</translation>
    </message>
    <message>
        <source>Enable and start</source>
        <translation>Aktivieren und starten</translation>
    </message>
    <message>
        <source>The agent runs from now on, and starts at boot.</source>
        <translation>Der Agent läuft ab jetzt und startet beim Booten.</translation>
    </message>
    <message>
        <source>Lift the hold</source>
        <translation>Hold aufheben</translation>
    </message>
    <message>
        <source>Any routine upgrade can then move Salt, even past its master.</source>
        <translation>Jedes Routine-Upgrade kann Salt dann aktualisieren, auch über die Version des Masters hinaus.</translation>
    </message>
    <message>
        <source>Add KillMode=process</source>
        <translation>KillMode=process hinzufügen</translation>
    </message>
    <message>
        <source>The minion&apos;s children then outlive a restart, which can leave stray processes. You can take it out here.</source>
        <translation>Die Kindprozesse des Minions überleben dann einen Neustart, was verwaiste Prozesse hinterlassen kann. Sie können es hier wieder entfernen.</translation>
    </message>
    <message>
        <source>Remove the KillMode drop-in</source>
        <translation>KillMode-Drop-in entfernen</translation>
    </message>
    <message>
        <source>An upgrade that Salt itself starts may be killed again.</source>
        <translation>Ein von Salt selbst gestartetes Upgrade kann dann wieder abgebrochen werden.</translation>
    </message>
    <message>
        <source>Go back to %1</source>
        <translation>Zurück zu %1</translation>
    </message>
    <message>
        <source>This downgrades Salt and restarts the agent.</source>
        <translation>Dies stuft Salt herab und startet den Agenten neu.</translation>
    </message>
    <message>
        <source>Restore the owner</source>
        <translation>Eigentümer wiederherstellen</translation>
    </message>
    <message>
        <source>The files listed change owner, and the daemon restarts.</source>
        <translation>Die aufgeführten Dateien wechseln den Eigentümer, und der Dienst startet neu.</translation>
    </message>
    <message>
        <source>Put the setting back</source>
        <translation>Einstellung zurücksetzen</translation>
    </message>
    <message>
        <source>For minimum_auth_version the master restarts, and old minions are shut out.</source>
        <translation>Bei minimum_auth_version startet der Master neu, und alte Minions werden ausgesperrt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This also configures %1, which may restart their services.</source>
        <translation>Dabei wird auch Folgendes konfiguriert, was die zugehörigen Dienste neu starten kann: %1.</translation>
    </message>
    <message>
        <source>What was tried</source>
        <translation>Was versucht wurde</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>Was noch offen ist</translation>
    </message>
    <message>
        <source>reports to %1</source>
        <translation>meldet sich bei %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>scanned %1</source>
        <translation>gescannt %1</translation>
    </message>
    <message>
        <source>As last scanned</source>
        <translation>Stand des letzten Scans</translation>
    </message>
    <message>
        <source>Nothing is wrong with this host.</source>
        <translation>Mit diesem Host ist alles in Ordnung.</translation>
    </message>
    <message>
        <source>Starts only once proven: %1</source>
        <translation>Startet erst nach dem Nachweis für: %1</translation>
    </message>
    <message>
        <source>All hosts</source>
        <translation>Alle Hosts</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Handlungsbedarf</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Nicht erreichbar</translation>
    </message>
    <message>
        <source>Failed or skipped</source>
        <translation>Ohne Erfolg</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antwortet</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Stumm</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (und %n weiterer)</numerusform>
            <numerusform>%1 (und %n weitere)</numerusform>
        </translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>Scan läuft…</translation>
    </message>
    <message>
        <source>Not scanned yet</source>
        <translation>Noch nicht gescannt</translation>
    </message>
    <message>
        <source>Nothing to do</source>
        <translation>Nichts zu tun</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) to change</source>
        <translation>
            <numerusform>%n Host zu ändern</numerusform>
            <numerusform>%n Hosts zu ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message numerus="yes">
        <source>%n held back</source>
        <translation>
            <numerusform>%n zurückgestellt</numerusform>
            <numerusform>%n zurückgestellt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left out</source>
        <translation>
            <numerusform>%n ausgelassen</numerusform>
            <numerusform>%n ausgelassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n already current</source>
        <translation>
            <numerusform>%n bereits aktuell</numerusform>
            <numerusform>%n bereits aktuell</numerusform>
        </translation>
    </message>
    <message>
        <source>Also configures other packages, which may restart their services:</source>
        <translation>Konfiguriert auch andere Pakete, was deren Dienste neu starten kann:</translation>
    </message>
    <message>
        <source>The run waits for its window, which opens at %1. Saltlift must stay open until then.</source>
        <translation>Der Lauf wartet auf sein Wartungsfenster (Beginn: %1). Saltlift muss bis dahin geöffnet bleiben.</translation>
    </message>
    <message>
        <source>The work may not fit before %1. Hosts that would not finish by then are skipped.</source>
        <translation>Die Arbeit wird vielleicht nicht bis %1 fertig. Hosts, die bis dahin nicht fertig würden, werden übersprungen.</translation>
    </message>
    <message>
        <source>Accepted by a master, but not in this plan: %1.</source>
        <translation>Von einem Master akzeptiert, aber nicht in diesem Plan: %1.</translation>
    </message>
    <message>
        <source>On %1:</source>
        <translation>Auf %1:</translation>
    </message>
    <message>
        <source>Stopped by %1.</source>
        <translation>Gestoppt von %1.</translation>
    </message>
    <message>
        <source>Finished, with hosts left undone</source>
        <translation>Beendet, mit unerledigten Hosts</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n fehlgeschlagen</numerusform>
            <numerusform>%n fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <translation>
            <numerusform>%n übersprungen</numerusform>
            <numerusform>%n übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>vor %n Stunde</numerusform>
            <numerusform>vor %n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>vor %n Tag</numerusform>
            <numerusform>vor %n Tagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n succeeded</source>
        <translation>
            <numerusform>%n erfolgreich</numerusform>
            <numerusform>%n erfolgreich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n min ago</source>
        <translation>
            <numerusform>vor %n Min.</numerusform>
            <numerusform>vor %n Min.</numerusform>
        </translation>
    </message>
    <message>
        <source>--target cannot narrow what is left of run %1, which also has: %2</source>
        <translation>--target kann den Rest von Lauf %1 nicht eingrenzen; dazu gehören auch: %2</translation>
    </message>
    <message>
        <source>%1 takes no --target.</source>
        <translation>%1 kennt kein --target.</translation>
    </message>
    <message>
        <source>The most hosts that are probed at once (1000).</source>
        <translation>Höchstzahl gleichzeitig untersuchter Hosts (1000).</translation>
    </message>
    <message>
        <source>no answer within %1 s</source>
        <translation>keine Antwort innerhalb von %1 s</translation>
    </message>
    <message>
        <source>Such as --end +2h, or --end none.</source>
        <translation>Zum Beispiel --end +2h oder --end none.</translation>
    </message>
    <message>
        <source>New end (+2h, 23:30 or none):</source>
        <translation>Neues Ende (+2h, 23:30 oder none):</translation>
    </message>
    <message>
        <source>Waves of minions, such as 1,10%,50%, or 100% for one. By default one minion, then one of each other kind, then growing waves.</source>
        <translation>Wellen von Minions, etwa 1,10%,50%, oder 100% für eine einzige. Standard: ein Minion, dann einer jeder anderen Art, dann wachsende Wellen.</translation>
    </message>
    <message>
        <source>How long earlier waves are watched before the next (1m).</source>
        <translation>Wie lange frühere Wellen vor der nächsten beobachtet werden (1m).</translation>
    </message>
    <message>
        <source>Do not compare a master that failed with what it served before.</source>
        <translation>Einen fehlgeschlagenen Master nicht mit dem vergleichen, was er vorher ausgeliefert hat.</translation>
    </message>
    <message>
        <source>Try again the hosts that a run left failed or skipped, failed canaries first. Options replace the run&apos;s own.</source>
        <translation>Die fehlgeschlagenen und übersprungenen Hosts eines Laufs erneut versuchen, fehlgeschlagene Canarys zuerst. Optionen ersetzen die des Laufs.</translation>
    </message>
    <message>
        <source>%1, after a soak of %2</source>
        <translation>%1, nach einer Wartezeit von %2</translation>
    </message>
    <message>
        <source>Hosts rolled back: %1.</source>
        <translation>Zurückgerollte Hosts: %1.</translation>
    </message>
    <message>
        <source>Backed out.</source>
        <translation>Zurückgenommen.</translation>
    </message>
    <message>
        <source>A master that failed is not compared with what it served before.</source>
        <translation>Ein fehlgeschlagener Master wird nicht mit dem verglichen, was er vorher ausgeliefert hat.</translation>
    </message>
    <message>
        <source>After its proof</source>
        <translation>Nach dem Nachweis</translation>
    </message>
    <message>
        <source>The maintenance window has no time left for any host. Give it a new end.</source>
        <translation>Im Wartungsfenster bleibt für keinen Host genug Zeit. Geben Sie ihm ein neues Ende.</translation>
    </message>
    <message>
        <source>%1 takes the place of a canary that proved nothing, in: %2.</source>
        <translation>%1 ersetzt einen Canary, der nichts nachgewiesen hat, in: %2.</translation>
    </message>
    <message>
        <source>The canary &quot;%1&quot; is not among the hosts to plan.</source>
        <translation>Der Canary „%1“ gehört nicht zu den Hosts des Plans.</translation>
    </message>
    <message>
        <source>Shared id</source>
        <translation>Doppelte ID</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>Nicht gefragt</translation>
    </message>
    <message>
        <source>The same machine as %1</source>
        <translation>Derselbe Rechner wie %1</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) to check</source>
        <translation>
            <numerusform>%n Host zu prüfen</numerusform>
            <numerusform>%n Hosts zu prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Not proven, and so checked first: %1.</source>
        <translation>Ohne Nachweis und daher zuerst geprüft: %1.</translation>
    </message>
    <message>
        <source>Run %1 came after. The tables below are from before it.</source>
        <translation>Danach kam Lauf %1. Die Tabellen unten zeigen den Stand davor.</translation>
    </message>
    <message>
        <source>Half installed</source>
        <translation>Halb installiert</translation>
    </message>
    <message>
        <source>Only if Salt is to upgrade itself on this host:</source>
        <translation>Nur falls Salt sich auf diesem Host selbst aktualisieren soll:</translation>
    </message>
    <message>
        <source>Wait for the other run, resume it, or give --take-over.</source>
        <translation>Warten Sie den anderen Lauf ab, nehmen Sie ihn wieder auf, oder geben Sie --take-over an.</translation>
    </message>
    <message>
        <source>Run %1. If this program ends, running jobs finish on their hosts; saltlift-cli resume continues the run.</source>
        <translation>Lauf %1. Endet dieses Programm, laufen begonnene Jobs auf ihren Hosts zu Ende; saltlift-cli resume macht weiter.</translation>
    </message>
    <message>
        <source>Continue an unfinished run.</source>
        <translation>Einen nicht beendeten Lauf wieder aufnehmen.</translation>
    </message>
    <message>
        <source>Exit codes: 0 success; 1 a host failed, was left undone or has an error; 2 bad usage or input; 3 refused before any change. Each command has its own --help.</source>
        <translation>Exit-Codes: 0 alles in Ordnung; 1 ein Host ist fehlgeschlagen, blieb unerledigt oder hat einen Fehler; 2 falscher Aufruf oder falsche Eingabe; 3 vor jeder Änderung verweigert. Jeder Befehl hat sein eigenes --help.</translation>
    </message>
    <message>
        <source>Complete, with items to review.</source>
        <translation>Abgeschlossen, mit Punkten zum Nachprüfen.</translation>
    </message>
    <message>
        <source>Complete. Nothing needs attention.</source>
        <translation>Abgeschlossen. Niemand muss eingreifen.</translation>
    </message>
    <message>
        <source>Every host is current and healthy.</source>
        <translation>Alle Hosts sind aktuell und in Ordnung.</translation>
    </message>
    <message>
        <source>Check these: %1</source>
        <translation>Bitte ansehen: %1</translation>
    </message>
    <message>
        <source>finished successfully</source>
        <translation>beendet, alles in Ordnung</translation>
    </message>
    <message>
        <source>finished, and needs attention</source>
        <translation>beendet, Eingreifen nötig</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Worum es geht</translation>
    </message>
    <message>
        <source>What needs attention</source>
        <translation>Wo jemand eingreifen muss</translation>
    </message>
    <message>
        <source>Resume run %1 to check the host again.</source>
        <translation>Nehmen Sie Lauf %1 wieder auf, um erneut nachzusehen.</translation>
    </message>
    <message>
        <source>Run %1 has not finished. Its last state: %2. If no Saltlift is running it, resume it.</source>
        <translation>Lauf %1 ist nicht beendet. Sein letzter Zustand: %2. Falls ihn nichts mehr steuert, nehmen Sie ihn wieder auf.</translation>
    </message>
    <message>
        <source>%1 is not a Salt master: salt-key is missing there, or failed.</source>
        <translation>%1 ist kein Salt-Master: salt-key fehlt dort oder ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The minions behind a syndic are missing. %1</source>
        <translation>Die Minions hinter einem Syndic fehlen. %1</translation>
    </message>
    <message>
        <source>Run %1 is in progress in %2 (process %3 on %4).</source>
        <translation>Lauf %1 wird von %2 gesteuert (Prozess %3 auf %4).</translation>
    </message>
    <message>
        <source>The master %1 could not be asked. %2</source>
        <translation>Der Master %1 konnte nicht gefragt werden. %2</translation>
    </message>
    <message>
        <source>Version:</source>
        <translation>Version:</translation>
    </message>
    <message>
        <source>Newest in the master&apos;s major version</source>
        <translation>Neueste der Hauptversion des Masters</translation>
    </message>
    <message>
        <source>On %1 hosts:</source>
        <translation>Auf %1-Hosts:</translation>
    </message>
    <message>
        <source>As above</source>
        <translation>Wie oben</translation>
    </message>
    <message>
        <source>Ticket:</source>
        <translation>Ticket:</translation>
    </message>
    <message>
        <source>For the report</source>
        <translation>Für den Bericht</translation>
    </message>
    <message>
        <source>Move Salt&apos;s pins and holds to the target</source>
        <translation>Pins und Holds von Salt aufs Ziel setzen</translation>
    </message>
    <message>
        <source>Automatic, or 1,10%,50% or 100%</source>
        <translation>Automatisch, oder 1,10%,50% oder 100%</translation>
    </message>
    <message>
        <source>Canaries:</source>
        <translation>Canarys:</translation>
    </message>
    <message>
        <source>Automatic, or hosts that go first</source>
        <translation>Automatisch, oder Hosts, die zuerst drankommen</translation>
    </message>
    <message>
        <source>Wait for approval between waves</source>
        <translation>Zwischen Wellen auf Freigabe warten</translation>
    </message>
    <message>
        <source>Soak between:</source>
        <translation>Wartezeit dazwischen:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The most hosts in progress at once (20).</source>
        <translation>Höchstzahl gleichzeitig bearbeiteter Hosts (20).</translation>
    </message>
    <message>
        <source>Hosts at once:</source>
        <translation>Hosts gleichzeitig:</translation>
    </message>
    <message>
        <source>The most hosts of one group in progress at once.</source>
        <translation>Höchstzahl gleichzeitig bearbeiteter Hosts einer Gruppe.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Failures allowed:</source>
        <translation>Erlaubte Fehlschläge:</translation>
    </message>
    <message>
        <source>Such as 5 or 2%</source>
        <translation>Etwa 5 oder 2%</translation>
    </message>
    <message>
        <source>The time zone of the maintenance window, such as Europe/Berlin; by default this machine&apos;s.</source>
        <translation>Die Zeitzone des Wartungsfensters, etwa Europe/Berlin; standardmäßig die dieses Rechners.</translation>
    </message>
    <message>
        <source>Time zone:</source>
        <translation>Zeitzone:</translation>
    </message>
    <message>
        <source>This machine&apos;s</source>
        <translation>Die dieses Rechners</translation>
    </message>
    <message>
        <source>Starts:</source>
        <translation>Beginn:</translation>
    </message>
    <message>
        <source>The end of the maintenance window, or &quot;none&quot;. No host starts that would not finish by then.</source>
        <translation>Das Ende des Wartungsfensters, oder „none“. Kein Host beginnt, der bis dahin nicht fertig würde.</translation>
    </message>
    <message>
        <source>Ends:</source>
        <translation>Ende:</translation>
    </message>
    <message>
        <source>As measured</source>
        <translation>Wie gemessen</translation>
    </message>
    <message>
        <source>Suspend state runs meanwhile</source>
        <translation>State-Läufe solange aussetzen</translation>
    </message>
    <message>
        <source>Reinstall salt-pip modules</source>
        <translation>salt-pip-Module neu installieren</translation>
    </message>
    <message>
        <source>Reboot hosts that need it</source>
        <translation>Hosts bei Bedarf neu booten</translation>
    </message>
    <message>
        <source>Also on each %1:</source>
        <translation>Zusätzlich auf jedem %1:</translation>
    </message>
    <message>
        <source>Packages to install</source>
        <translation>Zu installierende Pakete</translation>
    </message>
    <message>
        <source>Go ahead despite a block that offers an override, because:</source>
        <translation>Trotz einer Sperre fortfahren, die eine Ausnahme zulässt, weil:</translation>
    </message>
    <message>
        <source>A reason, which the report shows</source>
        <translation>Eine Begründung, die im Bericht steht</translation>
    </message>
    <message>
        <source>Accept what a failed master serves now</source>
        <translation>Heutigen Stand eines fehlgeschlagenen Masters annehmen</translation>
    </message>
    <message>
        <source>Like --lower-auth, with the time after which the master puts the setting back by itself (4h).</source>
        <translation>Wie --lower-auth, mit der Frist, nach der der Master den Wert selbst zurücksetzt (4h).</translation>
    </message>
    <message>
        <source>Lower minimum_auth_version for at most:</source>
        <translation>minimum_auth_version absenken für höchstens:</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Nicht ändern</translation>
    </message>
    <message>
        <source>What to do if putting minimum_auth_version back would shut minions out (ask; restore with no terminal).</source>
        <translation>Was geschieht, falls das Zurücksetzen von minimum_auth_version Minions aussperren würde (ask; ohne Terminal restore).</translation>
    </message>
    <message>
        <source>If putting it back would shut minions out:</source>
        <translation>Falls das Zurücksetzen Minions aussperren würde:</translation>
    </message>
    <message>
        <source>Before a host:</source>
        <translation>Vor einem Host:</translation>
    </message>
    <message>
        <source>Runs there, as root</source>
        <translation>Läuft dort, als root</translation>
    </message>
    <message>
        <source>After a host:</source>
        <translation>Nach einem Host:</translation>
    </message>
    <message>
        <source>Before a wave:</source>
        <translation>Vor einer Welle:</translation>
    </message>
    <message>
        <source>Runs on this machine</source>
        <translation>Läuft auf diesem Rechner</translation>
    </message>
    <message>
        <source>After a wave:</source>
        <translation>Nach einer Welle:</translation>
    </message>
    <message>
        <source>Each may take:</source>
        <translation>Höchstdauer je Befehl:</translation>
    </message>
    <message>
        <source>An agent must stay up:</source>
        <translation>Agent muss stabil laufen:</translation>
    </message>
    <message>
        <source>A minion must answer in:</source>
        <translation>Minion muss antworten in:</translation>
    </message>
    <message>
        <source>Wait for the package lock:</source>
        <translation>Warten auf die Paketsperre:</translation>
    </message>
    <message>
        <source>Wait for Salt&apos;s own jobs:</source>
        <translation>Warten auf Salt-Jobs:</translation>
    </message>
    <message>
        <source>When a job counts as overdue (1h). A job is never cut off.</source>
        <translation>Wann ein Job als überfällig gilt (1h). Ein Job wird nie abgebrochen.</translation>
    </message>
    <message>
        <source>A job is overdue after:</source>
        <translation>Job ist überfällig nach:</translation>
    </message>
    <message>
        <source>How long a host may not respond before it is unknown (5m).</source>
        <translation>Wie lange ein Host ohne Antwort sein darf, bevor er als unbekannt gilt (5m).</translation>
    </message>
    <message>
        <source>A host may not respond for:</source>
        <translation>Host darf ohne Antwort sein für:</translation>
    </message>
    <message>
        <source>How long a dead run&apos;s leases on hosts last (2m).</source>
        <translation>Wie lange ein toter Lauf seine Hosts noch belegt (2m).</translation>
    </message>
    <message>
        <source>A dead run&apos;s leases last:</source>
        <translation>Belegung eines toten Laufs gilt:</translation>
    </message>
    <message>
        <source>Not responding</source>
        <translation>Antwortet nicht</translation>
    </message>
    <message>
        <source>%1 ended the pause.</source>
        <translation>%1 hat die Pause beendet.</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Upgrade %n host(s)</source>
        <translation>
            <numerusform>%n Host a&amp;ktualisieren</numerusform>
            <numerusform>%n Hosts a&amp;ktualisieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Repair %n host(s)</source>
        <translation>
            <numerusform>%n Host &amp;reparieren</numerusform>
            <numerusform>%n Hosts &amp;reparieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Download on %n host(s)</source>
        <translation>
            <numerusform>Auf %n Host &amp;herunterladen</numerusform>
            <numerusform>Auf %n Hosts &amp;herunterladen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Roll %n host(s) back</source>
        <translation>
            <numerusform>%n Host &amp;zurückrollen</numerusform>
            <numerusform>%n Hosts &amp;zurückrollen</numerusform>
        </translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Still needs attention: %1.</source>
        <translation>Eingreifen noch nötig: %1.</translation>
    </message>
    <message>
        <source>Finished successfully</source>
        <translation>Beendet, alles in Ordnung</translation>
    </message>
    <message>
        <source>No further host starts; those in progress finish.</source>
        <translation>Kein weiterer Host startet; begonnene laufen zu Ende.</translation>
    </message>
    <message>
        <source>This run is in progress in another Saltlift.</source>
        <translation>Ein anderes Saltlift steuert diesen Lauf.</translation>
    </message>
    <message>
        <source>--without names &quot;%1&quot;, which no profile has set.</source>
        <translation>--without nennt „%1“, das kein Profil gesetzt hat.</translation>
    </message>
    <message>
        <source>No host needs attention.</source>
        <translation>Kein Host hat Handlungsbedarf.</translation>
    </message>
    <message>
        <source>No host has the cause %1. See saltlift-cli triage.</source>
        <translation>Kein Host hat die Ursache %1. Siehe saltlift-cli triage.</translation>
    </message>
    <message>
        <source>Give --end, --at-once or --max-failures.</source>
        <translation>Geben Sie --end, --at-once oder --max-failures an.</translation>
    </message>
    <message>
        <source>A plan&apos;s settings. Options beside it win.</source>
        <translation>Die Einstellungen eines Plans. Optionen daneben haben Vorrang.</translation>
    </message>
    <message>
        <source>Ignore these settings of the profile.</source>
        <translation>Diese Einstellungen des Profils ignorieren.</translation>
    </message>
    <message>
        <source>Start from the settings of the fleet&apos;s last upgrade.</source>
        <translation>Von den Einstellungen des letzten Upgrades der Flotte ausgehen.</translation>
    </message>
    <message>
        <source>With all runs of its ticket, and its retries.</source>
        <translation>Mit allen Läufen seines Tickets und seinen Wiederholungen.</translation>
    </message>
    <message>
        <source>Group the flagged hosts by cause, each with its repair.</source>
        <translation>Die auffälligen Hosts nach Ursache gruppieren, jede mit ihrer Reparatur.</translation>
    </message>
    <message>
        <source>Show or set the version that the fleet should run.</source>
        <translation>Die Version zeigen oder festlegen, auf der die Flotte laufen soll.</translation>
    </message>
    <message>
        <source>Count the hosts at the target, behind and broken: by group, by master and over past runs.</source>
        <translation>Die Hosts am Ziel, dahinter und defekt zählen: nach Gruppe, nach Master und über frühere Läufe.</translation>
    </message>
    <message>
        <source>Write the given settings as a profile.</source>
        <translation>Die angegebenen Einstellungen als Profil schreiben.</translation>
    </message>
    <message>
        <source>Only the hosts with this cause, as triage names it.</source>
        <translation>Nur die Hosts mit dieser Ursache, wie triage sie nennt.</translation>
    </message>
    <message>
        <source>Show what a run waits for, its earlier waves, its failures and the next hosts.</source>
        <translation>Zeigen, worauf ein Lauf wartet, dazu seine früheren Wellen, seine Fehlschläge und die nächsten Hosts.</translation>
    </message>
    <message>
        <source>Change a run&apos;s end time, number at once or failure budget.</source>
        <translation>Endzeit, gleichzeitige Hosts oder erlaubte Fehlschläge eines Laufs ändern.</translation>
    </message>
    <message>
        <source>With the time at which each line was read.</source>
        <translation>Mit der Zeit, zu der jede Zeile gelesen wurde.</translation>
    </message>
    <message>
        <source>%1 needs a value. Put one that begins with * in quotes.</source>
        <translation>%1 braucht einen Wert. Setzen Sie einen, der mit * beginnt, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The value of %1 is not UTF-8. Save the file as UTF-8.</source>
        <translation>Der Wert von %1 ist kein UTF-8. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>%1 takes true or false.</source>
        <translation>%1 nimmt true oder false.</translation>
    </message>
    <message>
        <source>A profile may be at most 1 MiB.</source>
        <translation>Ein Profil darf höchstens 1 MiB groß sein.</translation>
    </message>
    <message>
        <source>A profile has lines such as &quot;soak: 10m&quot;.</source>
        <translation>Ein Profil hat Zeilen wie „soak: 10m“.</translation>
    </message>
    <message>
        <source>A plan has no option %1.</source>
        <translation>Ein Plan hat keine Option %1.</translation>
    </message>
    <message>
        <source>%1 is a decision for one run, and cannot be in a profile.</source>
        <translation>%1 ist eine Entscheidung für einen Lauf und darf nicht in einem Profil stehen.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist zweimal angegeben.</translation>
    </message>
    <message numerus="yes">
        <source>%n wave(s) of minions</source>
        <translation>
            <numerusform>%n Welle von Minions</numerusform>
            <numerusform>%n Wellen von Minions</numerusform>
        </translation>
    </message>
    <message>
        <source>a soak of %1</source>
        <translation>%1 Wartezeit</translation>
    </message>
    <message>
        <source>no soak</source>
        <translation>keine Wartezeit</translation>
    </message>
    <message>
        <source>no approvals</source>
        <translation>keine Freigaben</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Limits at the end</source>
        <translation>Grenzen am Ende</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>Run %1 of %2 is in progress, and still needs: %3. Leave those hosts out of the run or of the repair.</source>
        <translation>Lauf %1 von %2 ist im Gang und braucht noch: %3. Lassen Sie diese Hosts im Lauf oder in der Reparatur aus.</translation>
    </message>
    <message>
        <source>At the target</source>
        <translation>Am Ziel</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Im Rückstand</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Login refused</source>
        <translation>Anmeldung abgelehnt</translation>
    </message>
    <message>
        <source>New host key</source>
        <translation>Neuer Host-Schlüssel</translation>
    </message>
    <message>
        <source>Host key changed</source>
        <translation>Host-Schlüssel geändert</translation>
    </message>
    <message>
        <source>Cannot become root</source>
        <translation>Keine Root-Rechte</translation>
    </message>
    <message>
        <source>dpkg interrupted</source>
        <translation>dpkg unterbrochen</translation>
    </message>
    <message>
        <source>rpm interrupted</source>
        <translation>rpm unterbrochen</translation>
    </message>
    <message>
        <source>Package manager running</source>
        <translation>Paketmanager läuft</translation>
    </message>
    <message>
        <source>Packages on hold</source>
        <translation>Pakete auf Hold</translation>
    </message>
    <message>
        <source>Repository broken</source>
        <translation>Paketquelle defekt</translation>
    </message>
    <message>
        <source>Disk nearly full</source>
        <translation>Platte fast voll</translation>
    </message>
    <message>
        <source>Salt not installed</source>
        <translation>Salt nicht installiert</translation>
    </message>
    <message>
        <source>Salt not from a package</source>
        <translation>Salt nicht aus einem Paket</translation>
    </message>
    <message>
        <source>Reboot required</source>
        <translation>Neustart nötig</translation>
    </message>
    <message>
        <source>Pinned to an older version</source>
        <translation>Auf ältere Version gepinnt</translation>
    </message>
    <message>
        <source>Agent keeps crashing</source>
        <translation>Agent stürzt wiederholt ab</translation>
    </message>
    <message>
        <source>Agent masked</source>
        <translation>Agent maskiert</translation>
    </message>
    <message>
        <source>Agent disabled</source>
        <translation>Agent deaktiviert</translation>
    </message>
    <message>
        <source>Agent runs old code</source>
        <translation>Agent läuft mit altem Code</translation>
    </message>
    <message>
        <source>Second minion running</source>
        <translation>Zweiter Minion läuft</translation>
    </message>
    <message>
        <source>Agent does not answer</source>
        <translation>Agent antwortet nicht</translation>
    </message>
    <message>
        <source>Agent could not be asked</source>
        <translation>Agent konnte nicht gefragt werden</translation>
    </message>
    <message>
        <source>Unit file changed</source>
        <translation>Unit-Datei geändert</translation>
    </message>
    <message>
        <source>Files unreadable</source>
        <translation>Dateien nicht lesbar</translation>
    </message>
    <message>
        <source>Files have the wrong owner</source>
        <translation>Dateien haben den falschen Besitzer</translation>
    </message>
    <message>
        <source>Unit starts another program</source>
        <translation>Unit startet ein anderes Programm</translation>
    </message>
    <message>
        <source>Would not survive a restart</source>
        <translation>Überstünde keinen Neustart</translation>
    </message>
    <message>
        <source>Grains missing</source>
        <translation>Grains fehlen</translation>
    </message>
    <message>
        <source>Newer than its master</source>
        <translation>Neuer als sein Master</translation>
    </message>
    <message>
        <source>Minion id used twice</source>
        <translation>Minion-ID doppelt vergeben</translation>
    </message>
    <message>
        <source>Temporary setting left</source>
        <translation>Vorübergehende Einstellung geblieben</translation>
    </message>
    <message>
        <source>Finish the interrupted install</source>
        <translation>Unterbrochene Installation abschließen</translation>
    </message>
    <message>
        <source>Go on to %1</source>
        <translation>Weiter auf %1</translation>
    </message>
    <message>
        <source>Reinstall %1</source>
        <translation>%1 neu installieren</translation>
    </message>
    <message>
        <source>End the stray processes, restart %1</source>
        <translation>Verwaiste Prozesse beenden, %1 neu starten</translation>
    </message>
    <message>
        <source>Restart %1</source>
        <translation>%1 neu starten</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>%1 starten</translation>
    </message>
    <message>
        <source>%1, and configure other packages</source>
        <translation>%1, und andere Pakete konfigurieren</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n host(s)</source>
        <translation>
            <numerusform>%1: %n Host</numerusform>
            <numerusform>%1: %n Hosts</numerusform>
        </translation>
    </message>
    <message>
        <source>The wave &quot;%1&quot; matches no host: %2</source>
        <translation>Die Welle „%1“ trifft keinen Host: %2</translation>
    </message>
    <message>
        <source>The release to move to; by default the fleet&apos;s target, or else the newest of the major version that the master runs.</source>
        <translation>Die Zielversion; standardmäßig das Ziel der Flotte, sonst die neueste der Hauptversion, auf der der Master läuft.</translation>
    </message>
    <message>
        <source>Wave sizes:</source>
        <translation>Wellengrößen:</translation>
    </message>
    <message>
        <source>A wave of the minions that match, such as dev=N@dev. Repeatable; a host goes in the last wave that matches it.</source>
        <translation>Eine Welle der passenden Minions, etwa dev=N@dev. Wiederholbar; ein Host kommt in die letzte Welle, die auf ihn passt.</translation>
    </message>
    <message>
        <source>One wave a line, such as
dev = N@dev
others = *
databases = db*</source>
        <translation>Eine Welle je Zeile, etwa
dev = N@dev
andere = *
datenbanken = db*</translation>
    </message>
    <message>
        <source>At once per group:</source>
        <translation>Gleichzeitig je Gruppe:</translation>
    </message>
    <message>
        <source>Groups to limit:</source>
        <translation>Begrenzte Gruppen:</translation>
    </message>
    <message>
        <source>Time to allow for each host:</source>
        <translation>Eingeplante Zeit für jeden Host:</translation>
    </message>
    <message>
        <source>A plan can have at most %1 named waves.</source>
        <translation>Ein Plan kann höchstens %1 benannte Wellen haben.</translation>
    </message>
    <message>
        <source>Give waves either by size or by name, and not both.</source>
        <translation>Geben Sie Wellen entweder nach Größe oder nach Namen an, nicht beides.</translation>
    </message>
    <message>
        <source>Two waves have the name &quot;%1&quot;.</source>
        <translation>Zwei Wellen heißen „%1“.</translation>
    </message>
    <message>
        <source>Wave &quot;%1&quot;: %2</source>
        <translation>Welle „%1“: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a wave&apos;s name and its target, such as dev=N@dev.</source>
        <translation>„%1“ ist nicht der Name einer Welle mit ihrem Ziel, wie dev=N@dev.</translation>
    </message>
    <message>
        <source>Scanning the hosts: %1 of %2</source>
        <translation>Hosts werden gescannt: %1 von %2</translation>
    </message>
    <message>
        <source>Simulating the install: %1 of %2</source>
        <translation>Installation wird simuliert: %1 von %2</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>ends %1</source>
        <translation>endet %1</translation>
    </message>
    <message>
        <source>no end time</source>
        <translation>keine Endzeit</translation>
    </message>
    <message>
        <source>%1 at once, %2 may fail, %3</source>
        <translation>%1 gleichzeitig, %2 dürfen fehlschlagen, %3</translation>
    </message>
    <message>
        <source>%1 changed the limits to: %2.</source>
        <translation>%1 hat die Grenzen geändert auf: %2.</translation>
    </message>
    <message>
        <source>%1 cannot rejoin run %2. Only a minion that failed or was skipped can, while a wave is still to come or in progress. Retry it after the run.</source>
        <translation>%1 kann in Lauf %2 nicht wieder eingereiht werden. Das geht nur für einen fehlgeschlagenen oder übersprungenen Minion, solange eine Welle aussteht oder läuft. Wiederholen Sie ihn nach dem Lauf.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>No host is left failed.</source>
        <translation>Kein Host ist mehr fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 started: %2.</source>
        <translation>%1 hat gestartet: %2.</translation>
    </message>
    <message>
        <source>%1 finished: %2.</source>
        <translation>%1 beendet: %2.</translation>
    </message>
    <message>
        <source>What happened, the latest first</source>
        <translation>Was geschah, das Neueste zuerst</translation>
    </message>
    <message>
        <source>Soaking until %1</source>
        <translation>Wartezeit bis %1</translation>
    </message>
    <message>
        <source>No change is in view. Plan an upgrade, or choose an earlier change.</source>
        <translation>Keine Änderung ist geöffnet. Planen Sie ein Upgrade, oder wählen Sie eine frühere Änderung.</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Ihre Wahl</translation>
    </message>
    <message>
        <source>What did not succeed</source>
        <translation>Was nicht gelang</translation>
    </message>
    <message numerus="yes">
        <source>Next: %1, with %n host(s)</source>
        <translation>
            <numerusform>Als Nächstes: %1, mit %n Host</numerusform>
            <numerusform>Als Nächstes: %1, mit %n Hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to go</source>
        <translation>
            <numerusform>%n offen</numerusform>
            <numerusform>%n offen</numerusform>
        </translation>
    </message>
    <message>
        <source>no hosts left in it</source>
        <translation>keine Hosts mehr darin</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The earlier waves, as they are now</source>
        <translation>Die früheren Wellen, wie sie jetzt sind</translation>
    </message>
    <message>
        <source>%1. Failed so far: %2.</source>
        <translation>%1. Bisher fehlgeschlagen: %2.</translation>
    </message>
    <message numerus="yes">
        <source>So far %1. Next: %2, with %n host(s).</source>
        <translation>
            <numerusform>Bisher %1. Als Nächstes: %2, mit %n Host.</numerusform>
            <numerusform>Bisher %1. Als Nächstes: %2, mit %n Hosts.</numerusform>
        </translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>This change</source>
        <translation>Diese Änderung</translation>
    </message>
    <message>
        <source>Waves and hosts</source>
        <translation>Wellen</translation>
    </message>
    <message numerus="yes">
        <source>Scanning, %n to go</source>
        <translation>
            <numerusform>Scan läuft, noch %n</numerusform>
            <numerusform>Scan läuft, noch %n</numerusform>
        </translation>
    </message>
    <message>
        <source>showing the scan of %1</source>
        <translation>angezeigter Scan: %1</translation>
    </message>
    <message>
        <source>Scanned %1</source>
        <translation>Gescannt: %1</translation>
    </message>
    <message>
        <source>package lists refreshed %1</source>
        <translation>Paketlisten aktualisiert: %1</translation>
    </message>
    <message>
        <source>package lists never refreshed</source>
        <translation>Paketlisten nie aktualisiert</translation>
    </message>
    <message>
        <source>Partly</source>
        <translation>Teilweise</translation>
    </message>
    <message>
        <source>%1, but now: %2</source>
        <translation>%1, aber jetzt: %2</translation>
    </message>
    <message>
        <source>Queued for its repair</source>
        <translation>Wartet auf seine Reparatur</translation>
    </message>
    <message>
        <source>Interrupted before its job</source>
        <translation>Vor seinem Job unterbrochen</translation>
    </message>
    <message>
        <source>Saltlift&apos;s job went on by itself. Resume to see its end.</source>
        <translation>Saltlifts Job lief von selbst weiter. Nehmen Sie den Lauf wieder auf, um sein Ende zu sehen.</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>Unter %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Part of the fleet</source>
        <translation>Teil der Flotte</translation>
    </message>
    <message>
        <source>Target: the newest of the masters&apos; major version</source>
        <translation>Ziel: die neueste der Hauptversion der Master</translation>
    </message>
    <message>
        <source>Target: Salt %1</source>
        <translation>Ziel: Salt %1</translation>
    </message>
    <message numerus="yes">
        <source>%n at the target</source>
        <translation>
            <numerusform>%n am Ziel</numerusform>
            <numerusform>%n am Ziel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n behind</source>
        <translation>
            <numerusform>%n im Rückstand</numerusform>
            <numerusform>%n im Rückstand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n defekt</numerusform>
            <numerusform>%n defekt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not known</source>
        <translation>
            <numerusform>%n unbekannt</numerusform>
            <numerusform>%n unbekannt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n master(s)</source>
        <translation>
            <numerusform>%n Master</numerusform>
            <numerusform>%n Master</numerusform>
        </translation>
    </message>
    <message>
        <source>No host needed a change.</source>
        <translation>Kein Host brauchte eine Änderung.</translation>
    </message>
    <message>
        <source>The window opens in %1</source>
        <translation>Das Wartungsfenster beginnt in %1</translation>
    </message>
    <message>
        <source>Soaking, %1 left</source>
        <translation>Wartezeit, noch %1</translation>
    </message>
    <message>
        <source>Checking the hosts</source>
        <translation>Hosts werden geprüft</translation>
    </message>
    <message>
        <source>Jobs that had begun went on by themselves. Resume to continue the run.</source>
        <translation>Begonnene Jobs liefen von selbst weiter. Nehmen Sie den Lauf wieder auf, um fortzufahren.</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) have broken since.</source>
        <translation>
            <numerusform>%n Host ist seither ausgefallen.</numerusform>
            <numerusform>%n Hosts sind seither ausgefallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The failed hosts have been repaired since.</source>
        <translation>Die fehlgeschlagenen Hosts wurden seither repariert.</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>Dauerte %1</translation>
    </message>
    <message>
        <source>About %1 to go</source>
        <translation>Noch etwa %1</translation>
    </message>
    <message>
        <source>window ends %1</source>
        <translation>Fenster endet %1</translation>
    </message>
    <message>
        <source>the window has ended</source>
        <translation>das Fenster ist vorbei</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Named waves:</source>
        <translation>Benannte Wellen:</translation>
    </message>
    <message numerus="yes">
        <source>Rehearsing on %n host(s) first. This installs nothing.</source>
        <translation>
            <numerusform>Zuerst ein Probelauf auf %n Host. Dabei wird nichts installiert.</numerusform>
            <numerusform>Zuerst ein Probelauf auf %n Hosts. Dabei wird nichts installiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>rehearse takes --rehearse all or sample.</source>
        <translation>rehearse nimmt --rehearse all oder sample.</translation>
    </message>
    <message>
        <source>Show what an upgrade would break: compile states and pillar under both versions, in a sandbox.</source>
        <translation>Zeigen, was nach einem Upgrade fehlschlagen würde: States und Pillar mit beiden Versionen in einer Sandbox kompilieren.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>%1 is not a folder with files named %2.</source>
        <translation>%1 ist kein Ordner mit Dateien namens %2.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Rehearsed on</source>
        <translation>Geprobt auf</translation>
    </message>
    <message>
        <source>The host itself</source>
        <translation>Dem Host selbst</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Erweiterungen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>A test=True run was compared too.</source>
        <translation>Auch ein Lauf mit test=True wurde verglichen.</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Hosts: %1</source>
        <translation>Hosts: %1</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Dateien: %1</translation>
    </message>
    <message>
        <source>What the rehearsal found</source>
        <translation>Ergebnis des Probelaufs</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>The rehearsal</source>
        <translation>Der Probelauf</translation>
    </message>
    <message>
        <source>The hosts to rehearse before the first change. By default, when the major version or Salt&apos;s Python changes: all, or of more than 50 a few of each kind.</source>
        <translation>Die Hosts für den Probelauf vor der ersten Änderung. Standard, wenn die Hauptversion oder Salts Python wechselt: alle, bei mehr als 50 einige jeder Art.</translation>
    </message>
    <message>
        <source>Rehearse ahead:</source>
        <translation>Vorab proben:</translation>
    </message>
    <message>
        <source>Also compare a test=True run, which runs the states&apos; onlyif and unless.</source>
        <translation>Auch einen Lauf mit test=True vergleichen; er führt onlyif und unless der States aus.</translation>
    </message>
    <message>
        <source>Also compare a test=True run</source>
        <translation>Auch test=True vergleichen</translation>
    </message>
    <message>
        <source>A Salt extension or Python library to install with salt-pip. Repeatable.</source>
        <translation>Eine Salt-Erweiterung oder Python-Bibliothek, die salt-pip installieren soll. Wiederholbar.</translation>
    </message>
    <message>
        <source>Extensions:</source>
        <translation>Erweiterungen:</translation>
    </message>
    <message>
        <source>Such as saltext-mysql</source>
        <translation>Etwa saltext-mysql</translation>
    </message>
    <message>
        <source>Take those from the wheels in this folder, and not from an index.</source>
        <translation>Diese aus den Wheels in diesem Ordner nehmen statt aus einem Index.</translation>
    </message>
    <message>
        <source>Wheels:</source>
        <translation>Wheels:</translation>
    </message>
    <message>
        <source>A folder, in place of an index</source>
        <translation>Ein Ordner statt eines Index</translation>
    </message>
    <message>
        <source>The most hosts that compile against one master at once (20).</source>
        <translation>So viele Hosts kompilieren höchstens zugleich gegen einen Master (20).</translation>
    </message>
    <message>
        <source>At once per master:</source>
        <translation>Zugleich je Master:</translation>
    </message>
    <message>
        <source>The usual 20</source>
        <translation>Wie üblich 20</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an extension, such as saltext-mysql or saltext-mysql==1.1.0.</source>
        <translation>„%1“ ist kein Name einer Erweiterung wie saltext-mysql oder saltext-mysql==1.1.0.</translation>
    </message>
    <message>
        <source>Rehearsed</source>
        <translation>Geprobt</translation>
    </message>
    <message>
        <source>Compiling states</source>
        <translation>Kompiliert States</translation>
    </message>
    <message>
        <source>States still compile</source>
        <translation>States kompilieren weiterhin</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Rehearse on %n host(s)</source>
        <translation>
            <numerusform>Auf %n Host p&amp;roben</numerusform>
            <numerusform>Auf %n Hosts p&amp;roben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, on %n host(s)</source>
        <translation>
            <numerusform>%1, auf %n Host</numerusform>
            <numerusform>%1, auf %n Hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) would break</source>
        <translation>
            <numerusform>%n Host würde scheitern</numerusform>
            <numerusform>%n Hosts würden scheitern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) have no verdict</source>
        <translation>
            <numerusform>%n Host ohne Urteil</numerusform>
            <numerusform>%n Hosts ohne Urteil</numerusform>
        </translation>
    </message>
    <message>
        <source>No host would break</source>
        <translation>Kein Host würde scheitern</translation>
    </message>
    <message numerus="yes">
        <source>Others of their kind stood in for %n host(s).</source>
        <translation>
            <numerusform>%n Host wurde von anderen seiner Art vertreten.</numerusform>
            <numerusform>%n Hosts wurden von anderen ihrer Art vertreten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rehearsed</source>
        <translation>
            <numerusform>%n geprobt</numerusform>
            <numerusform>%n geprobt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) to rehearse</source>
        <translation>
            <numerusform>%n Host zu proben</numerusform>
            <numerusform>%n Hosts zu proben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more of the same kinds</source>
        <translation>
            <numerusform>%n weiterer derselben Art</numerusform>
            <numerusform>%n weitere derselben Arten</numerusform>
        </translation>
    </message>
    <message>
        <source>Rehearsal: %1</source>
        <translation>Probelauf: %1</translation>
    </message>
    <message>
        <source>This is the result of %1, which has the same system and states.</source>
        <translation>Dies ist das Ergebnis von %1, mit gleichem System und gleichen States.</translation>
    </message>
    <message>
        <source>Nothing would break under %1.</source>
        <translation>Unter %1 würde nichts fehlschlagen.</translation>
    </message>
    <message>
        <source>The rehearsal found:</source>
        <translation>Der Probelauf ergab:</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) must be rehearsed before the first change.</source>
        <translation>
            <numerusform>Vor der ersten Änderung muss auf %n Host geprobt werden.</numerusform>
            <numerusform>Vor der ersten Änderung muss auf %n Hosts geprobt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>With no way back: %1.</source>
        <translation>Ohne Rückweg: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n of the failed are safe on the old version</source>
        <translation>
            <numerusform>%n der gescheiterten läuft sicher auf der alten Version</numerusform>
            <numerusform>%n der gescheiterten laufen sicher auf der alten Version</numerusform>
        </translation>
    </message>
    <message>
        <source>Safe on the old version: %1.</source>
        <translation>Sicher auf der alten Version: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n went back</source>
        <translation>
            <numerusform>%n zurückgekehrt</numerusform>
            <numerusform>%n zurückgekehrt</numerusform>
        </translation>
    </message>
    <message>
        <source>Went back by itself</source>
        <translation>Selbst zurückgekehrt</translation>
    </message>
    <message>
        <source>Leave a failed host as it is. An interrupted install is still finished.</source>
        <translation>Einen gescheiterten Host so belassen. Eine unterbrochene Installation wird dennoch abgeschlossen.</translation>
    </message>
    <message>
        <source>Never go back by itself</source>
        <translation>Nie selbst zurückkehren</translation>
    </message>
    <message>
        <source>How long a host&apos;s guard watches, and waits for a sign-in (2m).</source>
        <translation>Wie lange der Wächter eines Hosts beobachtet und auf eine Anmeldung wartet (2m).</translation>
    </message>
    <message>
        <source>The guard watches for:</source>
        <translation>Der Wächter beobachtet:</translation>
    </message>
    <message>
        <source>The usual 2 min</source>
        <translation>Wie üblich 2 min</translation>
    </message>
    <message>
        <source>Went back</source>
        <translation>Zurückgekehrt</translation>
    </message>
    <message>
        <source>None running</source>
        <translation>Keine läuft</translation>
    </message>
    <message>
        <source>Going back</source>
        <translation>Kehrt zurück</translation>
    </message>
    <message>
        <source>Runs %1</source>
        <translation>Läuft mit %1</translation>
    </message>
    <message>
        <source>How to reach the minions. Masters are always reached over SSH.</source>
        <translation>Wie die Minions erreicht werden. Master werden immer über SSH erreicht.</translation>
    </message>
    <message>
        <source>Also: unmask, enable, unhold, add-kill-mode, remove-kill-mode, go-back, restore-owner, restore-setting, move-source.</source>
        <translation>Zusätzlich: unmask, enable, unhold, add-kill-mode, remove-kill-mode, go-back, restore-owner, restore-setting, move-source.</translation>
    </message>
    <message>
        <source>For move-source: your mirror, in place of Salt&apos;s repository.</source>
        <translation>Für move-source: Ihr Spiegel anstelle von Salts Paketquelle.</translation>
    </message>
    <message>
        <source>Its suite and components, for apt (stable main).</source>
        <translation>Seine Suite und Komponenten, für apt (stable main).</translation>
    </message>
    <message>
        <source>Where the hosts can fetch its key; by default from Salt.</source>
        <translation>Wo die Hosts seinen Schlüssel holen können; standardmäßig bei Salt.</translation>
    </message>
    <message>
        <source>That key&apos;s fingerprint; by default that of Salt&apos;s.</source>
        <translation>Der Fingerabdruck dieses Schlüssels; standardmäßig der von Salt.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>It is damaged or cut short: %1</source>
        <translation>Die Datei ist beschädigt oder unvollständig: %1</translation>
    </message>
    <message>
        <source>It is cut short, or is not a Debian package.</source>
        <translation>Die Datei ist unvollständig oder kein Debian-Paket.</translation>
    </message>
    <message>
        <source>It is larger than 1 GiB.</source>
        <translation>Die Datei ist größer als 1 GiB.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 packages.</source>
        <translation>%1 enthält mehr als %2 Pakete.</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1 ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>%1 is not a folder with debs or rpms of Salt.</source>
        <translation>%1 ist kein Ordner mit deb- oder rpm-Paketen von Salt.</translation>
    </message>
    <message>
        <source>It is cut short, or is not an rpm.</source>
        <translation>Die Datei ist unvollständig oder kein rpm-Paket.</translation>
    </message>
    <message>
        <source>It is damaged or cut short: its content does not match its checksum.</source>
        <translation>Die Datei ist beschädigt oder unvollständig: Ihr Inhalt passt nicht zu ihrer Prüfsumme.</translation>
    </message>
    <message>
        <source>A mirror and its key need addresses with http, https or file.</source>
        <translation>Ein Spiegel und sein Schlüssel brauchen Adressen mit http, https oder file.</translation>
    </message>
    <message>
        <source>A mirror&apos;s address is stored, so it cannot hold a password or a token.</source>
        <translation>Die Adresse eines Spiegels wird gespeichert und darf daher kein Passwort und kein Token enthalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a suite with its components.</source>
        <translation>„%1“ ist keine Suite mit ihren Komponenten.</translation>
    </message>
    <message>
        <source>A key&apos;s fingerprint has 40 hexadecimal digits.</source>
        <translation>Der Fingerabdruck eines Schlüssels hat 40 Hexadezimalziffern.</translation>
    </message>
    <message>
        <source>/etc/apt/preferences.d/salt-current, unless Salt is pinned</source>
        <translation>/etc/apt/preferences.d/salt-current, sofern Salt keinen Pin hat</translation>
    </message>
    <message>
        <source>+ exclude= each major version after %1</source>
        <translation>+ exclude= jede Hauptversion nach %1</translation>
    </message>
    <message>
        <source>+ the key %1, from %2</source>
        <translation>+ der Schlüssel %1, von %2</translation>
    </message>
    <message>
        <source>Replace the retired source</source>
        <translation>Stillgelegte Quelle ersetzen</translation>
    </message>
    <message>
        <source>The host then trusts that key, and a routine upgrade can move Salt within its major version.</source>
        <translation>Der Host vertraut dann diesem Schlüssel, und eine routinemäßige Aktualisierung kann Salt innerhalb seiner Hauptversion anheben.</translation>
    </message>
    <message>
        <source>Silent, with no SSH</source>
        <translation>Stumm, ohne SSH</translation>
    </message>
    <message>
        <source>Minion is not root</source>
        <translation>Minion ist nicht root</translation>
    </message>
    <message>
        <source>Minion runs no commands</source>
        <translation>Minion führt keine Befehle aus</translation>
    </message>
    <message>
        <source>%1 and %2 both hold %3 %4, and differ. Keep one of them.</source>
        <translation>%1 und %2 enthalten beide %3 %4 und unterscheiden sich. Behalten Sie eine der Dateien.</translation>
    </message>
    <message>
        <source>%1 needs %2 %3, which is not in its folder.</source>
        <translation>%1 braucht %2 %3, das nicht im Ordner liegt.</translation>
    </message>
    <message>
        <source>Install from the debs and rpms in this folder, and need no repository.</source>
        <translation>Aus den deb- und rpm-Paketen in diesem Ordner installieren, ohne Paketquelle.</translation>
    </message>
    <message>
        <source>Packages:</source>
        <translation>Pakete:</translation>
    </message>
    <message>
        <source>A folder, in place of repositories</source>
        <translation>Ein Ordner anstelle von Paketquellen</translation>
    </message>
    <message>
        <source>Master, else SSH</source>
        <translation>Master, sonst SSH</translation>
    </message>
    <message>
        <source>Not upgraded by Saltlift</source>
        <translation>Wird von Saltlift nicht aktualisiert</translation>
    </message>
    <message>
        <source>Give a skipped or repaired host another turn in the run.</source>
        <translation>Einen übersprungenen oder reparierten Host im Lauf erneut an die Reihe nehmen.</translation>
    </message>
    <message>
        <source>Your check, which runs on each host as root: %1</source>
        <translation>Ihre Prüfung, die auf jedem Host als root läuft: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n approval(s)</source>
        <translation>
            <numerusform>%n Freigabe</numerusform>
            <numerusform>%n Freigaben</numerusform>
        </translation>
    </message>
    <message>
        <source>finished, with warnings</source>
        <translation>beendet, mit Warnungen</translation>
    </message>
    <message>
        <source>Your check</source>
        <translation>Ihre Prüfung</translation>
    </message>
    <message>
        <source>Accepted &quot;%1&quot; on %2, for this reason: %3</source>
        <translation>„%1“ auf %2 akzeptiert, aus diesem Grund: %3</translation>
    </message>
    <message>
        <source>every host</source>
        <translation>jedem Host</translation>
    </message>
    <message>
        <source>Your check: %1</source>
        <translation>Ihre Prüfung: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n of them with a warning</source>
        <translation>
            <numerusform>%n davon mit einer Warnung</numerusform>
            <numerusform>%n davon mit einer Warnung</numerusform>
        </translation>
    </message>
    <message>
        <source>the command after it failed</source>
        <translation>der Befehl danach schlug fehl</translation>
    </message>
    <message>
        <source>Neither the inventory nor a master in it has a group &quot;%1&quot;.</source>
        <translation>Weder das Inventar noch ein Master darin hat eine Gruppe „%1“.</translation>
    </message>
    <message>
        <source>The inventory&apos;s group &quot;%1&quot; and the master&apos;s node group of that name differ in: %2. Make them agree, or rename the inventory&apos;s.</source>
        <translation>Die Gruppe „%1“ des Inventars und die gleichnamige Nodegroup des Masters unterscheiden sich in: %2. Gleichen Sie sie an, oder benennen Sie die des Inventars um.</translation>
    </message>
    <message>
        <source>A node group that the target names is not valid on %1.</source>
        <translation>Eine Nodegroup, die das Target nennt, ist auf %1 ungültig.</translation>
    </message>
    <message>
        <source>Salt on %1 cannot evaluate a word of it.</source>
        <translation>Salt auf %1 kann ein Wort davon nicht auswerten.</translation>
    </message>
    <message>
        <source>%1 has no cached grains or pillar of %2.</source>
        <translation>%1 hat weder Grains noch Pillar von %2 im Cache.</translation>
    </message>
    <message>
        <source>%1 lacks a node group that it names, or a regular expression gave up.</source>
        <translation>Auf %1 fehlt eine genannte Nodegroup, oder ein regulärer Ausdruck gab auf.</translation>
    </message>
    <message>
        <source>A regular expression gave up.</source>
        <translation>Ein regulärer Ausdruck gab auf.</translation>
    </message>
    <message>
        <source>No master that is in reach and in the inventory has accepted %1.</source>
        <translation>Kein erreichbarer Master des Inventars hat %1 akzeptiert.</translation>
    </message>
    <message>
        <source>Install %1 again</source>
        <translation>%1 erneut installieren</translation>
    </message>
    <message>
        <source>The agent starts with the keys and settings that were left. Somebody may have meant it to go.</source>
        <translation>Der Agent startet mit den verbliebenen Schlüsseln und Einstellungen. Vielleicht sollte er entfernt werden.</translation>
    </message>
    <message>
        <source>Salt was removed</source>
        <translation>Salt wurde entfernt</translation>
    </message>
    <message>
        <source>Salt job has hung</source>
        <translation>Salt-Job hängt</translation>
    </message>
    <message>
        <source>Other programs hide Salt&apos;s</source>
        <translation>Andere Programme verdecken die von Salt</translation>
    </message>
    <message>
        <source>Downgraded after its upgrade</source>
        <translation>Nach dem Upgrade zurückgesetzt</translation>
    </message>
    <message>
        <source>a command</source>
        <translation>einen Befehl</translation>
    </message>
    <message>
        <source>Accept the blocks that the plan shows and that offer this, such as a failed rehearsal. The reason is recorded.</source>
        <translation>Die Sperren akzeptieren, die der Plan zeigt und die dies anbieten, etwa einen fehlgeschlagenen Probelauf. Der Grund wird festgehalten.</translation>
    </message>
    <message>
        <source>With --override: accept only this check&apos;s block, or excuse the proof health, states or answer. Repeatable.</source>
        <translation>Mit --override: nur die Sperre dieser Prüfung akzeptieren, oder den Nachweis health, states oder answer erlassen. Wiederholbar.</translation>
    </message>
    <message>
        <source>Accept only:</source>
        <translation>Nur akzeptieren:</translation>
    </message>
    <message>
        <source>All that is shown, or such as rehearsal=web1 health</source>
        <translation>Alles Gezeigte, oder etwa rehearsal=web1 health</translation>
    </message>
    <message>
        <source>Your own health check, run on each host before its change, after it and through soaks. It must exit with 0.</source>
        <translation>Ihre eigene Prüfung, die auf jedem Host vor der Änderung, danach und während der Beobachtung läuft. Sie muss mit 0 enden.</translation>
    </message>
    <message>
        <source>Health check:</source>
        <translation>Eigene Prüfung:</translation>
    </message>
    <message>
        <source>Runs on each host, as root</source>
        <translation>Läuft auf jedem Host, als root</translation>
    </message>
    <message>
        <source>Run on each host after its install and any reboot.</source>
        <translation>Auf jedem Host nach der Installation und einem etwaigen Neustart ausführen.</translation>
    </message>
    <message>
        <source>What is accepted needs a reason (--override).</source>
        <translation>Was akzeptiert wird, braucht einen Grund (--override).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be accepted. The checks that can are %2. The proofs are %3.</source>
        <translation>„%1“ lässt sich nicht akzeptieren. Möglich sind die Prüfungen %2. Die Nachweise sind %3.</translation>
    </message>
    <message>
        <source>--%1 has no effect: %2.</source>
        <translation>--%1 hat keine Wirkung: %2.</translation>
    </message>
    <message>
        <source>no host is changed</source>
        <translation>kein Host wird geändert</translation>
    </message>
    <message>
        <source>no host of that role gets a package</source>
        <translation>kein Host dieser Rolle erhält ein Paket</translation>
    </message>
    <message>
        <source>no host gets a new Salt</source>
        <translation>kein Host erhält ein neues Salt</translation>
    </message>
    <message>
        <source>no module is installed</source>
        <translation>kein Modul wird installiert</translation>
    </message>
    <message>
        <source>no host is rehearsed; add --rehearse all</source>
        <translation>kein Host hat einen Probelauf; ergänzen Sie --rehearse all</translation>
    </message>
    <message>
        <source>no master of the plan moves to a version that shuts minions out</source>
        <translation>kein Master des Plans wechselt auf eine Version, die Minions aussperrt</translation>
    </message>
    <message>
        <source>no wave of minions follows another wave</source>
        <translation>keine Welle von Minions folgt auf eine andere Welle</translation>
    </message>
    <message>
        <source>--at-once-per-group is not set</source>
        <translation>--at-once-per-group ist nicht gesetzt</translation>
    </message>
    <message>
        <source>no host that is changed is in a group</source>
        <translation>kein geänderter Host ist in einer Gruppe</translation>
    </message>
    <message>
        <source>the plan shows no block that it could accept</source>
        <translation>der Plan zeigt keine Sperre, die sich damit akzeptieren ließe</translation>
    </message>
    <message>
        <source>the plan shows no such block on those hosts</source>
        <translation>der Plan zeigt auf diesen Hosts keine solche Sperre</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>Nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>proxy minion</source>
        <translation>Proxy-Minion</translation>
    </message>
    <message>
        <source>What worked before still works</source>
        <translation>Was vorher funktionierte, funktioniert noch</translation>
    </message>
    <message>
        <source>%1 let %2 rejoin, in: %3. Before that: %4</source>
        <translation>%1 nahm %2 wieder auf, in: %3. Zuvor: %4</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>A command failed</source>
        <translation>Ein Befehl schlug fehl</translation>
    </message>
    <message>
        <source>Your check printed:</source>
        <translation>Ihre Prüfung gab aus:</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Broken or not responding now: %1.</source>
        <translation>Jetzt defekt oder ohne Antwort: %1.</translation>
    </message>
    <message>
        <source>%1, but: %2</source>
        <translation>%1, aber: %2</translation>
    </message>
    <message>
        <source>Finished, with warnings</source>
        <translation>Beendet, mit Warnungen</translation>
    </message>
    <message>
        <source>Stopped by a failed command</source>
        <translation>Durch einen fehlgeschlagenen Befehl gestoppt</translation>
    </message>
    <message>
        <source>Reboots</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Reboots were allowed.</source>
        <translation>Neustarts waren erlaubt.</translation>
    </message>
    <message>
        <source>Reboots were allowed. Seen back from one: %1.</source>
        <translation>Neustarts waren erlaubt. Nach einem Neustart wieder gesehen: %1.</translation>
    </message>
    <message>
        <source>The target cannot be evaluated for %1. %2 To go on without them, give: ( %3 ) and not L@%4</source>
        <translation>Das Ziel lässt sich für %1 nicht auswerten. %2 Um ohne diese Hosts fortzufahren, geben Sie an: ( %3 ) and not L@%4</translation>
    </message>
    <message>
        <source>no host that may be changed asks for a reboot</source>
        <translation>kein Host, der geändert werden darf, verlangt einen Neustart</translation>
    </message>
    <message>
        <source>the plan has no command</source>
        <translation>der Plan hat keinen Befehl</translation>
    </message>
    <message>
        <source>no master of the plan has failed before</source>
        <translation>kein Master des Plans ist zuvor fehlgeschlagen</translation>
    </message>
    <message>
        <source>no host has such packages</source>
        <translation>kein Host hat solche Pakete</translation>
    </message>
    <message>
        <source>Will be skipped, since a host that may be their twin has failed: %1.</source>
        <translation>Werden übersprungen, da ein Host fehlgeschlagen ist, der ihr Zwilling sein kann: %1.</translation>
    </message>
    <message>
        <source>%1 is not a plain file.</source>
        <translation>%1 ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>It unpacks to more than 4 GiB.</source>
        <translation>Entpackt ist sie größer als 4 GiB.</translation>
    </message>
    <message>
        <source>It is not a plain file.</source>
        <translation>Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>/etc/apt/sources.list.d/salt.sources, unless a source has that address</source>
        <translation>/etc/apt/sources.list.d/salt.sources, falls keine Quelle diese Adresse hat</translation>
    </message>
    <message>
        <source>Guards still watch on %1.</source>
        <translation>Auf %1 beobachten die Wächter noch.</translation>
    </message>
    <message>
        <source>Rehearsing again, with the fix.</source>
        <translation>Erneuter Probelauf, mit der Korrektur.</translation>
    </message>
    <message>
        <source>Write the missing modules, and a profile with the extensions, into this new folder. Then say what is left.</source>
        <translation>Die fehlenden Module und ein Profil mit den Erweiterungen in diesen neuen Ordner schreiben. Danach zeigen, was noch bleibt.</translation>
    </message>
    <message>
        <source>The modules could not be read on %1. %2</source>
        <translation>Die Module ließen sich auf %1 nicht lesen. %2</translation>
    </message>
    <message>
        <source>Saltlift has rehearsed the upgrade with this folder, in run %1.</source>
        <translation>Saltlift hat das Upgrade mit diesem Ordner geprobt, im Lauf %1.</translation>
    </message>
    <message>
        <source>The profile installs these extensions:</source>
        <translation>Das Profil installiert diese Erweiterungen:</translation>
    </message>
    <message>
        <source>Nothing else is left to do.</source>
        <translation>Sonst ist nichts mehr zu tun.</translation>
    </message>
    <message>
        <source>Still left:</source>
        <translation>Noch offen:</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a new or empty folder. Saltlift writes a fix only into such a folder, so that it never changes a state tree.</source>
        <translation>„%1“ ist kein neuer oder leerer Ordner. Saltlift schreibt eine Korrektur nur in einen solchen Ordner, damit es nie einen State-Baum ändert.</translation>
    </message>
    <message>
        <source>Wrote the fix to %1: %2, and a profile with %3. Its README.txt says how to use it.</source>
        <translation>Die Korrektur steht in %1: %2 und ein Profil mit %3. Die README.txt dort erklärt, wie sie zu verwenden ist.</translation>
    </message>
    <message numerus="yes">
        <source>%n module file(s)</source>
        <translation>
            <numerusform>%n Moduldatei</numerusform>
            <numerusform>%n Moduldateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extension(s)</source>
        <translation>
            <numerusform>%n Erweiterung</numerusform>
            <numerusform>%n Erweiterungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Each host compiled its highstate, rendered its templates and loaded its plugins under both versions, in a sandbox. Masters also rendered pillar, and read every file of their file server. Nothing was installed.</source>
        <translation>Jeder Host hat unter beiden Versionen in einer Sandbox seinen Highstate kompiliert, seine Vorlagen gerendert und seine Plugins geladen. Master haben außerdem Pillar gerendert und jede Datei ihres Dateiservers gelesen. Nichts wurde installiert.</translation>
    </message>
    <message>
        <source>No master was rehearsed, so files outside these hosts&apos; own states were not checked.</source>
        <translation>Kein Master wurde geprobt, daher sind Dateien außerhalb der States dieser Hosts nicht geprüft.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>%1 with the fix</source>
        <translation>%1 (mit der Korrektur)</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) outside the highstates would break if run.</source>
        <translation>
            <numerusform>%n Datei außerhalb der Highstates würde bei Ausführung scheitern.</numerusform>
            <numerusform>%n Dateien außerhalb der Highstates würden bei Ausführung scheitern.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rehearsal with it says:</source>
        <translation>Die Probe damit ergibt:</translation>
    </message>
    <message>
        <source>These files are from Salt %1 on %2, under the licence in LICENSE. Read them, since they will run as root.</source>
        <translation>Diese Dateien stammen aus Salt %1 auf %2 und stehen unter der Lizenz in LICENSE. Lesen Sie sie, denn sie werden als root laufen.</translation>
    </message>
    <message>
        <source>Copy their folders into the root of every environment of your file server, such as /srv/salt. A minion takes modules only from the environments that the top file gives it. Then run on the master:</source>
        <translation>Kopieren Sie ihre Ordner in die Wurzel jeder Umgebung Ihres Dateiservers, etwa /srv/salt. Ein Minion nimmt Module nur aus den Umgebungen, die ihm die Top-Datei zuweist. Führen Sie dann auf dem Master aus:</translation>
    </message>
    <message>
        <source>Rehearse once more, and then upgrade, with these options beside those that name your hosts:</source>
        <translation>Proben Sie noch einmal und aktualisieren Sie dann, mit diesen Optionen neben denen, die Ihre Hosts benennen:</translation>
    </message>
    <message numerus="yes">
        <source>%1, found by %n host(s)</source>
        <translation>
            <numerusform>%1, gefunden von %n Host</numerusform>
            <numerusform>%1, gefunden von %n Hosts</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches none of these hosts.</source>
        <translation>„%1“ passt auf keinen dieser Hosts.</translation>
    </message>
    <message>
        <source>A repair is chosen from the hosts&apos; state at the time, and cannot be saved for later.</source>
        <translation>Eine Reparatur richtet sich nach dem aktuellen Zustand der Hosts und kann nicht für später gespeichert werden.</translation>
    </message>
    <message>
        <source>New host keys are trusted without a question, because StrictHostKeyChecking in the SSH configuration says so.</source>
        <translation>Neuen Host-Schlüsseln wird ohne Rückfrage vertraut, weil StrictHostKeyChecking in der SSH-Konfiguration es so vorgibt.</translation>
    </message>
    <message>
        <source>Some hosts have not been rehearsed, so the upgrade cannot start.</source>
        <translation>Für einige Hosts fehlt der Probelauf, daher kann das Upgrade nicht starten.</translation>
    </message>
    <message>
        <source>the draft of a change to the fleet %1 cannot be read</source>
        <translation>der Entwurf einer Änderung an der Flotte %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>no host that gets a new Salt has such modules</source>
        <translation>kein Host, der ein neues Salt erhält, hat solche Module</translation>
    </message>
</context>
<context>
    <name>saltlift::TrendChart</name>
    <message>
        <source>Over past runs</source>
        <translation>Über frühere Läufe</translation>
    </message>
    <message>
        <source>After the first run, this shows how the fleet has moved.</source>
        <translation>Nach dem ersten Lauf zeigt dies, wie sich die Flotte entwickelt hat.</translation>
    </message>
</context>
<context>
    <name>saltlift::Webhook</name>
    <message>
        <source>the server refused the connection</source>
        <translation>der Server hat die Verbindung abgelehnt</translation>
    </message>
    <message>
        <source>the server closed the connection</source>
        <translation>der Server hat die Verbindung geschlossen</translation>
    </message>
    <message>
        <source>the server&apos;s name was not found</source>
        <translation>der Name des Servers wurde nicht gefunden</translation>
    </message>
    <message>
        <source>TLS failed, or the certificate is not trusted</source>
        <translation>TLS ist fehlgeschlagen, oder das Zertifikat ist nicht vertrauenswürdig</translation>
    </message>
    <message>
        <source>network error %1</source>
        <translation>Netzwerkfehler %1</translation>
    </message>
    <message>
        <source>the server did not answer in time</source>
        <translation>der Server hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>The webhook&apos;s address is not valid. It must begin with https:// or http://, name a server and have no spaces.</source>
        <translation>Die Adresse des Webhooks ist ungültig. Sie muss mit https:// oder http:// beginnen, einen Server nennen und darf keine Leerzeichen enthalten.</translation>
    </message>
    <message>
        <source>A notice was dropped, because too many wait for the webhook.</source>
        <translation>Eine Benachrichtigung wurde verworfen, weil zu viele auf den Webhook warten.</translation>
    </message>
    <message>
        <source>the server answered with status %1</source>
        <translation>der Server hat mit Status %1 geantwortet</translation>
    </message>
    <message>
        <source>the server redirects to where Saltlift does not follow; set the final address</source>
        <translation>der Server leitet an eine Stelle weiter, der Saltlift nicht folgt; tragen Sie die endgültige Adresse ein</translation>
    </message>
    <message>
        <source>The webhook did not get a notice: %1.</source>
        <translation>Der Webhook hat eine Benachrichtigung nicht erhalten: %1.</translation>
    </message>
    <message>
        <source>%1, and asks for a wait of %2 s</source>
        <translation>%1 und verlangt eine Pause von %2 s</translation>
    </message>
</context>
<context>
    <name>saltlift::WelcomePage</name>
    <message>
        <source>Find its minions</source>
        <translation>Minions finden</translation>
    </message>
    <message>
        <source>Where is your Salt master?</source>
        <translation>Wo ist Ihr Salt-Master?</translation>
    </message>
    <message>
        <source>The master&apos;s address</source>
        <translation>Die Adresse des Masters</translation>
    </message>
    <message>
        <source>salt.example.com, or user@host:port</source>
        <translation>salt.example.com oder benutzer@host:port</translation>
    </message>
    <message>
        <source>Or begin with a salt-ssh roster, an Ansible inventory, a spreadsheet or a list:</source>
        <translation>Oder beginnen Sie mit einem salt-ssh-Roster, einem Ansible-Inventar, einer Tabelle oder einer Liste:</translation>
    </message>
    <message>
        <source>Type the master&apos;s address first.</source>
        <translation>Geben Sie zuerst die Adresse des Masters ein.</translation>
    </message>
    <message>
        <source>Saltlift logs in as ssh would, asks the master for its minions and scans each of them. Nothing changes until you start a run.</source>
        <translation>Saltlift meldet sich an wie ssh, fragt den Master nach seinen Minions und scannt jeden. Nichts ändert sich, bis Sie einen Lauf starten.</translation>
    </message>
</context>
<context>
    <name>saltlift::ssh::SecretStore</name>
    <message>
        <source>it is turned off</source>
        <translation>er ist ausgeschaltet</translation>
    </message>
    <message>
        <source>A remembered secret was refused, and could not be removed from the keychain: %1.</source>
        <translation>Ein gespeichertes Geheimnis wurde abgelehnt und ließ sich nicht aus dem Schlüsselbund entfernen: %1.</translation>
    </message>
    <message>
        <source>A remembered secret was refused, and has been removed from the keychain.</source>
        <translation>Ein gespeichertes Geheimnis wurde abgelehnt und aus dem Schlüsselbund entfernt.</translation>
    </message>
    <message>
        <source>The system keychain cannot be used (%1), so secrets stay in memory until Saltlift closes.</source>
        <translation>Der Schlüsselbund des Systems ist nicht verwendbar (%1); Geheimnisse bleiben deshalb im Arbeitsspeicher, bis Saltlift beendet wird.</translation>
    </message>
</context>
<context>
    <name>saltlift::ssh::Wording</name>
    <message>
        <source>The key given for &quot;%1&quot; is not one host&apos;s public key.</source>
        <translation>Der für „%1“ angegebene Schlüssel ist nicht der öffentliche Schlüssel eines einzelnen Hosts.</translation>
    </message>
    <message>
        <source>The host key could not be added to %1: %2.</source>
        <translation>Der Host-Schlüssel konnte nicht in %1 eingetragen werden: %2.</translation>
    </message>
</context>
<context>
    <name>same-key-denied</name>
    <message>
        <source>%1 has accepted this same key, but denies it: the two copies differ in line ends or spaces.</source>
        <translation>%1 hat genau diesen Schlüssel akzeptiert, weist ihn aber ab: Die beiden Kopien unterscheiden sich in Zeilenenden oder Leerzeichen.</translation>
    </message>
</context>
<context>
    <name>same-master-key-refused</name>
    <message>
        <source>The minion refuses the key of %1, though minion_master.pub holds that same key.</source>
        <translation>Der Minion weist den Schlüssel von %1 ab, obwohl minion_master.pub genau diesen Schlüssel enthält.</translation>
    </message>
</context>
<context>
    <name>same-repair-failed</name>
    <message>
        <source>The same repair did not fix %1, so it was not tried on this host.</source>
        <translation>Dieselbe Reparatur hat bei %1 nicht geholfen und wurde hier deshalb nicht versucht.</translation>
    </message>
</context>
<context>
    <name>same-will-happen</name>
    <message>
        <source>Unless the cause is gone, the same will happen again.</source>
        <translation>Besteht die Ursache noch, geschieht dasselbe wieder.</translation>
    </message>
</context>
<context>
    <name>sandbox-refused</name>
    <message>
        <source>%1 needs %2, which the sandbox refused</source>
        <translation>%1 braucht %2, was die Sandbox verweigert hat</translation>
    </message>
</context>
<context>
    <name>scan-after-delay</name>
    <message>
        <source>Scan again after that.</source>
        <translation>Scannen Sie danach erneut.</translation>
    </message>
</context>
<context>
    <name>scan-after-job</name>
    <message>
        <source>Scan again once that has ended.</source>
        <translation>Scannen Sie erneut, sobald das beendet ist.</translation>
    </message>
</context>
<context>
    <name>script-killed</name>
    <message>
        <source>The script was ended on the host by signal %1.</source>
        <translation>Das Skript wurde auf dem Host durch Signal %1 beendet.</translation>
    </message>
</context>
<context>
    <name>script-timed-out</name>
    <message>
        <source>%1 did not finish the script within %2. Check its load and the network.</source>
        <translation>%1 hat das Skript nicht innerhalb von %2 abgeschlossen. Prüfen Sie seine Last und das Netzwerk.</translation>
    </message>
</context>
<context>
    <name>second-minion</name>
    <message>
        <source>Another minion, or what is left of one, runs beside %1.</source>
        <translation>Neben %1 läuft ein weiterer Minion oder ein Überrest davon.</translation>
    </message>
</context>
<context>
    <name>seconds</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>secret-answer</name>
    <message>
        <source>answer to &quot;%1&quot;</source>
        <translation>Antwort auf „%1“</translation>
    </message>
</context>
<context>
    <name>secret-nobody-to-ask</name>
    <message>
        <source>The %1 is needed, and there is nobody to ask. Give it beforehand, or use a terminal.</source>
        <translation>%1 wird benötigt, aber niemand lässt sich fragen. Machen Sie die Angabe vorab, oder verwenden Sie ein Terminal.</translation>
    </message>
</context>
<context>
    <name>secret-not-given</name>
    <message>
        <source>The %1 is needed, and was not given. Try again to be asked.</source>
        <translation>%1 wird benötigt, wurde aber nicht angegeben. Versuchen Sie es erneut, um gefragt zu werden.</translation>
    </message>
</context>
<context>
    <name>secret-passphrase</name>
    <message>
        <source>passphrase of %1</source>
        <translation>Passphrase von %1</translation>
    </message>
</context>
<context>
    <name>secret-password</name>
    <message>
        <source>password of %1</source>
        <translation>Passwort von %1</translation>
    </message>
</context>
<context>
    <name>secret-refused</name>
    <message>
        <source>The %1 was refused, here or by another host, and is not tried again. Give the right one.</source>
        <translation>%1 wurde hier oder von einem anderen Host abgelehnt und wird nicht erneut versucht. Korrigieren Sie die Angabe.</translation>
    </message>
</context>
<context>
    <name>secret-sudo-password</name>
    <message>
        <source>sudo password of %1</source>
        <translation>sudo-Passwort von %1</translation>
    </message>
</context>
<context>
    <name>see-earlier-error</name>
    <message>
        <source>The upgrade is not the cause. To see the error, run there: %1</source>
        <translation>Das Upgrade ist nicht die Ursache. Um den Fehler zu sehen, führen Sie dort aus: %1</translation>
    </message>
</context>
<context>
    <name>service-condition-fails</name>
    <message>
        <source>%1 ran before, and a condition of its unit keeps it from starting.</source>
        <translation>%1 lief vorher, und eine Bedingung seiner Unit verhindert den Start.</translation>
    </message>
</context>
<context>
    <name>service-disabled</name>
    <message>
        <source>%1 would no longer start at boot.</source>
        <translation>%1 würde beim Hochfahren nicht mehr starten.</translation>
    </message>
</context>
<context>
    <name>service-ended</name>
    <message>
        <source>%1 ran before, and has ended with no error.</source>
        <translation>%1 lief vorher und hat sich ohne Fehler beendet.</translation>
    </message>
</context>
<context>
    <name>service-failed</name>
    <message>
        <source>%1 ran before, and has failed.</source>
        <translation>%1 lief vorher und ist fehlgeschlagen.</translation>
    </message>
</context>
<context>
    <name>service-restarted</name>
    <message>
        <source>%1 ended, and systemd restarted it.</source>
        <translation>%1 endete, und systemd hat es neu gestartet.</translation>
    </message>
</context>
<context>
    <name>service-restarts</name>
    <message>
        <source>%1 keeps ending, and systemd restarts it.</source>
        <translation>%1 endet immer wieder, und systemd startet es neu.</translation>
    </message>
</context>
<context>
    <name>service-stopped</name>
    <message>
        <source>%1 ran before, and is stopped.</source>
        <translation>%1 lief vorher und ist gestoppt.</translation>
    </message>
</context>
<context>
    <name>service-suspended</name>
    <message>
        <source>%1 ran before, and its process is suspended.</source>
        <translation>%1 lief vorher, und sein Prozess ist angehalten.</translation>
    </message>
</context>
<context>
    <name>services-lost-on-reboot</name>
    <message>
        <source>These run now, and would not come back from a reboot: %1.</source>
        <translation>Diese laufen jetzt und kämen nach einem Neustart nicht wieder: %1.</translation>
    </message>
</context>
<context>
    <name>session-refused</name>
    <message>
        <source>%1 accepted the login, but runs no commands. See MaxSessions there.</source>
        <translation>%1 hat die Anmeldung angenommen, führt aber keine Befehle aus. Siehe dort MaxSessions.</translation>
    </message>
</context>
<context>
    <name>set-auth-version</name>
    <message>
        <source>Set minimum_auth_version on the master until they are upgraded. For minions on Linux, --lower-auth does that for the run.</source>
        <translation>Setzen Sie minimum_auth_version auf dem Master, bis sie aktualisiert sind. Für Minions unter Linux erledigt --lower-auth das für den Lauf.</translation>
    </message>
</context>
<context>
    <name>set-current-id</name>
    <message>
        <source>To keep the current id, set id in the minion&apos;s configuration.</source>
        <translation>Um die jetzige zu behalten, setzen Sie id in der Konfiguration des Minions.</translation>
    </message>
</context>
<context>
    <name>set-pki-dir</name>
    <message>
        <source>Add &quot;pki_dir: %1&quot; to a file in /etc/salt/%2.d first.</source>
        <translation>Tragen Sie zuerst „pki_dir: %1“ in eine Datei in /etc/salt/%2.d ein.</translation>
    </message>
</context>
<context>
    <name>set-this-id</name>
    <message>
        <source>To keep the id, set &quot;id: %1&quot; in the minion&apos;s configuration.</source>
        <translation>Um die ID zu behalten, setzen Sie &quot;id: %1&quot; in der Konfiguration des Minions.</translation>
    </message>
</context>
<context>
    <name>set-user-first</name>
    <message>
        <source>Make &quot;user: %1&quot; the first such line of /etc/salt/%2.</source>
        <translation>Machen Sie &quot;user: %1&quot; zur ersten solchen Zeile in /etc/salt/%2.</translation>
    </message>
</context>
<context>
    <name>setting-has-deadline</name>
    <message>
        <source>The host puts the setting back by itself at its deadline. You can do so now.</source>
        <translation>Der Host setzt die Einstellung bei Ablauf der Frist selbst zurück. Sie können das auch jetzt tun.</translation>
    </message>
</context>
<context>
    <name>setting-left-changed</name>
    <message>
        <source>A temporary setting of an earlier job is still in force.</source>
        <translation>Eine vorübergehende Einstellung eines früheren Jobs gilt noch.</translation>
    </message>
</context>
<context>
    <name>setting-not-restored</name>
    <message>
        <source>A temporary setting could not be put back, and the host keeps trying: %1</source>
        <translation>Eine vorübergehende Einstellung ließ sich nicht zurückstellen; der Host versucht es weiter: %1</translation>
    </message>
</context>
<context>
    <name>settings-refused</name>
    <message>
        <source>The settings of the %1 are refused by %2</source>
        <translation>Die Einstellungen für %1 werden von %2 abgelehnt</translation>
    </message>
</context>
<context>
    <name>shadowed-programs</name>
    <message>
        <source>These come before the package&apos;s own programs on the path: %1.</source>
        <translation>Diese stehen im Pfad vor den Programmen des Pakets: %1.</translation>
    </message>
</context>
<context>
    <name>silence-unexplained</name>
    <message>
        <source>The cause is not known: the master is up and has accepted the minion&apos;s key.</source>
        <translation>Die Ursache ist unbekannt: Der Master läuft und hat den Schlüssel des Minions akzeptiert.</translation>
    </message>
</context>
<context>
    <name>silent-behind-jump-host</name>
    <message>
        <source>%1 did not answer through the jump host %2 within %3. Check that it is up.</source>
        <translation>%1 hat über den Jump-Host %2 nicht innerhalb von %3 geantwortet. Prüfen Sie, ob der Host läuft.</translation>
    </message>
</context>
<context>
    <name>simulation-fails</name>
    <message>
        <source>A simulated install fails: %1</source>
        <translation>Eine simulierte Installation schlägt fehl: %1</translation>
    </message>
</context>
<context>
    <name>simulation-works</name>
    <message>
        <source>A simulated install works and removes nothing.</source>
        <translation>Eine simulierte Installation gelingt und entfernt nichts.</translation>
    </message>
</context>
<context>
    <name>space-enough</name>
    <message>
        <source>There is enough free space for %1 MiB.</source>
        <translation>Es ist Platz für %1 MiB.</translation>
    </message>
</context>
<context>
    <name>space-too-small</name>
    <message>
        <source>%1 has %2 MiB free, and the install needs %3 MiB.</source>
        <translation>%1 hat %2 MiB frei, die Installation braucht aber %3 MiB.</translation>
    </message>
</context>
<context>
    <name>ssh-agent-did-not-sign</name>
    <message>
        <source>The agent did not sign. Check that its key is unlocked and plugged in.</source>
        <translation>Der SSH-Agent hat nicht signiert. Prüfen Sie, ob sein Schlüssel entsperrt und eingesteckt ist.</translation>
    </message>
</context>
<context>
    <name>ssh-agent-lists-no-keys</name>
    <message>
        <source>The agent at %1 did not list its keys.</source>
        <translation>Der SSH-Agent unter %1 hat seine Schlüssel nicht aufgelistet.</translation>
    </message>
</context>
<context>
    <name>ssh-agent-unreachable</name>
    <message>
        <source>The agent at %1 cannot be reached: %2.</source>
        <translation>Der SSH-Agent unter %1 ist nicht erreichbar: %2.</translation>
    </message>
</context>
<context>
    <name>ssh-config-refused</name>
    <message>
        <source>ssh does not accept its configuration: %1</source>
        <translation>ssh akzeptiert seine Konfiguration nicht: %1</translation>
    </message>
</context>
<context>
    <name>ssh-settings-incomplete</name>
    <message>
        <source>ssh -G named no host, user or port</source>
        <translation>ssh -G hat keinen Host, Benutzer oder Port genannt</translation>
    </message>
</context>
<context>
    <name>stalled-after-login</name>
    <message>
        <source>%1 accepted the login, and then stopped answering. Check its load and the network.</source>
        <translation>%1 hat die Anmeldung angenommen und dann nicht mehr geantwortet. Prüfen Sie seine Last und das Netzwerk.</translation>
    </message>
</context>
<context>
    <name>started-before-install</name>
    <message>
        <source>Started %1; %2 installed %3</source>
        <translation>Gestartet %1; %2 installiert %3</translation>
    </message>
</context>
<context>
    <name>state-manages-pin</name>
    <message>
        <source>%1 manages %2, which the plan edits.</source>
        <translation>%1 verwaltet %2, das der Plan ändert.</translation>
    </message>
</context>
<context>
    <name>state-moves-to-latest</name>
    <message>
        <source>%1 moves %2 to the latest version.</source>
        <translation>%1 bringt %2 auf die neueste Version.</translation>
    </message>
</context>
<context>
    <name>state-sets-version</name>
    <message>
        <source>%1 sets %2 to %3.</source>
        <translation>%1 setzt %2 auf %3.</translation>
    </message>
</context>
<context>
    <name>states-broken</name>
    <message>
        <source>The install has broken the host&apos;s states. %1</source>
        <translation>Seit der Installation schlagen die States des Hosts fehl. %1</translation>
    </message>
</context>
<context>
    <name>states-broken-before</name>
    <message>
        <source>Some states were broken before the install. %1</source>
        <translation>Einige States waren schon vor der Installation defekt. %1</translation>
    </message>
</context>
<context>
    <name>states-check-failed</name>
    <message>
        <source>The states could not be checked. %1</source>
        <translation>Die States konnten nicht geprüft werden. %1</translation>
    </message>
</context>
<context>
    <name>states-differ</name>
    <message>
        <source>%1 renders differently under %2</source>
        <translation>%1 rendert unter %2 anders</translation>
    </message>
</context>
<context>
    <name>states-foreseen</name>
    <message>
        <source>As was known before the install: %1</source>
        <translation>Wie vor der Installation bekannt war: %1</translation>
    </message>
</context>
<context>
    <name>states-not-checked</name>
    <message>
        <source>The states were not checked.</source>
        <translation>Die States wurden nicht geprüft.</translation>
    </message>
</context>
<context>
    <name>states-not-compared</name>
    <message>
        <source>The states could not be compared with those before the install. %1</source>
        <translation>Die States ließen sich nicht mit denen vor der Installation vergleichen. %1</translation>
    </message>
</context>
<context>
    <name>step-accept-breaks</name>
    <message numerus="yes">
        <source>Accept the %n cause(s) that the rehearsal has shown, and no other</source>
        <translation>
            <numerusform>Die %n Ursache akzeptieren, die der Probelauf zeigte, und keine andere</numerusform>
            <numerusform>Die %n Ursachen akzeptieren, die der Probelauf zeigte, und keine andere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>step-add-kill-mode</name>
    <message>
        <source>Add a drop-in with KillMode=process to %1</source>
        <translation>%1 um ein Drop-in mit KillMode=process ergänzen</translation>
    </message>
</context>
<context>
    <name>step-arm-guard</name>
    <message>
        <source>Arm the guard, which finishes an interrupted install, and goes back to %1 if that fails, or the agent dies twice or does not work after %2 s</source>
        <translation>Den Wächter einsetzen, der eine unterbrochene Installation abschließt und zu %1 zurückkehrt, wenn das misslingt, der Agent zweimal ausfällt oder nach %2 s nicht arbeitet</translation>
    </message>
</context>
<context>
    <name>step-arm-guard-without-rollback</name>
    <message>
        <source>Arm the guard, which finishes an interrupted install and never goes back</source>
        <translation>Den Wächter einsetzen, der eine unterbrochene Installation abschließt und nie zurückkehrt</translation>
    </message>
</context>
<context>
    <name>step-await-lock</name>
    <message>
        <source>Wait up to %1 s for any other package manager</source>
        <translation>Bis zu %1 s auf andere Paketmanager warten</translation>
    </message>
</context>
<context>
    <name>step-await-salt-jobs</name>
    <message>
        <source>Wait up to %1 s for the host&apos;s own Salt jobs</source>
        <translation>Bis zu %1 s auf die Salt-Jobs des Hosts warten</translation>
    </message>
</context>
<context>
    <name>step-backup</name>
    <message>
        <source>Back up Salt&apos;s configuration and keys, on the host</source>
        <translation>Konfiguration und Schlüssel von Salt auf dem Host sichern</translation>
    </message>
</context>
<context>
    <name>step-carry-mine</name>
    <message>
        <source>Copy the mine and the cached grains to where the other release looks for them</source>
        <translation>Die Mine und die Grains im Cache dorthin kopieren, wo das andere Release sie sucht</translation>
    </message>
</context>
<context>
    <name>step-configure-pending</name>
    <message>
        <source>dpkg --configure -a, if anything is left to configure</source>
        <translation>dpkg --configure -a, falls noch etwas zu konfigurieren ist</translation>
    </message>
</context>
<context>
    <name>step-download</name>
    <message>
        <source>Download %1, installing nothing</source>
        <translation>%1 herunterladen, nichts installieren</translation>
    </message>
</context>
<context>
    <name>step-drop-duplicates</name>
    <message>
        <source>Drop the superseded duplicates from rpm&apos;s database, keeping %1</source>
        <translation>Die überholten Duplikate aus der rpm-Datenbank entfernen, %1 bleibt</translation>
    </message>
</context>
<context>
    <name>step-edit-pin</name>
    <message>
        <source>In %1, change &quot;%2&quot; to &quot;%3&quot;</source>
        <translation>In %1 „%2“ in „%3“ ändern</translation>
    </message>
</context>
<context>
    <name>step-end-strays</name>
    <message>
        <source>End the agent processes that do not belong to %1, and nothing else</source>
        <translation>Die Agentenprozesse beenden, die nicht zu %1 gehören, und sonst nichts</translation>
    </message>
</context>
<context>
    <name>step-ensure-running</name>
    <message>
        <source>systemctl restart %1, unless it is up on the installed code</source>
        <translation>systemctl restart %1, sofern der Dienst nicht schon mit dem installierten Code läuft</translation>
    </message>
</context>
<context>
    <name>step-fetch-modules</name>
    <message>
        <source>Fetch %1 with pip, for the target&apos;s Python</source>
        <translation>%1 mit pip für das Python der Zielversion holen</translation>
    </message>
</context>
<context>
    <name>step-find-modules</name>
    <message>
        <source>Find %1 among those wheels, for the target&apos;s Python</source>
        <translation>%1 für das Python der Zielversion aus diesen Wheels nehmen</translation>
    </message>
</context>
<context>
    <name>step-guard-owners</name>
    <message>
        <source>Note who owns Salt&apos;s folders, and take back any that the install gives away</source>
        <translation>Die Eigentümer der Ordner von Salt festhalten und wiederherstellen, falls die Installation sie ändert</translation>
    </message>
</context>
<context>
    <name>step-guard-units</name>
    <message>
        <source>Note the state of Salt&apos;s units, hold back their restarts, stop salt-api</source>
        <translation>Den Zustand der Salt-Units festhalten, ihre Neustarts zurückhalten, salt-api stoppen</translation>
    </message>
</context>
<context>
    <name>step-hold-restarts</name>
    <message>
        <source>Hold back the packages&apos; own restarts</source>
        <translation>Die Neustarts der Pakete selbst zurückhalten</translation>
    </message>
</context>
<context>
    <name>step-hook</name>
    <message>
        <source>Run, for at most %1 s: %2</source>
        <translation>Ausführen, höchstens %1 s lang: %2</translation>
    </message>
</context>
<context>
    <name>step-install</name>
    <message>
        <source>%1 install %2, keeping edited configuration</source>
        <translation>%1 install %2, geänderte Konfiguration bleibt erhalten</translation>
    </message>
</context>
<context>
    <name>step-install-extensions</name>
    <message>
        <source>salt-pip install the modules that were fetched</source>
        <translation>Die geholten Module mit salt-pip installieren</translation>
    </message>
</context>
<context>
    <name>step-keep-modes</name>
    <message>
        <source>Note the owners, groups and modes of Salt&apos;s files, and put them back after the install</source>
        <translation>Besitzer, Gruppen und Rechte der Dateien von Salt notieren und nach der Installation wiederherstellen</translation>
    </message>
</context>
<context>
    <name>step-keep-old-packages</name>
    <message>
        <source>Keep the installed packages as the way back: %1</source>
        <translation>Die installierten Pakete als Rückweg bereithalten: %1</translation>
    </message>
</context>
<context>
    <name>step-keep-target</name>
    <message>
        <source>Download %1, unless it is on the host, and check it</source>
        <translation>%1 herunterladen, falls nicht vorhanden, und prüfen</translation>
    </message>
</context>
<context>
    <name>step-lift-holds</name>
    <message>
        <source>Lift the hold on %1 until the job ends</source>
        <translation>Den Hold auf %1 bis zum Ende des Jobs aufheben</translation>
    </message>
</context>
<context>
    <name>step-lower-auth-version</name>
    <message>
        <source>Set minimum_auth_version to 0; the master puts it back after %1 s at the latest</source>
        <translation>minimum_auth_version auf 0 setzen; der Master setzt den Wert spätestens nach %1 s zurück</translation>
    </message>
</context>
<context>
    <name>step-move-source</name>
    <message>
        <source>Change the source of Salt&apos;s packages and refresh the lists, or else undo it</source>
        <translation>Die Quelle von Salts Paketen ändern und die Listen auffrischen, andernfalls rückgängig machen</translation>
    </message>
</context>
<context>
    <name>step-reboot-if-needed</name>
    <message>
        <source>Reboot if the host asks for it, and wait for its return</source>
        <translation>Neu booten, falls der Host es verlangt, und auf seine Rückkehr warten</translation>
    </message>
</context>
<context>
    <name>step-record-states</name>
    <message>
        <source>Compile the highstate in a sandbox, to compare it after the install</source>
        <translation>Den Highstate in einer Sandbox kompilieren, zum Vergleich nach der Installation</translation>
    </message>
</context>
<context>
    <name>step-rehearse</name>
    <message>
        <source>Compile with both versions in a sandbox, and compare</source>
        <translation>Mit beiden Versionen in einer Sandbox kompilieren und vergleichen</translation>
    </message>
</context>
<context>
    <name>step-rehearse-deep</name>
    <message>
        <source>Compile and test-run with both versions in a sandbox, and compare</source>
        <translation>Mit beiden Versionen in einer Sandbox kompilieren, testweise ausführen und vergleichen</translation>
    </message>
</context>
<context>
    <name>step-rehearse-stops</name>
    <message>
        <source>; stop here if anything would break</source>
        <translation>; hier anhalten, falls etwas fehlschlagen würde</translation>
    </message>
</context>
<context>
    <name>step-reinstall</name>
    <message>
        <source>Reinstall with %1 what is not fully installed of %2, keeping edited configuration</source>
        <translation>Mit %1 neu installieren, was von %2 unvollständig ist; geänderte Konfiguration bleibt erhalten</translation>
    </message>
</context>
<context>
    <name>step-remove-kill-mode</name>
    <message>
        <source>Remove Saltlift&apos;s KillMode drop-in from %1</source>
        <translation>Das KillMode-Drop-in von Saltlift aus %1 entfernen</translation>
    </message>
</context>
<context>
    <name>step-replay-journal</name>
    <message>
        <source>Let dpkg replay its journal (dpkg --set-selections, with no input)</source>
        <translation>dpkg sein Journal einlesen lassen (dpkg --set-selections, ohne Eingabe)</translation>
    </message>
</context>
<context>
    <name>step-restore-owner</name>
    <message>
        <source>Give the unreadable files, and all of the daemon&apos;s keys, cache and logs, back to %1</source>
        <translation>Die unlesbaren Dateien sowie alle Schlüssel, den Cache und die Logs des Dienstes wieder %1 übereignen</translation>
    </message>
</context>
<context>
    <name>step-restore-settings</name>
    <message>
        <source>Put back the temporary setting %1</source>
        <translation>Die vorübergehende Einstellung %1 zurücksetzen</translation>
    </message>
</context>
<context>
    <name>step-restore-trees</name>
    <message>
        <source>Give all of %1 back</source>
        <translation>Den Eigentümer von ganz %1 wiederherstellen</translation>
    </message>
</context>
<context>
    <name>step-settle-units</name>
    <message>
        <source>systemctl daemon-reload, and restart each agent that still runs old code</source>
        <translation>systemctl daemon-reload, dann jeden Agenten neu starten, der noch alten Code ausführt</translation>
    </message>
</context>
<context>
    <name>step-stop-daemons-of</name>
    <message>
        <source>Stop the daemons of the user %1 until the install is over</source>
        <translation>Die Dienste des Benutzers %1 bis zum Ende der Installation stoppen</translation>
    </message>
</context>
<context>
    <name>step-suspend-states</name>
    <message>
        <source>Suspend highstate runs until the job ends</source>
        <translation>Highstate-Läufe bis zum Ende des Jobs aussetzen</translation>
    </message>
</context>
<context>
    <name>step-take-fix</name>
    <message>
        <source>Rehearse as if the file server had: %1</source>
        <translation>So proben, als hätte der Dateiserver: %1</translation>
    </message>
</context>
<context>
    <name>step-take-packages</name>
    <message>
        <source>Take these files from Saltlift, checked by their SHA-256: %1</source>
        <translation>Diese Dateien von Saltlift übernehmen, geprüft anhand ihrer SHA-256: %1</translation>
    </message>
</context>
<context>
    <name>step-take-wheels</name>
    <message>
        <source>Take these wheels from this machine: %1</source>
        <translation>Diese Wheels von diesem Rechner übernehmen: %1</translation>
    </message>
</context>
<context>
    <name>step-try-install</name>
    <message>
        <source>Simulate the install, and stop here if it would fail or remove a package</source>
        <translation>Die Installation simulieren und hier anhalten, falls sie fehlschlagen oder ein Paket entfernen würde</translation>
    </message>
</context>
<context>
    <name>step-try-pin</name>
    <message>
        <source>Read %1 as if it said &quot;%2&quot;, without writing it</source>
        <translation>%1 so lesen, als stünde dort „%2“, ohne die Datei zu schreiben</translation>
    </message>
</context>
<context>
    <name>step-unhold</name>
    <message>
        <source>Lift the hold on %1 permanently</source>
        <translation>Den Hold auf %1 dauerhaft aufheben</translation>
    </message>
</context>
<context>
    <name>step-unpack</name>
    <message>
        <source>Download %1, and unpack it beside the installed Salt</source>
        <translation>%1 herunterladen und neben dem installierten Salt entpacken</translation>
    </message>
</context>
<context>
    <name>stopped-by-canary</name>
    <message>
        <source>The run stopped: a canary failed.</source>
        <translation>Der Lauf wurde gestoppt: Ein Canary ist fehlgeschlagen.</translation>
    </message>
</context>
<context>
    <name>stopped-by-failure-budget</name>
    <message>
        <source>The run stopped: the failure budget is %1, and failures have reached %2.</source>
        <translation>Der Lauf wurde gestoppt. Erlaubte Fehlschläge: %1, aufgetreten: %2.</translation>
    </message>
</context>
<context>
    <name>stopped-by-master</name>
    <message>
        <source>The run stopped: the master %1 failed.</source>
        <translation>Der Lauf wurde gestoppt: Der Master %1 ist fehlgeschlagen.</translation>
    </message>
</context>
<context>
    <name>stopped-by-operator</name>
    <message>
        <source>%1 stopped the run.</source>
        <translation>%1 hat den Lauf gestoppt.</translation>
    </message>
</context>
<context>
    <name>stopped-host-is-no-canary</name>
    <message>
        <source>The host&apos;s agent is stopped, so the host cannot be a canary.</source>
        <translation>Der Agent des Hosts ist gestoppt; der Host kann daher kein Canary sein.</translation>
    </message>
</context>
<context>
    <name>stopped-on-purpose</name>
    <message>
        <source>%1 was stopped on purpose, and stays so.</source>
        <translation>%1 wurde absichtlich gestoppt und bleibt es.</translation>
    </message>
</context>
<context>
    <name>stopped-unit-unproven</name>
    <message>
        <source>The unit stays stopped, so it cannot be proven to work.</source>
        <translation>Der Dienst bleibt gestoppt; dass er funktioniert, lässt sich deshalb nicht nachweisen.</translation>
    </message>
</context>
<context>
    <name>sudo-password-line-break</name>
    <message>
        <source>A sudo password cannot hold a line break.</source>
        <translation>Ein sudo-Passwort darf keinen Zeilenumbruch enthalten.</translation>
    </message>
</context>
<context>
    <name>sudo-password-refused</name>
    <message>
        <source>sudo refused the password of %1.</source>
        <translation>sudo hat das Passwort von %1 abgelehnt.</translation>
    </message>
</context>
<context>
    <name>sudo-requires-tty</name>
    <message>
        <source>sudo has requiretty set, and Saltlift uses no terminal. Add &quot;Defaults:%1 !requiretty&quot; to sudoers, or log in as root.</source>
        <translation>In sudo ist requiretty gesetzt, und Saltlift verwendet kein Terminal. Ergänzen Sie &quot;Defaults:%1 !requiretty&quot; in sudoers oder melden Sie sich als root an.</translation>
    </message>
</context>
<context>
    <name>sudo-stopped-waiting</name>
    <message>
        <source>sudo stopped waiting for the password. Try again.</source>
        <translation>sudo hat nicht länger auf das Passwort gewartet. Versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>support-ended</name>
    <message>
        <source>Support for Salt %1 ended on %2, so no further fixes are promised.</source>
        <translation>Die Unterstützung für Salt %1 endete am %2, daher sind keine weiteren Korrekturen zugesagt.</translation>
    </message>
</context>
<context>
    <name>sync-not-confirmed</name>
    <message>
        <source>These minions did not confirm saltutil.sync_all: %1.</source>
        <translation>Diese Minions haben saltutil.sync_all nicht bestätigt: %1.</translation>
    </message>
</context>
<context>
    <name>syndic-forwards-nothing</name>
    <message>
        <source>salt-syndic is running but forwards nothing. These minions answer the syndic&apos;s own master, and not %1: %2. See the syndic&apos;s log, and order_masters on the master above.</source>
        <translation>salt-syndic läuft, leitet aber nichts weiter. Diese Minions antworten dem eigenen Master des Syndics, aber nicht %1: %2. Prüfen Sie das Protokoll des Syndics und order_masters auf dem Master darüber.</translation>
    </message>
</context>
<context>
    <name>syndic-not-asked</name>
    <message>
        <source>No master above this syndic can be asked whether the syndic forwards.</source>
        <translation>Kein Master über diesem Syndic kann gefragt werden, ob der Syndic weiterleitet.</translation>
    </message>
</context>
<context>
    <name>system-read-only</name>
    <message>
        <source>%1 is read-only, as on a transactional system, so an install cannot write there.</source>
        <translation>%1 ist schreibgeschützt, wie auf einem transaktionalen System, daher kann eine Installation dort nicht schreiben.</translation>
    </message>
</context>
<context>
    <name>target-did-not-sign-in</name>
    <message>
        <source>The target could not sign in to the master, and compiled what the installed Salt had fetched</source>
        <translation>Die Zielversion konnte sich nicht am Master anmelden und kompilierte, was das installierte Salt geholt hatte</translation>
    </message>
</context>
<context>
    <name>test-run-failed</name>
    <message>
        <source>%1 fails a test run under %2</source>
        <translation>%1 scheitert im Testlauf unter %2</translation>
    </message>
</context>
<context>
    <name>too-many-logins</name>
    <message>
        <source>The host closed the connection after too many tries: name the right key and set IdentitiesOnly.</source>
        <translation>Der Host hat nach zu vielen Versuchen getrennt: Geben Sie den richtigen Schlüssel an und setzen Sie IdentitiesOnly.</translation>
    </message>
</context>
<context>
    <name>took-over</name>
    <message>
        <source>%1 chose to take the hosts over from any other run.</source>
        <translation>%1 hat entschieden, die Hosts von jedem anderen Lauf zu übernehmen.</translation>
    </message>
</context>
<context>
    <name>tried-and-rolled-back</name>
    <message>
        <source>The host has tried %1 before, and went back.</source>
        <translation>Der Host hat %1 schon einmal versucht und ist zurückgekehrt.</translation>
    </message>
</context>
<context>
    <name>trusted-master-key-replaced</name>
    <message>
        <source>The minion&apos;s minion_master.pub is no longer the key of %1.</source>
        <translation>Die minion_master.pub des Minions ist nicht mehr der Schlüssel von %1.</translation>
    </message>
</context>
<context>
    <name>tunnel-failed</name>
    <message>
        <source>No tunnel could be made: %1.</source>
        <translation>Es ließ sich kein Tunnel aufbauen: %1.</translation>
    </message>
</context>
<context>
    <name>tunnel-not-allowed</name>
    <message>
        <source>The jump host %1 does not allow a tunnel to %2. See AllowTcpForwarding and PermitOpen there.</source>
        <translation>Der Jump-Host %1 erlaubt keinen Tunnel zu %2. Siehe dort AllowTcpForwarding und PermitOpen.</translation>
    </message>
</context>
<context>
    <name>two-machines-answer</name>
    <message>
        <source>Two machines answer as the minion %1.</source>
        <translation>Zwei Rechner antworten als der Minion %1.</translation>
    </message>
</context>
<context>
    <name>unchecked-broken</name>
    <message>
        <source>it does not render under the installed Salt</source>
        <translation>sie lässt sich unter dem installierten Salt nicht rendern</translation>
    </message>
</context>
<context>
    <name>unchecked-computed-name</name>
    <message>
        <source>it computes the name of a state or a function</source>
        <translation>sie berechnet den Namen eines States oder einer Funktion</translation>
    </message>
</context>
<context>
    <name>unchecked-python</name>
    <message>
        <source>it is in Python, and no host has run it</source>
        <translation>sie ist in Python geschrieben, und kein Host hat sie ausgeführt</translation>
    </message>
</context>
<context>
    <name>unchecked-remote</name>
    <message>
        <source>one of its templates comes from a URL</source>
        <translation>eine ihrer Vorlagen kommt von einer URL</translation>
    </message>
</context>
<context>
    <name>unchecked-renderer</name>
    <message>
        <source>Saltlift cannot read what its renderer takes</source>
        <translation>Saltlift kann die Sprache ihres Renderers nicht lesen</translation>
    </message>
</context>
<context>
    <name>unchecked-sandboxed</name>
    <message>
        <source>the sandbox refused it something</source>
        <translation>die Sandbox hat ihr etwas verweigert</translation>
    </message>
</context>
<context>
    <name>unchecked-too-large</name>
    <message>
        <source>it is larger than 1 MB</source>
        <translation>sie ist größer als 1 MB</translation>
    </message>
</context>
<context>
    <name>unchecked-unreadable</name>
    <message>
        <source>it cannot be read or parsed</source>
        <translation>sie lässt sich nicht lesen oder parsen</translation>
    </message>
</context>
<context>
    <name>ungrouped-host-failed</name>
    <message>
        <source>Another host that is in no group failed, and may be this one&apos;s twin.</source>
        <translation>Ein anderer Host ohne Gruppe schlug fehl und könnte der Zwilling dieses Hosts sein.</translation>
    </message>
</context>
<context>
    <name>uninstall-with-pip</name>
    <message>
        <source>Uninstall that copy with the pip that installed it.</source>
        <translation>Deinstallieren Sie diese Kopie mit dem pip, das sie installiert hat.</translation>
    </message>
</context>
<context>
    <name>unit-crashes</name>
    <message>
        <source>%1 exits soon after it starts.</source>
        <translation>%1 beendet sich kurz nach dem Start.</translation>
    </message>
</context>
<context>
    <name>unit-did-not-stay-up</name>
    <message>
        <source>%1 did not stay up.</source>
        <translation>%1 ist nicht stabil gelaufen.</translation>
    </message>
</context>
<context>
    <name>unit-disabled</name>
    <message>
        <source>%1 is disabled, so it does not start at boot.</source>
        <translation>%1 ist deaktiviert und startet deshalb beim Booten nicht.</translation>
    </message>
</context>
<context>
    <name>unit-exited</name>
    <message>
        <source>%1 has exited.</source>
        <translation>%1 hat sich beendet.</translation>
    </message>
</context>
<context>
    <name>unit-failed</name>
    <message>
        <source>%1 has failed.</source>
        <translation>%1 ist ausgefallen.</translation>
    </message>
</context>
<context>
    <name>unit-file-changed</name>
    <message>
        <source>The unit file of %1 has changed since systemd read it.</source>
        <translation>Die Unit-Datei von %1 wurde geändert, seit systemd sie gelesen hat.</translation>
    </message>
</context>
<context>
    <name>unit-file-needs</name>
    <message>
        <source>The daemon&apos;s unit needs %1, which is missing.</source>
        <translation>Die Unit des Dienstes braucht %1, und das fehlt.</translation>
    </message>
</context>
<context>
    <name>unit-left-as-it-is</name>
    <message>
        <source>Saltlift leaves the unit that way unless you choose otherwise.</source>
        <translation>Saltlift belässt es dabei, sofern Sie nichts anderes wählen.</translation>
    </message>
</context>
<context>
    <name>unit-log-ends</name>
    <message>
        <source>The unit&apos;s log ends: %1</source>
        <translation>Das Protokoll der Unit endet mit: %1</translation>
    </message>
</context>
<context>
    <name>unit-masked</name>
    <message>
        <source>Somebody has masked %1.</source>
        <translation>Jemand hat %1 maskiert.</translation>
    </message>
</context>
<context>
    <name>unit-not-running</name>
    <message>
        <source>%1 is not running (%2).</source>
        <translation>%1 läuft nicht (%2).</translation>
    </message>
</context>
<context>
    <name>unit-runs-old-code</name>
    <message>
        <source>%1 still runs the old code.</source>
        <translation>%1 führt noch den alten Code aus.</translation>
    </message>
</context>
<context>
    <name>unit-stale</name>
    <message>
        <source>%1 still runs the code from before the last install.</source>
        <translation>%1 führt noch den Code von vor der letzten Installation aus.</translation>
    </message>
</context>
<context>
    <name>unit-start-limit</name>
    <message>
        <source>%1 is down: systemd&apos;s start limit was hit.</source>
        <translation>%1 läuft nicht: Das Startlimit von systemd wurde erreicht.</translation>
    </message>
</context>
<context>
    <name>unit-stopped</name>
    <message>
        <source>%1 is stopped.</source>
        <translation>%1 ist gestoppt.</translation>
    </message>
</context>
<context>
    <name>unit-stopped-by-install</name>
    <message>
        <source>An install stopped %1, and never started it again.</source>
        <translation>Eine Installation hat %1 gestoppt und nicht wieder gestartet.</translation>
    </message>
</context>
<context>
    <name>unknown-time</name>
    <message>
        <source>a time that the log no longer has</source>
        <translation>einer Zeit, die das Protokoll nicht mehr enthält</translation>
    </message>
</context>
<context>
    <name>unknown-until-master-rolled-back</name>
    <message>
        <source>The host counts as unknown until its master is rolled back too.</source>
        <translation>Der Host gilt als unbekannt, bis auch sein Master zurückgerollt ist.</translation>
    </message>
</context>
<context>
    <name>unmask-pillar</name>
    <message>
        <source>From 3008 on, pillar is masked outside templates. Read the value in a Jinja template or from __pillar__, or pass unmask=True once every host has 3008.</source>
        <translation>Ab 3008 ist der Pillar außerhalb von Vorlagen maskiert. Lesen Sie den Wert in einer Jinja-Vorlage oder aus __pillar__, oder übergeben Sie unmask=True, sobald jeder Host 3008 hat.</translation>
    </message>
</context>
<context>
    <name>unreachable-through-master</name>
    <message>
        <source>The host cannot be reached through its master %1.</source>
        <translation>Der Host ist über seinen Master %1 nicht erreichbar.</translation>
    </message>
</context>
<context>
    <name>unsafe-kill-mode</name>
    <message>
        <source>An upgrade that Salt itself starts would be killed when %1 restarts.</source>
        <translation>Ein von Salt selbst gestartetes Upgrade würde beim Neustart von %1 abgebrochen.</translation>
    </message>
</context>
<context>
    <name>unused-module-broken</name>
    <message>
        <source>The custom module %1, which no state uses, fails at %2 under %3</source>
        <translation>Das eigene Modul %1, das kein State nutzt, scheitert unter %3 an %2</translation>
    </message>
</context>
<context>
    <name>upgrade-as-installed</name>
    <message>
        <source>Upgrade Salt the way it was installed, or move the host to Salt&apos;s packages.</source>
        <translation>Aktualisieren Sie Salt so, wie es installiert wurde, oder stellen Sie den Host auf die Pakete von Salt um.</translation>
    </message>
</context>
<context>
    <name>upgrade-by-own-means</name>
    <message>
        <source>Upgrade it by its own means, after its master.</source>
        <translation>Aktualisieren Sie ihn mit seinen eigenen Mitteln, nach seinem Master.</translation>
    </message>
</context>
<context>
    <name>upgrade-master-first</name>
    <message>
        <source>Upgrade the master first.</source>
        <translation>Aktualisieren Sie zuerst den Master.</translation>
    </message>
</context>
<context>
    <name>upgrade-master-within-major</name>
    <message>
        <source>Upgrade the master within its major version first.</source>
        <translation>Aktualisieren Sie zuerst den Master innerhalb seiner Hauptversion.</translation>
    </message>
</context>
<context>
    <name>upgrade-never-downgrades</name>
    <message>
        <source>An upgrade never downgrades; use a roll back or a repair.</source>
        <translation>Ein Upgrade stuft nie herab; verwenden Sie ein Rollback oder eine Reparatur.</translation>
    </message>
</context>
<context>
    <name>upgrade-over-ssh</name>
    <message>
        <source>Upgrade this minion; Saltlift does that over SSH.</source>
        <translation>Aktualisieren Sie diesen Minion; Saltlift tut das über SSH.</translation>
    </message>
</context>
<context>
    <name>use-ssh-or-override</name>
    <message>
        <source>Give the host the route ssh, or override this with a reason (--override).</source>
        <translation>Geben Sie dem Host den Weg ssh, oder setzen Sie sich mit einer Begründung darüber hinweg (--override).</translation>
    </message>
</context>
<context>
    <name>use-ssh-with-sudo</name>
    <message>
        <source>Give this host the route ssh, with a user who has sudo.</source>
        <translation>Geben Sie diesem Host den Weg ssh, mit einem Benutzer, der sudo darf.</translation>
    </message>
</context>
<context>
    <name>use-system-tools</name>
    <message>
        <source>Upgrade Salt there with the system&apos;s own tools.</source>
        <translation>Aktualisieren Sie Salt dort mit den Werkzeugen des Systems.</translation>
    </message>
</context>
<context>
    <name>version-available</name>
    <message>
        <source>%1 is available.</source>
        <translation>%1 ist verfügbar.</translation>
    </message>
</context>
<context>
    <name>version-not-available</name>
    <message>
        <source>Salt %1 is not available; the host has %2.</source>
        <translation>Salt %1 ist nicht verfügbar; der Host hat %2.</translation>
    </message>
</context>
<context>
    <name>waiting-for-minion-settings</name>
    <message>
        <source>Waiting until the minion&apos;s settings let it take a job</source>
        <translation>Warten, bis die Einstellungen des Minions ihn einen Job annehmen lassen</translation>
    </message>
</context>
<context>
    <name>warning</name>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
</context>
<context>
    <name>watching-agent</name>
    <message>
        <source>Checking that the agent stays up for %1</source>
        <translation>Prüft, ob der Agent %1 lang stabil läuft</translation>
    </message>
</context>
<context>
    <name>wave-canaries</name>
    <message>
        <source>%1 (canaries)</source>
        <translation>%1 (Canarys)</translation>
    </message>
</context>
<context>
    <name>wave-check-of-canaries</name>
    <message>
        <source>Check of canaries</source>
        <translation>Prüfung der Canarys</translation>
    </message>
</context>
<context>
    <name>wave-check-of-host</name>
    <message>
        <source>Check of %1</source>
        <translation>Prüfung von %1</translation>
    </message>
</context>
<context>
    <name>wave-check-of-minions</name>
    <message>
        <source>Check of minions</source>
        <translation>Prüfung von Minions</translation>
    </message>
</context>
<context>
    <name>wave-master</name>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
</context>
<context>
    <name>wave-named</name>
    <message>
        <source>Wave %1: %2</source>
        <translation>Welle %1: %2</translation>
    </message>
</context>
<context>
    <name>wave-number</name>
    <message>
        <source>Wave %1</source>
        <translation>Welle %1</translation>
    </message>
</context>
<context>
    <name>wave-syndic</name>
    <message>
        <source>Syndic</source>
        <translation>Syndic</translation>
    </message>
</context>
<context>
    <name>will-reboot</name>
    <message>
        <source>The host asks for a reboot, and will be rebooted.</source>
        <translation>Der Host verlangt einen Neustart und wird neu gestartet.</translation>
    </message>
</context>
<context>
    <name>with-choice-needed</name>
    <message>
        <source>%1 The repair needs an explicit choice (--choose %2).</source>
        <translation>%1 Das erfordert eine ausdrückliche Entscheidung (--choose %2).</translation>
    </message>
</context>
<context>
    <name>with-detail</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>with-files</name>
    <message>
        <source>%1: in %2</source>
        <translation>%1: in %2</translation>
    </message>
</context>
<context>
    <name>with-fix</name>
    <message>
        <source>%1 with the fix</source>
        <translation>%1 (mit der Korrektur)</translation>
    </message>
</context>
<context>
    <name>with-line</name>
    <message>
        <source>%1, at line %2</source>
        <translation>%1, in Zeile %2</translation>
    </message>
</context>
<context>
    <name>with-no-further-starts</name>
    <message>
        <source>%1 No further host starts. Running jobs finish on their hosts; resume the run once it can be recorded.</source>
        <translation>%1 Kein weiterer Host startet. Begonnene Jobs laufen auf ihren Hosts zu Ende; nehmen Sie den Lauf wieder auf, sobald er sich aufzeichnen lässt.</translation>
    </message>
</context>
<context>
    <name>with-note</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>with-old-key-removal</name>
    <message>
        <source>%1 If you expected this, remove the old key (line %2) with: ssh-keygen -f %3 -R %4</source>
        <translation>%1 Falls Sie das erwartet haben, entfernen Sie den alten Schlüssel (Zeile %2) mit: ssh-keygen -f %3 -R %4</translation>
    </message>
</context>
<context>
    <name>with-runner</name>
    <message>
        <source>%1 (run by %2)</source>
        <translation>%1 (ausgeführt durch %2)</translation>
    </message>
</context>
<context>
    <name>with-ssh-failure</name>
    <message>
        <source>%1 SSH does not work either.</source>
        <translation>%1 SSH funktioniert auch nicht.</translation>
    </message>
</context>
<context>
    <name>with-stand-in</name>
    <message>
        <source>%1, like %2</source>
        <translation>%1, wie %2</translation>
    </message>
</context>
<context>
    <name>with-users</name>
    <message>
        <source>%1: used by %2</source>
        <translation>%1: genutzt von %2</translation>
    </message>
</context>
<context>
    <name>with-version</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
</context>
<context>
    <name>work-description</name>
    <message>
        <source>It %1.</source>
        <translation>Er %1.</translation>
    </message>
</context>
<context>
    <name>work-running</name>
    <message>
        <source>has run for %1</source>
        <translation>läuft seit %1</translation>
    </message>
</context>
<context>
    <name>work-suspended</name>
    <message>
        <source>has run for %1, and is suspended</source>
        <translation>läuft seit %1 und ist angehalten</translation>
    </message>
</context>
<context>
    <name>work-waits</name>
    <message>
        <source>has run for %1, and waits for %2</source>
        <translation>läuft seit %1 und wartet auf %2</translation>
    </message>
</context>
<context>
    <name>work-waits-for-suspended</name>
    <message>
        <source>has run for %1, and waits for %2, which is suspended</source>
        <translation>läuft seit %1 und wartet auf %2, das angehalten ist</translation>
    </message>
</context>
<context>
    <name>write-fix</name>
    <message>
        <source>No extension is known to provide it. &quot;Write the fix&quot; (rehearse --write-fix FOLDER) gathers it from the installed Salt, for _%1/ in the file server.</source>
        <translation>Es ist keine Erweiterung bekannt, die es enthält. „Korrektur schreiben“ (rehearse --write-fix FOLDER) holt es aus dem installierten Salt, für _%1/ im Dateiserver.</translation>
    </message>
</context>
<context>
    <name>wrong-owner</name>
    <message>
        <source>%1 runs as %2, but %3 owns its keys or its code.</source>
        <translation>%1 läuft als %2, aber seine Schlüssel oder sein Code gehören %3.</translation>
    </message>
</context>
</TS>
