CREATE TABLE display (id INTEGER PRIMARY KEY, name TEXT, length INTEGER);
CREATE TABLE shell (id INTEGER PRIMARY KEY, name TEXT, size INTEGER);
CREATE TABLE producer (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE sponsor (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE tester (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE display_producer (display REFERENCES display, producer REFERENCES producer);
CREATE TABLE display_sponsor (display REFERENCES display, sponsor REFERENCES sponsor);
CREATE TABLE display_shell (display REFERENCES display, shell REFERENCES shell);
CREATE TABLE shell_tester (shell REFERENCES shell, tester REFERENCES tester);
CREATE TABLE producer_member (producer REFERENCES producer, member REFERENCES person);
CREATE TABLE display_date (display REFERENCES display, date DATE);
INSERT INTO display VALUES (1,'Harbour Blaze',25),(2,'Millennium',40),(3,'Starfall',12),(4,'Bonfire',18);
INSERT INTO shell VALUES (1,'Peony',6),(2,'Willow',10),(3,'Crossette',4),(4,'Brocade',12);
INSERT INTO producer VALUES (1,'Pyrox'),(2,'Skyfire'),(3,'Hanabi'),(4,'Big Bang');
INSERT INTO sponsor VALUES (1,'Skyfire'),(2,'Pyrox'),(3,'Lou Webb'),(4,'Citygas');
INSERT INTO tester VALUES (1,'Lou Webb'),(2,'Hanabi'),(3,'Ken Abe'),(4,'Pyrox');
INSERT INTO person VALUES (1,'Lou Webb'),(2,'Ken Abe'),(3,'Fay Orr'),(4,'Sal Conti');
INSERT INTO display_producer VALUES (1,1),(2,1),(3,2),(4,3);
INSERT INTO display_sponsor VALUES (1,1),(2,4),(3,2),(4,3);
INSERT INTO display_shell VALUES (1,1),(1,2),(2,4),(3,3);
INSERT INTO shell_tester VALUES (1,1),(2,2),(3,4),(4,3);
INSERT INTO producer_member VALUES (1,1),(1,3),(3,2),(2,4);
INSERT INTO display_date VALUES (1,'2014-08-01'),(2,'1999-12-31'),(3,'2019-07-04'),(4,'2022-11-05');
--? Skyfire shows => SELECT display.name WHERE producer.name = {Skyfire}
--? displays by Hanabi => SELECT display.name WHERE producer.name = {Hanabi}
--? Pyrox's shows in the 1990s => SELECT display.name WHERE producer.name = {Pyrox} AND display_date.date = {1990s}
--? What has Pyrox put on? => SELECT display.name WHERE producer.name = {Pyrox}
--? what has Pyrox sponsored => SELECT display.name WHERE sponsor.name = {Pyrox}
--? what did Hanabi test => SELECT shell.name WHERE tester.name = {Hanabi}
--? Who staged Starfall? => SELECT producer.name WHERE display.name = {Starfall}
--? who paid for Bonfire => SELECT sponsor.name WHERE display.name = {Bonfire}
--? Which Pyrox shows did Skyfire sponsor? => SELECT display.name WHERE producer.name = {Pyrox} AND sponsor.name = {Skyfire}
--? Skyfire spectacles backed by Pyrox => SELECT display.name WHERE producer.name = {Skyfire} AND sponsor.name = {Pyrox}
--? Harbour Blaze shells Lou Webb tested => SELECT shell.name WHERE display.name = {Harbour Blaze} AND tester.name = {Lou Webb}
--? Which Hanabi events did Lou Webb fund? => SELECT display.name WHERE producer.name = {Hanabi} AND sponsor.name = {Lou Webb}
--? shells Ken Abe tested for Pyrox shows => SELECT shell.name WHERE tester.name = {Ken Abe} AND producer.name = {Pyrox}
--? Who is on the crew that did Millennium? => SELECT person.name WHERE display.name = {Millennium}
--? What did Fay Orr's company stage? => SELECT display.name WHERE person.name = {Fay Orr}
--? sponsors of shows that used Willow => SELECT sponsor.name WHERE shell.name = {Willow}
--? Which shells has Sal Conti's crew fired? => SELECT shell.name WHERE person.name = {Sal Conti}
--? who tested the shells in Starfall => SELECT tester.name WHERE display.name = {Starfall}
--? people at Hanabi => SELECT person.name WHERE producer.name = {Hanabi}
--? How many shows has Skyfire done? => SELECT COUNT display WHERE producer.name = {Skyfire}
--? how many has Skyfire sponsored => SELECT COUNT display WHERE sponsor.name = {Skyfire}
--? number of shells in Millennium => SELECT COUNT shell WHERE display.name = {Millennium}
--? count of Pyrox displays Citygas funded => SELECT COUNT display WHERE producer.name = {Pyrox} AND sponsor.name = {Citygas}
--? How long did Bonfire last? => SELECT display.length WHERE display.name = {Bonfire}
--? how many inches is Brocade => SELECT shell.size WHERE shell.name = {Brocade}
--? Pyrox shows over 30 minutes => SELECT display.name WHERE producer.name = {Pyrox} AND display.length > {30}
--? minutes of Hanabi shows altogether => SELECT SUM display.length WHERE producer.name = {Hanabi}
--? biggest shell in a Pyrox show => SELECT shell.name WHERE producer.name = {Pyrox} ORDER shell.size DESC TOP 1
--? Hanabi's last show => SELECT display.name WHERE producer.name = {Hanabi} ORDER display_date.date DESC TOP 1
--? first one Citygas sponsored => SELECT display.name WHERE sponsor.name = {Citygas} ORDER display_date.date ASC TOP 1
--? Pyrox events chronologically => SELECT display.name WHERE producer.name = {Pyrox} ORDER display_date.date ASC
--? When was Harbour Blaze? => SELECT display_date.date WHERE display.name = {Harbour Blaze}
--? Skyfire shows per year => SELECT YEAR display_date.date , COUNT display WHERE producer.name = {Skyfire}
--? Pyrox show count for each sponsor => SELECT sponsor.name , COUNT display WHERE producer.name = {Pyrox}
--? minutes per producer since 2010 => SELECT producer.name , SUM display.length WHERE display_date.date >= {2010}
--? who put on the most shows => SELECT producer.name ORDER COUNT display DESC TOP 1
--? shows using 2 or more shells => SELECT display.name HAVING COUNT shell >= {2}
--? Pyrox's shows Citygas didn't sponsor => SELECT display.name WHERE producer.name = {Pyrox} AND NONE [ sponsor.name = {Citygas} ]
--? Harbour Blaze shells Hanabi never tested => SELECT shell.name WHERE display.name = {Harbour Blaze} AND NONE [ tester.name = {Hanabi} ]
--? Hanabi displays with no sponsor => SELECT display.name WHERE producer.name = {Hanabi} AND NONE [ sponsor ]
--? Was Starfall a Pyrox show? => WHETHER SELECT display.name WHERE display.name = {Starfall} AND producer.name = {Pyrox}
--? did Pyrox test Crossette => WHETHER SELECT shell.name WHERE tester.name = {Pyrox} AND shell.name = {Crossette}
--? Is Ken Abe with Skyfire? => WHETHER SELECT person.name WHERE person.name = {Ken Abe} AND producer.name = {Skyfire}
--? Where was Peony fired? => SELECT display.name WHERE shell.name = {Peony}
--? Lou Webb's crew => SELECT producer.name WHERE person.name = {Lou Webb}
--? shells larger than Peony => SELECT shell.name WHERE shell.size > [ SELECT shell.size WHERE shell.name = {Peony} ]
--? Whose shows does Citygas back? => SELECT producer.name WHERE sponsor.name = {Citygas}
--? typical minutes of a Pyrox show on average => SELECT AVG display.length WHERE producer.name = {Pyrox}
--? who did the shortest display => SELECT producer.name ORDER display.length ASC TOP 1
--? shows in July 2019 => SELECT display.name WHERE display_date.date = {July 2019}
--? companies yet to stage anything => SELECT producer.name WHERE NONE [ display ]
--? shells of at least 10 inches => SELECT shell.name WHERE shell.size >= {10}
--? Skyfire's shows and their sponsors => SELECT display.name , sponsor.name WHERE producer.name = {Skyfire}
--? anything from Big Bang or Hanabi => SELECT display.name WHERE producer.name = {Big Bang} OR producer.name = {Hanabi}
--? who tried out Willow => SELECT tester.name WHERE shell.name = {Willow}
--? how big is the Pyrox crew => SELECT COUNT person WHERE producer.name = {Pyrox}
--? What colour is Peony? => SELECT ? WHERE shell.name = {Peony}
--? cost of Millennium => SELECT ? WHERE display.name = {Millennium}
--? Pyrox shows in Sydney => SELECT display.name WHERE producer.name = {Pyrox} AND ? = {Sydney}
--? how do I calm my dog => ?
