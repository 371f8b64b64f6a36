CREATE TABLE canal (id INTEGER PRIMARY KEY, name TEXT, length REAL);
CREATE TABLE lock (id INTEGER PRIMARY KEY, name TEXT, depth REAL);
CREATE TABLE engineer (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE surveyor (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE company (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE repairer (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE canal_engineer (canal INTEGER REFERENCES canal, engineer INTEGER REFERENCES engineer);
CREATE TABLE canal_surveyor (canal INTEGER REFERENCES canal, surveyor INTEGER REFERENCES surveyor);
CREATE TABLE canal_funder (canal INTEGER REFERENCES canal, funder INTEGER REFERENCES company);
CREATE TABLE company_director (company INTEGER REFERENCES company, director INTEGER REFERENCES person);
CREATE TABLE lock_canal (lock INTEGER REFERENCES lock, canal INTEGER REFERENCES canal);
CREATE TABLE lock_repairer (lock INTEGER REFERENCES lock, repairer INTEGER REFERENCES repairer);
CREATE TABLE canal_date (canal INTEGER REFERENCES canal, date DATE);
INSERT INTO canal VALUES (1,'Grand Vale',92),(2,'Salt Cut',14),(3,'Wendle',37),(4,'High Moor',55);
INSERT INTO lock VALUES (1,'Tanners',9),(2,'Deep Hollow',18),(3,'Mill End',6),(4,'Foxes',11);
INSERT INTO engineer VALUES (1,'John Brack'),(2,'Eli Stone'),(3,'Anne Frey'),(4,'Will Oram');
INSERT INTO surveyor VALUES (1,'Eli Stone'),(2,'John Brack'),(3,'Anne Frey'),(4,'Ned Pike');
INSERT INTO company VALUES (1,'Coal Union'),(2,'Barlow Bank'),(3,'Ironside'),(4,'Pottery Trust');
INSERT INTO person VALUES (1,'John Brack'),(2,'Ned Pike'),(3,'Anne Frey'),(4,'Ruth Gale');
INSERT INTO repairer VALUES (1,'Ironside'),(2,'Will Oram'),(3,'Eli Stone'),(4,'Ned Pike');
INSERT INTO canal_engineer VALUES (1,1),(2,1),(3,2),(4,3);
INSERT INTO canal_surveyor VALUES (1,1),(2,4),(3,2),(4,3);
INSERT INTO canal_funder VALUES (1,1),(2,2),(3,3),(4,1);
INSERT INTO company_director VALUES (1,1),(1,4),(2,2),(3,3);
INSERT INTO lock_canal VALUES (1,1),(2,1),(3,3),(4,4);
INSERT INTO lock_repairer VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO canal_date VALUES (1,'1794-05-01'),(2,'1801-08-15'),(3,'1812-03-20'),(4,'1826-06-30');
--? waterways by Eli Stone => SELECT canal.name WHERE engineer.name = {Eli Stone}
--? What did John Brack dig? => SELECT canal.name WHERE engineer.name = {John Brack}
--? I'd like Anne Frey's canals => SELECT canal.name WHERE engineer.name = {Anne Frey}
--? John Brack canals opened after 1800 => SELECT canal.name WHERE engineer.name = {John Brack} AND canal_date.date > {1800}
--? What did John Brack survey? => SELECT canal.name WHERE surveyor.name = {John Brack}
--? what did Ironside bankroll => SELECT canal.name WHERE company.name = {Ironside}
--? what has Ironside fixed => SELECT lock.name WHERE repairer.name = {Ironside}
--? Eli Stone's locks => SELECT lock.name WHERE engineer.name = {Eli Stone}
--? Who built Wendle? => SELECT engineer.name WHERE canal.name = {Wendle}
--? Who put up the money for Salt Cut? => SELECT company.name WHERE canal.name = {Salt Cut}
--? Which John Brack waterways did Eli Stone survey? => SELECT canal.name WHERE engineer.name = {John Brack} AND surveyor.name = {Eli Stone}
--? Grand Vale locks repaired by Will Oram => SELECT lock.name WHERE canal.name = {Grand Vale} AND repairer.name = {Will Oram}
--? Which Anne Frey canals did Coal Union finance? => SELECT canal.name WHERE engineer.name = {Anne Frey} AND company.name = {Coal Union}
--? canals Ned Pike surveyed and Barlow Bank funded => SELECT canal.name WHERE surveyor.name = {Ned Pike} AND company.name = {Barlow Bank}
--? Ironside mended which of John Brack's locks? => SELECT lock.name WHERE repairer.name = {Ironside} AND engineer.name = {John Brack}
--? Who are the directors of the company that funded High Moor? => SELECT person.name WHERE canal.name = {High Moor}
--? What did Ruth Gale's company finance? => SELECT canal.name WHERE person.name = {Ruth Gale}
--? Who surveyed the canal Foxes is on? => SELECT surveyor.name WHERE lock.name = {Foxes}
--? engineers backed by Ned Pike's company => SELECT engineer.name WHERE person.name = {Ned Pike}
--? who sits on the board of Coal Union => SELECT person.name WHERE company.name = {Coal Union}
--? Who has repaired locks on Wendle? => SELECT repairer.name WHERE canal.name = {Wendle}
--? How many waterways did Eli Stone build? => SELECT COUNT canal WHERE engineer.name = {Eli Stone}
--? number of canals surveyed by Anne Frey => SELECT COUNT canal WHERE surveyor.name = {Anne Frey}
--? How many locks on Grand Vale? => SELECT COUNT lock WHERE canal.name = {Grand Vale}
--? John Brack lock count => SELECT COUNT lock WHERE engineer.name = {John Brack}
--? how many navigations opened in the 1790s => SELECT COUNT canal WHERE canal_date.date = {1790s}
--? How many miles is Wendle? => SELECT canal.length WHERE canal.name = {Wendle}
--? How many miles did John Brack build in all? => SELECT SUM canal.length WHERE engineer.name = {John Brack}
--? how many feet does Tanners drop => SELECT lock.depth WHERE lock.name = {Tanners}
--? canals between 20 and 60 miles => SELECT canal.name WHERE canal.length BETWEEN {20} {60}
--? deepest lock on an Anne Frey canal => SELECT lock.name WHERE engineer.name = {Anne Frey} ORDER lock.depth DESC TOP 1
--? What was John Brack's first canal? => SELECT canal.name WHERE engineer.name = {John Brack} ORDER canal_date.date ASC TOP 1
--? latest waterway Coal Union funded => SELECT canal.name WHERE company.name = {Coal Union} ORDER canal_date.date DESC TOP 1
--? all canals in order of opening => SELECT canal.name ORDER canal_date.date ASC
--? When was Salt Cut finished? => SELECT canal_date.date WHERE canal.name = {Salt Cut}
--? yearly count of canals funded by Coal Union => SELECT YEAR canal_date.date , COUNT canal WHERE company.name = {Coal Union}
--? miles per engineer before 1820 => SELECT engineer.name , SUM canal.length WHERE canal_date.date < {1820}
--? locks on each of John Brack's canals, counted => SELECT canal.name , COUNT lock WHERE engineer.name = {John Brack}
--? Who built the longest one? => SELECT engineer.name ORDER canal.length DESC TOP 1
--? Who surveyed the most? => SELECT surveyor.name ORDER COUNT canal DESC TOP 1
--? canals with more than 1 lock => SELECT canal.name HAVING COUNT lock > {1}
--? John Brack canals not surveyed by Ned Pike => SELECT canal.name WHERE engineer.name = {John Brack} AND NONE [ surveyor.name = {Ned Pike} ]
--? Which Grand Vale locks has Ironside never repaired? => SELECT lock.name WHERE canal.name = {Grand Vale} AND NONE [ repairer.name = {Ironside} ]
--? John Brack's waterways without locks => SELECT canal.name WHERE engineer.name = {John Brack} AND NONE [ lock ]
--? companies that funded nothing => SELECT company.name WHERE NONE [ canal ]
--? Was Wendle built by John Brack? => WHETHER SELECT canal.name WHERE canal.name = {Wendle} AND engineer.name = {John Brack}
--? Did Eli Stone survey Grand Vale? => WHETHER SELECT canal.name WHERE surveyor.name = {Eli Stone} AND canal.name = {Grand Vale}
--? is Mill End on High Moor => WHETHER SELECT lock.name WHERE lock.name = {Mill End} AND canal.name = {High Moor}
--? Deep Hollow is on which waterway? => SELECT canal.name WHERE lock.name = {Deep Hollow}
--? Who did the surveying for Eli Stone? => SELECT surveyor.name WHERE engineer.name = {Eli Stone}
--? who funded both Grand Vale and High Moor => SELECT company.name WHERE canal.name = {Grand Vale} ALSO canal.name = {High Moor}
--? anything shorter than Wendle => SELECT canal.name WHERE canal.length < [ SELECT canal.length WHERE canal.name = {Wendle} ]
--? Anne Frey's canals and how long they are => SELECT canal.name , canal.length WHERE engineer.name = {Anne Frey}
--? mean depth of locks Will Oram repaired => SELECT AVG lock.depth WHERE repairer.name = {Will Oram}
--? Which company does Anne Frey direct? => SELECT company.name WHERE person.name = {Anne Frey}
--? builder of Tanners lock => SELECT engineer.name WHERE lock.name = {Tanners}
--? How wide is Salt Cut? => SELECT ? WHERE canal.name = {Salt Cut}
--? Who is the keeper at Foxes? => SELECT ? WHERE lock.name = {Foxes}
--? Eli Stone canals in Wales => SELECT canal.name WHERE engineer.name = {Eli Stone} AND ? = {Wales}
--? plan me a boating holiday => ?
