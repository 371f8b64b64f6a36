CREATE TABLE course (id INTEGER PRIMARY KEY, name TEXT, description TEXT);
CREATE TABLE hole (id INTEGER PRIMARY KEY, name TEXT, length INTEGER);
CREATE TABLE designer (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE remodeller (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE sponsor (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE course_designer (course INTEGER REFERENCES course, designer INTEGER REFERENCES designer);
CREATE TABLE course_remodeller (course INTEGER REFERENCES course, remodeller INTEGER REFERENCES remodeller);
CREATE TABLE course_hole (course INTEGER REFERENCES course, hole INTEGER REFERENCES hole);
CREATE TABLE hole_sponsor (hole INTEGER REFERENCES hole, sponsor INTEGER REFERENCES sponsor);
CREATE TABLE designer_partner (designer INTEGER REFERENCES designer, partner INTEGER REFERENCES person);
CREATE TABLE course_date (course INTEGER REFERENCES course, date DATE);
INSERT INTO course VALUES (1,'Gull Point','seaside dunes'),(2,'Ashmoor','heathland'),(3,'Kings Acre','wooded parkland'),(4,'Red Mesa','desert');
INSERT INTO hole VALUES (1,'Coffin',410),(2,'Long Tom',560),(3,'Pulpit',145),(4,'Elbow',380);
INSERT INTO designer VALUES (1,'Greenline'),(2,'Ian Muir'),(3,'Tolley Golf'),(4,'Ada Roe');
INSERT INTO remodeller VALUES (1,'Ian Muir'),(2,'Greenline'),(3,'Sam Okoro'),(4,'Ada Roe');
INSERT INTO sponsor VALUES (1,'Tolley Golf'),(2,'Ada Roe'),(3,'Norbank'),(4,'Sam Okoro');
INSERT INTO person VALUES (1,'Ian Muir'),(2,'Ada Roe'),(3,'Sam Okoro'),(4,'Liv Berg');
INSERT INTO course_designer VALUES (1,1),(2,2),(3,3),(4,1);
INSERT INTO course_remodeller VALUES (1,1),(2,3),(3,2),(4,4);
INSERT INTO course_hole VALUES (1,1),(1,2),(2,3),(3,4);
INSERT INTO hole_sponsor VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO designer_partner VALUES (1,1),(1,4),(3,2),(3,3);
INSERT INTO course_date VALUES (1,'1984-05-01'),(2,'1972-06-10'),(3,'1995-04-22'),(4,'2008-10-03');
--? Ian Muir's courses => SELECT course.name WHERE designer.name = {Ian Muir}
--? golf links by Ada Roe => SELECT course.name WHERE designer.name = {Ada Roe}
--? Greenline courses from the 1980s => SELECT course.name WHERE designer.name = {Greenline} AND course_date.date = {1980s}
--? what did Tolley Golf lay out => SELECT course.name WHERE designer.name = {Tolley Golf}
--? What has Ian Muir remodelled? => SELECT course.name WHERE remodeller.name = {Ian Muir}
--? holes sponsored by Ada Roe => SELECT hole.name WHERE sponsor.name = {Ada Roe}
--? Ada Roe's holes => SELECT hole.name WHERE designer.name = {Ada Roe}
--? Who is Ashmoor by? => SELECT designer.name WHERE course.name = {Ashmoor}
--? who reworked Kings Acre => SELECT remodeller.name WHERE course.name = {Kings Acre}
--? Which Greenline courses did Ian Muir remodel? => SELECT course.name WHERE designer.name = {Greenline} AND remodeller.name = {Ian Muir}
--? Which holes of Gull Point does Tolley Golf sponsor? => SELECT hole.name WHERE course.name = {Gull Point} AND sponsor.name = {Tolley Golf}
--? Ian Muir holes that Norbank sponsors => SELECT hole.name WHERE designer.name = {Ian Muir} AND sponsor.name = {Norbank}
--? Did Sam Okoro remodel any Ian Muir layouts? => WHETHER SELECT course.name WHERE remodeller.name = {Sam Okoro} AND designer.name = {Ian Muir}
--? courses Greenline redid for which Tolley Golf was the designer => SELECT course.name WHERE remodeller.name = {Greenline} AND designer.name = {Tolley Golf}
--? Who are the partners of the firm that designed Red Mesa? => SELECT person.name WHERE course.name = {Red Mesa}
--? What did Liv Berg's firm design? => SELECT course.name WHERE person.name = {Liv Berg}
--? partners in the practice behind the Coffin hole => SELECT person.name WHERE hole.name = {Coffin}
--? Who remodelled the course that has Pulpit? => SELECT remodeller.name WHERE hole.name = {Pulpit}
--? Who sponsors holes on Greenline's courses? => SELECT sponsor.name WHERE designer.name = {Greenline}
--? Where is Sam Okoro a partner? => SELECT designer.name WHERE person.name = {Sam Okoro}
--? Greenline partners => SELECT person.name WHERE designer.name = {Greenline}
--? How many courses does Ada Roe have? => SELECT COUNT course WHERE designer.name = {Ada Roe}
--? how many courses has Ada Roe remodelled => SELECT COUNT course WHERE remodeller.name = {Ada Roe}
--? number of holes at Gull Point => SELECT COUNT hole WHERE course.name = {Gull Point}
--? Count the Greenline holes Ada Roe sponsors => SELECT COUNT hole WHERE designer.name = {Greenline} AND sponsor.name = {Ada Roe}
--? How many people are partners at Tolley Golf? => SELECT COUNT person WHERE designer.name = {Tolley Golf}
--? How many yards is Long Tom? => SELECT hole.length WHERE hole.name = {Long Tom}
--? total yardage of Gull Point => SELECT SUM hole.length WHERE course.name = {Gull Point}
--? Greenline holes over 400 yards => SELECT hole.name WHERE designer.name = {Greenline} AND hole.length > {400}
--? How long is an Ian Muir hole on average? => SELECT AVG hole.length WHERE designer.name = {Ian Muir}
--? shortest hole by Tolley Golf => SELECT hole.name WHERE designer.name = {Tolley Golf} ORDER hole.length ASC TOP 1
--? Greenline's newest course => SELECT course.name WHERE designer.name = {Greenline} ORDER course_date.date DESC TOP 1
--? oldest course Ian Muir remodelled => SELECT course.name WHERE remodeller.name = {Ian Muir} ORDER course_date.date ASC TOP 1
--? List Ada Roe's work chronologically => SELECT course.name WHERE designer.name = {Ada Roe} ORDER course_date.date ASC
--? When did Ashmoor open? => SELECT course_date.date WHERE course.name = {Ashmoor}
--? how old is the course with Elbow, give me the date => SELECT course_date.date WHERE hole.name = {Elbow}
--? Greenline courses per year => SELECT YEAR course_date.date , COUNT course WHERE designer.name = {Greenline}
--? number of courses per designer since 1980 => SELECT designer.name , COUNT course WHERE course_date.date >= {1980}
--? For each sponsor, how many Gull Point holes? => SELECT sponsor.name , COUNT hole WHERE course.name = {Gull Point}
--? Who has remodelled the most Greenline courses? => SELECT remodeller.name WHERE designer.name = {Greenline} ORDER COUNT course DESC TOP 1
--? who has the most courses => SELECT designer.name ORDER COUNT course DESC TOP 1
--? designers with at least 2 courses => SELECT designer.name HAVING COUNT course >= {2}
--? Greenline's courses that Ian Muir did not remodel => SELECT course.name WHERE designer.name = {Greenline} AND NONE [ remodeller.name = {Ian Muir} ]
--? Gull Point holes with no sponsor => SELECT hole.name WHERE course.name = {Gull Point} AND NONE [ sponsor ]
--? Which Ada Roe courses were never reworked? => SELECT course.name WHERE designer.name = {Ada Roe} AND NONE [ remodeller ]
--? Is Ashmoor an Ian Muir course? => WHETHER SELECT course.name WHERE course.name = {Ashmoor} AND designer.name = {Ian Muir}
--? Is Liv Berg a partner of Greenline? => WHETHER SELECT person.name WHERE person.name = {Liv Berg} AND designer.name = {Greenline}
--? Are all Ashmoor holes under 500 yards? => WHETHER SELECT hole.name WHERE course.name = {Ashmoor} EVERY hole.length < {500}
--? What is Red Mesa like? => SELECT course.description WHERE course.name = {Red Mesa}
--? seaside courses by Greenline => SELECT course.name WHERE course.description HAS {seaside} AND designer.name = {Greenline}
--? Where would I play Pulpit? => SELECT course.name WHERE hole.name = {Pulpit}
--? holes longer than Elbow => SELECT hole.name WHERE hole.length > [ SELECT hole.length WHERE hole.name = {Elbow} ]
--? anything by Ian Muir or Ada Roe => SELECT course.name WHERE designer.name = {Ian Muir} OR designer.name = {Ada Roe}
--? Whose courses has Sam Okoro remodelled? => SELECT designer.name WHERE remodeller.name = {Sam Okoro}
--? the two longest holes Norbank sponsors => SELECT hole.name WHERE sponsor.name = {Norbank} ORDER hole.length DESC TOP {two}
--? Tolley Golf courses with their dates => SELECT course.name , course_date.date WHERE designer.name = {Tolley Golf}
--? What is the green fee at Ashmoor? => SELECT ? WHERE course.name = {Ashmoor}
--? When was Ian Muir born? => SELECT ? WHERE person.name = {Ian Muir}
--? Greenline courses in Spain => SELECT course.name WHERE designer.name = {Greenline} AND ? = {Spain}
--? Which club should I hit on Coffin? => ?
