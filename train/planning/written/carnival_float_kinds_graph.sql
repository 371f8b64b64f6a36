CREATE TABLE parade (id INTEGER PRIMARY KEY, name TEXT, length INTEGER);
CREATE TABLE wagon (id INTEGER PRIMARY KEY, name TEXT, height REAL);
CREATE TABLE builder (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE decorator (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE judge (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE wagon_builder (wagon REFERENCES wagon, builder REFERENCES builder);
CREATE TABLE wagon_decorator (wagon REFERENCES wagon, decorator REFERENCES decorator);
CREATE TABLE parade_wagon (parade REFERENCES parade, wagon REFERENCES wagon);
CREATE TABLE parade_judge (parade REFERENCES parade, judge REFERENCES judge);
CREATE TABLE builder_member (builder REFERENCES builder, member REFERENCES person);
CREATE TABLE parade_date (parade REFERENCES parade, date DATE);
INSERT INTO parade VALUES (1,'Torchlight',90),(2,'Fat Tuesday',180),(3,'Spring Fling',60),(4,'Regatta',120);
INSERT INTO wagon VALUES (1,'Dragon',7),(2,'Neptune',9),(3,'Beehive',4),(4,'Moonshot',11);
INSERT INTO builder VALUES (1,'Gremlins'),(2,'Vagabonds'),(3,'Rosa Diaz'),(4,'Ramblers');
INSERT INTO decorator VALUES (1,'Rosa Diaz'),(2,'Gremlins'),(3,'Al Finn'),(4,'Bea Cole');
INSERT INTO judge VALUES (1,'Al Finn'),(2,'Rosa Diaz'),(3,'Ty Moss'),(4,'Bea Cole');
INSERT INTO person VALUES (1,'Al Finn'),(2,'Bea Cole'),(3,'Ty Moss'),(4,'Nia Hart');
INSERT INTO wagon_builder VALUES (1,1),(2,2),(3,3),(4,1);
INSERT INTO wagon_decorator VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO parade_wagon VALUES (1,1),(1,2),(2,3),(4,4);
INSERT INTO parade_judge VALUES (1,1),(2,3),(3,2),(4,4);
INSERT INTO builder_member VALUES (1,1),(1,4),(2,2),(4,3);
INSERT INTO parade_date VALUES (1,'2018-11-05'),(2,'2019-03-05'),(3,'2022-04-20'),(4,'2023-07-15');
--? Rosa Diaz's floats => SELECT wagon.name WHERE builder.name = {Rosa Diaz}
--? carts by Gremlins => SELECT wagon.name WHERE builder.name = {Gremlins}
--? Vagabonds floats paraded in 2018 => SELECT wagon.name WHERE builder.name = {Vagabonds} AND parade_date.date = {2018}
--? What did Gremlins put together? => SELECT wagon.name WHERE builder.name = {Gremlins}
--? what did Gremlins decorate => SELECT wagon.name WHERE decorator.name = {Gremlins}
--? processions Rosa Diaz judged => SELECT parade.name WHERE judge.name = {Rosa Diaz}
--? Whose float is Neptune? => SELECT builder.name WHERE wagon.name = {Neptune}
--? who dressed Beehive => SELECT decorator.name WHERE wagon.name = {Beehive}
--? Which Gremlins floats did Rosa Diaz decorate? => SELECT wagon.name WHERE builder.name = {Gremlins} AND decorator.name = {Rosa Diaz}
--? Torchlight floats decorated by Gremlins => SELECT wagon.name WHERE parade.name = {Torchlight} AND decorator.name = {Gremlins}
--? Gremlins entries in Regatta => SELECT wagon.name WHERE builder.name = {Gremlins} AND parade.name = {Regatta}
--? Which Vagabonds wagons did Al Finn judge? => SELECT wagon.name WHERE builder.name = {Vagabonds} AND judge.name = {Al Finn}
--? what did Al Finn decorate for Rosa Diaz => SELECT wagon.name WHERE decorator.name = {Al Finn} AND builder.name = {Rosa Diaz}
--? Who is in the crew that built Dragon? => SELECT person.name WHERE wagon.name = {Dragon}
--? What did Nia Hart's crew build? => SELECT wagon.name WHERE person.name = {Nia Hart}
--? Who judged the parade Moonshot was in? => SELECT judge.name WHERE wagon.name = {Moonshot}
--? parades that Bea Cole's crew entered => SELECT parade.name WHERE person.name = {Bea Cole}
--? who built floats for Fat Tuesday => SELECT builder.name WHERE parade.name = {Fat Tuesday}
--? Ramblers members => SELECT person.name WHERE builder.name = {Ramblers}
--? How many floats by Rosa Diaz? => SELECT COUNT wagon WHERE builder.name = {Rosa Diaz}
--? how many has Rosa Diaz decorated => SELECT COUNT wagon WHERE decorator.name = {Rosa Diaz}
--? count parades Ty Moss judged => SELECT COUNT parade WHERE judge.name = {Ty Moss}
--? number of Gremlins carts in Torchlight => SELECT COUNT wagon WHERE builder.name = {Gremlins} AND parade.name = {Torchlight}
--? How long does Regatta go on for? => SELECT parade.length WHERE parade.name = {Regatta}
--? Torchlight in minutes => SELECT parade.length WHERE parade.name = {Torchlight}
--? how many metres is Dragon => SELECT wagon.height WHERE wagon.name = {Dragon}
--? Gremlins floats over 8 metres => SELECT wagon.name WHERE builder.name = {Gremlins} AND wagon.height > {8}
--? tallest thing Vagabonds made => SELECT wagon.name WHERE builder.name = {Vagabonds} ORDER wagon.height DESC TOP 1
--? total minutes Al Finn judged => SELECT SUM parade.length WHERE judge.name = {Al Finn}
--? last parade with a Gremlins float => SELECT parade.name WHERE builder.name = {Gremlins} ORDER parade_date.date DESC TOP 1
--? earliest procession => SELECT parade.name ORDER parade_date.date ASC TOP 1
--? parades Bea Cole judged, chronologically => SELECT parade.name WHERE judge.name = {Bea Cole} ORDER parade_date.date ASC
--? When did Beehive roll? => SELECT parade_date.date WHERE wagon.name = {Beehive}
--? Gremlins floats paraded per year => SELECT YEAR parade_date.date , COUNT wagon WHERE builder.name = {Gremlins}
--? Torchlight floats per builder => SELECT builder.name , COUNT wagon WHERE parade.name = {Torchlight}
--? how many parades did each judge do since 2019 => SELECT judge.name , COUNT parade WHERE parade_date.date >= {2019}
--? Who decorated the most Gremlins floats? => SELECT decorator.name WHERE builder.name = {Gremlins} ORDER COUNT wagon DESC TOP 1
--? crews with at least 2 members => SELECT builder.name HAVING COUNT person >= {2}
--? Gremlins floats Bea Cole didn't decorate => SELECT wagon.name WHERE builder.name = {Gremlins} AND NONE [ decorator.name = {Bea Cole} ]
--? Rosa Diaz's carts that never paraded => SELECT wagon.name WHERE builder.name = {Rosa Diaz} AND NONE [ parade ]
--? 2022 parades with no floats => SELECT parade.name WHERE parade_date.date = {2022} AND NONE [ wagon ]
--? Is Dragon by Rosa Diaz? => WHETHER SELECT wagon.name WHERE wagon.name = {Dragon} AND builder.name = {Rosa Diaz}
--? Did Ty Moss judge Regatta? => WHETHER SELECT parade.name WHERE judge.name = {Ty Moss} AND parade.name = {Regatta}
--? are all Gremlins floats above 5 m => WHETHER SELECT wagon.name WHERE builder.name = {Gremlins} EVERY wagon.height > {5}
--? Which crew is Al Finn in? => SELECT builder.name WHERE person.name = {Al Finn}
--? Fat Tuesday lineup => SELECT wagon.name WHERE parade.name = {Fat Tuesday}
--? floats taller than Neptune => SELECT wagon.name WHERE wagon.height > [ SELECT wagon.height WHERE wagon.name = {Neptune} ]
--? who had floats in both Torchlight and Regatta => SELECT builder.name WHERE parade.name = {Torchlight} ALSO parade.name = {Regatta}
--? parade with the most floats => SELECT parade.name ORDER COUNT wagon DESC TOP 1
--? average height of Vagabonds floats => SELECT AVG wagon.height WHERE builder.name = {Vagabonds}
--? Who decorates for Vagabonds? => SELECT decorator.name WHERE builder.name = {Vagabonds}
--? processions under 100 minutes => SELECT parade.name WHERE parade.length < {100}
--? Spring Fling's date => SELECT parade_date.date WHERE parade.name = {Spring Fling}
--? Whose floats has Bea Cole decorated? => SELECT builder.name WHERE decorator.name = {Bea Cole}
--? all floats with builder and decorator => SELECT wagon.name , builder.name , decorator.name
--? judges of Torchlight => SELECT judge.name WHERE parade.name = {Torchlight}
--? What prize did Dragon win? => SELECT ? WHERE wagon.name = {Dragon}
--? crowd size at Regatta => SELECT ? WHERE parade.name = {Regatta}
--? red Gremlins floats => SELECT wagon.name WHERE ? = {red} AND builder.name = {Gremlins}
--? Will it rain on the parade? => ?
