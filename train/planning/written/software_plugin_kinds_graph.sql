CREATE TABLE application (id INTEGER PRIMARY KEY, name TEXT, size INTEGER);
CREATE TABLE plugin (id INTEGER PRIMARY KEY, name TEXT, description TEXT);
CREATE TABLE developer (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE auditor (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE translator (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE team (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE application_developer (application REFERENCES application, developer REFERENCES developer);
CREATE TABLE application_auditor (application REFERENCES application, auditor REFERENCES auditor);
CREATE TABLE application_plugin (application REFERENCES application, plugin REFERENCES plugin);
CREATE TABLE plugin_translator (plugin REFERENCES plugin, translator REFERENCES translator);
CREATE TABLE team_member (team REFERENCES team, member REFERENCES developer);
CREATE TABLE application_date (application REFERENCES application, date DATE);
INSERT INTO application VALUES (1,'Inkpad',45),(2,'Ledgerly',120),(3,'Snapcut',800),(4,'Tinymail',9);
INSERT INTO plugin VALUES (1,'Speller','checks spelling'),(2,'Dusk','dark theme'),(3,'Taxer','tax export'),(4,'Subs','caption export');
INSERT INTO developer VALUES (1,'Ari Katz'),(2,'Lena Wolf'),(3,'Yuki Ono'),(4,'Sam Bose');
INSERT INTO auditor VALUES (1,'Lena Wolf'),(2,'Ari Katz'),(3,'Redcell'),(4,'Sam Bose');
INSERT INTO translator VALUES (1,'Yuki Ono'),(2,'Lena Wolf'),(3,'Pau Gil'),(4,'Ari Katz');
INSERT INTO team VALUES (1,'Redcell'),(2,'Bitworks'),(3,'Nullset'),(4,'Foss Lab');
INSERT INTO application_developer VALUES (1,1),(2,1),(3,2),(4,3);
INSERT INTO application_auditor VALUES (1,1),(2,3),(3,2),(4,4);
INSERT INTO application_plugin VALUES (1,1),(1,2),(2,3),(3,4);
INSERT INTO plugin_translator VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO team_member VALUES (2,1),(2,4),(1,2),(3,3);
INSERT INTO application_date VALUES (1,'2008-01-15'),(2,'2013-04-01'),(3,'2020-10-01'),(4,'2023-02-01');
--? Lena Wolf's apps => SELECT application.name WHERE developer.name = {Lena Wolf}
--? software by Ari Katz => SELECT application.name WHERE developer.name = {Ari Katz}
--? Ari Katz programs from the 2010s => SELECT application.name WHERE developer.name = {Ari Katz} AND application_date.date = {2010s}
--? What did Yuki Ono write? => SELECT application.name WHERE developer.name = {Yuki Ono}
--? what did Yuki Ono translate => SELECT plugin.name WHERE translator.name = {Yuki Ono}
--? apps Ari Katz audited => SELECT application.name WHERE auditor.name = {Ari Katz}
--? Who coded Snapcut? => SELECT developer.name WHERE application.name = {Snapcut}
--? who localised Dusk => SELECT translator.name WHERE plugin.name = {Dusk}
--? Which Ari Katz apps did Lena Wolf audit? => SELECT application.name WHERE developer.name = {Ari Katz} AND auditor.name = {Lena Wolf}
--? Lena Wolf tools audited by Ari Katz => SELECT application.name WHERE developer.name = {Lena Wolf} AND auditor.name = {Ari Katz}
--? Which add-ons of Inkpad did Yuki Ono translate? => SELECT plugin.name WHERE application.name = {Inkpad} AND translator.name = {Yuki Ono}
--? Which Bitworks member wrote Ledgerly? => SELECT developer.name WHERE team.name = {Bitworks} AND application.name = {Ledgerly}
--? extensions Pau Gil translated for Ari Katz's apps => SELECT plugin.name WHERE translator.name = {Pau Gil} AND developer.name = {Ari Katz}
--? team of the author of Tinymail => SELECT team.name WHERE application.name = {Tinymail}
--? What have Nullset members shipped? => SELECT application.name WHERE team.name = {Nullset}
--? Who audited the app Taxer plugs into? => SELECT auditor.name WHERE plugin.name = {Taxer}
--? translators of plugins for apps by Bitworks members => SELECT translator.name WHERE team.name = {Bitworks}
--? Who is in Redcell? => SELECT developer.name WHERE team.name = {Redcell}
--? Sam Bose's team => SELECT team.name WHERE developer.name = {Sam Bose}
--? How many programs has Lena Wolf made? => SELECT COUNT application WHERE developer.name = {Lena Wolf}
--? how many did Sam Bose audit => SELECT COUNT application WHERE auditor.name = {Sam Bose}
--? Inkpad add-on count => SELECT COUNT plugin WHERE application.name = {Inkpad}
--? number of Ari Katz apps Redcell audited => SELECT COUNT application WHERE developer.name = {Ari Katz} AND auditor.name = {Redcell}
--? How many megabytes is Snapcut? => SELECT application.size WHERE application.name = {Snapcut}
--? Ari Katz apps under 100 MB => SELECT application.name WHERE developer.name = {Ari Katz} AND application.size < {100}
--? total MB of Yuki Ono's software => SELECT SUM application.size WHERE developer.name = {Yuki Ono}
--? smallest app Redcell audited => SELECT application.name WHERE auditor.name = {Redcell} ORDER application.size ASC TOP 1
--? Ari Katz's newest program => SELECT application.name WHERE developer.name = {Ari Katz} ORDER application_date.date DESC TOP 1
--? who wrote the oldest app => SELECT developer.name ORDER application_date.date ASC TOP 1
--? Lena Wolf's software in release order => SELECT application.name WHERE developer.name = {Lena Wolf} ORDER application_date.date ASC
--? When did Ledgerly ship? => SELECT application_date.date WHERE application.name = {Ledgerly}
--? yearly number of Ari Katz releases => SELECT YEAR application_date.date , COUNT application WHERE developer.name = {Ari Katz}
--? apps per Bitworks member => SELECT developer.name , COUNT application WHERE team.name = {Bitworks}
--? Inkpad plugins per translator => SELECT translator.name , COUNT plugin WHERE application.name = {Inkpad}
--? Ari Katz app with the most extensions => SELECT application.name WHERE developer.name = {Ari Katz} ORDER COUNT plugin DESC TOP 1
--? coders with more than 1 app => SELECT developer.name HAVING COUNT application > {1}
--? Bitworks members who never wrote an app => SELECT developer.name WHERE team.name = {Bitworks} AND NONE [ application ]
--? Ari Katz's apps Redcell hasn't audited => SELECT application.name WHERE developer.name = {Ari Katz} AND NONE [ auditor.name = {Redcell} ]
--? Yuki Ono programs with no plugins => SELECT application.name WHERE developer.name = {Yuki Ono} AND NONE [ plugin ]
--? Is Inkpad by Lena Wolf? => WHETHER SELECT application.name WHERE application.name = {Inkpad} AND developer.name = {Lena Wolf}
--? Did Lena Wolf audit Inkpad? => WHETHER SELECT application.name WHERE auditor.name = {Lena Wolf} AND application.name = {Inkpad}
--? does Dusk work with Snapcut => WHETHER SELECT plugin.name WHERE plugin.name = {Dusk} AND application.name = {Snapcut}
--? What does Subs do? => SELECT plugin.description WHERE plugin.name = {Subs}
--? apps with an export plugin => SELECT application.name WHERE plugin.description HAS {export}
--? programs bigger than Ledgerly => SELECT application.name WHERE application.size > [ SELECT application.size WHERE application.name = {Ledgerly} ]
--? Whose code has Sam Bose audited? => SELECT developer.name WHERE auditor.name = {Sam Bose}
--? average megabytes of apps since 2020 => SELECT AVG application.size WHERE application_date.date >= {2020}
--? Speller is for which app => SELECT application.name WHERE plugin.name = {Speller}
--? empty teams => SELECT team.name WHERE NONE [ developer ]
--? Lena Wolf's apps and their auditors => SELECT application.name , auditor.name WHERE developer.name = {Lena Wolf}
--? who made both Inkpad and Ledgerly => SELECT developer.name WHERE application.name = {Inkpad} ALSO application.name = {Ledgerly}
--? 3 heaviest apps => SELECT application.name ORDER application.size DESC TOP {3}
--? released in 2023 => SELECT application.name WHERE application_date.date = {2023}
--? untranslated Ledgerly add-ons => SELECT plugin.name WHERE NONE [ translator ] AND application.name = {Ledgerly}
--? who vetted Tinymail => SELECT auditor.name WHERE application.name = {Tinymail}
--? Sam Bose or Yuki Ono apps => SELECT application.name WHERE developer.name = {Sam Bose} OR developer.name = {Yuki Ono}
--? Inkpad's licence => SELECT ? WHERE application.name = {Inkpad}
--? How many downloads has Snapcut had? => SELECT ? WHERE application.name = {Snapcut}
--? Ari Katz apps for Linux => SELECT application.name WHERE developer.name = {Ari Katz} AND ? = {Linux}
--? uninstall Dusk => ?
