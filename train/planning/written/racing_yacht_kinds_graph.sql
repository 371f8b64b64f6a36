CREATE TABLE yacht (id INTEGER PRIMARY KEY, name TEXT, length INTEGER);
CREATE TABLE voyage (id INTEGER PRIMARY KEY, name TEXT, length INTEGER);
CREATE TABLE yard (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE refitter (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE skipper (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE yacht_builder (yacht REFERENCES yacht, builder REFERENCES yard);
CREATE TABLE yacht_refitter (yacht REFERENCES yacht, refitter REFERENCES refitter);
CREATE TABLE voyage_yacht (voyage REFERENCES voyage, yacht REFERENCES yacht);
CREATE TABLE voyage_skipper (voyage REFERENCES voyage, skipper REFERENCES skipper);
CREATE TABLE yard_partner (yard REFERENCES yard, partner REFERENCES person);
CREATE TABLE yacht_date (yacht REFERENCES yacht, date DATE);
INSERT INTO yacht VALUES (1,'Petrel',42),(2,'Mistral',60),(3,'Sea Wren',28),(4,'Valkyr',75);
INSERT INTO voyage VALUES (1,'Horn Run',90),(2,'Azores Hop',14),(3,'Baltic Loop',21),(4,'Transat',18);
INSERT INTO yard VALUES (1,'Fyfe'),(2,'Camber'),(3,'Nordhull'),(4,'Teak Brothers');
INSERT INTO refitter VALUES (1,'Camber'),(2,'Fyfe'),(3,'Tom Rigg'),(4,'Nordhull');
INSERT INTO skipper VALUES (1,'Tom Rigg'),(2,'Isa Moen'),(3,'Cal Drake'),(4,'Noor Ali');
INSERT INTO person VALUES (1,'Tom Rigg'),(2,'Isa Moen'),(3,'Peg Fyfe'),(4,'Noor Ali');
INSERT INTO yacht_builder VALUES (1,1),(2,1),(3,2),(4,3);
INSERT INTO yacht_refitter VALUES (1,1),(2,3),(3,2),(4,4);
INSERT INTO voyage_yacht VALUES (1,1),(2,1),(3,3),(4,4);
INSERT INTO voyage_skipper VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO yard_partner VALUES (1,3),(1,1),(2,2),(3,4);
INSERT INTO yacht_date VALUES (1,'1964-05-01'),(2,'1978-04-01'),(3,'1985-06-01'),(4,'2006-03-01');
--? Camber boats => SELECT yacht.name WHERE yard.name = {Camber}
--? vessels by Nordhull => SELECT yacht.name WHERE yard.name = {Nordhull}
--? Camber's sailboats from the 1980s => SELECT yacht.name WHERE yard.name = {Camber} AND yacht_date.date = {1980s}
--? What did Nordhull launch? => SELECT yacht.name WHERE yard.name = {Nordhull}
--? what did Camber refit => SELECT yacht.name WHERE refitter.name = {Camber}
--? trips Tom Rigg skippered => SELECT voyage.name WHERE skipper.name = {Tom Rigg}
--? Who built Valkyr? => SELECT yard.name WHERE yacht.name = {Valkyr}
--? who overhauled Mistral => SELECT refitter.name WHERE yacht.name = {Mistral}
--? Which Fyfe boats did Camber refit? => SELECT yacht.name WHERE yard.name = {Fyfe} AND refitter.name = {Camber}
--? Camber hulls refitted by Fyfe => SELECT yacht.name WHERE yard.name = {Camber} AND refitter.name = {Fyfe}
--? Which voyages of Petrel did Isa Moen captain? => SELECT voyage.name WHERE yacht.name = {Petrel} AND skipper.name = {Isa Moen}
--? Nordhull yachts Noor Ali has skippered => SELECT yacht.name WHERE yard.name = {Nordhull} AND skipper.name = {Noor Ali}
--? boats Tom Rigg refitted that Fyfe built => SELECT yacht.name WHERE refitter.name = {Tom Rigg} AND yard.name = {Fyfe}
--? partners of the yard that built Sea Wren => SELECT person.name WHERE yacht.name = {Sea Wren}
--? What did Isa Moen's yard build? => SELECT yacht.name WHERE person.name = {Isa Moen}
--? Who built the boat that sailed Transat? => SELECT yard.name WHERE voyage.name = {Transat}
--? skippers of boats from Peg Fyfe's yard => SELECT skipper.name WHERE person.name = {Peg Fyfe}
--? who has captained Petrel => SELECT skipper.name WHERE yacht.name = {Petrel}
--? Nordhull's partners => SELECT person.name WHERE yard.name = {Nordhull}
--? How many Camber vessels? => SELECT COUNT yacht WHERE yard.name = {Camber}
--? how many boats has Nordhull refitted => SELECT COUNT yacht WHERE refitter.name = {Nordhull}
--? number of passages Petrel made => SELECT COUNT voyage WHERE yacht.name = {Petrel}
--? How many trips did Cal Drake skipper in Camber boats? => SELECT COUNT voyage WHERE skipper.name = {Cal Drake} AND yard.name = {Camber}
--? How many feet is Mistral? => SELECT yacht.length WHERE yacht.name = {Mistral}
--? how many days did Horn Run take => SELECT voyage.length WHERE voyage.name = {Horn Run}
--? Fyfe boats over 50 feet => SELECT yacht.name WHERE yard.name = {Fyfe} AND yacht.length > {50}
--? total days at sea for Petrel => SELECT SUM voyage.length WHERE yacht.name = {Petrel}
--? Noor Ali's longest trip => SELECT voyage.name WHERE skipper.name = {Noor Ali} ORDER voyage.length DESC TOP 1
--? oldest Fyfe boat => SELECT yacht.name WHERE yard.name = {Fyfe} ORDER yacht_date.date ASC TOP 1
--? newest yacht Camber refitted => SELECT yacht.name WHERE refitter.name = {Camber} ORDER yacht_date.date DESC TOP 1
--? Nordhull's boats by launch date => SELECT yacht.name WHERE yard.name = {Nordhull} ORDER yacht_date.date ASC
--? When was Sea Wren launched? => SELECT yacht_date.date WHERE yacht.name = {Sea Wren}
--? Fyfe launches each year => SELECT YEAR yacht_date.date , COUNT yacht WHERE yard.name = {Fyfe}
--? Petrel voyages per skipper => SELECT skipper.name , COUNT voyage WHERE yacht.name = {Petrel}
--? boats above 40 feet per builder => SELECT yard.name , COUNT yacht WHERE yacht.length > {40}
--? Which Fyfe boat made the most trips? => SELECT yacht.name WHERE yard.name = {Fyfe} ORDER COUNT voyage DESC TOP 1
--? yards with more than one boat => SELECT yard.name HAVING COUNT yacht > {one}
--? Fyfe's boats Camber never refitted => SELECT yacht.name WHERE yard.name = {Fyfe} AND NONE [ refitter.name = {Camber} ]
--? Fyfe yachts that made no voyage => SELECT yacht.name WHERE yard.name = {Fyfe} AND NONE [ voyage ]
--? Petrel trips Tom Rigg did not skipper => SELECT voyage.name WHERE yacht.name = {Petrel} AND NONE [ skipper.name = {Tom Rigg} ]
--? Is Petrel a Camber boat? => WHETHER SELECT yacht.name WHERE yacht.name = {Petrel} AND yard.name = {Camber}
--? Did Camber refit Petrel? => WHETHER SELECT yacht.name WHERE refitter.name = {Camber} AND yacht.name = {Petrel}
--? has Cal Drake captained Valkyr => WHETHER SELECT yacht.name WHERE skipper.name = {Cal Drake} AND yacht.name = {Valkyr}
--? Which boat did Baltic Loop? => SELECT yacht.name WHERE voyage.name = {Baltic Loop}
--? boats older than Mistral => SELECT yacht.name WHERE yacht_date.date < [ SELECT yacht_date.date WHERE yacht.name = {Mistral} ]
--? Whose boats has Tom Rigg refitted? => SELECT yard.name WHERE refitter.name = {Tom Rigg}
--? average feet of Nordhull hulls => SELECT AVG yacht.length WHERE yard.name = {Nordhull}
--? trips under 20 days => SELECT voyage.name WHERE voyage.length < {20}
--? who built the biggest boat => SELECT yard.name ORDER yacht.length DESC TOP 1
--? where is Noor Ali a partner => SELECT yard.name WHERE person.name = {Noor Ali}
--? launched before 1970 => SELECT yacht.name WHERE yacht_date.date < {1970}
--? Valkyr's voyages with skippers => SELECT voyage.name , skipper.name WHERE yacht.name = {Valkyr}
--? shipyards with no boats => SELECT yard.name WHERE NONE [ yacht ]
--? who refitted the Azores Hop boat => SELECT refitter.name WHERE voyage.name = {Azores Hop}
--? top two skippers by days => SELECT skipper.name ORDER SUM voyage.length DESC TOP {two}
--? info on Mistral => SELECT ALL yacht WHERE yacht.name = {Mistral}
--? Where is Petrel moored? => SELECT ? WHERE yacht.name = {Petrel}
--? Valkyr's top speed => SELECT ? WHERE yacht.name = {Valkyr}
--? steel Camber boats => SELECT yacht.name WHERE ? = {steel} AND yard.name = {Camber}
--? should I buy a boat => ?
