CREATE TABLE mural (id INTEGER PRIMARY KEY, name TEXT, size INTEGER, description TEXT);
CREATE TABLE festival (id INTEGER PRIMARY KEY, name TEXT, length INTEGER);
CREATE TABLE artist (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE retoucher (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE curator (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE crew (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE mural_artist (mural REFERENCES mural, artist REFERENCES artist);
CREATE TABLE mural_retoucher (mural REFERENCES mural, retoucher REFERENCES retoucher);
CREATE TABLE mural_festival (mural REFERENCES mural, festival REFERENCES festival);
CREATE TABLE festival_curator (festival REFERENCES festival, curator REFERENCES curator);
CREATE TABLE crew_member (crew REFERENCES crew, member REFERENCES artist);
CREATE TABLE mural_date (mural REFERENCES mural, date DATE);
INSERT INTO mural VALUES (1,'Blue Heron',120,'a wading bird'),(2,'Dockers',300,'men at work'),(3,'Abuela',85,'a portrait'),(4,'Circuit',40,'abstract lines');
INSERT INTO festival VALUES (1,'Upwall',5),(2,'Spray Days',3),(3,'Fresh Coat',10),(4,'Brickfest',2);
INSERT INTO artist VALUES (1,'Zed'),(2,'Mona Cruz'),(3,'Kofi Ade'),(4,'Pixie');
INSERT INTO retoucher VALUES (1,'Mona Cruz'),(2,'Zed'),(3,'Pixie'),(4,'Ink Rats');
INSERT INTO curator VALUES (1,'Kofi Ade'),(2,'Mona Cruz'),(3,'Jill Fox'),(4,'Zed');
INSERT INTO crew VALUES (1,'Ink Rats'),(2,'Las Tres'),(3,'Drip'),(4,'Night Shift');
INSERT INTO mural_artist VALUES (1,1),(2,1),(3,2),(4,3);
INSERT INTO mural_retoucher VALUES (1,1),(2,3),(3,2),(4,4);
INSERT INTO mural_festival VALUES (1,1),(2,2),(3,1),(4,3);
INSERT INTO festival_curator VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO crew_member VALUES (1,1),(1,4),(2,2),(3,3);
INSERT INTO mural_date VALUES (1,'2009-07-01'),(2,'2015-08-01'),(3,'2009-07-03'),(4,'2022-05-01');
--? Zed's walls => SELECT mural.name WHERE artist.name = {Zed}
--? street art by Mona Cruz => SELECT mural.name WHERE artist.name = {Mona Cruz}
--? Zed pieces from 2015 => SELECT mural.name WHERE artist.name = {Zed} AND mural_date.date = {2015}
--? What did Kofi Ade paint? => SELECT mural.name WHERE artist.name = {Kofi Ade}
--? what did Kofi Ade curate => SELECT festival.name WHERE curator.name = {Kofi Ade}
--? walls Zed touched up => SELECT mural.name WHERE retoucher.name = {Zed}
--? Who did Dockers? => SELECT artist.name WHERE mural.name = {Dockers}
--? who retouched Circuit => SELECT retoucher.name WHERE mural.name = {Circuit}
--? Which Zed murals did Mona Cruz retouch? => SELECT mural.name WHERE artist.name = {Zed} AND retoucher.name = {Mona Cruz}
--? Mona Cruz paintings touched up by Zed => SELECT mural.name WHERE artist.name = {Mona Cruz} AND retoucher.name = {Zed}
--? Which Upwall pieces did Zed paint? => SELECT mural.name WHERE festival.name = {Upwall} AND artist.name = {Zed}
--? Which member of Ink Rats painted Blue Heron? => SELECT artist.name WHERE crew.name = {Ink Rats} AND mural.name = {Blue Heron}
--? Zed walls at festivals Mona Cruz curated => SELECT mural.name WHERE artist.name = {Zed} AND curator.name = {Mona Cruz}
--? Which crew is the painter of Abuela in? => SELECT crew.name WHERE mural.name = {Abuela}
--? crews that painted at Fresh Coat => SELECT crew.name WHERE festival.name = {Fresh Coat}
--? Who curated the festival Circuit was made for? => SELECT curator.name WHERE mural.name = {Circuit}
--? curators who showed Drip members => SELECT curator.name WHERE crew.name = {Drip}
--? Las Tres lineup => SELECT artist.name WHERE crew.name = {Las Tres}
--? who does Pixie run with => SELECT crew.name WHERE artist.name = {Pixie}
--? How many Mona Cruz walls are there? => SELECT COUNT mural WHERE artist.name = {Mona Cruz}
--? how many has Pixie retouched => SELECT COUNT mural WHERE retoucher.name = {Pixie}
--? number of festivals Zed curated => SELECT COUNT festival WHERE curator.name = {Zed}
--? count Zed's pieces at Spray Days => SELECT COUNT mural WHERE artist.name = {Zed} AND festival.name = {Spray Days}
--? How many square metres is Dockers? => SELECT mural.size WHERE mural.name = {Dockers}
--? How long does Upwall run? => SELECT festival.length WHERE festival.name = {Upwall}
--? square metres Zed has painted in all => SELECT SUM mural.size WHERE artist.name = {Zed}
--? festivals of more than 4 days => SELECT festival.name WHERE festival.length > {4}
--? Kofi Ade's largest work => SELECT mural.name WHERE artist.name = {Kofi Ade} ORDER mural.size DESC TOP 1
--? freshest Zed wall => SELECT mural.name WHERE artist.name = {Zed} ORDER mural_date.date DESC TOP 1
--? oldest piece Ink Rats retouched => SELECT mural.name WHERE retoucher.name = {Ink Rats} ORDER mural_date.date ASC TOP 1
--? Mona Cruz's murals, earliest to latest => SELECT mural.name WHERE artist.name = {Mona Cruz} ORDER mural_date.date ASC
--? When did Abuela go up? => SELECT mural_date.date WHERE mural.name = {Abuela}
--? Zed walls per year => SELECT YEAR mural_date.date , COUNT mural WHERE artist.name = {Zed}
--? Upwall murals per painter => SELECT artist.name , COUNT mural WHERE festival.name = {Upwall}
--? area painted by each Ink Rats member => SELECT artist.name , SUM mural.size WHERE crew.name = {Ink Rats}
--? who painted most before 2020 => SELECT artist.name WHERE mural_date.date < {2020} ORDER COUNT mural DESC TOP 1
--? festivals with at least 2 walls => SELECT festival.name HAVING COUNT mural >= {2}
--? members of Ink Rats who never painted at Upwall => SELECT artist.name WHERE crew.name = {Ink Rats} AND NONE [ festival.name = {Upwall} ]
--? Zed's murals Pixie did not retouch => SELECT mural.name WHERE artist.name = {Zed} AND NONE [ retoucher.name = {Pixie} ]
--? Drip members without a mural => SELECT artist.name WHERE crew.name = {Drip} AND NONE [ mural ]
--? Is Abuela a Zed piece? => WHETHER SELECT mural.name WHERE mural.name = {Abuela} AND artist.name = {Zed}
--? did Jill Fox curate Brickfest => WHETHER SELECT festival.name WHERE curator.name = {Jill Fox} AND festival.name = {Brickfest}
--? Has Zed retouched Abuela? => WHETHER SELECT mural.name WHERE retoucher.name = {Zed} AND mural.name = {Abuela}
--? What does Circuit depict? => SELECT mural.description WHERE mural.name = {Circuit}
--? who painted a bird => SELECT artist.name WHERE mural.description HAS {bird}
--? walls bigger than Abuela => SELECT mural.name WHERE mural.size > [ SELECT mural.size WHERE mural.name = {Abuela} ]
--? Whose work has Pixie touched up? => SELECT artist.name WHERE retoucher.name = {Pixie}
--? who painted at both Upwall and Spray Days => SELECT artist.name WHERE festival.name = {Upwall} ALSO festival.name = {Spray Days}
--? average size of Upwall pieces => SELECT AVG mural.size WHERE festival.name = {Upwall}
--? Zed walls over 200 square metres => SELECT mural.name WHERE artist.name = {Zed} AND mural.size > {200}
--? Which festivals has Mona Cruz painted at? => SELECT festival.name WHERE artist.name = {Mona Cruz}
--? crew with most members => SELECT crew.name ORDER COUNT artist DESC TOP 1
--? Kofi Ade's pieces and when they went up => SELECT mural.name , mural_date.date WHERE artist.name = {Kofi Ade}
--? who ran Spray Days => SELECT curator.name WHERE festival.name = {Spray Days}
--? painted in the last 5 years => SELECT mural.name WHERE mural_date.date = {last 5 years}
--? murals by Las Tres members => SELECT mural.name WHERE crew.name = {Las Tres}
--? What street is Dockers on? => SELECT ? WHERE mural.name = {Dockers}
--? Zed's instagram => SELECT ? WHERE artist.name = {Zed}
--? visitors to Upwall => SELECT ? WHERE festival.name = {Upwall}
--? is graffiti art => ?
