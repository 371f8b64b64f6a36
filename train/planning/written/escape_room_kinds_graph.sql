CREATE TABLE game (id INTEGER PRIMARY KEY, name TEXT, length INTEGER);
CREATE TABLE puzzle (id INTEGER PRIMARY KEY, name TEXT, description TEXT);
CREATE TABLE developer (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE host (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE reviewer (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE game_developer (game REFERENCES game, developer REFERENCES developer);
CREATE TABLE game_host (game REFERENCES game, host REFERENCES host);
CREATE TABLE game_reviewer (game REFERENCES game, reviewer REFERENCES reviewer);
CREATE TABLE game_puzzle (game REFERENCES game, puzzle REFERENCES puzzle);
CREATE TABLE puzzle_tester (puzzle REFERENCES puzzle, tester REFERENCES person);
CREATE TABLE developer_member (developer REFERENCES developer, member REFERENCES person);
CREATE TABLE game_date (game REFERENCES game, date DATE);
INSERT INTO game VALUES (1,'Vault',60),(2,'Pharaoh',75),(3,'Cell Nine',45),(4,'Orbit',90);
INSERT INTO puzzle VALUES (1,'Dial','a safe code'),(2,'Beams','dodge lasers'),(3,'Glyphs','a cipher'),(4,'Fuses','rewire a box');
INSERT INTO developer VALUES (1,'Keyhole'),(2,'Riddlr'),(3,'Tick Tock'),(4,'Enigma');
INSERT INTO host VALUES (1,'Riddlr'),(2,'Keyhole'),(3,'Funbox'),(4,'Enigma');
INSERT INTO person VALUES (1,'Zoe Park'),(2,'Max Ebb'),(3,'Ola Rek'),(4,'Ben Ito');
INSERT INTO reviewer VALUES (1,'Max Ebb'),(2,'Zoe Park'),(3,'Enigma'),(4,'Ola Rek');
INSERT INTO game_developer VALUES (1,1),(2,1),(3,2),(4,4);
INSERT INTO game_host VALUES (1,1),(2,3),(3,2),(4,4);
INSERT INTO game_reviewer VALUES (1,1),(2,3),(3,2),(4,4);
INSERT INTO game_puzzle VALUES (1,1),(1,2),(2,3),(4,4);
INSERT INTO puzzle_tester VALUES (1,1),(2,2),(3,1),(4,3);
INSERT INTO developer_member VALUES (1,1),(1,4),(2,2),(4,3);
INSERT INTO game_date VALUES (1,'2016-02-01'),(2,'2018-06-01'),(3,'2020-09-01'),(4,'2023-03-01');
--? Keyhole's escape rooms => SELECT game.name WHERE developer.name = {Keyhole}
--? rooms by Enigma => SELECT game.name WHERE developer.name = {Enigma}
--? Riddlr games from 2020 => SELECT game.name WHERE developer.name = {Riddlr} AND game_date.date = {2020}
--? what did Riddlr come up with => SELECT game.name WHERE developer.name = {Riddlr}
--? What does Riddlr host? => SELECT game.name WHERE host.name = {Riddlr}
--? rooms Enigma reviewed => SELECT game.name WHERE reviewer.name = {Enigma}
--? Who's behind Orbit? => SELECT developer.name WHERE game.name = {Orbit}
--? who wrote up a review of Vault => SELECT reviewer.name WHERE game.name = {Vault}
--? Which Keyhole rooms does Riddlr host? => SELECT game.name WHERE developer.name = {Keyhole} AND host.name = {Riddlr}
--? Riddlr titles hosted by Keyhole => SELECT game.name WHERE developer.name = {Riddlr} AND host.name = {Keyhole}
--? Keyhole games Max Ebb reviewed => SELECT game.name WHERE developer.name = {Keyhole} AND reviewer.name = {Max Ebb}
--? Which Vault puzzles did Zoe Park test? => SELECT puzzle.name WHERE game.name = {Vault} AND puzzle_tester AND person.name = {Zoe Park}
--? Which member of Keyhole tested Glyphs? => SELECT person.name WHERE developer_member AND developer.name = {Keyhole} AND puzzle_tester AND puzzle.name = {Glyphs}
--? Who is on the team that made Pharaoh? => SELECT person.name WHERE developer_member AND game.name = {Pharaoh}
--? What has Ben Ito's team made? => SELECT game.name WHERE developer_member AND person.name = {Ben Ito}
--? Who hosts the room with Fuses? => SELECT host.name WHERE puzzle.name = {Fuses}
--? who tested Beams => SELECT person.name WHERE puzzle_tester AND puzzle.name = {Beams}
--? staff of Enigma => SELECT person.name WHERE developer_member AND developer.name = {Enigma}
--? Keyhole riddles => SELECT puzzle.name WHERE developer.name = {Keyhole}
--? How many Enigma rooms exist? => SELECT COUNT game WHERE developer.name = {Enigma}
--? how many does Funbox host => SELECT COUNT game WHERE host.name = {Funbox}
--? number of challenges in Vault => SELECT COUNT puzzle WHERE game.name = {Vault}
--? How many Riddlr games has Zoe Park reviewed? => SELECT COUNT game WHERE developer.name = {Riddlr} AND reviewer.name = {Zoe Park}
--? How many minutes do you get in Orbit? => SELECT game.length WHERE game.name = {Orbit}
--? how long does Pharaoh take => SELECT game.length WHERE game.name = {Pharaoh}
--? Keyhole rooms under 70 minutes => SELECT game.name WHERE developer.name = {Keyhole} AND game.length < {70}
--? minutes to play all of Keyhole's games => SELECT SUM game.length WHERE developer.name = {Keyhole}
--? quickest room Funbox hosts => SELECT game.name WHERE host.name = {Funbox} ORDER game.length ASC TOP 1
--? newest Enigma room => SELECT game.name WHERE developer.name = {Enigma} ORDER game_date.date DESC TOP 1
--? Keyhole's debut => SELECT game.name WHERE developer.name = {Keyhole} ORDER game_date.date ASC TOP 1
--? Riddlr's games, newest first => SELECT game.name WHERE developer.name = {Riddlr} ORDER game_date.date DESC
--? When did Cell Nine launch? => SELECT game_date.date WHERE game.name = {Cell Nine}
--? Keyhole releases by year, counted => SELECT YEAR game_date.date , COUNT game WHERE developer.name = {Keyhole}
--? Keyhole rooms per host => SELECT host.name , COUNT game WHERE developer.name = {Keyhole}
--? Vault puzzles per tester => SELECT person.name , COUNT puzzle WHERE puzzle_tester AND game.name = {Vault}
--? who made the most rooms before 2021 => SELECT developer.name WHERE game_date.date < {2021} ORDER COUNT game DESC TOP 1
--? rooms with more than one puzzle => SELECT game.name HAVING COUNT puzzle > {one}
--? Keyhole's games Enigma hasn't reviewed => SELECT game.name WHERE developer.name = {Keyhole} AND NONE [ reviewer.name = {Enigma} ]
--? Keyhole members who never tested anything => SELECT person.name WHERE developer_member AND developer.name = {Keyhole} AND NONE [ puzzle_tester ]
--? Riddlr rooms nobody hosts => SELECT game.name WHERE developer.name = {Riddlr} AND NONE [ host ]
--? Is Vault a Riddlr game? => WHETHER SELECT game.name WHERE game.name = {Vault} AND developer.name = {Riddlr}
--? Does Keyhole host Cell Nine? => WHETHER SELECT game.name WHERE host.name = {Keyhole} AND game.name = {Cell Nine}
--? has Ola Rek reviewed Orbit => WHETHER SELECT game.name WHERE reviewer.name = {Ola Rek} AND game.name = {Orbit}
--? What do you do in Beams? => SELECT puzzle.description WHERE puzzle.name = {Beams}
--? rooms with lasers => SELECT game.name WHERE puzzle.description HAS {lasers}
--? Whose games does Funbox host? => SELECT developer.name WHERE host.name = {Funbox}
--? critics of Keyhole's rooms => SELECT reviewer.name WHERE developer.name = {Keyhole}
--? games longer than Vault => SELECT game.name WHERE game.length > [ SELECT game.length WHERE game.name = {Vault} ]
--? studios with no games yet => SELECT developer.name WHERE NONE [ game ]
--? average minutes of an Enigma room => SELECT AVG game.length WHERE developer.name = {Enigma}
--? Which team is Max Ebb on? => SELECT developer.name WHERE developer_member AND person.name = {Max Ebb}
--? what did Ola Rek test => SELECT puzzle.name WHERE puzzle_tester AND person.name = {Ola Rek}
--? Dial is in which room => SELECT game.name WHERE puzzle.name = {Dial}
--? top 2 reviewers by games => SELECT reviewer.name ORDER COUNT game DESC TOP {2}
--? Orbit details => SELECT ALL game WHERE game.name = {Orbit}
--? who made the room containing Glyphs => SELECT developer.name WHERE puzzle.name = {Glyphs}
--? How many players fit in Vault? => SELECT ? WHERE game.name = {Vault}
--? Pharaoh star rating => SELECT ? WHERE game.name = {Pharaoh}
--? Funbox's address => SELECT ? WHERE host.name = {Funbox}
--? book us in for Friday => ?
