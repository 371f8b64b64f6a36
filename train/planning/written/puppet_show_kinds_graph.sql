CREATE TABLE play (id INTEGER PRIMARY KEY, name TEXT, length INTEGER);
CREATE TABLE puppet (id INTEGER PRIMARY KEY, name TEXT, size INTEGER);
CREATE TABLE troupe (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE backer (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE narrator (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE play_creator (play REFERENCES play, creator REFERENCES troupe);
CREATE TABLE play_backer (play REFERENCES play, backer REFERENCES backer);
CREATE TABLE play_narrator (play REFERENCES play, narrator REFERENCES narrator);
CREATE TABLE play_puppet (play REFERENCES play, puppet REFERENCES puppet);
CREATE TABLE puppet_carver (puppet REFERENCES puppet, carver REFERENCES person);
CREATE TABLE troupe_member (troupe REFERENCES troupe, member REFERENCES person);
CREATE TABLE play_date (play REFERENCES play, date DATE);
INSERT INTO play VALUES (1,'Faust',80),(2,'Moon Thief',45),(3,'Golem',60),(4,'Tin Goose',30);
INSERT INTO puppet VALUES (1,'Devil',70),(2,'Scholar',65),(3,'Fox',40),(4,'Clay Man',150);
INSERT INTO troupe VALUES (1,'Strings'),(2,'Little Hands'),(3,'Kasper'),(4,'Shadowbox');
INSERT INTO backer VALUES (1,'Kasper'),(2,'Strings'),(3,'Eda Novak'),(4,'Arts Fund');
INSERT INTO narrator VALUES (1,'Eda Novak'),(2,'Jiri Hal'),(3,'Meg Tully'),(4,'Otto Lenz');
INSERT INTO person VALUES (1,'Eda Novak'),(2,'Jiri Hal'),(3,'Meg Tully'),(4,'Wes Ng');
INSERT INTO play_creator VALUES (1,1),(2,1),(3,3),(4,2);
INSERT INTO play_backer VALUES (1,1),(2,4),(3,2),(4,3);
INSERT INTO play_narrator VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO play_puppet VALUES (1,1),(1,2),(2,3),(3,4);
INSERT INTO puppet_carver VALUES (1,2),(2,1),(3,2),(4,3);
INSERT INTO troupe_member VALUES (1,2),(1,4),(2,1),(3,3);
INSERT INTO play_date VALUES (1,'1983-10-01'),(2,'1994-12-01'),(3,'2005-03-01'),(4,'2018-06-01');
--? Kasper's shows => SELECT play.name WHERE troupe.name = {Kasper}
--? productions by Strings => SELECT play.name WHERE troupe.name = {Strings}
--? Strings plays from the 1980s => SELECT play.name WHERE troupe.name = {Strings} AND play_date.date = {1980s}
--? What did Little Hands put on? => SELECT play.name WHERE troupe.name = {Little Hands}
--? what did Kasper fund => SELECT play.name WHERE backer.name = {Kasper}
--? shows Jiri Hal narrated => SELECT play.name WHERE narrator.name = {Jiri Hal}
--? What did Jiri Hal carve? => SELECT puppet.name WHERE puppet_carver AND person.name = {Jiri Hal}
--? whose show is Golem => SELECT troupe.name WHERE play.name = {Golem}
--? Which Strings shows did Kasper fund? => SELECT play.name WHERE troupe.name = {Strings} AND backer.name = {Kasper}
--? Kasper productions backed by Strings => SELECT play.name WHERE troupe.name = {Kasper} AND backer.name = {Strings}
--? Strings pieces Eda Novak narrated => SELECT play.name WHERE troupe.name = {Strings} AND narrator.name = {Eda Novak}
--? Which marionettes of Faust did Eda Novak carve? => SELECT puppet.name WHERE play.name = {Faust} AND puppet_carver AND person.name = {Eda Novak}
--? Which member of Strings carved Fox? => SELECT person.name WHERE troupe_member AND troupe.name = {Strings} AND puppet_carver AND puppet.name = {Fox}
--? members of the company that made Tin Goose => SELECT person.name WHERE troupe_member AND play.name = {Tin Goose}
--? What did Wes Ng's troupe stage? => SELECT play.name WHERE troupe_member AND person.name = {Wes Ng}
--? Who narrates the show with Clay Man? => SELECT narrator.name WHERE puppet.name = {Clay Man}
--? who carved Devil => SELECT person.name WHERE puppet_carver AND puppet.name = {Devil}
--? Who's in Kasper? => SELECT person.name WHERE troupe_member AND troupe.name = {Kasper}
--? funders of Little Hands shows => SELECT backer.name WHERE troupe.name = {Little Hands}
--? How many Strings productions? => SELECT COUNT play WHERE troupe.name = {Strings}
--? how many shows did Strings back => SELECT COUNT play WHERE backer.name = {Strings}
--? number of figures in Faust => SELECT COUNT puppet WHERE play.name = {Faust}
--? How many Kasper plays has Meg Tully narrated? => SELECT COUNT play WHERE troupe.name = {Kasper} AND narrator.name = {Meg Tully}
--? How long does Golem last? => SELECT play.length WHERE play.name = {Golem}
--? how many centimetres is Fox => SELECT puppet.size WHERE puppet.name = {Fox}
--? Strings shows under 50 minutes => SELECT play.name WHERE troupe.name = {Strings} AND play.length < {50}
--? total minutes Otto Lenz narrated => SELECT SUM play.length WHERE narrator.name = {Otto Lenz}
--? biggest Kasper puppet => SELECT puppet.name WHERE troupe.name = {Kasper} ORDER puppet.size DESC TOP 1
--? Little Hands' newest show => SELECT play.name WHERE troupe.name = {Little Hands} ORDER play_date.date DESC TOP 1
--? earliest play Arts Fund backed => SELECT play.name WHERE backer.name = {Arts Fund} ORDER play_date.date ASC TOP 1
--? Strings repertoire in order of premiere => SELECT play.name WHERE troupe.name = {Strings} ORDER play_date.date ASC
--? When did Moon Thief premiere? => SELECT play_date.date WHERE play.name = {Moon Thief}
--? Kasper premieres per year => SELECT YEAR play_date.date , COUNT play WHERE troupe.name = {Kasper}
--? Strings shows per narrator => SELECT narrator.name , COUNT play WHERE troupe.name = {Strings}
--? Faust puppets per carver => SELECT person.name , COUNT puppet WHERE puppet_carver AND play.name = {Faust}
--? company with most shows after 1990 => SELECT troupe.name WHERE play_date.date > {1990} ORDER COUNT play DESC TOP 1
--? plays with two or more puppets => SELECT play.name HAVING COUNT puppet >= {two}
--? members of Strings who never carved a puppet => SELECT person.name WHERE troupe_member AND troupe.name = {Strings} AND NONE [ puppet_carver ]
--? Strings shows that Kasper didn't fund => SELECT play.name WHERE troupe.name = {Strings} AND NONE [ backer.name = {Kasper} ]
--? Kasper's plays with no narrator => SELECT play.name WHERE troupe.name = {Kasper} AND NONE [ narrator ]
--? Is Faust a Kasper show? => WHETHER SELECT play.name WHERE play.name = {Faust} AND troupe.name = {Kasper}
--? Did Eda Novak fund Tin Goose? => WHETHER SELECT play.name WHERE backer.name = {Eda Novak} AND play.name = {Tin Goose}
--? are all Strings shows under 90 minutes => WHETHER SELECT play.name WHERE troupe.name = {Strings} EVERY play.length < {90}
--? Which show is Scholar in? => SELECT play.name WHERE puppet.name = {Scholar}
--? Meg Tully's troupe => SELECT troupe.name WHERE troupe_member AND person.name = {Meg Tully}
--? shows shorter than Golem => SELECT play.name WHERE play.length < [ SELECT play.length WHERE play.name = {Golem} ]
--? Whose shows has Arts Fund supported? => SELECT troupe.name WHERE backer.name = {Arts Fund}
--? average minutes of a Kasper play => SELECT AVG play.length WHERE troupe.name = {Kasper}
--? who tells the story in Faust => SELECT narrator.name WHERE play.name = {Faust}
--? troupes with no shows => SELECT troupe.name WHERE NONE [ play ]
--? puppets over 60 cm => SELECT puppet.name WHERE puppet.size > {60}
--? who made the longest show => SELECT troupe.name ORDER play.length DESC TOP 1
--? Strings shows with running times => SELECT play.name , play.length WHERE troupe.name = {Strings}
--? premieres before 2000 => SELECT play.name WHERE play_date.date < {2000}
--? what Eda Novak funded and Otto Lenz narrated => SELECT play.name WHERE backer.name = {Eda Novak} AND narrator.name = {Otto Lenz}
--? Which company uses Devil? => SELECT troupe.name WHERE puppet.name = {Devil}
--? What wood is Fox made of? => SELECT ? WHERE puppet.name = {Fox}
--? age limit for Faust => SELECT ? WHERE play.name = {Faust}
--? Where is Kasper touring? => SELECT ? WHERE troupe.name = {Kasper}
--? teach me ventriloquism => ?
