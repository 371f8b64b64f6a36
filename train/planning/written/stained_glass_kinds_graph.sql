CREATE TABLE glasswork (id INTEGER PRIMARY KEY, name TEXT, height REAL);
CREATE TABLE panel (id INTEGER PRIMARY KEY, name TEXT, description TEXT);
CREATE TABLE studio (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE restorer (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE donor (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE glasswork_studio (glasswork INTEGER REFERENCES glasswork, studio INTEGER REFERENCES studio);
CREATE TABLE glasswork_restorer (glasswork INTEGER REFERENCES glasswork, restorer INTEGER REFERENCES restorer);
CREATE TABLE glasswork_donor (glasswork INTEGER REFERENCES glasswork, donor INTEGER REFERENCES donor);
CREATE TABLE glasswork_panel (glasswork INTEGER REFERENCES glasswork, panel INTEGER REFERENCES panel);
CREATE TABLE panel_painter (panel INTEGER REFERENCES panel, painter INTEGER REFERENCES person);
CREATE TABLE studio_member (studio INTEGER REFERENCES studio, member INTEGER REFERENCES person);
CREATE TABLE glasswork_date (glasswork INTEGER REFERENCES glasswork, date DATE);
INSERT INTO glasswork VALUES (1,'Great East',11),(2,'Jesse Tree',7.5),(3,'Mariners',4),(4,'Harvest Rose',6);
INSERT INTO panel VALUES (1,'Jonah','a whale'),(2,'Eden','an apple tree'),(3,'Ark','animals in pairs'),(4,'Sower','a field');
INSERT INTO studio VALUES (1,'Lumen'),(2,'Harcourt'),(3,'Cobalt House'),(4,'Vitra Nova');
INSERT INTO person VALUES (1,'Mary Lowe'),(2,'Tom Keane'),(3,'Ines Paz'),(4,'Hugh Dale');
INSERT INTO restorer VALUES (1,'Lumen'),(2,'Mary Lowe'),(3,'Harcourt'),(4,'Ines Paz');
INSERT INTO donor VALUES (1,'Hugh Dale'),(2,'Harcourt'),(3,'Mary Lowe'),(4,'Wool Guild');
INSERT INTO glasswork_studio VALUES (1,1),(2,2),(3,1),(4,3);
INSERT INTO glasswork_restorer VALUES (1,2),(2,1),(3,3),(4,4);
INSERT INTO glasswork_donor VALUES (1,1),(2,4),(3,2),(4,3);
INSERT INTO glasswork_panel VALUES (3,1),(1,2),(1,3),(4,4);
INSERT INTO panel_painter VALUES (1,1),(2,2),(3,1),(4,3);
INSERT INTO studio_member VALUES (1,1),(1,4),(2,2),(3,3);
INSERT INTO glasswork_date VALUES (1,'1924-03-01'),(2,'1898-07-12'),(3,'1951-11-02'),(4,'1967-09-09');
--? Show me Lumen's windows => SELECT glasswork.name WHERE studio.name = {Lumen}
--? stained glass by Harcourt => SELECT glasswork.name WHERE studio.name = {Harcourt}
--? Lumen windows of the 1920s => SELECT glasswork.name WHERE studio.name = {Lumen} AND glasswork_date.date = {1920s}
--? What did Harcourt make? => SELECT glasswork.name WHERE studio.name = {Harcourt}
--? What did Harcourt pay for? => SELECT glasswork.name WHERE donor.name = {Harcourt}
--? windows Lumen repaired => SELECT glasswork.name WHERE restorer.name = {Lumen}
--? who made Mariners => SELECT studio.name WHERE glasswork.name = {Mariners}
--? Who gave Great East? => SELECT donor.name WHERE glasswork.name = {Great East}
--? Which Lumen windows did Harcourt restore? => SELECT glasswork.name WHERE studio.name = {Lumen} AND restorer.name = {Harcourt}
--? Harcourt pieces restored by Lumen => SELECT glasswork.name WHERE studio.name = {Harcourt} AND restorer.name = {Lumen}
--? Which panels of Great East did Mary Lowe paint? => SELECT panel.name WHERE glasswork.name = {Great East} AND panel_painter AND person.name = {Mary Lowe}
--? Which member of Lumen painted Jonah? => SELECT person.name WHERE studio_member AND studio.name = {Lumen} AND panel_painter AND panel.name = {Jonah}
--? what did Hugh Dale donate that Mary Lowe restored => SELECT glasswork.name WHERE donor.name = {Hugh Dale} AND restorer.name = {Mary Lowe}
--? Cobalt House glass funded by Mary Lowe => SELECT glasswork.name WHERE studio.name = {Cobalt House} AND donor.name = {Mary Lowe}
--? Who belongs to the workshop that made Jesse Tree? => SELECT person.name WHERE studio_member AND glasswork.name = {Jesse Tree}
--? What did Tom Keane's studio make? => SELECT glasswork.name WHERE studio_member AND person.name = {Tom Keane}
--? Who paid for the window with the Ark panel? => SELECT donor.name WHERE panel.name = {Ark}
--? who painted Eden => SELECT person.name WHERE panel_painter AND panel.name = {Eden}
--? Who works at Lumen? => SELECT person.name WHERE studio_member AND studio.name = {Lumen}
--? Ines Paz's studio => SELECT studio.name WHERE studio_member AND person.name = {Ines Paz}
--? Which workshop is Sower from? => SELECT studio.name WHERE panel.name = {Sower}
--? How many Harcourt windows are there? => SELECT COUNT glasswork WHERE studio.name = {Harcourt}
--? How many windows did Ines Paz restore? => SELECT COUNT glasswork WHERE restorer.name = {Ines Paz}
--? how many scenes make up Great East => SELECT COUNT panel WHERE glasswork.name = {Great East}
--? number of panels Tom Keane painted => SELECT COUNT panel WHERE panel_painter AND person.name = {Tom Keane}
--? how many Lumen pieces did Hugh Dale fund => SELECT COUNT glasswork WHERE studio.name = {Lumen} AND donor.name = {Hugh Dale}
--? How many metres is Jesse Tree? => SELECT glasswork.height WHERE glasswork.name = {Jesse Tree}
--? Lumen's tallest window => SELECT glasswork.name WHERE studio.name = {Lumen} ORDER glasswork.height DESC TOP 1
--? Harcourt glass above 5 metres => SELECT glasswork.name WHERE studio.name = {Harcourt} AND glasswork.height > {5}
--? average height of what Wool Guild donated => SELECT AVG glasswork.height WHERE donor.name = {Wool Guild}
--? the earliest Harcourt window => SELECT glasswork.name WHERE studio.name = {Harcourt} ORDER glasswork_date.date ASC TOP 1
--? Who made the newest window? => SELECT studio.name ORDER glasswork_date.date DESC TOP 1
--? Lumen's output, oldest to newest => SELECT glasswork.name WHERE studio.name = {Lumen} ORDER glasswork_date.date ASC
--? When does Harvest Rose date from? => SELECT glasswork_date.date WHERE glasswork.name = {Harvest Rose}
--? windows from before 1900 => SELECT glasswork.name WHERE glasswork_date.date < {1900}
--? How many windows did Lumen make each year? => SELECT YEAR glasswork_date.date , COUNT glasswork WHERE studio.name = {Lumen}
--? count of Lumen windows by restorer => SELECT restorer.name , COUNT glasswork WHERE studio.name = {Lumen}
--? Great East panels per painter => SELECT person.name , COUNT panel WHERE panel_painter AND glasswork.name = {Great East}
--? most prolific workshop after 1920 => SELECT studio.name WHERE glasswork_date.date > {1920} ORDER COUNT glasswork DESC TOP 1
--? Who donated more than one window? => SELECT donor.name HAVING COUNT glasswork > {one}
--? Lumen's windows that Mary Lowe didn't restore => SELECT glasswork.name WHERE studio.name = {Lumen} AND NONE [ restorer.name = {Mary Lowe} ]
--? members of Lumen who never painted a panel => SELECT person.name WHERE studio_member AND studio.name = {Lumen} AND NONE [ panel_painter ]
--? Harcourt works nobody has restored => SELECT glasswork.name WHERE studio.name = {Harcourt} AND NONE [ restorer ]
--? studios with no windows => SELECT studio.name WHERE NONE [ glasswork ]
--? Is Mariners by Harcourt? => WHETHER SELECT glasswork.name WHERE glasswork.name = {Mariners} AND studio.name = {Harcourt}
--? Did Harcourt restore Mariners? => WHETHER SELECT glasswork.name WHERE restorer.name = {Harcourt} AND glasswork.name = {Mariners}
--? Is every Lumen window over 3 metres? => WHETHER SELECT glasswork.name WHERE studio.name = {Lumen} EVERY glasswork.height > {3}
--? What does Jonah show? => SELECT panel.description WHERE panel.name = {Jonah}
--? Which window has a whale in it? => SELECT glasswork.name WHERE panel.description HAS {whale}
--? Lumen panels => SELECT panel.name WHERE studio.name = {Lumen}
--? Who has mended Cobalt House's glass? => SELECT restorer.name WHERE studio.name = {Cobalt House}
--? windows older than Mariners => SELECT glasswork.name WHERE glasswork_date.date < [ SELECT glasswork_date.date WHERE glasswork.name = {Mariners} ]
--? top 3 restorers by windows => SELECT restorer.name ORDER COUNT glasswork DESC TOP {3}
--? Tell me about Great East => SELECT ALL glasswork WHERE glasswork.name = {Great East}
--? each window and its maker => SELECT glasswork.name , studio.name
--? Whose windows did Hugh Dale pay for? => SELECT studio.name WHERE donor.name = {Hugh Dale}
--? Which church is Mariners in? => SELECT ? WHERE glasswork.name = {Mariners}
--? what did Great East cost => SELECT ? WHERE glasswork.name = {Great East}
--? Lumen's phone number => SELECT ? WHERE studio.name = {Lumen}
--? Why is old glass wavy? => ?
