CREATE TABLE tunnel (id INTEGER PRIMARY KEY, name TEXT, length INTEGER);
CREATE TABLE shaft (id INTEGER PRIMARY KEY, name TEXT, depth INTEGER);
CREATE TABLE contractor (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE financier (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE tunnel_builder (tunnel REFERENCES tunnel, builder REFERENCES contractor);
CREATE TABLE tunnel_financier (tunnel REFERENCES tunnel, financier REFERENCES financier);
CREATE TABLE tunnel_shaft (tunnel REFERENCES tunnel, shaft REFERENCES shaft);
CREATE TABLE shaft_inspector (shaft REFERENCES shaft, inspector REFERENCES person);
CREATE TABLE contractor_partner (contractor REFERENCES contractor, partner REFERENCES person);
CREATE TABLE tunnel_date (tunnel REFERENCES tunnel, date DATE);
INSERT INTO tunnel VALUES (1,'Grauberg',8200),(2,'Estuary',2400),(3,'Col Blanc',11600),(4,'Kingsway',900);
INSERT INTO shaft VALUES (1,'North Vent',210),(2,'Chimney',340),(3,'Pump Well',45),(4,'Eyrie',600);
INSERT INTO contractor VALUES (1,'Borex'),(2,'Holm'),(3,'Granit'),(4,'Subterra');
INSERT INTO financier VALUES (1,'Holm'),(2,'Borex'),(3,'Eva Rask'),(4,'Alpbank');
INSERT INTO person VALUES (1,'Eva Rask'),(2,'Urs Frei'),(3,'Dan Toll'),(4,'Mei Lin');
INSERT INTO tunnel_builder VALUES (1,1),(2,2),(3,1),(4,3);
INSERT INTO tunnel_financier VALUES (1,1),(2,2),(3,4),(4,3);
INSERT INTO tunnel_shaft VALUES (1,1),(1,2),(2,3),(3,4);
INSERT INTO shaft_inspector VALUES (1,1),(2,2),(3,1),(4,3);
INSERT INTO contractor_partner VALUES (1,1),(1,4),(2,2),(3,3);
INSERT INTO tunnel_date VALUES (1,'1981-06-01'),(2,'1967-10-01'),(3,'2002-12-01'),(4,'1989-03-01');
--? Holm's tunnels => SELECT tunnel.name WHERE contractor.name = {Holm}
--? underpasses by Granit => SELECT tunnel.name WHERE contractor.name = {Granit}
--? Borex bores of the 1980s => SELECT tunnel.name WHERE contractor.name = {Borex} AND tunnel_date.date = {1980s}
--? What has Borex dug? => SELECT tunnel.name WHERE contractor.name = {Borex}
--? what has Borex financed => SELECT tunnel.name WHERE financier.name = {Borex}
--? shafts Eva Rask inspected => SELECT shaft.name WHERE shaft_inspector AND person.name = {Eva Rask}
--? Who drilled Estuary? => SELECT contractor.name WHERE tunnel.name = {Estuary}
--? who paid for Kingsway => SELECT financier.name WHERE tunnel.name = {Kingsway}
--? Which Borex tunnels did Holm finance? => SELECT tunnel.name WHERE contractor.name = {Borex} AND financier.name = {Holm}
--? Holm projects funded by Borex => SELECT tunnel.name WHERE contractor.name = {Holm} AND financier.name = {Borex}
--? Which Grauberg shafts did Urs Frei inspect? => SELECT shaft.name WHERE tunnel.name = {Grauberg} AND shaft_inspector AND person.name = {Urs Frei}
--? Which partner of Borex inspected Pump Well? => SELECT person.name WHERE contractor_partner AND contractor.name = {Borex} AND shaft_inspector AND shaft.name = {Pump Well}
--? what Eva Rask funded and Granit built => SELECT tunnel.name WHERE financier.name = {Eva Rask} AND contractor.name = {Granit}
--? Who are the partners of the firm that built Col Blanc? => SELECT person.name WHERE contractor_partner AND tunnel.name = {Col Blanc}
--? What did Mei Lin's firm dig? => SELECT tunnel.name WHERE contractor_partner AND person.name = {Mei Lin}
--? Who funded the tunnel under Eyrie? => SELECT financier.name WHERE shaft.name = {Eyrie}
--? backers of tunnels by Dan Toll's firm => SELECT financier.name WHERE contractor_partner AND person.name = {Dan Toll}
--? partners in Holm => SELECT person.name WHERE contractor_partner AND contractor.name = {Holm}
--? who inspected Chimney => SELECT person.name WHERE shaft_inspector AND shaft.name = {Chimney}
--? How many tunnels by Holm? => SELECT COUNT tunnel WHERE contractor.name = {Holm}
--? how many did Holm finance => SELECT COUNT tunnel WHERE financier.name = {Holm}
--? Grauberg has how many shafts => SELECT COUNT shaft WHERE tunnel.name = {Grauberg}
--? number of Borex bores Alpbank funded => SELECT COUNT tunnel WHERE contractor.name = {Borex} AND financier.name = {Alpbank}
--? How many metres is Col Blanc? => SELECT tunnel.length WHERE tunnel.name = {Col Blanc}
--? how far down does Eyrie go => SELECT shaft.depth WHERE shaft.name = {Eyrie}
--? total metres Borex has dug => SELECT SUM tunnel.length WHERE contractor.name = {Borex}
--? Granit tunnels under 1000 metres => SELECT tunnel.name WHERE contractor.name = {Granit} AND tunnel.length < {1000}
--? deepest Borex shaft => SELECT shaft.name WHERE contractor.name = {Borex} ORDER shaft.depth DESC TOP 1
--? newest by Borex => SELECT tunnel.name WHERE contractor.name = {Borex} ORDER tunnel_date.date DESC TOP 1
--? earliest tunnel Alpbank backed => SELECT tunnel.name WHERE financier.name = {Alpbank} ORDER tunnel_date.date ASC TOP 1
--? Holm's projects oldest first => SELECT tunnel.name WHERE contractor.name = {Holm} ORDER tunnel_date.date ASC
--? Estuary opening date => SELECT tunnel_date.date WHERE tunnel.name = {Estuary}
--? metres per year for Borex => SELECT YEAR tunnel_date.date , SUM tunnel.length WHERE contractor.name = {Borex}
--? Borex tunnels per financier => SELECT financier.name , COUNT tunnel WHERE contractor.name = {Borex}
--? Grauberg shafts per inspector => SELECT person.name , COUNT shaft WHERE shaft_inspector AND tunnel.name = {Grauberg}
--? who built most since 1980 => SELECT contractor.name WHERE tunnel_date.date >= {1980} ORDER COUNT tunnel DESC TOP 1
--? builders with over 10000 metres in total => SELECT contractor.name HAVING SUM tunnel.length > {10000}
--? Borex's tunnels Holm did not fund => SELECT tunnel.name WHERE contractor.name = {Borex} AND NONE [ financier.name = {Holm} ]
--? Borex partners who never inspected a shaft => SELECT person.name WHERE contractor_partner AND contractor.name = {Borex} AND NONE [ shaft_inspector ]
--? Granit tunnels without shafts => SELECT tunnel.name WHERE contractor.name = {Granit} AND NONE [ shaft ]
--? Is Grauberg a Holm tunnel? => WHETHER SELECT tunnel.name WHERE tunnel.name = {Grauberg} AND contractor.name = {Holm}
--? Did Holm pay for Grauberg? => WHETHER SELECT tunnel.name WHERE financier.name = {Holm} AND tunnel.name = {Grauberg}
--? is every Borex tunnel over 5000 m => WHETHER SELECT tunnel.name WHERE contractor.name = {Borex} EVERY tunnel.length > {5000}
--? Which tunnel does North Vent serve? => SELECT tunnel.name WHERE shaft.name = {North Vent}
--? Urs Frei's firm => SELECT contractor.name WHERE contractor_partner AND person.name = {Urs Frei}
--? longer than Estuary => SELECT tunnel.name WHERE tunnel.length > [ SELECT tunnel.length WHERE tunnel.name = {Estuary} ]
--? Whose work has Alpbank funded? => SELECT contractor.name WHERE financier.name = {Alpbank}
--? firms that have built nothing => SELECT contractor.name WHERE NONE [ tunnel ]
--? who dug the oldest => SELECT contractor.name ORDER tunnel_date.date ASC TOP 1
--? mean depth of Grauberg's shafts => SELECT AVG shaft.depth WHERE tunnel.name = {Grauberg}
--? shafts between 100 and 400 metres => SELECT shaft.name WHERE shaft.depth BETWEEN {100} {400}
--? Holm shafts => SELECT shaft.name WHERE contractor.name = {Holm}
--? the 2 longest tunnels and their builders => SELECT tunnel.name , contractor.name ORDER tunnel.length DESC TOP {2}
--? what opened in 1989 => SELECT tunnel.name WHERE tunnel_date.date = {1989}
--? everything on Kingsway => SELECT ALL tunnel WHERE tunnel.name = {Kingsway}
--? Who bankrolls Granit's projects? => SELECT financier.name WHERE contractor.name = {Granit}
--? toll for Col Blanc => SELECT ? WHERE tunnel.name = {Col Blanc}
--? How many lanes has Estuary? => SELECT ? WHERE tunnel.name = {Estuary}
--? Where is Borex based? => SELECT ? WHERE contractor.name = {Borex}
--? is there traffic right now => ?
