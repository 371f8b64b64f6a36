CREATE TABLE tapestry (id INTEGER PRIMARY KEY, name TEXT, length REAL);
CREATE TABLE scene (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE weaver (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE patron (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE mender (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE guild (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE tapestry_weaver (tapestry REFERENCES tapestry, weaver REFERENCES weaver);
CREATE TABLE tapestry_patron (tapestry REFERENCES tapestry, patron REFERENCES patron);
CREATE TABLE scene_tapestry (scene REFERENCES scene, tapestry REFERENCES tapestry);
CREATE TABLE scene_mender (scene REFERENCES scene, mender REFERENCES mender);
CREATE TABLE guild_member (guild REFERENCES guild, member REFERENCES weaver);
CREATE TABLE tapestry_date (tapestry REFERENCES tapestry, date DATE);
INSERT INTO tapestry VALUES (1,'Boar Hunt',12),(2,'Seasons',8),(3,'Siege',20),(4,'Orchard',3);
INSERT INTO scene VALUES (1,'Hounds'),(2,'Feast'),(3,'Winter'),(4,'Ladders');
INSERT INTO weaver VALUES (1,'Jan Roos'),(2,'Els Maes'),(3,'Piet Bol'),(4,'Ida Vos');
INSERT INTO patron VALUES (1,'Els Maes'),(2,'Red Loom'),(3,'Duke Otto'),(4,'Jan Roos');
INSERT INTO mender VALUES (1,'Piet Bol'),(2,'Ida Vos'),(3,'Jan Roos'),(4,'Red Loom');
INSERT INTO guild VALUES (1,'Red Loom'),(2,'Shuttlers'),(3,'Gold Thread'),(4,'Woolmen');
INSERT INTO tapestry_weaver VALUES (1,1),(2,1),(3,2),(4,3);
INSERT INTO tapestry_patron VALUES (1,1),(2,3),(3,2),(4,4);
INSERT INTO scene_tapestry VALUES (1,1),(2,1),(3,2),(4,3);
INSERT INTO scene_mender VALUES (1,1),(2,2),(3,4),(4,3);
INSERT INTO guild_member VALUES (1,1),(1,4),(2,2),(3,3);
INSERT INTO tapestry_date VALUES (1,'1882-01-01'),(2,'1895-05-01'),(3,'1903-03-01'),(4,'1921-08-01');
--? hangings by Jan Roos => SELECT tapestry.name WHERE weaver.name = {Jan Roos}
--? Els Maes's work => SELECT tapestry.name WHERE weaver.name = {Els Maes}
--? Jan Roos tapestries of the 1890s => SELECT tapestry.name WHERE weaver.name = {Jan Roos} AND tapestry_date.date = {1890s}
--? What did Piet Bol make? => SELECT tapestry.name WHERE weaver.name = {Piet Bol}
--? what did Jan Roos commission => SELECT tapestry.name WHERE patron.name = {Jan Roos}
--? scenes Jan Roos repaired => SELECT scene.name WHERE mender.name = {Jan Roos}
--? Who wove Siege? => SELECT weaver.name WHERE tapestry.name = {Siege}
--? who ordered Orchard => SELECT patron.name WHERE tapestry.name = {Orchard}
--? Which Jan Roos hangings did Els Maes commission? => SELECT tapestry.name WHERE weaver.name = {Jan Roos} AND patron.name = {Els Maes}
--? Which scenes of Boar Hunt did Ida Vos mend? => SELECT scene.name WHERE tapestry.name = {Boar Hunt} AND mender.name = {Ida Vos}
--? Which Red Loom member wove Seasons? => SELECT weaver.name WHERE guild.name = {Red Loom} AND tapestry.name = {Seasons}
--? Els Maes pieces Jan Roos mended => SELECT tapestry.name WHERE weaver.name = {Els Maes} AND mender.name = {Jan Roos}
--? what Duke Otto commissioned from Jan Roos => SELECT tapestry.name WHERE patron.name = {Duke Otto} AND weaver.name = {Jan Roos}
--? guild of whoever wove Orchard => SELECT guild.name WHERE tapestry.name = {Orchard}
--? What have Shuttlers members woven? => SELECT tapestry.name WHERE guild.name = {Shuttlers}
--? Who paid for the hanging with Winter? => SELECT patron.name WHERE scene.name = {Winter}
--? who has repaired Jan Roos's work => SELECT mender.name WHERE weaver.name = {Jan Roos}
--? Which guild's weaver made the Ladders scene? => SELECT guild.name WHERE scene.name = {Ladders}
--? Who belongs to Gold Thread? => SELECT weaver.name WHERE guild.name = {Gold Thread}
--? how many Els Maes hangings => SELECT COUNT tapestry WHERE weaver.name = {Els Maes}
--? How many did Red Loom commission? => SELECT COUNT tapestry WHERE patron.name = {Red Loom}
--? scene count for Boar Hunt => SELECT COUNT scene WHERE tapestry.name = {Boar Hunt}
--? number of Jan Roos scenes Piet Bol mended => SELECT COUNT scene WHERE weaver.name = {Jan Roos} AND mender.name = {Piet Bol}
--? How many metres is Siege? => SELECT tapestry.length WHERE tapestry.name = {Siege}
--? metres woven by Jan Roos altogether => SELECT SUM tapestry.length WHERE weaver.name = {Jan Roos}
--? Piet Bol textiles under 5 metres => SELECT tapestry.name WHERE weaver.name = {Piet Bol} AND tapestry.length < {5}
--? Els Maes's longest => SELECT tapestry.name WHERE weaver.name = {Els Maes} ORDER tapestry.length DESC TOP 1
--? final Jan Roos hanging => SELECT tapestry.name WHERE weaver.name = {Jan Roos} ORDER tapestry_date.date DESC TOP 1
--? oldest piece Duke Otto commissioned => SELECT tapestry.name WHERE patron.name = {Duke Otto} ORDER tapestry_date.date ASC TOP 1
--? Piet Bol's weavings from first to last => SELECT tapestry.name WHERE weaver.name = {Piet Bol} ORDER tapestry_date.date ASC
--? When was Seasons woven? => SELECT tapestry_date.date WHERE tapestry.name = {Seasons}
--? Jan Roos hangings a year => SELECT YEAR tapestry_date.date , COUNT tapestry WHERE weaver.name = {Jan Roos}
--? tapestries per Red Loom member => SELECT weaver.name , COUNT tapestry WHERE guild.name = {Red Loom}
--? metres by patron before 1900 => SELECT patron.name , SUM tapestry.length WHERE tapestry_date.date < {1900}
--? Who commissioned most from Jan Roos? => SELECT patron.name WHERE weaver.name = {Jan Roos} ORDER COUNT tapestry DESC TOP 1
--? weavers of 2 or more hangings => SELECT weaver.name HAVING COUNT tapestry >= {2}
--? Red Loom members who never wove anything => SELECT weaver.name WHERE guild.name = {Red Loom} AND NONE [ tapestry ]
--? Jan Roos's pieces Duke Otto did not commission => SELECT tapestry.name WHERE weaver.name = {Jan Roos} AND NONE [ patron.name = {Duke Otto} ]
--? Siege scenes never mended => SELECT scene.name WHERE tapestry.name = {Siege} AND NONE [ mender ]
--? Is Orchard by Jan Roos? => WHETHER SELECT tapestry.name WHERE tapestry.name = {Orchard} AND weaver.name = {Jan Roos}
--? Did Piet Bol repair Hounds? => WHETHER SELECT scene.name WHERE mender.name = {Piet Bol} AND scene.name = {Hounds}
--? was Ida Vos in Woolmen => WHETHER SELECT weaver.name WHERE weaver.name = {Ida Vos} AND guild.name = {Woolmen}
--? Where does Feast appear? => SELECT tapestry.name WHERE scene.name = {Feast}
--? Piet Bol's guild => SELECT guild.name WHERE weaver.name = {Piet Bol}
--? hangings older than Siege => SELECT tapestry.name WHERE tapestry_date.date < [ SELECT tapestry_date.date WHERE tapestry.name = {Siege} ]
--? largest guild => SELECT guild.name ORDER COUNT weaver DESC TOP 1
--? Whose work did Ida Vos mend? => SELECT weaver.name WHERE mender.name = {Ida Vos}
--? Jan Roos scenes => SELECT scene.name WHERE weaver.name = {Jan Roos}
--? average metres of hangings after 1890 => SELECT AVG tapestry.length WHERE tapestry_date.date > {1890}
--? who made the oldest one => SELECT weaver.name ORDER tapestry_date.date ASC TOP 1
--? Els Maes's hangings with dates => SELECT tapestry.name , tapestry_date.date WHERE weaver.name = {Els Maes}
--? guilds without members => SELECT guild.name WHERE NONE [ weaver ]
--? who fixed Winter => SELECT mender.name WHERE scene.name = {Winter}
--? works by Piet Bol or Ida Vos => SELECT tapestry.name WHERE weaver.name = {Piet Bol} OR weaver.name = {Ida Vos}
--? What's pictured in Seasons? => SELECT scene.name WHERE tapestry.name = {Seasons}
--? Who did Duke Otto hire? => SELECT weaver.name WHERE patron.name = {Duke Otto}
--? Which museum has Siege? => SELECT ? WHERE tapestry.name = {Siege}
--? silk hangings by Jan Roos => SELECT tapestry.name WHERE ? = {silk} AND weaver.name = {Jan Roos}
--? when did Ida Vos die => SELECT ? WHERE weaver.name = {Ida Vos}
--? how do I get rid of moths => ?
