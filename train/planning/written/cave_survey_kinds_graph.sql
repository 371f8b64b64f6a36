CREATE TABLE expedition (id INTEGER PRIMARY KEY, name TEXT, length INTEGER);
CREATE TABLE chamber (id INTEGER PRIMARY KEY, name TEXT, depth INTEGER);
CREATE TABLE leader (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE mapper (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE club (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE funder (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE expedition_leader (expedition REFERENCES expedition, leader REFERENCES leader);
CREATE TABLE expedition_funder (expedition REFERENCES expedition, funder REFERENCES funder);
CREATE TABLE expedition_find (expedition REFERENCES expedition, find REFERENCES chamber);
CREATE TABLE chamber_mapper (chamber REFERENCES chamber, mapper REFERENCES mapper);
CREATE TABLE club_member (club REFERENCES club, member REFERENCES leader);
CREATE TABLE expedition_date (expedition REFERENCES expedition, date DATE);
INSERT INTO expedition VALUES (1,'Black Sump',12),(2,'Karst One',30),(3,'Echo',8),(4,'Far Rift',21);
INSERT INTO chamber VALUES (1,'Cathedral',320),(2,'Mud Hall',150),(3,'Attic',40),(4,'Abyss',780);
INSERT INTO leader VALUES (1,'Jo Platt'),(2,'Marek Sol'),(3,'Una Bell'),(4,'Dev Rao');
INSERT INTO mapper VALUES (1,'Marek Sol'),(2,'Una Bell'),(3,'Jo Platt'),(4,'Kit Lund');
INSERT INTO club VALUES (1,'Moles'),(2,'Red Rope'),(3,'Troglos'),(4,'Dales Pothole');
INSERT INTO funder VALUES (1,'Red Rope'),(2,'Una Bell'),(3,'Geo Trust'),(4,'Jo Platt');
INSERT INTO expedition_leader VALUES (1,1),(2,1),(3,2),(4,3);
INSERT INTO expedition_funder VALUES (1,2),(2,3),(3,4),(4,1);
INSERT INTO expedition_find VALUES (1,1),(1,2),(3,3),(4,4);
INSERT INTO chamber_mapper VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO club_member VALUES (1,1),(1,4),(2,2),(3,3);
INSERT INTO expedition_date VALUES (1,'1986-07-01'),(2,'1993-08-02'),(3,'2001-05-05'),(4,'2012-01-09');
--? Jo Platt's trips => SELECT expedition.name WHERE leader.name = {Jo Platt}
--? expeditions by Una Bell => SELECT expedition.name WHERE leader.name = {Una Bell}
--? Jo Platt descents in the 1980s => SELECT expedition.name WHERE leader.name = {Jo Platt} AND expedition_date.date = {1980s}
--? what did Marek Sol head up => SELECT expedition.name WHERE leader.name = {Marek Sol}
--? What did Una Bell pay for? => SELECT expedition.name WHERE funder.name = {Una Bell}
--? what has Una Bell mapped => SELECT chamber.name WHERE mapper.name = {Una Bell}
--? Who was in charge of Echo? => SELECT leader.name WHERE expedition.name = {Echo}
--? who charted Abyss => SELECT mapper.name WHERE chamber.name = {Abyss}
--? Which Jo Platt trips did Una Bell fund? => SELECT expedition.name WHERE leader.name = {Jo Platt} AND funder.name = {Una Bell}
--? Black Sump caverns mapped by Marek Sol => SELECT chamber.name WHERE expedition.name = {Black Sump} AND mapper.name = {Marek Sol}
--? Which member of Moles led Karst One? => SELECT leader.name WHERE club.name = {Moles} AND expedition.name = {Karst One}
--? what did Jo Platt map on Marek Sol's trips => SELECT chamber.name WHERE mapper.name = {Jo Platt} AND leader.name = {Marek Sol}
--? trips Red Rope financed and Una Bell led => SELECT expedition.name WHERE funder.name = {Red Rope} AND leader.name = {Una Bell}
--? Which club does the leader of Echo belong to? => SELECT club.name WHERE expedition.name = {Echo}
--? chambers found on trips led by Moles members => SELECT chamber.name WHERE club.name = {Moles}
--? Who funded the trip that found Attic? => SELECT funder.name WHERE chamber.name = {Attic}
--? Who mapped Far Rift's finds? => SELECT mapper.name WHERE expedition.name = {Far Rift}
--? who's in Troglos => SELECT leader.name WHERE club.name = {Troglos}
--? Dev Rao's club => SELECT club.name WHERE leader.name = {Dev Rao}
--? How many trips has Jo Platt run? => SELECT COUNT expedition WHERE leader.name = {Jo Platt}
--? number of trips Jo Platt funded => SELECT COUNT expedition WHERE funder.name = {Jo Platt}
--? how many caverns did Black Sump turn up => SELECT COUNT chamber WHERE expedition.name = {Black Sump}
--? Moles member count => SELECT COUNT leader WHERE club.name = {Moles}
--? How many days was Karst One? => SELECT expedition.length WHERE expedition.name = {Karst One}
--? how long did Echo last => SELECT expedition.length WHERE expedition.name = {Echo}
--? How many metres down is Cathedral? => SELECT chamber.depth WHERE chamber.name = {Cathedral}
--? total days of Jo Platt's expeditions => SELECT SUM expedition.length WHERE leader.name = {Jo Platt}
--? Una Bell trips over 14 days => SELECT expedition.name WHERE leader.name = {Una Bell} AND expedition.length > {14}
--? deepest cavern Kit Lund mapped => SELECT chamber.name WHERE mapper.name = {Kit Lund} ORDER chamber.depth DESC TOP 1
--? Marek Sol's most recent outing => SELECT expedition.name WHERE leader.name = {Marek Sol} ORDER expedition_date.date DESC TOP 1
--? first trip Geo Trust backed => SELECT expedition.name WHERE funder.name = {Geo Trust} ORDER expedition_date.date ASC TOP 1
--? Jo Platt's trips in date order => SELECT expedition.name WHERE leader.name = {Jo Platt} ORDER expedition_date.date ASC
--? When was Mud Hall found? => SELECT expedition_date.date WHERE chamber.name = {Mud Hall}
--? Una Bell's trips per year => SELECT YEAR expedition_date.date , COUNT expedition WHERE leader.name = {Una Bell}
--? trips per leader in Moles => SELECT leader.name , COUNT expedition WHERE club.name = {Moles}
--? chambers deeper than 100 m per mapper => SELECT mapper.name , COUNT chamber WHERE chamber.depth > {100}
--? Who led the most trips after 1990? => SELECT leader.name WHERE expedition_date.date > {1990} ORDER COUNT expedition DESC TOP 1
--? trips with two or more finds => SELECT expedition.name HAVING COUNT chamber >= {two}
--? members of Moles who never led a trip => SELECT leader.name WHERE club.name = {Moles} AND NONE [ expedition ]
--? Jo Platt's trips Geo Trust did not fund => SELECT expedition.name WHERE leader.name = {Jo Platt} AND NONE [ funder.name = {Geo Trust} ]
--? Marek Sol expeditions that found nothing => SELECT expedition.name WHERE leader.name = {Marek Sol} AND NONE [ chamber ]
--? Was Echo Jo Platt's trip? => WHETHER SELECT expedition.name WHERE expedition.name = {Echo} AND leader.name = {Jo Platt}
--? Did Jo Platt map Attic? => WHETHER SELECT chamber.name WHERE mapper.name = {Jo Platt} AND chamber.name = {Attic}
--? is Una Bell in Red Rope => WHETHER SELECT leader.name WHERE leader.name = {Una Bell} AND club.name = {Red Rope}
--? Which trip discovered Abyss? => SELECT expedition.name WHERE chamber.name = {Abyss}
--? backers of Marek Sol's expeditions => SELECT funder.name WHERE leader.name = {Marek Sol}
--? caverns deeper than Mud Hall => SELECT chamber.name WHERE chamber.depth > [ SELECT chamber.depth WHERE chamber.name = {Mud Hall} ]
--? biggest club => SELECT club.name ORDER COUNT leader DESC TOP 1
--? average days of trips Red Rope funded => SELECT AVG expedition.length WHERE funder.name = {Red Rope}
--? what went on between 1990 and 2005 => SELECT expedition.name WHERE expedition_date.date BETWEEN {1990} {2005}
--? Whose trips has Una Bell funded? => SELECT leader.name WHERE funder.name = {Una Bell}
--? Black Sump finds with depths => SELECT chamber.name , chamber.depth WHERE expedition.name = {Black Sump}
--? who led the longest trip => SELECT leader.name ORDER expedition.length DESC TOP 1
--? unmapped chambers from Echo => SELECT chamber.name WHERE NONE [ mapper ] AND expedition.name = {Echo}
--? date of Far Rift => SELECT expedition_date.date WHERE expedition.name = {Far Rift}
--? Which clubs has Geo Trust funded members of? => SELECT club.name WHERE funder.name = {Geo Trust}
--? How cold is Abyss? => SELECT ? WHERE chamber.name = {Abyss}
--? Echo's budget => SELECT ? WHERE expedition.name = {Echo}
--? how old is Dev Rao => SELECT ? WHERE leader.name = {Dev Rao}
--? Is caving safe? => ?
